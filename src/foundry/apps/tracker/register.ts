import { onFighterChange } from "../palette/fighter-changes.ts";
import { onSetting } from "../../host/settings.ts";
import { guardPresses } from "../../ui/click-guard.ts";
import { drawSeats, markAwaited, redrawSeats } from "./rows.ts";
import { keepSecrets } from "./secrets.ts";
import { drawTools, nameAmbush, showRepositioning } from "./tools.ts";

/** A hook and not a subclass, so that a module's own tracker is kept. */
export function register(): void {
  Hooks.on("renderCombatTracker", ({ viewed }, element) => {
    guardPresses(element);
    keepSecrets(element, viewed ?? null);
    nameAmbush(element, viewed ?? null);
    drawTools(element, viewed ?? null);
    drawSeats(element, viewed ?? null);
  });
  Hooks.on("updateToken", (_token, changed) => {
    if ("hidden" in changed || "disposition" in changed) void ui.combat?.render();
  });
  onFighterChange(({ uuid }) => redrawSeats((fighter) => fighter.endsWith(uuid)));
  Hooks.on("doomed-world.openExchanges", markAwaited);
  onSetting(["reposition"], showRepositioning);
  onSetting(["enemyNumbers"], () => redrawSeats(() => true));
}
