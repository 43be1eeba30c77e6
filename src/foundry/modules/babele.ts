import { forgetTables } from "../world/tables.ts";

interface Babele {
  /** Older versions lack it; there each translation file gives its own `mapping`. */
  registerMapping?(mapping: Record<string, Record<string, string>>): unknown;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
      "babele.ready": () => void;
    }
  }
}

/** Call it before `init`, during which the module may ask. */
export function register(): void {
  // Babele's default mapping is for D&D 5e, and would write an object over an item's description.
  Hooks.once("babele.init", (babele) => {
    babele.registerMapping?.({ Actor: { description: "system.notes" }, Item: { description: "system.description" } });
  });
  // Tables read before this have their untranslated names.
  Hooks.once("babele.ready", forgetTables);
}
