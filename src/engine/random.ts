import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

import { diceOf, type SeededDice } from "./dice.ts";

/** The same seed gives the same dice on every machine. */
export function seededDice(seed: number): SeededDice {
  const generator = xoroshiro128plus(seed);
  // Close seeds give similar first numbers, so skip ahead.
  generator.jump();
  return diceOf((faces) => uniformInt(generator, 1, faces));
}
