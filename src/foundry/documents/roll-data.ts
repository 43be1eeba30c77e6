/** What `@` reaches in a formula. */
import { filled } from "../../engine/fields.ts";
import type { Json } from "../../engine/json.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { macrosOf } from "../../rules/macros.ts";
import { rulesetSettings } from "../host/settings.ts";
import { blankFighter, fighterOf } from "../world/fighters.ts";

const names = new Map<Ruleset, string[]>();

function namesOf(ruleset: Ruleset): string[] {
  const known =
    names.get(ruleset) ??
    Object.keys(macrosOf(ruleset).rollData(blankFighter(ruleset, true), filled(ruleset.settings)));
  names.set(ruleset, known);
  return known;
}

/** The rules' numbers are worked out when the first is read, since Foundry asks for roll data far more often. */
export function rollDataOf(ruleset: Ruleset, actor: Actor.Implementation): Record<string, unknown> {
  const statuses = Object.fromEntries([...(actor.statuses ?? [])].map((id) => [id, 1]));
  const data: Record<string, unknown> = { ...actor.system, name: actor.name, flags: actor.flags, statuses };
  let worked: Record<string, Json> | undefined;
  for (const name of namesOf(ruleset)) {
    Object.defineProperty(data, name, {
      get: () => (worked ??= macrosOf(ruleset).rollData(fighterOf(actor), rulesetSettings(ruleset)))[name],
      set: (value: unknown) => void Object.defineProperty(data, name, { value, writable: true }),
      enumerable: true,
      configurable: true,
    });
  }
  return data;
}
