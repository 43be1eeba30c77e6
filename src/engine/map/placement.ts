/** Rules that move fighters. With no map nothing moves, and the full distance is reported. */
import { stepTo } from "../entering.ts";
import { bearing, type Place } from "./geometry.ts";
import { centred, overlap, pathLength, withinReach } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { routeTo, stepsAlong, stepsThrough } from "./steps.ts";
import type { Fighter } from "../state.ts";
import type { Context } from "../context.ts";
import { affordable, terrainFor } from "./terrain.ts";

/** Those who are in the way at a place. The fallen are not: anyone may step over a body, or stand astride it. */
function occupants(ctx: Context, mover: Fighter, place: Place): Fighter[] {
  const { map, ruleset, world } = ctx;
  const found: Fighter[] = [];
  for (const id of world.around?.(place, place.size) ?? world.present()) {
    const there = id === mover.id ? null : world.placeOf(id);
    const other = map && there && overlap(map, there, place) ? ctx.find(id) : undefined;
    if (other && (ruleset.isInTheWay?.(other) ?? !ruleset.isOut(other))) found.push(other);
  }
  return found;
}

export const isFree = (ctx: Context, mover: Fighter, place: Place, companion?: Fighter): boolean =>
  occupants(ctx, mover, place).every((other) => other === companion);

/**
 * Moves in a straight line, stopping at a wall and short of anyone in the way. Returns the metres covered.
 * A `companion` who moves too can be passed, but not ended on.
 */
export function shift(ctx: Context, mover: Fighter, direction: number, metres: number, companion?: Fighter): number {
  const { map } = ctx;
  const from = mover.place;
  if (!map || !from) return metres;
  const steps = stepsAlong(map, from, direction, metres);
  const passable = [companion, ...occupants(ctx, mover, from)];
  const stop = steps.findIndex((step) => occupants(ctx, mover, step).some((other) => !passable.includes(other)));
  const end = (stop < 0 ? steps : steps.slice(0, stop)).findLast((step) => isFree(ctx, mover, step));
  if (!end) return 0;
  mover.place = from.via ? { ...end, via: [...routeTo(from), { x: end.x, y: end.y }] } : end;
  return pathLength(map, from, [end]);
}

const heading = (map: SceneMap, from: Place, to: Place): number => {
  const [a, b] = [centred(map, from, from.size), centred(map, to, to.size)];
  return a.x === b.x && a.y === b.y ? bearing(from, to) : bearing(a, b);
};

/** As `shift`, and the mover enters each zone on the way. */
export function shove(ctx: Context, mover: Fighter, direction: number, metres: number, companion?: Fighter): number {
  const start = mover.place;
  const covered = shift(ctx, mover, direction, metres, companion);
  const end = mover.place;
  if (!ctx.map || !start || !end) return covered;
  mover.place = start;
  for (const step of [...stepsThrough(ctx.map, start, [end]).slice(0, -1), end]) stepTo(ctx, mover, step);
  return covered;
}

export function pushAway(ctx: Context, mover: Fighter, from: Fighter, metres: number): number {
  const { map } = ctx;
  return map && mover.place && from.place ? shove(ctx, mover, heading(map, from.place, mover.place), metres) : metres;
}

/**
 * The straight path towards `target`, ending where it comes within `reach`, the metres run out, or a wall stands.
 * Terrain is paid for out of `budget`.
 */
export function wayTo(
  ctx: Context,
  mover: Fighter,
  target: Fighter,
  metres: number,
  reach: number,
  budget = metres,
): Place[] {
  const { map } = ctx;
  const [from, goal] = [mover.place, target.place];
  if (!map || !from || !goal || withinReach(map, from, goal, reach)) return [];
  const steps = affordable(
    terrainFor(ctx, map, mover),
    from,
    stepsAlong(map, from, heading(map, from, goal), metres),
    budget,
  );
  const arrival = steps.findIndex((step) => withinReach(map, step, goal, reach) && isFree(ctx, mover, step));
  const way = arrival < 0 ? steps : steps.slice(0, arrival + 1);
  return way.slice(0, way.findLastIndex((step) => isFree(ctx, mover, step)) + 1);
}

/** Drags the target up to another fighter, and returns the metres covered. With no map, that is all of them. */
export function pullTowards(ctx: Context, target: Fighter, to: Fighter, metres: number): number {
  const [{ map }, from] = [ctx, target.place];
  if (!map || !from || !to.place) return metres;
  target.place = wayTo(ctx, target, to, metres, map.cell, Infinity).at(-1) ?? from;
  return pathLength(map, from, [target.place]);
}
