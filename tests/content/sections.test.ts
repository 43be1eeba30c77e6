import { describe, expect, test } from "vitest";

import { itemsIn, problemsIn, read, workbook } from "./spreadsheets.ts";

const kindsIn = async (source, options?) => (await itemsIn(source, options)).map(({ type, name }) => `${type} ${name}`);

describe("several headers on one sheet", () => {
  test.each([
    [
      "Name,Damage\nPick,1d10\nName,Protection,Covers,Weight,Price\nCoif,2,head,1,5",
      ["d100Weapon Pick", "d100Armour Coif"],
    ],
    ["Armour, d100\nName,Protection\nCoif,2\n\nShields\nName,Protection\nLid,1", ["d100Armour Coif", "d100Shield Lid"]],
    ["Для к20\nОружие;Урон\nКирка;4\n\nЩит;Бонус защиты\nКрышка;1", ["d20Weapon Кирка", "d20Shield Крышка"]],
    ["Название;Класс;Бонус защиты\nЩит;Лёгкий", ["d20Shield Щит"]],
  ])("%j", async (source, kinds) => {
    expect(await kindsIn(source)).toEqual(kinds);
  });

  test("a repeated header does not cut a wound table, and a title starts another", async () => {
    const header = "Severity,Injury,Bleeding";
    const source = `Cutting: head\n${header}\n1-5,Nick,light\n${header}\n6+,Gash\n\nBlunt: leg\n${header}\n1+,Bruise`;
    expect((await itemsIn(source)).map(({ system }) => [system.key, system.rows.length])).toEqual([
      ["own-cutting-head", 2],
      ["own-blunt-leg", 1],
    ]);
  });

  test("figures above the header are noted", async () => {
    expect((await read("Pick,1d10\nName,Damage\nAxe,1d5")).notes[0]).toContain("row 1: “Pick” stands above the header");
  });
});

test.each([
  ["Name,Protection,Covers,,,\n,,Head,Arms,Body,Legs\nCoif,2,x,,,", { protection: 2, head: true, body: false }],
  ["Название;Броня;\n;физическая;магическая\nРяса;1;3", { physical: 1, magical: 3 }],
  ["Name,Damage,Weight,Price\n,,-,gp\nAwl,1d5,1,2", { weight: 1, price: 2 }],
  ["Название;Урон;Вес\n;;г\nШило;1к5;50", { weight: 0.05 }],
])("a header of two rows: %j", async (source, system) => {
  expect(await itemsIn(source)).toMatchObject([{ system }]);
});

describe("a workbook is read as it looks", () => {
  const rows = [
    ["Name", "Protection", "Head", "Arms", "Body"],
    ["Hood", 1, "x"],
    ["Coat", "", "", "x"],
  ];

  test("merged cells hold for each of their rows and columns", async () => {
    const book = workbook({ A: rows }, {}, { merged: ["B2:B3", "D3:E3"] });
    expect((await itemsIn(book))[1].system).toMatchObject({ protection: 1, head: false, arms: true, body: true });
  });

  test("hidden rows and sheets are skipped with a note", async () => {
    const { found, notes } = await read(workbook({ A: rows, Old: rows }, {}, { hiddenRow: 3, hiddenSheet: "Old" }));
    expect(found.map(({ entry }) => entry.name)).toEqual(["Hood"]);
    expect(notes).toEqual([
      expect.stringContaining("sheet “A”, row 3: hidden rows are skipped"),
      expect.stringContaining("sheet “Old”: this hidden sheet is skipped"),
    ]);
  });
});

describe("techniques in the book's shape", () => {
  const listed = (...names) =>
    `| Название | Урон | Эффект | Трата |\n|---|---|---|---|\n${names.map((name) => `| ${name} | Обычный удар | Больно. | 3 Стамина |\n`).join("")}`;

  test("need no option, and one that is listed twice is imported once", async () => {
    const items = await itemsIn(
      `# Топоры\n${listed("Разбить щит", "Безрасудная атака")}# Молоты\n${listed("Разбить щит")}`,
    );
    expect(items.map(({ type }) => type)).toEqual(["d20Technique", "d20Technique"]);
    expect(items[0].system.description).toBe("<p>Больно.</p><p>Урон: Обычный удар</p><p>Трата: 3 Стамина</p>");
  });

  test("take a row that is not the book's for a GM's own", async () => {
    const items = await itemsIn(listed("Разбить щит", "Пинок"));
    expect(items.map(({ system }) => system.technique)).toEqual(["breakShield", "none"]);
  });
});

describe("a list of prices", () => {
  const PRICES = "Name,Price\nPick,7\nCoif,3";

  test("updates entries of whatever kind have those names", async () => {
    const existing = await itemsIn("Key,Name,Damage\nw1,Pick,1d10\nName,Protection,Covers\nCoif,2,head");
    const { found, problems, notes } = await read(PRICES, { existing });
    expect([problems, notes]).toEqual([[], []]);
    expect(found.map(({ entry, given }) => [entry.type, entry.system.key, given])).toEqual([
      ["d100Weapon", "w1", ["name", "price"]],
      ["d100Armour", "coif", ["name", "price"]],
    ]);
  });

  test("with nothing to update, asks for the kind", async () => {
    expect(await problemsIn(PRICES)).toEqual([expect.stringMatching(/these columns fit any kind.*--kind/)]);
  });
});

test.each([
  ['Name,Kind,Quantity,"Weight, kg",Price,Description,Picture,House default,Key\nRope,,1,2,3,,,,rope', "d20Gear"],
  ["Name,Protection,Durability,Light,Quantity,Price,Picture,House default,Key\nLid,1,,,1,3,,,lid", "d100Shield"],
])("a template without the newer columns keeps its kind: %j", async (source, type) => {
  expect(await itemsIn(source)).toMatchObject([{ type }]);
});
