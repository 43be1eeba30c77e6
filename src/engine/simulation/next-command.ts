/** The simulator's policy in a live fight: what an NPC does next. Nothing is rolled or changed here. */
import { NO_ANSWERS } from "../answers.ts";
import type { Command } from "../command.ts";
import { Context } from "../context.ts";
import type { SeededDice } from "../dice.ts";
import { offerFor } from "../offers.ts";
import type { Ruleset } from "../ruleset.ts";
import { areEnemies, type Fight, type Fighter, type State, worldOf } from "../state.ts";
import { Crowd } from "./crowd.ts";
import { oneOf, type Policy } from "./policy.ts";
import { situationOf } from "./situation.ts";

export interface Orders {
  /** The fighters to ignore, such as hidden tokens. */
  unseen?: readonly string[];
  /** With no map, the enemies to go for. On a map the nearest is taken. */
  targets?: readonly string[];
}

/**
 * With no map everyone is equally near, so the first in the list would take every blow. One enemy is drawn and put
 * first, from those whom the GM has targeted if there are any.
 */
function withFoeFirst(
  ruleset: Ruleset,
  fighters: Fighter[],
  self: Fighter,
  dice: SeededDice,
  { targets }: Orders,
): Fighter[] {
  const foes = fighters.filter((other) => areEnemies(self, other) && !ruleset.isOut(other));
  const marked = foes.filter(({ id }) => targets?.includes(id));
  const foe = oneOf(dice, marked.length > 0 ? marked : foes);
  return foe ? [foe, ...fighters.filter((other) => other !== foe)] : fighters;
}

/**
 * The commands that the fighter whose turn it is would give now, best first, of those that break no limit whatever
 * the world's setting. An empty list ends the turn. Undefined if the fighter has no enemy left.
 */
export function nextCommands(
  ruleset: Ruleset,
  policy: Policy,
  state: State & { fight: Fight },
  dice: SeededDice,
  orders: Orders = {},
): Command[] | undefined {
  const { current, seats } = state.fight;
  const self = state.fighters.find(({ id }) => id === current);
  if (!self || ruleset.isOut(self)) return [];
  const seen = seats.filter(({ id }) => id === self.id || !orders.unseen?.includes(id));
  const onMap = state.map !== null && self.place !== null;
  const isSeen = ({ id, place }: Fighter): boolean => seen.some((seat) => seat.id === id) && (!onMap || place !== null);
  const known = state.fighters.filter(isSeen);
  const fighters = onMap ? known : withFoeFirst(ruleset, known, self, dice, orders);
  const crowd = new Crowd(ruleset, { ...state, fighters });
  const world = worldOf({ ...state, limits: "strict" });
  const distance = onMap ? undefined : policy.distanceOffMap?.(self, state.settings);
  const apart = distance === undefined ? {} : { distance };
  const ctx = new Context(ruleset, world, { action: "nextTurn", ...apart }, NO_ANSWERS);
  const situation = situationOf(ctx, self, crowd, policy, dice);
  if (!situation) return undefined;
  return [...policy.plans(situation)]
    .map((plan): Command => ({ ...plan, ...apart, actor: self.id }))
    .filter((command) => {
      const offer = offerFor(ruleset, world, command);
      return offer !== undefined && offer.refusal === undefined && offer.limits.length === 0;
    });
}
