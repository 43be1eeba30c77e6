/** Writing an import to a compendium, and taking it back. */
import { actorSource, carriedSource, itemSource } from "../../../content/documents.ts";
import type { StoredEntry } from "../../../content/updates.ts";
import { same } from "../../../engine/json.ts";
import { Problem, text } from "../../../engine/text.ts";
import { type Pack, type Progress, storedIn, storedOf } from "./packs.ts";

/** With no `before` an entry is created, and with no `after` it is deleted. */
export interface EntryChange {
  before?: StoredEntry;
  after?: StoredEntry;
}

const BATCH = 200;

function mustAllExist(wanted: number, created: number): void {
  if (created < wanted) throw new Problem(text("importer.refused", { n: wanted - created }));
}

async function create(pack: Pack, entries: StoredEntry[]): Promise<void> {
  const operation = { pack: pack.collection, keepId: true };
  if (pack.documentName === "Actor") {
    const sources = entries.map((entry) => actorSource(entry.id, entry)) as Actor.CreateData[];
    return mustAllExist(entries.length, (await Actor.implementation.createDocuments(sources, operation)).length);
  }
  const sources = entries.map((entry) => itemSource(entry.id, entry)) as Item.CreateData[];
  mustAllExist(entries.length, (await Item.implementation.createDocuments(sources, operation)).length);
}

/** Items that are to stay as they are keep their documents, and so their Active Effects. */
async function replaceItems(actor: Actor.Implementation, { id, items = [] }: StoredEntry): Promise<void> {
  const held = actor.items.contents.flatMap(storedOf);
  const missing = [...items];
  const surplus = held.filter(({ type, name, img, system }) => {
    const at = missing.findIndex((item) => same(item, { type, name, img, system }));
    return at < 0 || missing.splice(at, 1).length === 0;
  });
  const ids = surplus.map((item) => item.id);
  if (ids.length) await actor.deleteEmbeddedDocuments("Item", ids);
  const sources = missing.map((item) => carriedSource(id, item)) as Item.CreateData[];
  if (sources.length) await actor.createEmbeddedDocuments("Item", sources);
}

/** The token follows only what has changed, so that its own picture and settings last. */
async function updateCreature(pack: Pack, before: StoredEntry, after: StoredEntry): Promise<void> {
  const actor: unknown = await pack.getDocument(after.id);
  if (!(actor instanceof Actor.implementation)) return;
  const { name, img, system, prototypeToken: token } = actorSource(after.id, after);
  const prototypeToken = {
    ...(after.name !== before.name && { name }),
    ...(after.img !== before.img && { texture: token.texture }),
    ...(after.size !== before.size && { width: token.width, height: token.height }),
  };
  await actor.update({ name, img, system, prototypeToken } as Actor.UpdateData);
  await replaceItems(actor, after);
}

async function writeBatch(pack: Pack, changes: readonly EntryChange[]): Promise<void> {
  const operation = { pack: pack.collection };
  const created = changes.flatMap(({ before, after }) => (before ? [] : (after ?? [])));
  const deleted = changes.flatMap(({ before, after }) => (before && !after ? before.id : []));
  const updated = changes.flatMap(({ before, after }) => (before && after ? { before, after } : []));
  if (created.length) await create(pack, created);
  if (pack.documentName === "Actor") {
    for (const { before, after } of updated) await updateCreature(pack, before, after);
    if (deleted.length) await Actor.implementation.deleteDocuments(deleted, operation);
  } else {
    const sources = updated.map(({ after }) => itemSource(after.id, after)) as Item.UpdateData[];
    if (sources.length) await Item.implementation.updateDocuments(sources, operation);
    if (deleted.length) await Item.implementation.deleteDocuments(deleted, operation);
  }
}

async function byId(pack: Pack): Promise<Map<string | undefined, StoredEntry>> {
  return new Map((await storedIn(pack)).map((entry) => [entry.id, entry]));
}

/** Foundry has no transactions; but ids follow from keys, so after a failure the same import finishes the job. */
async function writeAll(pack: Pack, changes: readonly EntryChange[], progress: Progress): Promise<void> {
  for (let done = 0; done < changes.length; done += BATCH) {
    progress(done, changes.length);
    await writeBatch(pack, changes.slice(done, done + BATCH));
  }
}

/** Returns the changes as Foundry has stored them, which is what an undo compares with. */
export async function writeChanges(
  pack: Pack,
  changes: readonly EntryChange[],
  progress: Progress,
): Promise<EntryChange[]> {
  await writeAll(pack, changes, progress);
  const stored = await byId(pack);
  return changes.map(({ before, after }) => ({ before, after: stored.get(after?.id) }));
}

/** Takes back the changes of entries that nobody has edited since, and returns the names of the others. */
export async function undoChanges(pack: Pack, changes: readonly EntryChange[], progress: Progress): Promise<string[]> {
  const stored = await byId(pack);
  const present = changes.filter(({ after }) => stored.has(after?.id));
  const isUntouched = ({ after }: EntryChange): boolean => same(stored.get(after?.id), after);
  const reversed = present.filter(isUntouched).map(({ before, after }) => ({ before: after, after: before }));
  await writeAll(pack, reversed, progress);
  return present.flatMap((change) => (isUntouched(change) ? [] : (change.after?.name ?? [])));
}
