/** Demoralise and Motivate are each allowed once a fight. A use before a fight counts if its modifier lasts into it, or if it failed just before. */
import { hasLeftFight } from "../../engine/aftermath.ts";
import { hasPending } from "./derived/index.ts";
import type { D20Context, D20Fighter, D20System } from "./fields/index.ts";

const FLAGS = { demoralised: "usedDemoralise", motivated: "usedMotivate" } as const;
export type Once = keyof typeof FLAGS;

/** A use outside a fight counts for as long as its modifier is pending. */
export function isUsed(ctx: D20Context, { system: { bout } }: D20Fighter, what: Once): boolean {
  const target = ctx.find(bout.early[what]);
  return bout[FLAGS[what]] || (target !== undefined && hasPending(target, what));
}

export function useUp(ctx: D20Context, self: D20Fighter, target: D20Fighter, what: Once): void {
  const { bout } = self.system;
  bout[FLAGS[what]] = ctx.isFighting(self) || ctx.isFighting(target);
  if (!ctx.isFighting(self)) bout.early[what] = target.id;
}

/** Which of the two a fighter has already used when joining a fight. */
export function usedEarly(ctx: D20Context, fighter: D20Fighter): Record<(typeof FLAGS)[Once], boolean> {
  const used = (what: Once): boolean => fighter.system.bout.early[what] !== "" && isUsed(ctx, fighter, what);
  const failed = isJustPast(ctx, fighter.system.bout.early.failedAt);
  return { usedDemoralise: failed || used("demoralised"), usedMotivate: used("motivated") };
}

/** Seconds within which what was done before a fight belongs to it. */
const JUST_BEFORE = 60;

export const isJustPast = (ctx: D20Context, time: number | null): boolean =>
  time !== null && Math.abs(ctx.world.time - time) <= JUST_BEFORE;

/** What must outlast leaving a fight that goes on. */
export function usedOnLeaving(ctx: D20Context, fighter: D20Fighter): D20System["bout"]["left"] {
  const { left, rests, usedDemoralise, usedMotivate, potion, poisonProof } = fighter.system.bout;
  return hasLeftFight(ctx, fighter) ? (left ?? { rests, usedDemoralise, usedMotivate, potion, poisonProof }) : null;
}
