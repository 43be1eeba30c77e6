import { registerBars } from "./bars.ts";
import { registerRuler } from "./ruler.ts";

/** Whatever can move an arc, cut it, or change who sees it. */
const CHANGES = [
  "canvasReady",
  "sightRefresh",
  "doomed-world.action",
  "doomed-world.undo",
  "updateActor",
  "updateItem",
  "updateChatMessage",
  "updateCombatant",
  "createToken",
  "updateToken",
  "deleteToken",
  "createWall",
  "updateWall",
  "deleteWall",
] as const;

export function register(): void {
  Hooks.on("doomed-world.action", (exchange) => {
    if (canvas?.ready) void import("./floating-text.ts").then(({ floatOutcome }) => floatOutcome(exchange));
  });
  const redraw = foundry.utils.debounce(async () => (await import("./watched-arcs.ts")).drawArcs(), 50);
  for (const hook of CHANGES) Hooks.on(hook, () => void (canvas?.ready && redraw()));
  registerBars();
  registerRuler();
}
