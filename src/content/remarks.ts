import { Problem, type Text, text } from "../engine/text.ts";
import { LIMITS } from "./limits.ts";
import { columnLetter } from "./worksheet.ts";

export interface Place {
  /** Given when the file has several. */
  sheet?: string;
  row?: number;
  /** Counted from 0. */
  column?: number;
  heading?: string;
}

/** One problem or note. The same fault in several rows of a column is one remark, worded for the first of them. */
export interface Remark extends Place {
  reason: Text;
  /** Every row that it is about. */
  rows?: number[];
  /** The different texts that were at fault in those rows. */
  values?: string[];
}

const MOST_VALUES = 50;
const SHOWN = { runs: 10, values: 5 };

/** These say something different about each row, so they are never gathered into one. */
const ABOUT_ONE_ROW = /^import\.table\.(?:gap|overlap|closed|rival|date)$/;

class RemarkList {
  readonly all: Remark[] = [];
  readonly #byFault = new Map<string, Required<Pick<Remark, "rows" | "values">>>();

  add(place: Place, reason: Text): void {
    const { sheet, row, column, heading } = place;
    const { value, label } = reason.args ?? {};
    const isGathered = row !== undefined && !ABOUT_ONE_ROW.test(reason.key);
    const fault = JSON.stringify([sheet, column, heading, reason.key, label]);
    let lists = isGathered ? this.#byFault.get(fault) : undefined;
    if (!lists) {
      if (this.all.length >= LIMITS.problems) return;
      lists = { rows: [], values: [] };
      this.#byFault.set(fault, lists);
      this.all.push({ ...place, reason, ...lists });
    }
    const { rows, values } = lists;
    if (row !== undefined && rows.at(-1) !== row) rows.push(row);
    if (typeof value === "string" && values.length < MOST_VALUES && !values.includes(value)) values.push(value);
  }
}

/** Problems stop an import. Notes say what was skipped, assumed or put right. */
export class Remarks {
  readonly #problems = new RemarkList();
  readonly #notes = new RemarkList();
  readonly problems = this.#problems.all;
  readonly notes = this.#notes.all;
  /** Every fault so far, however they are gathered. */
  faults = 0;

  get full(): boolean {
    return this.problems.length >= LIMITS.problems || this.faults >= LIMITS.faults;
  }

  problem(place: Place, reason: Text): void {
    if (this.full) return;
    this.faults++;
    this.#problems.add(place, reason);
    if (this.full) this.problems.push({ reason: text("import.limit.problems", { most: this.faults }) });
  }

  note(place: Place, reason: Text): void {
    this.#notes.add(place, reason);
  }

  /** What `read` gives, or undefined once its Problem is recorded. */
  attempt<T>(place: () => Place, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.problem(place(), error.reason);
      return undefined;
    }
  }
}

const firstOf = <T>(all: readonly T[], most: number): (T | "…")[] =>
  all.length > most ? [...all.slice(0, most), "…"] : [...all];

/** `2–4, 7` */
function runsOf(rows: readonly number[]): string[] {
  const starts = rows.filter((row, at) => rows[at - 1] !== row - 1);
  const ends = rows.filter((row, at) => rows[at + 1] !== row + 1);
  return starts.map((start, at) => (start === ends[at] ? String(start) : `${start}–${ends[at]}`));
}

function rowsText({ row, rows = [] }: Remark): Text[] {
  if (rows.length > 1) return [text("import.place.rows", { rows: firstOf(runsOf(rows), SHOWN.runs) })];
  return row === undefined ? [] : [text("import.place.row", { row })];
}

/** «Строки 4–6, столбец B (Урон): …» */
export function remarkText(remark: Remark): Text {
  const { sheet, column, heading, values = [] } = remark;
  const letter = column === undefined ? undefined : columnLetter(column);
  const place = [
    ...(sheet === undefined ? [] : [text("import.place.sheet", { sheet })]),
    ...rowsText(remark),
    ...(letter
      ? [heading ? text("import.place.heading", { letter, heading }) : text("import.place.column", { letter })]
      : []),
  ];
  const quoted = values.slice(1).map((value) => text("import.quoted", { value }));
  const others = firstOf(quoted, SHOWN.values);
  const reason = others.length ? text("import.likewise", { reason: remark.reason, others }) : remark.reason;
  return place.length ? text("invalid.at", { path: place, reason }) : reason;
}
