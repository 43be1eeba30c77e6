/** Demoralising and motivating, each allowed once a fight. A use that reaches into a fight counts as that fight's. */
import { hasPending } from "./derived/index.ts";
import type { D20Fighter, D20Context } from "./fields/index.ts";

const FLAGS = { demoralised: "usedDemoralise", motivated: "usedMotivate" } as const;
export type Once = keyof typeof FLAGS;

/** A use made outside a fight counts for as long as its modifier waits. */
export function isUsed(ctx: D20Context, { system: { bout } }: D20Fighter, what: Once): boolean {
  const target = ctx.find(bout.early[what]);
  return bout[FLAGS[what]] || (target !== undefined && hasPending(target, what));
}

export function useUp(ctx: D20Context, self: D20Fighter, target: D20Fighter, what: Once): void {
  const { bout } = self.system;
  bout[FLAGS[what]] = ctx.isFighting(self) || ctx.isFighting(target);
  if (!ctx.isFighting(self)) bout.early[what] = target.id;
}

/** The uses with which a fighter enters a fight already spent. */
export function usedEarly(ctx: D20Context, fighter: D20Fighter): Record<(typeof FLAGS)[Once], boolean> {
  const used = (what: Once): boolean => fighter.system.bout.early[what] !== "" && isUsed(ctx, fighter, what);
  return { usedDemoralise: used("demoralised"), usedMotivate: used("motivated") };
}
