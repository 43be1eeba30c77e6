/** Derives a kind's columns, and every heading that names one, from its fields and their labels. */
import { isAbilityField } from "../engine/abilities/shapes.ts";
import { type FieldSpec, line } from "../engine/fields.ts";
import { format, LANGUAGES, type Reader } from "../engine/text.ts";
import { mappingsOf } from "./entries.ts";
import { fitsInCell } from "./field-column.ts";
import { isCreature, isTable, type Kind, kindLabel } from "./kinds.ts";
import { choiceIn, type Column, flagsOf, type Layout, type Mapping, type Readers, ROWS, rowShape } from "./layout.ts";
import { fieldKeys } from "./naming.ts";
import { folded, stemmed, withoutAside } from "./spelling.ts";
import { choiceSynonyms, headingSynonyms } from "./synonyms.ts";

/** Columns that stand first or last; the others keep the order of their fields. */
const LEADING = ["name"];
const TRAILING = [
  "quantity",
  "weight",
  "price",
  "abilities",
  "abilityTags",
  "secret",
  "description",
  "notes",
  "img",
  "house",
  "key",
];

/** A copy's own state that a definition may still give it to start with. */
const STARTING_STATE = ["quantity", "packed"];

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

function columnOf(kind: Kind, id: string, field: FieldSpec, readers: Readers, mapping?: Mapping): Column {
  const keys = mapping?.label ? [mapping.label] : labelKeys(kind, id);
  const labelIn = ({ lookup }: Reader): string =>
    (mapping?.group ? `${lookup(mapping.group)}: ` : "") + lookup(keys.find((key) => lookup(key) !== key) ?? id);
  const choice = choiceIn(field);
  const labels = (value: string): string[] => LANGUAGES.map((one) => readers[one].lookup(`${choice?.labels}.${value}`));
  const label = { ru: labelIn(readers.ru), en: labelIn(readers.en) };
  return {
    id,
    field,
    label,
    choices: dictionary(choice?.values ?? [], [labels, (value) => [value], choiceSynonyms], stemmed),
    isProse: (field.kind === "string" && field.format === "html") || id === "rows.text",
    unit: (["kg", "m"] as const).find((unit) => label.en.endsWith(`, ${unit}`)),
    mapping,
  };
}

function columnsOf(kind: Kind, readers: Readers): Column[] {
  const mappings = mappingsOf(kind);
  const isDefined = (id: string): boolean => STARTING_STATE.includes(id) || !kind.ownState.includes(id);
  const own = Object.entries(isCreature(kind) ? {} : kind.fields.shape).filter(([id]) => isDefined(id));
  const rows = Object.entries(rowShape(kind)).map(([id, field]) => [ROWS + id, field] as const);
  const lines = (ids: readonly string[]): (readonly [string, FieldSpec])[] => ids.map((id) => [id, line()]);
  const fields = [
    ...own,
    ...lines(["name", "img", ...(isTable(kind) ? ["rows.range"] : (kind.bookColumns ?? []))]),
    ...rows,
  ];
  const columns = [
    ...fields
      .filter(
        ([id, field]) =>
          fitsInCell(field) && !isAbilityField(id.replace(ROWS, "")) && !mappings.some((mapping) => mapping.id === id),
      )
      .map(([id, field]) => columnOf(kind, id, field, readers)),
    ...mappings.map((mapping) => columnOf(kind, mapping.id, mapping.field, readers, mapping)),
  ];
  if (!isTable(kind) && flagsOf({ columns }).length > 0) columns.push(columnOf(kind, "flags", line(), readers));
  const place = ({ id }: Column): number => TRAILING.indexOf(id) - (LEADING.includes(id) ? 1 : 0);
  return columns.sort((a, b) => place(a) - place(b));
}

export function layoutOf(kind: Kind, readers: Readers, explained: Layout["explained"] = new Map()): Layout {
  const table = isTable(kind);
  const columns = columnsOf(kind, readers);
  const labels = ({ label }: Column): string[] => Object.values(label);
  // A list of weapons is often headed «Оружие».
  const typeNames = table ? [] : LANGUAGES.map((language) => withoutAside(format(kindLabel(kind), readers[language])));
  // In a table, a plain "name" or "description" is the row's.
  const order = table
    ? columns.toSorted((a, b) => Number(b.id.startsWith(ROWS)) - Number(a.id.startsWith(ROWS)))
    : columns;
  const synonyms = ({ id }: Column): string[] => headingSynonyms(kind.id, id);
  const ids = ({ id }: Column): string[] => [id, id.replace(/^(?:rows|attributes|skills|nature)\./, "")];
  const tiers = [
    labels,
    (column: Column) => labels(column).map(withoutAside),
    (column: Column) => (column.id.startsWith(ROWS) ? synonyms(column) : []),
    ids,
    synonyms,
    ({ id }: Column) => (id === "name" ? typeNames : []),
  ];
  return { kind, columns, explained, headings: dictionary(order, tiers, folded) };
}
