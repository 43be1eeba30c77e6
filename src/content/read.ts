/** Worksheets to items and creatures, with everything that is wrong with them. */
import { same } from "../engine/json.ts";
import { Problem, text } from "../engine/text.ts";
import { Catalogue } from "./catalogue.ts";
import { chooseKind, readSection } from "./choose-kind.ts";
import { layoutOf } from "./columns.ts";
import type { Readers } from "./layout.ts";
import { withColumns } from "./entries.ts";
import { checkHeader, type Section } from "./header.ts";
import type { ReadEntry } from "./items.ts";
import { type Entry, identityOf, isCreature, isTable, type Kind, kindOf, KINDS } from "./kinds.ts";
import { LIMITS, overLimit } from "./limits.ts";
import { about } from "./refuse.ts";
import { type Remark, Remarks } from "./remarks.ts";
import type { Meanings, ReadContext } from "./rows.ts";
import { divide, Headings } from "./sections.ts";
import { slotOf } from "./tables.ts";
import type { Row, Worksheet } from "./worksheet.ts";

export interface ReadOptions {
  readers: Readers;
  /** What the file may hold; by default, anything. */
  kinds?: readonly Kind[];
  fileName?: string;
  /** What the file's entries may update. */
  existing?: readonly Entry[];
  /** Those of them in the compendium that new entries join; by default, all. */
  joined?: readonly Entry[];
  /** The items that a creature may name besides the file's own, the preferred first. Called only if needed. */
  library?: () => Promise<readonly Entry[]>;
  meanings?: Meanings;
}

export interface ImportResult {
  sections: Section[];
  /** To be used only if there are no problems. */
  found: ReadEntry[];
  problems: Remark[];
  notes: Remark[];
  /** If no header was found, the row that is most likely one. */
  unknownHeader?: Row;
}

/** A repeated row is taken once. So is a technique, which the book lists under every weapon that has it. */
function withoutRepeats(found: ReadEntry[], remarks: Remarks): ReadEntry[] {
  const seen = new Map<string, ReadEntry>();
  for (const one of found) {
    const { entry, place } = one;
    const earlier = seen.get(identityOf(entry));
    if (!earlier) {
      seen.set(identityOf(entry), one);
      continue;
    }
    const { bookColumns, byName = "" } = kindOf(entry.type);
    const isSameTechnique = bookColumns && entry.system[byName] === earlier.entry.system[byName];
    const { row = 0, sheet = "" } = earlier.place;
    const reason = earlier.place.sheet === place.sheet ? "import.row.repeatedKey" : "import.row.repeatedKeyOnSheet";
    const repeated = about("import.row.repeated", entry.name);
    // The book repeats techniques under a dozen titles, and one note is enough for them all.
    if (isSameTechnique) remarks.note({ row: place.row }, repeated);
    else if (same(entry, earlier.entry)) remarks.note(place, repeated);
    else remarks.problem(place, about(reason, entry.system.key, { row, sheet }));
  }
  return [...seen.values()];
}

/** Of two tables for one purpose in one compendium, the rules would use whichever they met first. */
function noteRivals(found: ReadEntry[], existing: readonly Entry[], remarks: Remarks): void {
  const replaced = new Set(found.map(({ entry }) => identityOf(entry)));
  const purposeOf = (entry: Entry): string =>
    slotOf(entry)
      .map(({ key }) => key)
      .join();
  const held = new Map(existing.filter((old) => !replaced.has(identityOf(old))).map((old) => [purposeOf(old), old]));
  for (const { entry, place } of found.filter((one) => purposeOf(one.entry))) {
    const rival = held.get(purposeOf(entry));
    if (rival) remarks.note(place, text("import.table.rival", { name: rival.name, slot: slotOf(entry) }));
    else held.set(purposeOf(entry), entry);
  }
}

/** Markdown tables may share a title, or have none. */
const sheetNames = (sheets: Worksheet[]): string[] =>
  sheets.map(({ name }, index) =>
    name && sheets.findIndex((one) => one.name === name) === index ? name.slice(0, 60) : String(index + 1),
  );

/** Every section of the file, each with the kinds that its header fits. */
function readingsOf(sheets: Worksheet[], fileName: string, headings: Headings, remarks: Remarks): Section[][] {
  if (sheets.length > LIMITS.sheets) throw overLimit("sheets");
  const names = sheetNames(sheets);
  const bySheet = sheets.map((worksheet, index) => {
    const sheet = sheets.length > 1 ? names[index] : undefined;
    for (const { reason, ...place } of worksheet.notes ?? []) remarks.note({ sheet, ...place }, reason);
    return {
      sheet,
      isEmpty: worksheet.rows.length === 0,
      readings: divide(worksheet, sheet, fileName, headings, remarks),
    };
  });
  const all = bySheet.flatMap(({ readings }) => readings);
  if (all.length > LIMITS.sections) throw overLimit("sections");
  if (all.reduce((sum, [section]) => sum + (section?.rows.length ?? 0), 0) > LIMITS.rows) throw overLimit("rows");
  for (const { sheet, isEmpty, readings } of all.length > 0 ? bySheet : [])
    if (readings.length === 0 && !isEmpty) remarks.note({ sheet }, text("import.header.sheetSkipped"));
  return all;
}

/** Whether a section has a cell that may name other items. */
export const namesEntries = ({ columns, rows }: Section): boolean =>
  columns.some((column, at) => column?.mapping?.namesEntries && rows.some(({ cells }) => cells[at]));

/** Conditions and talents are read first, then gear, then creatures, since each may name those before it. */
function turnOf({ layout: { kind } }: Section): number {
  if (isCreature(kind)) return 2;
  return Number(isTable(kind) || "quantity" in kind.fields.shape);
}

async function readSections(sections: Section[], context: ReadContext, options: ReadOptions): Promise<ReadEntry[]> {
  if (!sections.some(namesEntries)) return sections.flatMap((one) => readSection(one, context));
  const known = [...context.existing.entries, ...((await options.library?.()) ?? [])];
  const updated = ({ entry, given }: ReadEntry): Entry => {
    const old = context.existing.withKey(entry.type, entry.system.key);
    return old ? withColumns(old, entry, given) : entry;
  };
  // Conditions may name each other, so their names are gathered in a trial reading.
  const trial = { ...context, remarks: new Remarks() };
  const found = new Map(sections.map((one) => [one, turnOf(one) === 0 ? readSection(one, trial) : []]));
  for (const turn of [0, 1, 2]) {
    const due = sections.filter((one) => turnOf(one) === turn);
    if (due.length === 0) continue;
    const catalogue = new Catalogue([...[...found.values()].flat().map(updated), ...known]);
    for (const one of due) found.set(one, readSection(one, { ...context, catalogue }));
  }
  return [...found.values()].flat();
}

/** `load` gives the file's worksheets; what it finds wrong with the file becomes the one problem. */
export async function readContent(
  load: (isHeading: (cell: string) => boolean) => Promise<Worksheet[]>,
  options: ReadOptions,
): Promise<ImportResult> {
  const { readers, kinds = KINDS, fileName = "", existing = [], meanings } = options;
  const headings = new Headings(kinds.map((kind) => layoutOf(kind, readers, meanings?.headings)));
  const remarks = new Remarks();
  const context = { readers, remarks, meanings, existing: new Catalogue(existing) };
  const result: ImportResult = { sections: [], found: [], problems: remarks.problems, notes: remarks.notes };
  try {
    const sheets = await load(headings.isHeading);
    const readings = readingsOf(sheets, fileName, headings, remarks);
    if (readings.length === 0) {
      const top = sheets.flatMap(({ rows }) => rows.slice(0, 10));
      result.unknownHeader = top.find(({ cells }) => cells.filter(Boolean).length > 1);
      throw new Problem(text(top.length ? "import.header.none" : "import.file.empty"));
    }
    // A workbook of templates may be filled in only in part.
    for (const fitting of readings.filter(([first]) => first?.rows.length)) {
      const chosen = chooseKind(fitting, result.sections.at(-1), context);
      const shown = chosen[0] ?? fitting[0];
      if (shown) checkHeader(shown, remarks);
      result.sections.push(...chosen);
    }
    result.found = withoutRepeats(await readSections(result.sections, context, options), remarks);
    noteRivals(result.found, options.joined ?? existing, remarks);
    if (result.found.length + remarks.problems.length === 0) throw new Problem(text("import.file.noRows"));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    remarks.problem({}, error.reason);
  }
  const sheetOf = ({ sheet }: Remark): number => result.sections.findIndex((section) => section.sheet === sheet);
  const rowOf = ({ row }: Remark): number => row ?? LIMITS.lastRow + 1;
  remarks.problems.sort((a, b) => sheetOf(a) - sheetOf(b) || rowOf(a) - rowOf(b));
  return result;
}
