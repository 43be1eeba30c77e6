/** The plain modifiers of the book's effects, a row each. Their figures are the world's settings. */
import { type Modifier, modifier } from "../../../engine/modifiers.ts";
import { text } from "../../../engine/text.ts";
import type { Attribute, D20Occasion, FighterData, Settings } from "../fields/index.ts";
import { waives } from "./abilities.ts";
import { hasEffect } from "./state.ts";

type Selector = "roll" | "attack" | "defence" | "damage" | "move";

interface Row {
  effect: "frostbite" | "manaWeakness" | "shock" | "dominated" | "exposed" | "prone" | "weakened";
  to: readonly Selector[];
  traits?: readonly Attribute[];
}

const ROWS: readonly Row[] = [
  { effect: "frostbite", to: ["roll"], traits: ["ref"] },
  { effect: "frostbite", to: ["move"] },
  { effect: "manaWeakness", to: ["roll"], traits: ["mag", "wil"] },
  { effect: "shock", to: ["attack"] },
  { effect: "dominated", to: ["attack"] },
  { effect: "exposed", to: ["defence"] },
  { effect: "prone", to: ["attack", "defence"] },
  { effect: "weakened", to: ["damage"] },
];

export function effectTerms(
  fighter: FighterData,
  { effects }: Settings,
  selectors: readonly string[],
  occasion?: D20Occasion,
  trait?: Attribute,
): Modifier[] {
  if (fighter.system.effects.length === 0) return [];
  const applies = ({ effect, to, traits }: Row): boolean =>
    hasEffect(fighter, effect) &&
    to.some((one) => selectors.includes(one)) &&
    (traits?.some((one) => one === trait) ?? true) &&
    !waives(fighter, effect, occasion);
  return ROWS.filter(applies).map(({ effect, to }) =>
    modifier(text(`d20.effect.${effect}`), -(to.includes("move") ? effects.frostbite.metres : effects[effect].penalty)),
  );
}
