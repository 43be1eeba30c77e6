import { registerBars } from "./bars.ts";
import { floatOutcome } from "./floating-text.ts";
import { registerRuler } from "./ruler.ts";
import { watchArcs } from "./watched-arcs.ts";

export function register(): void {
  Hooks.on("doomed-world.action", floatOutcome);
  watchArcs();
  registerBars();
  registerRuler();
}
