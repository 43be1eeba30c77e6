/** What a word is, and what a ruleset supplies so that abilities work in it. */
import type { Context } from "../context.ts";
import type { Written } from "../fields.ts";
import type { Fighter, Item, RulesetTypes } from "../state.ts";
import type { Label } from "../text.ts";
import type { Abilities, Borne, Spent } from "./shapes.ts";

/** What is going on, from the side of the fighter whose abilities are asked about. */
export interface Occasion<R extends RulesetTypes = RulesetTypes> {
  /** A sheet has none: there, whatever needs the map, the fight or dice does not count. */
  ctx?: Context<R>;
  other?: Fighter<R>;
  /** The weapon, shield or spell that each side is using. */
  item?: R["item"];
  otherItem?: R["item"];
  /** Definitions whose abilities hold for this occasion alone, such as a technique. */
  through?: readonly R["item"][];
  trait?: string | readonly string[];
  purpose?: string | readonly string[];
  action?: string;
  range?: "melee" | "ranged" | "magic";
  damageKind?: string | readonly string[];
  result?: "success" | "failure";
  face?: number;
  degrees?: number;
  critical?: boolean;
  location?: string;
  dealt?: number;
  /** The damage is what an ability deals to one who has resisted it. */
  resisted?: boolean;
  gauge?: string;
  status?: string | readonly string[];
  /** For the ruleset's own words. */
  facts?: Readonly<Record<string, string | number | boolean>>;
}

/** What a selector or an event knows, and so which words fit it. `outcome` is a roll's result, face and degrees. */
export type Fact =
  "other" | "roll" | "blow" | "outcome" | "dealt" | "gauge" | "trait" | "status" | "dice" | "reroll" | "resisted";

/** What the odds must tell apart when a word is in play. With `triggers`, no run may be cut short. */
export type Reading = "face" | "degrees" | "critical" | "location" | "dealt" | "gauge" | "triggers";

/** A number, dice such as `1d6` or `-1d4`, or `plus` and a quantity `times` a factor, rounded down. */
export type Amount = number | string | { of: string; times?: number; plus?: number | string };

export type Slot = { optional?: boolean } & (
  | { kind: "number"; min: number; max: number; step?: number }
  | { kind: "amount" | "text" | "flag" }
  /** One of the set of terms named `of`; with `many`, a list of alternatives as well. */
  | { kind: "term"; of: string; many?: boolean }
);

/** A value's label is the text `<labels>.<value>`. */
export interface Terms {
  labels: string;
  values: readonly string[];
  /** The item type whose definitions' keys are values too. */
  definitions?: string;
  /** Any word is a value, as with tags. */
  open?: boolean;
}

/** Its phrase is the text `ability.<part>.<id>`, where `{value}` stands for its value. */
export interface Word {
  id: string;
  /** What is written under the word itself. Without one the word is written bare. */
  value?: Slot;
  /** Written beside the word; each is a clause of its own, `ability.field.<name>`. */
  fields?: Readonly<Record<string, Slot>>;
  needs?: readonly Fact[];
  reads?: readonly Reading[];
}

/** A selector or an event. */
export interface Hook extends Word {
  gives: readonly Fact[];
  /** Here a weapon's abilities count only when it is the one in use. */
  wielded?: boolean;
}

/** Something that carries abilities, as the ruleset describes it. */
export interface Carrier extends Partial<Abilities> {
  /** Stable, and unique on its bearer. */
  id: string;
  name: Label;
  key?: string;
  value?: number;
  stacks?: number;
}

/** `wielded` is a weapon in hand; `used` is a spell, consumable or technique, which works only as it is used. */
export type Scope = "off" | "always" | "wielded" | "used";

export interface Source extends Carrier {
  scope: Scope;
  item?: Item;
  borne?: Borne;
  /** It is another fighter's, and works here through those of its abilities that reach. */
  aura?: { owner: Fighter; reaches(written: Written): boolean };
  /** Where its uses are counted. */
  counter: { usesSpent: Spent[] };
}

/** One ability at work. */
export interface Situation<R extends RulesetTypes = RulesetTypes> {
  words: Words<R>;
  bearer: Fighter<R>;
  source: Source;
  occasion: Occasion<R>;
}

export interface Condition<R extends RulesetTypes = RulesetTypes> extends Word {
  /** It is about a fighter, so it takes `of: other`. */
  personal?: boolean;
  holds(written: Written, subject: Fighter<R>, at: Situation<R>): boolean;
}

export interface Quantity<R extends RulesetTypes = RulesetTypes> extends Word {
  /** In place of the phrase, for one that has a name already. */
  label?: string;
  of(at: Situation<R>): number;
}

/** What the `rolled` triggers have done to a roll. */
export interface Outcome {
  reroll: boolean;
  /** For the ruleset's own words. */
  amends?: Record<string, number>;
}

/** A trigger at work on one recipient. */
export interface Firing<R extends RulesetTypes = RulesetTypes> extends Situation<R> {
  ctx: Context<R>;
  procedures: Procedures<R>;
  recipient: Fighter<R>;
  /** The source's name, hidden if it is secret. */
  label: Label;
  /** The stem of the purposes of this step's dice and questions. */
  purpose: string;
  outcome: Outcome;
  /** For a recipient who has resisted: the steps that would otherwise have dealt them damage. */
  damaging?: readonly { word: Operation; written: Written }[];
  /** The damage that this step deals is halved. */
  halved?: boolean;
  isImmune(status: string): boolean;
  /** Fires the recipient's `afflicted` triggers. */
  afflicted(status: string): void;
}

export interface Operation<R extends RulesetTypes = RulesetTypes> extends Word {
  /** It is done to an opponent, unless the sentence says otherwise. */
  hostile?: boolean;
  /** It deals damage, which `halfDamage` repeats. */
  damages?: boolean;
  run(written: Written, at: Firing<R>): void;
}

/** The half of a vocabulary that only reads, so that derived values can import it. */
export interface Words<R extends RulesetTypes = RulesetTypes> {
  /**
   * By name: `trait`, `purpose`, `action`, `damageKind`, `status`, `gauge`, `armour`, `state`, `location`, `flag`,
   * `penalty`, `forbidden`, `actionCost`, and any that its own words name. A word whose set is missing is not offered.
   */
  terms: Readonly<Record<string, Terms>>;
  /** Common words that have no place in this ruleset, as `<part>.<id>`. */
  without?: readonly string[];
  selectors?: readonly Hook[];
  events?: readonly Hook[];
  conditions?: readonly Condition<R>[];
  grants?: readonly Word[];
  quantities?: readonly Quantity<R>[];
  operations?: readonly Operation<R>[];
  scopeOf(item: R["item"], bearer: Fighter<R>): Scope;
  /** Wounds, statuses and old fields read as abilities. Their lists must be the same arrays from call to call. */
  carriers?(fighter: Fighter<R>): readonly Carrier[];
  /** The tags that follow from an item's other fields, such as `twoHanded`. */
  tagsOf?(item: R["item"]): readonly string[];
  /** Whether a `status` of the book, an `armour` or a `state` is true of the fighter. */
  is(fighter: Fighter<R>, set: "status" | "armour" | "state", term: string, occasion: Occasion<R>): boolean;
  gauge(fighter: Fighter<R>, gauge: string, occasion: Occasion<R>): { value: number; max: number };
}

export interface Duration {
  turns?: number;
  rolls?: number;
  hours?: number;
  until?: Borne["until"];
  stacks?: number;
}

/** The book's own procedures. Each works on `at.recipient`, logs what it did, and names `at.label` as the cause. */
export interface Procedures<R extends RulesetTypes = RulesetTypes> {
  damage(at: Firing<R>, blow: { amount: number; kind?: string; pastArmour: boolean; location?: string }): void;
  /** Moves a gauge by a signed amount, within its bounds. */
  shift(at: Firing<R>, gauge: string, by: number): void;
  applyStatus(at: Firing<R>, status: string, duration: Duration): void;
  removeStatus(at: Firing<R>, status: string, stacks?: number): void;
  /** With `against`, the bearer opposes with that trait. `threshold` is what a d20 must reach. */
  resist(
    at: Firing<R>,
    test: { trait: string; add: number; against?: string; threshold?: number },
  ): { resisted: boolean; degrees: number };
  /** Why the fighter cannot pay so much of a gauge, or an `actionCost` when `what` is `action`. */
  cannotPay(ctx: Context<R>, fighter: Fighter<R>, what: string, amount: number | string): Label | undefined;
  pay(ctx: Context<R>, fighter: Fighter<R>, what: string, amount: number | string): void;
  /** Away from the bearer; towards the bearer if negative. */
  push(at: Firing<R>, metres: number): void;
  disarm(at: Firing<R>): void;
  /** One free attack by the bearer, which cannot be countered. */
  attack(at: Firing<R>): void;
  wear(at: Firing<R>, gear: string, amount: number): void;
}

export interface Vocabulary<R extends RulesetTypes = RulesetTypes> extends Words<R> {
  procedures: Procedures<R>;
}

export const term = (of: string): Slot => ({ kind: "term", of });
export const anyOf = (of: string): Slot => ({ kind: "term", of, many: true });
export const between = (min: number, max: number, step = 1): Slot => ({ kind: "number", min, max, step });
export const optional = (slot: Slot): Slot => ({ ...slot, optional: true });
export const AMOUNT: Slot = { kind: "amount" };
export const FLAG: Slot = { kind: "flag", optional: true };
export const METRES = between(0.5, 1000, 0.5);

/** A list, or one value that stands for a list of one. */
export const listed = (value: unknown): readonly unknown[] =>
  Array.isArray(value) ? value : value === undefined ? [] : [value];

/** Whether `actual`, or one of several, is among the alternatives written. */
export const isAmong = (written: unknown, actual: unknown): boolean =>
  Array.isArray(actual) ? actual.some((one) => isAmong(written, one)) : listed(written).includes(actual);
