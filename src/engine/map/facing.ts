/** Which side of a fighter another stands on. */
import type { Fighter } from "../state.ts";
import { angleBetween, bearing, between } from "./geometry.ts";

/** The back is the arc beyond this many degrees from straight ahead: on squares, the three cells behind. */
const BACK_FROM = 112.5;

/** Whether `other` stands at the back of `fighter`. Undefined if there is no map or no facing to tell by. */
export function isBehind(other: Fighter, { place, facing }: Fighter): boolean | undefined {
  if (facing === undefined || !place || !other.place) return undefined;
  return between(place, other.place) > 0 && angleBetween(facing, bearing(place, other.place)) > BACK_FROM;
}
