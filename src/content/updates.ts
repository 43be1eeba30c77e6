/** What an import changes in a compendium, and in the copies that fighters carry. */
import { derivedId } from "../engine/ids.ts";
import { same } from "../engine/json.ts";
import { valueIn, withColumns } from "./entries.ts";
import type { ReadEntry } from "./items.ts";
import { type Entry, identityOf, kindOf } from "./kinds.ts";

/** An item or a creature that exists already. */
export interface StoredEntry extends Entry {
  id: string;
}

export interface PlannedWrite {
  status: "new" | "changed" | "same";
  /** As it will stand afterwards. */
  item: StoredEntry;
  /** As it stands, unless it is new. */
  old?: StoredEntry;
  /** The columns that the file has. */
  given: readonly string[];
}

/** The same in every world and in every build of a module, so that links to the item last. */
export const importedId = (entry: Entry): string => derivedId(`import/${identityOf(entry)}`);

function planned({ entry, given }: ReadEntry, old: StoredEntry | undefined): PlannedWrite {
  if (!old) return { status: "new", item: { ...entry, id: importedId(entry) }, given };
  const item = withColumns(old, entry, given);
  return { status: same(item, old) ? "same" : "changed", item, old, given };
}

/** Entries are matched by type and key, the earliest first. A field that the file has no column for keeps its value. */
export function planImport(found: readonly ReadEntry[], existing: readonly StoredEntry[]): PlannedWrite[] {
  const byIdentity = new Map(existing.toReversed().map((item) => [identityOf(item), item]));
  const taken = new Set(existing.map(({ id }) => id));
  const writes = found.map((one) => planned(one, byIdentity.get(identityOf(one.entry))));
  // An item whose key was edited by hand still has the id of its old key.
  for (const { status, item } of writes) while (status === "new" && taken.has(item.id)) item.id = derivedId(item.id);
  return writes;
}

/** The imported columns in which a carried copy differs from its new definition. */
export interface Differences {
  /** The copy still has an earlier definition's value. */
  outdated: string[];
  /** The copy has a value that no earlier definition had, so someone gave it that. */
  own: string[];
}

/** `earlier` are what the copy may have been made from: the compendium's item before the import, and shipped ones. */
export function differencesOf(copy: Entry, { item, given }: PlannedWrite, earlier: readonly Entry[]): Differences {
  const { ownState } = kindOf(copy.type);
  const agrees = (entry: Entry, id: string): boolean => same(valueIn(entry, id), valueIn(copy, id));
  const differing = given.filter(
    (id) => !ownState.includes(id) && valueIn(item, id) !== undefined && !agrees(item, id),
  );
  const outdated = differing.filter((id) => earlier.some((entry) => agrees(entry, id)));
  return { outdated, own: differing.filter((id) => !outdated.includes(id)) };
}
