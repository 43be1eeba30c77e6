/** Counting down conditions and boosts, and ending those that have run out. */
import { countDown } from "../../engine/timers.ts";
import { conditionOf } from "./derived/index.ts";
import type { D100Context, D100Fighter } from "./fields/index.ts";
import { removeCondition } from "./harm/conditions.ts";
import { kill } from "./harm/dying.ts";
import { capEnergy } from "./harm/energy.ts";
import { note } from "./log.ts";

/** Takes `rounds` off every timer. A timer at 0 lasts until the current turn ends. */
export function runTimers({ system }: D100Fighter, rounds: number): void {
  countDown(system.conditions, "rounds", rounds);
  countDown(system.boosts, "rounds", rounds);
}

export function expireTimers(ctx: D100Context, fighter: D100Fighter): void {
  const { system } = fighter;
  if (conditionOf(fighter, "dying")?.rounds === 0) kill(ctx, fighter);
  for (const { id, rounds } of system.conditions) if (rounds === 0) removeCondition(ctx, fighter, id);
  for (const boost of system.boosts) {
    if (boost.rounds > 0) continue;
    system.boosts = system.boosts.filter((other) => other !== boost);
    note(ctx, fighter, "d100.step.loses", "magic", { args: { status: boost.name } });
    capEnergy(ctx, fighter);
  }
}
