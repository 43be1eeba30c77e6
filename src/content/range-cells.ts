/** A range as people type it in a cell, or as a spreadsheet leaves it. */
import { Problem, text } from "../engine/text.ts";
import { readDate, readSerial } from "./dates.ts";
import type { Range } from "./ranges.ts";

const CLOSED = /^(?:от|from)?(\d+)(?:[.,]0+|(?:\p{Pd}+|−|\.{2,3}|…|до|to)(\d+))?$/u;
const OPEN =
  /^(?:(?:>=|≥|от)(\d+)|(\d+)(?:\+|\p{Pd}|и(?:ли)?(?:выше|больше|более)|(?:and|or)(?:above|more|up|higher)))$/u;

/** The range that a date was typed as. `next` is where the row above leads one to expect it to start. */
export function rangeFromDate(cell: string, next: number): Range | undefined {
  const date = readDate(cell) ?? readSerial(cell);
  if (!date) return undefined;
  // A range rises, so it does not matter which number was taken for the month.
  const [from, to] = [Math.min(...date.numbers), Math.max(...date.numbers)];
  return from === 1 && to === next && date.year !== undefined && date.year > to
    ? { from: to, to: date.year }
    : { from, to };
}

export function readRange(cell: string): Range {
  const bare = cell.toLowerCase().replace(/\s/g, "");
  const closed = CLOSED.exec(bare);
  if (closed) return { from: Number(closed[1]), to: Number(closed[2] ?? closed[1]) };
  const open = OPEN.exec(bare);
  if (open) return { from: Number(open[1] ?? open[2]), to: null };
  throw new Problem(text("import.cell.range", { value: cell.slice(0, 60) }));
}
