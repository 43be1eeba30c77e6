import { filled } from "../engine/fields.ts";
import { readPath } from "../engine/json.ts";
import { settingsFields } from "../rules/d100/fields/index.ts";
import { type Entry, isTable, KINDS } from "./kinds.ts";
import { rowShape } from "./layout.ts";
import type { Range } from "./ranges.ts";

/** A severity past the end of a wound table takes its last row, which is right once that row is a mortal wound. */
const { mortalFrom } = filled(settingsFields);

export const rowsOf = ({ system }: { system: unknown }): Range[] => readPath(system, ["rows"]) as Range[];

/** Whether a wound or injury table leaves some result without a row. Such a table is not in play. */
export function hasGaps({ type, system }: { type: Entry["type"]; system: unknown }): boolean {
  const kind = KINDS.find(({ id }) => id === type);
  if (!kind || !isTable(kind)) return false;
  const { to: end } = rowShape(kind);
  const rows = rowsOf({ system }).toSorted((a, b) => a.from - b.from);
  const last = (end?.kind === "number" ? end.max : undefined) ?? Math.max(mortalFrom, rows.at(-1)?.from ?? 0);
  let covered = 0;
  for (const { from, to } of rows) if (from <= covered + 1) covered = Math.max(covered, to ?? Infinity);
  return covered < last;
}
