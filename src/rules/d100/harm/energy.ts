import { energyLimit, energyOf } from "../derived/index.ts";
import type { D100Fighter, D100Context } from "../fields/index.ts";
import { gaugeDetail, note } from "../log.ts";

export function changeEnergy(ctx: D100Context, self: D100Fighter, change: number): void {
  const { energy } = self.system;
  if (change === 0) return;
  energy.value += change;
  note(ctx, self, "d100.step.energy", "magic", {
    detail: gaugeDetail(change, energy.value, energyLimit(self, ctx.settings).total),
  });
}

/** Lowers energy to a limit that has fallen. Pain and fatigue may exceed their limits, as the book says. */
export function capEnergy(ctx: D100Context, fighter: D100Fighter): void {
  const { value } = fighter.system.energy;
  if (value > 0) changeEnergy(ctx, fighter, energyOf(fighter, ctx.settings) - value);
}
