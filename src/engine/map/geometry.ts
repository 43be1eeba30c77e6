/** Points and directions on a flat map, in metres. */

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

/** From x, y, x, y and so on. */
export const pointsOf = (numbers: readonly number[]): Point[] =>
  numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] ?? 0 } : []));

/** Degrees clockwise from the top of the map. */
export const bearing = (from: Point, to: Point): number =>
  ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;

export const angleBetween = (a: number, b: number): number => Math.abs(((((a - b) % 360) + 540) % 360) - 180);

/** Positive if `c` is to the right of the line from `a` to `b`, negative if to the left, and 0 if on it. */
export const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** The point so many metres from `from` on a bearing. */
export function towards(from: Point, direction: number, metres: number): Point {
  const radians = (direction * Math.PI) / 180;
  return { x: from.x + Math.sin(radians) * metres, y: from.y - Math.cos(radians) * metres };
}

/** In a straight line, whatever the grid. */
export const between = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export interface Segment {
  from: Point;
  to: Point;
}

export function distanceToSegment(point: Point, { from, to }: Segment): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return between(point, { x: from.x + dx * share, y: from.y + dy * share });
}

/** The share of the line from `a` to `b` at which it meets a segment. A line that starts on the segment does not. */
export function crossing({ from, to }: Segment, a: Point, b: Point): number | undefined {
  const start = turn(from, to, a);
  const end = turn(from, to, b);
  return start !== 0 && start * end <= 0 && turn(a, b, from) * turn(a, b, to) <= 0 ? start / (start - end) : undefined;
}

/** The smallest upright rectangle around the points, as its diagonal. */
export function boxAround(points: readonly Point[], margin = 0): Segment {
  const from = { x: Infinity, y: Infinity };
  const to = { x: -Infinity, y: -Infinity };
  for (const { x, y } of points) {
    [from.x, from.y] = [Math.min(from.x, x - margin), Math.min(from.y, y - margin)];
    [to.x, to.y] = [Math.max(to.x, x + margin), Math.max(to.y, y + margin)];
  }
  return { from, to };
}
