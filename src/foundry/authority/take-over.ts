import { upgradeWorld } from "./migration/upgrade.ts";
import { OWN_WRITE } from "../host/system.ts";
import { combatantsOf, fightStateOf, isRunning } from "../world/fight.ts";
import { workOffSoon } from "./backlog.ts";
import { endLinksLeftBroken } from "./links.ts";
import { finishOwnCards } from "./own-cards.ts";
import { syncStatuses } from "./commit.ts";
import { enqueue, resumeOpenSoon } from "./writer.ts";

/** Runs when this tab becomes the writer: migrates the world, finishes what was left, and carries out what has waited. */
export function takeOver(): void {
  void enqueue(upgradeWorld);
  void enqueue(finishOwnCards);
  resumeOpenSoon();
  void enqueue(endLinksLeftBroken);
  workOffSoon();
  void enqueue(async () => {
    for (const combat of game.combats.filter(isRunning)) await syncStatuses(combatantsOf(combat).keys());
    for (const combat of game.combats.filter((one) => fightStateOf(one).phase === "over"))
      await combat.delete({ ...OWN_WRITE });
  });
}
