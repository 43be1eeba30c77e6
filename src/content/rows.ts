/** A section's rows to values by column. */
import { text } from "../engine/text.ts";
import type { Catalogue } from "./catalogue.ts";
import { isBlank, listIn, readCell } from "./cells.ts";
import { bookChoice, type CellContext, type Column, flagsOf, type Readers } from "./layout.ts";
import type { RowValues } from "./entries.ts";
import { nameColumn, type Section } from "./header.ts";
import { columnStyle, decimalMarkOf } from "./number-cells.ts";
import { about, quotedPart } from "./refuse.ts";
import type { Place, Remarks } from "./remarks.ts";
import { folded, stemmed } from "./spelling.ts";
import { EVERY, TOTALS } from "./synonyms.ts";
import type { Row } from "./worksheet.ts";

/** What the GM has said that a file's unknown headings and words mean. */
export interface Meanings {
  /** By heading: the label of a column, or a dash to skip it. */
  headings: ReadonlyMap<string, string>;
  /** By heading and then by word: the text to read in its place. */
  words: ReadonlyMap<string, ReadonlyMap<string, string>>;
}

export interface ReadContext {
  readers: Readers;
  remarks: Remarks;
  /** What the file may update. */
  existing: Catalogue;
  /** What its cells may name. */
  catalogue?: Catalogue;
  meanings?: Meanings;
}

/** «Двуручное, кинжал» in one cell. Those that it does not name are off. */
function readFlags(cell: string, context: CellContext): RowValues {
  const { layout, language } = context;
  const flags = flagsOf(layout);
  const every = EVERY.some((word) => folded(word) === folded(cell));
  const values: RowValues = Object.fromEntries(flags.map(({ id }) => [id, every]));
  for (const word of every ? [] : listIn(cell, context, /[,;/\n+&]|\s(?:и|and)\s/i)) {
    const flag = flags.find(
      (one) =>
        layout.headings.get(folded(word)) === one ||
        stemmed(one.label[language]) === stemmed(word) ||
        stemmed(one.label.ru) === stemmed(word),
    );
    if (flag) values[flag.id] = true;
    else context.note(about("import.cell.unknownFlag", word, { values: flags.map(({ label }) => label[language]) }));
  }
  return values;
}

/** Rows that hold no item: the header again, a total, a subheading or a footnote. */
function isAside({ header, columns, sheet, layout }: Section, { number, cells }: Row, remarks: Remarks): boolean {
  if (cells.length === header.cells.length && cells.every((cell, at) => cell === header.cells[at])) return true;
  if (cells.every(isBlank)) return true;
  const [first = "", second] = cells.filter(Boolean);
  const alone = second === undefined && columns.length > 2 && !/^\d/.test(first) && !bookChoice(layout, first);
  if (!alone && !TOTALS.includes(folded(first))) return false;
  remarks.note({ sheet, row: number }, about("import.row.skipped", first));
  return true;
}

const isNumeric = (column?: Column): boolean =>
  column?.field.kind === "number" || (column?.field.kind === "nullable" && column.field.inner.kind === "number");

/** Reads the rows of one section. */
class RowReader {
  readonly #cells: { column: Column; index: number; context: CellContext }[];
  #row = 0;

  constructor(
    private readonly section: Section,
    private readonly context: ReadContext,
  ) {
    const { layout, language, header, columns, rows } = section;
    const { readers, catalogue, meanings, remarks } = context;
    const cellsAt = (index: number): string[] => rows.flatMap(({ cells }) => cells[index]?.slice(0, 100) || []);
    const decimalMarks = new Set(
      columns.flatMap((column, at) =>
        isNumeric(column) ? cellsAt(at).flatMap((cell) => decimalMarkOf(cell) ?? []) : [],
      ),
    );
    this.#cells = columns.flatMap((column, index) => {
      if (!column) return [];
      const heading = header.cells[index] ?? "";
      const words = meanings?.words.get(heading);
      const style = columnStyle(column, layout.explained.get(heading) ?? heading, () => cellsAt(index));
      const own: CellContext = {
        ...{ layout, readers, catalogue, language, decimalMarks, ...style },
        meant: (word) => words?.get(quotedPart(word)) ?? word,
        note: (reason) => remarks.note(this.#placeOf(index), reason),
      };
      return { column, index, context: own };
    });
  }

  #placeOf(column: number): Place {
    return { sheet: this.section.sheet, row: this.#row, column, heading: this.section.header.cells[column] };
  }

  /** A cell merged across columns of one sort, such as a tick over Arms and Body, holds for each of them. */
  #cellAt({ cells, mergedFrom }: Row, index: number): string {
    const first = mergedFrom?.[index] ?? index;
    const [own, other] = [index, first].map((at) => this.section.columns[at]?.field.kind);
    return cells[own === other && own !== "string" ? first : index] ?? "";
  }

  read(row: Row): RowValues {
    const { sheet, columns, layout } = this.section;
    const { remarks } = this.context;
    this.#row = row.number;
    const values: RowValues = {};
    let flags: RowValues | undefined;
    for (const { column, index, context } of this.#cells) {
      const { id } = column;
      const cell = this.#cellAt(row, index);
      const place = (): Place => this.#placeOf(index);
      const value = remarks.attempt(place, () => readCell(column, cell, context));
      if (value === undefined) {
        if (!cell && id === nameColumn(layout)) remarks.problem(place(), text("import.row.noName"));
      } else if (id === "flags") flags = readFlags(context.meant(cell), context);
      else values[id] = values[id] === undefined ? value : joined(column, values[id], value);
    }
    if (row.cells.length > columns.length) {
      const column = row.cells.findIndex((cell, at) => at >= columns.length && cell !== "");
      remarks.problem({ sheet, row: row.number, column }, about("import.row.surplus", row.cells[column] ?? ""));
    }
    // In a column of ticks, an empty cell is a no.
    for (const column of columns)
      if (column?.field.kind === "boolean") values[column.id] ??= flags?.[column.id] ?? false;
    return { ...flags, ...values };
  }
}

/** Two columns of one meaning, such as Description and Notes. */
function joined({ field }: Column, first: unknown, second: unknown): unknown {
  if (Array.isArray(first)) return first.concat(second);
  return [first, second].join(field.kind === "string" && field.format === "html" ? "" : " ");
}

export function* valuesIn(section: Section, context: ReadContext): Generator<[row: Row, values: RowValues]> {
  const reader = new RowReader(section, context);
  const { byName } = section.layout.kind;
  for (const row of section.rows) {
    if (context.remarks.full) return;
    if (isAside(section, row, context.remarks)) continue;
    const values = reader.read(row);
    if (byName) values[byName] ??= bookChoice(section.layout, String(values[nameColumn(section.layout)] ?? ""));
    yield [row, values];
  }
}
