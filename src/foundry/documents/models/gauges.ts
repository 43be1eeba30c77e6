/** A gauge on a prepared actor: a maximum that effects can change, and a value that they cannot. */
import { copy, isRecord, readPath, writePath } from "../../../engine/json.ts";
import { spentPaths } from "../../../engine/macros.ts";
import type { Gauge, Ruleset } from "../../../engine/ruleset.ts";
import type { RulesetTypes } from "../../../engine/state.ts";
import { macrosOf } from "../../../rules/macros.ts";
import { rulesetSettings } from "../../host/settings.ts";
import { liveFighterOf } from "../../world/fighters.ts";

/**
 * A cache of the house rules. Every actor's preparation needs them, and reading them costs more than the rest of it.
 */
const settings = new Map<Ruleset, RulesetTypes["settings"]>();

function gaugesOf(ruleset: Ruleset, actor: Actor.Implementation): Record<string, Gauge> {
  const known = settings.get(ruleset) ?? rulesetSettings(ruleset);
  settings.set(ruleset, known);
  return ruleset.gauges(liveFighterOf(actor), known);
}

/** Prepares every actor again, since a house rule can change a gauge's maximum, and so its capped value. */
export function followHouseRules(): void {
  settings.clear();
  const unlinked = game.scenes.current?.tokens.contents.flatMap(({ actor }) => (actor?.isToken ? actor : [])) ?? [];
  for (const actor of [...game.actors, ...unlinked]) actor.reset();
}

/**
 * Defines each gauge's `max`, before effects apply. It is computed when read, so that a world of many actors starts no
 * slower. An effect that sets it changes the underlying number instead, which is what the rules read.
 */
export function offerMaximums(ruleset: Ruleset, actor: Actor.Implementation, system: unknown): void {
  for (const [name, { raisedBy }] of Object.entries(macrosOf(ruleset).gauges)) {
    const gauge = readPath(system, [name]);
    if (!isRecord(gauge)) continue;
    const get = (): number => gaugesOf(ruleset, actor)[name]?.max ?? 0;
    const set = (wanted: unknown): void => {
      const change = Math.max(0, Math.floor(Number(wanted))) - get();
      if (Number.isFinite(change)) gauge[raisedBy] = Number(gauge[raisedBy]) + change;
    };
    Object.defineProperty(gauge, "max", { get, set, enumerable: true, configurable: true });
  }
}

/** Runs after effects apply. Reverts their changes to values that play spends, and caps each gauge at its maximum. */
export function settleValues(ruleset: Ruleset, actor: Actor.Implementation): void {
  const rules = macrosOf(ruleset);
  const { system } = actor;
  for (const path of spentPaths(rules).map((dotted) => dotted.split("."))) {
    writePath(system, path, copy(readPath(actor._source.system, path)));
  }
  let gauges: Record<string, Gauge> | undefined;
  for (const [name, { overflows }] of Object.entries(rules.gauges)) {
    const value = Number(readPath(system, [name, "value"]));
    if (overflows || value === 0) continue;
    gauges ??= gaugesOf(ruleset, actor);
    writePath(system, [name, "value"], Math.min(value, gauges[name]?.max ?? value));
  }
}
