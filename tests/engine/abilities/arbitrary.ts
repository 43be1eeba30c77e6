import fc from "fast-check";

import { GRANT_HOOK } from "../../../src/engine/abilities/hooks.ts";
import {
  AREA,
  GRANT_FIELDS,
  lexiconOf,
  MODIFIER_FIELDS,
  OPERATION_FIELDS,
  RESIST,
  TRIGGER_FIELDS,
  USES,
  wordsFitting,
} from "../../../src/engine/abilities/lexicon.ts";
import { readAbility } from "../../../src/engine/abilities/compile.ts";

const maybe = (arbitrary) => fc.oneof(fc.constant(undefined), arbitrary);
const record = (model) => fc.record(model).map((value) => JSON.parse(JSON.stringify(value)));
const TYPED = ["sword", "Меч", "salt, pepper", "this or that", "«ёж»", "“a”: b", "off-hand"];

/** Random abilities `{ list, written }` that are valid in a ruleset's words. `keys` are its own conditions. */
export function anyAbility(words, keys = []) {
  const lexicon = lexiconOf(words);
  const small = fc.integer({ min: -20, max: 20 });

  function value(slot, hook) {
    if (slot.kind === "flag") return fc.constant(true);
    if (slot.kind === "text") return fc.constantFrom(...TYPED);
    if (slot.kind === "number")
      return fc.integer({ min: slot.min / slot.step, max: slot.max / slot.step }).map((n) => n * slot.step);
    if (slot.kind === "amount") {
      const flat = hook.gives.includes("dice")
        ? fc.oneof(small, fc.constantFrom("1d6", "2d10+3", "-1d4", "1d5-1"))
        : small;
      const of = fc.constantFrom(...wordsFitting(words, hook).quantities.map(({ id }) => id));
      return fc.oneof(flat, record({ of, times: maybe(fc.constantFrom(0.5, 2, -10)), plus: maybe(flat) }));
    }
    const terms = lexicon.terms[slot.of];
    if (!terms) return fc.constant(undefined);
    const one = fc.constantFrom(...terms.values, ...(terms.open ? TYPED : []), ...(terms.definitions ? keys : []));
    return slot.many ? fc.oneof(one, fc.array(one, { minLength: 2, maxLength: 3 })) : one;
  }

  const fields = (slots, hook) =>
    Object.fromEntries(
      Object.entries(slots ?? {}).map(([name, slot]) => [
        name,
        slot.optional ? maybe(value(slot, hook)) : value(slot, hook),
      ]),
    );
  const clause = (word, hook, more) =>
    record({ [word.id]: value(word.value ?? { kind: "flag" }, hook), ...fields(word.fields, hook), ...more });
  const some = (all, make) => fc.array(fc.oneof(...all.map(make)), { minLength: 1, maxLength: 3 });
  const when = (hook) =>
    maybe(
      some(wordsFitting(words, hook).conditions, (word) =>
        clause(word, hook, {
          not: maybe(fc.constant(true)),
          ...(word.personal && hook.gives.includes("other") && { of: maybe(fc.constant("other")) }),
        }),
      ),
    );

  function trigger(event) {
    const hook = { ...event, gives: [...event.gives, "dice"] };
    const steps = some(wordsFitting(words, hook).operations, (word) =>
      clause(word, hook, fields(OPERATION_FIELDS, hook)),
    );
    const areas = Object.entries(AREA).map(([side, slot]) => record({ [side]: value(slot, hook) }));
    return record({
      on: fc.constant(event.id),
      when: when(event),
      ...fields(TRIGGER_FIELDS, hook),
      uses: maybe(record(fields(USES, hook))),
      cost: maybe(record(fields(lexicon.cost, hook)).filter((cost) => Object.keys(cost).length > 0)),
      who: maybe(fc.oneof(fc.constant("other"), ...areas)),
      resist: maybe(record(fields(RESIST, hook))),
      do: steps,
      else: maybe(steps),
    });
  }

  const each = (list, part, make) => fc.oneof(...[...part.values()].map(make)).map((written) => ({ list, written }));
  return fc
    .oneof(
      each("modifiers", lexicon.selector, (hook) =>
        record({ to: fc.constant(hook.id), ...fields(MODIFIER_FIELDS, hook), when: when(hook) }),
      ),
      each("grants", lexicon.grant, (word) =>
        clause(word, GRANT_HOOK, { ...fields(GRANT_FIELDS), when: when(GRANT_HOOK) }),
      ),
      each("triggers", lexicon.event, trigger),
    )
    .filter(({ list, written }) => readAbility(words, list, written).faults.length === 0);
}

/** A few random abilities, sorted into an item's three lists. */
export const anyLists = (words) =>
  fc
    .array(anyAbility(words), { minLength: 3, maxLength: 6 })
    .map((all) =>
      Object.fromEntries(
        ["modifiers", "grants", "triggers"].map((name) => [
          name,
          all.filter(({ list }) => list === name).map(({ written }) => written),
        ]),
      ),
    );
