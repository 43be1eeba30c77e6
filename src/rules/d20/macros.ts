/** The numbers that formulas and macros may read, and the action that uses each kind of item. */
import { abilityOrder } from "../../engine/abilities/use-ability.ts";
import { keyOf } from "../../engine/abilities/borne.ts";
import { byKeys, type MacroRules, type Order, type Stock } from "../../engine/macros.ts";
import { areEnemies } from "../../engine/state.ts";
import {
  armourValue,
  attackModifier,
  attributeModifier,
  chargesOf,
  damageOf,
  defenceModifiers,
  durabilityOf,
  harmsOnUse,
  inHand,
  knowsTechnique,
  load,
  loadLimit,
  magicalArmour,
  movement,
  physicalArmour,
  rangeOf,
  readyWeapons,
  shieldBonus,
  shotsLeft,
  skillsOf,
  weaponDamage,
} from "./derived/index.ts";
import {
  type Attribute,
  ATTRIBUTES,
  type Consumable,
  type D20,
  type D20Fighter,
  type D20Item,
  POOLS,
  type Settings,
} from "./fields/index.ts";
import { vocabulary } from "./abilities/vocabulary.ts";

export type Derived = {
  bonus: Record<Attribute, number>;
  defences: Record<string, number>;
  protection: { physical: number; magical: number };
  movement: number;
  load: Stock;
};

export interface ItemDerived {
  d20Weapon: { attack: number; damage: number; durability: Stock };
  d20Shield: { bonus: number; durability: Stock };
  d20Armour: { physical: number };
  d20Consumable: { charges: Stock };
}

const derived = (fighter: D20Fighter, settings: Settings): Derived => ({
  bonus: byKeys(ATTRIBUTES, (id) => attributeModifier(fighter, settings, id).total),
  defences: Object.fromEntries(defenceModifiers(fighter, settings).map(({ id, sum }) => [id, sum.total])),
  protection: { physical: physicalArmour(fighter, settings).total, magical: magicalArmour(fighter).total },
  movement: movement(fighter, settings).total,
  load: { value: load(fighter).total, max: loadLimit(fighter, settings).total },
});

function itemDerived(
  item: D20Item,
  settings: Settings,
  bearer?: D20Fighter,
): ItemDerived[keyof ItemDerived] | Record<string, never> {
  switch (item.type) {
    case "d20Weapon":
      return {
        attack: bearer ? attackModifier(bearer, settings, item).total : item.system.accuracy,
        damage: bearer ? damageOf(bearer, settings, item).total : weaponDamage(item, settings),
        durability: durabilityOf(item, settings),
      };
    case "d20Shield":
      return { bonus: shieldBonus(item, settings), durability: durabilityOf(item, settings) };
    case "d20Armour":
      return { physical: armourValue(item, settings) };
    case "d20Consumable":
      return { charges: chargesOf(item) };
    default:
      return {};
  }
}

const ATTACKS = { melee: "strike", ranged: "shoot", magic: "magicAttack" };

/**
 * Whether to use the item on the target. A damaging item always is; a potion is not given to an enemy left targeted.
 */
function isForAnother({ system }: Consumable, bearer: D20Fighter, target?: D20Fighter): boolean {
  if (system.kind === "poison") return false;
  return (
    system.damage > 0 ||
    harmsOnUse({ system }) ||
    (target !== undefined && (system.effect !== "none" || !areEnemies(bearer, target)))
  );
}

function orderFor(item: D20Item, settings: Settings, bearer: D20Fighter, target?: D20Fighter): Order | undefined {
  const order = (action: string, option = "item"): Order => ({ action, options: { [option]: item.id } });
  switch (item.type) {
    case "d20Weapon":
      if (!inHand(item) && !readyWeapons(bearer, settings).some(({ id }) => id === item.id)) return order("equip");
      return order(shotsLeft(item) === 0 ? "reload" : ATTACKS[rangeOf(item)], "weapon");
    case "d20Shield":
      return order(inHand(item) ? "stow" : "equip");
    case "d20Armour":
      return order("wear");
    case "d20Consumable":
      return order(isForAnother(item, bearer, target) ? "useItemOn" : "useItem");
    case "d20Spell":
      return order("cast", "spell");
    case "d20Technique": {
      const action = item.system.technique;
      if (action === "none") return { action: "useTechnique", options: { technique: keyOf(item) } };
      const weapon = readyWeapons(bearer, settings).find((one) => knowsTechnique(bearer, one, action));
      return { action, options: weapon ? { weapon: weapon.id } : {} };
    }
    case "d20Feature":
    case "d20Gear":
    case "d20Condition":
      if (item.type === "d20Feature" && item.system.attribute !== "none")
        return { action: "test", options: { trait: keyOf(item) } };
      return abilityOrder(vocabulary, item, bearer);
    case "d20Body":
    case "d20InjuryTable":
      return undefined;
  }
}

export const macros: MacroRules<D20> = {
  attributes: ATTRIBUTES,
  skills: (fighter) =>
    new Map(
      skillsOf(fighter).flatMap(({ key, name }) => [
        [key, key],
        [name, key],
      ]),
    ),
  damageOption: "type",
  gauges: byKeys(["health", ...POOLS], () => ({ raisedBy: "base" })),
  spent: ["turn", "bout", "saves", "rested"],
  derived,
  rollData: (fighter, settings) => ({ ...fighter.system.attributes, ...derived(fighter, settings) }),
  itemDerived,
  orderFor,
};
