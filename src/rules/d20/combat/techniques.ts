/** The book's tables of techniques, a row each. */
import type { Written } from "../../../engine/fields.ts";
import type { Blow, BlowRules } from "./blow.ts";
import type { PendingId, Technique, TechniqueId } from "../fields/index.ts";

export const PRECISE: BlowRules = { hit: 4, bonus: -4 };
export const STRONG: BlowRules = { hit: -4, bonus: 4 };

export interface TechniqueRule {
  /** Stamina in melee, focus at range. */
  cost: number;
  /** Set if the technique is an attack. */
  blow?: BlowRules;
  /** Set if the technique only gives its user a pending modifier. */
  readies?: PendingId;
}

const attack = (cost: number, blow: BlowRules): TechniqueRule => ({ cost, blow });

const moreDamage = (add: number, target: Written): Pick<BlowRules, "modifiers"> => ({
  modifiers: [{ to: "damage", add, when: [{ ...target, of: "other" }] }],
});

export const TECHNIQUE_RULES: Record<TechniqueId, TechniqueRule> = {
  headBlow: attack(1, { damage: "weapon", inflicts: "headBlow" }),
  armBlow: attack(1, { damage: "none", disarms: "light" }),
  dentArmour: attack(1, { passes: ["light", "medium"] }),
  delayedSwing: { cost: 1 },
  menacingBlows: { cost: 3 },
  cuttingLunge: attack(1, { combo: "exposed" }),
  quickCoat: attack(1, { ...PRECISE, coats: true }),
  clumsyBlows: attack(1, { damage: "base", clumsy: true }),
  circularStrike: attack(1, { bonus: 4, leaves: "circularStrike" }),
  hamstring: attack(3, {
    damage: "weapon",
    slow: { metres: 2, untilOwnTurn: true },
    combo: "bleeding",
  }),
  piercingLunge: attack(1, moreDamage(4, { has: "bleeding" })),
  jointStrike: attack(1, { passes: ["heavy"] }),
  pounce: attack(1, { twice: true }),
  quickStrike: attack(3, { hit: 3 }),
  breakShield: attack(1, { damage: "none", breaksShield: true }),
  disorientingStrike: attack(3, { effect: "disoriented" }),
  topplingStrike: attack(3, {
    damage: "base",
    slow: { metres: 1, untilOwnTurn: true },
    combo: "dominated",
  }),
  crossguardStrike: attack(1, { damage: "base", bonus: 4, type: "blunt", combo: "stunned" }),
  fingerStrike: attack(1, { damage: "none", disarms: "medium" }),
  defensiveStance: { cost: 1, readies: "defensiveStance" },
  cruelStrike: attack(3, moreDamage(3, { armour: "bare" })),
  flatStrike: attack(3, { damage: "base", bonus: 2, type: "blunt", combo: "dominated" }),
  legStab: attack(1, { ...PRECISE, passes: ["light", "medium"], slow: { metres: 1 } }),
  stab: attack(3, { effect: "pierced" }),
  reachStrike: { cost: 1 },
  cleave: attack(1, { damage: "base", bonus: 4, spread: [1, 3], frontal: true }),
  prepareStrike: { cost: 3, readies: "prepareStrike" },
  runningStrike: attack(3, { runUp: { moves: 2, provokes: false } }),
  distractingStrike: attack(3, { damage: "base", bonus: 4, inflicts: "distractingStrike" }),
  mightyStrike: attack(1, { ...STRONG, passes: ["heavy", "innate"] }),
  sunderArmour: attack(3, { effect: "sundered" }),
  shovingLunge: attack(3, { runUp: { moves: 1, provokes: true }, effect: "knockedBack" }),
  twoHandedStrike: attack(3, { effect: "dominated" }),
  deepLunge: attack(3, { effect: "bleeding" }),
  recklessAttack: attack(3, { leaves: "recklessAttack" }),
  penetratingStrike: attack(3, { bonus: 3 }),

  skewShot: attack(1, { hit: -4, bonus: 4 }),
  longThrow: attack(1, { farther: 1 }),
  rendingThrow: attack(1, {
    ...moreDamage(2, { has: "exposed" }),
    combo: "exposed",
  }),
  limitShot: attack(1, { quick: true, pointBlank: true, bonus: 4, wears: true }),
  thighShot: attack(1, { slow: { metres: 1 } }),
  hipShot: attack(1, { quick: true }),
  armShot: attack(1, { damage: "none", disarms: "light" }),
  snapShot: attack(3, { hit: -2, inflicts: "snapShot" }),
  burst: attack(3, { twice: true }),
  twoArrows: attack(3, { quick: true, pointBlank: true, spread: [2, 2] }),
  takeAim: { cost: 3, readies: "takeAim" },
};

const unlessNone = <T extends string>(value: T | "none"): T | undefined => (value === "none" ? undefined : value);

/** The row of a GM's own technique. */
export function ownBlow(source: Technique): Blow {
  const { type, targets, runUp, effect, combo, disarms, ...same } = source.system.blow;
  return {
    ...same,
    name: source.name,
    range: source.system.kind,
    action: "technique",
    source,
    type: unlessNone(type),
    spread: targets > 1 ? [1, targets] : undefined,
    runUp: runUp > 0 ? { moves: runUp, provokes: true } : undefined,
    effect: unlessNone(effect),
    combo: unlessNone(combo),
    disarms: unlessNone(disarms),
  };
}
