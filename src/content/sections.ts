/** Divides a worksheet into sections: each a header, the titles above it and the rows under it. */
import { type Layout, slotColumns } from "./layout.ts";
import { isBlank } from "./cells.ts";
import { best, exactColumn, type Section, sectionsOf, wordsIn } from "./header.ts";
import { isTable } from "./kinds.ts";
import { about } from "./refuse.ts";
import type { Remarks } from "./remarks.ts";
import { folded, stemmed } from "./spelling.ts";
import { coinOf, worthOf } from "./units.ts";
import type { Row, Worksheet } from "./worksheet.ts";

const ROWS_SEARCHED = 30;
const LONGEST_HEADING = 80;
/** The headings of the name column that are never an item's name, as «Щит» may be. */
const NAME = /^(?:название|наименование|имя|name|title)$/i;

/** Tells headings of any kind from other cells. */
export class Headings {
  readonly #roles = new Map<string, "name" | "other" | undefined>();

  constructor(readonly layouts: readonly Layout[]) {}

  #roleOf(cell: string): "name" | "other" | undefined {
    if (!cell || cell.length > LONGEST_HEADING) return undefined;
    if (!this.#roles.has(cell)) {
      const ids = exactColumn(this.layouts, cell).map(({ id }) => id);
      const other = ids.length ? "other" : undefined;
      this.#roles.set(cell, ids.includes("name") || ids.includes("rows.name") ? "name" : other);
    }
    return this.#roles.get(cell);
  }

  readonly isHeading = (cell: string): boolean => this.#roleOf(cell) !== undefined;
  readonly isName = (cell: string): boolean => this.#roleOf(cell) === "name";

  /** Mostly headings, one of them for the name, and no figures. */
  looksLikeHeader({ cells }: Row): boolean {
    if (cells.some((cell) => /^[+-]?\d/.test(cell) && !this.isHeading(cell)) || !cells.some(this.isName)) return false;
    const known = new Set(cells.filter(this.isHeading).map(folded)).size;
    return known >= 2 && known * 2 >= cells.filter(Boolean).length;
  }
}

/** One header from two rows, as when Covers stands over Head, Arms, Body and Legs. */
function joinedHeader(upper: Row, lower: Row | undefined, headings: Headings): Row | undefined {
  if (lower?.number !== upper.number + 1) return undefined;
  const [above, below] = [upper, lower].map(({ cells }) => cells.findIndex(headings.isName));
  const hasNameAbove = above !== -1 && [undefined, "", upper.cells[above ?? 0]].includes(lower.cells[above ?? 0]);
  const hasNameBelow = below !== -1 && !upper.cells[below ?? 0] && upper.cells.some(headings.isHeading);
  if ((!hasNameAbove && !hasNameBelow) || lower.cells.some((cell) => /^[+-]?\d/.test(cell))) return undefined;
  let group = "";
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, at) => {
    const [top = "", bottom = ""] = [upper.cells[at], lower.cells[at]];
    group = top || group;
    if (isBlank(bottom) || bottom === top) return top;
    if (/^[([]/.test(bottom) || coinOf(bottom) || (worthOf(bottom, "kg") ?? worthOf(bottom, "m")))
      return `${group}, ${bottom}`;
    return [`${bottom} ${group}`, `${group} ${bottom}`, bottom, top].find(headings.isHeading) ?? bottom;
  });
  const joined = { number: hasNameAbove ? upper.number : lower.number, cells };
  const known = (row: Row): number => new Set(row.cells.filter(headings.isHeading)).size;
  const addsUnits = cells.some((cell, at) => cell.startsWith(`${upper.cells[at]}, `));
  const isBetter =
    known(joined) > known(upper) ||
    addsUnits ||
    lower.cells.every((cell, at) => isBlank(cell) || cell === upper.cells[at]);
  return isBetter && headings.looksLikeHeader(joined) ? joined : undefined;
}

const isTitle = ({ cells }: Row): boolean => cells.filter(Boolean).length === 1;

function withJoinedHeaders(rows: readonly Row[], headings: Headings): Row[] {
  const result: Row[] = [];
  for (const row of rows) {
    const [upper, before] = [result.at(-1), result.at(-2)];
    // In the middle of a list, two items whose cells happen to be headings must not become one.
    const isSetApart = upper && (!before || isTitle(before) || before.number + 1 < upper.number);
    const mayStart = upper && (isSetApart || upper.cells.some((cell) => NAME.test(cell)));
    const joined = mayStart && !upper.cells.some((cell) => /^\d/.test(cell)) && joinedHeader(upper, row, headings);
    if (joined) result[result.length - 1] = joined;
    else result.push(row);
  }
  return result;
}

/** The first row that looks like a header, unless an earlier one has more headings, misspelt ones included. */
function firstHeader(rows: readonly Row[], headings: Headings): number {
  const plain = rows.findIndex((row) => headings.looksLikeHeader(row));
  const searched = rows.slice(0, plain < 0 ? ROWS_SEARCHED : Math.min(plain + 1, ROWS_SEARCHED));
  const scored = searched.flatMap((header, at) => {
    if (at > 0 && !header.cells.some(headings.isHeading)) return [];
    const [section] = sectionsOf(header, [], headings.layouts, []);
    const known = new Set(section?.columns.filter(Boolean)).size;
    const isNamed = header.cells.some(headings.isName) && known >= 2;
    // Any earlier header with a name column wins, or the rows under it would be lost.
    return section ? { at, score: isNamed ? Infinity : known } : [];
  });
  const [top] = best(scored, ({ score }) => score);
  return plain >= 0 && top?.score !== Infinity ? plain : (top?.at ?? -1);
}

/** Whether a row that looks like a header is one, rather than an item such as «Щит; Лёгкий». */
function startsSection(
  row: Row,
  titles: readonly Row[],
  { header, columns, layout }: Section,
  headings: Headings,
): boolean {
  if (row.cells.join("\t") === header.cells.join("\t")) {
    // A header that is only repeated, as on a new page, must not cut a wound table in two.
    const words = wordsIn(titles.flatMap(({ cells }) => cells));
    const namesSlot = slotColumns(layout.columns).some(({ choices }) => words.some((word) => choices.has(word)));
    return isTable(layout.kind) ? namesSlot : titles.length > 0;
  }
  return row.cells.some((cell, at) => {
    if (!headings.isHeading(cell)) return false;
    if (headings.isName(cell) && (header.cells.includes(cell) || NAME.test(cell))) return true;
    const { field, choices } = columns[at] ?? {};
    if (field?.kind === "string") return field.format === "dice";
    return !choices?.has(stemmed(cell)) && field?.kind !== "list" && field?.kind !== "boolean";
  });
}

/** For each section of a worksheet, its readings as the kinds that fit its header best. */
export function divide(
  worksheet: Worksheet,
  sheet: string | undefined,
  fileName: string,
  headings: Headings,
  remarks: Remarks,
): Section[][] {
  const rows = withJoinedHeaders(worksheet.rows, headings);
  const first = firstHeader(rows, headings);
  const above = rows.slice(0, Math.max(0, first));
  for (const { number, cells } of above.filter((row) => !isTitle(row) && row.cells.some((cell) => /^\d/.test(cell))))
    remarks.note({ sheet, row: number }, about("import.row.aboveHeader", cells.find(Boolean) ?? ""));
  const rulesets = wordsIn(above.flatMap(({ cells }) => cells)).filter((word) => /^d\d+$/.test(word));

  const sections: Section[][] = [];
  let open: Row[] = [];
  const start = (header: Row, at: number, titles: readonly Row[]): void => {
    const own = wordsIn([...titles.flatMap(({ cells }) => cells), worksheet.name, fileName]);
    const hints = own.some((word) => /^d\d+$/.test(word)) ? own : [...own, ...rulesets];
    const sample = rows.slice(at + 1, at + 1 + ROWS_SEARCHED);
    open = [];
    sections.push(sectionsOf(header, sample, headings.layouts, hints).map((one) => ({ ...one, sheet, rows: open })));
  };
  rows.forEach((row, at) => {
    if (at === first) return start(row, at, above);
    const current = sections.at(-1)?.[0];
    if (!current) return;
    if (!headings.looksLikeHeader(row)) return void open.push(row);
    const titles = open.slice(open.findLastIndex((one) => !isTitle(one)) + 1);
    if (!startsSection(row, titles, current, headings)) return void open.push(row);
    // A title that no empty row sets apart may be an item, so it stays to be noted as skipped.
    const apart = titles.findIndex(
      ({ number }, index) => number - 1 !== (open.at(index - titles.length - 1) ?? current.header).number,
    );
    if (apart >= 0) open.length -= titles.length - apart;
    start(row, at, titles);
  });
  return sections.filter((readings) => readings.length > 0);
}
