/** Everything that is added to a d20. */
import { modifier, type Sum, sum, type Term } from "../../../engine/modifiers.ts";
import { type Label, text } from "../../../engine/text.ts";
import type { Attribute, FighterData, Settings } from "../fields/index.ts";
import { hasEffect, isBlind } from "./fighter.ts";
import { effectsOfInjury, injuryName, injuryTotal } from "./injuries.ts";
import { type AdvantageMode, isAttack, isDefence, type Occasion, PENDING_RULES, waitsFor } from "./pending.ts";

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
}

export interface RollModifier extends Sum {
  /** Two dice are rolled, and this one is kept. */
  keep?: "best" | "worst";
}

const INJURY_MODIFIER = 3;
const TOTAL_DEFENCE = 5;
const HELD = -10;

function addEffects(terms: Term[], fighter: FighterData, { effects }: Settings, basis: RollBasis): void {
  const { attribute } = basis;
  const [attack, defence] = [isAttack(basis), isDefence(basis)];
  const add = (id: "frostbite" | "manaWeakness" | "shock" | "dominated" | "exposed" | "prone"): void => {
    if (hasEffect(fighter, id)) terms.push(modifier(text(`d20.effect.${id}`), -effects[id].penalty));
  };
  if (attribute === "ref") add("frostbite");
  if (attribute === "mag" || attribute === "wil") add("manaWeakness");
  if (attack) add("shock");
  if (attack) add("dominated");
  if (defence) add("exposed");
  if (attack || defence) add("prone");
}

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

/** The current modifier on a roll. Working it out uses up no pending modifier. */
export function rollModifier(fighter: FighterData, settings: Settings, basis: RollBasis): RollModifier {
  const { attributes, effects, injuries, pending, stance, grapple } = fighter.system;
  const terms: Term[] = [modifier(text(`d20.attribute.${basis.attribute}`), attributes[basis.attribute])];
  if (basis.terms) terms.push(...basis.terms);
  if (effects.length > 0) addEffects(terms, fighter, settings, basis);
  if (injuries.length > 0) addInjuries(terms, fighter, basis);
  if ((basis.kind !== "other" || basis.activity === "sight") && isBlind(fighter))
    terms.push(modifier(text("d20.effect.blind"), -settings.effects.blind.penalty));
  if (isDefence(basis)) {
    if (stance.totalDefence) terms.push(modifier(text("d20.status.totalDefence"), TOTAL_DEFENCE));
    if (grapple?.role === "held") terms.push(modifier(text("d20.status.held"), HELD));
  }
  let advantage: Label | false = basis.advantageMode === "advantage" && text("modifier.situational");
  let hindrance: Label | false = basis.advantageMode === "hindrance" && text("modifier.situational");
  for (const { id } of basis.apart ? [] : pending) {
    if (!waitsFor(id, basis)) continue;
    const { gives } = PENDING_RULES[id];
    const label = text(`d20.pending.${id}`);
    if (gives === "advantage") advantage = label;
    else if (gives === "hindrance") hindrance = label;
    else terms.push(modifier(label, gives));
  }
  const result: RollModifier = sum(...terms);
  const source = advantage && hindrance ? false : advantage || hindrance;
  if (!source) return result;
  const { edge, flatEdge } = settings.contest;
  const value = edge === "flat" ? (advantage ? flatEdge : -flatEdge) : 0;
  // The term is added even at 0, so that the card says where the second die came from.
  result.terms.push(modifier(text(advantage ? "d20.term.advantage" : "d20.term.hindrance", { source }), value));
  result.total += value;
  if (edge === "twoDice") result.keep = advantage ? "best" : "worst";
  return result;
}

/** The modifier on a plain check. */
export const attributeModifier = (fighter: FighterData, settings: Settings, attribute: Attribute): Sum =>
  rollModifier(fighter, settings, { attribute, kind: "other", apart: true });
