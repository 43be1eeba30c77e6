/** What the rules know of a scene: its grid, walls, zones and lights, and the areas aimed on it. */
import type { CommonItem } from "../common-fields.ts";
import type { Point } from "./geometry.ts";

export const GRIDS = ["square", "hexRows", "hexColumns", "gridless"] as const;
export const DIAGONALS = ["equal", "exact", "approximate", "double", "alternating"] as const;
export const WALL_SIDES = ["left", "right"] as const;

/** Light goes where sight does. Blows, missiles and the spread of an area all count as shots. */
export const PASSAGES = ["move", "sight", "shots"] as const;
export type Passage = (typeof PASSAGES)[number];

export const COVER_SIZES = ["half", "full"] as const;

export interface Cover {
  size: (typeof COVER_SIZES)[number];
  protection: number;
}

export interface Wall {
  from: Point;
  to: Point;
  /** What it stops; everything, if left out. An open door stops nothing. */
  stops?: readonly Passage[];
  /** The same as `stops: ["move"]`. Cards of format 1 store a fence this way. */
  low?: boolean;
  /** A one-way wall works only against what comes from this side, as seen from `from` facing `to`. */
  side?: (typeof WALL_SIDES)[number];
  /** Sight and shots pass one such wall and stop at the second, as with the two edges of a thicket. */
  limited?: boolean;
  /** Sight and shots pass if they start within so many metres of it, as with a window. */
  openWithin?: number;
  /** Sight and shots pass if they start farther from it than so many metres. */
  openBeyond?: number;
  /** What it gives to whoever stands just behind it. */
  cover?: Cover;
}

/** A part of the map with rules of its own. */
export interface Zone {
  name?: string;
  /** Closed outlines. One that lies inside another is a hole. */
  outlines: Point[][];
  /** The heights between which it lies; null is unbounded. */
  bottom: number | null;
  top: number | null;
  /** What a metre costs, by the waypoint's action. Null is impassable. */
  costs: Record<string, number | null>;
  /** Fields of the ruleset's surroundings that replace the scene's. */
  surroundings?: Record<string, unknown>;
  /** Replaces the scene's darkness. */
  darkness?: number;
  /** Items whose abilities work on whoever is inside. */
  items?: readonly { id: string; type: string; name: string; system: CommonItem }[];
}

/** The radii of a light, both from its centre. */
export interface Glow {
  bright: number;
  dim: number;
}

export interface Light extends Point, Glow {
  /** The width of its beam in degrees, and the beam's bearing. It shines all round if left out. */
  angle?: number;
  bearing?: number;
  /** It spreads darkness, which no light pierces. */
  negative?: boolean;
  throughWalls?: boolean;
}

/** The lists are indexed on first use, by identity: pass the same arrays again, and new ones after a change. */
export interface SceneMap {
  grid: (typeof GRIDS)[number];
  /** The distance between the centres of neighbouring cells. */
  cell: number;
  diagonals: (typeof DIAGONALS)[number];
  /** The map's edges are among them. */
  walls: readonly Wall[];
  zones?: readonly Zone[];
  lights?: readonly Light[];
  /** From 0, daylight, to 1, a black night; 0 if left out. */
  darkness?: number;
  /** The centre of any one cell; 0, 0 if left out. */
  origin?: Point;
}

export const AREA_SHAPES = ["circle", "cone", "line"] as const;

export interface Area {
  shape: (typeof AREA_SHAPES)[number];
  /** A circle's radius, or the length of a cone or a line, in metres. */
  size: number;
  /** A cone's width in degrees. */
  angle?: number;
  /** A line's width in metres. */
  width?: number;
  /** How far off a circle's centre may be. A cone or a line starts at whoever aims it. */
  range?: number;
}
