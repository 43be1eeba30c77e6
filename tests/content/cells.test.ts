import { describe, expect, test } from "vitest";

import { itemsIn, problemsIn, read } from "./spreadsheets.ts";

const WEAPON = { kind: "d100Weapon" };
const weapon = (heading, ...cells) =>
  [
    `Название;Тип урона;${heading}${heading === "Урон" ? "" : ";Урон"}`,
    ...cells.map((cell, at) => `Клевец ${at};колющий;"${cell}"${heading === "Урон" ? "" : ";1к10"}`),
  ].join("\n");

test.each([
  ["Вес, г", "400", { weight: 0.4 }],
  ["Вес в граммах", "400", { weight: 0.4 }],
  ["Weight lbs", "10", { weight: 4.5359 }],
  ["Вес (за шт.)", "3", { weight: 3 }],
  ["Вес, г", "1,5 кг", { weight: 1.5 }],
  ["Вес", "3 кг.", { weight: 3 }],
  ["Вес", "500 гр", { weight: 0.5 }],
  ["Вес", "1 1/2", { weight: 1.5 }],
  ["Вес", "¾", { weight: 0.75 }],
  ["Reach (ft)", "10", { reach: 3 }],
  ["Досягаемость", "150 см", { reach: 1.5 }],
  ["Цена", "12 золотых", { price: 12 }],
  ["Цена", "7sp", { price: 7 }],
  ["Цена, зм", "1 200 зм", { price: 1200 }],
  ["Урон", "2к10 + БС + 1", { damage: "2d10+1" }],
  ["Урон", "SB+2", { damage: "2" }],
  ["Урон", "+SB", { damage: "0" }],
  ["Урон", "–", { damage: "0" }],
  ["Урон", "нет", { damage: "0" }],
  ["Пробитие", "None", { penetration: 0 }],
  ["Свойства", "нет", { twoHanded: false }],
  ["Свойства", "двуручный и кинжал", { twoHanded: true, dagger: true }],
  ["Двуручное", "☑️", { twoHanded: true }],
  ["Двуручное", "❌", { twoHanded: false }],
])("%s of %s", async (heading, cell, system) => {
  expect(await itemsIn(weapon(heading, cell), WEAPON)).toMatchObject([{ system }]);
});

test.each([
  ["Вес, стоуны", ["2"], "the unit “стоуны” cannot be converted"],
  ["Дальность (клетки)", ["6"], "the unit “клетки” cannot be converted"],
  ["Вес", ["2 камня"], "“2 камня” cannot be converted"],
  ["Цена", ["3 зм", "4 зм", "9 мм"], "row 4, column C (Цена): the column mixes coins, “3 зм” and “9 мм”"],
  ["Цена, см", ["3 зм"], "mixes coins"],
  ["Цена", ["2 зм 5 см"], "more than one number"],
  ["Цена", ["2.500"], "write 2500 or 2,5"],
  ["Вес", ["0,5", "1.125"], "can be read in two ways"],
  ["Цена", ["4\n600"], "several lines"],
  ["Цена", ["4 6"], "more than one number"],
  ["Дальность", ["2/4"], "more than one number"],
  ["Урон", ["1к5 3"], "is not a formula"],
])("%s of %j is refused", async (heading, cells, cause) => {
  expect(await problemsIn(weapon(heading, ...cells), WEAPON)).toEqual([expect.stringContaining(cause)]);
});

test("a dash is no damage or protection in either ruleset", async () => {
  expect(await itemsIn("Name,Class,Damage\nLasso,light,-")).toMatchObject([
    { type: "d20Weapon", system: { damage: 0 } },
  ]);
  expect(await itemsIn("Name,Protection,Covers\nShirt,-,body")).toMatchObject([{ system: { protection: 0 } }]);
});

test("a fault is reported once for a column, with its rows and its other values", async () => {
  expect(await problemsIn(weapon("Досягаемость", "малая", "малая", "большая", "1", "малая"))).toEqual([
    "rows 2–4, 6, column C (Досягаемость): a number is needed, not “малая” (also “большая”)",
  ]);
});

test("two columns of prose make one description", async () => {
  const [{ system }] = await itemsIn("Name,Damage,Notes,Description\nFlail,1d10,Rare.,Swings wide.");
  expect(system.description).toBe("<p>Rare.</p><p>Swings wide.</p>");
});

describe("a note says what is assumed or skipped", () => {
  test.each([
    ["Name,Damage,Penetration\nClub,,1", "column B (Damage): no value is given, so the usual one is taken: 1d10+3"],
    ["Name,Penetration\nClub,1", "“Damage” is 1d10+3, “Damage kind” is Cutting"],
    ["Name,Class,Damage type\nClub,,blunt", "the usual one is taken: Light"],
    ["Name,Protection,Durability\nGreaves,2,2.5", "it covers only the body"],
    ["Name,Protection,Head,Arms,Body,Legs\nGreaves,2,,,,", "covers nothing"],
    ["Name,Class,Range\nSling,light,20", "there is a range but no kind"],
    ["Name,Kind,Damage\nArbalest,crossbow,1d10+SB", "add no Strength bonus"],
    ["Name,Damage,Durability\nClub,1d10,-", "“-” is read as an empty cell"],
    ["Name,Damage,Price\nClub,1d10,N/A", "“N/A” is read as an empty cell"],
    ["Name,Damage,Properties\nClub,1d10,cursed", "the property “cursed” is not known"],
    ['Name,Damage\n"Club\nMace",1d10', "joined as “Club Mace”"],
    ["Name,Damage\nClub,1d10\nClub,1d10", "“Club” is listed above already"],
  ])("%j", async (source, note) => {
    const { notes, problems, found } = await read(source);
    expect([problems, found.length]).toEqual([[], 1]);
    expect(notes).toContainEqual(expect.stringContaining(note));
  });
});

test("armour with a column for the head alone does not cover the body", async () => {
  expect(await itemsIn("Name,Protection,Head\nCoif,2,x")).toMatchObject([{ system: { head: true, body: false } }]);
});

test("the GM can say what a heading or a word means", async () => {
  const meanings = {
    headings: new Map([
      ["Штука", "Название"],
      ["💥", "Урон"],
      ["Цена", "—"],
    ]),
    words: new Map([
      ["Тип урона", new Map([["тык", "Колющий"]])],
      ["Свойства", new Map([["2р", "Двуручное"]])],
    ]),
  };
  const source = "Штука;💥;Тип урона;Свойства;Цена\nРогатина;2к10;тык;2р, кинжал;дорого";
  const { found, problems, notes } = await read(source, { meanings });
  expect([problems, notes]).toEqual([[], []]);
  expect(found[0].entry).toMatchObject({
    name: "Рогатина",
    system: { damage: "2d10", damageKind: "piercing", twoHanded: true, dagger: true, price: 0 },
  });
});
