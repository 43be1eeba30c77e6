/** Going down, and dying. */
import { mention, text } from "../../../engine/text.ts";
import type { D100Context, D100Fighter, DownCause } from "../fields/index.ts";
import { note } from "../log.ts";
import { collapse, removeCondition, stopBleeding } from "./conditions.ts";

/** Ranks the causes of being down. Of two, the one that takes longer to pass is kept. */
const DEPTH: Record<DownCause, number> = { none: 0, pain: 1, knockout: 2, wounds: 3, fatigue: 4 };

export function goDown(ctx: D100Context, fighter: D100Fighter, cause: Exclude<DownCause, "none">): void {
  const { system } = fighter;
  if (system.dead || DEPTH[cause] <= DEPTH[system.down]) return;
  system.down = cause;
  system.recovery.knockout = 0;
  note(ctx, fighter, `d100.step.down.${cause}`, cause === "knockout" ? "conditions" : cause, { tone: "bad" });
  collapse(ctx, fighter);
}

export function markDead(ctx: D100Context, fighter: D100Fighter): void {
  const { system } = fighter;
  Object.assign(system, { dead: true, conditions: [], boosts: [], bleeding: "none", throatCut: false });
  note(ctx, fighter, "d100.step.dies", "wounds", { tone: "bad" });
  collapse(ctx, fighter);
}

/** Kills the fighter. The GM must confirm a player character's death, and may leave them down but stable instead. */
export function kill(ctx: D100Context, fighter: D100Fighter, cause: "wounds" | "fatigue" = "wounds"): void {
  if (fighter.system.dead) return;
  const label = text("d100.ask.death", { who: mention(fighter) });
  if (!fighter.player || ctx.confirm(fighter, { purpose: "death", label, best: true, gm: true }))
    return markDead(ctx, fighter);
  note(ctx, fighter, "d100.step.spared", "wounds", { tone: "good" });
  removeCondition(ctx, fighter, "dying");
  stopBleeding(ctx, fighter);
  goDown(ctx, fighter, cause);
}
