/** Tells the dead and the senseless from the others who are out of a fight, such as those who have fled. */
import type { Context } from "./context.ts";
import type { Fighter } from "./state.ts";

export const isDead = ({ ruleset }: Context, fighter: Fighter): boolean =>
  ruleset.isOut(fighter) && ruleset.statusesOf(fighter).includes("dead");

export const isFallen = ({ ruleset }: Context, fighter: Fighter): boolean =>
  ruleset.isOut(fighter) && ruleset.statusesOf(fighter).some((status) => ruleset.fallen.includes(status));
