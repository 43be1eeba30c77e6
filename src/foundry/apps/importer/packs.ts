/** Reading compendiums of items and of actors. */
import { ACTOR_PICTURE } from "../../../content/documents.ts";
import { type Entry, KINDS } from "../../../content/kinds.ts";
import type { StoredEntry } from "../../../content/updates.ts";
import { filled } from "../../../engine/fields.ts";
import { derivedId } from "../../../engine/ids.ts";
import { contentLanguage } from "../../host/settings.ts";
import { itemPicture } from "../../host/system.ts";

export type Pack = foundry.documents.collections.CompendiumCollection.Any;
export type Progress = (done: number, of: number) => void;

export const DOCUMENT_NAMES = ["Item", "Actor"] as const;
export type DocumentName = (typeof DOCUMENT_NAMES)[number];

export const packsOf = (name: DocumentName): Pack[] => game.packs.filter((pack) => pack.documentName === name);

/** An update of the system or of a module would wipe what was imported into its compendium. */
export const writablePacks = (name: DocumentName): Pack[] =>
  packsOf(name).filter((pack) => pack.metadata.packageType === "world" && !pack.locked);

function entryOf(document: Item.Implementation | Actor.Implementation, usualPicture: string): StoredEntry[] {
  const kind = KINDS.find(({ id }) => id === document.type);
  if (!kind || !document.id) return [];
  const { name, img, system } = document.toObject();
  const picture = img && img !== usualPicture ? img : undefined;
  return [
    { id: document.id, type: kind.id, name, img: picture, system: filled(kind.fields, system) as Entry["system"] },
  ];
}

/** An item's source values; none for a type that some module has added. */
export const storedOf = (item: Item.Implementation): StoredEntry[] => entryOf(item, itemPicture(item.type));

/** A creature's source values; none for a player's character. */
export function creatureOf(actor: Actor.Implementation): StoredEntry[] {
  return entryOf(actor, ACTOR_PICTURE).map((entry) => ({
    ...entry,
    size: actor.prototypeToken.width ?? 1,
    items: actor.items.contents.flatMap(storedOf).map(({ type, name, img, system }) => ({ type, name, img, system })),
  }));
}

export async function storedIn(pack: Pack | undefined): Promise<StoredEntry[]> {
  const documents: unknown[] = (await pack?.getDocuments()) ?? [];
  return documents.flatMap((one) => {
    if (one instanceof Actor.implementation) return creatureOf(one);
    return one instanceof Item.implementation ? storedOf(one) : [];
  });
}

const storedInAll = async (packs: Pack[]): Promise<StoredEntry[]> => (await Promise.all(packs.map(storedIn))).flat();

/** The shipped items in both languages, the world's content language first. */
export function shippedItems(): Promise<StoredEntry[]> {
  const isPreferred = ({ collection }: Pack): number => Number(collection.endsWith(`-${contentLanguage()}`));
  const packs = packsOf("Item").filter(
    ({ metadata, collection }) => metadata.packageType === "system" && collection.includes("-items-"),
  );
  return storedInAll(packs.sort((a, b) => isPreferred(b) - isPreferred(a)));
}

/** Every item that a creature may name: the world's own, then those of compendiums, then the shipped ones. */
export async function allItems(): Promise<StoredEntry[]> {
  const packed = await storedInAll(packsOf("Item").filter(({ metadata }) => metadata.packageType !== "system"));
  return [...game.items.contents.flatMap(storedOf), ...packed, ...(await shippedItems())];
}

export async function createPack(type: DocumentName, label: string): Promise<Pack> {
  // A name may hold only Latin letters, and a label is most often Russian.
  let name = label;
  do name = `own-${derivedId(name).toLowerCase()}`;
  while (game.packs.has(`world.${name}`));
  return foundry.documents.collections.CompendiumCollection.createCompendium({ type, name, label });
}
