/** Which side of a fighter another stands on. */
import type { Fighter } from "../state.ts";
import { angleBetween, bearing, between } from "./geometry.ts";

/** The back is the arc beyond this many degrees from straight ahead: on squares, the three cells behind. */
const BACK_FROM = 112.5;

/** The front is the arc within this many degrees of straight ahead: three cells, of squares or of hexes. */
const FRONT_TO = 60.25;

/** Whether `other` stands in front of `fighter`. Undefined if there is no map or no facing to tell by. */
export function isInFront(other: Fighter, { place, facing }: Fighter): boolean | undefined {
  if (facing === undefined || !place || !other.place) return undefined;
  return between(place, other.place) === 0 || angleBetween(facing, bearing(place, other.place)) <= FRONT_TO;
}

/** Whether `other` stands at the back of `fighter`. Undefined if there is no map or no facing to tell by. */
export function isBehind(other: Fighter, { place, facing }: Fighter): boolean | undefined {
  if (facing === undefined || !place || !other.place) return undefined;
  return between(place, other.place) > 0 && angleBetween(facing, bearing(place, other.place)) > BACK_FROM;
}
