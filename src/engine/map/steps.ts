/** A line or a path as the cells that it passes. */
import { bearing, type Place, type Waypoint } from "./geometry.ts";
import { SLACK, snapped, span } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { blocked } from "./walls.ts";

/** The longest path that is followed cell by cell. */
export const MOST_CELLS = 10_000;

/** Each place on a straight line of at most `metres`, cell by cell, up to the first wall. */
export function stepsAlong(map: SceneMap, from: Place, direction: number, metres: number): Place[] {
  const stride = map.grid === "gridless" ? Math.max(0.25, map.cell / 8) : map.cell / 4;
  const farthest = Math.min(metres, MOST_CELLS * map.cell);
  const [east, south] = [Math.sin((direction * Math.PI) / 180), -Math.cos((direction * Math.PI) / 180)];
  const steps: Place[] = [];
  let last = from;
  for (let gone = stride; gone <= farthest * 1.5 + map.cell; gone += stride) {
    const offset = snapped(map, east * gone, south * gone);
    const next = { ...from, x: from.x + offset.x, y: from.y + offset.y };
    if (next.x === last.x && next.y === last.y) continue;
    if (span(map, offset.x, offset.y, 0) > farthest + SLACK || blocked(map, last, next)) break;
    steps.push((last = next));
  }
  return steps;
}

/** Each place passed along a path, for rules that watch someone go by. The last is the path's end. */
export function stepsThrough(map: SceneMap, from: Place, path: readonly Waypoint[]): Place[] {
  const { grid, cell, diagonals } = map;
  const open = { grid, cell, diagonals, walls: [] };
  let last = from;
  let via: Waypoint[] = [];
  return path.flatMap(({ x, y, elevation = last.elevation, level = last.level }, index) => {
    const reached = { x, y, elevation, ...(level !== undefined && { level }) };
    via = [...via, { ...path[index], ...reached }];
    const start = { ...last, via };
    const end = (last = { ...start, ...reached });
    const passed = stepsAlong(open, start, bearing(start, end), span(map, x - start.x, y - start.y, 0));
    return [...passed.filter((step) => Math.hypot(step.x - x, step.y - y) > SLACK), end];
  });
}

/** The waypoints that led to a place, ending on the place itself. */
export function routeTo({ via = [], x, y, elevation, level }: Place): Waypoint[] {
  const action = via.at(-1)?.action;
  return [...via.slice(0, -1), { x, y, elevation, ...(level !== undefined && { level }), ...(action && { action }) }];
}
