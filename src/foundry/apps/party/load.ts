import type { Stock } from "../../../engine/macros.ts";
import { macrosOf } from "../../../rules/macros.ts";
import { rulesetSettings } from "../../host/settings.ts";
import { fighterOf, rulesetFor } from "../../world/fighters.ts";

export type Load = Stock & { over: boolean };

/** What a fighter carries and can carry, in kilograms. */
export function loadOf(actor: Actor.Implementation): Load {
  const ruleset = rulesetFor(actor);
  const load = macrosOf(ruleset).derived(fighterOf(actor), rulesetSettings(ruleset)).load as Stock;
  return { ...load, over: load.value > load.max };
}
