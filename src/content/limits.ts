import { Problem, text } from "../engine/text.ts";

export const MEGABYTE = 2 ** 20;

export const LIMITS = {
  megabytes: 10,
  unpackedMegabytes: 60,
  /** Rows under the headers, over all sheets of a file. */
  rows: 20_000,
  /** Room for titles, headers and empty rows as well. */
  lastRow: 50_000,
  sheets: 100,
  /** Headers with their rows, over all sheets. */
  sections: 500,
  columns: 200,
  cellLength: 10_000,
  /** Reading stops after so many problems. */
  problems: 500,
  /** And after so many faulty cells, however few problems they make. */
  faults: 5000,
} as const;

export const overLimit = (limit: Exclude<keyof typeof LIMITS, "faults">): Problem =>
  new Problem(text(`import.limit.${limit}`, { most: LIMITS[limit] }));

/** Refuses a file that is over the size limit. */
export function checkSize(bytes: number): void {
  if (bytes > LIMITS.megabytes * MEGABYTE) throw overLimit("megabytes");
}
