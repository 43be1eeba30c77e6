/** What an import changes in a compendium, and in the copies that fighters carry. */
import { derivedId } from "../engine/ids.ts";
import { same } from "../engine/json.ts";
import { type Entry, kindOf } from "./kinds.ts";
import { identityOf } from "./read.ts";
import type { ReadEntry } from "./rows.ts";

/** An item that exists already. */
export interface StoredEntry extends Entry {
  id: string;
}

export interface PlannedWrite {
  status: "new" | "changed" | "same";
  /** As it will stand afterwards. */
  item: StoredEntry;
}

/** The same in every world and in every build of a module, so that links to the item last. */
export const importedId = (entry: Entry): string => derivedId(`import/${identityOf(entry)}`);

function stepFor({ entry, given }: ReadEntry, old: StoredEntry | undefined): PlannedWrite {
  if (!old) return { status: "new", item: { ...entry, id: importedId(entry) } };
  const fields = Object.entries(entry.system).filter(([id]) => given.includes(id));
  const item = {
    ...old,
    name: given.includes("name") ? entry.name : old.name,
    img: entry.img ?? old.img,
    system: { ...old.system, ...Object.fromEntries(fields) },
  };
  return { status: same(item, old) ? "same" : "changed", item };
}

/** Items are matched by type and key. A field that the file has no column for keeps its value. */
export function planImport(found: readonly ReadEntry[], existing: readonly StoredEntry[]): PlannedWrite[] {
  const byIdentity = new Map(existing.map((item) => [identityOf(item), item]));
  const taken = new Set(existing.map(({ id }) => id));
  const steps = found.map((one) => stepFor(one, byIdentity.get(identityOf(one.entry))));
  // An item whose key was edited by hand still has the id of its old key.
  for (const { status, item } of steps) while (status === "new" && taken.has(item.id)) item.id = derivedId(item.id);
  return steps;
}

/** What to write to a carried copy to bring it up to its definition; undefined if it is there already. */
export function refreshFor(
  copy: Entry,
  { name, img, system }: Entry,
): (Pick<Entry, "name" | "img"> & { system: object }) | undefined {
  const { ownState } = kindOf(copy.type);
  const stale = Object.entries(system).filter(([id, value]) => !ownState.includes(id) && !same(value, copy.system[id]));
  const current = stale.length === 0 && name === copy.name && (img ?? copy.img) === copy.img;
  return current ? undefined : { name, ...(img ? { img } : {}), system: Object.fromEntries(stale) };
}
