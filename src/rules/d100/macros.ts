/** The numbers that formulas and macros may read, and the action that uses each kind of item. */
import { byKeys, type MacroRules, type Order, type Stock } from "../../engine/macros.ts";
import {
  armourProtection,
  bonus,
  covers,
  durabilityLeft,
  fullDurability,
  type Holdable,
  isHoldable,
  isMelee,
  load,
  loadLimit,
  ownSkillsOf,
  protection,
  shieldProtection,
  speed,
  testTarget,
  toolSkill,
  traitId,
  traitsOf,
  weaponDamage,
} from "./derived/index.ts";
import {
  type Attribute,
  ATTRIBUTES,
  type D100,
  type D100Fighter,
  type D100Item,
  type Gear,
  type Location,
  LOCATIONS,
  type Settings,
  type Skill,
  SKILLS,
} from "./fields/index.ts";
import { keyOf } from "../../engine/abilities/borne.ts";
import { abilityOrder } from "../../engine/abilities/use-ability.ts";
import { vocabulary } from "./abilities/vocabulary.ts";

const PACES = ["walk", "run", "charge", "sprint"] as const;

export type Derived = {
  bonus: Record<Attribute, number>;
  tests: Record<Attribute, number>;
  skills: Record<Skill, number>;
  protection: Record<Location, number>;
  speed: Record<(typeof PACES)[number], number>;
  load: Stock;
};

export interface ItemDerived {
  d100Weapon: { damage: string; durability: Stock };
  d100Shield: { protection: number; durability: Stock };
  d100Armour: { protectionAt: Record<Location, number> };
}

const derived = (fighter: D100Fighter, settings: Settings): Derived => ({
  bonus: byKeys(ATTRIBUTES, (id) => bonus(fighter, id)),
  tests: byKeys(ATTRIBUTES, (id) => testTarget(fighter, id).total),
  skills: byKeys(SKILLS, (id) => testTarget(fighter, id).total),
  protection: byKeys(LOCATIONS, (at) => protection(fighter, at).total),
  speed: byKeys(PACES, (pace) => speed(fighter, pace).total),
  load: { value: load(fighter).total, max: loadLimit(fighter, settings).total },
});

const durabilityOf = (item: Holdable): Stock => ({ value: durabilityLeft(item) / 10, max: fullDurability(item) / 10 });

function itemDerived(
  item: D100Item,
  _settings: Settings,
  bearer?: D100Fighter,
): ItemDerived[keyof ItemDerived] | Record<string, never> {
  switch (item.type) {
    case "d100Weapon":
      return {
        damage: bearer ? weaponDamage(bearer, item).formula : item.system.damage,
        durability: durabilityOf(item),
      };
    case "d100Shield":
      return { protection: shieldProtection(item), durability: durabilityOf(item) };
    case "d100Armour":
      return { protectionAt: byKeys(LOCATIONS, (at) => (covers(item, at) ? armourProtection(item, at) : 0)) };
    default:
      return {};
  }
}

/** The skills that a macro can name. A knowledge goes by its index or name, and a GM's own skill by its key or name. */
function skills(fighter: D100Fighter): Map<string, string> {
  const knowledge = fighter.system.knowledge.flatMap(({ name, medicine }, index) =>
    [`knowledge:${index}`, name.trim(), medicine ? "medicine" : ""]
      .filter(Boolean)
      .map((alias) => [alias, `knowledge:${index}`] as const),
  );
  const own = ownSkillsOf(fighter).flatMap(({ key, name }) => [key, name].map((alias) => [alias, key] as const));
  return new Map([...SKILLS.map((id) => [id, id] as const), ...own, ...knowledge]);
}

function orderForGear({ id, system: { kind, aids } }: Gear, bearer: D100Fighter): Order | undefined {
  if (kind === "consumable" || kind === "reusable") return { action: "useItem", options: { item: id } };
  const trait = traitsOf(bearer).find((one) => toolSkill(bearer, one) === aids);
  return trait && { action: "test", options: { trait: traitId(trait), tool: id } };
}

function orderFor(item: D100Item, _settings: Settings, bearer: D100Fighter): Order | undefined {
  const order = (action: string, option = "item"): Order => ({ action, options: { [option]: item.id } });
  if (isHoldable(item) && item.system.hand === "none") return order("readyWeapon");
  switch (item.type) {
    case "d100Weapon":
      return order(isMelee(item) ? "singleAttack" : item.system.loading > 0 ? "reload" : "quickShot", "weapon");
    case "d100Shield":
      return order("stowWeapon");
    case "d100Armour":
      return order("wear");
    case "d100Spell":
      return order("castSpell", "spell");
    case "d100Gear":
      return orderForGear(item, bearer) ?? abilityOrder(vocabulary, item, bearer);
    case "d100Feature":
      if (item.system.attribute !== "none") return { action: "test", options: { trait: keyOf(item) } };
      return abilityOrder(vocabulary, item, bearer);
    case "d100Condition":
    case "d100Body":
    case "d100WoundTable":
      return undefined;
  }
}

export const macros: MacroRules<D100> = {
  attributes: ATTRIBUTES,
  skills,
  damageOption: "kind",
  gauges: {
    pain: { raisedBy: "bonus", overflows: true },
    fatigue: { raisedBy: "bonus", overflows: true },
    energy: { raisedBy: "bonus" },
  },
  spent: ["turn", "pain.tests", "fatigue.fleeting", "ignored", "recovery", "cover.wear", "reloadDelay"],
  derived,
  rollData: (fighter, settings) => ({ ...fighter.system.attributes, ...derived(fighter, settings) }),
  itemDerived,
  orderFor,
};
