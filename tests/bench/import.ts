/**
 * Processor time and memory to read, check and plan an import, by format and rows:
 * `node --expose-gc --import tsx tests/bench/import.ts`. Fails if ten times the rows cost over twelve times as much.
 */
import { readStrings } from "../../scripts/build/lang.ts";
import { entryOf } from "../../src/content/entries.ts";
import { gridOf } from "../../src/content/export.ts";
import { readSource, writeGrid } from "../../src/content/files/index.ts";
import { kindOf } from "../../src/content/kinds.ts";
import { planImport } from "../../src/content/updates.ts";
import { FORMATS } from "../../src/content/worksheet.ts";

const [FEW, MANY] = [500, 5000];
const MOST_GROWTH = 12;
const RUNS = 3;

const strings = readStrings();
const readerIn = (language) => ({ language, lookup: (key) => strings[language][key] ?? key });
const readers = { ru: readerIn("ru"), en: readerIn("en") };
const sword = entryOf(kindOf("d100Weapon"), { name: "Меч" });
const SAMPLES = { d100Weapon: { weight: 2.5 }, d100Npc: { gear: [sword] } };

/** The memory is what the result and the plan hold, once the garbage is collected. */
async function measure(file, rows) {
  globalThis.gc();
  const [heap, start] = [process.memoryUsage().heapUsed, process.cpuUsage()];
  const result = await readSource(file, { readers, library: async () => [sword] });
  const writes = planImport(result.found, []);
  const ms = process.cpuUsage(start).user / 1000;
  globalThis.gc();
  const mb = (process.memoryUsage().heapUsed - heap) / 2 ** 20;
  if (result.found.length !== rows || writes.length !== rows) throw new Error(`Not all of ${rows} rows were read`);
  return { ms, mb };
}

async function median(type, format, rows) {
  const kind = kindOf(type);
  const entries = Array.from({ length: rows }, (_, at) => entryOf(kind, { name: `Образец ${at}`, ...SAMPLES[type] }));
  const file = await writeGrid(gridOf(kind, entries, readers, "ru"), format, "ru");
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure(file, rows));
  const middle = (what) => runs.map((run) => run[what]).sort((a, b) => a - b)[(RUNS - 1) / 2];
  return { ms: middle("ms"), mb: middle("mb") };
}

const results = {};
for (const [type, format] of [...FORMATS.map((one) => ["d100Weapon", one]), ["d100Npc", "csv"]]) {
  const [few, many] = [await median(type, format, FEW), await median(type, format, MANY)];
  const row = (results[`${type}, ${format}`] = {});
  for (const what of ["ms", "mb"]) {
    row[`${what} (${FEW})`] = Number(few[what].toFixed(1));
    row[`${what} (${MANY})`] = Number(many[what].toFixed(1));
    row[`${what} ×`] = Number((many[what] / few[what]).toFixed(1));
    if (many[what] > few[what] * MOST_GROWTH) process.exitCode = 1;
  }
}
console.table(results);
