import type { Bodies } from "./bodies.ts";
import type { StepReader } from "./outcome.ts";
import type { Vocabulary } from "./abilities/vocabulary.ts";
import type { Action } from "./action.ts";
import type { Area, Glow } from "./map/scene-map.ts";
import type { ObjectField } from "./fields.ts";
import { type Option, YES_OR_NO } from "./answers.ts";
import type { Fighter, RulesetTypes, Side } from "./state.ts";
import type { Context } from "./context.ts";
import type { Label, Text } from "./text.ts";

/** The engine keeps the order of turns; these say what the rulebook adds at each point. */
export interface TurnRules<R extends RulesetTypes = RulesetTypes> {
  /** The initiative, and the book's tie-breakers in order. */
  initiative(ctx: Context<R>, fighter: Fighter<R>): { value: number; ties: number[]; band?: number };
  /** One die for a tie that remains. */
  rollOff(ctx: Context<R>, fighter: Fighter<R>): number;
  /** Fighters that give the same name share one initiative. */
  sharesInitiative?(ctx: Context<R>, fighter: Fighter<R>): string | null;
  /** Resets what lasts one fight; also called for a late joiner. */
  join(ctx: Context<R>, fighter: Fighter<R>): void;
  /** Present if a fight can open with a round 0 that `side` has sprung. */
  ambush?(ctx: Context<R>, side: Side): void;
  /** A seat left without initiative is rolled straight afterwards. */
  startRound?(ctx: Context<R>): void;
  startTurn(ctx: Context<R>, fighter: Fighter<R>): void;
  /** Asked after `startTurn`: true ends the turn at once, as for the fallen. */
  skipsTurn(ctx: Context<R>, fighter: Fighter<R>): boolean;
  endTurn(ctx: Context<R>, fighter: Fighter<R>): void;
  /** Called when a fighter who acted out of turn has finished. */
  endInterruption?(ctx: Context<R>, fighter: Fighter<R>): void;
  /** Settles the bleeding and the dying, and clears what lasts one fight. */
  endFight(ctx: Context<R>, fighters: Fighter<R>[]): void;
}

/** Something that a fighter has left this turn, for the tracker. */
export interface Pips {
  label: Text;
  left: number;
  of: number;
}

/** An area that a fighter keeps watch over. */
export interface Watch {
  area: Area;
  bearing: number;
  /** The status that stands for it. */
  status: string;
  /** The watcher's enemies do not know of it. */
  unseen: boolean;
}

export interface Gauge {
  value: number;
  max: number;
}

/** A kind of question that a standing order can answer, labelled `<ruleset>.topic.<id>`. */
export interface Topic {
  id: string;
  options: Option[];
}

/** The topic of a question asked with `confirm`. */
export const yesOrNo = (id: string): Topic => ({ id, options: YES_OR_NO });

/** One step up in an attribute or a skill. */
export interface Advance extends Option {
  group: "attributes" | "skills";
  now: Label;
  next: Label;
  /** Null if it can go no higher. */
  price: number | null;
  /** How far one purchase moves it. */
  steps: number;
  /** Raises or lowers it on the fighter that it was listed for. */
  move(steps: number): void;
}

export interface Advancement<R extends RulesetTypes = RulesetTypes> {
  advances(fighter: Fighter<R>, settings: R["settings"]): Advance[];
  /** The price of a talent or a technique. Nothing for an item that experience does not buy. */
  priceOf(item: R["item"], settings: R["settings"]): number | undefined;
}

/** What a ruleset tells a player who is choosing an action. No rule reads it. */
export interface Hints<R extends RulesetTypes = RulesetTypes> {
  /** What the fighter has left to pay with, such as mana. */
  pools(fighter: Fighter<R>, settings: R["settings"]): Pips[];
  /** The ids of the actions that the fighter's state calls for, as in a grapple, the likeliest first. */
  likelyActions(fighter: Fighter<R>): string[];
  /** What using a spell or the like does, from its own fields. Nothing for an item that is not used that way. */
  effectsOf(item: R["item"], settings: R["settings"]): Label[] | undefined;
}

export interface Ruleset<R extends RulesetTypes = RulesetTypes> {
  id: string;
  fighter: ObjectField<R["system"]>;
  /** Pairs of dotted paths in the settings, of which the first may not be above the second. */
  orderedSettings?: readonly (readonly [string, string])[];
  /** The stored shape of each item type. */
  items: Record<string, ObjectField>;
  /** The item types that are looked up in the world, and not carried. */
  tableTypes: readonly string[];
  /** The item types that abilities name by key. */
  definitionTypes?: readonly string[];
  bodies?: Bodies;
  /** What the GM sets for a scene. */
  surroundings: ObjectField<R["surroundings"]>;
  /** Every reading and house default that a GM can change. */
  settings: ObjectField<R["settings"]>;
  /**
   * The host relies on these being among them: `move` (the command's path, or the option `metres`), `test`, and the
   * impersonal `harm`, `heal`, `setStatus` (options `status`, `active`) and `setGauge` (options `gauge`, `value`).
   */
  actions: readonly Action<R>[];
  turns: TurnRules<R>;
  /** Its words and procedures for abilities. */
  vocabulary?: Vocabulary<R>;
  topics: readonly Topic[];
  /** What can show on a token, labelled `<ruleset>.status.<id>`. `dead` is one of them, and `held` if it has grapples. */
  statuses: readonly string[];
  /** The statuses of a fighter who is dead or senseless. They cover the whole token. */
  fallen: readonly string[];
  statusesOf(fighter: Fighter<R>): string[];
  /** Token bars by name, the main one first. Each is stored as `<name>.value`; its `max` is derived. */
  gauges(fighter: Fighter<R>, settings: R["settings"]): Record<string, Gauge>;
  /** Brings each gauge down to a maximum that has fallen. */
  fitGauges?(ctx: Context<R>, fighter: Fighter<R>): void;
  budget(fighter: Fighter<R>): Pips[];
  hints?: Hints<R>;
  /** The fighter's pending effects, such as a modifier on the next roll, for the tracker and the sheet. */
  pending(fighter: Fighter<R>): Label[];
  /** A move out of turn that the rules have granted, so that a GM's drag of the token counts as one. */
  hasFreeMove?(fighter: Fighter<R>): boolean;
  /** The area that the fighter keeps watch over, for the map to show. */
  watchedArea?(fighter: Fighter<R>): Watch | undefined;
  /** How many times dearer a metre is for the fighter on this ground. */
  groundCost?(fighter: Fighter<R>, surroundings: R["surroundings"]): number;
  /** The light of a torch or the like that the fighter carries. */
  carriedLight?(fighter: Fighter<R>): Glow | undefined;
  /** Attributes, skills and injuries in words, for a character copied as text. `title` is a text's key. */
  profile?(fighter: Fighter<R>): { title: string; entries: Label[] }[];
  /** What a step means for a card's headline. */
  readStep?: StepReader;
  /** True if the fighter is dead, unconscious or has fled. */
  isOut(fighter: Fighter<R>): boolean;
  /** True if the fighter blocks its square, a charge or a push. By default, everyone who is not out does. */
  isInTheWay?(fighter: Fighter<R>): boolean;
  /** Rest, healing and festering. Two short spans must come to the same as one long one. */
  passTime(ctx: Context<R>, fighter: Fighter<R>, seconds: number, resting: boolean): void;
  /** What is impossible in the fighter as stored, such as two suits of armour worn at once. The sheet lists it. */
  warnings?(fighter: Fighter<R>, settings: R["settings"]): Label[];
  /** Ends each link, such as a grapple, to a fighter for whom `ends` is true. */
  unlink?(fighter: Fighter<R>, ends: (other: string) => boolean): void;
  /** False for an item that works only when held or worn, and is neither. `alike` is all that its bearer has of its type. */
  isInUse?(item: R["item"], alike: readonly R["item"][]): boolean;
  /** False for what cannot leave its bearer, such as claws. */
  isPortable?(item: R["item"]): boolean;
  advancement?: Advancement<R>;
  /** Tests the trader, and returns the percentage by which a merchant's prices move in their favour. */
  haggle?(ctx: Context<R>, trader: Fighter<R>): number;
  /** Lets go of an item that is leaving its bearer: out of the hands, off the body. */
  release(item: R["item"]): void;
  /** Clears what holds for only the first of a pile, such as a charge used or poison on a blade. */
  makeSpare?(item: R["item"]): void;
  /** Calls `limit` if the fighter may not carry this as well. */
  checkReceiving?(ctx: Context<R>, fighter: Fighter<R>, item: R["item"]): void;
}

export const actorTypes = (ruleset: { id: string }): [character: string, npc: string] => [
  `${ruleset.id}Character`,
  `${ruleset.id}Npc`,
];
