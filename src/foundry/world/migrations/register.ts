import { notify, say } from "../../host/i18n.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { newerWorld, worldIsNewer } from "./format.ts";

function refuseWrites(): void {
  ui.notifications?.error(foundry.utils.escapeHTML(say(newerWorld())), { permanent: true, console: false });
  const refuse = (): boolean => {
    notify("warn", newerWorld());
    return false;
  };
  for (const hook of [
    "preCreateActor",
    "preUpdateActor",
    "preCreateItem",
    "preUpdateItem",
    "preUpdateCombat",
  ] as const) {
    Hooks.on(hook, refuse);
  }
  Hooks.on("preUpdateSetting", ({ key }) => key !== `${SYSTEM_ID}.houseRules` || refuse());
}

export function register(): void {
  Hooks.once("ready", () => void (worldIsNewer() && refuseWrites()));
}
