import { abilityFields, conditionFields, qualities } from "../../../engine/abilities/shapes.ts";
import { shapeFields } from "./body.ts";
import { carriedFields, commonItemFields } from "../../../engine/common-fields.ts";
import {
  choice,
  count,
  decimal,
  dice,
  each,
  flag,
  integer,
  line,
  list,
  nullable,
  object,
  type ValueOf,
} from "../../../engine/fields.ts";
import { lyingFields } from "../../../engine/dropped-items.ts";
import { areaFields, glowFields } from "../../../engine/map/fields.ts";
import type { Item } from "../../../engine/state.ts";
import {
  ATTRIBUTES,
  BLEEDING,
  BOOSTS,
  DAMAGE_KINDS,
  HANDS,
  LIMB_STATES,
  LOCATIONS,
  MECHANICS,
  ORGANS,
  PARTS,
  PENALTY_TARGETS,
  RANKS,
  SKILLS,
  WEAPON_KINDS,
} from "./terms.ts";

const modifier = integer(0, { min: -100, max: 100 });
const rounds = count(0, 10000);
/** Durability as the book writes it, such as 3.5. Wear is stored separately, in whole tenths. */
const durability = (initial: number): ReturnType<typeof decimal> => decimal(initial, { min: 0, max: 100 });

const heldFields = { hand: choice("d100.hand", HANDS), dropped: flag(), ...lyingFields, wear: count() };

/** What an injury, a spell or an item does at once. */
const afflictionFields = {
  bleeding: choice("d100.bleeding", BLEEDING),
  stun: rounds,
  severeStun: flag(),
  daze: rounds,
  disorient: rounds,
  fatigue: count(0, 100),
  prone: flag(),
};

/** What stays with an injury until it heals. */
export const lastingFields = {
  limb: choice("d100.limb", LIMB_STATES),
  /** The eye or ear that the injury destroys. */
  organ: choice("d100.organ", ORGANS),
  crawl: flag(),
  blind: flag(),
  penalty: integer(0, { min: -100, max: 0 }),
  penaltyTo: choice("d100.trait", PENALTY_TARGETS),
  lastingPain: count(0, 100),
  days: count(1, 10000),
  /** The limb, crawling, blindness and penalty outlast the healing. A lost limb always does. */
  permanent: flag(),
  ...abilityFields,
};

const effectFields = {
  damage: dice("0"),
  damageKind: choice("d100.damageKind", DAMAGE_KINDS, "energy"),
  penetration: count(0, 100),
  /** A target who passes a test of this attribute suffers none of the effects. */
  resist: choice("d100.trait", ["none", ...ATTRIBUTES]),
  resistModifier: modifier,
  ...afflictionFields,
  blindness: rounds,
  sleep: rounds,
  painRelief: dice("0"),
  fatigueRelief: count(0, 100),
  stopsBleeding: flag(),
  clearsHead: flag(),
  boost: choice("d100.trait", BOOSTS),
  boostValue: modifier,
  boostRounds: count(3, 10000),
};

export const weaponFields = object({
  ...commonItemFields,
  ...carriedFields,
  kind: choice("d100.weaponKind", WEAPON_KINDS),
  damage: dice("1d10+3"),
  damageKind: choice("d100.damageKind", DAMAGE_KINDS),
  penetration: count(0, 100),
  durability: durability(2),
  reach: decimal(1, { min: 0, max: 100 }),
  range: decimal(30, { min: 0, max: 10000 }),
  /** The reload time, in half actions. At 0 the weapon can shoot twice in a round, as a bow does. */
  reload: count(0, 100),
  /** The key or the name of the gear that a shot spends. */
  ammunition: line(),
  twoHanded: flag(),
  dagger: flag(),
  bearded: flag(),
  pistol: flag(),
  /** Claws or teeth: needs no hand, and cannot be dropped or worn out. */
  natural: flag(),
  lastingPain: count(0, 100),
  severity: modifier,
  qualities,
  ...heldFields,
  /** Half actions of reloading still to do; 0 is loaded. */
  loading: count(),
});

export const armourFields = object({
  ...commonItemFields,
  ...carriedFields,
  protection: count(1, 100),
  /** Left empty, it is half a point above the protection. */
  durability: nullable(durability(1.5)),
  head: flag(),
  arms: flag(),
  body: flag(true),
  legs: flag(),
  qualities,
  worn: flag(true),
  wear: each(LOCATIONS, count()),
});

export const shieldFields = object({
  ...commonItemFields,
  ...carriedFields,
  protection: count(2, 100),
  durability: nullable(durability(2.5)),
  /** A light shield can parry. */
  light: flag(),
  qualities,
  ...heldFields,
});

export const spellFields = object({
  ...commonItemFields,
  /** The casting time, in half actions. */
  castingTime: integer(2, { min: 1, max: 100 }),
  cost: count(1, 100),
  modifier,
  /** With a range of 0 the spell affects only its caster. */
  range: decimal(10, { min: 0, max: 10000 }),
  targets: integer(1, { min: 1, max: 20 }),
  /** It can be dodged or blocked with a shield, and cover protects from it. */
  missile: flag(),
  ...areaFields,
  ...effectFields,
});

export const gearFields = object({
  ...commonItemFields,
  ...carriedFields,
  kind: choice("d100.gearKind", ["plain", "ammunition", "consumable", "reusable"]),
  /** The skill that it is a tool for; any tool for lockpicking counts as picks. */
  aids: choice("d100.trait", ["none", ...SKILLS, "medicine"]),
  aidBonus: modifier,
  ...effectFields,
  /** The item is in the backpack, so using it takes a full action. */
  packed: flag(),
  ...glowFields,
});

export const featureFields = object({
  ...commonItemFields,
  kind: choice("d100.featureKind", ["talent", "trait", "quality", "skill", "homeland"]),
  mechanic: choice("d100.mechanic", MECHANICS),
  value: modifier,
  /** A feature that names an attribute is a skill or a knowledge: a test of that attribute, at this `rank`. */
  attribute: choice("d100.trait", ["none", ...ATTRIBUTES]),
  rank: choice("d100.rank", RANKS, "known"),
});

export const injuryFields = object({
  from: integer(1, { min: 1, max: 1000 }),
  /** Left empty, the row has no upper end. */
  to: nullable(integer(1, { min: 1, max: 1000 })),
  name: line(),
  text: line(),
  ...afflictionFields,
  /** The fighter drops what the struck arm holds or, for any other location, the weapons in both hands. */
  drop: flag(),
  unconscious: flag(),
  death: flag(),
  ...lastingFields,
});

const woundTableFields = object({
  ...commonItemFields,
  damageKind: choice("d100.damageKind", DAMAGE_KINDS),
  location: choice("d100.part", PARTS),
  rows: list(injuryFields),
});

const bodyFields = object({ ...commonItemFields, body: object(shapeFields) });

export const ITEM_TYPES = {
  d100Weapon: weaponFields,
  d100Armour: armourFields,
  d100Shield: shieldFields,
  d100Spell: spellFields,
  d100Gear: gearFields,
  d100Feature: featureFields,
  d100Condition: object({ ...commonItemFields, ...conditionFields }),
  d100Body: bodyFields,
  d100WoundTable: woundTableFields,
};
export type ItemType = keyof typeof ITEM_TYPES;

/** The fields that belong to one carried copy and not to the item's definition: a refresh keeps them. */
export const OWN_STATE: Record<ItemType, readonly string[]> = {
  d100Weapon: ["quantity", "hand", "dropped", "lies", "wear", "loading", "usesSpent"],
  d100Armour: ["quantity", "worn", "wear", "usesSpent"],
  d100Shield: ["quantity", "hand", "dropped", "lies", "wear", "usesSpent"],
  d100Spell: ["usesSpent"],
  d100Gear: ["quantity", "packed", "lit", "usesSpent"],
  d100Feature: ["usesSpent"],
  d100Condition: [],
  d100Body: [],
  d100WoundTable: [],
};

export type Weapon = Item<"d100Weapon", ValueOf<typeof weaponFields>>;
export type Armour = Item<"d100Armour", ValueOf<typeof armourFields>>;
export type Shield = Item<"d100Shield", ValueOf<typeof shieldFields>>;
export type Spell = Item<"d100Spell", ValueOf<typeof spellFields>>;
export type Gear = Item<"d100Gear", ValueOf<typeof gearFields>>;
export type Feature = Item<"d100Feature", ValueOf<typeof featureFields>>;
export type BodyItem = Item<"d100Body", ValueOf<typeof bodyFields>>;
export type OwnCondition = Item<"d100Condition", ValueOf<typeof ITEM_TYPES.d100Condition>>;
export type WoundTable = Item<"d100WoundTable", ValueOf<typeof woundTableFields>>;
export type D100Item = Weapon | Armour | Shield | Spell | Gear | Feature | BodyItem | OwnCondition | WoundTable;

export type Injury = ValueOf<typeof injuryFields>;
export type Afflictions = Pick<Injury, keyof typeof afflictionFields>;
