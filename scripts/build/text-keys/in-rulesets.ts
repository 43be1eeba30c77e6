/** The text keys that are composed from a ruleset's lists: its actions, statuses, topics, fields and choices. */
import { fieldKeys } from "../../../src/content/naming.ts";
import { lexiconOf } from "../../../src/engine/abilities/lexicon.ts";
import { isAbilityField } from "../../../src/engine/abilities/shapes.ts";
import type { FieldSpec } from "../../../src/engine/fields.ts";
import { actionKey, actionsOf, scopeOf } from "../../../src/engine/perform.ts";
import { actorTypes, type Ruleset } from "../../../src/engine/ruleset.ts";
import type { Reference } from "./reference.ts";

interface Nested {
  /** The dotted path, which leaves out the positions in lists. */
  at: string;
  field: FieldSpec;
}

function fieldsIn(field: FieldSpec, at = ""): Nested[] {
  if (field.kind === "list") return fieldsIn(field.element, at);
  if (field.kind === "nullable") return fieldsIn(field.inner, at);
  const shape = field.kind === "object" ? Object.entries(field.shape) : [];
  const inner = shape.flatMap(([key, one]) => fieldsIn(one, at ? `${at}.${key}` : key));
  return at ? [{ at, field }, ...inner] : inner;
}

export function keysOfRuleset(ruleset: Ruleset, exists: (key: string) => boolean): Reference[] {
  const { id } = ruleset;
  const references: Reference[] = [];
  const add = (what: string, keys: string[], required = true): void => {
    for (const key of keys) references.push({ key, where: `${id}'s ${what}`, required });
  };
  const addChoices = ({ at, field }: Nested, required: boolean): void => {
    const keys = field.kind === "choice" ? field.values.map((value) => `${field.labels}.${value}`) : [];
    add(`choice ${at}`, keys, required);
  };

  for (const action of actionsOf(ruleset).values()) {
    const [scope, key] = [scopeOf(ruleset, action), actionKey(ruleset, action)];
    const params = (action.params ?? []).map(({ name }) => `${scope}.param.${name}`);
    const group = action.group === undefined ? [] : [`${scope}.group.${action.group}`];
    add(`action ${action.id}`, [`${key}.name`, `${key}.rule`, ...params, ...group]);
  }
  for (const status of ruleset.statuses) add("statuses", [`${id}.status.${status}`]);
  for (const topic of ruleset.topics) add("topics", [`${id}.topic.${topic.id}`]);
  for (const type of actorTypes(ruleset)) add("actor types", [`TYPES.Actor.${type}`]);
  // A set of terms is labelled by its prefix, which the code never writes beside a value.
  for (const [set, { labels, values }] of Object.entries(lexiconOf(ruleset.vocabulary ?? { terms: {} }).terms)) {
    add(
      `terms of ${set}`,
      values.map((value) => `${labels}.${value}`),
      false,
    );
  }

  for (const [scope, shape] of Object.entries({ setting: ruleset.settings, surroundings: ruleset.surroundings })) {
    for (const nested of fieldsIn(shape)) {
      add(scope, [`${id}.${scope}.${nested.at}.name`]);
      add(scope, [`${id}.${scope}.${nested.at}.hint`], false);
      addChoices(nested, true);
    }
  }

  for (const [type, shape] of [[undefined, ruleset.fighter] as const, ...Object.entries(ruleset.items)]) {
    if (type) add("item types", [`TYPES.Item.${type}`]);
    for (const nested of fieldsIn(shape)) {
      const labels = fieldKeys("field", id, type, nested.at);
      // Every field of an item is on its form. Many of a fighter's fields are bookkeeping that nobody sees.
      // The abilities' fields have an editor of their own.
      const isOnForm = type !== undefined && !nested.at.split(".").some(isAbilityField);
      add(`fields of ${type ?? "a fighter"}`, [labels.find(exists) ?? `${id}.field.${nested.at}`], isOnForm);
      add("hints", fieldKeys("hint", id, type, nested.at), false);
      addChoices(nested, isOnForm || labels.some(exists));
    }
  }
  return references;
}
