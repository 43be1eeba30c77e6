/** What the workbook library leaves out: hidden sheets, rows and columns, and merged cells. */
import { decodeXML } from "entities";
import { strFromU8 } from "fflate";

import { text } from "../../engine/text.ts";
import { LIMITS } from "../limits.ts";
import type { Row, Worksheet } from "../worksheet.ts";

interface SheetPart {
  hidden: boolean;
  xml: string;
}
type Attributes = Record<string, string | undefined>;

/** The attributes of every element called `name`, without their namespace prefixes. */
function elements(xml: string, name: string): Attributes[] {
  return [...xml.matchAll(new RegExp(`<(?:\\w+:)?${name}\\s[^<>]*>`, "g"))].map(([tag]) => {
    const pairs = [...tag.matchAll(/[\s:](\w+)=(["'])(.*?)\2/g)];
    return Object.fromEntries(pairs.map(([, key = "", , value = ""]) => [key, decodeXML(value)]));
  });
}

const isHidden = ({ hidden }: Attributes): boolean => hidden === "1" || hidden === "true";

/** Each sheet's part of the archive, by the sheet's name. */
export function sheetParts(parts: Record<string, Uint8Array>): Map<string, SheetPart> {
  const xmlAt = (path: string): string => strFromU8(parts[path] ?? new Uint8Array());
  const relations = elements(xmlAt("xl/_rels/workbook.xml.rels"), "Relationship");
  const targets = new Map(relations.map(({ Id, Target }) => [Id, Target]));
  return new Map(
    elements(xmlAt("xl/workbook.xml"), "sheet").map(({ name = "", id, state = "visible" }) => {
      const target = targets.get(id) ?? "";
      return [
        name,
        { hidden: state !== "visible", xml: xmlAt(target.startsWith("/") ? target.slice(1) : `xl/${target}`) },
      ];
    }),
  );
}

const columnIndex = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** A cell merged down a column holds for each of its rows. `rows` must have no gaps. */
function spreadMerged(rows: Row[], xml: string): void {
  // Merged ranges cannot overlap, so a sound sheet has no more merged cells than cells.
  let room = rows.length * LIMITS.columns;
  for (const { ref = "" } of elements(xml, "mergeCell")) {
    const [, left = "A", top, right = "A", bottom] = /^([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)$/.exec(ref) ?? [];
    const [first, last] = [columnIndex(left), Math.min(columnIndex(right), LIMITS.columns - 1)];
    const value = rows[Number(top) - 1]?.cells[first];
    if (!value) continue;
    for (const row of rows.slice(Number(top) - 1, Number(bottom))) {
      room -= Math.max(1, last - first + 1);
      if (room < 0) return;
      row.cells[first] = value;
      for (let column = first + 1; column <= last; column++) (row.mergedFrom ??= {})[column] = first;
    }
  }
}

/** A worksheet as its author sees it. Hidden columns are read, as they often hold keys, but are noted. */
export function asShown({ name, rows }: Worksheet, { hidden, xml }: SheetPart = { hidden: false, xml: "" }): Worksheet {
  const isFilled = ({ cells }: Row): boolean => cells.some(Boolean);
  if (hidden)
    return { name, rows: [], notes: rows.some(isFilled) ? [{ reason: text("import.file.hiddenSheet") }] : [] };
  spreadMerged(rows, xml);
  const hiddenRows = new Set(elements(xml, "row").flatMap((row) => (isHidden(row) ? Number(row.r) : [])));
  const spans = elements(xml, "col").filter(isHidden);
  const hiddenColumns = (rows[0]?.cells ?? [])
    .map((_, column) => column)
    .filter((at) => spans.some(({ min, max }) => Number(min) <= at + 1 && at < Number(max)))
    .filter((at) => rows.some(({ cells }) => cells[at]));
  return {
    name,
    rows: rows.filter(({ number }) => !hiddenRows.has(number)),
    notes: [
      ...hiddenColumns.map((column) => ({ column, reason: text("import.file.hiddenColumn") })),
      ...rows
        .filter((row) => hiddenRows.has(row.number) && isFilled(row))
        .map(({ number }) => ({ row: number, reason: text("import.file.hiddenRow") })),
    ],
  };
}
