/** The polygon of an area as walls cut it, for drawing. */
import type { PlacedArea } from "./areas.ts";
import { bearing, type Point, towards } from "./geometry.ts";
import type { Passage, SceneMap } from "./scene-map.ts";
import { stoppedAt, wallsNear } from "./walls.ts";

/** Degrees between the rays that trace a curve. */
const STEP = 3;
/** A ray is cast this many degrees to each side of a wall's end, to find the edge of its shadow. */
const GRAZE = 0.01;

const degrees = (radians: number): number => (radians * 180) / Math.PI;

/** How far the shape reaches at so many degrees off its bearing. */
function reachAt({ shape, size, width }: PlacedArea, off: number): number {
  return shape === "line" ? Math.min(size, width / 2 / Math.abs(Math.sin((off * Math.PI) / 180))) : size;
}

export function outlineOf(map: SceneMap, area: PlacedArea, passages: readonly Passage[] = ["shots"]): Point[] {
  const { shape, size, origin } = area;
  const half = { circle: 180, cone: area.angle / 2, line: 90 }[shape];
  const count = Math.max(1, Math.ceil((2 * half) / STEP));
  const curve = Array.from({ length: count + 1 }, (_, index) => (2 * half * index) / count - half);
  const corner = degrees(Math.asin(Math.min(1, area.width / 2 / size)));
  const shadows = wallsNear(map, origin, origin, size)
    .flatMap(({ from, to }) => [from, to])
    .map((end) => ((bearing(origin, end) - area.bearing + 540) % 360) - 180)
    .flatMap((off) => [off - GRAZE, off + GRAZE]);
  const rim = [...curve, ...shadows, ...(shape === "line" ? [-corner, corner] : [])]
    .filter((off) => Math.abs(off) <= half)
    .sort((a, b) => a - b)
    .map((off) => {
      const [direction, metres] = [area.bearing + off, reachAt(area, off)];
      const end = towards(origin, direction, metres);
      const share = Math.min(...passages.map((passage) => stoppedAt(map, origin, end, passage) ?? 1));
      return towards(origin, direction, metres * share);
    });
  return shape === "cone" && half < 180 ? [{ x: origin.x, y: origin.y }, ...rim] : rim;
}
