import { readFileSync } from "node:fs";

import { expect, it } from "vitest";
import { parse } from "yaml";

import { shippedLibrary } from "../../../../src/content/shipped/library.ts";
import { d20 } from "../../../../src/rules/d20/index.ts";
import { play } from "../../../support/play.ts";

const library = shippedLibrary(d20, "en");
const replay = (name) => play(d20, parse(readFileSync(`examples/homebrew/d20-${name}.yaml`, "utf8")), library);
const at = (value, more) => ({ health: { value }, ...more });

it.each([
  ["strap-cut", { ann: { stamina: { value: 4 } }, bob: at(23, { effects: [{ id: "weakened", turns: 1 }] }) }],
  ["storm-ring", { ann: at(26), bob: at(30, { mana: { value: 5 } }) }],
  ["backstab", { bob: at(14) }],
  ["rage", { ann: at(25, { borne: [{ key: "rage", turns: 2 }] }), bob: at(18) }],
  ["troll", { troll: at(19, { borne: [] }) }],
  ["fire-breath", { ann: at(24), bob: at(18), cid: at(30) }],
  ["keen-blade", { bob: at(10, { effects: [{ id: "bleeding" }] }) }],
  ["blessing", { priest: { mana: { value: 4 } }, ann: at(28, { ward: 0, borne: [] }), bob: at(26) }],
  ["stubborn-homeland", { ann: at(1, { state: "standing" }) }],
  ["sleep-poison", { bob: { state: "knockedOut" } }],
])("the homebrew example %s ends as its comments say", (name, expected) => {
  const { state } = replay(name);
  expect(Object.fromEntries(state.fighters.map(({ id, system }) => [id, system]))).toMatchObject(expected);
});

it("a secret artefact is not named on the card", () => {
  const { fighters, order } = parse(readFileSync("examples/homebrew/d20-storm-ring.yaml", "utf8"));
  const game = play(d20, { fighters, order, steps: [{ do: "startFight" }] }, library);
  const { lines } = game.step({ do: "strike", by: "ann", on: "bob", choose: ["parry", "yes"], dice: [5, 15] });
  expect(lines.join()).toContain("a hidden ability");
  expect(lines.join()).not.toMatch(/\bring\b/);
});

it("a skill adds its attribute and its bonus, and a poison serves for one hit", () => {
  const { steps } = replay("stubborn-homeland").step({
    do: "test",
    by: "ann",
    with: { trait: "climbing" },
    dice: [4, 10],
  });
  expect(steps[0].sum.total).toBe(15);
  expect(replay("sleep-poison").item("ann", "blade").system.qualities).toEqual([]);
});
