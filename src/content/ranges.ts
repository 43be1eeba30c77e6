import { text, type Text } from "../engine/text.ts";

/** The results that a table's row answers to; a null `to` is "and above". */
export interface Range {
  from: number;
  to: number | null;
}

/** With an en dash, which no spreadsheet takes for a date. */
export function writeRange({ from, to }: Range): string {
  if (to === null) return `${from}+`;
  return to === from ? String(from) : `${from}–${to}`;
}

export interface PlacedRange extends Range {
  row: number;
  name: string;
}

/** Every gap and overlap in a table that must answer to 1 … `last`, or to 1 and above if `last` is null. */
export function coverageFaults(ranges: readonly PlacedRange[], last: number | null): { row: number; reason: Text }[] {
  const faults: { row: number; reason: Text }[] = [];
  const end = ({ to }: Range): number => to ?? Infinity;
  const span = (from: number, to: number): string => writeRange({ from, to: to === Infinity ? null : to });
  const gap = (row: number, from: number, to: number): void => {
    if (from <= to) faults.push({ row, reason: text("import.table.gap", { range: span(from, to) }) });
  };
  let farthest: PlacedRange | undefined;
  for (const range of ranges.toSorted((a, b) => a.from - b.from)) {
    const reached = farthest ? end(farthest) : 0;
    gap(range.row, reached + 1, range.from - 1);
    if (farthest && range.from <= reached) {
      const rows = { first: farthest.row, firstName: farthest.name, second: range.row, secondName: range.name };
      const shared = span(range.from, Math.min(reached, end(range)));
      faults.push({ row: range.row, reason: text("import.table.overlap", { ...rows, range: shared }) });
    }
    if (end(range) > reached) farthest = range;
  }
  if (!farthest || farthest.to === null) return faults;
  if (last !== null) gap(farthest.row, farthest.to + 1, last);
  else
    faults.push({ row: farthest.row, reason: text("import.table.closed", { from: farthest.from, to: farthest.to }) });
  return faults;
}
