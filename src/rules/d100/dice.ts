/** Plain dice, such as damage, that are added up and not tested against a number. */
import { type Formula, writeFormula } from "../../engine/dice.ts";
import type { Step } from "../../engine/log.ts";
import type { Term } from "../../engine/modifiers.ts";
import { text } from "../../engine/text.ts";
import type { D100Context, D100Fighter } from "./fields/index.ts";

export interface Rolled {
  /** The total of the dice, with no modifiers. */
  total: number;
  /** Whether a d10 showed 10. A d5 never counts. */
  ten: boolean;
  term: Term;
  dice: Step["dice"];
}

type DicePurpose =
  "cutThroat" | "damage" | "extraDamage" | "initiative" | "punch" | "relief" | "rollOff" | "stray" | "stun";

const NO_DICE: Rolled = { total: 0, ten: false, term: false, dice: undefined };

/** How abilities change the reading of dice. */
export interface DiceRules {
  /** What a die counts for. */
  worth?(face: number): number;
  /** The lowest face of a d10 that counts as a ten. */
  tenFrom?: number;
  again?: boolean;
}

/** Rolls a formula's dice, labelled `d100.roll.<purpose>`. A d5 is a d10 halved and rounded up. */
export function rollDice(
  ctx: D100Context,
  who: D100Fighter,
  purpose: DicePurpose,
  { count, faces }: Pick<Formula, "count" | "faces">,
  { worth = Number, tenFrom = 10, again }: DiceRules = {},
): Rolled {
  if (count === 0) return NO_DICE;
  const rolled = faces === 5 ? 10 : faces;
  const totalOf = (values: readonly number[]): number =>
    values.reduce((total, die) => total + worth(faces === 5 ? Math.ceil(die / 2) : die), 0);
  const hasTen = (values: readonly number[]): boolean => faces === 10 && values.some((die) => die >= tenFrom);
  const name = text(`d100.roll.${purpose}`);
  // Whoever types or corrects the die must know that it will be halved.
  const label = faces === 5 ? text("d100.roll.halved", { name }) : name;
  const values = ctx.roll(who, {
    purpose: again ? `${purpose}Reroll` : purpose,
    label,
    count,
    faces: rolled,
    alike: (dice) => totalOf(dice) * 2 + Number(hasTen(dice)),
  });
  const total = totalOf(values);
  return {
    total,
    ten: hasTen(values),
    term: { label: writeFormula({ count, faces, bonus: 0 }), value: total },
    dice: { faces: rolled, values },
  };
}

export const D5 = { count: 1, faces: 5, bonus: 0 };
export const D10 = { count: 1, faces: 10, bonus: 0 };
