/** A presenter chooses which of a ruleset's values the sheets show, and where. It calculates none of them. */
import type { CommonAnatomy } from "../../../../engine/bodies.ts";
import type { Value } from "../../../../engine/command.ts";
import type { Sum } from "../../../../engine/modifiers.ts";
import type { Fighter, RulesetTypes, World } from "../../../../engine/state.ts";
import type { Label } from "../../../../engine/text.ts";
import type { Control } from "../../../ui/form-view.ts";

export type Tone = "good" | "bad" | "warning";

export interface Stat {
  label: string;
  value?: string;
  sum?: Sum;
  tip?: string;
  tone?: Tone;
}

export interface ActionRequest {
  action: string;
  options?: Record<string, Value>;
}

/** A button that makes the fighter take an action. */
export interface ActionButton extends Stat {
  cost?: string;
  /** The command, its name and its picture, as JSON. */
  data: string;
}

/** The fighter whose sheet is being drawn. */
export interface SheetContext<R extends RulesetTypes = RulesetTypes> {
  fighter: Fighter<R>;
  world: World<R>;
  editing: boolean;
  /** The stored values' controls, by key. */
  fields: Record<string, Control>;
  pictureOf(item: { id: string }): string | undefined;
  /** Builds an action's button. The label defaults to the action's name, and the tooltip to its cost and rule. */
  button(request: ActionRequest, display?: Partial<Stat> & { item?: { id: string; name: string } }): ActionButton;
}

export interface Attack {
  key: string;
  name: string;
  img: string | undefined;
  stats: Stat[];
  buttons: ActionButton[];
}

export interface InjuryRow {
  tip?: string;
  name: string;
  note?: string;
  text: string;
  effects: string;
  grade?: string;
  controls: Control[] | undefined;
}

export interface FighterView<Own extends object = object> {
  subtitle: string;
  gauges: { key: string; label: string; max: Sum; tip?: string }[];
  attributes: { control: Control | undefined; button: ActionButton; bonus?: string; tone?: Tone }[];
  /** For each status, how many more of the fighter's turns it lasts. */
  timers: Record<string, number | null>;
  /** Ongoing effects that are not statuses. */
  pending: Label[];
  hands: Stat[];
  attacks: Attack[];
  blocks: { title: string; stats: Stat[] }[];
  injuries: { list: Control | undefined; stats: Stat[]; rows: InjuryRow[] };
  load: { carried: Sum; limit: Sum };
  /** What is edited on the traits page. */
  profile: Control[];
  /** What only this ruleset's own partials read. */
  own: Own;
}

/** How one item type is laid out. Fields are named by their keys. */
export interface ItemLayout {
  /** Its page on an actor's sheet; tables have none. */
  page?: "gear" | "traits";
  /** The fields that can be edited in its row on that page. */
  inline?: readonly string[];
  /** Whether dropping it on an actor who has the same item adds to the quantity. */
  stacks?: boolean;
  /** The fields that its stats already show, which the read view leaves out. */
  inSummary?: readonly string[];
  /** The first of the fields that say what it does when used; the rest of its shape follows. */
  effectsFrom?: string;
  /** The fields that describe one carried copy, such as wear. */
  state?: readonly string[];
  /** For a table with a fixed range: the highest roll that its rows must cover. */
  last?: number;
}

export interface Presenter<R extends RulesetTypes = RulesetTypes> {
  layouts: Record<string, ItemLayout>;
  fighter(context: SheetContext<R>): FighterView;
  /** An item's main figures, whoever carries it. */
  stats(item: R["item"], settings: R["settings"]): Stat[];
  /** What can be done with an item from its row. */
  buttons(item: R["item"], context: SheetContext<R>, label?: string): ActionButton[];
  /** What changes in `item` when `part` is dropped on its sheet, if anything. */
  patchFromDrop(item: R["item"], part: R["item"]): Record<string, unknown> | undefined;
  /** What a body's location is called unless it has a name of its own. */
  locationName?(body: CommonAnatomy, at: string): string;
  /** A table's row in words. `notable` are its controls that differ from a new row's. */
  row(row: object, notable: Control[]): { name: string; effects: string };
}
