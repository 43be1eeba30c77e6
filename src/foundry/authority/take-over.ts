import { upgradeWorld } from "./migration/upgrade.ts";
import { OWN_WRITE } from "../host/system.ts";
import { combatantsOf, fightStateOf, isRunning } from "../world/fight.ts";
import { syncStatuses } from "./commit.ts";
import { enqueue, resumeOpenSoon } from "./writer.ts";

/** Runs when this tab becomes the writer: migrates the world, and finishes what the previous writer left. */
export function takeOver(): void {
  void enqueue(upgradeWorld);
  resumeOpenSoon();
  void enqueue(async () => {
    for (const combat of game.combats.filter(isRunning)) await syncStatuses(combatantsOf(combat).keys());
    for (const combat of game.combats.filter((one) => fightStateOf(one).phase === "over"))
      await combat.delete({ ...OWN_WRITE });
  });
}
