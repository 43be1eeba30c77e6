import { readPath } from "../engine/json.ts";
import { type Entry, isTable, KINDS } from "./kinds.ts";
import { rowShape } from "./layout.ts";
import type { Range } from "./ranges.ts";

export const rowsOf = ({ system }: { system: unknown }): Range[] => readPath(system, ["rows"]) as Range[];

/** Whether a wound or injury table leaves some result without a row. Such a table is not in play. */
export function hasGaps({ type, system }: { type: Entry["type"]; system: unknown }): boolean {
  const kind = KINDS.find(({ id }) => id === type);
  if (!kind || !isTable(kind)) return false;
  const { to: end } = rowShape(kind);
  const last = (end?.kind === "number" ? end.max : undefined) ?? Infinity;
  let covered = 0;
  for (const { from, to } of rowsOf({ system }).toSorted((a, b) => a.from - b.from))
    if (from <= covered + 1) covered = Math.max(covered, to ?? Infinity);
  return covered < last;
}
