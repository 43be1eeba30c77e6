/** What the passing of turns does to a fighter. */
import { filled } from "../../engine/fields.ts";
import { copy } from "../../engine/json.ts";
import { countDown } from "../../engine/timers.ts";
import { hurtByEffect } from "./harm/damage.ts";
import { heal } from "./harm/dying.ts";
import { type D20Fighter, type D20System, type D20Context, fighterFields } from "./fields/index.ts";

const UNTOUCHED = filled(fighterFields);

/** The initial value of one group of a fighter's fields. */
export const fresh = <K extends "stance" | "turn" | "bout">(part: K): D20System[K] => copy(UNTOUCHED[part]);

export const dealsDamageEachTurn = (id: string): id is "bleeding" | "burning" | "poisoned" =>
  id === "bleeding" || id === "burning" || id === "poisoned";

/** Runs the start of a turn: healing over time, then damage over time, while each timer counts down. */
export function runTimers(ctx: D20Context, fighter: D20Fighter): void {
  const { system } = fighter;
  if (system.mending.length > 0) {
    for (const course of system.mending) if (course.turns-- > 0) heal(ctx, fighter, course.health);
    system.mending = system.mending.filter(({ turns }) => turns > 0);
  }
  for (const effect of system.effects) {
    if (effect.turns === 0) continue;
    countDown([effect], "turns");
    if (dealsDamageEachTurn(effect.id)) hurtByEffect(ctx, fighter, effect.id);
  }
  countDown(
    system.slows.filter(({ by }) => !by),
    "turns",
  );
}
