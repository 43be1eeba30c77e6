import { energyLimit, energyOf } from "../derived/index.ts";
import type { D100Fighter, D100Table } from "../shapes/index.ts";
import { gaugeDetail, note } from "../words.ts";

export function changeEnergy(t: D100Table, self: D100Fighter, change: number): void {
  const { energy } = self.system;
  if (change === 0) return;
  energy.value += change;
  note(t, self, "energy", "magic", { detail: gaugeDetail(change, energy.value, energyLimit(self, t.settings).total) });
}

/** Energy follows a limit that has fallen. Pain and fatigue may pass theirs, as the book has it. */
export function capEnergy(t: D100Table, fighter: D100Fighter): void {
  const { value } = fighter.system.energy;
  if (value > 0) changeEnergy(t, fighter, energyOf(fighter, t.settings) - value);
}
