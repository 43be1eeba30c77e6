/** What a fighter wears, and each item's figures. The settings supply those that an item leaves blank. */
import { ammunitionAmong, usesAmmunition } from "../../../engine/ammunition.ts";
import { quantityOf } from "../../../engine/common-fields.ts";
import type { Item } from "../../../engine/state.ts";
import type {
  Armour,
  FighterData,
  D20Item,
  DamageType,
  ItemOf,
  ItemType,
  Settings,
  Shield,
  Size,
  Weapon,
} from "../fields/index.ts";

export type Range = "melee" | "ranged" | "magic";
export type Holdable = Weapon | Shield;

export const itemsOf = <T extends ItemType>(fighter: FighterData, type: T): Extract<D20Item, ItemOf<T>>[] =>
  fighter.items.filter((item): item is Extract<D20Item, ItemOf<T>> => item.type === type);

export const isHoldable = (item: D20Item): item is Holdable => item.type === "d20Weapon" || item.type === "d20Shield";

export const inHand = ({ system: { held } }: Holdable): boolean => held !== "stowed" && held !== "dropped";

export const isNatural = (item: Holdable): boolean => item.type === "d20Weapon" && item.system.natural;

const isWorn = (item: D20Item): item is Armour => item.type === "d20Armour" && item.system.worn;

export function isInUse(item: D20Item, items: readonly D20Item[] = [item]): boolean {
  if (isHoldable(item)) return isNatural(item) || inHand(item);
  return item.type !== "d20Armour" || items.find(isWorn)?.id === item.id;
}

/** With a `max` of 0 the item never breaks. */
export function durabilityOf(item: Holdable, settings: Settings): { value: number; max: number } {
  const { durability, size, wear } = item.system;
  const max = durability ?? (item.type === "d20Shield" ? settings.shieldDurability[size] : settings.weapons.durability);
  return { value: Math.max(0, max - wear), max };
}

export function isBroken(item: Holdable, settings: Settings): boolean {
  if (item.system.wear === 0) return false;
  const { value, max } = durabilityOf(item, settings);
  return max > 0 && value === 0;
}

export function servesAt({ system: { kind, thrown } }: Weapon, range: Range): boolean {
  if (range === "magic") return kind === "focus";
  return kind === range || (range === "ranged" && thrown);
}

export const shieldBonus = ({ system }: Shield, settings: Settings): number =>
  system.bonus ?? settings.shieldBonus[system.size];

/** If several suits are marked as worn, only the first counts. */
export const wornArmour = (fighter: FighterData): Armour | undefined => fighter.items.find(isWorn);

export const armourClass = (fighter: FighterData): Size | "unarmoured" =>
  wornArmour(fighter)?.system.size ?? "unarmoured";

export function isLightlyArmoured(fighter: FighterData): boolean {
  const worn = armourClass(fighter);
  return worn === "unarmoured" || worn === "light";
}

export const armourValue = ({ system }: Armour, settings: Settings): number =>
  system.physical ?? settings.armour[system.size];

/** The weapon's own share of the damage. */
export function weaponDamage({ system: { damage, kind, size } }: Weapon, settings: Settings): number {
  if (damage !== null) return damage;
  if (kind === "focus") return settings.weapons.focusDamage;
  return (kind === "melee" ? settings.meleeDamage : settings.rangedDamage)[size];
}

/** The weapon's damage types, including `magical` for a magical source. `primary` replaces the weapon's first type. */
export function damageTypesOf(weapon: Weapon | undefined, primary?: DamageType): DamageType[] {
  const types = [primary ?? weapon?.system.damageType ?? "blunt"];
  if (!weapon) return types;
  const { extraType, magical, kind } = weapon.system;
  if (extraType !== "none" && extraType !== types[0]) types.push(extraType);
  if ((magical || kind === "focus") && !types.includes("magical")) types.push("magical");
  return types;
}

/** The reach or range, in metres. A melee weapon's `range` is its reach, and does not apply when it is thrown. */
export function reachOf(weapon: Weapon | undefined, settings: Settings, range: Range): number {
  const { reach, movement } = settings;
  const own = range === "ranged" && weapon?.system.kind === "melee" ? null : weapon?.system.range;
  if (range === "melee") return own ?? reach.melee;
  return own ?? movement.unarmoured * (range === "ranged" && weapon?.system.thrown ? reach.thrown : reach[range]);
}

export const shotsLeft = ({ system: { shots, fired } }: Weapon): number =>
  shots === 0 ? Infinity : Math.max(0, shots - fired);

export const ammunitionFor = (fighter: FighterData, weapon: Weapon): ItemOf<"d20Gear">[] =>
  ammunitionAmong(itemsOf(fighter, "d20Gear"), weapon);

/** Whether the weapon itself is thrown, which is so if it names no ammunition. */
export const leavesHand = (weapon: Weapon): boolean =>
  weapon.system.thrown && !weapon.system.natural && !usesAmmunition(weapon);

export const isDropped = (item: Item): item is Holdable => "held" in item.system && item.system.held === "dropped";

/** How many more shots or throws there is ammunition for: Infinity if the weapon needs none. */
export function ammunitionLeft(fighter: FighterData, weapon: Weapon): number {
  if (leavesHand(weapon)) return isDropped(weapon) ? 0 : quantityOf([weapon]);
  if (!usesAmmunition(weapon)) return Infinity;
  return quantityOf(ammunitionFor(fighter, weapon));
}

export const canFire = (fighter: FighterData, weapon: Weapon): boolean =>
  shotsLeft(weapon) > 0 && ammunitionLeft(fighter, weapon) > 0;
