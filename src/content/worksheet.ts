import type { Text } from "../engine/text.ts";

/** A row of cells under the number that its author sees: the spreadsheet's row, or the line of a Markdown file. */
export interface Row {
  number: number;
  cells: string[];
  /** For each cell that is merged with one to its left, the column that holds the text. */
  mergedFrom?: Record<number, number>;
}

/** One grid of a file, without its empty rows. */
export interface Worksheet {
  /** A workbook's tab, or the line above a Markdown table. */
  name: string;
  rows: Row[];
  /** What was left out or guessed in reading it. */
  notes?: { row?: number; column?: number; reason: Text }[];
}

/** A grid to write; the first row is the header. */
export interface Grid {
  name: string;
  rows: (string | number)[][];
}

export const FORMATS = ["xlsx", "csv", "tsv", "md"] as const;
export type Format = (typeof FORMATS)[number];

/** A spreadsheet's name for the column at `index`: A, B, … AA. */
export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter;
}
