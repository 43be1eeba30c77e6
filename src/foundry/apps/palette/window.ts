/** The window that shows what one fighter can do now. */
import { offersTo } from "../../../engine/offers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { World } from "../../../engine/state.ts";
import { mention, text } from "../../../engine/text.ts";
import { notify, reader, tr } from "../../host/i18n.ts";
import { showOdds } from "../odds/show.ts";
import { answerByNumber } from "../questions/prompt.ts";
import { saveSetting, setting } from "../../host/settings.ts";
import { templatePath } from "../../host/system.ts";
import { drawBudget } from "./budget.ts";
import { BaseWindow } from "../../ui/window.ts";
import { actorOf, rulesetOf } from "../../world/fighters.ts";
import { nameFor } from "../../world/secrets.ts";
import { worldAround } from "../../world/rules-world.ts";
import { loadTables } from "../../world/tables.ts";
import { act } from "../action-dialog/act.ts";
import { reaimed } from "../action-dialog/wrong-target.ts";
import { dragCommand } from "./hotbar.ts";
import { layOut, type Layout, type Row, search } from "./layout.ts";
import { mayCommand, metresBetween, selectedActor, targetsOf } from "../action-dialog/selection.ts";

/** What is worked out from the world; searching and folding only rearrange it. */
interface Picture {
  ruleset: Ruleset;
  world: World;
  layout: Layout;
  fighter: object;
}

function targetLine(world: World, self: string, targets: string[]): string {
  if (targets.length === 0) return tr(world.placeOf(self) ? "palette.noTarget" : "palette.noTargetOffMap");
  const named = targets.map((id) => {
    const metres = metresBetween(world, self, id);
    return metres === undefined ? mention({ id }) : text("palette.targetAt", { who: mention({ id }), metres });
  });
  return tr("palette.target", { targets: named });
}

function pictureOf(actor: Actor.Implementation | undefined): Picture | undefined {
  const ruleset = rulesetOf(actor);
  if (!ruleset || !mayCommand(actor)) return undefined;
  const [world, targets] = [worldAround(actor), targetsOf(actor)];
  const self = world.fighter(actor.uuid);
  if (!self) return undefined;
  const offers = offersTo(ruleset, world, { actor: self.id, targets }).map((offer) => reaimed(ruleset, world, offer));
  const layout = layOut(offers, self.items, reader());
  const fighting = world.fight?.phase === "running" && world.fight.seats.some(({ id }) => id === self.id);
  const budget = fighting ? ruleset.budget(self) : [];
  return {
    ruleset,
    world,
    layout,
    fighter: {
      fighting,
      budget: drawBudget({ budget, pending: ruleset.pending(self) }, "labelled").outerHTML,
      aiming: targets.length > 0,
      target: targetLine(world, self.id, targets),
      spent: layout.main.every(({ standing }) => standing !== "allowed"),
    },
  };
}

class Palette extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "doomed-world-palette",
    classes: ["dw-palette"],
    position: { width: 304, left: 108, top: 56 },
  };
  static override PARTS = { body: { template: templatePath("palette/palette") } };

  fighter: string | undefined;
  #picture: Picture | undefined;
  #query = "";
  #unfolded = "";
  #drawn = "";
  #refreshing = Promise.resolve();

  override get title(): string {
    return this.#picture && this.fighter ? nameFor(this.fighter) : tr("palette.title");
  }

  protected override view(): object {
    if (!this.#picture) return {};
    const { layout, fighter } = this.#picture;
    const query = this.#query.trim();
    const groups = layout.groups.map((group) => ({ ...group, open: group.id === this.#unfolded }));
    const rows = groups.find(({ open }) => open)?.rows ?? [];
    // The main attacks are in view already, so they go last.
    const listed = query
      ? search(layout, query)
      : rows.toSorted((a, b) => Number(layout.main.includes(a)) - Number(layout.main.includes(b)));
    return {
      ...layout,
      groups,
      fighter,
      listed,
      query: this.#query,
      searching: query !== "",
      unfolded: this.#unfolded,
    };
  }

  /** Reads the world again, and redraws only if that changes what is shown. */
  refresh(force = false): Promise<void> {
    // One at a time, or a change that came during the first drawing would find the window closed and be lost.
    return (this.#refreshing = this.#refreshing.then(() => this.#reread(force)).catch(console.error));
  }

  async #reread(force: boolean): Promise<void> {
    if (!force && !this.rendered) return;
    if (!actorOf(this.fighter)) this.fighter = selectedActor()?.uuid;
    const ruleset = rulesetOf(actorOf(this.fighter));
    if (ruleset) await loadTables(ruleset);
    this.#picture = pictureOf(actorOf(this.fighter));
    const drawn = JSON.stringify([this.title, this.#picture], (key, value: unknown) =>
      key === "offer" ? undefined : value,
    );
    if (drawn === this.#drawn && this.rendered && !force) return this.#fillOdds();
    this.#drawn = drawn;
    await this.#draw(force);
  }

  async #draw(force = false): Promise<void> {
    await this.render({ force, window: { title: this.title } });
    if (this.rendered) this.#fillOdds();
  }

  /** Only for the rows in view, since each is costly. */
  #fillOdds(): void {
    if (!this.#picture) return;
    const { ruleset, world } = this.#picture;
    for (const slot of this.element.querySelectorAll<HTMLElement>(".dw-odds")) {
      const command = this.#rowAt(slot)?.offer.command;
      if (command) showOdds(slot, { ruleset, world, command });
    }
  }

  #rowAt(target: EventTarget | null): Row | undefined {
    const key = (target as Element).closest<HTMLElement>("[data-row]")?.dataset.row;
    const { groups = [], endTurn } = this.#picture?.layout ?? {};
    return [endTurn, ...groups.flatMap(({ rows }) => rows)].find((row) => row && row.key === key);
  }

  #use(row: Row | undefined, event: Event): void {
    if (!row || !this.fighter) return;
    event.preventDefault();
    void act(this.fighter, row.offer.action.id, row.offer.command.options, event);
  }

  #onClick(event: MouseEvent): void {
    const { press, group = "" } = (event.target as Element).closest<HTMLElement>("[data-press]")?.dataset ?? {};
    if (press === "fold") {
      this.#unfolded = group === this.#unfolded ? "" : group;
      void this.#draw();
    } else if (press) {
      this.#use(this.#rowAt(event.target), press === "adjust" ? new Event("contextmenu") : event);
    }
  }

  /** The arrows walk the rows, and Enter in the search box takes the first match. */
  #onKey(event: KeyboardEvent): void {
    const from = event.target as HTMLElement;
    const stops = [...this.element.querySelectorAll<HTMLElement>("[type=search], [data-press=use], [data-press=fold]")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && stops.includes(from)) {
      event.preventDefault();
      event.stopPropagation();
      stops[stops.indexOf(from) + step]?.focus();
    } else if (/^[1-9]$/.test(event.key) && from.matches("[type=search]")) {
      // Foundry keeps its keybindings out of text fields.
      if (answerByNumber(Number(event.key))) event.preventDefault();
    } else if (event.key === "Enter" && from.matches("[type=search]") && this.#query.trim() && this.#picture) {
      this.#use(search(this.#picture.layout, this.#query.trim())[0], event);
    }
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("click", (event) => this.#onClick(event));
    frame.addEventListener("keydown", (event) => this.#onKey(event));
    frame.addEventListener("contextmenu", (event) => this.#use(this.#rowAt(event.target), event));
    frame.addEventListener("input", ({ target }) => {
      this.#query = (target as HTMLInputElement).value;
      void this.#draw();
    });
    frame.addEventListener("dragstart", (event) => {
      const row = this.#rowAt(event.target);
      if (row) dragCommand(event, row.offer);
    });
    frame.querySelector(".window-header")?.addEventListener("pointerup", () => {
      const { left, top } = this.position;
      void saveSetting("palettePlace", { left, top });
    });
  }
}

let instance: Palette | undefined;

export const palette = (): Palette => (instance ??= new Palette({ position: setting("palettePlace") }));

/** Shows the palette of `actor`, or else of the selected token or the user's character. */
export async function openPalette(actor: Actor.Implementation | null = selectedActor() ?? null): Promise<void> {
  if (actor && !mayCommand(actor)) return notify("warn", text("request.notYours"));
  palette().fighter = actor?.uuid ?? palette().fighter;
  await palette().refresh(true);
}
