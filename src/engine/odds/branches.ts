/** The ways in which one roll can fall. */
import type { SeededDice } from "../dice.ts";
import type { DiceRequest } from "../answers.ts";

export interface Branch {
  values: number[];
  chance: number;
}

/** Three ten-sided dice, or two twenty-sided ones, are still counted out in full. */
const MOST_RESULTS = 1000;
const GRAIN = 1e6;

/** One branch for each group of results that play out alike. Nothing if the results are too many to list. */
export function everyBranch({ count, faces, alike }: DiceRequest): Branch[] | undefined {
  const results = faces ** count;
  if (results > MOST_RESULTS) return undefined;
  const groups = new Map<string | number, Branch>();
  const values = new Array<number>(count);
  for (let result = 0; result < results; result++) {
    for (let i = 0, rest = result; i < count; i++, rest = Math.floor(rest / faces)) values[i] = (rest % faces) + 1;
    const name = alike ? alike(values) : result;
    const group = groups.get(name);
    if (group) group.chance += 1 / results;
    else groups.set(name, { values: [...values], chance: 1 / results });
  }
  return [...groups.values()];
}

/** `draws` fair draws, spaced evenly over the branches, which errs far less than drawing each by itself. */
export function someBranches(branches: readonly Branch[], draws: number, dice: SeededDice): Branch[] {
  const offset = (dice.rollDie(GRAIN) - 0.5) / GRAIN;
  let passed = 0;
  return branches.flatMap(({ values, chance }) => {
    const before = Math.floor(passed * draws + offset);
    const drawn = Math.floor((passed += chance) * draws + offset) - before;
    return drawn > 0 ? [{ values, chance: drawn / draws }] : [];
  });
}
