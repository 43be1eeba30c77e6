/** Items to the grid that would import as them. With no items, that is the template. */
import { filled } from "../engine/fields.ts";
import { format, type Language, type Reader, text } from "../engine/text.ts";
import { listsOf } from "./abilities.ts";
import { layoutOf } from "./columns.ts";
import { choiceIn, type Column, exportedColumns, type Readers, ROWS } from "./layout.ts";
import { mappingsOf, type RowValues } from "./entries.ts";
import { type Entry, isTable, type Kind, kindLabel } from "./kinds.ts";
import { htmlToText } from "./html.ts";
import { type Range, writeRange } from "./ranges.ts";
import type { Grid } from "./worksheet.ts";

/** Initial values that mean "nothing", which would only clutter the sheet. */
const NOTHING: unknown[] = [0, "0", "none", "anyone", "all"];

export function writeCell(kind: Kind, { id, field, mapping }: Column, value: unknown, reader: Reader): string | number {
  if (value === null || value === undefined || value === false) return "";
  if (mapping?.write) return mapping.write(value, reader);
  const mustShow = id === kind.byName || id.startsWith("attributes.");
  if (NOTHING.includes(value) && value === filled(field) && !mustShow) return "";
  if (value === true) return format(text("answer.yes"), reader);
  if (typeof value === "number") return value;
  const choice = choiceIn(field);
  if (choice)
    return format(
      [value].flat().map((one) => text(`${choice.labels}.${String(one)}`)),
      reader,
    );
  return field.kind === "string" && field.format === "html" ? htmlToText(String(value)) : String(value);
}

/** An item's values by column: one set, or one for each row of a table. */
export function valuesOf(kind: Kind, entry: Entry): RowValues[] {
  const { name, img, system } = entry;
  const mapped = Object.fromEntries(mappingsOf(kind).map((mapping) => [mapping.id, mapping.get(entry)]));
  if (!isTable(kind)) return [{ name, img, ...system, ...mapped }];
  const { description, house, rows, ...identity } = system;
  return (rows as (Range & RowValues)[]).map((row, index) => ({
    // What tells the table from others is on every row, so that sorting the sheet is safe.
    name,
    ...identity,
    ...(index === 0 ? { description, house, img } : {}),
    "rows.range": writeRange(row),
    "rows.abilities": listsOf(row),
    ...Object.fromEntries(Object.entries(row).map(([id, value]) => [ROWS + id, value])),
  }));
}

export function gridOf(kind: Kind, entries: readonly Entry[], readers: Readers, language: Language): Grid {
  const reader = readers[language];
  const columns = exportedColumns(layoutOf(kind, readers));
  const rows = entries
    .flatMap((entry) => valuesOf(kind, entry))
    .map((values) => columns.map((column) => writeCell(kind, column, values[column.id], reader)));
  return { name: format(kindLabel(kind), reader), rows: [columns.map(({ label }) => label[language]), ...rows] };
}
