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
