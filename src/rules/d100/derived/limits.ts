/** Attribute bonuses and the gauges' limits. Abilities both change and read these, so they are given the `words`. */
import { modified } from "../../../engine/abilities/passive.ts";
import type { Words } from "../../../engine/abilities/vocabulary.ts";
import { atLeast, type Modifier, type Sum, sum, term } from "../../../engine/modifiers.ts";
import { text } from "../../../engine/text.ts";
import type { Attribute, D100, D100Fighter, Settings } from "../fields/index.ts";
import { carries } from "./carried.ts";
import { boostTerms, hasMechanic, tens } from "./state.ts";

export function bonusOf(words: Words<D100>, fighter: D100Fighter, trait: Attribute): number {
  const { attributes, boosts } = fighter.system;
  let value = attributes[trait];
  for (const boost of boosts) if (boost.boost === trait) value += boost.value;
  if (!carries(fighter, "modifiers")) return Math.max(0, tens(value));
  const figure = (selector: string, total: number): number =>
    Math.max(0, modified(words, fighter, selector, { trait }, { total, terms: [] }).total);
  return figure("bonus", tens(figure("attribute", value)));
}

export const bonusTermOf = (words: Words<D100>, fighter: D100Fighter, attribute: Attribute): Modifier => ({
  label: text(`d100.bonus.${attribute}`),
  value: bonusOf(words, fighter, attribute),
});

const maximum = (words: Words<D100>, fighter: D100Fighter, gauge: string, book: Sum): Sum =>
  carries(fighter, "modifiers") || (gauge === "pain" && hasMechanic(fighter, "painPool"))
    ? modified(words, fighter, "maximum", { gauge }, book)
    : book;

export function painPoolOf(words: Words<D100>, fighter: D100Fighter): Sum {
  const { die, homeland, bonus } = fighter.system.pain;
  const book = sum(
    term("d100.modifier.painDie", die),
    term("d100.modifier.homeland", homeland),
    bonusTermOf(words, fighter, "toughness"),
    term("d100.modifier.boosts", bonus),
    ...boostTerms(fighter, "painPool"),
  );
  return atLeast(0, maximum(words, fighter, "pain", book));
}

export function fatigueLimitOf(words: Words<D100>, fighter: D100Fighter): Sum {
  const book = sum(
    bonusTermOf(words, fighter, "toughness"),
    bonusTermOf(words, fighter, "will"),
    term("d100.modifier.boosts", fighter.system.fatigue.bonus),
  );
  return atLeast(1, maximum(words, fighter, "fatigue", book));
}

export function energyLimitOf(words: Words<D100>, fighter: D100Fighter, { energyPerWill: n }: Settings): Sum {
  const book = sum(
    { label: text("d100.modifier.willTimes", { n }), value: bonusOf(words, fighter, "will") * n },
    term("d100.modifier.boosts", fighter.system.energy.bonus),
  );
  return atLeast(0, maximum(words, fighter, "energy", book));
}
