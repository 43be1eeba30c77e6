import { keepCrowdButtonsCurrent } from "../crowd/buttons.ts";
import { onFighterChange } from "../palette/fighter-changes.ts";
import { onSetting } from "../../host/settings.ts";
import { guardAllButtons } from "../../ui/click-guard.ts";
import { drawLines, markAwaited, redrawLines } from "./rows.ts";
import { keepSecrets } from "./secrets.ts";
import { drawTools, nameAmbush, showRepositioning } from "./tools.ts";

/** The tracker is extended by a hook, not a subclass, so that a module's own tracker class keeps working. */
export function register(): void {
  Hooks.on("renderCombatTracker", ({ viewed }, element) => {
    guardAllButtons(element);
    keepSecrets(element, viewed ?? null);
    nameAmbush(element, viewed ?? null);
    drawTools(element, viewed ?? null);
    drawLines(element, viewed ?? null);
  });
  keepCrowdButtonsCurrent();
  Hooks.on("updateToken", (_token, changed) => {
    if ("hidden" in changed || "disposition" in changed) void ui.combat?.render();
  });
  onFighterChange(({ uuid }) => redrawLines((fighter) => fighter.endsWith(uuid)));
  Hooks.on("doomed-world.openExchanges", markAwaited);
  onSetting(["reposition"], showRepositioning);
  onSetting(["enemyNumbers"], () => redrawLines(() => true));
}
