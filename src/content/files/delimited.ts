import Papa from "papaparse";

import { type Language, Problem, text } from "../../engine/text.ts";
import { LIMITS, overLimit } from "../limits.ts";
import type { Grid, Worksheet } from "../worksheet.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
const HEADER_SEARCH = { rows: 30, characters: 100_000 };

/** What a spreadsheet would run as a formula, and text that already looks guarded against that. */
const FORMULA = /^'*[=+\-@\t\r]/;

function parse(content: string, delimiter: string, preview: number): Papa.ParseResult<string[]> {
  // People who type CSV put spaces around quoted cells.
  const padded = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`, "gm");
  const options = { delimiter, newline: "\n", preview } as const;
  const result = Papa.parse<string[]>(content.replace(padded, "$1$2"), options);
  // Cells copied from a spreadsheet are not always quoted, even when they start with a quotation mark.
  const unquoted = delimiter === "\t" && result.errors.some(({ code }) => code === "InvalidQuotes");
  return unquoted ? Papa.parse<string[]>(content, { ...options, quoteChar: "\0" }) : result;
}

/** Counting separators is fooled by titles and decimal commas; the right one is that which reveals a header. */
function delimiterOf(content: string, isHeading: (cell: string) => boolean): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = parse(content.trimStart().slice(0, HEADER_SEARCH.characters), delimiter, HEADER_SEARCH.rows);
    const rows = data.map((cells) => cells.slice(0, LIMITS.columns));
    // Among separators that reveal as many headings, the one that gives the most cells is taken.
    return Math.max(0, ...rows.map((cells) => cells.filter(isHeading).length + cells.length / 1000));
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}

const unguarded = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

export function readDelimited(whole: string, isHeading: (cell: string) => boolean): Worksheet {
  // Excel does not count its own `sep=;` line as a row.
  const content = whole.replace(/^"?sep=."?\n/i, "");
  const { data, errors, meta } = parse(content, delimiterOf(content, isHeading), LIMITS.lastRow);
  const [error] = errors;
  if (error) throw new Problem(text("import.file.quotes", { row: (error.row ?? 0) + 1 }));
  if (meta.truncated && /[^\s;,]/.test(content.slice(meta.cursor))) throw overLimit("rows");
  return { name: "", rows: data.map((cells, index) => ({ number: index + 1, cells: cells.map(unguarded) })) };
}

/** Russian spreadsheets expect semicolons and decimal commas, and would read 3.5 as the third of May. */
export function writeDelimited({ rows }: Grid, format: "csv" | "tsv", language: Language): string {
  const russian = language === "ru";
  const written = (cell: string | number): string => {
    if (typeof cell === "number") return russian ? String(cell).replace(".", ",") : String(cell);
    return FORMULA.test(cell) ? `'${cell}` : cell;
  };
  const comma = russian ? ";" : ",";
  const body = Papa.unparse(
    rows.map((row) => row.map(written)),
    // Quoting every separator keeps a cell whole, and so guarded, whichever one the spreadsheet splits at.
    { delimiter: format === "tsv" ? "\t" : comma, quotes: (cell: string) => /[;,\t]\s*[=+\-@]/.test(cell) },
  );
  // Without the byte-order mark, Excel does not take the file for UTF-8.
  return `\ufeff${body}\r\n`;
}
