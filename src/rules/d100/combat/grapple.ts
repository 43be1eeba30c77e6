/** Seizing someone, and crushing them. */
import { mention } from "../../../engine/text.ts";
import type { D100Context, D100Fighter } from "../fields/index.ts";
import { stopActivities } from "../harm/conditions.ts";
import { applyHit, bluntHit } from "../harm/damage.ts";
import { gainFatigue } from "../harm/gauges.ts";
import { note } from "../log.ts";
import { physicalContest } from "../rolls.ts";

export function takeHold(ctx: D100Context, holder: D100Fighter, held: D100Fighter): void {
  stopActivities(held);
  holder.system.grapple = { with: held.id, holding: true, pinned: false, chokes: 0 };
  holder.system.turn.wrestled = true;
  held.system.grapple = { with: holder.id, holding: false, pinned: false, chokes: 0 };
  note(ctx, holder, "d100.step.holds", "grapple", { args: { target: mention(held) }, tone: "good" });
}

export function seize(ctx: D100Context, self: D100Fighter, target: D100Fighter): void {
  if (physicalContest(ctx, "grapple", [self, "agility"], [target, "agility"]).won) takeHold(ctx, self, target);
}

/** Deals 1d5 − 3 + the Strength bonus to the body, and a point of fatigue. */
export function crush(ctx: D100Context, self: D100Fighter, target: D100Fighter): void {
  applyHit(ctx, target, bluntHit(self, -3, "body"));
  gainFatigue(ctx, target, 1);
}
