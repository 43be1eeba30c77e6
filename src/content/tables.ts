/** Wound and injury tables: a sheet's rows, gathered into one table or several. */
import { format, Problem, type Text, text } from "../engine/text.ts";
import { ELEMENTAL_INJURIES } from "../rules/d20/fields/terms.ts";
import { type Column, ROWS, rowShape, slotColumns } from "./layout.ts";
import { entryOf, type RowValues } from "./entries.ts";
import { type Section, has, placeIn } from "./header.ts";
import { columnsGiven, type ReadEntry } from "./items.ts";
import { type Entry, isTable, type Kind, kindLabel, kindOf } from "./kinds.ts";
import { rangeFromDate, readRange } from "./range-cells.ts";
import { coverageFaults, type PlacedRange, type Range, writeRange } from "./ranges.ts";
import { checkValue } from "./refuse.ts";
import { type ReadContext, valuesIn } from "./rows.ts";

interface Gathered {
  row: number;
  /** The cells that describe the whole table, such as its name. */
  own: RowValues;
  rows: RowValues[];
  ranges: PlacedRange[];
}

const RANGE_COLUMNS = ["rows.range", "rows.from"];

/** The highest result that a table must answer to; null where there is no highest. */
function lastResult(kind: Kind): number | null {
  const { to } = rowShape(kind);
  return to?.kind === "number" ? (to.max ?? null) : null;
}

/** The labels of what a table is looked up by. Empty for any other item. */
export function slotOf({ type, system }: Pick<Entry, "type" | "system">): Text[] {
  const kind = kindOf(type);
  return Object.entries(isTable(kind) ? kind.fields.shape : {}).flatMap(([id, field]) =>
    field.kind === "choice" ? text(`${field.labels}.${String(system[id])}`) : [],
  );
}

function rangeOf(section: Section, values: RowValues, next: number, recovered: (range: Range) => void): Range {
  const { kind } = section.layout;
  const { "rows.range": cell, "rows.from": from, "rows.to": to } = values;
  let range: Range;
  if (typeof cell === "string") {
    const dated = rangeFromDate(cell, next);
    if (dated) recovered(dated);
    range = dated ?? readRange(cell);
  } else if (typeof from === "number") {
    range = { from, to: typeof to === "number" ? to : lastResult(kind) && from };
  } else throw new Problem(text("import.table.noRange"));
  range.to ??= lastResult(kind);
  for (const [end, field] of Object.entries(rowShape(kind)))
    if (end === "from" || end === "to") checkValue(field, range[end]);
  if (range.from > (range.to ?? Infinity))
    throw new Problem(text("import.table.backwards", { range: writeRange(range) }));
  return range;
}

function gather(section: Section, context: ReadContext): Gathered[] {
  const { remarks } = context;
  const slots = slotColumns(section.layout.columns).map(({ id }) => id);
  const tables = new Map<string, Gathered>();
  let above: RowValues = {};
  for (const [{ number: row }, values] of valuesIn(section, context)) {
    // Merged and empty cells continue the table above; a new one inherits only what it is looked up by.
    const continues = ["key", "name", ...slots].every((id) => values[id] === undefined || values[id] === above[id]);
    if (!continues) {
      above = {
        key: values.key,
        name: values.name,
        ...Object.fromEntries(slots.map((id) => [id, values[id] ?? above[id]])),
      };
    }
    const identity = JSON.stringify(above);
    const table = tables.get(identity) ?? { row, own: { ...above }, rows: [], ranges: [] };
    tables.set(identity, table);

    const injury: RowValues = {};
    for (const [id, value] of Object.entries(values)) {
      if (id.startsWith(ROWS)) injury[id.slice(ROWS.length)] = value;
      else table.own[id] ||= value;
    }
    const place = placeIn(section, row, ...RANGE_COLUMNS);
    const recovered = (range: Range): void =>
      remarks.note(place, text("import.table.date", { value: String(injury.range), range: writeRange(range) }));
    const next = (table.ranges.at(-1)?.to ?? 0) + 1;
    const range = remarks.attempt(
      () => place,
      () => rangeOf(section, values, next, recovered),
    );
    if (range) table.ranges.push({ ...range, row, name: String(injury.name ?? "") });
    table.rows.push({ ...injury, ...(injury.abilities as RowValues | undefined), ...range });
  }
  return [...tables.values()];
}

/** Takes a missing damage kind or location from the title. A d20 table's kind can also be told from its injuries. */
function guessSlot({ hints, layout }: Section, column: Column, { rows }: Gathered): string | undefined {
  const named = new Set(hints.flatMap((hint) => column.choices.get(hint) ?? []));
  if (named.size === 1) return [...named][0];
  if (layout.kind.id !== "d20InjuryTable") return undefined;
  const elemental = rows.filter(({ injury }) => ELEMENTAL_INJURIES.some((one) => one === injury));
  return elemental.length * 2 > rows.length ? "elemental" : "lasting";
}

function finish(section: Section, table: Gathered, { remarks, readers }: ReadContext): ReadEntry {
  const { layout, language } = section;
  const { own, rows, ranges, row } = table;
  const slots = slotColumns(layout.columns);
  for (const column of slots) {
    own[column.id] ??= guessSlot(section, column, table);
    if (own[column.id] !== undefined) continue;
    const reason = text(has(section, column.id) ? "import.table.noSlot" : "import.header.missing", {
      label: column.label[language],
    });
    remarks.problem(placeIn(section, row, column.id), reason);
  }
  // A range that could not be read would show again as a gap.
  for (const fault of ranges.length === rows.length ? coverageFaults(ranges, lastResult(layout.kind)) : []) {
    remarks.problem(placeIn(section, fault.row, ...RANGE_COLUMNS), fault.reason);
  }
  const place = placeIn(section, row, own.key === undefined ? "name" : "key");
  const entry = entryOf(layout.kind, { ...own, rows: rows.toSorted((a, b) => Number(a.from) - Number(b.from)) });
  if (own.name === undefined) {
    entry.name = format(text("invalid.at", { path: kindLabel(layout.kind), reason: slotOf(entry) }), readers[language]);
    entry.system.key = String(own.key ?? ["own", ...slots.map(({ id }) => own[id])].join("-"));
  }
  return { entry, place, given: [...columnsGiven(section), ...slots.map(({ id }) => id), "rows"] };
}

export const readTables = (section: Section, context: ReadContext): ReadEntry[] =>
  gather(section, context).map((table) => finish(section, table, context));
