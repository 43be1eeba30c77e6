/** Reads Active Effects, whose changes V13 and V14 keep in different places. */
import { readPath } from "../../engine/json.ts";
import { faultOfEffectKey } from "../../engine/macros.ts";
import type { Text } from "../../engine/text.ts";
import { macrosOf } from "../../rules/macros.ts";
import { itemOf, rulesetOf } from "./fighters.ts";

/** True for an effect on a carried item that must be worn or held to work, and is neither. */
export function isIdle({ parent }: Pick<ActiveEffect.Implementation, "parent">): boolean {
  if (!(parent instanceof Item) || !parent.parent) return false;
  const ruleset = rulesetOf(parent);
  const item = ruleset && itemOf(ruleset, parent);
  if (!item) return false;
  const alike = parent.parent.items
    .filter(({ type }) => type === item.type)
    .flatMap((one) => itemOf(ruleset, one) ?? []);
  return ruleset.isInUse?.(item, alike) === false;
}

/** A warning for each of the effect's changes that would do nothing to a fighter. */
export function faultsOf(effect: ActiveEffect.Implementation): Text[] {
  const ruleset = rulesetOf(effect.parent);
  const changes = readPath(effect._source, game.release.generation < 14 ? ["changes"] : ["system", "changes"]);
  if (!ruleset || !Array.isArray(changes)) return [];
  const keys = new Set(changes.map((change) => String(readPath(change, ["key"]))));
  return [...keys].flatMap((key) => faultOfEffectKey(ruleset, macrosOf(ruleset), key) ?? []);
}
