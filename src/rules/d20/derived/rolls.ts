/** Everything that is added to a d20. */
import { amended } from "../../../engine/abilities/occasion.ts";
import { modifier, type Sum, sum, type Term } from "../../../engine/modifiers.ts";
import { type Label, text } from "../../../engine/text.ts";
import {
  type Attribute,
  type D20Context,
  type D20Item,
  type D20Occasion,
  type FighterData,
  type Settings,
  ATTRIBUTES,
} from "../fields/index.ts";
import { isBlind } from "./state.ts";
import { effectsOfInjury, injuryName, injuryTotal } from "./injuries.ts";
import { type AdvantageMode, isAttack, isDefence, type Occasion, PENDING_RULES, waitsFor } from "./pending.ts";
import { skillsOf } from "./skills.ts";
import { effectTerms } from "./effects.ts";
import {
  attributeOf,
  bearerOf,
  figureOf,
  fromOtherSide,
  grantOf,
  hasAbilities,
  waives,
  withAbilities,
} from "./abilities.ts";

/** The activities that injuries affect, by the attribute that each is rolled with. */
export const ACTIVITIES = { per: "sight", int: "persuasion", det: "intimidation", ref: "balance" } as const;
export type Activity = (typeof ACTIVITIES)[keyof typeof ACTIVITIES];

export interface RollBasis extends Occasion {
  attribute: Attribute;
  activity?: Activity;
  terms?: Term[];
  advantageMode?: AdvantageMode;
  /** The roll neither applies nor uses up pending modifiers. */
  apart?: boolean;
  /** The key of the skill that is rolled. */
  skill?: string;
  /** What abilities may ask about, beyond the above. */
  occasion?: D20Occasion;
}

export interface RollModifier extends Sum {
  /** Two dice are rolled, and this one is kept. */
  keep?: "best" | "worst";
  /** It has advantage, whatever the settings make of that. */
  advantage?: boolean;
  criticalFrom?: number;
}

const INJURY_MODIFIER = 3;
const TOTAL_DEFENCE = 5;
const HELD = -10;

function addInjuries(terms: Term[], fighter: FighterData, { attribute, activity, kind }: RollBasis): void {
  for (const injury of fighter.system.injuries) {
    const effects = effectsOfInjury(fighter, injury);
    if (effects.attribute === attribute) terms.push(modifier(injuryName(injury), effects.modifier));
  }
  const add = (
    key: "scar" | "lostLeg" | "lostEyes",
    name: "horribleScar" | "lostLeg" | "lostEye",
    value: number,
  ): void => {
    if (injuryTotal(fighter, key) > 0) terms.push(modifier(text(`d20.injury.${name}`), value));
  };
  if (activity === "persuasion") add("scar", "horribleScar", -INJURY_MODIFIER);
  if (activity === "intimidation") add("scar", "horribleScar", INJURY_MODIFIER);
  if (activity === "balance") add("lostLeg", "lostLeg", -INJURY_MODIFIER);
  if ((activity === "sight" || kind === "shot" || kind === "spell") && !isBlind(fighter))
    add("lostEyes", "lostEye", -INJURY_MODIFIER);
}

const SELECTORS = { attack: ["roll", "attack"], defence: ["roll", "defence"], other: ["roll"] };
const sideOf = (basis: RollBasis): keyof typeof SELECTORS =>
  isAttack(basis) ? "attack" : isDefence(basis) ? "defence" : "other";
export const selectorsOf = (basis: RollBasis): readonly string[] => SELECTORS[sideOf(basis)];

/** All that abilities may ask about a roll. */
export function occasionOfRoll(basis: RollBasis, ctx?: D20Context): D20Occasion {
  const { occasion, attribute, skill, kind, activity } = basis;
  const purpose = ([] as string[]).concat(occasion?.purpose ?? [], sideOf(basis), kind, activity ?? []);
  return amended(occasion, { ctx, purpose, trait: skill ? [attribute, skill] : attribute });
}

type Edges = Record<AdvantageMode, Label | undefined>;

/** Adds the abilities of the roller and, for an attack, of its target. Their advantage and hindrance go in `edges`. */
function addAbilities(
  book: Sum,
  fighter: FighterData,
  basis: RollBasis,
  occasion: D20Occasion,
  edges: Edges,
): RollModifier {
  const selectors = selectorsOf(basis);
  const target = isAttack(basis) ? occasion.other : undefined;
  const met = fromOtherSide(bearerOf(fighter), occasion);
  for (const edge of ["advantage", "hindrance"] as const) {
    for (const selector of selectors) edges[edge] ??= grantOf(fighter, edge, selector, occasion);
    edges[edge] ??= target && grantOf(target, edge, "attacked", met);
  }
  const own = withAbilities(fighter, selectors, occasion, book);
  const faces = isAttack(basis) ? figureOf(fighter, "critical", occasion, 1) : 1;
  return {
    ...(target ? withAbilities(target, "attacked", met, own) : own),
    ...(faces !== 1 && { criticalFrom: 21 - faces }),
  };
}

/** The current modifier on a roll. It uses up no pending modifier, but rolls the dice of abilities if given `ctx`. */
export function rollModifier(
  fighter: FighterData,
  settings: Settings,
  basis: RollBasis,
  ctx?: D20Context,
): RollModifier {
  const { effects, injuries, pending, stance, grapple } = fighter.system;
  const other = basis.occasion?.other;
  const occasion =
    hasAbilities(fighter, basis.occasion, ctx) || (other && hasAbilities(other, { ctx }))
      ? occasionOfRoll(basis, ctx)
      : undefined;
  const terms: Term[] = attributeOf(fighter, basis.attribute, ctx).terms;
  if (basis.terms) terms.push(...basis.terms);
  if (effects.length > 0) terms.push(...effectTerms(fighter, settings, selectorsOf(basis), occasion, basis.attribute));
  if (injuries.length > 0) addInjuries(terms, fighter, basis);
  if ((basis.kind !== "other" || basis.activity === "sight") && isBlind(fighter) && !waives(fighter, "blind", occasion))
    terms.push(modifier(text("d20.effect.blind"), -settings.effects.blind.penalty));
  if (isDefence(basis)) {
    if (stance.totalDefence) terms.push(modifier(text("d20.status.totalDefence"), TOTAL_DEFENCE));
    if (grapple?.role === "held" && !waives(fighter, "held", occasion))
      terms.push(modifier(text("d20.status.held"), HELD));
  }
  const edges: Edges = { advantage: undefined, hindrance: undefined };
  if (basis.advantageMode) edges[basis.advantageMode] = text("modifier.situational");
  for (const { id } of basis.apart ? [] : pending) {
    if (!waitsFor(id, basis)) continue;
    const { gives } = PENDING_RULES[id];
    const label = text(`d20.pending.${id}`);
    if (typeof gives === "number") terms.push(modifier(label, gives));
    else edges[gives] = label;
  }
  const book = sum(...terms);
  return withEdge(occasion ? addAbilities(book, fighter, basis, occasion, edges) : book, settings, edges);
}

/** Advantage and hindrance cancel out. */
function withEdge(result: RollModifier, settings: Settings, { advantage, hindrance }: Edges): RollModifier {
  const source = advantage && hindrance ? false : advantage || hindrance;
  if (!source) return result;
  const { edge, flatEdge } = settings.contest;
  const value = edge === "flat" ? (advantage ? flatEdge : -flatEdge) : 0;
  // The term is added even at 0, so that the card says where the second die came from.
  result.terms.push(modifier(text(advantage ? "d20.term.advantage" : "d20.term.hindrance", { source }), value));
  result.total += value;
  if (advantage) result.advantage = true;
  if (edge === "twoDice") result.keep = advantage ? "best" : "worst";
  return result;
}

/** The modifier on a plain check. */
export const attributeModifier = (fighter: FighterData, settings: Settings, attribute: Attribute): Sum =>
  rollModifier(fighter, settings, { attribute, kind: "other", apart: true, occasion: { purpose: "test" } });

/** By the book initiative is a bare d20, so only abilities add to it. */
export function initiativeModifier(ctx: D20Context, fighter: FighterData): RollModifier {
  const [advantage, hindrance] = ["advantage", "hindrance"].map((edge) =>
    grantOf(fighter, edge, "initiative", { ctx }),
  );
  return withEdge(withAbilities(fighter, "initiative", { ctx }, sum()), ctx.settings, { advantage, hindrance });
}

/** A check of an attribute, or of a skill by its key. A skill that nothing defines is a check of Intellect. */
export function traitBasis(
  fighter: FighterData,
  trait: string,
  definitions?: readonly D20Item[],
): { label: Label; basis: RollBasis } {
  const attribute = ATTRIBUTES.find((id) => id === trait);
  if (attribute) return { label: text(`d20.attribute.${attribute}`), basis: { kind: "other", attribute } };
  const skill = skillsOf(fighter, definitions).find(({ key }) => key === trait);
  const terms = [skill && modifier(skill.name, skill.bonus)];
  return {
    label: skill?.name ?? trait,
    basis: { kind: "other", attribute: skill?.attribute ?? "int", skill: trait, terms },
  };
}
