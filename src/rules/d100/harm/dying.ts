/** Going down, and dying. */
import { mention, text } from "../../../engine/text.ts";
import type { D100Context, D100Fighter, D100Occasion, DownCause } from "../fields/index.ts";
import { note } from "../log.ts";
import { collapse, isImmune, removeCondition, stopBleeding } from "./conditions.ts";
import { hasTriggers, opponentOf, raise } from "../events.ts";
import { collapsesAt, heavyWoundLimit, heavyWounds, painOverflows } from "../derived/index.ts";

/** Ranks the causes of being down. Of two, the one that takes longer to pass is kept. */
const DEPTH: Record<DownCause, number> = { none: 0, pain: 1, knockout: 2, wounds: 3, fatigue: 4 };

type Cause = Exclude<DownCause, "none">;

function isBeyondLimit(ctx: D100Context, fighter: D100Fighter, cause: Cause): boolean {
  if (cause === "wounds") return heavyWounds(fighter, ctx.settings) > heavyWoundLimit(fighter).total;
  if (cause === "pain") return painOverflows(fighter);
  return cause === "fatigue" && fighter.system.fatigue.value >= collapsesAt(fighter);
}

/** Fires the `down` triggers, which keep the fighter up if they bring the cause back within its limit. */
function rallies(ctx: D100Context, fighter: D100Fighter, cause: Cause, met?: D100Occasion): boolean {
  if (!hasTriggers(ctx, fighter)) return false;
  const wasBeyond = isBeyondLimit(ctx, fighter, cause);
  raise(ctx, fighter, "down", met ?? { other: opponentOf(ctx, fighter) });
  return wasBeyond && !isBeyondLimit(ctx, fighter, cause);
}

/** `met` is the hit that brings the fighter down, if one does. */
export function goDown(ctx: D100Context, fighter: D100Fighter, cause: Cause, met?: D100Occasion): void {
  const { dead, down } = fighter.system;
  if (dead || (cause === "knockout" && down === "none" && isImmune(ctx, fighter, "unconscious"))) return;
  if (down !== "none" || !rallies(ctx, fighter, cause, met)) markDown(ctx, fighter, cause);
}

export function markDown(ctx: D100Context, fighter: D100Fighter, cause: Cause): void {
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
  raise(ctx, fighter, "died", { other: opponentOf(ctx, fighter) });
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
  markDown(ctx, fighter, cause);
}
