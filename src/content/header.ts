/** Finding a sheet's header, and the kinds that it may be the header of. */
import { format, type Language, LANGUAGES, text } from "../engine/text.ts";
import type { Column, Layout, Readers } from "./columns.ts";
import { isTable, kindLabel } from "./kinds.ts";
import type { Place, Remarks } from "./remarks.ts";
import type { Row, Worksheet } from "./worksheet.ts";
import { folded, nearest, stemmed, withoutAside } from "./spelling.ts";

const ROWS_SEARCHED = 30;
const LONGEST_HEADING = 80;

/** A sheet read as one kind. */
export interface Section {
  layout: Layout;
  sheet?: string;
  header: Row;
  language: Language;
  /** What each cell of the header stands for. */
  columns: (Column | undefined)[];
  rows: Row[];
  /** Stemmed words around the table: its title, the sheet's name and the file's. */
  hints: string[];
}

export function columnFor({ headings }: Layout, cell: string): Column | undefined {
  if (cell.length > LONGEST_HEADING) return undefined;
  return headings.get(folded(cell)) ?? headings.get(folded(withoutAside(cell))) ?? nearest(folded(cell), headings);
}

export const has = ({ columns }: Pick<Section, "columns">, ...ids: readonly string[]): boolean =>
  columns.some((column) => column && ids.includes(column.id));

export const nameColumn = ({ kind }: Layout): string => (isTable(kind) ? "rows.name" : "name");

export function placeIn({ sheet, header, columns }: Section, row: number, ...ids: string[]): Place {
  const column = columns.findIndex((one) => one && ids.includes(one.id));
  return column < 0 ? { sheet, row } : { sheet, row, column, heading: header.cells[column] };
}

/** Those with the highest score. */
export function best<T>(things: readonly T[], score: (thing: T) => number): T[] {
  const scores = things.map(score);
  const top = Math.max(...scores);
  return things.filter((_, index) => scores[index] === top);
}

/** The readings of the row that has the most headings; none if no row looks like a header. */
export function sectionsOf(sheet: Worksheet, layouts: readonly Layout[], fileName: string): Section[] {
  const readings = sheet.rows.slice(0, ROWS_SEARCHED).flatMap((header, at) =>
    layouts.map((layout) => {
      const columns = header.cells.map((cell) => columnFor(layout, cell));
      const known = new Set(columns.filter(Boolean)).size;
      // Without its ranges, a table is rather a list of items.
      const lacksRanges = isTable(layout.kind) && !has({ columns }, "rows.range", "rows.from");
      return { at, header, layout, columns, score: known - (lacksRanges ? 0.5 : 0) };
    }),
  );
  const top = best(readings, ({ score }) => score);
  const [first] = top;
  if (!first || first.score < Math.min(2, first.header.cells.length)) return [];
  const titles = sheet.rows.slice(0, first.at).flatMap(({ cells }) => cells);
  const words = [...titles, sheet.name, fileName].join(" ").split(/[^\p{L}\d]+/u);
  const hints = words.map((word) => stemmed(word.replace(/^[кд](?=\d)/i, "d")));
  const language = /[а-я]/i.test(first.header.cells.join("")) ? "ru" : "en";
  const rows = sheet.rows.slice(first.at + 1);
  return top
    .filter(({ at }) => at === first.at)
    .map(({ header, layout, columns }) => ({ header, layout, columns, language, rows, hints }));
}

/** How many of a kind's names, its ruleset's and its own, stand around the table. */
export function hintsFor({ layout: { kind }, hints }: Section, readers: Readers): number {
  const names = LANGUAGES.map((language) => stemmed(withoutAside(format(kindLabel(kind), readers[language]))));
  return Number(hints.includes(kind.ruleset)) + Number(names.some((name) => hints.includes(name)));
}

export function checkHeader(section: Section, remarks: Remarks): void {
  const { layout, sheet, header, columns, language } = section;
  header.cells.forEach((heading, index) => {
    const place = { sheet, row: header.number, column: index, heading };
    const column = columns[index];
    if (!column) {
      if (section.rows.some(({ cells }) => cells[index])) remarks.note(place, text("import.header.unknown"));
    } else if (columns.indexOf(column) < index) {
      remarks.problem(place, text("import.header.repeated", { other: header.cells[columns.indexOf(column)] ?? "" }));
    } else if (!layout.headings.has(folded(heading))) {
      remarks.note(place, text("import.header.guessed", { label: column.label[language] }));
    }
  });
  const needed = [[nameColumn(layout)], ...(isTable(layout.kind) ? [["rows.range", "rows.from"]] : [])];
  for (const ids of needed.filter((one) => !has(section, ...one))) {
    const label = layout.columns.find(({ id }) => id === ids[0])?.label[language] ?? "";
    remarks.problem({ sheet, row: header.number }, text("import.header.missing", { label }));
  }
}
