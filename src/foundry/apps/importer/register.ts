import { tr } from "../../host/i18n.ts";
import { button, symbol } from "../../ui/elements.ts";
import { registerLazyMenu } from "../../ui/menu.ts";

const open = async (): Promise<void> => (await import("./window.ts")).openImporter();

function addButton(_directory: unknown, element: HTMLElement): void {
  if (!game.user.isGM || element.querySelector(".dw-open-importer")) return;
  element
    .querySelector(".header-actions")
    ?.append(button("dw-open-importer", {}, open, symbol("table"), tr("importer.open")));
}

export function register(): void {
  registerLazyMenu("importer", "table", open, true);
  Hooks.on("renderCompendiumDirectory", addButton);
}
