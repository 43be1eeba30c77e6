import { foundryKey } from "../host/i18n.ts";
import { SYSTEM_ID } from "../host/system.ts";

/** A button in the settings, with the texts `<key>.title`, `.open` and `.hint`. */
export function registerMenu(
  key: string,
  icon: string,
  type: new () => foundry.applications.api.ApplicationV2.Any,
  restricted: boolean,
): void {
  game.settings.registerMenu(SYSTEM_ID, key, {
    name: foundryKey(`${key}.title`),
    label: foundryKey(`${key}.open`),
    hint: foundryKey(`${key}.hint`),
    icon: `fa-solid fa-${icon}`,
    type,
    restricted,
  });
}

/** A menu needs a window class at start-up. A stand-in takes its place, so that the real one loads on demand. */
export function registerLazyMenu(key: string, icon: string, open: () => Promise<unknown>, restricted: boolean): void {
  class StandIn extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  registerMenu(key, icon, StandIn, restricted);
}
