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
  type ValueOf,
} from "../../../engine/fields.ts";
import { anatomyFields } from "./body.ts";
import { lastingFields } from "./items.ts";
import {
  ATTRIBUTES,
  BLEEDING,
  BOOSTS,
  CLASSES,
  CONDITIONS,
  COVERS,
  DAMAGE_KINDS,
  DOWN_CAUSES,
  LOCATIONS,
  POSTURES,
  RANKS,
  SKILLS,
} from "./terms.ts";

/** An injury that a fighter has. It is a copy of its table's row, so editing the table later does not change it. */
export const woundFields = object({
  name: line(),
  text: line(),
  location: choice("d100.location", LOCATIONS, "body"),
  damageKind: choice("d100.damageKind", DAMAGE_KINDS),
  severity: count(1),
  ...lastingFields,
  /** Seconds of rest so far. */
  rested: decimal(),
  treatment: choice("d100.treatment", ["none", "failed", "treated"]),
  /** The wound has healed, and only its permanent effects remain. */
  healed: flag(),
});

const conditionFields = object({
  id: choice("d100.status", CONDITIONS),
  /** How many more of the bearer's turns it lasts. Null lasts until it is removed. */
  rounds: nullable(count(1)),
  /** A stun of −20. */
  severe: flag(),
  /** A shield bash's stun, which takes a half action to shake off. */
  bash: flag(),
});

/** These fields are reset at the start of the fighter's own turn. */
export const turnFields = object({
  halves: count(2),
  reactions: count(1),
  /** A tactical advance's extra reaction, for a shield block only. */
  blocks: count(),
  /** The weapon of each attack made so far. */
  attacks: list(line()),
  /** The target of the latest attack. */
  target: line(),
  acted: flag(),
  /** Keeping up a tactical advance took a half action at the start of this turn, which can still be given back. */
  upkeep: flag(),
  /** The fighter started a grapple or used a grapple action, so the hold continues past this turn. */
  wrestled: flag(),
  /** The fighter has escaped a grapple, and can disengage safely for a half action. */
  escaped: flag(),
  /** Metres paid for and not yet covered. */
  metres: decimal(),
  /** Metres that cost nothing and provoke nobody. */
  freeMetres: decimal(),
  /** Who has had an attack of opportunity on this fighter. */
  provoked: list(line()),
  /** The target of a feint that has worked. */
  feint: line(),
  /** A disoriented fighter has passed the test for this movement. */
  steadied: flag(),
  waiting: flag(),
  guarding: flag(),
  advancing: flag(),
  exposed: flag(),
  sprinting: flag(),
  hooked: flag(),
});

/** Added to a gauge's maximum. Active Effects change this, because the maximum itself is derived. */
const maximumBonus = integer();

export const fighterFields = object({
  ...commonFighterFields,
  class: choice("d100.class", CLASSES),
  homeland: line(),
  /** Null is the human body. */
  body: nullable(anatomyFields),
  attributes: each(ATTRIBUTES, integer(25, { min: 0, max: 200 })),
  skills: each(SKILLS, choice("d100.rank", RANKS)),
  knowledge: list(object({ name: line(), rank: choice("d100.rank", RANKS, "known"), medicine: flag() })),

  pain: object({
    value: count(),
    die: integer(3, { min: 1, max: 5 }),
    homeland: integer(3, { min: -100, max: 100 }),
    /** Tests made to stay conscious since the pool overflowed. */
    tests: count(),
    bonus: maximumBonus,
  }),
  /** `fleeting` is the part of `value` that ends with the fight. */
  fatigue: object({ value: count(), fleeting: count(), bonus: maximumBonus }),
  energy: object({ value: count(), bonus: maximumBonus }),
  wounds: list(woundFields),
  /** Injuries ignored in this game session. */
  ignored: count(),
  /** The damage dice of the last hit on each location, for déjà vu. */
  lastHits: each(LOCATIONS, count()),
  /** Seconds already passed towards the next point of pain drained, of fatigue rested off, and a knockout's end. */
  recovery: object({ pain: decimal(), fatigue: decimal(), knockout: decimal() }),

  conditions: list(conditionFields),
  boosts: list(
    object({ name: line(), boost: choice("d100.trait", BOOSTS), value: integer(), rounds: count(1), key: line() }),
  ),
  bleeding: choice("d100.bleeding", BLEEDING),
  /** A cut throat bleeds heavily, but is tested at −20. */
  throatCut: flag(),
  down: choice("d100.down", DOWN_CAUSES),
  dead: flag(),

  posture: choice("d100.posture", POSTURES),
  mounted: flag(),
  cover: object({ size: choice("d100.cover", COVERS), protection: count(2, 100), wear: count() }),
  /** The wear, in this fight, of the stretches of wall that have covered the fighter. */
  wornWalls: list(object({ wall: line(), wear: count() })),
  turn: turnFields,
  hasInspired: flag(),
  /** The ally inspired outside a fight. If the effect lasts into a fight, it counts as that fight's one use. */
  inspiredAlly: line(),
  /** Metres covered on foot since the fighter last stopped to do something else. */
  runUp: decimal(),
  /** Who is on guard against this fighter; those who have `noticed` also know where the fighter is. */
  watchers: list(object({ id: line(), noticed: flag() })),
  /** How many half actions of the extra cost of reloading while prone have been paid. */
  reloadDelay: count(),
  grapple: nullable(object({ with: line(), holding: flag(), pinned: flag(), chokes: count() })),
  /** With no map `bearing` is null, and the player says when an enemy comes into view. */
  overwatch: nullable(object({ weapon: line(), unseen: flag(), bearing: nullable(decimal(0, { min: 0, max: 360 })) })),
  casting: nullable(object({ spell: line(), halves: count() })),
  sneak: nullable(object({ target: line(), alerted: flag(), arrived: flag() })),
  /** The body that a killer has caught and may carry off. */
  carrying: line(),
});

export type D100System = ValueOf<typeof fighterFields>;
export type Wound = ValueOf<typeof woundFields>;
export type Condition = ValueOf<typeof conditionFields>;
