import { text } from "../../../engine/text.ts";
import { notify } from "../../host/i18n.ts";

/** Opens the GM's simulator on an encounter. Its code is fetched on first use. */
export async function openSimulator(combat: Combat.Implementation): Promise<void> {
  if (!game.user.isGM) return notify("warn", text("simulator.gmOnly"));
  const { SimulatorWindow } = await import("./window.ts");
  await SimulatorWindow.open(combat);
}
