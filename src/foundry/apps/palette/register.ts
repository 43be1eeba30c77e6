import { bindKey } from "../../ui/keys.ts";
import { fightStateOf } from "../../world/fight.ts";
import { act } from "../action-dialog/act.ts";
import { keepPaletteCurrent } from "./auto-open.ts";
import { acceptDrops } from "./hotbar.ts";
import { closePalette, loadedPalette, openPalette } from "./open.ts";
import { actorOf } from "../../world/fighters.ts";
import { mayCommand } from "../action-dialog/selection.ts";

async function focusSearch(): Promise<void> {
  if (!loadedPalette()?.rendered) await openPalette();
  loadedPalette()?.element.querySelector<HTMLInputElement>("[type=search]")?.focus();
}

function endTurn(): void {
  const current = game.combat ? fightStateOf(game.combat).current : null;
  if (mayCommand(actorOf(current))) void act(current, "endTurn");
}

export function register(): void {
  bindKey("toggle", "KeyP", false, () => closePalette() || openPalette());
  bindKey("search", "KeyP", true, focusSearch);
  bindKey("endTurn", "KeyN", true, endTurn);
  acceptDrops();
  Hooks.once("ready", keepPaletteCurrent);
}
