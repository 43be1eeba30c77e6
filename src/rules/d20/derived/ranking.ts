/** One side of a contest: the die that was kept, and the total. */
export interface RollResult {
  die: number;
  total: number;
}

export const keptDie = (values: readonly number[], keep?: "best" | "worst"): number =>
  keep === "worst" ? Math.min(...values) : Math.max(...values);

/** 1 for a critical success, −1 for a critical failure. */
export const rankOf = (die: number): -1 | 0 | 1 => (die === 20 ? 1 : die === 1 ? -1 : 0);

/** Positive if `a` wins and 0 on a tie, which is rolled again. Totals decide only within one rank. */
export const compareResults = (a: RollResult, b: RollResult): number =>
  rankOf(a.die) - rankOf(b.die) || a.total - b.total;

export const passes = ({ die, total }: RollResult, threshold: number): boolean =>
  rankOf(die) === 0 ? total >= threshold : rankOf(die) > 0;
