/** Sheets to items, with everything that is wrong with them. */
import { Problem, type Text, text } from "../engine/text.ts";
import { exportedColumns, layoutOf, type Readers } from "./columns.ts";
import { best, sectionsOf, type Section, checkHeader, has, hintsFor } from "./header.ts";
import { type Entry, isTable, type Kind, kindLabel, KINDS } from "./kinds.ts";
import { LIMITS, overLimit } from "./limits.ts";
import { type Remark, Remarks } from "./remarks.ts";
import { type ReadEntry, readItems } from "./rows.ts";
import type { Worksheet } from "./worksheet.ts";
import { folded } from "./spelling.ts";
import { readTables, slotOf } from "./tables.ts";

const ROWS_TRIED = 50;

export interface ReadOptions {
  readers: Readers;
  /** What the file may hold; by default, anything. */
  kinds?: readonly Kind[];
  fileName?: string;
  /** What the items are to join. */
  existing?: readonly Entry[];
}

export interface ImportResult {
  sections: Section[];
  /** To be used only if there are no problems. */
  found: ReadEntry[];
  problems: Remark[];
  notes: Remark[];
}

/** An item is the same item, whatever it is called, as long as this is. */
export const identityOf = ({ type, system }: Pick<Entry, "type" | "system">): string => `${type}/${system.key}`;

function readSection(section: Section, remarks: Remarks, readers: Readers): ReadEntry[] {
  return isTable(section.layout.kind) ? readTables(section, remarks, readers) : readItems(section, remarks);
}

/** Of the kinds that a header fits equally, the one that its cells, its title and its columns speak for. */
function choose(sections: Section[], readers: Readers): Section | Text {
  const faults = (section: Section): number => {
    const trial = new Remarks();
    readSection({ ...section, rows: section.rows.slice(0, ROWS_TRIED) }, trial, readers);
    return trial.problems.length;
  };
  // One kind's whole template can be a part of another's.
  const whole = best(sections, (section) =>
    Number(exportedColumns(section.layout).every(({ id }) => has(section, id))),
  );
  const fitting = best(whole, (section) => (whole.length > 1 ? -faults(section) : 0));
  const hinted = best(fitting, (section) => hintsFor(section, readers));
  const tells = (section: Section): boolean => has(section, ...(section.layout.kind.typicalColumns ?? []));
  const left = best(hinted, (section) => (tells(section) ? 1 : -Number(Boolean(section.layout.kind.typicalColumns))));
  const [first] = left;
  if (!first) return text("import.header.none");
  const rivals = left.filter(({ layout }) => layout.kind.ruleset !== first.layout.kind.ruleset);
  // Faulty cells are worth naming whichever kind was meant.
  if (left.length === 1 || (rivals.length === 0 && tells(first)) || faults(first) > 0) return first;
  return text("import.header.ambiguous", { kinds: left.map(({ layout }) => kindLabel(layout.kind)) });
}

function checkKeys(found: ReadEntry[], remarks: Remarks): void {
  const seen = new Map<string, ReadEntry>();
  for (const one of found) {
    const earlier = seen.get(identityOf(one.entry))?.place;
    if (!earlier) seen.set(identityOf(one.entry), one);
    else {
      const { row = 0, sheet = "" } = earlier;
      const reason = earlier.sheet === one.place.sheet ? "repeatedKey" : "repeatedKeyOnSheet";
      remarks.problem(one.place, text(`import.row.${reason}`, { key: one.entry.system.key, row, sheet }));
    }
  }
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

/** `load` gives the file's sheets; what it finds wrong with the file becomes the reading's one problem. */
export async function readContent(
  load: (isHeading: (cell: string) => boolean) => Promise<Worksheet[]>,
  { readers, kinds = KINDS, fileName = "", existing = [] }: ReadOptions,
): Promise<ImportResult> {
  const layouts = kinds.map((kind) => layoutOf(kind, readers));
  const remarks = new Remarks();
  const reading: ImportResult = { sections: [], found: [], problems: remarks.problems, notes: remarks.notes };
  try {
    const sheets = await load((cell) => layouts.some(({ headings }) => headings.has(folded(cell))));
    if (sheets.length === 0) throw new Problem(text("import.file.empty"));
    if (sheets.length > LIMITS.sheets) throw overLimit("sheets");
    const candidates = sheets.map((sheet) => sectionsOf(sheet, layouts, fileName));
    if (candidates.every((sections) => sections.length === 0)) throw new Problem(text("import.header.none"));
    if (candidates.reduce((sum, [section]) => sum + (section?.rows.length ?? 0), 0) > LIMITS.rows)
      throw overLimit("rows");

    const names = sheetNames(sheets);
    candidates.forEach((sections, index) => {
      const sheet = sheets.length > 1 ? names[index] : undefined;
      if (sections.length === 0) return remarks.note({ sheet }, text("import.header.sheetSkipped"));
      // A workbook of templates may be filled in only in part.
      if (sections[0]?.rows.length === 0) return;
      const chosen = choose(sections, readers);
      if ("key" in chosen) return remarks.problem({ sheet, row: sections[0]?.header.number }, chosen);
      const section = { ...chosen, sheet };
      reading.sections.push(section);
      checkHeader(section, remarks);
      reading.found = reading.found.concat(readSection(section, remarks, readers));
    });
    checkKeys(reading.found, remarks);
    noteRivals(reading.found, existing, remarks);
    if (reading.found.length + remarks.problems.length === 0) throw new Problem(text("import.file.noRows"));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    remarks.problem({}, error.reason);
  }
  const sheetOf = ({ sheet }: Remark): number => reading.sections.findIndex((section) => section.sheet === sheet);
  const rowOf = ({ row }: Remark): number => row ?? LIMITS.lastRow + 1;
  remarks.problems.sort((a, b) => sheetOf(a) - sheetOf(b) || rowOf(a) - rowOf(b));
  return reading;
}
