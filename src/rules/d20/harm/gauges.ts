import { text } from "../../../engine/text.ts";
import { gaugesOf, maxPool, poolLeft } from "../derived/index.ts";
import { note } from "../log.ts";
import type { D20Fighter, D20Context, Pool } from "../fields/index.ts";

/** Restores points, up to the pool's size. */
export function restore(ctx: D20Context, fighter: D20Fighter, pool: Pool, amount: number): void {
  const gauge = fighter.system[pool];
  const before = poolLeft(fighter, pool);
  gauge.value = Math.min(maxPool(fighter, pool).total, before + amount);
  const detail = text("d20.detail.change", { before, after: gauge.value });
  if (gauge.value > before) note(ctx, fighter, `d20.log.regains.${pool}`, "special", { detail, tone: "good" });
}

/** Takes points away, down to 0. It is no damage, so nothing stops it and nobody falls. */
export function drain(ctx: D20Context, fighter: D20Fighter, gauge: Pool | "health", amount: number): void {
  const before = gaugesOf(fighter)[gauge]?.value ?? 0;
  const after = Math.max(0, before - amount);
  if (after >= before) return;
  fighter.system[gauge].value = after;
  const detail = text("d20.detail.change", { before, after });
  note(ctx, fighter, "d20.abilityLog.loses", "special", {
    args: { gauge: text(`d20.gauge.${gauge}`) },
    detail,
    tone: "bad",
  });
}
