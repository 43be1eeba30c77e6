import type { Point } from "../../engine/map/geometry.ts";
import type { SceneMap } from "../../engine/map/scene-map.ts";

export const MAP_COLOURS = { allowed: 0xf0cf87, wrong: 0xff5544, friend: 0x6fc7ff, foe: 0xff9a5c };

export const pixelsPerMetre = (map: SceneMap): number => (canvas?.scene?.grid.size ?? 1) / map.cell;

/** Shapes over the scene in view, which this user alone sees. Points and lengths are in metres. */
export class MapDrawing {
  #graphics: PIXI.Graphics | undefined;

  constructor(private readonly name: string) {}

  /** Foundry destroys what is on the canvas when it draws another scene, so the graphics are made as needed. */
  #pen(colour: number, fill: number): PIXI.Graphics {
    if (!this.#graphics || this.#graphics.destroyed) {
      this.#graphics = Object.assign(new PIXI.Graphics(), { name: this.name, eventMode: "none" as const });
      canvas?.interface?.addChild(this.#graphics);
    }
    return this.#graphics.lineStyle({ width: 3, color: colour, alpha: 0.9 }).beginFill(colour, fill);
  }

  outline(map: SceneMap, points: readonly Point[], colour: number, fill: number): void {
    const scale = pixelsPerMetre(map);
    this.#pen(colour, fill)
      .drawPolygon(points.flatMap(({ x, y }) => [x * scale, y * scale]))
      .endFill();
  }

  ring(map: SceneMap, { x, y }: Point, radius: number, colour: number): void {
    const scale = pixelsPerMetre(map);
    this.#pen(colour, 0.3)
      .drawCircle(x * scale, y * scale, radius * scale)
      .endFill();
  }

  erase(): void {
    if (this.#graphics && !this.#graphics.destroyed) this.#graphics.destroy();
    this.#graphics = undefined;
  }
}
