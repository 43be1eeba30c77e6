/** How simulated fighters decide, and the tactics that any ruleset's policy can use. */
import type { Command } from "../command.ts";
import type { SeededDice } from "../dice.ts";
import type { Place, Waypoint } from "../map/geometry.ts";
import { distance, SLACK, withinReach } from "../map/grid.ts";
import { stepsAlong, stepsThrough } from "../map/steps.ts";
import { isFree, wayTo } from "../map/placement.ts";
import { findRoute } from "../map/route.ts";
import { isImpassable, pathCost, surcharge, terrainFor } from "../map/terrain.ts";
import { blocked, hasLine, hasLineTo } from "../map/walls.ts";
import { caughtIn, placeArea } from "../map/areas.ts";
import type { Area } from "../map/scene-map.ts";
import { areAllies, type Fighter, type RulesetTypes } from "../state.ts";
import type { Context } from "../context.ts";

/** A turn ends after this many actions, so that free actions cannot repeat for ever. */
export const MOST_ACTIONS = 10;

/** A command of the fighter whose turn it is. */
export type Plan = Omit<Command, "actor">;

export interface Situation<R extends RulesetTypes = RulesetTypes> {
  /** To read from: a policy rolls and changes nothing. */
  ctx: Context<R>;
  self: Fighter<R>;
  /** The nearest enemy still in the fight, of those who can be got at and harmed if there are any. */
  foe: Fighter<R>;
  /** Those in the fight who may be within so many metres, `self` among them. */
  within(metres: number): readonly Fighter<R>[];
  dice: SeededDice;
}

/**
 * What a fighter would like to do next, best first. The first plan that the rules allow is carried out and the policy
 * is asked again; when none is allowed the turn ends. So a policy need not know what is legal.
 */
export interface Policy<R extends RulesetTypes = RulesetTypes> {
  plans(situation: Situation<R>): Iterable<Plan>;
  /** False if nothing that the fighter has can get through to the foe, who is then left for last. */
  canHarm?(situation: Situation<R>): boolean;
  /** With no map: how many metres off a fighter who shoots is taken to stand. Anyone else is at arm's length. */
  distanceOffMap?(self: Fighter<R>, settings: R["settings"]): number | undefined;
}

/** The options that can harm. If none can and the fighter has nothing better, all of them: a lucky blow may still wound. */
export function harmful<T>(options: T[], harms: (option: T) => boolean, hasBetter: () => boolean): T[] {
  const found = options.filter(harms);
  return found.length > 0 || options.length === 0 || hasBetter() ? found : options;
}

export function oneOf<T>(dice: SeededDice, options: readonly T[]): T | undefined {
  return options.length > 1 ? options[dice.rollDie(options.length) - 1] : options[0];
}

const AROUND = [0, 45, 90, 135, 180, 225, 270, 315];

/** The nearest free place from which `self` reaches `foe`. */
function placeBeside({ ctx, self, foe }: Situation, reach: number): Place | undefined {
  const { map } = ctx;
  const [here, there] = [self.place, foe.place];
  if (!map || !here || !there) return undefined;
  const radius = Math.max(reach, map.cell) + (here.size + there.size) / 2;
  return AROUND.flatMap((direction) => stepsAlong(map, { ...here, x: there.x, y: there.y }, direction, radius))
    .filter(
      (place) => ctx.inReach({ ...self, place }, foe, reach) && !blocked(map, here, place) && isFree(ctx, self, place),
    )
    .sort((a, b) => distance(map, here, a) - distance(map, here, b))[0];
}

/** Whether the foe is within `reach`, with no wall in between. */
export const canReach = ({ ctx, self, foe }: Situation, reach: number): boolean =>
  ctx.inReach(self, foe, reach) && hasLineTo(ctx, self, foe);

/** False if walls leave neither a line to the foe nor a route. */
export function isAccessible({ ctx, self, foe }: Situation): boolean {
  const { map } = ctx;
  const [here, there] = [self.place, foe.place];
  if (!map || !here || !there || hasLine(map, here, there)) return true;
  return hasLine(map, findRoute(terrainFor(ctx, map, self), here, there).at(-1) ?? here, there);
}

/** Whether an area, aimed at the foe, would catch the foe and nobody else of the fighter's side. */
export function isSafeToAim({ ctx, self, foe }: Situation, area: Area | undefined): boolean {
  if (!area || !self.place || !foe.place) return true;
  const isAroundSelf = area.shape === "circle" && area.range === 0;
  const caught = caughtIn(ctx, self, placeArea(area, self.place, isAroundSelf ? self.place : foe.place));
  return caught.includes(foe) && !caught.some((one) => one !== self && areAllies(self, one) && !ctx.ruleset.isOut(one));
}

/** Whether the straight line to the foe is free of walls and of terrain that costs extra. */
export function isOpen({ ctx, self, foe }: Situation): boolean {
  const { map } = ctx;
  const [here, there] = [self.place, foe.place];
  if (!map || !here || !there) return true;
  if (blocked(map, here, there) || !hasLine(map, here, there)) return false;
  const steps = map.zones?.length ? stepsThrough(map, here, [there]) : [];
  return surcharge(terrainFor(ctx, map, self), here, steps) <= 0 && !steps.some((step) => isImpassable(map, step));
}

/** As much of the cheapest route to the foe as `metres` pay for, ending where the foe comes within `reach`. */
function roundabout({ ctx, self, foe }: Situation, metres: number, reach: number): Waypoint[] {
  const { map } = ctx;
  const [here, there] = [self.place, foe.place];
  if (!map || !here || !there) return [];
  const terrain = terrainFor(ctx, map, self);
  const path: Waypoint[] = [];
  let taken = 0;
  for (const point of findRoute(terrain, here, there)) {
    path.push(point);
    if (pathCost(terrain, here, path) > metres + SLACK) break;
    const place = { ...here, ...point };
    if (!isFree(ctx, self, place)) continue;
    taken = path.length;
    if (withinReach(map, place, there, reach) && hasLine(map, place, there)) break;
  }
  return path.slice(0, taken);
}

/** The end of a straight move of up to `metres` towards the foe. */
function straightOn(situation: Situation, metres: number, reach: number): Place | undefined {
  const { ctx, self, foe } = situation;
  const gap = ctx.distance(self, foe);
  const end = wayTo(ctx, self, foe, Math.min(metres, gap), reach).at(-1);
  if (gap - reach > metres || (end && ctx.inReach({ ...self, place: end }, foe, reach))) return end;
  // Someone stands in the way.
  const place = placeBeside(situation, reach);
  return place && ctx.distance(self, { ...self, place }) <= metres ? place : end;
}

/** A move of up to `metres` that brings the foe within `reach`, or as near as it can. Nothing if there is no way. */
export function closeIn(situation: Situation, metres: number, reach: number): Plan[] {
  if (metres <= 0 || canReach(situation, reach)) return [];
  const path = isOpen(situation)
    ? [straightOn(situation, metres, reach) ?? []].flat().map(({ x, y }) => ({ x, y }))
    : roundabout(situation, metres, reach);
  return path.length > 0 ? [{ action: "move", path }] : [];
}
