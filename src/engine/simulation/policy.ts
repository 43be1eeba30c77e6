/** How simulated fighters decide, and the tactics that any ruleset's policy can use. */
import type { Command } from "../command.ts";
import type { SeededDice } from "../dice.ts";
import type { Place } from "../map/geometry.ts";
import { distance } from "../map/grid.ts";
import { stepsAlong } from "../map/steps.ts";
import { isFree, wayTo } from "../map/placement.ts";
import { areEnemies, type Fighter, type RulesetTypes } from "../state.ts";
import type { Context } from "../context.ts";

/** A command of the fighter whose turn it is. */
export type Plan = Omit<Command, "actor">;

export interface Situation<R extends RulesetTypes = RulesetTypes> {
  /** To read from: a policy rolls and changes nothing. */
  ctx: Context<R>;
  self: Fighter<R>;
  /** The nearest enemy still in the fight, of those who can be harmed if there are any. */
  foe: Fighter<R>;
  /** Everyone in the fight. */
  fighters: readonly Fighter<R>[];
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
}

export function nearestFoe<R extends RulesetTypes>(
  ctx: Context<R>,
  self: Fighter<R>,
  fighters: readonly Fighter<R>[],
): Fighter<R> | undefined {
  let nearest: Fighter<R> | undefined;
  let least = Infinity;
  for (const other of fighters) {
    if (!areEnemies(self, other) || ctx.ruleset.isOut(other)) continue;
    const metres = ctx.distance(self, other);
    if (metres < least) [nearest, least] = [other, metres];
  }
  return nearest;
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
    .filter((place) => ctx.inReach({ ...self, place }, foe, reach) && isFree(ctx, self, place))
    .sort((a, b) => distance(map, here, a) - distance(map, here, b))[0];
}

/** A move of up to `metres` that brings the foe within `reach`, or as near as it can. Nothing if there is no way. */
export function closeIn(situation: Situation, metres: number, reach: number): Plan[] {
  const { ctx, self, foe } = situation;
  if (metres <= 0 || ctx.inReach(self, foe, reach)) return [];
  const gap = ctx.distance(self, foe);
  let end = wayTo(ctx, self, foe, Math.min(metres, gap), reach).at(-1);
  if (gap - reach <= metres && !(end && ctx.inReach({ ...self, place: end }, foe, reach))) {
    // Someone stands in the way.
    const place = placeBeside(situation, reach);
    if (place && ctx.distance(self, { ...self, place }) <= metres) end = place;
  }
  return end ? [{ action: "move", path: [{ x: end.x, y: end.y }] }] : [];
}
