/** The path of a move command: its price, and what stands in its way. */
import { blocked, type SceneMap, MOST_CELLS, pathLength, type Place, stepsThrough, type Waypoint } from "./geometry.ts";
import { isFree } from "./placement.ts";
import type { Fighter } from "../state.ts";
import type { Context } from "../context.ts";
import { isImpassable, pathCost } from "./terrain.ts";
import { text } from "../text.ts";

function pathOf(ctx: Context, ground: SceneMap, from: Place): Waypoint[] {
  const { path = [] } = ctx.command;
  if (pathLength(ground, from, path) > MOST_CELLS * ground.cell) ctx.refuse(text("path.tooLong", { most: MOST_CELLS }));
  return path;
}

/** The metres of movement that the command's path uses up; undefined with no map. */
export function costOfPath(ctx: Context, { place }: Fighter): number | undefined {
  const { ground } = ctx;
  return ground && place ? pathCost(ground, place, pathOf(ctx, ground, place)) : undefined;
}

/** Each place on the command's path; none with no map. */
export function stepsOfPath(ctx: Context, { place }: Fighter): Place[] {
  const { ground } = ctx;
  return ground && place ? stepsThrough(ground, place, pathOf(ctx, ground, place)) : [];
}

/** `companion` goes along with the mover, and so is not in the way. */
export function checkPath(ctx: Context, mover: Fighter, companion?: Fighter): void {
  const { ground } = ctx;
  const { place } = mover;
  if (!ground || !place) return;
  const path = pathOf(ctx, ground, place);
  const steps = stepsThrough(ground, place, path);
  const end = steps.at(-1);
  if (path.some((point, index) => blocked(ground, path[index - 1] ?? place, point))) ctx.limit(text("path.wall"));
  if (end && !isFree(ctx, mover, end, companion)) ctx.limit(text("path.occupied"));
  if (!ground.zones?.length) return;
  if (steps.some((step) => isImpassable(ground, step))) ctx.limit(text("path.impassable"));
  const [length, cost] = [pathLength(ground, place, path), pathCost(ground, place, path)];
  if (cost !== length) ctx.log({ text: text("path.terrain", { length, cost }) });
}
