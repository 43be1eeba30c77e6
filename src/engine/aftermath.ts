import type { Context } from "./context.ts";
import type { Fighter } from "./state.ts";

/** Whether anyone is left in the running fight once these fighters are out of it. */
export const fightGoesOnWithout = (ctx: Context, fighters: readonly Fighter[]): boolean =>
  ctx.fight?.seats.some((seat) => !fighters.some(({ id }) => id === seat.id)) ?? false;
