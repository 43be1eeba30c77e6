import { mayHaveAuras } from "./abilities/auras.ts";
import type { CommonFighter, CommonItem } from "./common-fields.ts";
import type { TradeTerms } from "./container.ts";
import type { Place, Point } from "./map/geometry.ts";
import type { Glow, SceneMap } from "./map/scene-map.ts";

export interface Item<Type extends string = string, System = CommonItem> {
  id: string;
  type: Type;
  name: string;
  system: System;
  /** On a definition: its picture, which a condition shows on the token. */
  img?: string;
  /** On a new item: the one that it was made from, whose picture and effects the host carries over. */
  origin?: { fighter: string; item: string };
}

/** The types that a ruleset plugs into the engine. */
export interface RulesetTypes {
  system: CommonFighter;
  item: Item;
  surroundings: object;
  settings: object;
}

export const SIDES = ["friendly", "hostile", "neutral"] as const;
export type Side = (typeof SIDES)[number];

export interface Fighter<R extends RulesetTypes = RulesetTypes> {
  readonly id: string;
  readonly name: string;
  /** A player character, as against one of the GM's creatures. */
  readonly player: boolean;
  /** In a fight, the side of their seat if it has one. */
  side: Side;
  /** Null with no map. */
  place: Place | null;
  /** The bearing that the fighter looks along, if the game is played with facing. Rules never turn anyone. */
  readonly facing?: number;
  /** A light that the host has put on the fighter's token, apart from what the fighter carries. */
  readonly light?: Glow;
  /** Present on a chest or a merchant, of which only the money and the items count. */
  readonly container?: TradeTerms;
  system: R["system"];
  items: R["item"][];
}

export const areEnemies = (a: Fighter, b: Fighter): boolean =>
  a.side !== b.side && a.side !== "neutral" && b.side !== "neutral";

export const areAllies = (a: Fighter, b: Fighter): boolean => a.side === b.side && a.side !== "neutral";

/** A fighter's place in the order of turns: by band, then initiative, then ties, the highest first. */
export interface Seat {
  readonly id: string;
  band: number;
  initiative: number | null;
  ties: number[];
  /** The last round in which its turn began. */
  acted: number;
  /** The side taken in this fight; null leaves the fighter on their usual one. */
  side: Side | null;
}

/** A turn to come back to, after someone has stepped in or the GM has rewound. */
export interface Detour {
  kind: "interruption" | "rewind";
  round: number;
  current: string | null;
}

export interface Fight {
  phase: "gathering" | "running" | "over";
  /** Round 0 is an ambush. */
  round: number;
  current: string | null;
  detours: Detour[];
  seats: Seat[];
}

export const newSeat = (id: string): Seat => ({ id, band: 0, initiative: null, ties: [], acted: -1, side: null });
export const newFight = (seats: Seat[]): Fight => ({ phase: "gathering", round: 0, current: null, detours: [], seats });

/** What happens when an action breaks a limit, such as the action budget: refused, noted on the card, or neither. */
export const LIMITS = ["strict", "warn", "off"] as const;
export type Limits = (typeof LIMITS)[number];

interface Setting<R extends RulesetTypes> {
  fight: Fight | null;
  /** World time in seconds. */
  time: number;
  readonly map: SceneMap | null;
  readonly surroundings: R["surroundings"];
  readonly settings: R["settings"];
  readonly limits: Limits;
  /** Wound and injury tables, the one that takes precedence first. */
  readonly tables: readonly R["item"][];
  /** Conditions, techniques and qualities that abilities name by key, in the same order of precedence. */
  readonly definitions?: readonly R["item"][];
}

/** Everything the rules can see, as plain data. */
export interface State<R extends RulesetTypes = RulesetTypes> extends Setting<R> {
  fighters: Fighter<R>[];
}

/** A state whose fighters are fetched on demand, so that an attack costs no more in a crowd. */
export interface World<R extends RulesetTypes = RulesetTypes> extends Setting<R> {
  /** Everyone on the map or in the fight. */
  present(): readonly string[];
  /** A shortlist of `present`, in its order, with everyone who may be within `metres` of a point along both axes. */
  around?(point: Point, metres: number): readonly string[];
  /** Those of `present` who pass a test, for a world that can tell quickly. */
  where?(test: (fighter: Readonly<Fighter<R>>) => boolean): readonly string[];
  /** False if nobody has an aura, so that rules need not look around for one. */
  hasAuras?(): boolean;
  placeOf(id: string): Place | null;
  fighter(id: string): Fighter<R> | undefined;
}

/** The fighter with the side that they have in `fight`. It is a copy if that differs from their usual side. */
export function onTheirSide<R extends RulesetTypes>(fighter: Fighter<R>, fight: Fight | null): Fighter<R> {
  const side = fight?.seats.find(({ id }) => id === fighter.id)?.side;
  return side && side !== fighter.side ? { ...fighter, side } : fighter;
}

/** A world whose fight and fighters are the state's own objects, but for those who have changed sides. */
export function worldOf<R extends RulesetTypes>({ fighters, ...setting }: State<R>): World<R> {
  const byId = new Map(fighters.map((fighter) => [fighter.id, onTheirSide(fighter, setting.fight)]));
  const ids = [...byId.keys()];
  let auras: boolean | undefined;
  return {
    ...setting,
    present: () => ids,
    hasAuras: () => (auras ??= mayHaveAuras(fighters, setting.definitions)),
    placeOf: (id) => byId.get(id)?.place ?? null,
    fighter: (id) => byId.get(id),
  };
}
