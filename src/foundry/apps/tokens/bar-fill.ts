import type { Ruleset } from "../../../engine/ruleset.ts";
import { macrosOf } from "../../../rules/macros.ts";

interface Bar {
  attribute: string;
  value: number;
  max?: number;
}

/** How much of a token's bar is filled: what the fighter has left, and nothing of the main gauge once they fall. */
export function fillOf(ruleset: Ruleset, { attribute, value, max = 0 }: Bar, fallen: boolean): number {
  const { gauges } = macrosOf(ruleset);
  if (fallen && attribute === Object.keys(gauges)[0]) return 0;
  // The gauges that can overflow, pain and fatigue, are the ones that count up.
  return gauges[attribute]?.overflows ? Math.max(0, max - value) : value;
}
