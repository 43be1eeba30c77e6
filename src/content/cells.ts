/** One cell to one value. Whatever is wrong is thrown as a Problem, to which the caller adds the place. */
import { parseFormula, writeFormula } from "../engine/dice.ts";
import { type FieldSpec, filled } from "../engine/fields.ts";
import { text } from "../engine/text.ts";
import type { CellContext, Column } from "./layout.ts";
import { textToHtml } from "./html.ts";
import { LIMITS, overLimit } from "./limits.ts";
import { readNumber } from "./number-cells.ts";
import { about, checkValue, refuse } from "./refuse.ts";
import { folded, stemmed } from "./spelling.ts";
import { NO, NONE, NOT_GIVEN, YES } from "./synonyms.ts";

const MOST_CHOICES_SHOWN = 20;
const SPREADSHEET_ERROR = /^#(?:N\/A|Н\/Д|[A-ZА-Я/0]+[!?]|#+)$/;
/** The pictures that Foundry accepts. */
const PICTURE = /^[^"<>\n]+\.(?:a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)$/i;
export const STRENGTH_BONUS = /(?:^|\+)\s*(?:б\.?\s?с\.?|sb|бонус\s+силы|str(?:ength)?\s+bonus)\s*(?=$|[+−\p{Pd}])/iu;

/** Columns where "none" is a plain zero, whatever their usual value. */
const ZERO_WHEN_NONE = ["damage", "protection", "physical", "bonus", "cost", "mana", "health", "baseDamage"];
/** Columns where "none" means that the figure does not apply, as a sword has no range. */
const IGNORED_WHEN_NONE = ["range", "reach", "rows.to"];

export const isBlank = (cell: string): boolean => /^[\p{Pd}−]*$/u.test(cell);

/** A dash or a word such as «нет». */
export const saysNone = (cell: string): boolean => isBlank(cell) || (cell.length < 20 && NONE.includes(folded(cell)));

/** The parts of a list, as the GM has explained them. */
export const listIn = (cell: string, context: CellContext, separators = /[,;/\n]/): string[] =>
  cell
    .split(separators)
    .map((part) => context.meant(part.trim()))
    .filter((part) => !saysNone(part));

function readBoolean(column: Column, cell: string): boolean {
  // An emoji may be followed by an invisible variation selector.
  const word = cell.toLowerCase().replace(/[\ufe0e\ufe0f]|[.!]$/g, "");
  if (YES.includes(word) || Object.values(column.label).some((label) => stemmed(label) === stemmed(word))) return true;
  return NO.includes(word) ? false : refuse("import.cell.boolean", cell);
}

function readChoice({ labels, values }: FieldSpec & { kind: "choice" }, column: Column, cell: string): string {
  const value = column.choices.get(stemmed(cell));
  if (value !== undefined) return value;
  if (values.length > MOST_CHOICES_SHOWN) refuse("import.cell.unknown", cell);
  return refuse("invalid.choice", cell, { values: values.map((one) => text(`${labels}.${one}`)) });
}

function readDice(column: Column, cell: string, { layout }: CellContext): string {
  const addsStrength = layout.kind.addsStrength && column.id === "damage";
  const own = addsStrength ? cell.replace(STRENGTH_BONUS, "").replace(/^\s*\+/, "") || "0" : cell;
  // The formula's reader drops spaces, which would make `1d10 3` a die of 103 faces.
  const formula = /\d\s+\d/.test(own) ? null : parseFormula(own);
  return writeFormula(formula ?? refuse("invalid.dice", cell));
}

function readLine(column: Column, cell: string, context: CellContext): string {
  if (column.id === "img" && !PICTURE.test(cell)) refuse("import.cell.picture", cell);
  const line = cell
    .split(/[\n\t]/)
    .flatMap((part) => part.trim() || [])
    .join(" ");
  if (cell.includes("\n") && !column.isProse && column.id !== "flags") context.note(about("import.cell.joined", line));
  // A name copied from a web page has no-break spaces, and a search typed with plain ones would miss it.
  return column.id === "name" ? line.replace(/[\u00a0\u202f]/g, " ") : line;
}

function readValue(field: FieldSpec, column: Column, cell: string, context: CellContext): unknown {
  const isFigure = field.kind === "number" || (field.kind === "string" && field.format === "dice");
  if (isFigure && /\d[^]*\n[^]*\d/.test(cell)) refuse("import.cell.lines", cell);
  switch (field.kind) {
    case "number": {
      const value = readNumber(column, cell, field.max ?? Infinity, context);
      checkValue(field, value, cell);
      return value;
    }
    case "string":
      if (field.format === "html") return textToHtml(cell);
      return field.format === "dice" ? readDice(column, cell, context) : readLine(column, cell, context);
    case "key":
      return readLine(column, cell, context);
    case "boolean":
      return readBoolean(column, cell);
    case "choice":
      return readChoice(field, column, cell);
    case "nullable":
      return readValue(field.inner, column, cell, context);
    case "list":
      return [...new Set(listIn(cell, context).map((part) => readValue(field.element, column, part, context)))];
    default:
      throw new Error(`The field ${column.id} does not fit in a cell`);
  }
}

/** What a dash or «нет» stands for. Where that is not nothing, a note says so. */
function readNone(column: Column, cell: string, context: CellContext): unknown {
  const field = column.field.kind === "nullable" ? column.field.inner : column.field;
  if (field.kind === "string") return field.format === "dice" ? "0" : undefined;
  if (field.kind === "choice") return field.values.includes("none") ? "none" : column.choices.get(stemmed(cell));
  if (field.kind !== "number" || IGNORED_WHEN_NONE.includes(column.id)) return undefined;
  const isZero = ZERO_WHEN_NONE.includes(column.id) || column.id.startsWith("attributes.");
  if (isZero || filled(column.field) === 0) return 0;
  context.note(about("import.cell.notGiven", cell));
  return undefined;
}

/** Undefined for an empty cell. */
export function readCell(column: Column, written: string, context: CellContext): unknown {
  if (written === "") return undefined;
  if (written.length > LIMITS.cellLength) throw overLimit("cellLength");
  const cell = context.meant(written);
  if (SPREADSHEET_ERROR.test(cell)) refuse("import.cell.error", cell);
  const isFreeText = column.isProse || /(?:^|\.)name$/.test(column.id);
  if (!isFreeText && NOT_GIVEN.test(cell)) return void context.note(about("import.cell.notGiven", cell));
  if (!isFreeText && (column.id === "key" ? isBlank(cell) : saysNone(cell))) return readNone(column, cell, context);
  const plainly = (part: string): unknown => readValue(column.field, column, part, context);
  return column.mapping?.read ? column.mapping.read(cell, context, plainly) : plainly(cell);
}
