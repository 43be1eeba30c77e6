/** Resolving what remains when a fight ends: healing, damage over time and saves. */
import { fightGoesOnWithout } from "../../engine/aftermath.ts";
import { gatherUp } from "../../engine/dropped-items.ts";
import { afflictionsOf, offerAid } from "./harm/aid.ts";
import { endGrapple, stopGuarding } from "./links.ts";
import { isDropped, isRollingSaves, isStanding } from "./derived/index.ts";
import { followHealth, rollSave } from "./harm/dying.ts";
import type { D20Fighter, D20Context } from "./fields/index.ts";
import { fresh, runTimers } from "./timers.ts";
import { usedOnLeaving } from "./once-per-fight.ts";

/** The most turns that are played out, so that a mistyped duration cannot freeze the game. */
const MOST_TURNS = 1000;

function shorten({ system }: D20Fighter): void {
  for (const timed of [...system.effects, ...system.mending]) timed.turns &&= Math.min(timed.turns, MOST_TURNS);
}

const isRunningDown = (fighter: D20Fighter): boolean =>
  fighter.system.mending.length > 0 || afflictionsOf(fighter).length > 0;

function playOut(ctx: D20Context, fighter: D20Fighter): void {
  while (isRunningDown(fighter) || isRollingSaves(fighter)) {
    const wasDown = isRollingSaves(fighter);
    runTimers(ctx, fighter);
    if (wasDown && isRollingSaves(fighter)) rollSave(ctx, fighter);
  }
}

function clearFight(ctx: D20Context, fighter: D20Fighter): void {
  const { system } = fighter;
  endGrapple(ctx, fighter);
  stopGuarding(ctx, fighter);
  const bout = { ...fresh("bout"), left: usedOnLeaving(ctx, fighter) };
  // The modifier waits on someone else, so a rest of one's own does not give its use back.
  Object.assign(bout.early, { demoralised: system.bout.early.demoralised, motivated: system.bout.early.motivated });
  Object.assign(system, { stance: fresh("stance"), turn: fresh("turn"), bout });
  Object.assign(system, { pending: [], marks: [], slows: [], marked: [], ward: 0 });
  system.effects = system.effects.filter(({ id, turns }) => id === "blind" && turns === null);
  system.saves.falls = 0;
}

/**
 * Resolves everything that remains. Allies may give aid first, and again to anyone who falls. Then all that lasts one
 * fight is cleared.
 */
export function settle(ctx: D20Context, fighters: D20Fighter[]): void {
  fighters.forEach(shorten);
  for (const fighter of fighters) followHealth(ctx, fighter);
  for (const fighter of fighters) offerAid(ctx, fighter, fighters);
  for (const fighter of fighters) {
    while (isRunningDown(fighter) && (isStanding(fighter) || fighter.system.mending.length > 0)) {
      const stood = isStanding(fighter);
      runTimers(ctx, fighter);
      if (stood && !isStanding(fighter)) offerAid(ctx, fighter, fighters);
    }
  }
  const goesOn = fightGoesOnWithout(ctx, fighters);
  ctx.together(fighters, (fighter) => {
    playOut(ctx, fighter);
    if (isStanding(fighter) && !fighter.system.bout.fled) gatherUp(ctx, fighter, isDropped, goesOn);
    clearFight(ctx, fighter);
  });
}
