/** A header's cells to columns, for each kind that it may be the header of. */
import { format, type Language, LANGUAGES, text } from "../engine/text.ts";
import { bookChoice, type Column, type Layout, type Readers } from "./layout.ts";
import { isCreature, isTable, kindLabel } from "./kinds.ts";
import type { Place, Remarks } from "./remarks.ts";
import { folded, nearest, stemmed, withoutAside } from "./spelling.ts";
import { headingWorth, splitHeading } from "./units.ts";
import type { Row } from "./worksheet.ts";

const LONGEST_HEADING = 80;

/** A header and the rows under it, read as one kind. */
export interface Section {
  layout: Layout;
  sheet?: string;
  header: Row;
  language: Language;
  /** What each cell of the header stands for. */
  columns: (Column | undefined)[];
  rows: Row[];
  /** The stemmed words of its title, the sheet's name and the file's. */
  hints: string[];
}

/** The column that a heading names in each layout that has one, with no allowance for misspelling. */
export function exactColumn(layouts: readonly Layout[], cell: string): Column[] {
  const heading = layouts[0]?.explained.get(cell) ?? cell;
  const [whole, bare] = [folded(heading), folded(splitHeading(heading)[0])];
  return layouts.flatMap(({ headings }) => headings.get(whole) ?? headings.get(bare) ?? []);
}

function columnFor(layout: Layout, cell: string): Column | undefined {
  if (cell.length > LONGEST_HEADING) return undefined;
  const [exact] = exactColumn([layout], cell);
  return exact ?? (layout.explained.has(cell) ? undefined : nearest(folded(splitHeading(cell)[0]), layout.headings));
}

export const wordsIn = (texts: readonly string[]): string[] =>
  texts
    .join(" ")
    .split(/[^\p{L}\d]+/u)
    .map((word) => stemmed(word.replace(/^[кд](?=\d)/i, "d")));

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

/** Several columns of this meaning are read as one. */
const mayRepeat = ({ id, isProse }: Column): boolean => isProse || id === "gear" || id === "talents";

/** How well a header fits a kind: mostly, how many of its columns the kind has. */
function fitOf({ layout, columns }: Pick<Section, "layout" | "columns">, sample: readonly Row[]): number {
  const { kind } = layout;
  const known = columns.flatMap((column, at) =>
    column && (mayRepeat(column) || columns.indexOf(column) === at) ? column.id : [],
  );
  // Without its ranges, a table is more likely a list of items.
  if (isTable(kind) && !has({ columns }, "rows.range", "rows.from")) return known.length - 0.5;
  // Under “Talent”, a table lists talents, and not nameless creatures that have them.
  if (isCreature(kind) && !has({ columns }, "name", "key")) return known.length - 0.5;
  const ofBook = known.filter((id) => kind.bookColumns?.includes(id));
  const nameAt = columns.findIndex((column) => column?.id === "name");
  const isBooks = ofBook.length > 0 && sample.some(({ cells }) => bookChoice(layout, cells[nameAt] ?? ""));
  return known.length - (isBooks ? 0 : ofBook.length / 2);
}

/** A header as each of the kinds that it fits best, with no rows yet. `sample` is some of the rows under it. */
export function sectionsOf(
  header: Row,
  sample: readonly Row[],
  layouts: readonly Layout[],
  hints: string[],
): Section[] {
  const language = /[а-я]/i.test(header.cells.join("")) ? "ru" : "en";
  const sections = layouts.map((layout): Section => {
    const columns = header.cells.map((cell) => columnFor(layout, cell));
    return { layout, header, columns, language, hints, rows: [] };
  });
  const least = Math.min(2, header.cells.length);
  return best(sections, (one) => fitOf(one, sample)).filter(
    ({ columns }) => new Set(columns.filter(Boolean)).size >= least,
  );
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
    const meant = layout.explained.get(heading);
    if (!column) {
      if (!meant && section.rows.some(({ cells }) => cells[index])) remarks.note(place, text("import.header.unknown"));
      return;
    }
    const label = column.label[language];
    if (columns.indexOf(column) < index && !mayRepeat(column)) {
      remarks.problem(place, text("import.header.repeated", { other: header.cells[columns.indexOf(column)] ?? "" }));
    } else if (meant || layout.headings.has(folded(heading))) return;
    else if (!column.unit || headingWorth(heading, column.unit) === 1) {
      remarks.note(place, text("import.header.guessed", { label }));
    } else if (headingWorth(heading, column.unit)) remarks.note(place, text("import.header.converted", { label }));
    else remarks.problem(place, text("import.header.unit", { label, unit: splitHeading(heading)[1] }));
  });
  const needed = [[nameColumn(layout)], ...(isTable(layout.kind) ? [["rows.range", "rows.from"]] : [])];
  for (const ids of needed.filter((one) => !has(section, ...one))) {
    const label = layout.columns.find(({ id }) => id === ids[0])?.label[language] ?? "";
    remarks.problem({ sheet, row: header.number }, text("import.header.missing", { label }));
  }
}
