/** What zones add to the cost of a move. */
import type { Place, Waypoint } from "./geometry.ts";
import { pathLength } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { stepsThrough } from "./steps.ts";
import { zonesAt } from "./zones.ts";
import { hundredths, total } from "../numbers.ts";

/** Movement actions that skip everything between their ends. */
const TELEPORTS = ["blink", "displace"];

/** The zones' costs at a step. An action that a zone does not name costs what walking does. */
function costsAt(map: SceneMap, step: Place): (number | null)[] {
  const action = step.via?.at(-1)?.action ?? "walk";
  if (TELEPORTS.includes(action)) return [];
  return zonesAt(map, step)
    .map(({ costs }) => costs[Object.hasOwn(costs, action) ? action : "walk"])
    .filter((cost) => cost !== undefined);
}

export const isImpassable = (map: SceneMap, step: Place): boolean => costsAt(map, step).includes(null);

/** What a metre costs at a step. Zones that overlap multiply. */
export const costFactor = (map: SceneMap, step: Place): number =>
  costsAt(map, step).reduce<number>((times, cost) => times * (cost ?? 1), 1);

/** The metres that each step costs beyond its length. */
function surcharges(map: SceneMap, from: Place, steps: readonly Place[]): number[] {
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

export const surcharge = (map: SceneMap, from: Place, steps: readonly Place[]): number =>
  map.zones?.length ? hundredths(total(surcharges(map, from, steps))) : 0;

/** The metres of movement that a path uses up. */
export function pathCost(map: SceneMap, from: Place, path: readonly Waypoint[]): number {
  const extra = map.zones?.length ? surcharge(map, from, stepsThrough(map, from, path)) : 0;
  return hundredths(pathLength(map, from, path) + extra);
}

/** As much of a straight path as `metres` of movement pay for, short of impassable ground. */
export function affordable(map: SceneMap, from: Place, steps: Place[], metres: number): Place[] {
  if (!map.zones?.length) return steps;
  const extras = surcharges(map, from, steps);
  let extra = 0;
  const beyond = steps.findIndex((step, index) => {
    extra += extras[index] ?? 0;
    return isImpassable(map, step) || hundredths(pathLength(map, from, [step]) + extra) > metres;
  });
  return beyond < 0 ? steps : steps.slice(0, beyond);
}
