import { expect, test } from "vitest";

import { itemsIn, problemsIn } from "./spreadsheets.ts";

test.each([
  ["Condition\tAbilities\nVenom\tAt the start of a turn, lose: Health, amount: 2", "d20Condition"],
  ["Condition\tAbilities\nVenom\tAt the start of a turn, gain: Pain, amount: 2", "d100Condition"],
  ["Талант\tСпособности\nМечник\tПробитие +1", "d100Feature"],
  ["Artefact\tAbilities\nPearl\tOn use, 1 per day, gain: Mana, amount: 3", "d20Gear"],
])("the words of an ability tell the ruleset: %j", async (source, type) => {
  expect(await itemsIn(source)).toMatchObject([{ type }]);
});

test("words that both rulesets have leave the choice to the GM", async () => {
  expect(await problemsIn("Condition\tAbilities\nWeak\tDamage -1")).toEqual([
    expect.stringContaining("Condition (d100), Condition (d20)"),
  ]);
});
