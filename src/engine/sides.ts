/** Who fights whom. A side is kept on the seat, so it lasts as long as the fight. */
import { areEnemies, type Fight, type Fighter, type Seat, type Side } from "./state.ts";
import type { Context } from "./context.ts";
import { mention, text } from "./text.ts";

export function setSide(ctx: Context, seat: Seat, side: Side): void {
  seat.side = ctx.fighter(seat.id).side = side;
  ctx.log({ text: text("turn.side", { who: mention(seat), side: text(`side.${side}`) }) });
}

/** Ranks a fighter by how closely it is allied with the player characters. */
const closeness = ({ player, side }: Fighter): number => (player ? 3 : { friendly: 2, neutral: 1, hostile: 0 }[side]);

/** Puts the only two fighters of a fight on opposite sides, unless the GM has given one of them a side. */
export function opposeDuellists(ctx: Context, { seats }: Fight): void {
  const [first, second, third] = seats;
  if (!first || !second || third || first.side || second.side) return;
  const [a, b] = [ctx.fighter(first.id), ctx.fighter(second.id)];
  if (areEnemies(a, b)) return;
  const [ally, enemy] = closeness(b) > closeness(a) ? [second, first] : [first, second];
  setSide(ctx, ally, "friendly");
  setSide(ctx, enemy, "hostile");
}
