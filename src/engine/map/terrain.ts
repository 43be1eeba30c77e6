/** What the ground underfoot adds to the price of a way. */
import { type SceneMap, isInside, pathLength, type Place, stepsThrough, type Waypoint } from "./geometry.ts";
import { hundredths, total } from "../numbers.ts";

/** These never touch the ground between their ends. */
const TELEPORTS = ["blink", "displace"];

/** The zones' costs at a step. An action that a zone does not name costs what walking does. */
function costsAt({ zones = [] }: SceneMap, step: Place): (number | null)[] {
  const action = step.via?.at(-1)?.action ?? "walk";
  if (TELEPORTS.includes(action)) return [];
  return zones
    .filter((zone) => isInside(zone, step))
    .map(({ costs }) => costs[Object.hasOwn(costs, action) ? action : "walk"])
    .filter((cost) => cost !== undefined);
}

export const isImpassable = (ground: SceneMap, step: Place): boolean => costsAt(ground, step).includes(null);

/** The metres that each step costs beyond its length. Zones that overlap multiply. */
function surcharges(ground: SceneMap, from: Place, steps: readonly Place[]): number[] {
  let start = from;
  let gone = 0;
  return steps.map((step, index) => {
    const previous = steps[index - 1];
    if (previous && previous.via !== step.via) [start, gone] = [previous, 0];
    // Measured from the start of the leg, since a diagonal's length may depend on those before it.
    const length = pathLength(ground, start, [step]) - gone;
    gone += length;
    return length * (costsAt(ground, step).reduce<number>((times, cost) => times * (cost ?? 1), 1) - 1);
  });
}

export const surcharge = (ground: SceneMap, from: Place, steps: readonly Place[]): number =>
  ground.zones?.length ? hundredths(total(surcharges(ground, from, steps))) : 0;

/** The metres of movement that a path uses up. */
export function pathCost(ground: SceneMap, from: Place, path: readonly Waypoint[]): number {
  const extra = ground.zones?.length ? surcharge(ground, from, stepsThrough(ground, from, path)) : 0;
  return hundredths(pathLength(ground, from, path) + extra);
}

/** As much of a straight way as `metres` of movement pay for, short of impassable ground. */
export function affordable(ground: SceneMap, from: Place, steps: Place[], metres: number): Place[] {
  if (!ground.zones?.length) return steps;
  const extras = surcharges(ground, from, steps);
  let extra = 0;
  const beyond = steps.findIndex((step, index) => {
    extra += extras[index] ?? 0;
    return isImpassable(ground, step) || hundredths(pathLength(ground, from, [step]) + extra) > metres;
  });
  return beyond < 0 ? steps : steps.slice(0, beyond);
}
