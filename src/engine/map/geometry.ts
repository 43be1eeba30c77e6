/** Distances and movement on a map, in metres. */
import { hundredths } from "../numbers.ts";

export interface Point {
  x: number;
  y: number;
}

/** The end of one leg of a path. A height or a level that is left out stays as it was. */
export interface Waypoint extends Point {
  elevation?: number;
  level?: string;
  /** How the leg is covered, by Foundry's name for it: `walk`, `fly`, `climb` and so on. */
  action?: string;
}

/** The centre of a fighter, its height above the ground, and its width. */
export interface Place extends Point {
  elevation: number;
  size: number;
  /** Only on a map with several levels. */
  level?: string;
  /** On a step of a path: the path up to the end of the step's leg. It is never stored. */
  via?: readonly Waypoint[];
}

export const GRIDS = ["square", "hexRows", "hexColumns", "gridless"] as const;
export const DIAGONALS = ["equal", "exact", "approximate", "double", "alternating"] as const;
export const WALL_SIDES = ["left", "right"] as const;

/** The longest way that is followed cell by cell. */
export const MOST_CELLS = 10_000;

export interface Wall {
  from: Point;
  to: Point;
  /** It stops a step but not a blow or a shot, as a fence does. */
  low?: boolean;
  /** A one-way wall stops only what comes from this side, as seen from `from` facing `to`. */
  side?: (typeof WALL_SIDES)[number];
}

/** A part of the map with rules of its own. */
export interface Zone {
  /** Closed outlines. One that lies inside another is a hole. */
  outlines: Point[][];
  /** The heights between which it lies; null is unbounded. */
  bottom: number | null;
  top: number | null;
  /** What a metre costs, by the waypoint's action. Null is impassable. */
  costs: Record<string, number | null>;
}

export interface SceneMap {
  grid: (typeof GRIDS)[number];
  /** The distance between the centres of neighbouring cells. */
  cell: number;
  diagonals: (typeof DIAGONALS)[number];
  /** Whatever stops movement, the map's edges included. */
  walls: readonly Wall[];
  zones?: readonly Zone[];
  /** The centre of any one cell; 0, 0 if left out. */
  origin?: Point;
}

const SLACK = 0.01;
const HEX_PITCH = Math.sqrt(3) / 2;

export const metresLeft = (metres: number): number => Math.max(0, hundredths(metres));

/** From x, y, x, y and so on. */
export const pointsOf = (numbers: readonly number[]): Point[] =>
  numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] ?? 0 } : []));

/** An offset as three hex axes, in cells. */
function hexAxes(ground: SceneMap, dx: number, dy: number): [number, number, number] {
  const [along, across] = ground.grid === "hexRows" ? [dx, dy] : [dy, dx];
  const r = across / ground.cell / HEX_PITCH;
  const q = along / ground.cell - r / 2;
  return [q, r, -q - r];
}

function squareLength(ground: SceneMap, dx: number, dy: number): number {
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
function span(ground: SceneMap, dx: number, dy: number, bulk: number): number {
  if (ground.grid === "square") {
    return squareLength(ground, Math.max(0, Math.abs(dx) - bulk), Math.max(0, Math.abs(dy) - bulk));
  }
  if (ground.grid === "gridless") return Math.max(0, Math.hypot(dx, dy) - bulk);
  const cells = Math.max(...hexAxes(ground, dx, dy).map(Math.abs)) - bulk / ground.cell;
  return Math.max(0, Math.round(cells)) * ground.cell;
}

/** A fighter smaller than a cell counts as standing in its middle. */
export function centred<P extends Point>(ground: SceneMap, point: P, size: number): P {
  if (size >= ground.cell - SLACK || ground.grid === "gridless") return point;
  const { x = 0, y = 0 } = ground.origin ?? {};
  const offset = snapped(ground, point.x - x, point.y - y);
  return { ...point, x: x + offset.x, y: y + offset.y };
}

const bulkOf = (ground: SceneMap, a: Place, b: Place): number =>
  (Math.max(0, a.size - ground.cell) + Math.max(0, b.size - ground.cell)) / 2;

function flatGap(ground: SceneMap, a: Place, b: Place): number {
  const from = centred(ground, a, a.size);
  const to = centred(ground, b, b.size);
  return span(ground, to.x - from.x, to.y - from.y, bulkOf(ground, a, b));
}

/** A fighter is taken to be as tall as it is wide. */
function heightGap(ground: SceneMap, a: Place, b: Place): number {
  const [low, high] = a.elevation < b.elevation ? [a, b] : [b, a];
  return Math.max(0, high.elevation - low.elevation - Math.max(0, low.size - ground.cell));
}

/** Between the nearest cells of two fighters, so that neighbours are one cell apart whatever their size. */
export function distance(ground: SceneMap, a: Place, b: Place): number {
  const flat = flatGap(ground, a, b);
  const height = heightGap(ground, a, b);
  return hundredths(ground.grid === "square" ? squareLength(ground, flat, height) : Math.hypot(flat, height));
}

/** A neighbour is always in reach, on a diagonal too, however large the cells are. */
export function withinReach(ground: SceneMap, a: Place, b: Place, reach: number): boolean {
  const limit = Math.max(reach, ground.cell) + SLACK;
  const even =
    ground.grid === "square" && ground.diagonals !== "equal" ? { ...ground, diagonals: "equal" as const } : ground;
  return flatGap(even, a, b) <= limit && heightGap(ground, a, b) <= limit;
}

/** Two fighters who would stand in each other. A little overlap is allowed, for tokens placed by hand. */
export function overlap(ground: SceneMap, a: Place, b: Place): boolean {
  const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  if ((ground.grid === "square" ? Math.max(dx, dy) : Math.hypot(dx, dy)) >= (a.size + b.size) * 0.4) return false;
  const [low, high] = a.elevation < b.elevation ? [a, b] : [b, a];
  return a.level === b.level && high.elevation - low.elevation < low.size;
}

export function pathLength(ground: SceneMap, from: Waypoint & { size?: number }, path: readonly Waypoint[]): number {
  const size = from.size ?? ground.cell;
  let metres = 0;
  let last: Waypoint = centred(ground, from, size);
  for (const waypoint of path) {
    const point = centred(ground, waypoint, size);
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

export function blocked(ground: SceneMap, a: Point, b: Point): boolean {
  return ground.walls.some(({ from, to, side }) => {
    const [start, end] = [turn(from, to, a), turn(from, to, b)];
    if (side && side !== (start < 0 ? "left" : "right")) return false;
    return start !== 0 && start * end <= 0 && turn(a, b, from) * turn(a, b, to) <= 0;
  });
}

export function isInside({ outlines, bottom, top }: Zone, place: Place): boolean {
  if (place.elevation < (bottom ?? -Infinity) || place.elevation > (top ?? Infinity)) return false;
  let inside = false;
  for (const outline of outlines) {
    for (const [index, to] of outline.entries()) {
      const from = outline.at(index - 1) ?? to;
      const crosses = from.y > place.y !== to.y > place.y;
      if (crosses && turn(from, to, place) > 0 === to.y > from.y) inside = !inside;
    }
  }
  return inside;
}

/** The nearest offset that leads from one cell to another. */
function snapped(ground: SceneMap, dx: number, dy: number): Point {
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
export function stepsAlong(ground: SceneMap, from: Place, direction: number, metres: number): Place[] {
  const stride = ground.grid === "gridless" ? Math.max(0.25, ground.cell / 8) : ground.cell / 4;
  const farthest = Math.min(metres, MOST_CELLS * ground.cell);
  const [east, south] = [Math.sin((direction * Math.PI) / 180), -Math.cos((direction * Math.PI) / 180)];
  const steps: Place[] = [];
  let last = from;
  for (let gone = stride; gone <= farthest * 1.5 + ground.cell; gone += stride) {
    const offset = snapped(ground, east * gone, south * gone);
    const next = { ...from, x: from.x + offset.x, y: from.y + offset.y };
    if (next.x === last.x && next.y === last.y) continue;
    if (span(ground, offset.x, offset.y, 0) > farthest + SLACK || blocked(ground, last, next)) break;
    steps.push((last = next));
  }
  return steps;
}

/** Each place passed along a path, for rules that watch someone go by. The last is the path's end. */
export function stepsThrough(ground: SceneMap, from: Place, path: readonly Waypoint[]): Place[] {
  const open = { ...ground, walls: [] };
  let last = from;
  let via: Waypoint[] = [];
  return path.flatMap(({ x, y, elevation = last.elevation, level = last.level }, index) => {
    const reached = { x, y, elevation, ...(level !== undefined && { level }) };
    via = [...via, { ...path[index], ...reached }];
    const start = { ...last, via };
    const end = (last = { ...start, ...reached });
    const between = stepsAlong(open, start, bearing(start, end), span(ground, x - start.x, y - start.y, 0));
    return [...between.filter((step) => Math.hypot(step.x - x, step.y - y) > SLACK), end];
  });
}

/** The waypoints that led to a place, ending on the place itself. */
export function routeTo({ via = [], x, y, elevation, level }: Place): Waypoint[] {
  const action = via.at(-1)?.action;
  return [...via.slice(0, -1), { x, y, elevation, ...(level !== undefined && { level }), ...(action && { action }) }];
}
