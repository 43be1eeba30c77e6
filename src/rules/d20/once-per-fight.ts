/** Demoralise and Motivate are each allowed once a fight. A use before a fight counts if its modifier lasts into it. */
import { hasPending } from "./derived/index.ts";
import type { D20Fighter, D20Context } from "./fields/index.ts";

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
  return { usedDemoralise: used("demoralised"), usedMotivate: used("motivated") };
}
