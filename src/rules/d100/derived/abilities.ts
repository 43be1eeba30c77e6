/** What the d100 rules ask of a fighter's abilities. */
import { granted, modified } from "../../../engine/abilities/passive.ts";
import type { Sum, Term } from "../../../engine/modifiers.ts";
import type { Label } from "../../../engine/text.ts";
import type { D100Context, D100Fighter, D100Occasion, Mechanic } from "../fields/index.ts";
import { carries } from "./carried.ts";
import { hasMechanic } from "./state.ts";
import { type Flag, OPENING_OF, PENALTY_OF } from "./terms.ts";
import { words } from "./words.ts";

export { copyOf, fromOtherSide } from "../../../engine/abilities/occasion.ts";
export { carries, hasOwnAbilities } from "./carried.ts";

export const PLAIN: D100Occasion = Object.freeze({});

const isMechanic = (selector: unknown): selector is Mechanic =>
  selector === "naturalArmour" || selector === "severity" || selector === "lastingPain";

const mayModify = (fighter: D100Fighter, selector: string | readonly string[], occasion: D100Occasion): boolean =>
  carries(fighter, "modifiers", occasion) || (isMechanic(selector) && hasMechanic(fighter, selector));

/** The book's sum with the fighter's modifiers after it. Dice among them are rolled if the occasion has a context. */
export const withAbilities = (
  fighter: D100Fighter,
  selector: string | readonly string[],
  occasion: D100Occasion,
  book: Sum,
): Sum => (mayModify(fighter, selector, occasion) ? modified(words, fighter, selector, occasion, book) : book);

/** A figure of the book as the fighter's modifiers leave it, never below 0. */
export const figureOf = (fighter: D100Fighter, selector: string, occasion: D100Occasion, book: number): number =>
  Math.max(
    0,
    mayModify(fighter, selector, occasion)
      ? modified(words, fighter, selector, occasion, { total: book, terms: [] }).total
      : book,
  );

/** What a spell or an ability costs this fighter in a gauge. */
export const priceOf = (
  ctx: D100Context,
  fighter: D100Fighter,
  gauge: string,
  book: number,
  occasion = PLAIN,
): number => figureOf(fighter, "cost", { ...occasion, ctx, gauge }, book);

/** The name of what gives the fighter a grant, if anything does. */
export const grantOf = (fighter: D100Fighter, grant: string, value?: string, occasion = PLAIN): Label | undefined =>
  carries(fighter, "grants", occasion) ? granted(words, fighter, grant, value, occasion) : undefined;

/** A flag is set by a feature's `mechanic` or by a grant. */
export const hasFlag = (fighter: D100Fighter, flag: Flag, occasion?: D100Occasion): boolean =>
  hasMechanic(fighter, flag as Mechanic) || grantOf(fighter, "flag", flag, occasion) !== undefined;

/** What forbids the fighter any of these, if anything does. */
export function forbidderOf(ctx: D100Context, fighter: D100Fighter, ...deeds: string[]): Label | undefined {
  const occasion = { ctx };
  if (!carries(fighter, "grants", occasion)) return undefined;
  return deeds.map((deed) => grantOf(fighter, "forbid", deed, occasion)).find((name) => name !== undefined);
}

/** The terms without those that the fighter waives: own penalties or, with a `sign` of 1, an attacker's bonuses. */
export function unwaived(fighter: D100Fighter, terms: Term[], occasion: D100Occasion, sign = -1): Term[] {
  if (!carries(fighter, "grants", occasion)) return terms;
  return terms.filter((term) => {
    if (!term || term.value * sign <= 0 || typeof term.label === "string" || !("key" in term.label)) return true;
    const penalty = (sign < 0 ? PENALTY_OF : OPENING_OF).get(term.label.key);
    return !penalty || !grantOf(fighter, "waive", penalty, occasion);
  });
}
