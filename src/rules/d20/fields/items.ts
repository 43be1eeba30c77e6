/** The item types. A null figure means "as the settings, or the book, give it for this size or kind". */
import { shapeFields } from "./body.ts";
import { conditionFields, qualities } from "../../../engine/abilities/shapes.ts";
import { areaFields, glowFields } from "../../../engine/map/fields.ts";
import { carriedFields, commonItemFields } from "../../../engine/common-fields.ts";
import {
  choice,
  choiceOrKey,
  count,
  decimal,
  flag,
  integer,
  line,
  list,
  nullable,
  object,
} from "../../../engine/fields.ts";
import { lyingFields } from "../../../engine/dropped-items.ts";
import { injuryFields } from "./injury.ts";
import { ATTRIBUTES, COMBOS, CONSUMABLES, DAMAGE_TYPES, EFFECTS, SIZES, TECHNIQUES } from "./terms.ts";

const carried = { ...commonItemFields, ...carriedFields };
const size = choice("d20.size", SIZES);
const effect = choice("d20.effect", ["none", ...EFFECTS]);

/** `dropped` was thrown or knocked out of the hands, and lies on the ground. */
const HOLDS = ["stowed", "right", "left", "both", "dropped"] as const;
const held = choice("d20.held", HOLDS);

export const weaponFields = object({
  ...carried,
  kind: choice("d20.weaponKind", ["melee", "ranged", "focus"]),
  size,
  damageType: choice("d20.damageType", DAMAGE_TYPES),
  /** A second type, as on a flaming sword. */
  extraType: choice("d20.damageType", ["none", ...DAMAGE_TYPES]),
  damage: nullable(count()),
  accuracy: integer(),
  /** Reach or range in metres. */
  range: nullable(decimal()),
  durability: nullable(count()),
  polearm: flag(),
  twoHanded: flag(),
  /** A pair, one in each hand. In a grapple it counts as a light weapon. */
  paired: flag(),
  thrown: flag(),
  /** Claws or teeth: always at hand and never knocked away. */
  natural: flag(),
  /** The weapon is drawn at no cost. */
  quickDraw: flag(),
  silver: flag(),
  /** Its damage comes from a magical source. */
  magical: flag(),
  /** Shots between reloads; 0 never needs one. */
  shots: count(),
  /** The key or name of the gear that each shot spends, if any. */
  ammunition: line(),
  /** A ranged weapon's techniques; for a melee one, those beyond its size and damage type's five. */
  techniques: list(choiceOrKey("d20.technique", TECHNIQUES, "d20Technique")),
  qualities,
  held,
  ...lyingFields,
  wear: count(),
  fired: count(),
  /** The effect that the weapon's next hit applies. */
  coating: effect,
});

export const armourFields = object({
  ...carried,
  size,
  physical: nullable(count()),
  magical: count(),
  qualities,
  worn: flag(),
});

export const shieldFields = object({
  ...carried,
  size,
  bonus: nullable(count()),
  durability: nullable(count()),
  qualities,
  held,
  ...lyingFields,
  wear: count(),
});

const consumableFields = object({
  ...carried,
  kind: choice("d20.consumable", CONSUMABLES, "other"),
  /** Health restored at once or, with `turns`, on each turn. */
  health: nullable(count()),
  turns: nullable(count()),
  charges: nullable(integer(1, { min: 1 })),
  stamina: count(),
  focus: count(),
  mana: count(),
  damage: count(),
  damageType: choice("d20.damageType", DAMAGE_TYPES, "pure"),
  effect,
  cures: effect,
  /** Metres at which it can be used on another; with none, arm's length. */
  range: nullable(decimal()),
  /** The charges used from the opened item of the stack. */
  used: count(),
});

export const spellFields = object({
  ...commonItemFields,
  /** An attack is a MAG contest; support needs no roll. */
  kind: choice("d20.spellKind", ["attack", "support"]),
  mana: count(2),
  fullAction: flag(),
  /** Added to the magic auto-attack's damage. */
  damage: integer(),
  /** An attack that only applies its effect. */
  noDamage: flag(),
  damageType: choice("d20.damageType", DAMAGE_TYPES, "magical"),
  accuracy: integer(),
  range: nullable(decimal()),
  ...areaFields,
  health: count(),
  effect,
  cures: effect,
});

export const gearFields = object({
  ...carried,
  kind: choice("d20.gearKind", ["thing", "ammunition", "prosthesis", "crutch"]),
  ...glowFields,
});

/** How a GM's own technique differs from an ordinary attack. */
const blow = object({
  hit: integer(),
  damage: choice("d20.damageBasis", ["ordinary", "base", "weapon", "none"]),
  bonus: integer(),
  type: choice("d20.damageType", ["none", ...DAMAGE_TYPES]),
  passes: list(choice("d20.passes", [...SIZES, "innate"])),
  /** The most targets. Each gets one attack. */
  targets: integer(1, { min: 1, max: 20 }),
  /** Moves added to the range, and moves that may be run before the blow. */
  farther: count(0, 10),
  runUp: count(0, 10),
  effect,
  combo: choice("d20.effect", ["none", ...COMBOS]),
  disarms: choice("d20.disarms", ["none", "light", "medium"]),
  frontal: flag(),
  twice: flag(),
  quick: flag(),
  pointBlank: flag(),
  wears: flag(),
  clumsy: flag(),
  breaksShield: flag(),
});

/** One of the book's techniques or, with `none`, a GM's own, which the other fields describe. */
const techniqueFields = object({
  ...commonItemFields,
  technique: choice("d20.technique", ["none", ...TECHNIQUES]),
  kind: choice("d20.weaponKind", ["melee", "ranged"]),
  /** Stamina in melee, focus at range. */
  cost: count(1),
  fullAction: flag(),
  blow,
});

export const featureFields = object({
  ...commonItemFields,
  kind: choice("d20.featureKind", ["talent", "trait", "quality", "skill", "homeland"]),
  /** A figure that its abilities may use as an amount. */
  value: integer(),
  /** A feature that names an attribute is a skill: a check of that attribute, with `bonus` added. */
  attribute: choice("d20.attribute", ["none", ...ATTRIBUTES]),
  bonus: integer(),
});

const face = integer(1, { min: 1, max: 20 });
const injuryTableFields = object({
  ...commonItemFields,
  kind: choice("d20.injuryKind", ["lasting", "elemental"]),
  rows: list(object({ from: face, to: face, ...injuryFields })),
});

export const ITEM_TYPES = {
  d20Weapon: weaponFields,
  d20Armour: armourFields,
  d20Shield: shieldFields,
  d20Consumable: consumableFields,
  d20Spell: spellFields,
  d20Gear: gearFields,
  d20Technique: techniqueFields,
  d20Feature: featureFields,
  d20Condition: object({ ...commonItemFields, ...conditionFields }),
  d20Body: object({ ...commonItemFields, body: object(shapeFields) }),
  d20InjuryTable: injuryTableFields,
};

/** A carried copy's own state, which is no part of the item's definition and survives a refresh from it. */
export const COPY_FIELDS = [
  "quantity",
  "held",
  "lies",
  "worn",
  "wear",
  "fired",
  "coating",
  "used",
  "lit",
  "usesSpent",
] as const;
