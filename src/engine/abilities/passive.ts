/** Modifiers and grants: what a fighter's abilities add to a rule that asks. */
import type { Context } from "../context.ts";
import { type Modifier, modifier, type Sum } from "../modifiers.ts";
import type { Fighter, RulesetTypes } from "../state.ts";
import type { Label } from "../text.ts";
import { amountOf } from "./amounts.ts";
import { runDown } from "./borne.ts";
import { type Ability, compiled, holds, naming } from "./compile.ts";
import { isInPlay, type List, LISTS, nameOf } from "./sources.ts";
import { isAmong, type Occasion, type Reading, type Situation, type Words } from "./vocabulary.ts";
import { sourcesAt, worksHere } from "./zones-and-auras.ts";

interface Active {
  ability: Ability;
  at: Situation;
}

const NONE: readonly never[] = [];
const PLAIN = Object.freeze({});

/** Above 0 while a condition or an amount is being evaluated. Only plain modifiers and grants count then, so none recurses. */
let depth = 0;

function nested<T>(read: () => T): T {
  depth++;
  try {
    return read();
  } finally {
    depth--;
  }
}

const isPlain = ({ when, written }: Ability): boolean =>
  typeof (written.add ?? 0) === "number" && when.every(({ word }) => word.id === "trait" || word.id === "gauge");

function active(
  words: Words,
  bearer: Fighter,
  list: List,
  ids: string | readonly string[],
  occasion: Occasion,
): readonly Active[] {
  const sources = sourcesAt(words, bearer, list, occasion, naming(words, list, ids));
  if (sources.length === 0) return NONE;
  const found: Active[] = [];
  for (const source of sources) {
    for (const ability of compiled(words, list, source[list])) {
      if (!isAmong(ids, ability.word.id) || !worksHere(source, ability.written) || (depth > 0 && !isPlain(ability)))
        continue;
      // When an item is in use, a weapon's grant counts only if it is that item.
      const hook = list === "grants" && occasion.item ? { ...ability.hook, wielded: true } : ability.hook;
      const at = { words, bearer, source, occasion };
      if (isInPlay(source, hook, ability.written.always === true, occasion) && nested(() => holds(ability, at)))
        found.push({ ability, at });
    }
  }
  return found;
}

function additions(found: readonly Active[]): Modifier[] {
  const terms = found.flatMap(({ ability: { written, index }, at }) => {
    const value = nested(() => amountOf(written.add, at, `ability-${at.source.id}-add${index + 1}`));
    return value === 0 ? [] : [{ group: written.group, term: modifier(nameOf(at.source, at.bearer), value) }];
  });
  const strongest = terms.toSorted((a, b) => Math.abs(b.term.value) - Math.abs(a.term.value));
  const counts = (one: (typeof terms)[number]): boolean =>
    !one.group ||
    one === strongest.find(({ group, term }) => group === one.group && term.value > 0 === one.term.value > 0);
  return terms.filter(counts).map(({ term }) => term);
}

/**
 * The terms to add to a sum whose book terms come to `base`: additions, then at most one halving and one doubling,
 * then bounds. The book's floor comes after. With `occasion.ctx`, dice are rolled, so ask once for each roll or blow.
 */
export function modifiersOf<R extends RulesetTypes>(
  words: Words<R>,
  fighter: Fighter<R>,
  selector: string | readonly string[],
  occasion: Occasion<R> = PLAIN,
  base = 0,
): readonly Modifier[] {
  const found = active(words, fighter, "modifiers", selector, occasion);
  if (found.length === 0) return NONE;
  const terms = additions(found);
  let total = terms.reduce((sum, { value }) => sum + value, base);
  const reach = (next: number, { at }: Active): void => {
    if (next !== total) terms.push(modifier(nameOf(at.source, fighter), next - total));
    total = next;
  };
  for (const factor of [0.5, 2, 0]) {
    const first = found.find(({ ability }) => ability.written.times === factor);
    if (first) reach(Math.floor(total * factor) || 0, first);
  }
  for (const one of found) reach(Math.max(total, Number(one.ability.written.atLeast ?? -Infinity)), one);
  for (const one of found) reach(Math.min(total, Number(one.ability.written.atMost ?? Infinity)), one);
  return terms;
}

/** The additions alone, for a figure whose base is not known yet. */
export const additionsOf = <R extends RulesetTypes>(
  words: Words<R>,
  fighter: Fighter<R>,
  selector: string,
  occasion: Occasion<R>,
): Modifier[] => additions(active(words, fighter, "modifiers", selector, occasion));

/** The book's sum with the fighter's modifiers after it; the same object when there are none. */
export function modified<R extends RulesetTypes>(
  words: Words<R>,
  fighter: Fighter<R>,
  selector: string | readonly string[],
  occasion: Occasion<R>,
  book: Sum,
): Sum {
  const terms = modifiersOf(words, fighter, selector, occasion, book.total);
  if (terms.length === 0) return book;
  return { total: terms.reduce((sum, { value }) => sum + value, book.total), terms: [...book.terms, ...terms] };
}

/** Counts a roll that was really made against the conditions that last so many rolls and modified it. */
export function spendRoll<R extends RulesetTypes>(
  ctx: Context<R>,
  fighter: Fighter<R>,
  selector: string | readonly string[],
  occasion: Occasion<R>,
): void {
  const words = ctx.ruleset.vocabulary;
  if (!words || !fighter.system.borne.some(({ rolls }) => rolls !== null)) return;
  const used = active(words, fighter, "modifiers", selector, { ...occasion, ctx }).flatMap(
    ({ at }) => at.source.borne ?? [],
  );
  runDown(ctx, fighter, "rolls", 1, [...new Set(used)]);
}

/** The name of what gives the fighter this grant, such as `forbid` with `charge`, if anything does. */
export function granted<R extends RulesetTypes>(
  words: Words<R>,
  fighter: Fighter<R>,
  grant: string,
  value?: string,
  occasion: Occasion<R> = PLAIN,
): Label | undefined {
  for (const { ability, at } of active(words, fighter, "grants", grant, occasion)) {
    if (value === undefined || isAmong(ability.written[grant], value)) return nameOf(at.source, fighter);
  }
  return undefined;
}

/** All that the abilities of these fighters read, so that the odds group no dice that they tell apart. */
export function readingsOf<R extends RulesetTypes>(
  readers: Words<R>,
  fighters: readonly Fighter<R>[],
  through?: readonly R["item"][],
  ctx?: Context<R>,
): Set<Reading> {
  // Only the whole vocabulary knows the ruleset's own operations, and a trigger with an unknown one is off.
  const words = ctx?.ruleset.vocabulary ?? readers;
  const abilities = fighters.flatMap((fighter) =>
    LISTS.flatMap((list) =>
      sourcesAt(words, fighter, list, { ctx, through }).flatMap((source) => compiled(words, list, source[list])),
    ),
  );
  return new Set(abilities.flatMap(({ reads }) => reads));
}
