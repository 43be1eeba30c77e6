/** A finished import, which can be undone until the next one. */
import type { PlannedWrite } from "../../../content/updates.ts";
import { saveSetting } from "../../host/settings.ts";
import type { Copies } from "./copies.ts";
import type { Pack, Progress } from "./packs.ts";
import { type EntryChange, undoChanges } from "./write-pack.ts";

export type Counts = Record<PlannedWrite["status"], number>;

export interface FinishedImport {
  written: { pack: Pack; changes: EntryChange[] }[];
  counts: Counts;
  copies: Copies;
  /** The choice of wound and injury tables as it was, if the import changed it. */
  tablePacks?: string[];
}

export function countsOf(writes: readonly PlannedWrite[]): Counts {
  const counts = { new: 0, changed: 0, same: 0 };
  for (const { status } of writes) counts[status]++;
  return counts;
}

/** Returns the names of the entries that were edited since, and are left as they are. */
export async function undoImport(
  { written, copies, tablePacks }: FinishedImport,
  progress: Progress,
): Promise<string[]> {
  await copies.undo(progress);
  const left: string[] = [];
  for (const { pack, changes } of written)
    if (game.packs.has(pack.collection)) left.push(...(await undoChanges(pack, changes, progress)));
  if (tablePacks) await saveSetting("tablePacks", tablePacks);
  return left;
}
