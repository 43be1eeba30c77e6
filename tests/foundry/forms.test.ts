import fc from "fast-check";
import { describe, expect, test } from "vitest";

import { readStrings } from "../../scripts/build/lang.ts";
import { choice, count, decimal, dice, filled, flag, line, list, nullable, object } from "../../src/engine/fields.ts";
import { format, Problem } from "../../src/engine/text.ts";
import { patchFor, readInput } from "../../src/foundry/ui/form-edits.ts";
import { byKey, controlOf } from "../../src/foundry/ui/form-view.ts";
import { fieldNaming, settingNaming } from "../../src/foundry/ui/naming.ts";
import { RULESETS } from "../../src/rules/index.ts";

const strings = readStrings();
const readerOf = (language) => ({ language, lookup: (key) => strings[language][key] ?? `MISSING ${key}` });
const style = (language, naming = (path) => ({ label: path.join(".") })) => ({
  id: "x",
  root: "system",
  reader: readerOf(language),
  naming,
});

const side = choice("side", ["friendly", "hostile"]);
const FIELD = object({
  weight: decimal(),
  damage: dice("1d10"),
  range: nullable(count()),
  pain: object({ value: count(0, 20), die: count(3) }),
  rows: list(object({ name: line(), to: count(1), deadly: flag() })),
  sides: list(side),
  hold: nullable(object({ side })),
});
const VALUE = filled(FIELD, { range: 5, rows: [{ name: "a" }, { name: "b", deadly: true }] });
const patch = (name, edit) => patchFor(FIELD, VALUE, { path: name.split("."), ...edit });

function refusal(name, input) {
  try {
    return patch(name, { input });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return format(error.reason, readerOf("en"));
  }
}

describe("an edit", () => {
  test.each([
    ["weight", "3,5", { weight: 3.5 }],
    ["weight", " 1 200 ", { weight: 1200 }],
    ["damage", "2к10 − 3", { damage: "2d10-3" }],
    ["range", "", { range: null }],
    ["pain.value", "7", { pain: { value: 7 } }],
    ["sides", ["hostile"], { sides: ["hostile"] }],
    ["hold", true, { hold: { side: "friendly" } }],
    ["hold", false, { hold: null }],
  ])("of %s to %j writes only that", (name, input, expected) => {
    expect(patch(name, { input })).toEqual(expected);
  });

  test("in a list writes the whole list, with the other rows' fields", () => {
    const [first, second] = VALUE.rows;
    expect(patch("rows.0.to", { input: "4" })).toEqual({ rows: [{ name: "a", to: 4, deadly: false }, second] });
    expect(patch("rows", { add: { to: 9 } })).toEqual({ rows: [first, second, { name: "", to: 9, deadly: false }] });
    expect(patch("rows", { remove: 0 })).toEqual({ rows: [second] });
    expect(first.to).toBe(1);
  });

  test.each([
    ["weight", "heavy", "a number is needed, not “heavy”"],
    ["weight", "0x10", "a number is needed, not “0x10”"],
    ["weight", "", "is missing"],
    ["weight", "−1", "-1 is below the least allowed, 0"],
    ["pain.value", "2,5", "a whole number is needed, not “2.5”"],
    ["pain.value", "21", "21 is above the most allowed, 20"],
    ["damage", "999d10", "“999d10” is not a formula such as 1d10+3 (at most 20 dice of 2 to 100 faces)"],
    ["rows.5.name", "x", "that row is no longer there"],
    ["hold.side", "hostile", "that row is no longer there"],
    ["__proto__.x", "1", "that row is no longer there"],
  ])("of %s to %j is refused", (name, input, reason) => {
    expect(refusal(name, input)).toBe(reason);
  });

  test("reads back every number that the form shows", () => {
    const field = decimal(0, {});
    const roundTrip = fc.property(fc.integer({ min: -1e7, max: 1e7 }), fc.constantFrom("ru", "en"), (n, language) => {
      expect(readInput(field, controlOf(style(language), field, n / 1000).value)).toBe(n / 1000);
    });
    fc.assert(roundTrip, { seed: 1 });
  });
});

test("a form names its controls by path and says their values in words", () => {
  const { rows, sides, hold, weight } = byKey(
    controlOf(style("ru"), FIELD, { ...VALUE, weight: 0.5, sides: ["hostile"] }),
  );
  expect(byKey(rows.children[1]).deadly).toMatchObject({
    name: "system.rows.1.deadly",
    label: "rows.deadly",
    value: true,
  });
  expect([weight.value, sides.kind, sides.shown]).toEqual(["0,5", "choices", "Противники"]);
  expect(hold).toMatchObject({ optional: { on: false }, children: [] });
});

describe.each(RULESETS)("$id", (ruleset) => {
  const find = (key) => strings.ru[key];
  const unnamed = (control) => [
    ...(/MISSING|^[a-z][\w.]*$/.test(control.label + (control.options ?? []).map(({ label }) => label))
      ? [control.name]
      : []),
    ...(control.children ?? []).flatMap(unnamed),
  ];
  const forms = [
    ["settings", ruleset.settings, settingNaming(find, `${ruleset.id}.setting`)],
    ["surroundings", ruleset.surroundings, settingNaming(find, `${ruleset.id}.surroundings`)],
    ...Object.entries(ruleset.items).map(([type, fields]) => [type, fields, fieldNaming(find, ruleset.id, type)]),
  ];

  test.each(forms)("has a label for every control of %s", (_name, field, naming) => {
    expect(unnamed(controlOf(style("ru", naming), field, filled(field, { rows: [{}] })))).toEqual([]);
  });
});

test("a value given for a whole group is written at the group", () => {
  expect(patch("pain", { value: { value: 2, die: 4 } })).toEqual({ pain: { value: 2, die: 4 } });
});

test("ticking a weapon's technique keeps the GM's own ones, with or without their definitions", () => {
  const field = RULESETS.find(({ id }) => id === "d20").items.d20Weapon;
  const weapon = filled(field, { techniques: ["strap-cut", "armBlow", "lost"] });
  const definitionName = (type, key) => (type === "d20Technique" && key === "strap-cut" ? "Strap cut" : undefined);
  const { options } = byKey(controlOf({ ...style("en"), definitionName }, field, weapon)).techniques;
  const ticked = options.filter(({ on, value }) => on || value === "headBlow");
  expect(ticked.slice(2).map(({ label }) => label)).toEqual(["Strap cut", "lost"]);
  expect(patchFor(field, weapon, { path: ["techniques"], input: ticked.map(({ value }) => value) })).toEqual({
    techniques: ["headBlow", "armBlow", "strap-cut", "lost"],
  });
});
