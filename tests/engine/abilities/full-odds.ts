/** The odds of an attack `{ ruleset, world, command, target }`, with and without grouping its dice. */
import { draftOf } from "../../../src/engine/changes.ts";
import { Context } from "../../../src/engine/context.ts";
import { average, finish } from "../../../src/engine/odds/average.ts";
import { measure } from "../../../src/engine/odds/measure.ts";
import { perform } from "../../../src/engine/perform.ts";

/** The mean damage to the target over every face of every die, with no run cut short. */
export function everyFace({ ruleset, world, command, target }) {
  const trial = (roll) => {
    let damage = 0;
    const oracle = { roll: (request) => roll({ ...request, alike: undefined }), choose: ({ best }) => best };
    const tally = (what, who, amount) => void (damage += what === "damage" && who === target ? amount : 0);
    perform(new Context(ruleset, draftOf(world), command, oracle, { tally }));
    return [damage];
  };
  return average(trial, 12_000);
}

/** The result of work that ends within so many trials. A larger tree is only ever sampled, so it proves nothing. */
export function within(trials, work) {
  for (let trial = 0; trial < trials; trial++) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export const grouped = (attack) => finish(measure({ ...attack, known: () => true }));
