/** Aims a circle, a cone or a line: the map shows its outline, and this window says whom it would catch. */
import type { Aim } from "../../../engine/command.ts";
import type { Point } from "../../../engine/map/geometry.ts";
import { type AimPreview, areaOf, previewAim } from "../../../engine/map/preview.ts";
import { same } from "../../../engine/json.ts";
import type { Offer } from "../../../engine/offers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { areEnemies, type World } from "../../../engine/state.ts";
import { mention, text } from "../../../engine/text.ts";
import { say, tr } from "../../host/i18n.ts";
import { templatePath } from "../../host/system.ts";
import { MAP_COLOURS, MapDrawing, pixelsPerMetre } from "../../ui/map-drawing.ts";
import { Popup } from "../../ui/popup.ts";
import type { PassedOn } from "../../ui/window.ts";
import { nameFor } from "../../world/secrets.ts";
import { seenWorld } from "../../world/seen-world.ts";
import type { Aimed } from "./aim.ts";
import { listenToMap } from "./input.ts";
import { aimAt, nudged } from "./steering.ts";

interface AimView {
  caught: string;
  cost: string;
  refusal: string;
  warnings: string[];
  blocked: boolean;
}

class AimWindow extends Popup<AimView> {
  static override DEFAULT_OPTIONS = { classes: ["dw-aim"], position: { width: 400, top: 8 } };
  static override PARTS = { form: { template: templatePath("aiming/window") } };

  readonly #drawing = new MapDrawing("doomed-world.aim");
  readonly #listening = new AbortController();
  #world: World;
  #aim: Aim = { bearing: 0 };
  #preview: AimPreview | undefined;
  #result: Aimed | undefined;

  constructor(
    private readonly actor: Actor.Implementation,
    private readonly ruleset: Ruleset,
    private readonly offer: Offer,
    private readonly done: (result: Aimed | undefined) => void,
  ) {
    super();
    this.#world = seenWorld(actor);
  }

  override get title(): string {
    const { name, params } = this.offer;
    const spread = params.find(({ param }) => param.kind === "pick" && param.spread);
    const spell = spread?.options?.find(({ id }) => id === spread.value)?.label;
    return tr("palette.dialog.title", { who: nameFor(this.actor.uuid), action: spell ?? name });
  }

  override async open(): Promise<void> {
    const start = this.#startingPoint();
    if (start) this.#aimAt(start);
    this.#show();
    await super.open();
  }

  /** The user's target, or else the nearest enemy in sight, so that Enter is often enough. */
  #startingPoint(): Point | undefined {
    const world = this.#world;
    const self = world.fighter(this.actor.uuid);
    const from = self?.place;
    if (!from) return undefined;
    const away = ({ x, y }: Point): number => Math.hypot(x - from.x, y - from.y);
    const targets = (this.offer.command.targets ?? []).flatMap((id) => world.placeOf(id) ?? []);
    const enemies = world.present().flatMap((id) => {
      const other = world.fighter(id);
      return other?.place && areEnemies(self, other) && !this.ruleset.isOut(other) ? other.place : [];
    });
    return targets[0] ?? (this.offer.intent === "help" ? from : enemies.sort((a, b) => away(a) - away(b))[0]) ?? from;
  }

  #aimAt(point: Point): void {
    const world = this.#world;
    const [area, from] = [areaOf(this.ruleset, world, this.offer.command), world.placeOf(this.actor.uuid)];
    if (world.map && area && from) this.#steer(aimAt(world.map, area, from, point));
  }

  #steer(aim: Aim): void {
    if (same(aim, this.#aim)) return;
    this.#aim = aim;
    if (this.rendered) this.#show();
  }

  #isBlocked(): boolean {
    const offer = this.#preview?.offer;
    if (!offer || offer.refusal !== undefined) return true;
    return !game.user.isGM && this.#world.limits === "strict" && offer.limits.length > 0;
  }

  #show(): void {
    const world = (this.#world = seenWorld(this.actor));
    const { map } = world;
    const preview = previewAim(this.ruleset, world, { ...this.offer.command, targets: [], aim: this.#aim });
    this.#preview = preview;
    this.#drawing.erase();
    if (preview && map) {
      const { refusal, limits, misaimed } = preview.offer;
      const colour = refusal !== undefined || limits.length > 0 ? MAP_COLOURS.wrong : MAP_COLOURS.allowed;
      this.#drawing.outline(map, preview.outline, colour, 0.25);
      for (const id of preview.caught) {
        const place = world.placeOf(id);
        if (place) this.#drawing.ring(map, place, place.size / 2, misaimed.includes(id) ? MAP_COLOURS.wrong : colour);
      }
    }
    if (this.rendered) void this.render();
  }

  protected override view(): AimView {
    const { caught = [], offer = this.offer } = this.#preview ?? {};
    const { intent, misaimed, limits, refusal, cost } = offer;
    const who = (ids: readonly string[]): { who: ReturnType<typeof mention>[] } => ({
      who: ids.map((id) => mention({ id })),
    });
    const wrong = intent && misaimed.length > 0 ? [text(`palette.dialog.${intent}`, who(misaimed))] : [];
    return {
      caught: caught.length > 0 ? tr("area.catches", who(caught)) : tr("aim.nobodySeen"),
      cost: say(cost ?? ""),
      refusal: say(refusal ?? ""),
      warnings: [...wrong, ...limits].map((warning) => say(warning)),
      blocked: this.#isBlocked(),
    };
  }

  async #finish(result?: Aimed): Promise<void> {
    this.#result = result;
    this.#listening.abort();
    await this.dismiss();
  }

  async #confirm(dialog: boolean): Promise<void> {
    if (!this.#isBlocked()) await this.#finish({ aim: this.#aim, dialog });
  }

  protected override send(): Promise<void> {
    return this.#confirm(false);
  }

  protected override listen(frame: HTMLElement): void {
    super.listen(frame);
    frame.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("[name=byTargets]")) void this.#finish({ dialog: true });
    });
    const { signal } = this.#listening;
    const { map } = this.#world;
    if (!map) return;
    const scale = pixelsPerMetre(map);
    const controls = {
      point: ({ x, y }: Point) => this.#aimAt({ x: x / scale, y: y / scale }),
      nudge: (arrow: Point) => this.#steer(nudged(map, this.#aim, arrow)),
      confirm: (shift: boolean) => void this.#confirm(shift),
      cancel: () => void this.#finish(),
    };
    listenToMap(controls, signal);
    const otherScene = Hooks.on("canvasReady", controls.cancel);
    const moved = Hooks.on("updateToken", () => this.#show());
    signal.addEventListener("abort", () => {
      Hooks.off("canvasReady", otherScene);
      Hooks.off("updateToken", moved);
      this.#drawing.erase();
    });
  }

  protected override _onClose(options: PassedOn): void {
    super._onClose(options);
    this.#listening.abort();
    this.done(this.#result);
  }
}

/** Gives nothing if the user cancels. */
export const aimOnMap = (actor: Actor.Implementation, ruleset: Ruleset, offer: Offer): Promise<Aimed | undefined> =>
  new Promise((resolve, reject) => void new AimWindow(actor, ruleset, offer, resolve).open().catch(reject));
