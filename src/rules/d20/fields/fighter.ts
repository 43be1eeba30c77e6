import { anatomyFields } from "./body.ts";
import { commonFighterFields } from "../../../engine/common-fields.ts";
import {
  choice,
  count,
  decimal,
  each,
  flag,
  integer,
  line,
  list,
  nullable,
  object,
  type ObjectField,
} from "../../../engine/fields.ts";
import { sufferedInjury } from "./injury.ts";
import {
  ATTRIBUTES,
  BORNE_EFFECTS,
  COMBOS,
  DAMAGE_TYPES,
  MELEE_TECHNIQUES,
  PENDING,
  POOLS,
  TECHNIQUES,
} from "./terms.ts";

const gauge = (initial: number): ObjectField<{ value: number; base: number }> =>
  object({ value: count(initial), base: count(initial) });

/** A `maiming` fighter rolls injury saves. A `maimed` one has failed them and is unconscious. */
export const STATES = ["standing", "dying", "maiming", "maimed", "knockedOut", "stable", "dead"] as const;

export const NATURES = ["mage", "counterspeller", "medic", "crafter", "construct", "undead", "flying"] as const;
export type Nature = (typeof NATURES)[number];

/** Who the fighter is: what a sheet edits and a compendium ships. */
const profile = {
  attributes: each(ATTRIBUTES, integer(0, { min: -20, max: 50 })),
  health: gauge(30),
  stamina: gauge(6),
  focus: gauge(6),
  mana: gauge(6),
  baseDamage: count(4),
  /** The fighter's own armour, added to what is worn. */
  armour: object({ physical: count(), magical: count(), innate: count() }),
  /** Metres added to each move. */
  moveBonus: decimal(0, {}),
  aspect: choice("d20.aspect", ["none", "light", "dark"]),
  /** Null is the human body. */
  body: nullable(anatomyFields),
  nature: each(NATURES, flag()),
  resistances: each(DAMAGE_TYPES, choice("d20.resistance", ["normal", "resistant", "immune", "vulnerable"])),
};

/** What has happened to the fighter. `turns` is a timer; `by` and `with` hold a fighter's id. */
const condition = {
  state: choice("d20.state", STATES),
  saves: object({
    successes: count(),
    failures: count(),
    /** Times fallen dying in this fight. */
    falls: count(),
    /** What the injury saves are rolled against. */
    injury: nullable(sufferedInjury),
  }),
  /** Seconds of rest since the last damage. */
  rested: decimal(),
  /** Temporary health, which damage takes first. It lasts until a fight ends. */
  ward: count(),
  injuries: list(sufferedInjury),
  /** With no `turns` an effect stays until something ends it. */
  effects: list(object({ id: choice("d20.effect", BORNE_EFFECTS), turns: nullable(count()) })),
  pending: list(object({ id: choice("d20.pending", PENDING), uses: count(1) })),
  /** Combos opened on this fighter. Their timers count the turns of the fighter who opened them. */
  marks: list(object({ effect: choice("d20.effect", COMBOS), by: line(), turns: count(1) })),
  /** A slow with a `by` lasts until that fighter's turn. */
  slows: list(
    object({ technique: choice("d20.technique", TECHNIQUES), metres: decimal(), by: line(), turns: count(1) }),
  ),
  /** The fighters who bear this fighter's marks or slows, so that a turn need not search everyone. */
  marked: list(line()),
  mending: list(object({ name: line(), health: count(), turns: count(), key: line() })),
  grapple: nullable(
    object({
      role: choice("d20.grappleRole", ["holder", "held"]),
      with: line(),
      grip: choice("d20.grip", ["str", "ref"]),
      /** The held one has tried to break free, so damage to them is doubled. */
      resisted: flag(),
      /** The holder has paid this turn's attack action for the hold. */
      kept: flag(),
    }),
  ),
  stance: object({
    totalDefence: flag(),
    nearCover: flag(),
    inCover: flag(),
    guarding: line(),
    guardedBy: line(),
    delayed: nullable(object({ technique: choice("d20.technique", MELEE_TECHNIQUES), weapon: line(), round: count() })),
  }),
  turn: object({
    move: flag(true),
    attack: flag(true),
    reaction: flag(true),
    /** What is left of a move already paid for, and of one that provokes nothing. */
    metres: decimal(),
    freeMetres: decimal(),
    moved: flag(),
    /** Successful melee defences since the last turn. */
    defences: count(),
    /** The fighter has given up the next turn to keep defending. */
    defendsAll: flag(),
    losesNext: flag(),
    /** Turns given up beyond the next one. */
    owed: count(),
    /** The turn under way is lost. */
    lost: flag(),
    aimSpoiled: flag(),
    /** How many of the attack actions and reactions that abilities add have been spent. */
    extra: object({ attack: count(), reaction: count() }),
    /** The actions that an ability has taken from the next turn. */
    forfeits: object({ move: flag(), attack: flag() }),
  }),
  /** What lasts one fight. */
  bout: object({
    rests: count(),
    spent: each(POOLS, count()),
    usedDemoralise: flag(),
    usedMotivate: flag(),
    /** Whom the fighter demoralised or motivated from outside a fight. */
    early: object({
      demoralised: line(),
      motivated: line(),
      /** The world times of a demoralise that failed, and of a technique that costs the next turn. */
      failedAt: nullable(decimal(0, {})),
      owedAt: nullable(decimal(0, {})),
    }),
    /** What the fighter had used on leaving a fight that goes on. It holds again if they come back. */
    left: nullable(
      object({ rests: count(), usedDemoralise: flag(), usedMotivate: flag(), potion: flag(), poisonProof: flag() }),
    ),
    /** The fighters whom this one has clashed with. They cannot take this one by surprise. */
    noticed: list(line()),
    /** Has drunk a healing potion. */
    potion: flag(),
    /** Has taken an antidote. */
    poisonProof: flag(),
    /** How many turns must end before a live escape, or a grapple, may be tried again. */
    escapeWait: count(),
    grappleWait: count(),
    /** Turns that a bystander still sits out. */
    waiting: count(),
    frozen: flag(),
    fled: flag(),
    /** The fighter acts first in the coming fight, after escaping a grapple or being struck in one. */
    first: flag(),
  }),
};

export const fighterFields = object({ ...commonFighterFields, ...profile, ...condition });
