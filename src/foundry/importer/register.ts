import { tr } from "../i18n.ts";
import { button, symbol } from "../ui/elements.ts";
import { registerMenu } from "../ui/menu.ts";

const open = async (): Promise<void> => (await import("./window.ts")).openImporter();

/** A settings menu needs a window class at start-up. This one stands in, so that the real one loads on demand. */
class ImporterMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await open();
    return this;
  }
}

function addButton(_directory: unknown, element: HTMLElement): void {
  if (!game.user.isGM || element.querySelector(".dw-open-importer")) return;
  element
    .querySelector(".header-actions")
    ?.append(button("dw-open-importer", {}, open, symbol("table"), tr("importer.open")));
}

export function register(): void {
  registerMenu("importer", "table", ImporterMenu, true);
  Hooks.on("renderCompendiumDirectory", addButton);
}
