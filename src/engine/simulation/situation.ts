import type { Context } from "../context.ts";
import type { SeededDice } from "../dice.ts";
import type { Fighter } from "../state.ts";
import type { Crowd } from "./crowd.ts";
import { isAccessible, type Policy, type Situation } from "./policy.ts";

/** The facts that a policy chooses an action from. Undefined if the fighter is out, or no enemy is left. */
export function situationOf(
  ctx: Context,
  self: Fighter,
  crowd: Crowd,
  policy: Policy,
  dice: SeededDice,
): Situation | undefined {
  const within = (metres: number): readonly Fighter[] => crowd.within(self, metres);
  const against = (foe: Fighter): Situation => ({ ctx, self, foe, within, dice });
  const harmable = (foe: Fighter): boolean => (policy.canHarm?.(against(foe)) ?? true) && isAccessible(against(foe));
  const nearest = ctx.ruleset.isOut(self) ? undefined : crowd.nearestFoe(ctx, self);
  if (!nearest) return undefined;
  return against(harmable(nearest) ? nearest : (crowd.nearestFoe(ctx, self, harmable) ?? nearest));
}
