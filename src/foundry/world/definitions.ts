/** A GM's own conditions, qualities and techniques: the world's items, then other compendiums, then those shipped. */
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

/** Unlike a wound table, a definition replaces nothing unless it shares a key, so a compendium need not be chosen. */
function packsWith(ruleset: Ruleset, types: readonly unknown[]): string[] {
  const others = game.packs.contents.filter(
    ({ metadata, index }) =>
      metadata.packageType !== "system" && index.some((entry) => types.includes(readPath(entry, ["type"]))),
  );
  const shipped = `${SYSTEM_ID}.${packName(ruleset.id, "items", contentLanguage())}`;
  return [...new Set([...setting("tablePacks"), ...others.map(({ collection }) => collection), shipped])];
}

export async function readDefinitions(ruleset: Ruleset): Promise<RulesItem[]> {
  const types = definitionTypes(ruleset);
  if (types.length === 0) return [];
  const packed = await Promise.all(packsWith(ruleset, types).map((id) => game.packs.get(id)?.getDocuments() ?? []));
  const documents: unknown[] = [...game.items, ...packed.flat()];
  return documents.flatMap((document) => {
    const item = document instanceof Item.implementation && types.includes(document.type) && itemOf(ruleset, document);
    return item ? { ...item, img: document.img ?? undefined } : [];
  });
}
