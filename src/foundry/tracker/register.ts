import { onFighterChange } from "../palette/watch.ts";
import { onSetting } from "../settings.ts";
import { drawSeats, markAwaited, redrawSeats } from "./seats.ts";
import { drawTools, showRepositioning } from "./tools.ts";

/** A hook and not a subclass, so that a module's own tracker is kept. */
export function register(): void {
  Hooks.on("renderCombatTracker", ({ viewed }, element) => {
    drawTools(element, viewed ?? null);
    drawSeats(element, viewed ?? null);
  });
  onFighterChange(({ uuid }) => redrawSeats((fighter) => fighter.endsWith(uuid)));
  Hooks.on("doomed-world.openExchanges", markAwaited);
  onSetting(["reposition"], showRepositioning);
  onSetting(["enemyNumbers"], () => redrawSeats(() => true));
}
