/** The words of abilities that only read a d20 fighter. Those that change one are in ../abilities. */
import { hasTag, threat } from "../../../engine/abilities/conditions.ts";
import { granted, modified } from "../../../engine/abilities/passive.ts";
import {
  anyOf,
  type Carrier,
  type Condition,
  isAmong,
  listed,
  type Quantity,
  type Scope,
  term,
  type Words,
} from "../../../engine/abilities/vocabulary.ts";
import { atLeast, modifier, type Sum, sum } from "../../../engine/modifiers.ts";
import { text } from "../../../engine/text.ts";
import {
  ATTRIBUTES,
  type D20,
  type D20Fighter,
  type D20Item,
  type D20Occasion,
  type FighterData,
  NATURES,
  type Pool,
  POOLS,
} from "../fields/index.ts";
import { armourClass, isDropped, isInUse, isNatural, leavesHand, weaponDamage } from "./equipment.ts";
import { heldItems } from "./held.ts";
import { healthLostTo, injuryName } from "./injuries.ts";
import { isBlind, isStanding } from "./state.ts";
import { type SITUATIONS, TERMS, WEAPON_TAGS } from "./terms.ts";

const NONE: readonly never[] = Object.freeze([]);

function scopeOf(item: D20Item, bearer: D20Fighter): Scope {
  if ("quantity" in item.system && item.system.quantity === 0) return "off";
  switch (item.type) {
    case "d20Weapon":
      return isNatural(item) || heldItems(bearer).includes(item) ? "wielded" : "off";
    case "d20Shield":
      return heldItems(bearer).includes(item) ? "always" : "off";
    case "d20Armour":
      return isInUse(item, bearer.items) ? "always" : "off";
    case "d20Spell":
    case "d20Consumable":
    case "d20Technique":
      return "used";
    case "d20Body":
    case "d20InjuryTable":
      return "off";
    default:
      return "always";
  }
}

const carriers = ({ system: { injuries } }: D20Fighter): readonly Carrier[] =>
  injuries.length === 0
    ? NONE
    : injuries.map((injury, index) => ({ ...injury, id: `injury${index + 1}`, name: injuryName(injury) }));

function tagsOf(item: D20Item): readonly string[] {
  if (item.type === "d20Weapon") return WEAPON_TAGS.filter((tag) => item.system[tag]);
  return item.type === "d20Shield" ? ["shield"] : NONE;
}

const countHeld = (fighter: FighterData, type: D20Item["type"]): number =>
  heldItems(fighter).filter((item) => item.type === type).length;

type Test = (fighter: D20Fighter, occasion: D20Occasion) => boolean;

const SITUATION_TESTS: Record<string, Test> = {
  down: (fighter) => !isStanding(fighter),
  moved: ({ system }) => system.turn.moved,
  holder: ({ system }) => system.grapple?.role === "holder",
  totalDefence: ({ system }) => system.stance.totalDefence,
  guarding: ({ system }) => system.stance.guarding !== "",
  inCover: ({ system }) => system.stance.inCover,
  unarmed: (fighter) => countHeld(fighter, "d20Weapon") === 0,
  shield: (fighter) => countHeld(fighter, "d20Shield") > 0,
  twoWeapons: (fighter) =>
    countHeld(fighter, "d20Weapon") > 1 ||
    heldItems(fighter).some((item) => item.type === "d20Weapon" && item.system.paired),
  unaware: ({ id }, { facts }) => facts?.unaware === id,
} satisfies Record<(typeof SITUATIONS)[number], Test>;

/** A weapon that was thrown does not leave its owner disarmed. */
export const isDisarmed = ({ items }: FighterData): boolean =>
  items.some((item) => isDropped(item) && !(item.type === "d20Weapon" && leavesHand(item)));

function hasStatus(fighter: FighterData, status: string): boolean {
  const { effects, pending, grapple } = fighter.system;
  if (status === "blind") return isBlind(fighter);
  if (status === "disarmed") return isDisarmed(fighter);
  return status === "held" ? grapple?.role === "held" : [...effects, ...pending].some(({ id }) => id === status);
}

function hasArmour(fighter: FighterData, armour: string): boolean {
  const { physical, innate } = fighter.system.armour;
  return armour === "bare"
    ? armourClass(fighter) === "unarmoured" && physical + innate === 0
    : armourClass(fighter) === armour;
}

/** A gauge's maximum before abilities. */
export function bookMaximum(fighter: FighterData, gauge: "health" | Pool): Sum {
  const injuries = gauge === "health" ? fighter.system.injuries : NONE;
  const losses = injuries.map((injury) => modifier(injuryName(injury), 0 - healthLostTo(fighter, injury)));
  return sum(modifier(text("d20.term.base"), fighter.system[gauge].base), ...losses);
}

/** A nature and an aspect count as tags, so that `is: undead` needs no tag typed by hand. */
function isTagged(fighter: D20Fighter, tag: string): boolean {
  const { nature, aspect } = fighter.system;
  const flag = NATURES.find((id) => id === tag);
  if (flag && (nature[flag] || granted(words, fighter, "flag", flag))) return true;
  return aspect === tag || hasTag(words, fighter, tag);
}

const conditions: Condition<D20>[] = [
  {
    id: "is",
    value: anyOf("tag"),
    personal: true,
    holds: ({ is }, subject) => listed(is).some((tag) => isTagged(subject, String(tag))),
  },
  {
    id: "size",
    value: anyOf("size"),
    needs: ["blow"],
    personal: true,
    holds({ size }, subject, { bearer, occasion }) {
      const item = subject.id === bearer.id ? occasion.item : occasion.otherItem;
      return item !== undefined && "size" in item.system && isAmong(size, item.system.size);
    },
  },
  { id: "advantage", needs: ["outcome"], holds: (_, __, { occasion }) => occasion.facts?.advantage === true },
  {
    id: "using",
    value: anyOf("means"),
    needs: ["blow"],
    holds: ({ using }, _, { occasion }) => isAmong(using, String(occasion.facts?.using ?? "").split("\n")),
  },
  threat,
];

const quantities: Quantity<D20>[] = [
  ...ATTRIBUTES.map((id): Quantity<D20> => ({
    id,
    label: `d20.attribute.${id}`,
    of: ({ bearer }) =>
      modified(words, bearer, "attribute", { trait: id }, { total: bearer.system.attributes[id], terms: [] }).total,
  })),
  {
    id: "weaponDamage",
    needs: ["blow"],
    of: ({ occasion: { ctx, item } }) => (ctx && item?.type === "d20Weapon" ? weaponDamage(item, ctx.settings) : 0),
  },
];

export const words: Words<D20> = {
  terms: TERMS,
  // A d20 roll has no degrees, and damage has no dice of its own.
  without: ["condition.degrees", "quantity.degrees", "grant.rerollDamage"],
  selectors: [
    { id: "critical", gives: ["other", "roll", "trait", "blow"], wielded: true },
    { id: "defences", gives: [] },
  ],
  conditions,
  quantities,
  grants: [
    { id: "deny", value: anyOf("denied") },
    { id: "advantage", value: anyOf("rollKind") },
    { id: "hindrance", value: anyOf("rollKind") },
    { id: "resistance", value: anyOf("damageKind") },
    { id: "vulnerability", value: anyOf("damageKind") },
    { id: "invulnerability", value: anyOf("damageKind") },
    { id: "damageType", value: term("damageKind") },
    { id: "passes", value: anyOf("passes") },
    { id: "criticalProof" },
    { id: "technique", value: anyOf("technique") },
  ],
  scopeOf,
  carriers,
  tagsOf,
  is(fighter, set, name, occasion) {
    if (set === "state") return SITUATION_TESTS[name]?.(fighter, occasion) ?? false;
    return set === "status" ? hasStatus(fighter, name) : hasArmour(fighter, name);
  },
  gauge(fighter, name) {
    const gauge = POOLS.find((pool) => pool === name) ?? "health";
    const max = atLeast(0, modified(words, fighter, "maximum", { gauge }, bookMaximum(fighter, gauge))).total;
    return { value: Math.min(max, fighter.system[gauge].value), max };
  },
};
