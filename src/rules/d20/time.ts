/** What the passing of turns, hours and days does to a fighter. */
import { filled } from "../../engine/fields.ts";
import { copy } from "../../engine/json.ts";
import { DAY, HOUR } from "../../engine/time.ts";
import { endGrapple, stopGuarding } from "./bonds.ts";
import { hurtByEffect } from "./damage.ts";
import { effectsOfInjury, gaugesOf, isDead, isRollingSaves, isStable, isStanding, maxHealth } from "./derived/index.ts";
import { fitHealth, followHealth, heal, rollSave } from "./dying.ts";
import { note } from "./note.ts";
import { restore } from "./pools.ts";
import { type D20Fighter, type D20System, type D20Table, fighterShape, POOLS } from "./shapes/index.ts";

const COMES_ROUND = 4 * HOUR;

const UNTOUCHED = filled(fighterShape);

/** One part of a fighter to whom nothing has happened. */
export const fresh = <K extends "stance" | "turn" | "bout">(part: K): D20System[K] => copy(UNTOUCHED[part]);

const gnaws = (id: string): id is "bleeding" | "burning" | "poisoned" =>
  id === "bleeding" || id === "burning" || id === "poisoned";

/** The start of one of the bearer's turns: healing, then damage over time, and each timer counts it. */
export function tick(t: D20Table, fighter: D20Fighter): void {
  const { system } = fighter;
  if (system.mending.length > 0) {
    for (const course of system.mending) if (course.turns-- > 0) heal(t, fighter, course.health);
    system.mending = system.mending.filter(({ turns }) => turns > 0);
  }
  for (const effect of system.effects) {
    if (effect.turns === 0) continue;
    if (effect.turns !== null) effect.turns--;
    if (gnaws(effect.id)) hurtByEffect(t, fighter, effect.id);
  }
  for (const slow of system.slows) if (!slow.by && slow.turns > 0) slow.turns--;
}

const isRunningDown = ({ system }: D20Fighter): boolean =>
  system.mending.length > 0 || system.effects.some(({ id, turns }) => gnaws(id) && turns);

/** Plays out healing, bleeding and saves to their end, and clears all that lasts one fight. */
export function settle(t: D20Table, fighter: D20Fighter): void {
  const { system } = fighter;
  followHealth(t, fighter);
  while (isRunningDown(fighter) || isRollingSaves(fighter)) {
    const wasDown = isRollingSaves(fighter);
    tick(t, fighter);
    if (wasDown && isRollingSaves(fighter)) rollSave(t, fighter);
  }
  endGrapple(t, fighter);
  stopGuarding(t, fighter);
  Object.assign(system, { stance: fresh("stance"), turn: fresh("turn"), bout: fresh("bout") });
  Object.assign(system, { pending: [], marks: [], slows: [], marked: [] });
  system.effects = system.effects.filter(({ id, turns }) => id === "blind" && turns === null);
  system.saves.falls = 0;
}

function rest(t: D20Table, fighter: D20Fighter, seconds: number): void {
  const { system } = fighter;
  const { dailyHealth, poolHours } = t.settings.recovery;
  const before = system.rested;
  system.rested += seconds;
  const completed = (span: number): number => Math.floor(system.rested / span) - Math.floor(before / span);
  if (poolHours === 0 || completed(poolHours * HOUR) > 0) for (const pool of POOLS) restore(t, fighter, pool, Infinity);
  if (system.health.value < maxHealth(fighter).total) heal(t, fighter, completed(DAY) * dailyHealth);
  if (Object.values(gaugesOf(fighter)).every(({ value, max }) => value >= max)) system.rested = 0;
}

/** Lying senseless counts as rest. Returns the seconds left after coming round. */
function lieSenseless(t: D20Table, fighter: D20Fighter, seconds: number): number {
  const over = (fighter.system.rested += seconds) - COMES_ROUND;
  if (over < 0 || maxHealth(fighter).total === 0) return 0;
  note(t, fighter, "fourHours", "dying");
  heal(t, fighter, 1);
  return Math.min(over, seconds);
}

/** Someone in a running fight only grows older: their turns see to the rest. */
export function passTime(t: D20Table, fighter: D20Fighter, seconds: number, resting: boolean): void {
  const { system } = fighter;
  if (seconds <= 0 || isDead(fighter)) return;
  if (!t.isFighting(fighter)) {
    settle(t, fighter);
    const awake = isStable(fighter) ? lieSenseless(t, fighter, seconds) : seconds;
    if (resting && awake > 0 && isStanding(fighter)) rest(t, fighter, awake);
  }
  if (isDead(fighter)) return;
  const before = maxHealth(fighter).total;
  for (const injury of system.injuries) if (effectsOfInjury(fighter, injury).dailyLoss > 0) injury.age += seconds;
  fitHealth(t, fighter, before);
}
