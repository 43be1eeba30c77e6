/** A sheet's rows to values by column, and those to items. */
import { filled } from "../engine/fields.ts";
import { text } from "../engine/text.ts";
import { isBlank, listIn, readCell, refuse } from "./cells.ts";
import type { Column, Layout } from "./columns.ts";
import { type Section, nameColumn, placeIn } from "./header.ts";
import type { Entry, Kind } from "./kinds.ts";
import type { Place, Remarks } from "./remarks.ts";
import type { Row } from "./worksheet.ts";
import { folded, nearest, stemmed, withoutAside } from "./spelling.ts";
import { EVERY, TOTALS } from "./synonyms.ts";

/** By column; an empty cell leaves no value. */
export type RowValues = Record<string, unknown>;

export interface ReadEntry {
  entry: Entry;
  /** Where its key is, or its name if it has none. */
  place: Place;
  /** The fields that the file has a say in; an update leaves the others alone. */
  given: readonly string[];
}

const LONGEST_NAME = 200;

export const flagsOf = ({ columns }: Layout): Column[] =>
  columns.filter(({ id, field }) => field.kind === "boolean" && id !== "house");

/** «Двуручное, кинжал» in one cell. Those that it does not name are off. */
function readFlags({ layout, language }: Section, cell: string): RowValues {
  const flags = flagsOf(layout);
  const every = EVERY.some((word) => folded(word) === folded(cell));
  const values: RowValues = Object.fromEntries(flags.map(({ id }) => [id, every]));
  for (const word of every || isBlank(cell) ? [] : listIn(cell)) {
    const flag = flags.find(
      (one) => layout.headings.get(folded(word)) === one || stemmed(one.label.ru) === stemmed(word),
    );
    values[flag?.id ?? refuse("invalid.choice", word, { values: flags.map(({ label }) => label[language]) })] = true;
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
  remarks.note({ sheet, row: number }, text("import.row.skipped", { value: first.slice(0, 60) }));
  return true;
}

function readRow(section: Section, { number, cells }: Row, remarks: Remarks): RowValues {
  const { sheet, header, columns, language, layout } = section;
  const values: RowValues = {};
  let flags: RowValues | undefined;
  columns.forEach((column, index) => {
    if (!column) return;
    const cell = cells[index] ?? "";
    const place = (): Place => ({ sheet, row: number, column: index, heading: header.cells[index] });
    const value = remarks.attempt(place, () => readCell(column, cell, language));
    if (value === undefined) {
      if (!cell && column.id === nameColumn(layout)) remarks.problem(place(), text("import.row.noName"));
    } else if (column.id === "flags") flags = remarks.attempt(place, () => readFlags(section, cell));
    else values[column.id] = value;
  });
  if (cells.length > columns.length) {
    const column = cells.findIndex((cell, at) => at >= columns.length && cell !== "");
    remarks.problem(
      { sheet, row: number, column },
      text("import.row.surplus", { value: cells[column]?.slice(0, 60) ?? "" }),
    );
  }
  // In a column of ticks, an empty cell is a no.
  for (const column of columns) if (column?.field.kind === "boolean") values[column.id] ??= flags?.[column.id] ?? false;
  return { ...flags, ...values };
}

/** The thing in the book that a row is named like, and whose mechanics it gets unless it says otherwise. */
function bookChoice({ columns, kind }: Layout, written: string): string | undefined {
  const choices = columns.find(({ id }) => id === kind.byName)?.choices;
  const name = stemmed(withoutAside(written.slice(0, LONGEST_NAME)));
  // Short names that differ by a letter are more often different things than slips.
  return choices && (choices.get(name) ?? (name.length > 12 ? nearest(name, choices) : undefined));
}

export function* valuesIn(section: Section, remarks: Remarks): Generator<[row: number, values: RowValues]> {
  for (const row of section.rows) {
    if (remarks.full) return;
    if (isAside(section, row, remarks)) continue;
    const values = readRow(section, row, remarks);
    const { byName } = section.layout.kind;
    if (byName) values[byName] ??= bookChoice(section.layout, String(values[nameColumn(section.layout)] ?? ""));
    yield [row.number, values];
  }
}

/** What an item is known by when its row gives no key. */
export function keyFrom(name: string): string {
  const words = name
    .toLowerCase()
    .replaceAll("ё", "е")
    .match(/[\p{L}\d+]+/gu);
  return words?.join("-") ?? name;
}

export function entryOf(kind: Kind, { name, img, ...values }: RowValues): Entry {
  const system = filled(kind.fields, { ...values, key: values.key ?? keyFrom(String(name)) }) as Entry["system"];
  return { type: kind.id, name: String(name), ...(typeof img === "string" ? { img } : {}), system };
}

export const columnsGiven = ({ columns, layout }: Section): string[] =>
  columns.flatMap((column) => (column?.id === "flags" ? flagsOf(layout) : (column ?? []))).map(({ id }) => id);

export function readItems(section: Section, remarks: Remarks): ReadEntry[] {
  const given = columnsGiven(section);
  const found: ReadEntry[] = [];
  for (const [row, values] of valuesIn(section, remarks)) {
    if (values.name === undefined) continue;
    const place = placeIn(section, row, values.key === undefined ? "name" : "key");
    found.push({ entry: entryOf(section.layout.kind, values), place, given });
  }
  return found;
}
