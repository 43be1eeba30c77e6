/** What the passing of hours and days does to a fighter. */
import { DAY, HOUR } from "../../engine/time.ts";
import { settle } from "./aftermath.ts";
import { effectsOfInjury, gaugesOf, isDead, isStable, isStanding, maxHealth } from "./derived/index.ts";
import { fitHealth, heal } from "./harm/dying.ts";
import { note } from "./log.ts";
import { restore } from "./harm/gauges.ts";
import { type D20Fighter, type D20Context, POOLS } from "./fields/index.ts";

const COMES_ROUND = 4 * HOUR;

function rest(ctx: D20Context, fighter: D20Fighter, seconds: number): void {
  const { system } = fighter;
  const { dailyHealth, poolHours } = ctx.settings.recovery;
  const before = system.rested;
  system.rested += seconds;
  const completed = (span: number): number => Math.floor(system.rested / span) - Math.floor(before / span);
  if (poolHours === 0 || completed(poolHours * HOUR) > 0)
    for (const pool of POOLS) restore(ctx, fighter, pool, Infinity);
  if (system.health.value < maxHealth(fighter).total) heal(ctx, fighter, completed(DAY) * dailyHealth);
  if (Object.values(gaugesOf(fighter)).every(({ value, max }) => value >= max)) system.rested = 0;
}

/** Time unconscious counts as rest. Returns the seconds left after the fighter wakes. */
function lieSenseless(ctx: D20Context, fighter: D20Fighter, seconds: number): number {
  const over = (fighter.system.rested += seconds) - COMES_ROUND;
  if (over < 0 || maxHealth(fighter).total === 0) return 0;
  note(ctx, fighter, "d20.log.fourHours", "dying");
  heal(ctx, fighter, 1);
  return Math.min(over, seconds);
}

/** For a fighter in a running fight, time only ages injuries. Their turns handle everything else. */
export function passTime(ctx: D20Context, fighter: D20Fighter, seconds: number, resting: boolean): void {
  const { system } = fighter;
  if (seconds <= 0 || isDead(fighter)) return;
  if (!ctx.isFighting(fighter)) {
    settle(ctx, [fighter]);
    const awake = isStable(fighter) ? lieSenseless(ctx, fighter, seconds) : seconds;
    if (resting && awake > 0 && isStanding(fighter)) rest(ctx, fighter, awake);
  }
  if (isDead(fighter)) return;
  const before = maxHealth(fighter).total;
  for (const injury of system.injuries) if (effectsOfInjury(fighter, injury).dailyLoss > 0) injury.age += seconds;
  fitHealth(ctx, fighter, before);
}
