import type { Data, Loose } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { canvas, CONFIG, game } from "../core/host.ts";
import { escapeHTML, parseElement } from "../core/utils.ts";
import { drawLights } from "./scenery.ts";

const DISPOSITIONS: Data = { "-2": "secret", "-1": "hostile", 0: "neutral", 1: "friendly" };

/** A token as it stands on the board. */
export class Token {
  readonly document: Loose;
  readonly element: HTMLElement;
  readonly targeted = new Set<Loose>();
  readonly ruler: Loose = new CONFIG.Token.rulerClass(this);
  controlled = false;

  constructor(document: Loose) {
    this.document = document;
    this.element = parseElement(`<div data-token-id="${document.id}"></div>`);
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Loose {
    return this.document.actor;
  }
  get scene(): Loose {
    return this.document.parent;
  }
  get x(): number {
    return this.document.x;
  }
  get y(): number {
    return this.document.y;
  }
  get center(): Data {
    return this.document.getCenterPoint();
  }
  get combatant(): Loose {
    return this.document.combatant;
  }
  get inCombat(): boolean {
    return this.document.inCombat;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get isTargeted(): boolean {
    return this.targeted.has(game.user);
  }
  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }
  get visible(): boolean {
    return this.isVisible;
  }

  initializeSources(): void {
    drawLights();
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }
  release(): boolean {
    this.#setControlled(false);
    return true;
  }
  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    this.refresh();
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    canvas.tokens.setTargets([this.id], { mode: !targeted ? "release" : releaseOthers ? "replace" : "acquire" });
  }
  toggleTarget(keepOthers: boolean): void {
    this.setTarget(!this.isTargeted, { releaseOthers: !keepOthers });
  }

  _drawBar(_number: number, bar: HTMLElement, { value, max }: Data): boolean {
    bar.style.setProperty("--share", String(Math.min(1, Math.max(0, value / max))));
    return true;
  }

  refresh(): void {
    const { document: token, element } = this;
    const { width, height } = token.getSize();
    const shown = (mode: number): boolean => mode === 50 || mode === 30 || (mode > 0 && this.isOwner);
    const bars = ["bar1", "bar2"].map((name, number) => {
      const data = shown(token.displayBars) && token.getBarAttribute(name);
      if (!data?.max) return "";
      const bar = parseElement(`<span class="bar ${name}"></span>`);
      this._drawBar(number, bar, data);
      return bar.outerHTML;
    });
    const icons = (this.actor?.appliedEffects ?? [])
      .filter((effect: Loose) => effect.hasIcon)
      .map(
        (effect: Loose) =>
          `<img class="${effect.flags.core?.overlay ? "overlay" : ""}" src="${escapeHTML(effect.img)}" alt="${escapeHTML(effect.name)}" data-status="${escapeHTML([...effect.statuses].join(" "))}">`,
      );
    const states = { controlled: this.controlled, targeted: this.isTargeted, unseen: token.hidden };
    element.className = [
      "token",
      DISPOSITIONS[token.disposition],
      ...Object.entries(states).map(([state, on]) => (on ? state : "")),
    ].join(" ");
    element.hidden = !this.isVisible;
    element.style.cssText = `left: ${token.x}px; top: ${token.y}px; width: ${width}px; height: ${height}px; font-size: ${token.parent.grid.size / 5.5}px`;
    element.innerHTML = `<img class="art" src="${escapeHTML(token.texture.src)}" alt="">${bars.join("")}
      <span class="statuses">${icons.join("")}</span><span class="nameplate">${shown(token.displayName) || this.isOwner ? escapeHTML(token.name) : ""}</span>`;
  }
}
