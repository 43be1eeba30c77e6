/** Gives an old card the fields that have been added since, so that its changes still match the documents. */
import { type FieldSpec, fieldAt, filled } from "../../../engine/fields.ts";
import { isRecord } from "../../../engine/json.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { newFight, newSeat } from "../../../engine/state.ts";
import { faultsIn } from "../../../engine/validation.ts";
import { RULESETS } from "../../../rules/index.ts";

type Data = Record<string, unknown>;

const recordsIn = (list: unknown): Data[] => (Array.isArray(list) ? list.filter(isRecord) : []);

/** Unlike `filled`, it keeps a key that the field does not know: a later step may be about to rename it. */
function complete(field: FieldSpec | undefined, value: unknown): void {
  if (field?.kind === "nullable") complete(field.inner, value);
  if (field?.kind === "list" && Array.isArray(value)) for (const element of value) complete(field.element, element);
  if (field?.kind !== "object" || !isRecord(value)) return;
  for (const [key, inner] of Object.entries(field.shape)) {
    if (key in value) complete(inner, value[key]);
    else value[key] = filled(inner);
  }
}

/** A change inside an item does not name the item's type, so the field is the one that its values fit. */
function itemField(ruleset: Ruleset, path: string[], values: unknown[]): FieldSpec | undefined {
  return Object.values(ruleset.items)
    .map((item) => fieldAt(item, path))
    .find((field) => field && values.every((value) => value === null || faultsIn(field, value).length === 0));
}

function completeChange(ruleset: Ruleset, { subject, path, before, after }: Data): void {
  if (!isRecord(subject) || !Array.isArray(path)) return;
  const [keys, values] = [path.map(String), [before, after]];
  if (subject.kind === "item" && keys.length === 0) {
    for (const item of recordsIn(values)) complete(ruleset.items[String(item.type)], item.system);
  } else if (subject.kind === "item" || subject.kind === "system") {
    const field = subject.kind === "item" ? itemField(ruleset, keys.slice(1), values) : fieldAt(ruleset.fighter, keys);
    for (const value of values) complete(field, value);
  }
}

export function completeExchange(record: Data): void {
  const ruleset = RULESETS.find(({ id }) => id === record.ruleset);
  if (!ruleset) return;
  const { changes, plan, ending } = record;
  for (const change of [...recordsIn(changes), ...recordsIn(isRecord(plan) && plan.changes)])
    completeChange(ruleset, change);
  if (!isRecord(ending) || !isRecord(ending.fight)) return;
  const seats = recordsIn(ending.fight.seats).map((seat) => ({ ...newSeat(String(seat.id)), ...seat }));
  ending.fight = { ...newFight([]), ...ending.fight, seats };
}
