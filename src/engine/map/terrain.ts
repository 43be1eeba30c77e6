/** What zones add to the cost of a move. */
import type { Context } from "../context.ts";
import type { Fighter } from "../state.ts";
import type { Place, Waypoint } from "./geometry.ts";
import { pathLength } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { stepsThrough } from "./steps.ts";
import { surroundingsAt, zonesAt } from "./zones.ts";
import { hundredths, total } from "../numbers.ts";

/** Movement actions that skip everything between their ends. */
const TELEPORTS = ["blink", "displace"];
const AIRBORNE = ["fly", ...TELEPORTS];

const actionAt = (step: Place): string => step.via?.at(-1)?.action ?? "walk";

/** The zones' costs at a step. An action that a zone does not name costs what walking does. */
function costsAt(map: SceneMap, step: Place): (number | null)[] {
  const action = actionAt(step);
  if (TELEPORTS.includes(action)) return [];
  return zonesAt(map, step)
    .map(({ costs }) => costs[Object.hasOwn(costs, action) ? action : "walk"])
    .filter((cost) => cost !== undefined);
}

export const isImpassable = (map: SceneMap, step: Place): boolean => costsAt(map, step).includes(null);

/** The map as one fighter walks it. */
export interface Terrain extends SceneMap {
  /** What the ruleset's own ground, such as mud, makes of a metre at a place. */
  groundCost?(place: Place): number;
}

const terrains = new WeakMap<SceneMap, Map<string, Terrain>>();

/** The scene's own ground is already in the fighter's speed, so a zone's counts only as far as it differs. */
export function terrainFor(ctx: Context, map: SceneMap, mover: Fighter): Terrain {
  const { ruleset, surroundings } = ctx;
  if (!ruleset.groundCost || !map.zones?.some((zone) => zone.surroundings)) return map;
  const costOn = (ground: typeof surroundings): number => ruleset.groundCost?.(mover, ground) ?? 1;
  const usual = costOn(surroundings);
  // Fighters with the same costs of movement share one terrain, and so the routes found on it.
  const key = [usual, ...map.zones.map((zone) => costOn({ ...surroundings, ...zone.surroundings }))].join();
  const known = terrains.get(map) ?? new Map<string, Terrain>();
  const groundCost = (place: Place): number => costOn(surroundingsAt({ map, surroundings }, place)) / usual;
  const terrain = known.get(key) ?? { ...map, groundCost };
  terrains.set(map, known.set(key, terrain));
  return terrain;
}

/** What a metre costs at a step. Zones that overlap multiply; between them and the ground, the dearer counts. */
export function costFactor(map: Terrain, step: Place): number {
  const zones = costsAt(map, step).reduce<number>((times, cost) => times * (cost ?? 1), 1);
  const ground = AIRBORNE.includes(actionAt(step)) ? 1 : (map.groundCost?.(step) ?? 1);
  return zones === 1 ? ground : ground > 1 ? Math.max(zones, ground) : zones;
}

/** The metres that each step costs beyond its length. */
function surcharges(map: Terrain, from: Place, steps: readonly Place[]): number[] {
  let start = from;
  let gone = 0;
  return steps.map((step, index) => {
    const previous = steps[index - 1];
    if (previous && previous.via !== step.via) [start, gone] = [previous, 0];
    // Measured from the start of the leg, since a diagonal's length may depend on those before it.
    const length = pathLength(map, start, [step]) - gone;
    gone += length;
    return length * (costFactor(map, step) - 1);
  });
}

export const surcharge = (map: Terrain, from: Place, steps: readonly Place[]): number =>
  map.zones?.length ? hundredths(total(surcharges(map, from, steps))) : 0;

/** The metres of movement that a path uses up. */
export function pathCost(map: Terrain, from: Place, path: readonly Waypoint[]): number {
  const extra = map.zones?.length ? surcharge(map, from, stepsThrough(map, from, path)) : 0;
  return hundredths(pathLength(map, from, path) + extra);
}

/** As much of a straight path as `metres` of movement pay for, short of impassable ground. */
export function affordable(map: Terrain, from: Place, steps: Place[], metres: number): Place[] {
  if (!map.zones?.length) return steps;
  const extras = surcharges(map, from, steps);
  let extra = 0;
  const beyond = steps.findIndex((step, index) => {
    extra += extras[index] ?? 0;
    return isImpassable(map, step) || hundredths(pathLength(map, from, [step]) + extra) > metres;
  });
  return beyond < 0 ? steps : steps.slice(0, beyond);
}
