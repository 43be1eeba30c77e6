import { strFromU8, unzipSync } from "fflate";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

import { layoutOf } from "../../src/content/columns.ts";
import { gridOf } from "../../src/content/export.ts";
import { writeGrid } from "../../src/content/files/index.ts";
import { isBody, isCreature, kindOf, KINDS } from "../../src/content/kinds.ts";
import { htmlToText, textToHtml } from "../../src/content/html.ts";
import { entryOf } from "../../src/content/entries.ts";
import { FORMATS } from "../../src/content/worksheet.ts";
import { readItems } from "../../src/content/shipped/entries.ts";
import { SHIPPED_FILES } from "../../src/content/shipped/library.ts";
import { Sources } from "../../src/content/shipped/sources.ts";
import { LANGUAGES } from "../../src/engine/text.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { itemsIn, read, readers } from "./spreadsheets.ts";

const exported = (kind, entries, format, language = "en") =>
  writeGrid(gridOf(kind, entries, readers, language), format, language);

describe.each(LANGUAGES)("in %s", (language) => {
  const shipped = RULESETS.flatMap((ruleset) => readItems(new Sources(SHIPPED_FILES, ruleset, language))).map(
    ({ type, name, icon, system }) => ({ type, name, img: `systems/doomed-world/icons/${icon}.svg`, system }),
  );

  test.each(
    KINDS.filter((kind) => !isCreature(kind) && !isBody(kind)).flatMap(({ id }) =>
      FORMATS.map((format) => [id, format]),
    ),
  )("every shipped %s comes back the same from %s", async (type, format) => {
    const entries = shipped.filter((entry) => entry.type === type);
    const { found, problems, notes } = await read(await exported(kindOf(type), entries, format, language), {
      library: async () => shipped,
      // As it is downloaded. Only this name tells one ruleset's conditions from the other's.
      fileName: `${gridOf(kindOf(type), [], readers, language).name}.${format}`,
    });
    expect([problems, notes]).toEqual([[], []]);
    expect(found.map(({ entry }) => entry)).toEqual(entries);
  });

  test.each(KINDS)("each column of $id has a label of its own", (kind) => {
    const { columns } = layoutOf(kind, readers);
    expect(columns.filter(({ id, label }) => label[language] === id)).toEqual([]);
    expect(new Set(columns.map(({ label }) => label[language])).size).toBe(columns.length);
  });
});

const WEAPON = kindOf("d100Weapon");
const named = (name) =>
  entryOf(WEAPON, { name, key: "k", severity: -2, durability: 1.125, description: textToHtml(`${name}\n${name}`) });

test("an empty template, once filled in, is read as its kind", async () => {
  const template = strFromU8(await exported(kindOf("d20Shield"), [], "csv", "ru"));
  expect(await itemsIn(`${template}Крышка;Лёгкий`)).toMatchObject([{ type: "d20Shield", name: "Крышка" }]);
});

test.each(["=1+1", "+1", "-1+2", "@SUM(A1)", "'=1"])("%s is exported as text", async (name) => {
  for (const format of ["csv", "tsv"]) {
    const [, row] = strFromU8(await exported(WEAPON, [named(name)], format)).split("\r\n");
    expect(row.startsWith(`'${name}`)).toBe(true);
  }
  const sheet = strFromU8(unzipSync(await exported(WEAPON, [named(name)], "xlsx"))["xl/worksheets/sheet1.xml"]);
  expect(sheet).toMatch(/<c r="A2"[^>]* t="s"/);
  expect(sheet).not.toContain("<f>");
});

test.each(FORMATS)("any text comes back from %s", async (format) => {
  const pieces = [
    ..."=+-@'\"\\|*_`~,;<>&#![]() яЁ1",
    "<br>",
    "&amp;",
    "_x0041_",
    "www.a.ru",
    "http://a.ru/_b_",
    "a@b.ru",
    "[[1d6]]",
    "@UUID[a]",
    "---",
  ];
  const names = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
    .map((parts) => parts.join("").trim());
  const entries = fc.sample(names.filter(Boolean), { seed: 5, numRuns: 400 }).map((name, at) => {
    const entry = named(name);
    return { ...entry, system: { ...entry.system, key: `k${at}` } };
  });
  for (const language of LANGUAGES)
    expect(await itemsIn(await exported(WEAPON, entries, format, language))).toEqual(entries);
});

test("a description edited in Foundry is exported as its words", () => {
  expect(htmlToText("<h2>Axe</h2>\n<p>Very <b>sharp</b>,<br>R&amp;D&#33;</p><ul><li><p>one</p></li></ul>")).toBe(
    "Axe\nVery sharp,\nR&D!\none",
  );
});
