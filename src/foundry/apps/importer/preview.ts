/** A reading as the window draws it: the file's own cells, with each remark at its place. */
import { choiceIn } from "../../../content/columns.ts";
import { type Section, has } from "../../../content/header.ts";
import { kindLabel } from "../../../content/kinds.ts";
import type { ImportResult } from "../../../content/read.ts";
import { type Remark, Remarks, remarkText } from "../../../content/remarks.ts";
import { valuesIn } from "../../../content/rows.ts";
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
function byName(body: Section, rows: Row[]): { label: string; of: Map<number, string> } | undefined {
  const column = body.layout.columns.find(({ id }) => id === body.layout.kind.byName);
  if (!column || has(body, column.id)) return undefined;
  const named = [...valuesIn({ ...body, rows }, new Remarks())].map(([row, { [column.id]: value }]) => {
    return [row, value ? tr(`${choiceIn(column.field)?.labels}.${String(value)}`) : "—"] as const;
  });
  return { label: column.label[language()], of: new Map(named) };
}

function gridView(body: Section, { problems, notes, found }: ImportResult, steps: readonly PlannedWrite[]): GridView {
  const here = (remarks: Remark[]): Remark[] => remarks.filter(({ sheet }) => sheet === body.sheet);
  const marks = new Map<string, Marked>();
  for (const [tone, remarks] of [
    ["warning", notes],
    ["bad", problems],
  ] as const) {
    for (const { row, column, reason } of here(remarks)) marks.set(`${row}/${column}`, { tone, tip: say(reason) });
  }
  const faulty = new Set(here(problems).map(({ row }) => row));
  const later = body.rows.slice(ROWS_SHOWN).filter(({ number }) => faulty.has(number));
  const rows = [...body.rows.slice(0, ROWS_SHOWN), ...later.slice(0, ROWS_SHOWN)];
  const statuses = new Map(
    found.flatMap(({ place }, at) => (place.sheet === body.sheet ? [[place.row, steps[at]?.status]] : [])),
  );

  const width = Math.max(...[body.header, ...rows].map(({ cells }) => cells.length));
  const isWorthShowing = (at: number): boolean =>
    rows.length === 0 || rows.some(({ number, cells }) => cells[at] || marks.has(`${number}/${at}`));
  const shown = [...Array(width).keys()].filter(isWorthShowing);
  const cellsOf = ({ number, cells }: Row): Cell[] =>
    shown.map((at) => ({ text: cells[at]?.slice(0, CELL_SHOWN) ?? "", ...marks.get(`${number}/${at}`) }));
  const extra = byName(body, rows);
  const headings = cellsOf(body.header).map((cell, at) => ({ ...cell, letter: columnLetter(shown[at] ?? 0) }));
  return {
    title: [say(kindLabel(body.layout.kind)), body.sheet ?? []].flat().join(" · "),
    slots: found
      .flatMap(({ entry, place }) => (place.sheet === body.sheet && say(slotOf(entry))) || [])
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
    more: body.rows.length - rows.length,
  };
}

export const previewOf = (reading: ImportResult, steps: readonly PlannedWrite[]): Preview => ({
  problems: reading.problems.map(sentence),
  notes: reading.notes.map(sentence),
  grids: reading.sections.map((body) => gridView(body, reading, steps)),
});
