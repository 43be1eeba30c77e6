import { describe, expect, test } from "vitest";

import { hasGaps } from "../../src/content/table-gaps.ts";
import { excelDate, itemsIn, problemsIn, read, workbook } from "./spreadsheets.ts";

const injuries = (...ranges) => `к20;Травма\n${ranges.map((range, at) => `${range};Травма ${at + 1}`).join("\n")}`;
const rangesOf = ({ system }) => system.rows.map(({ from, to }) => [from, to]);

describe("an injury table in the book's shape", () => {
  const table = (...rows) =>
    `Список травм\n| к20 | Название травмы | Эффект |\n|---|---|---|\n${rows.join("\n")}\nДальше идёт текст правил.`;

  test("imports as it stands, and rows named like the book's get their mechanics", async () => {
    const [lasting] = await itemsIn(
      table(
        "| 1 | Синяк | Пройдёт |",
        "| 2-13 | Сломанные ребра | Дышать больно |",
        "| 14–20 | Потеря ноги или ступни. | Нужен костыль |",
      ),
    );
    expect(lasting).toMatchObject({ type: "d20InjuryTable", system: { key: "own-lasting", kind: "lasting" } });
    expect(lasting.system.rows).toMatchObject([
      { from: 1, to: 1, name: "Синяк", text: "Пройдёт", injury: "none" },
      { from: 2, to: 13, injury: "brokenRibs" },
      { from: 14, to: 20, injury: "lostLeg" },
    ]);
  });

  test("is elemental if its injuries are, however they are spelt", async () => {
    const [{ system }] = await itemsIn(
      table("| 1-9 | Исскуственная слепота | Темно |", "| 10+ | Выжигание (для мёртвых) | Дымится |"),
    );
    expect(system).toMatchObject({
      kind: "elemental",
      rows: [{ injury: "artificialBlindness" }, { injury: "searing", to: 20 }],
    });
  });

  test("is reported for an overlap, naming both rows", async () => {
    expect(await problemsIn(table("| 1-3 | Волдырь | Жжёт |", "| 3-20 | Озноб | Трясёт |"))).toEqual([
      "row 5, column A (к20): rows 4 (“Волдырь”) and 5 (“Озноб”) overlap at 3",
    ]);
  });
});

describe("ranges", () => {
  test.each(["5-7", "5–7", "5 — 7", "05-07", "5..7", "от 5 до 7", "5 to 7"])("%s", async (range) => {
    expect(rangesOf((await itemsIn(injuries("8-20", range, "1-4")))[0])).toEqual([
      [1, 4],
      [5, 7],
      [8, 20],
    ]);
  });

  test("may be two columns", async () => {
    expect(rangesOf((await itemsIn("From,To,Name,Book injury\n1,,Scratch,\n2,20,Bad knee,limp"))[0])).toEqual([
      [1, 1],
      [2, 20],
    ]);
  });

  const TYPED = [
    [1, 4],
    [5, 7],
    [8, 10],
    [11, 13],
    [14, 20],
  ];
  test.each([
    ["Russian Excel", "01.апр", "05.июл", "08.окт", "ноя.13"],
    ["English Excel", "4-Jan", "7-May", "10-Aug", "13-Nov"],
    ["full Russian dates", "01.04.2026", "05.07.2026", "08.10.2026", "01.11.2013"],
    ["full American dates", "1/4/2026", "5/7/26", "8/10/2026 0:00", "11/13/2026"],
    ["dates stripped of their format", "46113", "46208", "46303", "41579"],
  ])("are recovered from %s, with a note", async (_, ...dates) => {
    const { found, notes, problems } = await read(injuries(...dates, "14-20"));
    expect([problems, rangesOf(found[0].entry), notes.length]).toEqual([[], TYPED, 4]);
    expect(notes[1]).toBe(
      `row 3, column A (к20): the spreadsheet has turned a range into the date “${dates[1]}”; read as 5–7`,
    );
  });

  test("are recovered from a workbook's dates", async () => {
    const cells = [...["2026-04-01", "2026-07-05", "2026-10-08", "2013-11-01"].map(excelDate), "14-20"];
    const [table] = await itemsIn(workbook({ A: [["d20", "Injury"], ...cells.map((cell) => [cell, "Bruise"])] }));
    expect(rangesOf(table)).toEqual(TYPED);
  });

  test.each([
    [["2-20"], "row 2, column A (к20): no row covers 1"],
    [["1-4", "8-20"], "row 3, column A (к20): no row covers 5–7"],
    [["1-18"], "row 2, column A (к20): no row covers 19–20"],
    [["1-21"], "row 2, column A (к20): 21 is above the most allowed, 20"],
    [["20-1"], "row 2, column A (к20): the range 20–1 runs backwards"],
    [["1-9", "high"], "row 3, column A (к20): “high” is not a range such as 4, 5-7 or 16+"],
    [["1-20", "4-5"], "row 3, column A (к20): rows 2 (“Травма 1”) and 3 (“Травма 2”) overlap at 4–5"],
  ])("%j is one problem", async (ranges, problem) => {
    expect(await problemsIn(injuries(...ranges))).toEqual([problem]);
  });
});

describe("wound tables", () => {
  const HEADER = "Damage kind,Location,Severity,Injury,Bleeding\n";

  test("share a sheet, where an empty cell continues the one above", async () => {
    const tables = await itemsIn(
      `${HEADER}cutting,head,1-5,Nick,light\n,,6+,Gash,heavy\n,arm,1 and above,Slice,\nblunt,arm,1+,Bruise,`,
    );
    expect(tables.map(({ name, system }) => [name, system.key, system.rows.length])).toEqual([
      ["Wound table (d100): Cutting, Head", "own-cutting-head", 2],
      ["Wound table (d100): Cutting, Arm", "own-cutting-arm", 1],
      ["Wound table (d100): Blunt, Arm", "own-blunt-arm", 1],
    ]);
    expect(tables[0].system.rows[1]).toMatchObject({ from: 6, to: null, bleeding: "heavy" });
  });

  test("may say what they are for in a title, and must say it somewhere", async () => {
    const rows = "Тяжесть;Травма;Кровотечение\n1+;Прокол;сильное";
    expect(await itemsIn(`Колющие раны: ноги\n${rows}`)).toMatchObject([
      { system: { damageKind: "piercing", location: "leg" } },
    ]);
    expect(await problemsIn(`Колющие раны\n${rows}`)).toEqual(["row 3: there is no column “Часть тела”"]);
  });

  test("that serve one purpose are noted", async () => {
    const { notes } = await read(`Table,${HEADER}Old,cutting,head,1+,Nick,\nNew,cutting,head,1+,Gash,`);
    expect(notes).toEqual([
      expect.stringContaining(
        "row 3, column A (Table): the table “Old” already serves the same purpose (Cutting, Head)",
      ),
    ]);
  });

  test("must end in an open range", async () => {
    expect(await problemsIn(`${HEADER}cutting,head,1-30,Nick,`)).toEqual([
      "row 2, column C (Severity): nothing covers a severity above 30; write the last range as 1+",
    ]);
  });
});

test.each([
  ["d100WoundTable", [], true],
  ["d100WoundTable", [[1, 1]], true],
  ["d100WoundTable", [[1, 15]], true],
  [
    "d100WoundTable",
    [
      [1, 15],
      [16, 20],
    ],
    false,
  ],
  [
    "d100WoundTable",
    [
      [1, 20],
      [25, null],
    ],
    true,
  ],
  [
    "d100WoundTable",
    [
      [1, 4],
      [6, null],
    ],
    true,
  ],
  [
    "d100WoundTable",
    [
      [5, null],
      [1, 5],
    ],
    false,
  ],
  ["d20InjuryTable", [[1, 19]], true],
  [
    "d20InjuryTable",
    [
      [1, 9],
      [10, 20],
    ],
    false,
  ],
])("a %s of %j has gaps: %s", (type, ranges, expected) => {
  expect(hasGaps({ type, system: { rows: ranges.map(([from, to]) => ({ from, to })) } })).toBe(expected);
});
