/** Distances and movement on a map, in metres. */
import { hundredths } from "./numbers.ts";

export interface Point {
  x: number;
  y: number;
}

/** The centre of a fighter, its height above the ground, and its width. */
export interface Place extends Point {
  elevation: number;
  size: number;
}

export const GRIDS = ["square", "hexRows", "hexColumns", "gridless"] as const;
export const DIAGONALS = ["equal", "exact", "approximate", "double", "alternating"] as const;

export interface Wall {
  from: Point;
  to: Point;
  /** It stops a step but not a blow or a shot, as a fence does. */
  low?: boolean;
}

export interface Ground {
  grid: (typeof GRIDS)[number];
  /** The distance between the centres of neighbouring cells. */
  cell: number;
  diagonals: (typeof DIAGONALS)[number];
  /** Whatever stops movement, the map's edges included. */
  walls: readonly Wall[];
}

const SLACK = 0.01;
const HEX_PITCH = Math.sqrt(3) / 2;

export const metresLeft = (metres: number): number => Math.max(0, hundredths(metres));

/** An offset as three hex axes, in cells. */
function hexAxes(ground: Ground, dx: number, dy: number): [number, number, number] {
  const [along, across] = ground.grid === "hexRows" ? [dx, dy] : [dy, dx];
  const r = across / ground.cell / HEX_PITCH;
  const q = along / ground.cell - r / 2;
  return [q, r, -q - r];
}

function squareLength(ground: Ground, dx: number, dy: number): number {
  const [long, short] = dx > dy ? [dx, dy] : [dy, dx];
  switch (ground.diagonals) {
    case "equal":
      return long;
    case "exact":
      return long + short * (Math.SQRT2 - 1);
    case "approximate":
      return long + short / 2;
    case "double":
      return long + short;
    case "alternating":
      return long + Math.floor(short / ground.cell / 2 + SLACK) * ground.cell;
  }
}

/** The length of an offset, less `bulk`: how much wider than one cell the two ends are, halved. */
function span(ground: Ground, dx: number, dy: number, bulk: number): number {
  if (ground.grid === "square") {
    return squareLength(ground, Math.max(0, Math.abs(dx) - bulk), Math.max(0, Math.abs(dy) - bulk));
  }
  if (ground.grid === "gridless") return Math.max(0, Math.hypot(dx, dy) - bulk);
  const cells = Math.max(...hexAxes(ground, dx, dy).map(Math.abs)) - bulk / ground.cell;
  return Math.max(0, Math.round(cells)) * ground.cell;
}

const bulkOf = (ground: Ground, a: Place, b: Place): number =>
  (Math.max(0, a.size - ground.cell) + Math.max(0, b.size - ground.cell)) / 2;

/** A fighter is taken to be as tall as it is wide. */
function heightGap(ground: Ground, a: Place, b: Place): number {
  const [low, high] = a.elevation < b.elevation ? [a, b] : [b, a];
  return Math.max(0, high.elevation - low.elevation - Math.max(0, low.size - ground.cell));
}

/** Between the nearest cells of two fighters, so that neighbours are one cell apart whatever their size. */
export function distance(ground: Ground, a: Place, b: Place): number {
  const flat = span(ground, b.x - a.x, b.y - a.y, bulkOf(ground, a, b));
  const height = heightGap(ground, a, b);
  return hundredths(ground.grid === "square" ? squareLength(ground, flat, height) : Math.hypot(flat, height));
}

/** A neighbour is always in reach, on a diagonal too, however large the cells are. */
export function withinReach(ground: Ground, a: Place, b: Place, reach: number): boolean {
  const limit = Math.max(reach, ground.cell) + SLACK;
  const even =
    ground.grid === "square" && ground.diagonals !== "equal" ? { ...ground, diagonals: "equal" as const } : ground;
  return span(even, b.x - a.x, b.y - a.y, bulkOf(ground, a, b)) <= limit && heightGap(ground, a, b) <= limit;
}

export function pathLength(
  ground: Ground,
  from: Point & { elevation?: number },
  path: readonly (typeof from)[],
): number {
  let metres = 0;
  let last = from;
  for (const point of path) {
    const rise = Math.abs((point.elevation ?? last.elevation ?? 0) - (last.elevation ?? 0));
    const flat = span(ground, point.x - last.x, point.y - last.y, 0);
    metres += ground.grid === "square" ? squareLength(ground, flat, rise) : Math.hypot(flat, rise);
    last = { elevation: last.elevation, ...point };
  }
  return hundredths(metres);
}

/** Degrees clockwise from the top of the map. */
export const bearing = (from: Point, to: Point): number =>
  ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;

export const angleBetween = (a: number, b: number): number => Math.abs(((((a - b) % 360) + 540) % 360) - 180);

const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

export function blocked(ground: Ground, a: Point, b: Point): boolean {
  return ground.walls.some(({ from, to }) => {
    const [start, end] = [turn(from, to, a), turn(from, to, b)];
    return start !== 0 && start * end <= 0 && turn(a, b, from) * turn(a, b, to) <= 0;
  });
}

/** The nearest offset that leads from one cell to another. */
function snapped(ground: Ground, dx: number, dy: number): Point {
  const { cell } = ground;
  if (ground.grid === "gridless") return { x: dx, y: dy };
  if (ground.grid === "square") return { x: Math.round(dx / cell) * cell, y: Math.round(dy / cell) * cell };
  const exact = hexAxes(ground, dx, dy);
  const [q = 0, r = 0, s = 0] = exact.map(Math.round);
  const [dq, dr, ds] = [Math.abs(q - exact[0]), Math.abs(r - exact[1]), Math.abs(s - exact[2])];
  const row = dr > dq && dr > ds ? -q - s : r;
  const along = ((dq >= dr && dq > ds ? -r - s : q) + row / 2) * cell;
  const across = row * HEX_PITCH * cell;
  return ground.grid === "hexRows" ? { x: along, y: across } : { x: across, y: along };
}

/** Each place on a straight line of at most `metres`, cell by cell, up to the first wall. */
export function stepsAlong(ground: Ground, from: Place, direction: number, metres: number): Place[] {
  const stride = ground.grid === "gridless" ? 0.25 : ground.cell / 4;
  const [east, south] = [Math.sin((direction * Math.PI) / 180), -Math.cos((direction * Math.PI) / 180)];
  const steps: Place[] = [];
  let last = from;
  for (let gone = stride; gone <= metres * 1.5 + ground.cell; gone += stride) {
    const offset = snapped(ground, east * gone, south * gone);
    const next = { ...from, x: from.x + offset.x, y: from.y + offset.y };
    if (next.x === last.x && next.y === last.y) continue;
    if (span(ground, offset.x, offset.y, 0) > metres + SLACK || blocked(ground, last, next)) break;
    steps.push((last = next));
  }
  return steps;
}

/** Each place passed along a path, for rules that watch someone go by. The last is the path's end. */
export function stepsThrough(ground: Ground, from: Place, path: readonly (Point & { elevation?: number })[]): Place[] {
  const open = { ...ground, walls: [] };
  const steps: Place[] = [];
  let last = from;
  for (const point of path) {
    const between = stepsAlong(open, last, bearing(last, point), span(ground, point.x - last.x, point.y - last.y, 0));
    last = { ...last, ...point };
    steps.push(...between.filter((step) => Math.hypot(step.x - point.x, step.y - point.y) > SLACK), last);
  }
  return steps;
}
