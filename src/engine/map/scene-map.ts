/** What the rules know of a scene: its grid, walls and zones. */
import type { Point } from "./geometry.ts";

export const GRIDS = ["square", "hexRows", "hexColumns", "gridless"] as const;
export const DIAGONALS = ["equal", "exact", "approximate", "double", "alternating"] as const;
export const WALL_SIDES = ["left", "right"] as const;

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
