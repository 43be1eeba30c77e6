import type { Ruleset } from "../../engine/ruleset.ts";
import { offeredRulesets } from "../host/settings.ts";
import { offerOwnConditions } from "./own-conditions.ts";
import { watchScenes } from "./scene/watch.ts";
import { registerStatuses } from "./statuses.ts";
import { watchTables } from "./tables.ts";

const offer = (ruleset: Ruleset): void => void offerOwnConditions(ruleset).catch(console.warn);

export function register(): void {
  watchScenes();
  registerStatuses();
  watchTables(offer);
  Hooks.once("ready", () => offeredRulesets().forEach(offer));
}
