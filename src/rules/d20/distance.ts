/** Whether two fighters are next to each other, with a map or without one. */
import { isWalledOff } from "../../engine/map/walls.ts";
import type { D20Context, D20Fighter } from "./fields/index.ts";

export const onMap = (ctx: D20Context, a: D20Fighter, b: D20Fighter = a): boolean =>
  ctx.map !== null && a.place !== null && b.place !== null;

/** Whether two fighters are within `reach`, with no wall between them. */
export const reaches = (ctx: D20Context, a: D20Fighter, b: D20Fighter, reach: number): boolean =>
  ctx.inReach(a, b, reach) && !isWalledOff(ctx, a, b);

/** With no map and no distance given, the result is `assumed`. */
export function areAdjacent(ctx: D20Context, a: D20Fighter, b: D20Fighter, assumed = true): boolean {
  if (!onMap(ctx, a, b) && ctx.command.distance === undefined) return assumed;
  return reaches(ctx, a, b, ctx.settings.reach.melee);
}

/** Whether two fighters have been moved apart. With no map they never are. */
export const areParted = (ctx: D20Context, a: D20Fighter, b: D20Fighter): boolean =>
  onMap(ctx, a, b) && !areAdjacent(ctx, a, b);
