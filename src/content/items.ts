/** A section of items or creatures, one to a row. */
import type { Catalogue } from "./catalogue.ts";
import { flagsOf } from "./layout.ts";
import { isCarried } from "./creatures/gear.ts";
import { checkRow } from "./defaults.ts";
import { entryOf, keyFrom, type RowValues } from "./entries.ts";
import { placeIn, type Section } from "./header.ts";
import { textToHtml } from "./html.ts";
import type { Entry } from "./kinds.ts";
import type { Place } from "./remarks.ts";
import { type ReadContext, valuesIn } from "./rows.ts";

export interface ReadEntry {
  entry: Entry;
  /** Where its key is, or its name if it has none. */
  place: Place;
  /** The columns that the file has; an update leaves the others alone. */
  given: readonly string[];
}

export const columnsGiven = ({ columns, layout }: Section): string[] =>
  columns.flatMap((column) => (column?.id === "flags" ? flagsOf(layout) : (column ?? []))).map(({ id }) => id);

/** The entry that a row updates: the one with its key or, if it gives none, the only one with its name. */
export function existingFor(existing: Catalogue, type: string, name: string, key?: string): Entry | undefined {
  const byKey = existing.withKey(type, key || keyFrom(name));
  if (byKey || key) return byKey;
  const [only, another] = existing.withName(name).filter((entry) => entry.type === type && entry.system.key);
  return another ? undefined : only;
}

/** The book's Damage and Cost of a technique are words, so they are kept in its description. */
function describeBookColumns({ layout, language }: Section, values: RowValues): void {
  const lines = layout.columns.flatMap(({ id, label }) =>
    layout.kind.bookColumns?.includes(id) && values[id] ? `${label[language]}: ${String(values[id])}` : [],
  );
  if (lines.length) values.description = String(values.description ?? "") + textToHtml(lines.join("\n"));
}

export function readItems(section: Section, context: ReadContext): ReadEntry[] {
  const { kind } = section.layout;
  const columns = columnsGiven(section);
  const found: ReadEntry[] = [];
  for (const [row, values] of valuesIn(section, context)) {
    if (typeof values.name !== "string") continue;
    const place = placeIn(section, row.number, values.key === undefined ? "name" : "key");
    const old = existingFor(context.existing, kind.id, values.name, values.key as string | undefined);
    values.key ??= old?.system.key;
    describeBookColumns(section, values);
    checkRow({ section, row, values, given: columns, isNew: !old, context });
    const entry = entryOf(kind, values);
    // A talent may be named among the gear, and the other way round.
    const named = entry.items?.map((item) => (isCarried(item) ? "gear" : "talents")) ?? [];
    found.push({ entry, place, given: named.length ? [...new Set([...columns, ...named])] : columns });
  }
  return found;
}
