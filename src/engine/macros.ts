/** What a ruleset offers to macros, formulas and Active Effects. Every name in it is public: see docs/api.md. */
import type { Command } from "./command.ts";
import { fieldAt } from "./fields.ts";
import type { Json } from "./json.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Fighter, RulesetTypes } from "./state.ts";
import { type Text, text } from "./text.ts";

export type Order = Pick<Command, "action" | "options">;

/** A value with its maximum, such as durability or load. */
export type Stock = { value: number; max: number };

export interface GaugeKeys {
  /** The stored number beside `value` that adds to the maximum, one for one. */
  raisedBy: string;
  /** Its value may pass its maximum, as pain does. */
  overflows?: boolean;
}

export interface MacroRules<R extends RulesetTypes = RulesetTypes> {
  /** The values of `test`'s option `trait` that are attributes. */
  attributes: readonly string[];
  /** Those that are skills, by each name that a macro may call them. */
  skills(fighter: Fighter<R>): Map<string, string>;
  /** The option of `harm` that takes the type of damage. */
  damageOption: string;
  gauges: Record<string, GaugeKeys>;
  /** Stored paths, besides the gauges' values and money, that play uses up or counts. */
  spent: readonly string[];
  /** It has the same keys for every fighter. */
  derived(fighter: Fighter<R>, settings: R["settings"]): Record<string, Json>;
  /** What a formula may name besides the stored fields. It has the same keys for every fighter. */
  rollData(fighter: Fighter<R>, settings: R["settings"]): Record<string, Json>;
  itemDerived(item: R["item"], settings: R["settings"], bearer?: Fighter<R>): Record<string, Json>;
  /** The action that uses an item, if any does. */
  orderFor(item: R["item"], settings: R["settings"], bearer: Fighter<R>, target?: Fighter<R>): Order | undefined;
}

export const byKeys = <K extends string, T>(keys: readonly K[], valueOf: (key: K) => T): Record<K, T> =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<K, T>;

/** The paths that play uses up. Active Effects on them are ignored, since they would refill what was spent. */
export const spentPaths = ({ gauges, spent }: MacroRules): string[] => [
  ...Object.keys(gauges).map((name) => `${name}.value`),
  "money",
  ...spent,
];

/** Why an Active Effect's change of `key` does nothing to a fighter, if it does nothing. */
export function faultOfEffectKey(ruleset: Ruleset, rules: MacroRules, key: string): Text | undefined {
  const [root, ...path] = key.split(".");
  if (root !== "system") return undefined;
  const [name = "", part] = path;
  const isGauge = path.length === 2 && Object.hasOwn(rules.gauges, name);
  if (isGauge && part === "max") return undefined;
  if (isGauge && part === "value") return text("effect.gaugeValue", { key, max: `system.${name}.max` });
  if (!fieldAt(ruleset.fighter, path)) return text("effect.unknownKey", { key });
  const isSpent = spentPaths(rules).some((spent) => `${key}.`.startsWith(`system.${spent}.`));
  return isSpent ? text("effect.spent", { key }) : undefined;
}
