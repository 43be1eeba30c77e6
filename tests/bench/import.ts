/** Processor time to read and check a file of weapons, by format and rows: `npx tsx tests/bench/import.ts`. */
import { readStrings } from "../../scripts/build/lang.ts";
import { gridOf } from "../../src/content/export.ts";
import { readSource, writeGrid } from "../../src/content/files/index.ts";
import { kindOf } from "../../src/content/kinds.ts";
import { entryOf } from "../../src/content/entries.ts";
import { FORMATS } from "../../src/content/worksheet.ts";

const strings = readStrings();
const readerIn = (language) => ({ language, lookup: (key) => strings[language][key] ?? key });
const readers = { ru: readerIn("ru"), en: readerIn("en") };
const kind = kindOf("d100Weapon");

async function milliseconds(format, rows) {
  const entries = Array.from({ length: rows }, (_, at) => entryOf(kind, { name: `Топор ${at}`, weight: 2.5 }));
  const file = await writeGrid(gridOf(kind, entries, readers, "ru"), format, "ru");
  const start = process.cpuUsage();
  const { found } = await readSource(file, { readers });
  if (found.length !== rows) throw new Error(`${found.length} of ${rows} rows were read`);
  return Math.round(process.cpuUsage(start).user / 1000);
}

const results = {};
for (const format of FORMATS) {
  await milliseconds(format, 1000);
  results[format] = {};
  for (const rows of [5000, 10_000, 20_000]) results[format][rows] = await milliseconds(format, rows);
}
console.table(results);
