import { type Formula, parseFormula } from "../dice.ts";
import { total } from "../numbers.ts";
import { nameOf } from "./sources.ts";
import type { Amount, Quantity, Situation, Words } from "./vocabulary.ts";
import { QUANTITIES } from "./conditions.ts";

/** Dice that may be taken away, as in `-1d4`. */
export function signedDice(written: string): (Formula & { sign: number }) | null {
  const bare = written.replace(/^\s*[-−–](?=\s*\d*[dкд])/i, "");
  const formula = parseFormula(bare);
  return formula && { ...formula, sign: bare === written ? 1 : -1 };
}

const quantityWord = (words: Words, id: string): Quantity | undefined =>
  words.quantities?.find((one) => one.id === id) ?? QUANTITIES.find((one) => one.id === id);

/** Dice are rolled only when they have a `purpose` and a context; on a sheet they count for nothing. */
export function amountOf(written: unknown, at: Situation, purpose?: string): number {
  const amount = (written ?? 0) as Amount;
  if (typeof amount === "number") return amount;
  if (typeof amount === "object") {
    const scaled = (quantityWord(at.words, amount.of)?.of(at) ?? 0) * (amount.times ?? 1);
    return amountOf(amount.plus, at, purpose) + Math.trunc(scaled);
  }
  const { count = 0, faces = 0, bonus = 0, sign = 1 } = signedDice(amount) ?? {};
  const { ctx } = at.occasion;
  if (!ctx || !purpose || count === 0) return bonus;
  const label = nameOf(at.source, at.bearer);
  const values = ctx.roll(at.bearer, { purpose, label, count, faces, alike: (rolled) => total([...rolled]) });
  ctx.log({ text: label, of: at.bearer.id, dice: { faces, values } });
  return sign * total(values) + bonus;
}
