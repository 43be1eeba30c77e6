import { bindKey } from "../../ui/keys.ts";
import { progressOf } from "../../world/fight.ts";
import { act } from "./act.ts";
import { follow } from "./follow.ts";
import { acceptDrops } from "./hotbar.ts";
import { openPalette, palette } from "./palette.ts";
import { actorOf } from "../../world/fighters.ts";
import { mayCommand } from "./selection.ts";

async function focusSearch(): Promise<void> {
  if (!palette().rendered) await openPalette();
  palette().element.querySelector<HTMLInputElement>("[type=search]")?.focus();
}

function endTurn(): void {
  const current = game.combat ? progressOf(game.combat).current : null;
  if (mayCommand(actorOf(current))) void act(current, "endTurn");
}

export function register(): void {
  bindKey("toggle", "KeyP", false, () => (palette().rendered ? palette().close() : openPalette()));
  bindKey("search", "KeyP", true, focusSearch);
  bindKey("endTurn", "KeyN", true, endTurn);
  acceptDrops();
  Hooks.once("ready", follow);
}
