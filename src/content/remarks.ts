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

export interface Remark extends Place {
  reason: Text;
}

/** Problems stop an import. Notes say what was skipped or put right. */
export class Remarks {
  readonly problems: Remark[] = [];
  readonly notes: Remark[] = [];

  get full(): boolean {
    return this.problems.length >= LIMITS.problems;
  }

  problem(place: Place, reason: Text): void {
    if (this.full) return;
    const last = this.problems.push({ ...place, reason }) === LIMITS.problems;
    if (last) this.problems.push({ reason: text("import.limit.problems", { most: LIMITS.problems }) });
  }

  note(place: Place, reason: Text): void {
    if (this.notes.length < LIMITS.problems) this.notes.push({ ...place, reason });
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

/** «Строка 4, столбец B (Урон): …» */
export function remarkText({ sheet, row, column, heading, reason }: Remark): Text {
  const letter = column === undefined ? undefined : columnLetter(column);
  const place = [
    ...(sheet === undefined ? [] : [text("import.place.sheet", { sheet })]),
    ...(row === undefined ? [] : [text("import.place.row", { row })]),
    ...(letter
      ? [heading ? text("import.place.heading", { letter, heading }) : text("import.place.column", { letter })]
      : []),
  ];
  return place.length ? text("invalid.at", { path: place, reason }) : reason;
}
