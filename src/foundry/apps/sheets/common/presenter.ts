/** What a ruleset tells the sheets: which of its numbers to show, and where. It works none of them out. */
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

export interface Order {
  action: string;
  options?: Record<string, Value>;
}

/** A button that gives an order. */
export interface Press extends Stat {
  cost?: string;
  /** The command, its name and its picture, as JSON. */
  data: string;
}

/** The fighter whose sheet is being drawn. */
export interface Sitter<R extends RulesetTypes = RulesetTypes> {
  fighter: Fighter<R>;
  world: World<R>;
  editing: boolean;
  /** The stored values' controls, by key. */
  fields: Record<string, Control>;
  pictureOf(item: { id: string }): string | undefined;
  /** With no label of its own it takes the action's name, and explains itself by the action's cost and rule. */
  press(order: Order, look?: Partial<Stat> & { item?: { id: string; name: string } }): Press;
}

export interface Attack {
  key: string;
  name: string;
  img: string | undefined;
  stats: Stat[];
  presses: Press[];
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

export interface FighterView {
  subtitle: string;
  gauges: { key: string; label: string; max: Sum; tip?: string }[];
  attributes: { control: Control | undefined; press: Press; bonus?: string; tone?: Tone }[];
  /** By status: the bearer's turns that it has yet to cover. */
  timers: Record<string, number | null>;
  /** What is not a status and still bears on the fighter. */
  pending: Label[];
  hands: Stat[];
  attacks: Attack[];
  blocks: { title: string; stats: Stat[] }[];
  injuries: { list: Control | undefined; stats: Stat[]; rows: InjuryRow[] };
  load: { carried: Sum; limit: Sum };
  /** What is edited on the traits page. */
  profile: Control[];
  /** What only this ruleset's own partials read. */
  own: object;
}

/** How one item type is laid out. Fields are named by their keys. */
export interface ItemLayout {
  /** Its page on an actor's sheet; tables have none. */
  page?: "gear" | "traits";
  /** Edited straight from its row there. */
  inline?: readonly string[];
  /** Dropping it on a bearer of the same thing adds to the pile. */
  stacks?: boolean;
  /** What its stats already tell, so the read view need not. */
  told?: readonly string[];
  /** The first of the fields that say what it does when used; the rest of its shape follows. */
  effectsFrom?: string;
  /** What belongs to one carried copy. */
  state?: readonly string[];
  /** For a table with an end: the highest result that it must answer to. */
  last?: number;
}

export interface Presenter<R extends RulesetTypes = RulesetTypes> {
  layouts: Record<string, ItemLayout>;
  fighter(sitter: Sitter<R>): FighterView;
  /** An item's main figures, whoever carries it. */
  stats(item: R["item"], settings: R["settings"]): Stat[];
  /** What can be done with an item from its row. */
  presses(item: R["item"], sitter: Sitter<R>, label?: string): Press[];
  /** What changes in `item` when `part` is dropped on its sheet, if anything. */
  absorb(item: R["item"], part: R["item"]): Record<string, unknown> | undefined;
  /** A table's row in words. `notable` are its controls that differ from a new row's. */
  row(row: object, notable: Control[]): { name: string; effects: string };
}
