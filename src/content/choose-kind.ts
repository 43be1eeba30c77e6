/** Which kind a section holds, when its header fits several. */
import { text } from "../engine/text.ts";
import { isSentence } from "./abilities.ts";
import { exportedColumns } from "./layout.ts";
import { best, has, hintsFor, type Section } from "./header.ts";
import { existingFor, type ReadEntry, readItems } from "./items.ts";
import { isCreature, isTable, type Kind, kindLabel } from "./kinds.ts";
import { Remarks } from "./remarks.ts";
import type { ReadContext } from "./rows.ts";
import { readTables } from "./tables.ts";
import type { Row } from "./worksheet.ts";

const ROWS_TRIED = 50;

export const readSection = (section: Section, context: ReadContext): ReadEntry[] =>
  isTable(section.layout.kind) ? readTables(section, context) : readItems(section, context);

function faultsAs(section: Section, context: ReadContext): number {
  const remarks = new Remarks();
  readSection({ ...section, rows: section.rows.slice(0, ROWS_TRIED) }, { ...context, remarks });
  return remarks.faults;
}

/** Each ruleset has words of its own, so the abilities can tell which one a table is for. */
function sentencesIn({ layout, columns, rows }: Section, { readers, existing }: ReadContext): number {
  const at = columns.findIndex((column) => column?.id === "abilities");
  const lines = rows.slice(0, ROWS_TRIED).flatMap(({ cells }) => cells[at]?.split("\n") ?? []);
  return lines.filter((line) => isSentence(line, { layout, readers, catalogue: existing })).length;
}

const hasTypicalColumn = (section: Section): boolean => has(section, ...(section.layout.kind.typicalColumns ?? []));

function updatesExisting({ layout, columns }: Section, { cells }: Row, { existing }: ReadContext): boolean {
  const [name = "", key] = ["name", "key"].map((id) => cells[columns.findIndex((column) => column?.id === id)]);
  return existingFor(existing, layout.kind.id, name, key) !== undefined;
}

/** A row that updates an existing entry has that entry's kind, so one price list can cover weapons and armour. */
function byExisting(readings: Section[], context: ReadContext): { matched: Section[]; rest: Row[] } {
  const matched = readings.map((section): Section => ({ ...section, rows: [] }));
  const rest: Row[] = [];
  for (const row of readings[0]?.rows ?? []) {
    const [only, another] = matched.filter((section) => updatesExisting(section, row, context));
    (only && !another ? only.rows : rest).push(row);
  }
  return { matched: matched.filter(({ rows }) => rows.length > 0), rest };
}

/** Decides by the columns that are typical of each kind. Undefined, with a problem, if they do not decide. */
function byColumns(readings: Section[], likely: Kind | undefined, context: ReadContext): Section | undefined {
  const { remarks } = context;
  const left = best(readings, (one) => (hasTypicalColumn(one) ? 1 : -Number(Boolean(one.layout.kind.typicalColumns))));
  const [first] = left;
  if (!first) return undefined;
  const isGeneral = !hasTypicalColumn(first) && readings.length > 1;
  const rivals = isGeneral ? readings : left;
  const expected = rivals.find(({ layout }) => layout.kind === likely);
  if (expected) return expected;
  const place = { sheet: first.sheet, row: first.header.number };
  const args = { kind: kindLabel(first.layout.kind), kinds: rivals.map(({ layout }) => kindLabel(layout.kind)) };
  const isOneRuleset = left.every(({ layout }) => layout.kind.ruleset === first.layout.kind.ruleset);
  // Faulty cells are worth naming whichever kind was meant.
  if (left.length === 1 || (isOneRuleset && !isGeneral) || faultsAs(first, context) > 0) {
    const mayBeCreatures = left.some(({ layout }) => isCreature(layout.kind) !== isCreature(first.layout.kind));
    if (isGeneral || mayBeCreatures) remarks.note(place, text("import.header.assumed", args));
    return first;
  }
  remarks.problem(place, text(isGeneral ? "import.header.general" : "import.header.ambiguous", args));
  return undefined;
}

/** The section as one kind or, if its rows update entries of several, as each of those. `previous` stands above it. */
export function chooseKind(readings: Section[], previous: Section | undefined, context: ReadContext): Section[] {
  if (readings.length === 1) return readings;
  // One kind's template can be a part of another's, and an older release's template lacks the newer columns.
  const isTemplate = (one: Section): boolean => ["key", "img", "house"].every((id) => has(one, id));
  const lacking = (one: Section): number => exportedColumns(one.layout).filter(({ id }) => !has(one, id)).length;
  const whole = readings.every(isTemplate) ? best(readings, (one) => -lacking(one)) : readings;
  const fitting = best(whole, (one) => (whole.length > 1 ? -faultsAs(one, context) : 0));
  const named = best(fitting, (one) => hintsFor(one, context.readers));
  const hinted = best(named, (one) => (named.length > 1 ? sentencesIn(one, context) : 0));
  if (hinted.length === 1) return hinted;

  const { matched, rest } = byExisting(context.existing.entries.length ? hinted : [], context);
  if (matched.length > 0 && rest.length === 0) return matched;
  const isSameHeader = previous?.header.cells.join("\t") === hinted[0]?.header.cells.join("\t");
  const likely = matched.length === 1 ? matched[0] : isSameHeader ? previous : undefined;
  const unmatched = matched.length > 0 ? hinted.map((one) => ({ ...one, rows: rest })) : hinted;
  const chosen = byColumns(unmatched, likely?.layout.kind, context);
  if (!chosen) return matched;
  const updated = matched.find(({ layout }) => layout === chosen.layout)?.rows ?? [];
  const rows = [...updated, ...chosen.rows].sort((a, b) => a.number - b.number);
  return [...matched.filter(({ layout }) => layout !== chosen.layout), { ...chosen, rows }];
}
