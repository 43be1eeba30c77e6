/** Items that are found by key: the world's own first, then those of other compendiums, then those shipped. */
import { packName } from "../../content/shipped/names.ts";
import { readPath } from "../../engine/json.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Item as RulesItem } from "../../engine/state.ts";
import { contentLanguage, setting } from "../host/settings.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { itemOf } from "./fighters.ts";

/** The item types that abilities and actions find by key. */
export const definitionTypes = ({ vocabulary }: Ruleset): string[] =>
  Object.values(vocabulary?.terms ?? {}).flatMap(({ definitions }) => definitions ?? []);

/** Unlike a wound table, an item replaces nothing unless it shares a key, so its compendium need not be chosen. */
export async function itemsOfTypes(ruleset: Ruleset, types: readonly unknown[]): Promise<Item.Implementation[]> {
  const others = game.packs.contents.filter(
    ({ metadata, index }) =>
      metadata.packageType !== "system" && index.some((entry) => types.includes(readPath(entry, ["type"]))),
  );
  const shipped = `${SYSTEM_ID}.${packName(ruleset.id, "items", contentLanguage())}`;
  const ids = [...setting("tablePacks"), ...others.map((pack) => pack.collection), shipped];
  const packed = await Promise.all([...new Set(ids)].map((id) => game.packs.get(id)?.getDocuments() ?? []));
  const documents: unknown[] = [...game.items, ...packed.flat()];
  return documents.filter(
    (one): one is Item.Implementation => one instanceof Item.implementation && types.includes(one.type),
  );
}

/** A player is not offered what the GM keeps from them. */
export const isOpenToUser = (document: Item.Implementation, user: User.Implementation = game.user): boolean =>
  document.pack
    ? (game.packs.get(document.pack)?.testUserPermission(user, "OBSERVER") ?? false)
    : document.testUserPermission(user, "OBSERVER");

export async function readDefinitions(ruleset: Ruleset): Promise<RulesItem[]> {
  const types = definitionTypes(ruleset);
  const documents = types.length > 0 ? await itemsOfTypes(ruleset, types) : [];
  return documents.flatMap((document) => {
    const item = itemOf(ruleset, document);
    return item ? { ...item, img: document.img ?? undefined } : [];
  });
}
