/** The columns of a kind of spreadsheet, and what is known while one of their cells is read. */
import type { FieldSpec, Shape } from "../engine/fields.ts";
import type { Language, Reader, Text } from "../engine/text.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Entry, Kind } from "./kinds.ts";
import { nearest, stemmed, withoutAside } from "./spelling.ts";
import type { Unit } from "./units.ts";

/** A file may be in either language, whatever its user's is. A missing string reads as its key. */
export type Readers = Record<Language, Reader>;

export interface Column {
  /** A field's name, with `rows.` before it in a table's row; or `name`, `img`, `flags` or `rows.range`. */
  id: string;
  field: FieldSpec;
  label: Record<Language, string>;
  /** A choice's values by their stemmed spellings. */
  choices: ReadonlyMap<string, string>;
  /** Free text, of which a file may have several columns. */
  isProse: boolean;
  unit?: Unit;
  mapping?: Mapping;
}

/** A kind's columns, in the order of an export. */
export interface Layout {
  kind: Kind;
  columns: Column[];
  /** By their folded spellings. */
  headings: ReadonlyMap<string, Column>;
  /** The label that the GM has given to read in place of a heading. */
  explained: ReadonlyMap<string, string>;
}

/** A column that is not simply the item's field of the same name. */
export interface Mapping<T = unknown> {
  id: string;
  field: FieldSpec;
  /** The key of its label, if that is not in the usual places. */
  label?: string;
  /** The key of a label that goes before its own, where several groups of fields have the same labels. */
  group?: string;
  /** Understood on import, but exported in another column. */
  importOnly?: boolean;
  /** Its cells may name other items, so it is read with a catalogue. */
  namesEntries?: boolean;
  get(entry: Entry): T;
  set(entry: Entry, value: T): void;
  /** For a cell with a syntax of its own. `plainly` reads a text as `field` does. */
  read?(cell: string, context: CellContext, plainly: (part: string) => unknown): T;
  write?(value: T, reader: Reader): string;
}

/** What the rest of a section says about how to read one of its columns. */
export interface NumberStyle {
  /** The header's. */
  language: Language;
  /** The marks that the section's figures plainly use for decimals. */
  decimalMarks: ReadonlySet<string>;
  /** The worth of the heading's unit. */
  worth: number;
  /** The coin that the column counts in, and a cell or heading that shows it. */
  coin?: { id: string; example: string };
}

export interface CellContext extends NumberStyle {
  layout: Layout;
  readers: Readers;
  /** What a cell may name. Absent while the kind of a section is being told. */
  catalogue?: Catalogue;
  /** The text that the GM has given in place of a word of this column, or else the word. */
  meant(word: string): string;
  note(reason: Text): void;
}

export const ROWS = "rows.";

/** Understood on import, but written another way. */
const READ_ONLY = ["flags", "rows.from", "rows.to"];

export const exportedColumns = ({ columns, kind }: Layout): Column[] =>
  columns.filter(
    ({ id, mapping }) => !READ_ONLY.includes(id) && !mapping?.importOnly && !kind.bookColumns?.includes(id),
  );

/** The ticks that one Properties cell can list. */
export const flagsOf = ({ columns }: Pick<Layout, "columns">): Column[] =>
  columns.filter(({ id, field }) => field.kind === "boolean" && !["house", "secret"].includes(id));

/** What the rules look a wound or injury table up by, such as the kind of damage and the location. */
export const slotColumns = (columns: readonly Column[]): Column[] =>
  columns.filter(({ id, field }) => field.kind === "choice" && !id.startsWith(ROWS));

/** The thing in the book that a row is named like, and whose mechanics it gets unless it says otherwise. */
export function bookChoice({ columns, kind }: Layout, written: string): string | undefined {
  const choices = kind.byName && columns.find(({ id }) => id === kind.byName)?.choices;
  if (!choices) return undefined;
  const name = stemmed(withoutAside(written.slice(0, 200)));
  // Short names that differ by a letter are more often different things than slips.
  return choices.get(name) ?? (name.length > 12 ? nearest(name, choices) : undefined);
}

export function choiceIn(field: FieldSpec): (FieldSpec & { kind: "choice" }) | undefined {
  if (field.kind === "list") return choiceIn(field.element);
  if (field.kind === "nullable") return choiceIn(field.inner);
  return field.kind === "choice" ? field : undefined;
}

export function rowShape({ fields }: Kind): Shape {
  const rows = fields.shape.rows;
  return rows?.kind === "list" && rows.element.kind === "object" ? rows.element.shape : {};
}
