import { text } from "../../../engine/text.ts";
import { poolLeft } from "../derived/index.ts";
import { note } from "../log.ts";
import type { D20Fighter, D20Context, Pool } from "../fields/index.ts";

/** Restores points, up to the pool's size. */
export function restore(ctx: D20Context, fighter: D20Fighter, pool: Pool, amount: number): void {
  const gauge = fighter.system[pool];
  const before = poolLeft(fighter, pool);
  gauge.value = Math.min(gauge.base, before + amount);
  const detail = text("d20.detail.change", { before, after: gauge.value });
  if (gauge.value > before) note(ctx, fighter, `d20.log.regains.${pool}`, "special", { detail, tone: "good" });
}
