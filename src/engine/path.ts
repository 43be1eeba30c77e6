/** The path of a move command: its price, and what stands in its way. */
import { blocked, type Ground, MOST_CELLS, pathLength, type Place, stepsThrough, type Waypoint } from "./ground.ts";
import { isFree } from "./placement.ts";
import type { Fighter } from "./state.ts";
import type { Table } from "./table.ts";
import { isImpassable, pathCost } from "./terrain.ts";
import { text } from "./text.ts";

function pathOf(t: Table, ground: Ground, from: Place): Waypoint[] {
  const { path = [] } = t.command;
  if (pathLength(ground, from, path) > MOST_CELLS * ground.cell) t.refuse(text("path.tooLong", { most: MOST_CELLS }));
  return path;
}

/** The metres of movement that the command's path uses up; undefined with no map. */
export function costOfPath(t: Table, { place }: Fighter): number | undefined {
  const { ground } = t;
  return ground && place ? pathCost(ground, place, pathOf(t, ground, place)) : undefined;
}

/** Each place on the command's path; none with no map. */
export function stepsOfPath(t: Table, { place }: Fighter): Place[] {
  const { ground } = t;
  return ground && place ? stepsThrough(ground, place, pathOf(t, ground, place)) : [];
}

/** `companion` goes along with the mover, and so is not in the way. */
export function checkPath(t: Table, mover: Fighter, companion?: Fighter): void {
  const { ground } = t;
  const { place } = mover;
  if (!ground || !place) return;
  const path = pathOf(t, ground, place);
  const steps = stepsThrough(ground, place, path);
  const end = steps.at(-1);
  if (path.some((point, index) => blocked(ground, path[index - 1] ?? place, point))) t.limit(text("path.wall"));
  if (end && !isFree(t, mover, end, companion)) t.limit(text("path.occupied"));
  if (!ground.zones?.length) return;
  if (steps.some((step) => isImpassable(ground, step))) t.limit(text("path.impassable"));
  const [length, cost] = [pathLength(ground, place, path), pathCost(ground, place, path)];
  if (cost !== length) t.log({ text: text("path.terrain", { length, cost }) });
}
