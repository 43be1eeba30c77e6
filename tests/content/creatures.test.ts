import { describe, expect, test } from "vitest";

import { gridOf } from "../../src/content/export.ts";
import { writeGrid } from "../../src/content/files/index.ts";
import { kindOf } from "../../src/content/kinds.ts";
import { readFighters, readItems } from "../../src/content/shipped/entries.ts";
import { SHIPPED_FILES } from "../../src/content/shipped/library.ts";
import { Sources } from "../../src/content/shipped/sources.ts";
import { planImport } from "../../src/content/updates.ts";
import { LANGUAGES } from "../../src/engine/text.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { itemsIn, read, readers } from "./spreadsheets.ts";

const shipped = LANGUAGES.flatMap((language) =>
  RULESETS.flatMap((ruleset) => readItems(new Sources(SHIPPED_FILES, ruleset, language))),
);
const library = async () => shipped;
const carried = ({ items }) => items.map(({ system }) => [system.key, system.quantity]);

test("a d100 creature has its attributes, skills and gear, ready for a fight", async () => {
  const [guard] = await itemsIn(
    'Существо;Класс;ББ;Сила;Навыки;Уклонение;Снаряжение\nСторож;элита;41;38;"Парирование +10, атлетика";+20;"Меч, round-shield, 2 Кинжал"',
    { library },
  );
  expect(guard).toMatchObject({
    type: "d100Npc",
    system: {
      class: "elite",
      attributes: { melee: 41, strength: 38 },
      skills: { parry: "trained", athletics: "known", dodge: "expert" },
    },
    items: [{ system: { key: "sword", hand: "right" } }, { system: { hand: "left" } }, { system: { quantity: 2 } }],
  });
});

const BESTIARY = "Name,Size,HP,Armour,Nature,Vulnerable,Gear\nBog hulk,large,40,2,undead,fire,Tusk ×2; halberdier";

test("a d20 creature may name an item of the same file, and is told of one that is nowhere", async () => {
  const { found, notes } = await read(`${BESTIARY}\n\nName,Class,Damage type\nTusk,heavy,piercing`, { library });
  expect(found[0].entry).toMatchObject({
    type: "d20Npc",
    size: 2,
    system: {
      health: { value: 40, base: 40 },
      armour: { physical: 2 },
      nature: { undead: true },
      resistances: { fire: "vulnerable" },
    },
    items: [{ name: "Tusk", system: { size: "heavy", quantity: 2 } }],
  });
  expect(notes).toContainEqual(expect.stringContaining("no item is called “halberdier”"));
  expect(notes).toContainEqual(expect.stringContaining("“Strength” is 0"));
});

test("a name copied from a web page gets plain spaces", async () => {
  const { found } = await read("Name,HP,Strength\nMarsh\u00a0wolf,18,4", { library });
  expect(found[0].entry.name).toBe("Marsh wolf");
});

test("importing a creature again changes only the file's columns", async () => {
  const first = await read("Name,HP,Strength,Resistant,Gear\nHulk,40,7,ice,Sword", { library });
  const existing = planImport(first.found, []).map(({ item }) => item);
  expect(planImport(first.found, existing)[0].status).toBe("same");
  const { found } = await read("Name,HP,Immune\nHulk,50,fire", { existing });
  expect(planImport(found, existing)[0].item).toMatchObject({
    system: { health: { value: 50 }, attributes: { str: 7 }, resistances: { ice: "resistant", fire: "immune" } },
    items: [{ name: "Sword" }],
  });
});

describe.each(RULESETS)("every shipped creature of $id comes back from an export", (ruleset) => {
  test.each(LANGUAGES)("in %s", async (language) => {
    const sources = new Sources(SHIPPED_FILES, ruleset, language);
    const kind = kindOf(`${ruleset.id}Npc`);
    const creatures = readFighters(sources, readItems(sources)).filter(({ type }) => type === kind.id);
    const file = await writeGrid(gridOf(kind, creatures, readers, language), "csv", language);
    const { found, problems, notes } = await read(file, { library });
    expect([problems, notes]).toEqual([[], []]);
    const essence = (one) => ({ name: one.name, size: one.size, ...one.system, orders: [], gear: carried(one).sort() });
    expect(found.map(({ entry }) => essence(entry))).toEqual(creatures.map(essence));
  });
});
