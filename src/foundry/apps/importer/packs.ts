/** Reading and writing compendiums of items. */
import { type Entry, KINDS } from "../../../content/kinds.ts";
import type { PlannedWrite, StoredEntry } from "../../../content/updates.ts";
import { filled } from "../../../engine/fields.ts";
import { derivedId } from "../../../engine/ids.ts";
import { Problem, text } from "../../../engine/text.ts";
import { itemPicture } from "../../host/system.ts";

export type Pack = foundry.documents.collections.CompendiumCollection.Any;
export type Progress = (done: number, of: number) => void;

type ItemSource = Omit<StoredEntry, "id"> & { _id: string };

const BATCH = 200;

export const itemPacks = (): Pack[] => game.packs.filter((pack) => pack.documentName === "Item");

/** An update of the system or of a module would wipe what was imported into its compendium. */
export const writablePacks = (): Pack[] =>
  itemPacks().filter((pack) => pack.metadata.packageType === "world" && !pack.locked);

/** An item's source values; none for a type that some module has added. */
export function storedOf(item: Item.Implementation): StoredEntry[] {
  const kind = KINDS.find(({ id }) => id === item.type);
  if (!kind || !item.id) return [];
  const { name, img, system } = item.toObject();
  const picture = img && img !== itemPicture(kind.id) ? img : undefined;
  return [{ id: item.id, type: kind.id, name, img: picture, system: filled(kind.fields, system) as Entry["system"] }];
}

export async function storedIn(pack: Pack | undefined): Promise<StoredEntry[]> {
  const documents: unknown[] = (await pack?.getDocuments()) ?? [];
  return documents.flatMap((item) => (item instanceof Item.implementation ? storedOf(item) : []));
}

export async function createPack(label: string): Promise<Pack> {
  // A name may hold only Latin letters, and a label is most often Russian.
  let name = label;
  do name = `own-${derivedId(name).toLowerCase()}`;
  while (game.packs.has(`world.${name}`));
  return foundry.documents.collections.CompendiumCollection.createCompendium({ type: "Item", name, label });
}

const sourceOf = ({ id, img, ...item }: StoredEntry): ItemSource => ({
  _id: id,
  img: img ?? itemPicture(item.type),
  ...item,
});

/** Foundry has no transactions; but ids follow from keys, so after a failure the same import finishes the job. */
export async function writeSteps(pack: Pack, steps: readonly PlannedWrite[], progress: Progress): Promise<void> {
  const due = steps.filter(({ status }) => status !== "same");
  const operation = { pack: pack.collection };
  for (let done = 0; done < due.length; done += BATCH) {
    progress(done, due.length);
    const batch = due.slice(done, done + BATCH);
    const sources = (wanted: PlannedWrite["status"]): ItemSource[] =>
      batch.flatMap(({ status, item }) => (status === wanted ? sourceOf(item) : []));
    const [fresh, changed] = [sources("new") as Item.CreateData[], sources("changed") as Item.UpdateData[]];
    const created = fresh.length
      ? await Item.implementation.createDocuments(fresh, { ...operation, keepId: true })
      : [];
    if (created.length < fresh.length)
      throw new Problem(text("importer.refused", { n: fresh.length - created.length }));
    if (changed.length) await Item.implementation.updateDocuments(changed, operation);
  }
}
