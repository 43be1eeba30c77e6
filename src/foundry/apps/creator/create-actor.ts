/** Turns a drafted fighter and a list of item keys into an actor. */
import { rolesFile } from "../../../content/shipped/names.ts";
import { commonFighterFields } from "../../../engine/common-fields.ts";
import { copy } from "../../../engine/json.ts";
import { actorTypes, type Ruleset } from "../../../engine/ruleset.ts";
import type { Fighter, Item as RulesItem } from "../../../engine/state.ts";
import { text } from "../../../engine/text.ts";
import type { Creation, Role } from "../../../rules/creation.ts";
import { creation as d20 } from "../../../rules/d20/creation.ts";
import { creation as d100 } from "../../../rules/d100/creation.ts";
import { shippedPackId } from "../../world/compendiums/shipped.ts";
import { notify, tr } from "../../host/i18n.ts";
import { openSheet } from "../sheets/common/document.ts";
import { iconPath, SYSTEM_ID } from "../../host/system.ts";
import { itemOf } from "../../world/fighters.ts";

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

/** The compendium's items by key. */
export type Catalogue = Map<string, { item: RulesItem; document: Item.Implementation }>;

export async function catalogueOf(ruleset: Ruleset): Promise<Catalogue> {
  const pack = game.packs.get(shippedPackId(ruleset.id, "items"));
  const catalogue: Catalogue = new Map();
  const documents: unknown[] = (await pack?.getDocuments()) ?? [];
  for (const document of documents) {
    if (!(document instanceof Item.implementation)) continue;
    const item = itemOf(ruleset, document, "source");
    if (item) catalogue.set(item.system.key, { item, document });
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

/** Fills `target` in, or makes a new actor, and opens its sheet. */
export async function createActor(
  ruleset: Ruleset,
  catalogue: Catalogue,
  data: NewActor,
  target?: Actor.Implementation,
): Promise<void> {
  const { name, tokenName, role } = data;
  const fighter = copy(data.fighter);
  creationOf(ruleset).equip(fighter);
  const items = fighter.items.flatMap(({ system }) => {
    const original = catalogue.get(system.key)?.document.toObject();
    return original ? { ...original, _id: undefined, folder: null, system } : [];
  });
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
  if (target) {
    await target.update(source);
    await target.createEmbeddedDocuments("Item", items);
  }
  const type = actorTypes(ruleset)[fighter.player ? 0 : 1] as Actor.SubType;
  openSheet(target ?? (await Actor.implementation.create({ ...source, type, items })));
}
