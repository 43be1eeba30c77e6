import { tr } from "../../host/i18n.ts";
import { button, el } from "../../ui/elements.ts";
import { setCreatorOpener } from "../sheets/actor/creator-button.ts";
import { type Kind, openCreator, startCreator } from "./open.ts";

function addButtons(_directory: unknown, element: HTMLElement): void {
  if (!game.user.can("ACTOR_CREATE") || element.querySelector(".dw-creators")) return;
  const kinds: Kind[] = game.user.isGM ? ["character", "npc"] : ["character"];
  const buttons = kinds.map((kind) => button("", {}, () => startCreator(kind), tr(`creator.${kind}`)));
  element.querySelector(".header-actions")?.after(el("div.doomed-world.dw-creators", {}, ...buttons));
}

export function register(): void {
  setCreatorOpener(openCreator);
  Hooks.on("renderActorDirectory", addButtons);
}
