/** What a system may put over the map: shapes, and text that floats away. */
import type { Data } from "../../common/objects.ts";
import { strict } from "../core/host.ts";
import { escapeHTML, parseElement } from "../core/utils.ts";

const stage = document.querySelector("#board .stage") as HTMLElement;
const css = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

/** Filled polygons and circles, drawn as SVG. */
class Graphics {
  readonly element = parseElement(`<div class="graphics"><svg aria-hidden="true"></svg></div>`);
  name = "";
  destroyed = false;
  #line = "";
  #fill = 'fill="none"';

  lineStyle({ width, color, alpha = 1 }: Data): this {
    this.#line = `stroke="${css(color)}" stroke-width="${width}" stroke-opacity="${alpha}"`;
    return this;
  }
  beginFill(color: number, alpha = 1): this {
    this.#fill = `fill="${css(color)}" fill-opacity="${alpha}"`;
    return this;
  }
  endFill(): this {
    this.#fill = 'fill="none"';
    return this;
  }
  drawPolygon(points: number[]): this {
    return this.#draw(`polygon points="${points.join(" ")}"`);
  }
  drawCircle(x: number, y: number, radius: number): this {
    return this.#draw(`circle cx="${x}" cy="${y}" r="${radius}"`);
  }
  #draw(shape: string): this {
    if (this.destroyed) throw new Error("A destroyed Graphics cannot be drawn on");
    this.element.firstElementChild?.insertAdjacentHTML("beforeend", `<${shape} ${this.#line} ${this.#fill}/>`);
    return this;
  }
  destroy(): void {
    if (this.destroyed) throw new Error("A Graphics cannot be destroyed twice");
    this.destroyed = true;
    children.delete(this);
    this.element.remove();
  }
}

const children = new Set<Graphics>();

export const PIXI: Data = strict("PIXI", { Graphics });

export function destroyGraphics(): void {
  for (const child of children) child.destroy();
}

export const interfaceGroup: Data = strict("canvas.interface", {
  addChild(child: Graphics): Graphics {
    children.add(child);
    child.element.dataset.name = child.name;
    stage.append(child.element);
    return child;
  },
  async createScrollingText({ x, y }: Data, text: string, { fontSize = 28, fill = 0xffffff }: Data = {}) {
    const style = `left: ${x}px; top: ${y}px; font-size: ${fontSize}px; color: ${css(fill)}`;
    const element = parseElement(`<div class="scrolling-text" style="${style}">${escapeHTML(text)}</div>`);
    stage.append(element);
    await new Promise((resolve) => setTimeout(resolve, 2000));
    element.remove();
  },
});
