import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";

import { itemsIn, problemsIn, read, workbook } from "./spreadsheets.ts";

const CLEAN = "Name,Damage,Durability,Damage kind\nЁрш,1d10+3,3.5,piercing\nОстрога,2d5,2,cutting\n";
const RUSSIAN = "Название;Урон;Прочность;Тип урона\nЁрш;1к10+3;3,5;Колющий\nОстрога;2д5;2;Режущий\n";

function inCodePage(text, name) {
  const page = new TextDecoder(name).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from([...text], (letter) => page.indexOf(letter));
}
const utf16 = (text) => Buffer.from(text, "utf16le");

test("a clean file gives its figures", async () => {
  expect(await itemsIn(CLEAN)).toMatchObject([
    {
      type: "d100Weapon",
      name: "Ёрш",
      system: { key: "ерш", damage: "1d10+3", durability: 3.5, damageKind: "piercing" },
    },
    { type: "d100Weapon", name: "Острога", system: { damage: "2d5", durability: 2, damageKind: "cutting" } },
  ]);
});

test.each(
  Object.entries({
    "semicolons, decimal commas and Russian dice": strToU8(RUSSIAN),
    "a byte-order mark": strToU8(`\ufeff${RUSSIAN}`),
    "UTF-16 with a mark": utf16(`\ufeff${RUSSIAN.replaceAll(";", "\t")}`),
    "UTF-16 with none": utf16(RUSSIAN),
    "big-endian UTF-16": utf16(RUSSIAN).swap16(),
    "Windows-1251": inCodePage(RUSSIAN, "windows-1251"),
    "Windows-1251 under an English header": inCodePage(CLEAN, "windows-1251"),
    "the DOS code page": inCodePage(RUSSIAN, "ibm866"),
    "big-endian UTF-16 with a mark": utf16(`\ufeff${RUSSIAN}`).swap16(),
    "the Mac code page": inCodePage(RUSSIAN, "x-mac-cyrillic"),
    "an end-of-file mark and padding": inCodePage(`${RUSSIAN}\x1a\0\0`, "windows-1251"),
    "KOI8-R": inCodePage(RUSSIAN, "koi8-r"),
    "Windows line ends": RUSSIAN.replaceAll("\n", "\r\n"),
    "old Mac line ends": RUSSIAN.replaceAll("\n", "\r"),
    "Excel's separator line": `sep=;\n${RUSSIAN}`,
    "a title and empty rows": `Оружие, найденное в топях, том 1\n\n;;;\n${RUSSIAN.replace("\nО", "\n;;;\n\nО")}`,
    "a subheading, the header again and a total": `${RUSSIAN.replace("\nО", "\nДревковое\nНазвание;Урон;Прочность;Тип урона\nО")}Итого;;5,5;\n`,
    "another case and order":
      "ТИП  УРОНА;прочность;урон;Наименование\nколющее;3,5;1Д10 + 3;Ёрш\nрубящий;2,0;2К5;Острога",
    "Latin letters in a Russian heading": RUSSIAN.replace("Урон", "Уpoн"),
    "decomposed letters": RUSSIAN.normalize("NFD"),
    "spaces around quoted cells":
      'Name, Damage, Durability, Damage kind\n "Ёрш" , 1d10+3, "3,5", piercing\nОстрога, 2d5, ２, cutting',
    "an empty first column": RUSSIAN.replace(/^(?=.)/gm, ";"),
    "a code fence": `\`\`\`csv\n${CLEAN}\`\`\`\n`,
    Markdown:
      "# Оружие\n\nName | Damage | Durability | Damage kind\n:--|--|--:|--\n**Ёрш** | `1d10+3` | 3.5 | piercing\n\nОстрога | 2d5 | 2 | cutting\nA paragraph.",
    XLSX: workbook({
      Лист1: [
        ["Оружие"],
        [],
        ["Название", "Урон", "Прочность", "Тип урона"],
        ["Ёрш", "1к10+3", 3.5000000000000004, "Колющий"],
        ["Острога", "2d5", 2, "Режущий"],
      ],
    }),
  }),
)("%s changes nothing", async (_, source) => {
  expect(await itemsIn(source)).toEqual(await itemsIn(CLEAN));
});

test("a western code page keeps its accents", async () => {
  expect(await itemsIn(inCodePage("Name,Damage\nÉpée brisée,1d10", "latin1"))).toMatchObject([{ name: "Épée brisée" }]);
});

test("pasted cells may start with a quotation mark", async () => {
  expect(await itemsIn('Name\tDamage\n"Sting" the second\t1d5\nAxe\t1d10')).toMatchObject([
    { name: '"Sting" the second' },
    { name: "Axe" },
  ]);
});

test("each sheet of a workbook is its own kind, and one with no header is skipped", async () => {
  const { found, notes, problems } = await read(
    workbook({
      Notes: [["Ask Vera about prices"]],
      Blades: [
        ["Name", "Damage", "Damage kind"],
        ["Axe", "1d10", "cutting"],
      ],
      Щиты: [
        ["Name", "Protection"],
        ["Lid", "two"],
        ["Door", 3],
      ],
    }),
  );
  expect(found.map(({ entry }) => entry.type)).toEqual(["d100Weapon", "d100Shield", "d100Shield"]);
  expect(notes).toEqual(["sheet “Notes”: skipped: it has no known headings"]);
  expect(problems).toEqual(["sheet “Щиты”, row 2, column B (Protection): a number is needed, not “two”"]);
});

describe("a file that cannot be read says why", () => {
  const weapon = (cell) =>
    workbook({
      A: [
        ["Name", "Damage", "Price"],
        ["Axe", "1d10", cell],
      ],
    });
  test.each([
    ["nothing", new Uint8Array(), "the file is empty"],
    ["a header alone", "Name,Damage", "there are no rows under the header"],
    ["no header", "Axe,1d10\nBow,1d5", "no header was found"],
    ["a picture", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 0x49), "this is not a table"],
    ["XLS", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), "save it as XLSX"],
    ["ODS", zipSync({ "content.xml": strToU8("<x/>") }), "save it as XLSX"],
    ["half a workbook", weapon(1).slice(0, 400), "the XLSX workbook is damaged"],
    ["an unclosed quote", 'Name,Damage\nAxe,1d10\n"Bow,1d5\nSling,1d5', "row 3 has an unclosed"],
    [
      "two encodings",
      Buffer.concat([strToU8(RUSSIAN), inCodePage("Лук;1;1;", "windows-1251")]),
      "mixes or confuses encodings",
    ],
    [
      "a formula's error",
      weapon({ attributes: 't="e"', xml: "<f>1/0</f><v>#DIV/0!</v>" }),
      "row 2, column C (Price): the cell holds the formula error #DIV/0!",
    ],
    [
      "a formula never calculated",
      weapon({ xml: "<f>1+1</f><v></v>" }),
      "row 2, column C (Price): the cell holds the formula error",
    ],
    [
      "a surplus Markdown cell",
      "| Name | Damage |\n|---|---|\n| Axe | 1d10 | old |",
      "row 3, column C: the cell “old” has no heading",
    ],
    ["over 10 MB", new Uint8Array(10 * 2 ** 20 + 1), "the file is over 10 MB"],
    [
      "a workbook that unpacks to 61 MB",
      workbook({}, { "xl/sharedStrings.xml": " ".repeat(61 * 2 ** 20) }),
      "over 60 MB once unpacked",
    ],
    ["a cell in the last row", weapon({ at: "C1048576", xml: "<v>1</v>" }), "filled cells below row 50000"],
    ["a cell in the last column", weapon({ at: "XFD2", xml: "<v>1</v>" }), "more than 200 columns"],
    ["a million rows", `Name,Damage\n${"a,1\n".repeat(1e6)}`, "more than 20000 rows"],
    ["an endless Markdown cell", `|Name|Damage|\n|-|-|\n|${"a".repeat(9e6)}|1d5|`, "more than 10000 characters"],
    [
      "endless emphasis",
      `|Name|Damage|\n|-|-|\n|${"*".repeat(6000)}a${"*".repeat(6000)}|1d5|`,
      "more than 10000 characters",
    ],
    [
      "an endless cell",
      `Name,Damage\n${"a".repeat(10_001)},1d5`,
      "row 2, column A (Name): the cell has more than 10000 characters",
    ],
  ])("%s", async (_, source, cause) => {
    expect(await problemsIn(source)).toEqual([expect.stringContaining(cause)]);
  });
});

test("20,000 rows are read, and one more is refused", async () => {
  const rows = (n) => `Name,Damage\n${Array.from({ length: n }, (_, at) => `Axe ${at},1d10\n`).join("")}`;
  expect(await itemsIn(rows(20_000))).toHaveLength(20_000);
  expect(await problemsIn(rows(20_001))).toEqual(["there are more than 20000 rows; split the file into several"]);
});

test("reading stops after 5,000 faults, and says so", async () => {
  expect(await problemsIn(`Name,Damage\n${"Axe,sharp\n".repeat(9000)}`)).toEqual([
    expect.stringContaining("rows 2–5001, column B (Damage): “sharp”"),
    "there are too many faults; reading stopped after the first 5000",
  ]);
});

test("a code page that no Russian heading confirms is named in a note", async () => {
  const { notes } = await read(inCodePage(CLEAN, "windows-1251"));
  expect(notes).toEqual([expect.stringContaining("was read as windows-1251")]);
});
