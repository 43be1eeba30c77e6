import { registerLazyMenu } from "../../ui/menu.ts";
import { answerRollCalls, local, rollCall, trackOnlineUsers } from "./peers.ts";
import { leftovers, removeTemporary } from "./temporary.ts";

/** Clears up after a run that a reload has cut short, unless it is still going on in another tab. */
async function clearLeftovers(): Promise<void> {
  if (!game.user.isGM || leftovers().length === 0) return;
  const peers = await rollCall();
  if (!local.running && !peers.some(({ running }) => running)) await removeTemporary();
}

export function register(): void {
  registerLazyMenu("selfcheck", "stethoscope", async () => (await import("./window.ts")).openSelfCheck(), true);
  Hooks.once("ready", () => {
    answerRollCalls();
    trackOnlineUsers();
    clearLeftovers().catch(console.warn);
  });
}
