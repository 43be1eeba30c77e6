/** A read file as the window draws it: the file's own cells, with each remark at its place. */
import { bookChoice, choiceIn } from "../../../content/layout.ts";
import { has, nameColumn, type Section } from "../../../content/header.ts";
import { kindLabel } from "../../../content/kinds.ts";
import type { ImportResult } from "../../../content/read.ts";
import { type Remark, remarkText } from "../../../content/remarks.ts";
import { columnLetter, type Row } from "../../../content/worksheet.ts";
import { slotOf } from "../../../content/tables.ts";
import type { PlannedWrite } from "../../../content/updates.ts";
import { language, say, tr } from "../../host/i18n.ts";

/** So many rows from the top, and as many again of those with problems. */
const ROWS_SHOWN = 60;
const CELL_SHOWN = 160;

interface Marked {
  tone?: "bad" | "warning";
  tip?: string;
}
type Cell = Marked & { text: string };

interface GridView {
  title: string;
  /** What each wound or injury table was taken to be for. */
  slots: string;
  headings: (Cell & { letter?: string })[];
  rows: (Marked & { number: number; status?: string; cells: Cell[] })[];
  more: number;
}

export interface Preview {
  problems: string[];
  notes: string[];
  grids: GridView[];
}

const sentence = (remark: Remark): string => say(remarkText(remark)).replace(/^./, (first) => first.toUpperCase());

/** Which of the book's things each row was taken for, where only its name says so. */
function byName(section: Section, rows: Row[]): { label: string; of: Map<number, string> } | undefined {
  const column = section.layout.columns.find(({ id }) => id === section.layout.kind.byName);
  if (!column || has(section, column.id)) return undefined;
  const nameAt = section.columns.findIndex((one) => one?.id === nameColumn(section.layout));
  const named = rows.map(({ number, cells }) => {
    const value = bookChoice(section.layout, cells[nameAt] ?? "");
    return [number, value ? tr(`${choiceIn(column.field)?.labels}.${value}`) : "—"] as const;
  });
  return { label: column.label[language()], of: new Map(named) };
}

function gridView(
  section: Section,
  { problems, notes, found }: ImportResult,
  writes: readonly PlannedWrite[],
): GridView {
  const here = (remarks: Remark[]): Remark[] => remarks.filter(({ sheet }) => sheet === section.sheet);
  const marks = new Map<string, Marked>();
  for (const [tone, remarks] of [
    ["warning", notes],
    ["bad", problems],
  ] as const) {
    for (const { rows = [], column, reason, values = [] } of here(remarks)) {
      const tip = say(values.length > 1 ? remarkText({ reason, values }) : reason);
      for (const row of rows) marks.set(`${row}/${column}`, { tone, tip });
    }
  }
  const faulty = new Set(here(problems).flatMap(({ rows = [] }) => rows));
  const later = section.rows.slice(ROWS_SHOWN).filter(({ number }) => faulty.has(number));
  const rows = [...section.rows.slice(0, ROWS_SHOWN), ...later.slice(0, ROWS_SHOWN)];
  const statuses = new Map(
    found.flatMap(({ place }, at) => (place.sheet === section.sheet ? [[place.row, writes[at]?.status]] : [])),
  );

  const width = Math.max(...[section.header, ...rows].map(({ cells }) => cells.length));
  const isWorthShowing = (at: number): boolean =>
    rows.length === 0 || rows.some(({ number, cells }) => cells[at] || marks.has(`${number}/${at}`));
  const shown = [...Array(width).keys()].filter(isWorthShowing);
  const cellsOf = ({ number, cells }: Row): Cell[] =>
    shown.map((at) => ({ text: cells[at]?.slice(0, CELL_SHOWN) ?? "", ...marks.get(`${number}/${at}`) }));
  const numbers = new Set<number | undefined>(section.rows.map(({ number }) => number));
  const extra = byName(section, rows);
  const headings = cellsOf(section.header).map((cell, at) => ({ ...cell, letter: columnLetter(shown[at] ?? 0) }));
  return {
    title: [say(kindLabel(section.layout.kind)), section.sheet ?? []].flat().join(" · "),
    slots: found
      .flatMap(
        ({ entry, place }) => (place.sheet === section.sheet && numbers.has(place.row) && say(slotOf(entry))) || [],
      )
      .slice(0, ROWS_SHOWN)
      .join(" · "),
    headings: extra ? [...headings, { text: extra.label }] : headings,
    rows: rows.map((row) => {
      const status = statuses.get(row.number);
      return {
        ...marks.get(`${row.number}/undefined`),
        number: row.number,
        status: status && tr(`importer.status.${status}`),
        cells: extra ? [...cellsOf(row), { text: extra.of.get(row.number) ?? "" }] : cellsOf(row),
      };
    }),
    more: section.rows.length - rows.length,
  };
}

export const previewOf = (result: ImportResult, writes: readonly PlannedWrite[]): Preview => ({
  problems: result.problems.map(sentence),
  notes: result.notes.map(sentence),
  grids: result.sections.map((section) => gridView(section, result, writes)),
});
