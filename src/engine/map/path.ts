/** The path of a move command: its cost, and what obstructs it. */
import type { Place, Waypoint } from "./geometry.ts";
import { pathLength } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { MOST_CELLS, stepsThrough } from "./steps.ts";
import { blocked } from "./walls.ts";
import { isFree } from "./placement.ts";
import type { Fighter } from "../state.ts";
import type { Context } from "../context.ts";
import { isImpassable, pathCost, terrainFor } from "./terrain.ts";
import { text } from "../text.ts";

function pathOf(ctx: Context, map: SceneMap, from: Place): Waypoint[] {
  const { path = [] } = ctx.command;
  if (pathLength(map, from, path) > MOST_CELLS * map.cell) ctx.refuse(text("path.tooLong", { most: MOST_CELLS }));
  return path;
}

/** The metres of movement that the command's path uses up; undefined with no map. */
export function costOfPath(ctx: Context, mover: Fighter): number | undefined {
  const { map } = ctx;
  const { place } = mover;
  return map && place ? pathCost(terrainFor(ctx, map, mover), place, pathOf(ctx, map, place)) : undefined;
}

/** Each place on the command's path; none with no map. */
export function stepsOfPath(ctx: Context, { place }: Fighter): Place[] {
  const { map } = ctx;
  return map && place ? stepsThrough(map, place, pathOf(ctx, map, place)) : [];
}

/** `companion` goes along with the mover, and so is not in the way. */
export function checkPath(ctx: Context, mover: Fighter, companion?: Fighter): void {
  const { map } = ctx;
  const { place } = mover;
  if (!map || !place) return;
  const path = pathOf(ctx, map, place);
  const steps = stepsThrough(map, place, path);
  const end = steps.at(-1);
  if (path.some((point, index) => blocked(map, path[index - 1] ?? place, point))) ctx.limit(text("path.wall"));
  if (end && !isFree(ctx, mover, end, companion)) ctx.limit(text("path.occupied"));
  if (!map.zones?.length) return;
  if (steps.some((step) => isImpassable(map, step))) ctx.limit(text("path.impassable"));
  const [length, cost] = [pathLength(map, place, path), pathCost(terrainFor(ctx, map, mover), place, path)];
  if (cost !== length) ctx.log({ text: text("path.terrain", { length, cost }) });
}
