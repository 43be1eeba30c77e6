/** How dark a place is, and what lights it. */
import { FARTHEST_CARRIED_LIGHT } from "./fields.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../state.ts";
import { angleBetween, bearing, between, boxAround, type Place, type Point } from "./geometry.ts";
import { SLACK } from "./grid.ts";
import type { Light, SceneMap } from "./scene-map.ts";
import { oncePerList, SpatialIndex } from "./spatial-index.ts";
import { blocked } from "./walls.ts";
import { zonesAt } from "./zones.ts";

/** From the weakest to the one that prevails. */
const SHINES = ["none", "dim", "bright", "darkness"] as const;
export type Shine = (typeof SHINES)[number];

export const radiusOf = ({ bright, dim }: Light): number => Math.max(bright, dim);

const indexOf = oncePerList(
  (lights: readonly Light[]) => new SpatialIndex(lights, (light) => boxAround([light], radiusOf(light))),
);

function shineOf(map: SceneMap | null, light: Light, point: Point): Shine {
  const metres = between(light, point) - SLACK;
  const { angle = 360, bearing: beam = 0 } = light;
  if (metres > radiusOf(light) || radiusOf(light) === 0) return "none";
  if (metres > 0 && angle < 360 && angleBetween(beam, bearing(light, point)) > angle / 2) return "none";
  if (map && !light.throughWalls && blocked(map, light, point, "sight")) return "none";
  return light.negative ? "darkness" : light.bright > 0 && metres <= light.bright ? "bright" : "dim";
}

function strongest(map: SceneMap | null, lights: readonly Light[], point: Point, least: Shine): Shine {
  let best = least;
  for (const light of lights) {
    const shine = shineOf(map, light, point);
    if (SHINES.indexOf(shine) > SHINES.indexOf(best)) best = shine;
  }
  return best;
}

/** From 0 to 1, before any light: the smallest zone's that sets it, or else the scene's. */
export const darknessAt = (map: SceneMap, place: Place): number =>
  zonesAt(map, place).findLast(({ darkness }) => darkness !== undefined)?.darkness ?? map.darkness ?? 0;

/** What the scene's own lights cast on a point. */
export const sceneLightAt = (map: SceneMap, point: Point): Shine =>
  map.lights?.length ? strongest(map, indexOf(map.lights).near(point), point, "none") : "none";

/** What lights a fighter: the scene's lights, and those that anyone carries. It reads everyone nearby. */
export function lightOn(ctx: Context, fighter: Fighter): Shine {
  const { map, ruleset } = ctx;
  const { place } = fighter;
  const fixed = map && place ? sceneLightAt(map, place) : "none";
  if (fixed === "bright" || fixed === "darkness") return fixed;
  const carried = [fighter, ...ctx.near(fighter, FARTHEST_CARRIED_LIGHT)].flatMap((one) => {
    // With no map, a light is put at its carrier's distance along a line.
    const at = place ? one.place : { x: one === fighter ? 0 : ctx.distance(fighter, one), y: 0 };
    return [one.light, ruleset.carriedLight?.(one)].flatMap((glow) => (glow && at ? { ...at, ...glow } : []));
  });
  return strongest(place && map, carried, place ?? { x: 0, y: 0 }, fixed);
}
