import type { Data, Loose } from "../../common/objects.ts";
import { renderTemplate } from "../apps/handlebars.ts";
import { canvas } from "../core/host.ts";
import { parseElement } from "../core/utils.ts";

/** The line and the labels of a drag, which only the dragging user sees here. It keeps no history of the turn. */
export class TokenRuler {
  static WAYPOINT_LABEL_TEMPLATE = "templates/hud/waypoint-label.hbs";

  readonly token: Loose;
  readonly #element = parseElement(`<div class="ruler"></div>`);
  #drawn = 0;

  constructor(token: Loose) {
    this.token = token;
  }

  _getWaypointLabelContext(waypoint: Data, _state: Data): Data | undefined {
    const { previous, next, center, measurement } = waypoint;
    if (!previous) return undefined;
    const { units } = canvas.grid;
    const total = measurement.distance.toLocaleString();
    const position = { x: center.x, y: center.y + (next ? 0 : this.token.document.getSize().height / 2) + 16 };
    return { cssClass: next ? "" : "last", units, position, distance: { total }, cost: { total, units } };
  }

  #path(corners: Data[]): Data[] {
    const { document: token } = this.token;
    const { x, y, elevation, width, height, level } = token;
    const path: Data[] = [];
    for (const corner of [{ x, y }, ...corners]) {
      const previous = path.at(-1) ?? null;
      const center = token.getCenterPoint(corner);
      const measurement = canvas.grid.measurePath([...path.map((each) => each.center), center]);
      const rest = { action: token.movementAction ?? "walk", stage: "planned", explicit: true, intermediate: false };
      path.push({ ...corner, elevation, width, height, level, ...rest, center, measurement, previous, next: null });
      if (previous) previous.next = path.at(-1);
    }
    return path;
  }

  /** With no corners, it takes the ruler off the board. */
  async _show(corners: Data[]): Promise<void> {
    const drawn = ++this.#drawn;
    if (corners.length === 0) return this.#element.remove();
    const [path, state] = [this.#path(corners), {}];
    const template = (this.constructor as typeof TokenRuler).WAYPOINT_LABEL_TEMPLATE;
    const contexts = path.flatMap((waypoint) => this._getWaypointLabelContext(waypoint, state) ?? []);
    const labels = await Promise.all(
      contexts.map(async (context) => {
        const label = parseElement(await renderTemplate(template, context));
        Object.assign(label.style, { left: `${context.position.x}px`, top: `${context.position.y}px` });
        return label;
      }),
    );
    if (drawn !== this.#drawn) return;
    const points = path.map(({ center }) => `${center.x} ${center.y}`).join(" ");
    this.#element.innerHTML = `<svg aria-hidden="true"><polyline points="${points}"/></svg>`;
    this.#element.append(...labels);
    this.token.element.parentElement?.append(this.#element);
  }
}
