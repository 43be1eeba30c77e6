import { describe, expect, test } from "vitest";

import { differencesOf, planImport } from "../../src/content/updates.ts";
import { excelDate, itemsIn, problemsIn, read, workbook } from "./spreadsheets.ts";

const systemOf = async (source, options?) => (await itemsIn(source, options))[0].system;

describe("the kind", () => {
  test.each([
    ["Name,Damage\nAxe,1d10+3", "d100Weapon"],
    ["Оружие;Класс;Тип урона\nТопор;среднее;рубящее", "d20Weapon"],
    ["Name,Protection,Durability\nMail,4,4.5", "d100Armour"],
    ["Shield,Protection\nLid,4", "d100Shield"],
    ["Name,Protection,Light\nLid,1,yes", "d100Shield"],
    ["Name,Physical armour\nMail,4", "d20Armour"],
    ["Name,Defence bonus\nLid,2", "d20Shield"],
    ["Название,Лечение,Заряды\nМазь,2,3", "d20Consumable"],
    ["Name,Kind,Relieves pain\nSalve,consumable,1d5", "d100Gear"],
  ])("of %j is %s", async (source, type) => {
    expect(await itemsIn(source)).toMatchObject([{ type }]);
  });

  test("is asked for when the header fits both rulesets, unless a title, the file's name or the user says", async () => {
    const source = "Name,Damage\nAxe,4";
    expect(await problemsIn(source)).toEqual([expect.stringMatching(/^row 1: .* Weapon \(d100\), Weapon \(d20\)$/)]);
    expect(await itemsIn(`Оружие для к20\n${source}`)).toMatchObject([{ type: "d20Weapon" }]);
    expect(await itemsIn(source, { fileName: "d100-arms.csv" })).toMatchObject([{ type: "d100Weapon" }]);
    expect(await itemsIn(source, { kind: "d20Spell" })).toMatchObject([{ type: "d20Spell" }]);
  });
});

describe("headings", () => {
  test("that are misspelt, in other units or unknown are noted", async () => {
    const { found, notes, problems } = await read(
      "Name,Damage,Penetraton,Weight (lb),Colour,Damage kind\nAxe,1d10,2,3,red,blunt",
    );
    expect([found[0].entry.system.penetration, problems]).toEqual([2, []]);
    expect(notes).toEqual([
      "row 1, column C (Penetraton): read as “Penetration”",
      "row 1, column D (Weight (lb)): the figures are converted to “Weight, kg”",
      "row 1, column E (Colour): this column is not known and is skipped",
    ]);
  });

  test("may not repeat, or lack the name", async () => {
    expect(await problemsIn("Damage,Price,Cost\n1d10,1,2")).toEqual([
      "row 1, column C (Cost): means the same as the column “Price”",
      "row 1: there is no column “Name”",
    ]);
  });
});

describe("cells", () => {
  test.each([
    ["1 250,5", 1250.5],
    ["1,250", 1.25],
    ["1,250.5", 1250.5],
    ["2,5 кг", 2.5],
    [",5", 0.5],
    ["1,5E+02", 150],
    ["—", 0],
  ])("%s is %d", async (cell, weight) => {
    expect(await systemOf(`Название;Урон;Вес\nТопор;1к10;${cell}`)).toMatchObject({ weight });
  });

  test.each([
    ["Damage", "999999d10", "“999999d10” is not a formula"],
    ["Price", "1e999", "a number is needed, not “1e999”"],
    ["Price", "NaN", "a number is needed"],
    ["Price", "Infinity", "a number is needed"],
    ["Price", "0x10", "a number is needed"],
    ["Price", "1e300", "too large"],
    ["Price", "-1", "below the least allowed, 0"],
    ["Price", "1,250", "write 1250 or 1.25"],
    ["Reload", "1.5", "a whole number is needed"],
    ["Durability", "03.май", "into the date “03.май” (perhaps it was 3.5)"],
    ["Durability", "03.05.2026", "(perhaps it was 3.5)"],
    ["Durability", "46145", "(perhaps it was 3.5)"],
    ["Kind", "laser", "“laser” is not one of: Melee, Bow, Sling"],
    ["Two-handed", "maybe", "“yes” or “no” is needed"],
    ["Picture", "axe.exe", "not the path of a picture"],
  ])("%s of %s is a problem at its place", async (heading, cell, cause) => {
    const [problem, ...more] = await problemsIn(`Name;Penetration;${heading}\n\nAxe;1;${cell}`, { kind: "d100Weapon" });
    expect(problem).toContain(`row 3, column C (${heading}): `);
    expect([problem, more]).toEqual([expect.stringContaining(cause), []]);
  });

  test("a number that a workbook holds as a date is named as that", async () => {
    const source = workbook({
      A: [
        ["Name", "Damage", "Durability"],
        ["Axe", "1d10", excelDate("2026-05-03")],
      ],
    });
    expect(await problemsIn(source)).toEqual([expect.stringMatching(/^row 2, column C .*date.*3\.5/)]);
  });

  test("ticks may be columns or a list, and an empty one is a no", async () => {
    const helmet = { head: true, arms: false, body: false, legs: false };
    expect(await systemOf("Name,Protection,Head,Body\nHelm,3,x,")).toMatchObject(helmet);
    expect(await systemOf("Название;Защита;Зоны\nШлем;3;голова")).toMatchObject(helmet);
    expect(await systemOf("Название;Защита;Зоны\nЛаты;6;всё тело")).toMatchObject({ head: true, legs: true });
  });

  test("a list of techniques is read by name or id", async () => {
    const { techniques } = await systemOf('Name,Class,Techniques\nBow,light,"Удар по голове; takeAim"');
    expect(techniques).toEqual(["headBlow", "takeAim"]);
  });

  test("a consumable named like the book's is that one", async () => {
    const items = await itemsIn("Расходник;Лечение;Цена\nБинты\nЛечебное Зелье;;5\nМазь;2;1");
    expect(items.map(({ system }) => system.kind)).toEqual(["bandage", "healingPotion", "other"]);
  });

  test("text stays text", async () => {
    const { description } = await systemOf('Name,Damage,Description\nAxe,1d10,"<b>a</b> & [[/r 1d6]]\n@UUID[x]"');
    expect(description).toBe("<p>&lt;b&gt;a&lt;/b&gt; &amp; <span>[</span>[/r 1d6]]</p><p><span>@</span>UUID[x]</p>");
  });
});

test("a repeated key names both rows", async () => {
  expect(await problemsIn("Name,Damage,Key\nWar axe,1d10,\nBow,1d5,\nAxe,1d10,war-axe\nBOW,1d5,")).toEqual([
    "row 4, column C (Key): the key “war-axe” is already in row 2; give another key or another name",
    "row 5, column A (Name): the key “bow” is already in row 3; give another key or another name",
  ]);
});

describe("importing again", () => {
  const plan = async (source, existing = []) => planImport((await read(source)).found, existing);
  const FIRST = "Key,Name,Damage,Price\naxe,Axe,1d10,5\nbow,Bow,1d5,9";

  test("updates by key, and leaves alone what the file has no column for", async () => {
    const stored = (await plan(FIRST)).map(({ item }) => item);
    const steps = await plan("Key,Name,Damage\naxe,War axe,2d10\nbow,Bow,1d5\nsling,Sling,1d5", stored);
    expect(steps.map(({ status }) => status)).toEqual(["changed", "same", "new"]);
    expect(steps[0].item).toMatchObject({ id: stored[0].id, name: "War axe", system: { damage: "2d10", price: 5 } });
  });

  test("does not overwrite an item whose key was changed by hand", async () => {
    const [{ item }] = await plan(FIRST);
    const [step] = await plan(FIRST, [{ ...item, system: { ...item.system, key: "heirloom" } }]);
    expect(step.status).toBe("new");
    expect(step.item.id).not.toBe(item.id);
  });

  test("a copy is outdated only in imported columns that nobody has changed on it", async () => {
    const [{ item }] = await plan("Name,Damage,Price,Weight,Quantity\nAxe,1d10,5,2,1");
    const [write] = await plan("Name,Damage,Price,Quantity\nAxe,2d10,6,1", [item]);
    const copy = { ...item, name: "Silver axe", system: { ...item.system, price: 50, weight: 3, quantity: 4 } };
    expect(differencesOf(copy, write, [item])).toEqual({ outdated: ["damage"], own: ["name", "price"] });
    expect(differencesOf(write.item, write, [item])).toEqual({ outdated: [], own: [] });
  });
});
