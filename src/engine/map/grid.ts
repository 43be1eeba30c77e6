/** Distances by the rules of the grid, in metres. */
import { hundredths } from "../numbers.ts";
import type { Place, Point, Waypoint } from "./geometry.ts";
import type { SceneMap } from "./scene-map.ts";

/** Positions come from pixels, so lengths within this many metres count as equal. */
export const SLACK = 0.01;
const HEX_PITCH = Math.sqrt(3) / 2;

export const metresLeft = (metres: number): number => Math.max(0, hundredths(metres));

/** An offset as three hex axes, in cells. */
function hexAxes(map: SceneMap, dx: number, dy: number): [number, number, number] {
  const [along, across] = map.grid === "hexRows" ? [dx, dy] : [dy, dx];
  const r = across / map.cell / HEX_PITCH;
  const q = along / map.cell - r / 2;
  return [q, r, -q - r];
}

function squareLength(map: SceneMap, dx: number, dy: number): number {
  const [long, short] = dx > dy ? [dx, dy] : [dy, dx];
  switch (map.diagonals) {
    case "equal":
      return long;
    case "exact":
      return long + short * (Math.SQRT2 - 1);
    case "approximate":
      return long + short / 2;
    case "double":
      return long + short;
    case "alternating":
      return long + Math.floor(short / map.cell / 2 + SLACK) * map.cell;
  }
}

/** The length of an offset, less `bulk`, which is how far the fighters at its ends stick out of their cells. */
export function span(map: SceneMap, dx: number, dy: number, bulk: number): number {
  if (map.grid === "square") {
    return squareLength(map, Math.max(0, Math.abs(dx) - bulk), Math.max(0, Math.abs(dy) - bulk));
  }
  if (map.grid === "gridless") return Math.max(0, Math.hypot(dx, dy) - bulk);
  const cells = Math.max(...hexAxes(map, dx, dy).map(Math.abs)) - bulk / map.cell;
  return Math.max(0, Math.round(cells)) * map.cell;
}

/** A fighter smaller than a cell counts as standing in its middle. */
export function centred<P extends Point>(map: SceneMap, point: P, size: number): P {
  if (size >= map.cell - SLACK || map.grid === "gridless") return point;
  const { x = 0, y = 0 } = map.origin ?? {};
  const offset = snapped(map, point.x - x, point.y - y);
  return { ...point, x: x + offset.x, y: y + offset.y };
}

const bulkOf = (map: SceneMap, a: Place, b: Place): number =>
  (Math.max(0, a.size - map.cell) + Math.max(0, b.size - map.cell)) / 2;

function flatGap(map: SceneMap, a: Place, b: Place): number {
  const from = centred(map, a, a.size);
  const to = centred(map, b, b.size);
  return span(map, to.x - from.x, to.y - from.y, bulkOf(map, a, b));
}

/** A fighter is taken to be as tall as it is wide. */
function heightGap(map: SceneMap, a: Place, b: Place): number {
  const [low, high] = a.elevation < b.elevation ? [a, b] : [b, a];
  return Math.max(0, high.elevation - low.elevation - Math.max(0, low.size - map.cell));
}

/** Between the nearest cells of two fighters, so that neighbours are one cell apart whatever their size. */
export function distance(map: SceneMap, a: Place, b: Place): number {
  const flat = flatGap(map, a, b);
  const height = heightGap(map, a, b);
  return hundredths(map.grid === "square" ? squareLength(map, flat, height) : Math.hypot(flat, height));
}

/** A neighbour is always in reach, on a diagonal too, however large the cells are. */
export function withinReach(map: SceneMap, a: Place, b: Place, reach: number): boolean {
  const limit = Math.max(reach, map.cell) + SLACK;
  const even = map.grid === "square" && map.diagonals !== "equal" ? { ...map, diagonals: "equal" as const } : map;
  return flatGap(even, a, b) <= limit && heightGap(map, a, b) <= limit;
}

/** Whether two fighters would take up the same space. A little overlap is allowed, for tokens placed by hand. */
export function overlap(map: SceneMap, a: Place, b: Place): boolean {
  const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  if ((map.grid === "square" ? Math.max(dx, dy) : Math.hypot(dx, dy)) >= (a.size + b.size) * 0.4) return false;
  const [low, high] = a.elevation < b.elevation ? [a, b] : [b, a];
  return a.level === b.level && high.elevation - low.elevation < low.size;
}

export function pathLength(map: SceneMap, from: Waypoint & { size?: number }, path: readonly Waypoint[]): number {
  const size = from.size ?? map.cell;
  let metres = 0;
  let last: Waypoint = centred(map, from, size);
  for (const waypoint of path) {
    const point = centred(map, waypoint, size);
    const rise = Math.abs((point.elevation ?? last.elevation ?? 0) - (last.elevation ?? 0));
    const flat = span(map, point.x - last.x, point.y - last.y, 0);
    metres += map.grid === "square" ? squareLength(map, flat, rise) : Math.hypot(flat, rise);
    last = { elevation: last.elevation, ...point };
  }
  return hundredths(metres);
}

/** The nearest offset that leads from one cell to another. */
export function snapped(map: SceneMap, dx: number, dy: number): Point {
  const { cell } = map;
  if (map.grid === "gridless") return { x: dx, y: dy };
  if (map.grid === "square") return { x: Math.round(dx / cell) * cell, y: Math.round(dy / cell) * cell };
  const exact = hexAxes(map, dx, dy);
  const [q = 0, r = 0, s = 0] = exact.map(Math.round);
  const [dq, dr, ds] = [Math.abs(q - exact[0]), Math.abs(r - exact[1]), Math.abs(s - exact[2])];
  const row = dr > dq && dr > ds ? -q - s : r;
  const along = ((dq >= dr && dq > ds ? -r - s : q) + row / 2) * cell;
  const across = row * HEX_PITCH * cell;
  return map.grid === "hexRows" ? { x: along, y: across } : { x: across, y: along };
}
