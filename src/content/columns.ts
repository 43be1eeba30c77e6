import { type FieldSpec, line, type Shape } from "../engine/fields.ts";
import { format, type Language, LANGUAGES, type Reader } from "../engine/text.ts";
import { isTable, type Kind, kindLabel } from "./kinds.ts";
import { fieldKeys } from "./naming.ts";
import { folded, stemmed, withoutAside } from "./spelling.ts";
import { choiceSynonyms, headingSynonyms } from "./synonyms.ts";

/** A file may be in either language, whatever its user's is. A missing string reads as its key. */
export type Readers = Record<Language, Reader>;

export interface Column {
  /** A field's name, with `rows.` before it in a table's row; or `name`, `img`, `flags` or `rows.range`. */
  id: string;
  field: FieldSpec;
  label: Record<Language, string>;
  /** A choice's values by their stemmed spellings. */
  choices: ReadonlyMap<string, string>;
}

/** A kind's columns, in the order of an export. */
export interface Layout {
  kind: Kind;
  columns: Column[];
  /** By their folded spellings. */
  headings: ReadonlyMap<string, Column>;
}

export const ROWS = "rows.";

/** Columns that stand first or last; the others keep the order of their fields. */
const LEADING = ["name"];
const TRAILING = ["quantity", "weight", "price", "description", "img", "house", "key"];

/** A copy's own state that a definition may still give it to start with. */
const STARTING_STATE = ["quantity", "packed"];

/** Understood on import, but written another way. */
const READ_ONLY = ["flags", "rows.from", "rows.to"];

export const exportedColumns = ({ columns }: Layout): Column[] => columns.filter(({ id }) => !READ_ONLY.includes(id));

export function choiceIn(field: FieldSpec): (FieldSpec & { kind: "choice" }) | undefined {
  if (field.kind === "list") return choiceIn(field.element);
  if (field.kind === "nullable") return choiceIn(field.inner);
  return field.kind === "choice" ? field : undefined;
}

export function rowShape({ fields }: Kind): Shape {
  const rows = fields.shape.rows;
  return rows?.kind === "list" && rows.element.kind === "object" ? rows.element.shape : {};
}

/** Where two things share a spelling, that of the earlier tier has it. */
function dictionary<T>(things: readonly T[], tiers: ((thing: T) => string[])[], fold: typeof folded): Map<string, T> {
  const spellings = tiers.flatMap((tier) =>
    things.flatMap((one) => tier(one).map((word) => [fold(word), one] as const)),
  );
  return new Map(spellings.reverse());
}

function labelKeys(kind: Kind, id: string): string[] {
  const own = [`import.column.${kind.id}.${id}`, ...(isTable(kind) ? [`import.column.table.${id}`] : [])];
  return [...own, `import.column.${id}`, ...fieldKeys("field", kind.ruleset, kind.id, id)];
}

function columnOf(kind: Kind, id: string, field: FieldSpec, readers: Readers): Column {
  const labelIn = ({ lookup }: Reader): string => lookup(labelKeys(kind, id).find((key) => lookup(key) !== key) ?? id);
  const choice = choiceIn(field);
  const labels = (value: string): string[] => LANGUAGES.map((one) => readers[one].lookup(`${choice?.labels}.${value}`));
  return {
    id,
    field,
    label: { ru: labelIn(readers.ru), en: labelIn(readers.en) },
    choices: dictionary(choice?.values ?? [], [labels, (value) => [value], choiceSynonyms], stemmed),
  };
}

export function layoutOf(kind: Kind, readers: Readers): Layout {
  const table = isTable(kind);
  const own = Object.entries(kind.fields.shape).filter(
    ([id]) => id !== "rows" && (STARTING_STATE.includes(id) || !kind.ownState.includes(id)),
  );
  const rows = Object.entries(rowShape(kind)).map(([id, field]) => [ROWS + id, field] as const);
  const extra = ["name", "img", table ? "rows.range" : "flags"].map((id) => [id, line()] as const);
  const place = ({ id }: Column): number => TRAILING.indexOf(id) - (LEADING.includes(id) ? 1 : 0);
  const columns = [...own, ...extra, ...rows]
    .map(([id, field]) => columnOf(kind, id, field, readers))
    .sort((a, b) => place(a) - place(b));

  const labels = ({ label }: Column): string[] => Object.values(label);
  // A list of weapons is often headed «Оружие».
  const typeNames = table ? [] : LANGUAGES.map((language) => withoutAside(format(kindLabel(kind), readers[language])));
  // In a table, a plain "name" or "description" is the row's.
  const order = table
    ? columns.toSorted((a, b) => Number(b.id.startsWith(ROWS)) - Number(a.id.startsWith(ROWS)))
    : columns;
  const synonyms = ({ id }: Column): string[] => headingSynonyms(kind.id, id);
  const ids = ({ id }: Column): string[] => [id, id.replace(ROWS, "")];
  const tiers = [
    labels,
    (column: Column) => labels(column).map(withoutAside),
    (column: Column) => (column.id.startsWith(ROWS) ? synonyms(column) : []),
    ids,
    synonyms,
    ({ id }: Column) => (id === "name" ? typeNames : []),
  ];
  return { kind, columns, headings: dictionary(order, tiers, folded) };
}
