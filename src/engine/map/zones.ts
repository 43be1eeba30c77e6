/** Which zones a place lies in, and the surroundings that they give it. */
import { boxAround, crossing, type Place, type Point, turn } from "./geometry.ts";
import type { SceneMap, Zone } from "./scene-map.ts";
import { oncePerList, SpatialIndex } from "./spatial-index.ts";

const NONE: readonly Zone[] = [];
const ORIGIN = { x: 0, y: 0 };

const isAtHeight = ({ bottom, top }: Zone, { elevation }: Place): boolean =>
  elevation >= (bottom ?? -Infinity) && elevation <= (top ?? Infinity);

export function isInside(zone: Zone, place: Place): boolean {
  if (!isAtHeight(zone, place)) return false;
  let inside = false;
  for (const outline of zone.outlines) {
    let from = outline.at(-1) ?? ORIGIN;
    for (const to of outline) {
      if (from.y > place.y !== to.y > place.y && turn(from, to, place) > 0 === to.y > from.y) inside = !inside;
      from = to;
    }
  }
  return inside;
}

const areaOf = (outline: Point[]): number =>
  Math.abs(outline.reduce((sum, to, index) => sum + turn(ORIGIN, outline.at(index - 1) ?? to, to), 0)) / 2;

/** The area of the largest outline. */
const sizeOf = ({ outlines }: Zone): number => Math.max(...outlines.map(areaOf));

const indexOf = oncePerList((zones: readonly Zone[]) => {
  const drawn = zones.filter(({ outlines }) => outlines.some(({ length }) => length > 0));
  const sized = drawn.map((zone) => ({ zone, size: sizeOf(zone) })).sort((a, b) => b.size - a.size);
  return new SpatialIndex(
    sized.map(({ zone }) => zone),
    ({ outlines }) => boxAround(outlines.flat()),
  );
});

/** A rule asks about the same place many times. A place is replaced when its fighter moves, never changed. */
const rememberedOf = oncePerList<Zone, WeakMap<Place, readonly Zone[]>>(() => new WeakMap());

/** The largest first. */
export function zonesAt(map: SceneMap | null, place: Place | null): readonly Zone[] {
  const zones = map?.zones;
  if (!place || !zones?.length) return NONE;
  const remembered = rememberedOf(zones);
  let found = remembered.get(place);
  if (!found) {
    found = indexOf(zones)
      .near(place)
      .filter((zone) => isInside(zone, place));
    remembered.set(place, found);
  }
  return found;
}

const carryItems = oncePerList((zones: readonly Zone[]) => zones.some(({ items }) => items?.length));

/** Whether any zone gives abilities to those in it. */
export const hasZoneItems = (map: SceneMap | null): boolean => !!map?.zones?.length && carryItems(map.zones);

/** Of the zones that pass `test`, those whose edge the line between two places crosses. */
export function zonesCrossed({ zones }: SceneMap, a: Place, b: Place, test: (zone: Zone) => boolean): readonly Zone[] {
  if (!zones?.length) return NONE;
  const isCrossed = (outline: Point[]): boolean =>
    outline.some((to, index) => crossing({ from: outline.at(index - 1) ?? to, to }, a, b) !== undefined);
  return indexOf(zones)
    .near(a, b)
    .filter((zone) => test(zone) && (isAtHeight(zone, a) || isAtHeight(zone, b)) && zone.outlines.some(isCrossed));
}

/** Field by field, the smallest zone that sets it wins, and then the scene. */
export function surroundingsAt<S>(world: { map: SceneMap | null; surroundings: S }, place: Place | null): S {
  let { surroundings } = world;
  for (const zone of zonesAt(world.map, place))
    if (zone.surroundings) surroundings = { ...surroundings, ...zone.surroundings };
  return surroundings;
}
