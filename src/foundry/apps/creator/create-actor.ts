/** Turns a drafted fighter and a list of item keys into an actor. */
import { rolesFile } from "../../../content/shipped/names.ts";
import { keyOf } from "../../../engine/abilities/borne.ts";
import { commonFighterFields } from "../../../engine/common-fields.ts";
import { derivedId } from "../../../engine/ids.ts";
import { copy } from "../../../engine/json.ts";
import { hundredths } from "../../../engine/numbers.ts";
import { actorTypes, type Ruleset } from "../../../engine/ruleset.ts";
import type { Fighter, Item as RulesItem } from "../../../engine/state.ts";
import { text } from "../../../engine/text.ts";
import type { Creation, Role } from "../../../rules/creation.ts";
import { creation as d20 } from "../../../rules/d20/creation.ts";
import { creation as d100 } from "../../../rules/d100/creation.ts";
import { isOpenToUser, itemsOfTypes } from "../../world/definitions.ts";
import { notify, tr } from "../../host/i18n.ts";
import { hasBlankAttributes } from "../sheets/actor/creator-button.ts";
import { openSheet } from "../sheets/common/document.ts";
import { iconPath, SYSTEM_ID } from "../../host/system.ts";
import { fighterOf, itemOf } from "../../world/fighters.ts";

const CREATIONS: Record<string, Creation> = { d100, d20 };

export function creationOf({ id }: Ruleset): Creation {
  const creation = CREATIONS[id];
  if (!creation) throw new Error(`The ruleset ${id} cannot make people.`);
  return creation;
}

export async function rolesOf({ id }: Ruleset): Promise<Role[]> {
  const path = `systems/${SYSTEM_ID}/${rolesFile(id)}`;
  const response = await fetch(foundry.utils.getRoute(path));
  if (!response.ok) throw new Error(tr("compendiums.missing", { pack: path }));
  return (await response.json()) as Role[];
}

/** What the creators offer, by key. Each item's id is that key. */
export type Catalogue = Map<string, { item: RulesItem; document: Item.Implementation }>;

export async function catalogueOf(ruleset: Ruleset): Promise<Catalogue> {
  const types = Object.keys(ruleset.items).filter((type) => !ruleset.tableTypes.includes(type));
  const catalogue: Catalogue = new Map();
  for (const document of await itemsOfTypes(ruleset, types)) {
    const item = itemOf(ruleset, document, "source");
    // A role's kit needs the shipped items, whoever may browse their compendium.
    const isOffered = document.pack?.startsWith(`${SYSTEM_ID}.`) || isOpenToUser(document);
    if (item && isOffered && !catalogue.has(keyOf(item)))
      catalogue.set(keyOf(item), { item: { ...item, id: keyOf(item) }, document });
  }
  return catalogue;
}

/** A key that is named twice doubles the quantity. */
export function itemsFor(catalogue: Catalogue, keys: readonly string[]): RulesItem[] {
  return [...new Set(keys)].flatMap((key) => {
    const item = copy(catalogue.get(key)?.item);
    if (item && "quantity" in item.system) {
      item.system.quantity = Number(item.system.quantity) * keys.filter((one) => one === key).length;
    }
    return item ?? [];
  });
}

export interface NewActor {
  name: string;
  /** The name that other players see over the token. */
  tokenName: string;
  role: Role;
  fighter: Fighter;
}

/**
 * Two users may finish on one sheet at once. Both kits start with the same id, and Foundry refuses the second, so only
 * one of them goes on to write the rest.
 */
async function claimWithKit(target: Actor.Implementation, items: object[]): Promise<boolean> {
  const kit = items.map((item, index) => ({ ...item, _id: derivedId(`${target.uuid} kit ${index}`) }));
  const isTaken = (): boolean => !hasBlankAttributes(target) || kit.some(({ _id }) => target.items.has(_id));
  if (isTaken()) return false;
  try {
    await target.createEmbeddedDocuments("Item", kit as Item.CreateData[], { keepId: true });
    return true;
  } catch (error) {
    if (isTaken()) return false;
    throw error;
  }
}

/** Fills `target` in, or makes a new actor, and opens its sheet. False if someone else has filled it in meanwhile. */
export async function createActor(
  ruleset: Ruleset,
  catalogue: Catalogue,
  data: NewActor,
  target?: Actor.Implementation,
): Promise<boolean> {
  const { name, tokenName, role } = data;
  const fighter = copy(data.fighter);
  creationOf(ruleset).equip(fighter);
  const items = fighter.items.flatMap(({ id, system }) => {
    const original = catalogue.get(id)?.document.toObject();
    return original ? { ...original, _id: undefined, folder: null, system } : [];
  });
  if (target && !(await claimWithKit(target, items))) {
    notify("warn", text("creator.filledMeanwhile", { name: target.name }));
    return false;
  }
  if (target) fighter.system.money = hundredths(fighter.system.money + fighterOf(target).system.money);
  const img = iconPath(`creator.role.${role.id}`);
  const pictured = target?.img && !target.img.startsWith("icons/svg/");
  const source = {
    name,
    // Notes or experience may have been written on the sheet while the creator was open.
    system: Object.fromEntries(
      Object.entries(fighter.system).filter(([key]) => key === "money" || !(key in commonFighterFields)),
    ),
    ...(pictured
      ? { prototypeToken: { name: tokenName } }
      : { img, prototypeToken: { name: tokenName, texture: { src: img } } }),
  };
  if (catalogue.size === 0) notify("warn", text("creator.noCompendium"));
  await target?.update(source);
  const type = actorTypes(ruleset)[fighter.player ? 0 : 1] as Actor.SubType;
  openSheet(target ?? (await Actor.implementation.create({ ...source, type, items })));
  return true;
}
