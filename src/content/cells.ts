/** One cell to one value. Whatever is wrong is thrown as a Problem, to which the caller adds the place. */
import { parseFormula, writeFormula } from "../engine/dice.ts";
import type { FieldSpec } from "../engine/fields.ts";
import { type Argument, type Language, Problem, text } from "../engine/text.ts";
import { faultsIn } from "../engine/validation.ts";
import type { Column } from "./columns.ts";
import { readDate, readSerial } from "./dates.ts";
import { LIMITS, overLimit } from "./limits.ts";
import { textToHtml } from "./html.ts";
import { folded, stemmed } from "./spelling.ts";
import { NO, YES } from "./synonyms.ts";

const LARGEST = 1e9;
const MOST_CHOICES_SHOWN = 20;
const SPREADSHEET_ERROR = /^#(?:N\/A|Н\/Д|[A-ZА-Я/0]+[!?]|#+)$/;
/** The pictures that Foundry accepts. */
const PICTURE = /^[^"<>\n]+\.(?:a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)$/i;

export function refuse(key: string, cell: string, args?: Record<string, Argument>): never {
  throw new Problem(text(key, { value: cell.slice(0, 60), ...args }));
}

/** A dash is how people write "nothing here". */
export const isBlank = (cell: string): boolean => /^\p{Pd}*$/u.test(cell);

export const listIn = (cell: string): string[] => cell.split(/[,;/\n]/).flatMap((part) => part.trim() || []);

export function checkValue(field: FieldSpec, value: unknown): void {
  const [fault] = faultsIn(field, value);
  if (fault) throw new Problem(fault.reason);
}

/** Digits with a decimal point and no grouping. */
function withPoint(digits: string, cell: string, language: Language): string {
  if (/^[+-]?\d{1,3}(?:(?:,\d{3})+\.\d+|(?:,\d{3}){2,})$/.test(digits)) return digits.replaceAll(",", "");
  if (/^[+-]?\d{1,3}(?:\.\d{3})+,\d+$/.test(digits)) return digits.replaceAll(".", "").replace(",", ".");
  const point = digits.replace(",", ".");
  if (language === "ru" || !/^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits)) return point;
  return refuse("import.cell.comma", cell, { whole: digits.replace(",", ""), fraction: point });
}

function readNumber(field: FieldSpec & { kind: "number" }, column: Column, cell: string, language: Language): number {
  const date = readDate(cell) ?? (Number(cell) > (field.max ?? Infinity) ? readSerial(cell) : undefined);
  // 3.5 and 3.05 make the same date, so the number cannot be had back for certain.
  if (date) refuse("import.cell.date", cell, { guess: date.numbers.join(language === "ru" ? "," : ".") });
  const bare = cell
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .toLowerCase()
    .replace(/[\s'’$€£₽]/g, "")
    .replace(/[−\p{Pd}]/gu, "-");
  const units = Object.values(column.label).flatMap((label) => label.split(", ")[1] ?? []);
  const unit = units.find((one) => bare.endsWith(one)) ?? "";
  const digits = withPoint(bare.slice(0, bare.length - unit.length), cell, language);
  const value = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/.test(digits) ? Number(digits) : NaN;
  if (!Number.isFinite(value)) refuse("invalid.number", cell);
  if (Math.abs(value) > LARGEST) refuse("import.cell.huge", cell);
  checkValue(field, value);
  // Turns −0 into 0.
  return value + 0;
}

function readBoolean(cell: string): boolean {
  const word = cell.toLowerCase();
  return YES.includes(word) || (NO.includes(word) ? false : refuse("import.cell.boolean", cell));
}

function readChoice({ labels, values }: FieldSpec & { kind: "choice" }, column: Column, cell: string): string {
  const value = column.choices.get(stemmed(cell));
  if (value !== undefined) return value;
  if (values.length > MOST_CHOICES_SHOWN) refuse("import.cell.unknown", cell);
  return refuse("invalid.choice", cell, { values: values.map((one) => text(`${labels}.${one}`)) });
}

function readString(field: FieldSpec & { kind: "string" }, column: Column, cell: string): string {
  if (field.format === "html") return textToHtml(cell);
  if (field.format === "dice") return writeFormula(parseFormula(cell) ?? refuse("invalid.dice", cell));
  if (column.id === "img" && !PICTURE.test(cell)) refuse("import.cell.picture", cell);
  return cell
    .split(/[\n\t]/)
    .flatMap((part) => part.trim() || [])
    .join(" ");
}

function readValue(field: FieldSpec, column: Column, cell: string, language: Language): unknown {
  switch (field.kind) {
    case "number":
      return readNumber(field, column, cell, language);
    case "string":
      return readString(field, column, cell);
    case "boolean":
      return readBoolean(cell);
    case "choice":
      return readChoice(field, column, cell);
    case "nullable":
      return readValue(field.inner, column, cell, language);
    case "list":
      if (folded(cell) === "нет" || folded(cell) === "none") return [];
      return [...new Set(listIn(cell).map((part) => readValue(field.element, column, part, language)))];
    case "object":
      throw new Error(`The field ${column.id} does not fit in a cell`);
  }
}

/** Undefined for an empty cell. `language` is the header's, and decides what `1,250` is. */
export function readCell(column: Column, cell: string, language: Language): unknown {
  const { field } = column;
  if (cell.length > LIMITS.cellLength) throw overLimit("cellLength");
  if (SPREADSHEET_ERROR.test(cell)) refuse("import.cell.error", cell);
  const isProse = field.kind === "string" && field.format !== "dice" && !["img", "key"].includes(column.id);
  if (isProse ? cell === "" : isBlank(cell)) return undefined;
  return readValue(field, column, cell, language);
}
