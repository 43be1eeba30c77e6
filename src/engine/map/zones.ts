/** Which zones a place lies in. */
import { type Place, turn } from "./geometry.ts";
import type { Zone } from "./scene-map.ts";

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
