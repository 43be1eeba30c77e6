import { text } from "../../../engine/text.ts";
import { notify } from "../../host/i18n.ts";
import { setting } from "../../host/settings.ts";
import { mayCommand, selectedActor } from "../action-dialog/selection.ts";
import type { Palette } from "./window.ts";

let instance: Palette | undefined;

/** Nothing until the palette is first wanted, which is when its code is fetched. */
export const loadedPalette = (): Palette | undefined => instance;

export async function loadPalette(): Promise<Palette> {
  const { Palette } = await import("./window.ts");
  return (instance ??= new Palette({ position: setting("palettePlace") }));
}

/** Shows the palette of `actor`, or else of the selected token or the user's character. */
export async function openPalette(actor: Actor.Implementation | null = selectedActor() ?? null): Promise<void> {
  if (actor && !mayCommand(actor)) return notify("warn", text("request.notYours"));
  const palette = await loadPalette();
  palette.fighter = actor?.uuid ?? palette.fighter;
  await palette.refresh(true);
}

/** False if it was not open. */
export function closePalette(): boolean {
  if (!instance?.rendered) return false;
  void instance.close();
  return true;
}
