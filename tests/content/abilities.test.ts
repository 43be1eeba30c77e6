import { afterAll, beforeAll, expect, test } from "vitest";

import { gridOf } from "../../src/content/export.ts";
import { writeGrid } from "../../src/content/files/index.ts";
import { kindOf } from "../../src/content/kinds.ts";
import { LANGUAGES } from "../../src/engine/text.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { itemsIn, problemsIn, readers } from "./spreadsheets.ts";

// A vocabulary of two terms, in which a feature stands in for a GM's own condition.
const terms = {
  trait: { labels: "d100.trait", values: ["parry"] },
  status: { labels: "d100.status", values: [], definitions: "d100Feature" },
};
const { vocabulary } = d100;
beforeAll(() => void (d100.vocabulary = { terms }));
afterAll(() => void (d100.vocabulary = vocabulary));

const VENOM = "Key,Name,Mechanic,Value\nvenom,Marsh venom,,1\n\n";
const weapon = (cell) => `Name,Damage,Penetration,Tags for abilities,Abilities\nFang,1d10,1,fang,"${cell}"`;
const SOURCE = VENOM + weapon("Парирование +10\nOn a hit: apply: Marsh venom, 3 turns");

test("a cell holds a sentence a line, in either language, and may name a definition of the same file", async () => {
  expect((await itemsIn(SOURCE))[1].system).toMatchObject({
    tags: ["fang"],
    modifiers: [{ to: "roll", add: 10, when: [{ trait: "parry" }] }],
    triggers: [{ on: "hit", do: [{ apply: "venom", turns: 3 }] }],
  });
});

test.each(LANGUAGES)("abilities come back from an export in %s", async (language) => {
  const [venom, fang] = await itemsIn(SOURCE);
  const file = await writeGrid(gridOf(kindOf(fang.type), [fang], readers, language), "csv", language);
  expect(await itemsIn(file, { library: async () => [venom] })).toEqual([fang]);
});

test("a wrong word is named at its place, with the nearest right one", async () => {
  expect(await problemsIn(weapon("Parri +10"))).toEqual([
    expect.stringMatching(/^row 2, column E \(Abilities\): the ability “Parri \+10”: .*Parry/),
  ]);
});

test("a creature's abilities are sentences, or the names of its talents", async () => {
  const [, adder] = await itemsIn(`${VENOM}Name,Melee,Abilities\nAdder,30,"Marsh venom (2)\nParry +10"`);
  expect(adder).toMatchObject({
    system: { modifiers: [{ add: 10 }] },
    items: [{ system: { key: "venom", value: 2 } }],
  });
});
