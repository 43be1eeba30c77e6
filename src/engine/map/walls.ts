/** Whether a wall stops a step, a look or a shot between two points. */
import type { Fighter } from "../state.ts";
import { crossing, distanceToSegment, type Point, turn } from "./geometry.ts";
import type { Passage, SceneMap, Wall } from "./scene-map.ts";
import { oncePerList, SpatialIndex } from "./spatial-index.ts";

const indexOf = oncePerList((walls: readonly Wall[]) => new SpatialIndex(walls, (wall) => wall));

export const wallsNear = ({ walls }: SceneMap, a: Point, b = a, margin = 0): readonly Wall[] =>
  walls.length === 0 ? walls : indexOf(walls).near(a, b, margin);

/** False for a one-way wall that is met from its open side. */
export const faces = ({ from, to, side }: Wall, source: Point): boolean =>
  !side || side === (turn(from, to, source) < 0 ? "left" : "right");

function resists(wall: Wall, source: Point, passage: Passage): boolean {
  const { stops, low, openWithin, openBeyond } = wall;
  if (!(stops?.includes(passage) ?? (!low || passage === "move")) || !faces(wall, source)) return false;
  if (passage === "move" || (openWithin ?? openBeyond) === undefined) return true;
  const metres = distanceToSegment(source, wall);
  return metres > (openWithin ?? -Infinity) && metres <= (openBeyond ?? Infinity);
}

/** Two limited walls that meet at a corner are crossed once there. */
const SAME_POINT = 1e-9;

/** The share of the line from `a` to `b` at which a wall stops it; undefined if none does. */
export function stoppedAt(map: SceneMap, a: Point, b: Point, passage: Passage): number | undefined {
  let first = Infinity;
  let limited: number[] | undefined;
  for (const wall of wallsNear(map, a, b)) {
    const share = crossing(wall, a, b);
    if (share === undefined || !resists(wall, a, passage)) continue;
    if (wall.limited && passage !== "move") (limited ??= []).push(share);
    else first = Math.min(first, share);
  }
  if (limited) {
    const nearest = Math.min(...limited);
    first = Math.min(first, ...limited.filter((share) => share > nearest + SAME_POINT));
  }
  return first === Infinity ? undefined : first;
}

export const blocked = (map: SceneMap, a: Point, b: Point, passage: Passage = "move"): boolean =>
  stoppedAt(map, a, b, passage) !== undefined;

/** Whether something at `b` can be both seen and hit from `a`. */
export const hasLine = (map: SceneMap, a: Point, b: Point): boolean =>
  !blocked(map, a, b, "shots") && !blocked(map, a, b, "sight");

interface Mapped {
  map: SceneMap | null;
}

/** Whether a wall stops `passage` from `a` to `b`. With no map none does. */
export const isWalledOff = ({ map }: Mapped, a: Fighter, b: Fighter, passage: Passage = "shots"): boolean =>
  map !== null && a.place !== null && b.place !== null && blocked(map, a.place, b.place, passage);

/** Whether the walls let `a` both see and hit `b`, as a shot, a spell or a reaction needs. */
export const hasLineTo = ({ map }: Mapped, a: Fighter, b: Fighter): boolean =>
  map === null || a.place === null || b.place === null || hasLine(map, a.place, b.place);

/** Whether a wall that can be struck through, such as a curtain, keeps `a` from seeing `b`. */
export const isCurtainedOff = (world: Mapped, a: Fighter, b: Fighter): boolean =>
  isWalledOff(world, a, b, "sight") && !isWalledOff(world, a, b);
