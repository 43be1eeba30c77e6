import { type Label, text } from "./text.ts";

/** One term of a sum, with where it came from. */
export interface Modifier {
  label: Label;
  value: number;
}

/** A total with its labelled terms. `total` may differ from the terms' sum where a rule sets a floor. */
export interface Sum {
  total: number;
  terms: Modifier[];
}

export const modifier = (label: Label, value: number): Modifier => ({ label, value });

/** A modifier that may be absent, so that a list of terms can hold `condition && modifier(…)`. */
export type Term = Modifier | false | null | undefined;

/** A modifier labelled by a text key, or nothing when it is 0. */
export const term = (key: string, value: number): Term => value !== 0 && { label: text(key), value };

/** Adds the terms up. The first always shows; later ones that are absent or zero are left out. */
export const sum = (...terms: Term[]): Sum => sumOf(terms);

/** The same, of a list that nobody else holds: it becomes the sum's own, which saves making another. */
export function sumOf(terms: Term[]): Sum {
  let total = 0;
  let kept = 0;
  for (const term of terms) {
    if (!term || (term.value === 0 && kept > 0)) continue;
    total += term.value;
    terms[kept++] = term;
  }
  while (terms.length > kept) terms.pop();
  return { total, terms: terms as Modifier[] };
}

export const atLeast = (floor: number, { total, terms }: Sum): Sum => ({ total: Math.max(floor, total), terms });
