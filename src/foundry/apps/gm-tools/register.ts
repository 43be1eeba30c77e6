import { tr } from "../../host/i18n.ts";
import { button, el, glyph } from "../../ui/elements.ts";
import { bindKey } from "../../ui/keys.ts";
import { showRequests } from "./request.ts";
import { openGmTools, shownGmTools } from "./open.ts";

function addButton(_directory: unknown, element: HTMLElement): void {
  if (!game.user.isGM || element.querySelector(".dw-gm-open")) return;
  const open = button("", {}, () => openGmTools(), glyph("gi:crown"), tr("gm.title"));
  element.querySelector(".directory-header")?.append(el("div.doomed-world.dw-gm-open", {}, open));
}

export function register(): void {
  showRequests();
  bindKey("gmTools", "KeyG", true, () => openGmTools(), true);
  Hooks.on("renderActorDirectory", addButton);
  Hooks.on("controlToken", () => void shownGmTools()?.pickSelected().render());
}
