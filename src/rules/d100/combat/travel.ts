/** Moving across the map, and the attacks of opportunity and overwatch that it triggers. */
import { stepTo } from "../../../engine/entering.ts";
import type { Provoked } from "../../../engine/action.ts";
import { between, type Place } from "../../../engine/map/geometry.ts";
import { withinReach } from "../../../engine/map/grid.ts";
import { stepsThrough } from "../../../engine/map/steps.ts";
import { shift } from "../../../engine/map/placement.ts";
import { hasLineTo } from "../../../engine/map/walls.ts";
import { type Text, text } from "../../../engine/text.ts";
import { hasNoticed } from "../awareness.ts";
import { canStrike, hasCondition, isAlert, mainWeapon, reachOf } from "../derived/index.ts";
import { D10, rollDice } from "../dice.ts";
import { test } from "../rolls.ts";
import type { D100Fighter, D100Context } from "../fields/index.ts";
import { metresDetail, note } from "../log.ts";
import { attackOfOpportunity, isActiveEnemy, LONGEST_REACH } from "./attack.ts";
import { isInSights, triggerOverwatch } from "./overwatch.ts";

/** Moving spoils a feint and leaves cover behind. */
export function leaveSpot({ system }: D100Fighter): void {
  system.turn.feint = "";
  system.cover.size = "none";
  system.cover.wear = 0;
}

const mayProvoke = (ctx: D100Context, enemy: D100Fighter, mover: D100Fighter): boolean =>
  ctx.isFighting(mover) &&
  isAlert(mover) &&
  isActiveEnemy(enemy, mover) &&
  !mover.system.turn.provoked.includes(enemy.id) &&
  hasLineTo(ctx, enemy, mover);

function leavesReach(ctx: D100Context, enemy: D100Fighter, here: Place, next: Place): boolean {
  const { place } = enemy;
  const { map, settings } = ctx;
  const reach = reachOf(enemy, mainWeapon(enemy, settings), ctx);
  return !!map && !!place && withinReach(map, place, here, reach) && !withinReach(map, place, next, reach);
}

/** The enemies whose reach the steps may pass through. */
function enemiesBy(ctx: D100Context, mover: D100Fighter, from: Place, steps: readonly Place[]): D100Fighter[] {
  if (!ctx.isFighting(mover)) return [];
  const span = steps.reduce((most, step) => Math.max(most, between(from, step)), 0);
  return ctx.near(mover, span + LONGEST_REACH).filter((other) => isActiveEnemy(other, mover));
}

const watchersIn = (ctx: D100Context): D100Fighter[] => ctx.everyone(({ system }) => system.overwatch !== null);

/** Who could react to the steps if the mover took them all; the first `safe` provoke no attack of opportunity. */
export function provokedBy(ctx: D100Context, mover: D100Fighter, steps: readonly Place[], safe: number): Provoked[] {
  const { place } = mover;
  if (!place) return [];
  const at = (step = place): D100Fighter => ({ ...mover, place: step });
  const strikes = (enemy: D100Fighter): boolean =>
    canStrike(enemy) &&
    steps.some((step, index) => {
      const here = steps[index - 1] ?? place;
      return index >= safe && leavesReach(ctx, enemy, here, step) && mayProvoke(ctx, enemy, at(here));
    });
  const shoots = (watcher: D100Fighter): boolean => steps.some((step) => isInSights(ctx, watcher, at(step)));
  const as =
    (reaction: Text) =>
    ({ id }: D100Fighter): Provoked => ({ id, reaction });
  return [
    ...enemiesBy(ctx, mover, place, steps)
      .filter(strikes)
      .map(as(text("d100.topic.opportunity"))),
    // A watcher in hiding is not given away.
    ...watchersIn(ctx)
      .filter((watcher) => (!watcher.system.overwatch?.unseen || hasNoticed(mover, watcher)) && shoots(watcher))
      .map(as(text("d100.action.overwatch.name"))),
  ];
}

/** An enemy gets one attack of opportunity on a fighter between two of that fighter's turns. */
export function provoke(ctx: D100Context, enemy: D100Fighter, mover: D100Fighter): void {
  if (!mayProvoke(ctx, enemy, mover)) return;
  mover.system.turn.provoked.push(enemy.id);
  attackOfOpportunity(ctx, enemy, mover);
}

/**
 * Moves step by step. The first `safe` steps provoke no attacks. The mover halts if knocked down or beaten by
 * overwatch.
 */
export function travel(
  ctx: D100Context,
  mover: D100Fighter,
  steps: readonly Place[],
  safe = 0,
): { taken: number; halted: boolean } {
  const { map } = ctx;
  const [from, end] = [mover.place, steps.at(-1)];
  leaveSpot(mover);
  if (!map || !from || !end) return { taken: steps.length, halted: false };
  const enemies = enemiesBy(ctx, mover, from, steps);
  const watchers = new Set(watchersIn(ctx));
  const { posture } = mover.system;
  const felled = (): boolean => !isAlert(mover) || mover.system.posture !== posture;
  let here = from;
  for (const [index, step] of steps.entries()) {
    for (const enemy of index < safe ? [] : enemies) {
      if (leavesReach(ctx, enemy, here, step)) provoke(ctx, enemy, mover);
      if (felled()) return { taken: index, halted: true };
    }
    here = step;
    if (stepTo(ctx, mover, step) && felled()) return { taken: index + 1, halted: true };
    for (const watcher of watchers) {
      if (!isInSights(ctx, watcher, mover)) continue;
      watchers.delete(watcher);
      if (triggerOverwatch(ctx, watcher, mover) || felled()) return { taken: index + 1, halted: true };
    }
  }
  return { taken: steps.length, halted: false };
}

/** Moves in a straight line, stopping at a wall. */
export function travelAlong(ctx: D100Context, mover: D100Fighter, direction: number, metres: number): void {
  const from = mover.place;
  shift(ctx, mover, direction, metres);
  const to = mover.place;
  mover.place = from;
  travel(ctx, mover, ctx.map && from && to && to !== from ? stepsThrough(ctx.map, from, [to]) : []);
}

/** A disoriented fighter tests before moving. On a failure they move in a random direction, and this returns true. */
export function strays(ctx: D100Context, mover: D100Fighter, metres: number): boolean {
  const { turn } = mover.system;
  if (turn.steadied || !hasCondition(mover, "disoriented")) return false;
  if (test(ctx, mover, "toughness", "direction").passed) {
    turn.steadied = ctx.isFighting(mover);
    return false;
  }
  const { total, dice } = rollDice(ctx, mover, "stray", D10);
  note(ctx, mover, "d100.step.strays", "conditions", { dice, detail: metresDetail(metres), tone: "bad" });
  turn.metres = turn.freeMetres = 0;
  travelAlong(ctx, mover, (total % 10) * 36, metres);
  return true;
}
