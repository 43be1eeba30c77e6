/** Whether two fighters are next to each other, with a map or without one. */
import { isWalledOff } from "../../engine/map/walls.ts";
import type { D20Context, D20Fighter } from "./fields/index.ts";

export const onMap = (ctx: D20Context, a: D20Fighter, b: D20Fighter = a): boolean =>
  ctx.map !== null && a.place !== null && b.place !== null;

/** Near enough, with no wall between. */
export const reaches = (ctx: D20Context, a: D20Fighter, b: D20Fighter, reach: number): boolean =>
  ctx.inReach(a, b, reach) && !isWalledOff(ctx, a, b);

/** With no map and no distance given, `assumed` stands. */
export function areAdjacent(ctx: D20Context, a: D20Fighter, b: D20Fighter, assumed = true): boolean {
  if (!onMap(ctx, a, b) && ctx.command.distance === undefined) return assumed;
  return reaches(ctx, a, b, ctx.settings.reach.melee);
}

/** Only a map can show that two who were together have been parted. */
export const areParted = (ctx: D20Context, a: D20Fighter, b: D20Fighter): boolean =>
  onMap(ctx, a, b) && !areAdjacent(ctx, a, b);
