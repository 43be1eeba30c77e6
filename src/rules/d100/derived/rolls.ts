/** The target number of a test. */
import { type Sum, sum, sumOf, type Term, term } from "../../../engine/modifiers.ts";
import { type Label, text } from "../../../engine/text.ts";
import {
  type Attribute,
  ATTRIBUTES,
  type D100Fighter,
  type D100Item,
  type D100Occasion,
  type D100System,
  type Rank,
  RANK_MODIFIER,
  type Skill,
  SKILL_ATTRIBUTE,
  SKILLS,
  type Surroundings,
  type Weapon,
} from "../fields/index.ts";
import { bonus, isExhausted, isOnDifficultGround } from "./fighter.ts";
import { toolsFor } from "./equipment.ts";
import { boostTerms, conditionOf, hasCondition, tens } from "./state.ts";
import { carries, copyOf, fromOtherSide, grantOf, hasFlag, PLAIN, unwaived, withAbilities } from "./abilities.ts";
import { type OwnSkill, ownSkillsOf } from "./skills.ts";

/** `medicine` is the knowledge marked as Medicine, or an untrained attempt at it. */
export type BookTrait = Attribute | Skill | "medicine" | `knowledge:${number}`;
export type Trait = BookTrait | OwnSkill;

export interface Degrees {
  passed: boolean;
  /** Degrees of success or of failure. Either can be 0. */
  degrees: number;
}

export const degreesOf = (roll: number, target: number): Degrees => ({
  passed: roll <= target,
  degrees: Math.abs(tens(target) - tens(roll)),
});

const ATTRIBUTE_OF = new Map<Trait, Attribute>([
  ...ATTRIBUTES.map((id) => [id, id] as const),
  ...SKILLS.map((id) => [id, SKILL_ATTRIBUTE[id]] as const),
]);

export const attributeOf = (trait: Trait): Attribute =>
  typeof trait === "object" ? trait.attribute : (ATTRIBUTE_OF.get(trait) ?? "intellect");
export const traitId = (trait: Trait): string => (typeof trait === "object" ? trait.key : trait);
const SKILL_IDS = new Set<Trait>(SKILLS);
const isSkill = (trait: Trait): trait is Skill => SKILL_IDS.has(trait);

function knowledgeOf({ system }: D100Fighter, trait: Trait): D100System["knowledge"][number] | undefined {
  if (trait === "medicine") return system.knowledge.find(({ medicine }) => medicine);
  return typeof trait === "object" || ATTRIBUTE_OF.has(trait)
    ? undefined
    : system.knowledge[Number(trait.split(":")[1])];
}

function rankOf(fighter: D100Fighter, trait: Trait): Rank | undefined {
  if (typeof trait === "object") return trait.rank;
  if (isSkill(trait)) return fighter.system.skills[trait];
  return ATTRIBUTE_OF.has(trait) ? undefined : (knowledgeOf(fighter, trait)?.rank ?? "untrained");
}

export const traitsOf = (fighter: D100Fighter, definitions?: readonly D100Item[]): Trait[] => [
  ...ATTRIBUTES,
  ...SKILLS,
  ...fighter.system.knowledge.map((_, index) => `knowledge:${index}` as const),
  ...ownSkillsOf(fighter, definitions),
];

export const traitWithId = (fighter: D100Fighter, id: string, definitions?: readonly D100Item[]): Trait | undefined =>
  id === "medicine" ? id : traitsOf(fighter, definitions).find((trait) => traitId(trait) === id);

export function traitName(fighter: D100Fighter, trait: Trait): Label {
  if (typeof trait === "object") return trait.name;
  if (ATTRIBUTE_OF.has(trait) || trait === "medicine") return text(`d100.trait.${trait}`);
  return knowledgeOf(fighter, trait)?.name || text("d100.skillGroup.knowledge");
}

/** The value of a tool's `aids` field that helps with this trait. */
export const toolSkill = (fighter: D100Fighter, trait: Trait): string =>
  knowledgeOf(fighter, trait)?.medicine ? "medicine" : traitId(trait);

/** Returns the skill if its rank gives a bonus, and otherwise the attribute. */
export const betterOf = (fighter: D100Fighter, attribute: Attribute, skill: Trait): Trait =>
  RANK_MODIFIER[rankOf(fighter, skill) ?? "known"] > 0 ? skill : attribute;

/** Acrobatics may stand in for any test of Agility, and Athletics for any of Strength. */
export function withStandIn(fighter: D100Fighter, trait: Trait): Trait {
  if (trait === "agility") return betterOf(fighter, trait, "acrobatics");
  return trait === "strength" ? betterOf(fighter, trait, "athletics") : trait;
}

function addStateTerms(terms: Term[], fighter: D100Fighter, attribute: Attribute): void {
  const { fatigue, wounds, conditions, boosts } = fighter.system;
  if (isExhausted(fighter)) terms.push(term("d100.modifier.exhausted", -20));
  else if (fatigue.value > 0 && fatigue.value >= bonus(fighter, attribute))
    terms.push(term("d100.modifier.fatigue", -10));
  if (conditions.length > 0) {
    const stun = conditionOf(fighter, "stunned");
    terms.push(
      stun && term("d100.modifier.stunned", stun.severe ? -20 : -10),
      hasCondition(fighter, "inspired") && term("d100.modifier.inspired", 10),
    );
  }
  if (boosts.length > 0) terms.push(...boostTerms(fighter, attribute), ...boostTerms(fighter, "all"));
  for (const { name, penalty, penaltyTo } of wounds) {
    if (penalty !== 0 && (penaltyTo === "all" || penaltyTo === attribute) && !grantOf(fighter, "waive", "wounds"))
      terms.push({ label: name || text("d100.modifier.wound"), value: penalty });
  }
}

const DIM_LIGHT = { normal: 0, dusk: -10, twilight: -20, gloom: -30, dark: 0 };
const FIGHTING: readonly Trait[] = ["melee", "ranged", "parry", "block"];

function addSurroundings(terms: Term[], fighter: D100Fighter, trait: Trait, surroundings: Surroundings): void {
  const { light, fog, fogMelee, fogRanged } = surroundings;
  if (isOnDifficultGround(fighter, surroundings) && (attributeOf(trait) === "agility" || FIGHTING.includes(trait)))
    terms.push(term("d100.modifier.difficultGround", -20));
  if (fog && (trait === "melee" || trait === "ranged"))
    terms.push(term("d100.modifier.fog", trait === "melee" ? fogMelee : fogRanged));
  if (light === "normal") return;
  if (trait === "stealth") terms.push(term("d100.modifier.dimLight", 10));
  if (trait === "ranged" && !hasFlag(fighter, "darkSight"))
    terms.push(term("d100.modifier.dimLight", DIM_LIGHT[light]));
}

/** A test of a skill is a test of its attribute too. */
export function occasionOfTest(fighter: D100Fighter, trait: Trait, occasion: D100Occasion): D100Occasion {
  const isKnowledge = typeof trait === "string" && !ATTRIBUTE_OF.has(trait);
  const tested = copyOf(occasion);
  tested.trait = [toolSkill(fighter, trait), attributeOf(trait), ...(isKnowledge ? ["knowledge"] : [])];
  return tested;
}

const isAttack = ({ purpose }: D100Occasion): boolean => purpose === "attack" || purpose === "shot";

/** The selectors of the modifiers that count for a test: the roller's, and the opponent's. */
export const selectorsOf = (occasion: D100Occasion): { own: string[]; theirs: string } =>
  isAttack(occasion)
    ? { own: ["roll", "attack"], theirs: "attacked" }
    : { own: occasion.purpose === "defence" ? ["roll", "defence"] : ["roll"], theirs: "opposing" };

const isSwayed = (fighter: D100Fighter | undefined, occasion: D100Occasion): boolean =>
  fighter !== undefined && (carries(fighter, "modifiers", occasion) || carries(fighter, "grants"));

function sumWithAbilities(fighter: D100Fighter, trait: Trait, [score, ...rest]: Term[], given: D100Occasion): Sum {
  const occasion = occasionOfTest(fighter, trait, given);
  const { ctx, other } = occasion;
  const met = fromOtherSide(fighter, occasion);
  const { own, theirs } = selectorsOf(occasion);
  let attribute = withAbilities(fighter, "attribute", { ctx, trait: attributeOf(trait) }, sum(score));
  for (const standIn of grantOf(fighter, "testsWith", undefined, occasion) ? ATTRIBUTES : []) {
    if (!grantOf(fighter, "testsWith", standIn, occasion)) continue;
    const book = sum(term(`d100.trait.${standIn}`, fighter.system.attributes[standIn]));
    const instead = withAbilities(fighter, "attribute", { ctx, trait: standIn }, book);
    if (instead.total > attribute.total) attribute = instead;
  }
  const kept = unwaived(fighter, other ? unwaived(other, rest, met, 1) : rest, occasion);
  const target = withAbilities(fighter, own, occasion, sum(...attribute.terms, ...kept));
  return other ? withAbilities(other, theirs, met, target) : target;
}

/**
 * The target number: the attribute, the skill's rank, the fighter's state, the surroundings, `more`, and then the
 * abilities of both sides.
 */
export function testTarget(
  fighter: D100Fighter,
  trait: Trait,
  surroundings?: Surroundings,
  more: readonly Term[] = [],
  occasion = PLAIN,
): Sum {
  const { attributes, posture } = fighter.system;
  const attribute = attributeOf(trait);
  const rank = rankOf(fighter, trait);
  const terms: Term[] = [{ label: text(`d100.trait.${attribute}`), value: attributes[attribute] }];
  if (rank && rank !== "known") {
    const value = RANK_MODIFIER[rank];
    terms.push({
      label: text("d100.modifier.rank", { skill: traitName(fighter, trait), rank: text(`d100.rank.${rank}`) }),
      value,
    });
    if (trait === "lockpicking" && value > 10 && toolsFor(fighter, trait).length === 0)
      terms.push(term("d100.modifier.noPicks", 10 - value));
  }
  addStateTerms(terms, fighter, attribute);
  if (trait === "melee" && posture === "prone") terms.push(term("d100.modifier.prone", -10));
  if (trait === "stealth" && posture === "crouching") terms.push(term("d100.modifier.crouching", 10));
  if (surroundings) addSurroundings(terms, fighter, trait, surroundings);
  for (const one of more) if (one) terms.push(one);
  return isSwayed(fighter, occasion) || isSwayed(occasion.other, PLAIN)
    ? sumWithAbilities(fighter, trait, terms, occasion)
    : sumOf(terms);
}

export function attributeBonus(fighter: D100Fighter, attribute: Attribute): Sum {
  const own = tens(fighter.system.attributes[attribute]);
  return sum(
    { label: text("d100.modifier.tensOf", { trait: text(`d100.trait.${attribute}`) }), value: own },
    term(
      carries(fighter, "modifiers") ? "d100.modifier.abilities" : "d100.modifier.boosts",
      bonus(fighter, attribute) - own,
    ),
  );
}

/** The target number of a single attack or a quick shot, before the modifiers that depend on the target. */
export const attackTarget = (
  fighter: D100Fighter,
  trait: "melee" | "ranged",
  surroundings?: Surroundings,
  item?: Weapon,
): Sum =>
  testTarget(
    fighter,
    trait,
    surroundings,
    [
      term(trait === "melee" ? "d100.modifier.singleAttack" : "d100.modifier.quickShot", 10),
      fighter.system.turn.advancing && term("d100.modifier.advancing", -20),
    ],
    trait === "melee"
      ? { purpose: "attack", action: "singleAttack", range: trait, item, damageKind: item?.system.damageKind }
      : { purpose: "shot", action: "quickShot", range: trait, item, damageKind: item?.system.damageKind },
  );
