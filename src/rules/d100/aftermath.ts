/** What happens to the fighters when a fight ends. */
import { fightGoesOnWithout } from "../../engine/aftermath.ts";
import { gatherUp } from "../../engine/dropped-items.ts";
import { filled } from "../../engine/fields.ts";
import { ROUND } from "../../engine/time.ts";
import { isDropped } from "./derived/equipment.ts";
import { isOut, isOverloaded } from "./derived/index.ts";
import { type D100Context, type D100Fighter, turnFields } from "./fields/index.ts";
import { removeCondition, stopActivities } from "./harm/conditions.ts";
import { gainFatigue, painToFatigue, shedFleetingFatigue } from "./harm/gauges.ts";
import { endGrapple } from "./links.ts";
import { note } from "./log.ts";
import { forgetOldHits, MINUTE, settle } from "./recovery.ts";
import { expireTimers, runTimers } from "./timers.ts";

export function endFight(ctx: D100Context, fighters: D100Fighter[]): void {
  const goesOn = fightGoesOnWithout(ctx, fighters);
  for (const fighter of fighters) {
    const { system } = fighter;
    endGrapple(ctx, fighter);
    stopActivities(fighter);
    Object.assign(system, { turn: filled(turnFields), hasInspired: false, inspiredAlly: "", reloadDelay: 0 });
    if (!goesOn) system.watchers = [];
    Object.assign(system.cover, { size: "none", wear: 0 });
    removeCondition(ctx, fighter, "surprised");
    // Conditions and boosts with a minute or less left end with the fight.
    runTimers(fighter, MINUTE / ROUND);
    expireTimers(ctx, fighter);
    shedFleetingFatigue(ctx, fighter);
  }
  // Any ally can bandage, including one who did not fight or is still fighting.
  for (const fighter of fighters) settle(ctx, fighter, () => [...fighters, ...ctx.everyone()]);
  for (const fighter of fighters) {
    painToFatigue(ctx, fighter);
    forgetOldHits(fighter);
    if (isOut(fighter)) continue;
    if (isOverloaded(fighter, ctx.settings)) {
      note(ctx, fighter, "d100.step.laden", "fatigue");
      gainFatigue(ctx, fighter, 1);
    }
    gatherUp(ctx, fighter, isDropped, goesOn);
  }
}
