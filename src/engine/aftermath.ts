import type { Context } from "./context.ts";
import type { Fighter } from "./state.ts";

/** Whether anyone is left in the running fight once these fighters are out of it. */
export const fightGoesOnWithout = (ctx: Context, fighters: readonly Fighter[]): boolean =>
  ctx.fight?.seats.some((seat) => !fighters.some(({ id }) => id === seat.id)) ?? false;

/** Lists the leavers in `departed` on each fighter who stays, because a fight has no id to mark them with. */
export function noteDeparture(ctx: Context, leaving: readonly Fighter[]): void {
  for (const { system } of leaving) system.departed = [];
  const ids = leaving.map(({ id }) => id);
  for (const seat of ctx.fight?.seats ?? []) {
    const stayer = ids.includes(seat.id) ? undefined : ctx.find(seat.id);
    if (stayer) stayer.system.departed = [...new Set([...stayer.system.departed, ...ids])];
  }
}

/** Whether the fighter has left the fight under way, so that what they used once in it is still used. */
export const hasLeftFight = (ctx: Context, { id }: Fighter): boolean =>
  ctx.fight?.seats.some((seat) => ctx.find(seat.id)?.system.departed.includes(id)) ?? false;
