/** One side of a contest: the die that was kept, and the total. */
export interface RollResult {
  die: number;
  total: number;
  /** The lowest face that is a critical success, where an ability makes it less than 20. */
  criticalFrom?: number;
}

export const keptDie = (values: readonly number[], keep?: "best" | "worst"): number =>
  keep === "worst" ? Math.min(...values) : Math.max(...values);

/** 1 for a critical success, −1 for a critical failure. */
export const rankOf = (die: number, criticalFrom = 20): -1 | 0 | 1 => (die === 1 ? -1 : die >= criticalFrom ? 1 : 0);

/** Positive if `a` wins and 0 on a tie, which is rolled again. Totals decide only within one rank. */
export const compareResults = (a: RollResult, b: RollResult): number =>
  rankOf(a.die, a.criticalFrom) - rankOf(b.die, b.criticalFrom) || a.total - b.total;

export const passes = ({ die, total }: RollResult, threshold: number): boolean =>
  rankOf(die) === 0 ? total >= threshold : rankOf(die) > 0;
