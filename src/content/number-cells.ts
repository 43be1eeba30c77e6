/** A number as people type it: grouped, as a fraction, with a unit or with a coin. */
import type { Column, NumberStyle } from "./layout.ts";
import { readDate, readSerial } from "./dates.ts";
import { refuse } from "./refuse.ts";
import { coinOf, headingWorth, splitHeading, worthOf } from "./units.ts";

const LARGEST = 1e9;
const FIGURE = /^([^\d+\-.,]*)([+-]? ?[\d.,][\d .,/'’]*?(?:e[+-]?\d+)?)(?<![ '’])(\D*)$/;
const GROUPED = /^[+-]?\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?$/;
const FRACTION = /^(?:(\d+) )?(\d)\/(\d\d?)$/;
const PIECES = /^(?:шт|штук[аи]?|pcs?|[xх×])$/;

const isMoney = ({ id }: Column): boolean => id === "price" || id === "money";

function partsOf(cell: string): { figure: string; word: string } | undefined {
  const plain = cell
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKD").replace("⁄", "/")}`)
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[−\p{Pd}]/gu, "-")
    .trim();
  const [, before = "", figure, after = ""] = (plain.length < 100 && FIGURE.exec(plain)) || [];
  return figure ? { figure, word: (before + after).replace(/\./g, "").trim() } : undefined;
}

/** The decimal mark of a figure that cannot be a grouped thousand. */
export const decimalMarkOf = (cell: string): string | undefined =>
  /^[^.,]*\d([.,])(?:\d\d?|\d{4,})(?![\d.,])/.exec(cell)?.[1] ?? /^\D*0([.,])\d/.exec(cell)?.[1];

/** The heading's coin, or else the commonest among the cells. */
function coinIn(heading: string, cells: readonly string[]): NumberStyle["coin"] {
  const named = coinOf(splitHeading(heading)[1]);
  if (named) return { id: named, example: heading };
  const counts = new Map<string, { id: string; example: string; count: number }>();
  for (const example of cells) {
    const id = coinOf(partsOf(example)?.word ?? "");
    if (!id) continue;
    const tally = counts.get(id) ?? { id, example, count: 0 };
    tally.count++;
    counts.set(id, tally);
  }
  return [...counts.values()].sort((a, b) => b.count - a.count)[0];
}

export function columnStyle(
  column: Column,
  heading: string,
  cells: () => string[],
): Pick<NumberStyle, "worth" | "coin"> {
  return {
    worth: (column.unit && headingWorth(heading, column.unit)) ?? 1,
    coin: isMoney(column) ? coinIn(heading, cells()) : undefined,
  };
}

/** Whether `1,200` or `1.200` may be a thousand and more as well as a fraction. */
function isAmbiguous(digits: string, column: Column, { language, decimalMarks }: NumberStyle): boolean {
  const mark = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/.exec(digits)?.[1];
  if (!mark) return false;
  if (mark === "," && language === "en") return true;
  if (decimalMarks.has(mark === "," ? "." : ",") && !decimalMarks.has(mark)) return true;
  // Nobody pads a price out to thousandths.
  return isMoney(column) && digits.endsWith("0");
}

/** Digits with a decimal point and no grouping. */
function withPoint(digits: string): string {
  if (/^[+-]?\d{1,3}(?:(?:,\d{3})+\.\d+|(?:,\d{3}){2,})$/.test(digits)) return digits.replaceAll(",", "");
  if (/^[+-]?\d{1,3}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,})$/.test(digits))
    return digits.replaceAll(".", "").replace(",", ".");
  return digits.replace(",", ".");
}

function figureValue(figure: string, cell: string, column: Column, style: NumberStyle): number {
  const [, whole = "0", above, below] = FRACTION.exec(figure) ?? [];
  // A range of 2/4 is a short one and a long one, not a half.
  if (Number(above) < Number(below) && (column.unit !== "m" || above === "1"))
    return Number(whole) + Number(above) / Number(below);
  const signed = figure.replace(/^([+-]) /, "$1");
  const digits = GROUPED.test(signed) ? signed.replace(/[ '’]/g, "") : signed;
  if (/\d[.,]?[ /]+\d/.test(digits)) refuse("import.cell.twoNumbers", cell);
  if (isAmbiguous(digits, column, style)) {
    const short = String(Number(withPoint(digits)));
    // A fourth decimal cannot be taken for a thousands group.
    const plainly = /\.\d{3}$/.test(short) ? `${short}0` : short;
    const fraction = style.language === "ru" ? plainly.replace(".", ",") : plainly;
    refuse("import.cell.comma", cell, { whole: digits.replace(/[.,]/, ""), fraction });
  }
  const plain = withPoint(digits);
  const value = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(value) ? value : refuse("invalid.number", cell);
}

/** What the figure is multiplied by, given the word beside it. */
function worthOfWord(word: string, cell: string, column: Column, style: NumberStyle): number {
  if (!word) return style.worth;
  if (column.unit) {
    return worthOf(word, column.unit) ?? refuse("import.cell.unit", cell, { label: column.label[style.language] });
  }
  const coin = isMoney(column) || /^\p{Sc}$/u.test(word) ? coinOf(word) : undefined;
  if (coin && style.coin && coin !== style.coin.id) refuse("import.cell.coins", cell, { other: style.coin.example });
  return coin || (column.id === "quantity" && PIECES.test(word)) ? 1 : refuse("invalid.number", cell);
}

export function readNumber(column: Column, cell: string, most: number, style: NumberStyle): number {
  const date = readDate(cell) ?? (Number(cell) > most ? readSerial(cell) : undefined);
  // 3.5 and 3.05 make the same date, so the number cannot be recovered for certain.
  if (date) refuse("import.cell.date", cell, { guess: date.numbers.join(style.language === "ru" ? "," : ".") });
  const parts = partsOf(cell);
  if (!parts)
    return refuse(/\d ?\p{L}*\s*[\p{Pd} ]\s*\d/u.test(cell) ? "import.cell.twoNumbers" : "invalid.number", cell);
  const value = figureValue(parts.figure, cell, column, style);
  if (Math.abs(value) > LARGEST) refuse("import.cell.huge", cell);
  const worth = worthOfWord(parts.word, cell, column, style);
  // Adding 0 turns −0 into 0.
  return (worth === 1 ? value : Number((value * worth).toFixed(4))) + 0;
}
