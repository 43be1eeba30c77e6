/** The words of abilities that only read a d100 fighter. Those that change one are in ../abilities. */
import { threat } from "../../../engine/abilities/conditions.ts";
import {
  anyOf,
  type Condition,
  type Fact,
  type Hook,
  isAmong,
  type Quantity,
  type Scope,
  term,
  type Words,
} from "../../../engine/abilities/vocabulary.ts";
import { filled } from "../../../engine/fields.ts";
import { surroundingsAt } from "../../../engine/map/zones.ts";
import {
  type Attribute,
  ATTRIBUTES,
  CONDITIONS,
  type D100,
  type D100Fighter,
  type D100Item,
  type D100Occasion,
  settingsFields,
  type Hand,
} from "../fields/index.ts";
import { lightAt } from "../surroundings.ts";
import { carriersOf } from "./carried.ts";
import { bonusOf, energyLimitOf, fatigueLimitOf, painPoolOf } from "./limits.ts";
import { armOf, bodyOf } from "./location.ts";
import { conditionOf, hasCondition, heavyWounds, isBlind, isOut } from "./state.ts";
import { GAUGES, type SITUATIONS, TERMS, WEAPON_TAGS } from "./terms.ts";

/** A sheet has no context, and so no house rules. */
const BY_THE_BOOK = filled(settingsFields);

const handOf = ({ system }: D100Item): Hand | undefined =>
  "hand" in system && system.hand !== "none" && !system.dropped && system.quantity > 0 ? system.hand : undefined;

/** `heldItems` asks abilities, so this goes by the body alone: a hand that it has holds the first item assigned to it. */
function isInHand(item: D100Item, bearer: D100Fighter): boolean {
  const hand = handOf(item);
  if (!hand || !armOf(bodyOf(bearer), hand)) return false;
  return (
    bearer.items.find((one) => handOf(one) === hand && !(one.type === "d100Weapon" && one.system.natural)) === item
  );
}

const isWorn = ({ worn, quantity }: { worn: boolean; quantity: number }): boolean => worn && quantity > 0;

function scopeOf(item: D100Item, bearer: D100Fighter): Scope {
  switch (item.type) {
    case "d100Weapon":
      return item.system.natural || isInHand(item, bearer) ? "wielded" : "off";
    case "d100Shield":
      return isInHand(item, bearer) ? "always" : "off";
    case "d100Armour":
      return isWorn(item.system) ? "always" : "off";
    case "d100Gear":
      return item.system.quantity === 0 ? "off" : item.system.kind === "plain" ? "always" : "used";
    case "d100Spell":
      return "used";
    case "d100WoundTable":
      return "off";
    default:
      return "always";
  }
}

function tagsOf(item: D100Item): readonly string[] {
  if (item.type === "d100Weapon") return [item.system.kind, ...WEAPON_TAGS.filter((tag) => item.system[tag])];
  return item.type === "d100Shield" ? ["shield"] : item.type === "d100Spell" ? ["spell"] : [];
}

function gauge(fighter: D100Fighter, name: string, { ctx }: D100Occasion): { value: number; max: number } {
  const { pain, fatigue, energy } = fighter.system;
  if (name === "pain") return { value: pain.value, max: painPoolOf(words, fighter).total };
  if (name === "fatigue") return { value: fatigue.value, max: fatigueLimitOf(words, fighter).total };
  const max = energyLimitOf(words, fighter, ctx?.settings ?? BY_THE_BOOK).total;
  return { value: Math.min(energy.value, max), max };
}

const countHeld = (fighter: D100Fighter, type: D100Item["type"]): number =>
  fighter.items.filter((item) => item.type === type && isInHand(item, fighter)).length;
const openWounds = ({ system }: D100Fighter): number => system.wounds.filter(({ healed }) => !healed).length;

type Test = (fighter: D100Fighter, occasion: D100Occasion) => boolean;

const ofClass =
  (rank: string): Test =>
  ({ player, system }) =>
    !player && system.class === rank;

const SITUATION_TESTS: Record<string, Test> = {
  down: isOut,
  wounded: (fighter) => openWounds(fighter) > 0,
  heavilyWounded: (fighter, { ctx }) => heavyWounds(fighter, ctx?.settings ?? BY_THE_BOOK) > 0,
  agony: (fighter) => fighter.system.pain.value > painPoolOf(words, fighter).total,
  exhausted: (fighter) => fighter.system.fatigue.value >= fatigueLimitOf(words, fighter).total,
  unaware: (fighter, { facts }) => facts?.unaware === fighter.id || hasCondition(fighter, "surprised"),
  moved: ({ system }) => system.runUp > 0,
  hasAttacked: ({ system }) => system.turn.attacks.length > 0,
  casting: ({ system }) => system.casting !== null,
  crouching: ({ system }) => system.posture === "crouching",
  mounted: ({ system }) => system.mounted,
  inCover: ({ system }) => system.cover.size !== "none",
  holding: ({ system }) => system.grapple?.holding === true,
  guarding: ({ system }) => system.turn.guarding,
  advancing: ({ system }) => system.turn.advancing,
  sprinting: ({ system }) => system.turn.sprinting,
  unarmed: (fighter) => countHeld(fighter, "d100Weapon") === 0,
  shield: (fighter) => countHeld(fighter, "d100Shield") > 0,
  twoWeapons: (fighter) => countHeld(fighter, "d100Weapon") > 1,
  difficultGround: ({ place }, { ctx }) => !!ctx && surroundingsAt(ctx, place).difficultGround,
  fog: ({ place }, { ctx }) => !!ctx && surroundingsAt(ctx, place).fog,
  pawn: ofClass("pawn"),
  elite: ofClass("elite"),
  master: ofClass("master"),
} satisfies Record<(typeof SITUATIONS)[number], Test>;

function hasStatus(fighter: D100Fighter, status: string): boolean {
  const { bleeding, posture, grapple, turn, down, dead } = fighter.system;
  const condition = CONDITIONS.find((id) => id === status);
  if (condition) return condition === "blinded" ? isBlind(fighter) : hasCondition(fighter, condition);
  const others: Record<string, boolean> = {
    severeStun: conditionOf(fighter, "stunned")?.severe === true,
    bleeding: bleeding !== "none",
    [`${bleeding}Bleeding`]: true,
    prone: posture === "prone",
    held: grapple?.holding === false,
    exposed: turn.exposed,
    hooked: turn.hooked,
    unconscious: down !== "none",
    dead,
  };
  return others[status] ?? false;
}

function hasArmour({ id, items }: D100Fighter, armour: string, { facts }: D100Occasion): boolean {
  if (armour === "bareSpot") return facts?.struck === id && facts.bare === true;
  const worn = items.flatMap((item) => (item.type === "d100Armour" && isWorn(item.system) ? item.system : []));
  return armour === "helmet" ? worn.some(({ head }) => head) : worn.length > 0 === (armour === "armoured");
}

const conditions: Condition<D100>[] = [
  {
    id: "light",
    value: anyOf("light"),
    personal: true,
    holds: ({ light }, subject, { occasion: { ctx } }) => isAmong(light, ctx ? lightAt(ctx, subject) : "normal"),
  },
  {
    id: "doubles",
    needs: ["outcome"],
    reads: ["face"],
    holds: (_, __, { occasion: { face = 1 } }) => face === 100 || face % 11 === 0,
  },
  { id: "crushing", needs: ["blow", "outcome"], holds: (_, __, { occasion }) => occasion.facts?.crushing === true },
  {
    id: "inflicted",
    value: anyOf("grade"),
    needs: ["dealt"],
    reads: ["dealt"],
    holds: ({ inflicted }, _, { occasion }) => isAmong(inflicted, occasion.facts?.wound),
  },
  {
    id: "outmatches",
    value: term("attribute"),
    needs: ["other"],
    personal: true,
    holds({ outmatches }, subject, { bearer, occasion: { other } }) {
      const rival = subject.id === bearer.id ? other : bearer;
      const attribute = outmatches as Attribute;
      return !!rival && bonusOf(words, subject, attribute) > bonusOf(words, rival, attribute);
    },
  },
  threat,
];

const quantities: Quantity<D100>[] = [
  ...ATTRIBUTES.map((id): Quantity<D100> => ({
    id,
    label: `d100.bonus.${id}`,
    of: ({ bearer }) => bonusOf(words, bearer, id),
  })),
  ...GAUGES.map((id): Quantity<D100> => ({
    id,
    label: `d100.gauge.${id}`,
    reads: ["gauge"],
    of: ({ bearer }) => bearer.system[id].value,
  })),
  { id: "wounds", of: ({ bearer }) => openWounds(bearer) },
];

const ROLL: Fact[] = ["other", "roll", "trait", "blow"];
const BLOW: Fact[] = ["other", "blow", "outcome"];
const hooks = (ids: string[], gives: Fact[], wielded = false): Hook[] => ids.map((id) => ({ id, gives, wielded }));

const selectors: Hook[] = [
  ...hooks(["opposing"], [...ROLL, "dice"], true),
  { id: "degrees", gives: ROLL, wielded: true, reads: ["degrees"] },
  ...hooks(["hits", "penetration", "ignoredArmour", "damageDie", "crushing"], BLOW, true),
  ...hooks(["severity", "lastingPain"], [...BLOW, "dealt", "dice"], true),
  ...hooks(["severityTaken"], [...BLOW, "dealt", "dice"]),
  ...hooks(["naturalArmour"], BLOW),
  ...hooks(["reload"], ["blow"], true),
  ...hooks(["halfActions"], ["blow"]),
  ...hooks(["bonus"], ["trait"]),
  ...hooks(["gained"], ["gauge"]),
  ...hooks(["duration"], ["status"]),
  ...hooks(["chargeMove", "sprintMove", "ignoredInjuries", "heavyWounds", "healingDays", "wear"], []),
];

export const words: Words<D100> = {
  terms: TERMS,
  // The book has no critical rolls: `doubles` and `crushing` stand in for them.
  without: ["condition.critical"],
  selectors,
  conditions,
  quantities,
  grants: [
    { id: "deny", value: anyOf("denied") },
    { id: "dealsAs", value: term("damageKind") },
    { id: "ignores", value: anyOf("passes") },
    { id: "testsWith", value: term("attribute") },
    { id: "hitsAt", value: term("location") },
  ],
  scopeOf,
  carriers: carriersOf,
  tagsOf,
  is(fighter, set, name, occasion) {
    if (set === "state") return SITUATION_TESTS[name]?.(fighter, occasion) ?? false;
    return set === "status" ? hasStatus(fighter, name) : hasArmour(fighter, name, occasion);
  },
  gauge,
};
