/** The token statuses of a GM's own conditions. Each is added to Foundry's list when it is first needed. */
import { keyOf } from "../../engine/abilities/borne.ts";
import { derivedId } from "../../engine/ids.ts";
import { actorTypes, type Ruleset } from "../../engine/ruleset.ts";
import type { Item as RulesItem } from "../../engine/state.ts";
import { itemPicture, SYSTEM_ID } from "../host/system.ts";
import { definitionsOf, loadTables } from "./tables.ts";

/** The condition's key for each status id. */
const keys = new Map<string, string>();

export const effectId = (status: string): string => derivedId(`${SYSTEM_ID}.status.${status}`);

const prefixOf = (ruleset: Ruleset): string => `${ruleset.id}-own-`;

/** A key may be any text, which a status id may not. */
const ownStatusId = (ruleset: Ruleset, key: string): string => prefixOf(ruleset) + derivedId(key);

export const isOwnStatus = (ruleset: Ruleset, status: string): boolean => status.startsWith(prefixOf(ruleset));

export const ownConditionOf = (ruleset: Ruleset, status: string): string | undefined =>
  isOwnStatus(ruleset, status) ? keys.get(status) : undefined;

const conditionType = ({ vocabulary }: Ruleset): string => vocabulary?.terms.status?.definitions ?? "";

/** Each key once, by the definition that takes precedence. */
export function ownConditions(ruleset: Ruleset): RulesItem[] {
  const all = definitionsOf(ruleset).filter(({ type }) => type === conditionType(ruleset));
  return all.filter((item, index) => all.findIndex((one) => keyOf(one) === keyOf(item)) === index);
}

const entryOf = (status: string): CONFIG.StatusEffect | undefined =>
  CONFIG.statusEffects.find(({ id }) => id === status);

/** Gives the status id of a condition, having added it to Foundry's list, though not to the HUD, if it was not there. */
export function listStatus(ruleset: Ruleset, { key, name, img }: { key: string; name: string; img?: string }): string {
  const id = ownStatusId(ruleset, key);
  keys.set(id, key);
  const picture = img || itemPicture(conditionType(ruleset));
  if (!entryOf(id)) CONFIG.statusEffects.push({ id, _id: effectId(id), name, img: picture, hud: false });
  return id;
}

/** Brings the token HUD up to date. On V14 an entry cannot be spliced out, so a deleted one is only hidden. */
export async function offerOwnConditions(ruleset: Ruleset): Promise<void> {
  await loadTables(ruleset);
  for (const entry of CONFIG.statusEffects) if (isOwnStatus(ruleset, entry.id)) entry.hud = false;
  for (const item of ownConditions(ruleset).filter(({ system }) => game.user.isGM || !system.secret)) {
    const { name, img } = item;
    const entry = entryOf(listStatus(ruleset, { key: keyOf(item), name, img }));
    if (entry) Object.assign(entry, { name, img: img ?? entry.img, hud: { actorTypes: actorTypes(ruleset) } });
  }
}
