/** The window that shows what one fighter can do now. */
import { tr } from "../../host/i18n.ts";
import { drawCrowdButtons } from "../crowd/buttons.ts";
import { showOdds } from "../odds/show.ts";
import { answerByNumber } from "../questions/prompt.ts";
import { saveSetting } from "../../host/settings.ts";
import { templatePath } from "../../host/system.ts";
import { BaseWindow } from "../../ui/window.ts";
import { actorOf, rulesetOf } from "../../world/fighters.ts";
import { nameFor } from "../../world/secrets.ts";
import { loadTables } from "../../world/tables.ts";
import { act } from "../action-dialog/act.ts";
import { dragCommand } from "./hotbar.ts";
import { type Group, type Layout, type Row, search } from "./layout.ts";
import { selectedActor } from "../action-dialog/selection.ts";
import { type FighterSummary, type PaletteState, readState } from "./state.ts";

interface PaletteView extends Layout {
  groups: (Group & { open: boolean })[];
  fighter: FighterSummary;
  /** The rows of the open group, or the search results. */
  listed: Row[];
  query: string;
  narration: string;
  searching: boolean;
  unfolded: string;
}

export class Palette extends BaseWindow<Partial<PaletteView>> {
  static override DEFAULT_OPTIONS = {
    id: "doomed-world-palette",
    classes: ["dw-palette"],
    position: { width: 304, left: 108, top: 56 },
  };
  static override PARTS = { body: { template: templatePath("palette/palette") } };

  fighter: string | undefined;
  #state: PaletteState | undefined;
  #query = "";
  #narration = "";
  #unfolded = "";
  #drawn = "";
  #refreshing = Promise.resolve();

  override get title(): string {
    return this.#state && this.fighter ? nameFor(this.fighter) : tr("palette.title");
  }

  protected override view(): Partial<PaletteView> {
    if (!this.#state) return {};
    const { layout, fighter } = this.#state;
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
      narration: this.#narration,
      searching: query !== "",
      unfolded: this.#unfolded,
    };
  }

  /** Reads the world again, and redraws only if that changes what is shown. */
  refresh(force = false): Promise<void> {
    // Refreshes are queued. Otherwise a change during the first render would find the window closed and be lost.
    return (this.#refreshing = this.#refreshing.then(() => this.#reread(force)).catch(console.error));
  }

  async #reread(force: boolean): Promise<void> {
    if (!force && !this.rendered) return;
    if (!actorOf(this.fighter)) this.fighter = selectedActor()?.uuid;
    const ruleset = rulesetOf(actorOf(this.fighter));
    if (ruleset) await loadTables(ruleset);
    this.#state = readState(actorOf(this.fighter));
    const drawn = JSON.stringify([this.title, this.#state], (key, value: unknown) =>
      key === "offer" ? undefined : value,
    );
    if (drawn === this.#drawn && this.rendered && !force) return this.#fillOdds();
    this.#drawn = drawn;
    await this.#draw(force);
  }

  async #draw(force = false): Promise<void> {
    await this.render({ force, window: { title: this.title } });
    if (!this.rendered) return;
    drawCrowdButtons(this.element);
    this.#fillOdds();
  }

  /** Calculates odds only for the rows on screen, because each calculation is slow. */
  #fillOdds(): void {
    if (!this.#state) return;
    const { ruleset, world } = this.#state;
    for (const slot of this.element.querySelectorAll<HTMLElement>(".dw-odds")) {
      const command = this.#rowAt(slot)?.offer.command;
      if (command) showOdds(slot, { ruleset, world, command });
    }
  }

  #rowAt(target: EventTarget | null): Row | undefined {
    const key = (target as Element).closest<HTMLElement>("[data-row]")?.dataset.row;
    const { groups = [], endTurn } = this.#state?.layout ?? {};
    return [endTurn, ...groups.flatMap(({ rows }) => rows)].find((row) => row && row.key === key);
  }

  #use(row: Row | undefined, event: Event): void {
    if (!row || !this.fighter) return;
    event.preventDefault();
    const narration = this.#narration.trim();
    const acted = act(
      this.fighter,
      row.offer.action.id,
      row.offer.command.options,
      event,
      narration ? { narration } : {},
    );
    if (this.#query) this.#clearSearch();
    // A refused action leaves the words in their box, for the next try.
    if (narration) void acted.then((reply) => reply?.ok === false || this.#clearNarration());
  }

  #clearSearch(): void {
    this.#query = "";
    // A redraw leaves the value of the box that has the focus.
    const box = this.element.querySelector<HTMLInputElement>("[type=search]");
    if (box) box.value = "";
    void this.#draw();
  }

  #clearNarration(): void {
    this.#narration = "";
    const box = this.element.querySelector<HTMLInputElement>("[name=narration]");
    if (box) box.value = "";
  }

  #onClick(event: MouseEvent): void {
    const { button: name, group = "" } = (event.target as Element).closest<HTMLElement>("[data-button]")?.dataset ?? {};
    if (name === "fold") {
      this.#unfolded = group === this.#unfolded ? "" : group;
      void this.#draw();
    } else if (name) {
      this.#use(this.#rowAt(event.target), name === "adjust" ? new Event("contextmenu") : event);
    }
  }

  /** The arrow keys move between rows, and Enter in the search box uses the first match. */
  #onKey(event: KeyboardEvent): void {
    const from = event.target as HTMLElement;
    const stops = [
      ...this.element.querySelectorAll<HTMLElement>("[type=search], [data-button=use], [data-button=fold]"),
    ];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && stops.includes(from)) {
      event.preventDefault();
      event.stopPropagation();
      stops[stops.indexOf(from) + step]?.focus();
    } else if (/^[1-9]$/.test(event.key) && from.matches("[type=search]")) {
      // Foundry keeps its keybindings out of text fields.
      if (answerByNumber(Number(event.key))) event.preventDefault();
    } else if (event.key === "Enter" && from.matches("[type=search]") && this.#query.trim() && this.#state) {
      this.#use(search(this.#state.layout, this.#query.trim())[0], event);
    }
  }

  protected override listen(frame: HTMLElement): void {
    frame.addEventListener("click", (event) => this.#onClick(event));
    frame.addEventListener("keydown", (event) => this.#onKey(event));
    frame.addEventListener("contextmenu", (event) => this.#use(this.#rowAt(event.target), event));
    frame.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "narration") return void (this.#narration = value);
      this.#query = value;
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
