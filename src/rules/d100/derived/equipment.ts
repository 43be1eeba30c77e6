/** What a fighter holds, wears and carries. */
import { amended } from "../../../engine/abilities/occasion.ts";
import { additionsOf } from "../../../engine/abilities/passive.ts";
import { ammunitionAmong } from "../../../engine/ammunition.ts";
import { type Formula, parseFormula, writeFormula } from "../../../engine/dice.ts";
import { filled } from "../../../engine/fields.ts";
import { loadOf } from "../../../engine/load.ts";
import { atLeast, type Sum, sum, type Term, term } from "../../../engine/modifiers.ts";
import type { Item } from "../../../engine/state.ts";
import { type Label, text } from "../../../engine/text.ts";
import {
  type Armour,
  BODIES,
  type D100Context,
  type D100Fighter,
  type D100Item,
  type D100Occasion,
  type Feature,
  type Gear,
  type Location,
  QUALITIES,
  type Settings,
  type Shield,
  type Weapon,
  weaponFields,
} from "../fields/index.ts";
import { bonus, bonusTerm } from "./fighter.ts";
import { boostTerms } from "./state.ts";
import { carries, figureOf, grantOf, PLAIN, withAbilities } from "./abilities.ts";
import { words } from "./words.ts";
import { bodyOf } from "./location.ts";

export type Holdable = Weapon | Shield;

export const FIST = "fist";
let bare: Weapon | undefined;

/** The fist as a weapon. It is cached for its damage formula, which is safe because no rule changes it. */
export function fist({ fist: damage }: Settings): Weapon {
  if (bare?.system.damage !== damage)
    bare = {
      id: FIST,
      type: "d100Weapon",
      name: "",
      system: filled(weaponFields, { damage, damageKind: "blunt", natural: true }),
    };
  return bare;
}

export const itemName = (item: D100Item): Label => (item.id === FIST ? text("d100.fist") : item.name);

export const isHoldable = (item: D100Item): item is Holdable =>
  item.type === "d100Shield" || (item.type === "d100Weapon" && !item.system.natural);
export const isMelee = (weapon: Weapon): boolean => weapon.system.kind === "melee";
export const isTwoHanded = (item: Holdable): boolean => item.type === "d100Weapon" && item.system.twoHanded;

/** The durability of a new item, in whole tenths. */
export function fullDurability(item: Holdable | Armour): number {
  if (item.type === "d100Weapon") return Math.round(item.system.durability * 10);
  return Math.round((item.system.durability ?? item.system.protection + 0.5) * 10);
}

/** The durability left, in whole tenths: 3.5 is 35. */
export const durabilityLeft = (item: Holdable): number => Math.max(0, fullDurability(item) - item.system.wear);
export const durabilityAt = (armour: Armour, at: Location): number =>
  Math.max(0, fullDurability(armour) - armour.system.wear[at]);

/** Protection is the durability rounded down, up to the item's rating. */
export const protectionFrom = (rating: number, tenths: number): number => Math.min(rating, Math.floor(tenths / 10));
export const armourProtection = (armour: Armour, at: Location): number =>
  protectionFrom(armour.system.protection, durabilityAt(armour, at));
export const shieldProtection = (shield: Shield): number =>
  protectionFrom(shield.system.protection, durabilityLeft(shield));

export const isBroken = (item: Holdable): boolean => item.system.wear > 0 && durabilityLeft(item) === 0;
export const isUsable = (item: Holdable): boolean => item.system.quantity > 0 && !isBroken(item);
/** False for a weapon or shield that is in no hand, and for armour that is not worn. */
export function isInUse(item: D100Item): boolean {
  if (item.type === "d100Armour") return item.system.worn && item.system.quantity > 0;
  return !isHoldable(item) || (item.system.hand !== "none" && !item.system.dropped && isUsable(item));
}

const COVERED_BY = { head: "head", arm: "arms", body: "body", leg: "legs" } as const;
export const covers = (armour: Armour, at: Location, body = BODIES.human): boolean =>
  armour.system[COVERED_BY[body[at].part]];

/** The best armour worn on that location that is not destroyed. */
export function armourAt(fighter: D100Fighter, at: Location): Armour | undefined {
  let best: Armour | undefined;
  for (const item of fighter.items) {
    if (item.type !== "d100Armour" || !item.system.worn || item.system.quantity === 0) continue;
    if (!covers(item, at, bodyOf(fighter)) || durabilityAt(item, at) === 0) continue;
    if (!best || armourProtection(item, at) > armourProtection(best, at)) best = item;
  }
  return best;
}

export function naturalProtection(fighter: D100Fighter, at: Location, occasion = PLAIN): Term[] {
  const { part, protection: own } = bodyOf(fighter)[at];
  return [
    bonusTerm(fighter, "toughness"),
    { label: text(`d100.part.${part}`), value: Math.max(own, -bonus(fighter, "toughness")) },
    ...withAbilities(
      fighter,
      "naturalArmour",
      occasion.location === at ? occasion : amended(occasion, { location: at }),
      sum(),
    ).terms,
    ...boostTerms(fighter, "protection"),
  ];
}

export const armourTerm = (armour: Armour | undefined, at: Location): Term =>
  armour && { label: armour.name, value: armourProtection(armour, at) };

/** The fighter with only the armour that covers a location, since a helmet's qualities do not protect a leg. */
export const cladAt = (fighter: D100Fighter, at: Location): D100Fighter => ({
  ...fighter,
  items: fighter.items.filter((item) => item.type !== "d100Armour" || covers(item, at)),
});

/** The tenths that an item loses, as its own abilities and its bearer's change them. Other gear has no say. */
export function wearOf(ctx: D100Context, fighter: D100Fighter, item: Holdable | Armour, tenths: number): number {
  if (!carries(fighter, "modifiers", { ctx })) return tenths;
  const items = fighter.items.filter((one) => one === item || !("wear" in one.system));
  return figureOf({ ...fighter, items }, "wear", { ctx, item }, tenths);
}

export const protection = (fighter: D100Fighter, at: Location): Sum =>
  withAbilities(
    cladAt(fighter, at),
    "protection",
    { location: at },
    sum(...naturalProtection(fighter, at), armourTerm(armourAt(fighter, at), at)),
  );

export const coverDurability = ({ system: { cover } }: D100Fighter): number =>
  Math.max(0, cover.protection * 10 - cover.wear);

export const isCovered = (fighter: D100Fighter, at: Location, size = fighter.system.cover.size): boolean =>
  size === "full" || (size === "half" && (bodyOf(fighter)[at].part === "leg" || fighter.system.posture !== "standing"));

export const formulaOf = (written: string): Readonly<Formula> =>
  parseFormula(written) ?? { count: 0, faces: 0, bonus: 0 };

export const isMechanical = ({ system: { kind } }: Weapon): boolean => kind === "crossbow" || kind === "firearm";
export const strengthTerm = (fighter: D100Fighter, weapon: Weapon): Term =>
  !isMechanical(weapon) && bonusTerm(fighter, "strength");

/** What abilities know of a weapon's use before there is a target. */
const wielding = (item: Weapon, ctx?: D100Context): D100Occasion => ({
  ctx,
  item,
  range: isMelee(item) ? "melee" : "ranged",
  damageKind: item.system.damageKind,
});

/** A weapon's reach, range or reload time in this fighter's hands. */
export const weaponFigure = (
  fighter: D100Fighter,
  weapon: Weapon,
  figure: "reach" | "range" | "reload",
  ctx?: D100Context,
): number =>
  carries(fighter, "modifiers", { ctx })
    ? figureOf(fighter, figure, wielding(weapon, ctx), weapon.system[figure])
    : weapon.system[figure];

export const reachOf = (fighter: D100Fighter, weapon: Weapon, ctx?: D100Context): number =>
  weaponFigure(fighter, weapon, "reach", ctx);

/** A weapon's damage in this fighter's hands, such as `1d10+7`, and what its flat part is made of. */
export function weaponDamage(fighter: D100Fighter, weapon: Weapon): { formula: string; bonus: Sum } {
  const own = formulaOf(weapon.system.damage);
  const book = sum(term("d100.modifier.weapon", own.bonus), strengthTerm(fighter, weapon));
  // A factor or a bound works on the dice too, so only additions have a place in a formula.
  const flat = sum(...book.terms, ...additionsOf(words, fighter, "damage", wielding(weapon)));
  return { formula: writeFormula({ ...own, bonus: flat.total }), bonus: flat };
}

const gearOf = (fighter: D100Fighter): Gear[] =>
  fighter.items.filter((item): item is Gear => item.type === "d100Gear" && item.system.quantity > 0);

export const ammunitionFor = (fighter: D100Fighter, weapon: Weapon): Gear[] => ammunitionAmong(gearOf(fighter), weapon);

export const usableGear = (fighter: D100Fighter): Gear[] =>
  gearOf(fighter).filter(({ system }) => system.kind === "consumable" || system.kind === "reusable");

/** The fighter's tools for a skill, the best first. */
export const toolsFor = (fighter: D100Fighter, skill: string): Gear[] =>
  gearOf(fighter)
    .filter(({ system }) => system.aids === skill)
    .sort((a, b) => b.system.aidBonus - a.system.aidBonus);
export const toolTerm = (tool: Gear | undefined): Term => tool && { label: tool.name, value: tool.system.aidBonus };

/** The weight carried, in kilograms. */
export const load = (fighter: D100Fighter): Sum => loadOf(fighter.items, isDropped);

/** Whether the load is over the limit, and the world's settings penalise that. */
export const isOverloaded = (fighter: D100Fighter, settings: Settings): boolean =>
  settings.overloadHinders &&
  load(fighter).total > loadLimit(fighter, settings).total &&
  !grantOf(fighter, "waive", "overloaded");

export function loadLimit(fighter: D100Fighter, { loadPerPoint }: Settings): Sum {
  const book = sum(
    ...(["strength", "toughness"] as const).map((attribute) => ({
      label: text("d100.modifier.loadFrom", { bonus: text(`d100.bonus.${attribute}`), n: loadPerPoint }),
      value: bonus(fighter, attribute) * loadPerPoint,
    })),
  );
  return atLeast(0, withAbilities(fighter, "carrying", PLAIN, book));
}

/** The weapon's field that a quality sets, or nothing if the feature is no quality. */
export function qualityOf({ system: { mechanic, value } }: Feature): Partial<Weapon["system"]> | undefined {
  if (mechanic === "severity") return { severity: value };
  if (mechanic === "lastingPain") return { lastingPain: Math.max(0, value) };
  return QUALITIES.some((quality) => quality === mechanic) ? { [mechanic]: true } : undefined;
}

export const isDropped = (item: Item): item is Holdable => "dropped" in item.system && item.system.dropped === true;
