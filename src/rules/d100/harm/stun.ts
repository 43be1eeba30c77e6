/** Stunning a fighter, and the test against being knocked out. */
import type { Term } from "../../../engine/modifiers.ts";
import { feelsPain, isExhausted } from "../derived/index.ts";
import type { D100Context, D100Fighter } from "../fields/index.ts";
import { test } from "../rolls.ts";
import { addCondition, noteImmune, type Stun } from "./conditions.ts";
import { goDown } from "./dying.ts";

/** Tests against being knocked out. Returns true if the fighter stays conscious. */
export function resistKnockout(ctx: D100Context, fighter: D100Fighter, ...terms: Term[]): boolean {
  if (!feelsPain(fighter)) {
    noteImmune(ctx, fighter, "unconscious");
    return true;
  }
  const { passed } = test(ctx, fighter, "toughness", "knockout", ...terms);
  if (!passed) goDown(ctx, fighter, "knockout");
  return passed;
}

export function stun(ctx: D100Context, fighter: D100Fighter, rounds: number, kind?: Stun): void {
  if (fighter.system.dead || fighter.system.down !== "none") return;
  if (!isExhausted(fighter) || resistKnockout(ctx, fighter))
    addCondition(ctx, fighter, "stunned", Math.max(1, rounds), kind);
}
