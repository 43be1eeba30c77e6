/** What a fighter holds and can use. Actions and the sheet all use these, not the items' `held`. */
import { bodyOf, isHanded, legsLeft, legsShort } from "./body.ts";
import { quantityOf } from "../../../engine/common-fields.ts";
import type { FighterData, D20Item, Settings, Shield, Weapon } from "../fields/index.ts";
import { type Holdable, isBroken, itemsOf, type Range, servesAt } from "./equipment.ts";
import { fills, type Hand, HANDS, handsNeeded, handsOf, heldItems } from "./held.ts";
import { hasNature } from "./abilities.ts";

export function freeHands(fighter: FighterData): Hand[] {
  const held = heldItems(fighter);
  return HANDS.filter((hand) => !held.some((item) => fills(item, hand))).slice(
    0,
    Math.max(0, handsOf(fighter) - held.length),
  );
}

const isSound = (weapon: Weapon, settings: Settings, range?: Range): boolean =>
  weapon.system.quantity > 0 && !isBroken(weapon, settings) && (!range || servesAt(weapon, range));

/** A piercing natural weapon is fangs or horns. Any other, such as claws, needs an arm or, on a beast, a leg. */
function hasLimbFor(fighter: FighterData, { system }: Weapon): boolean {
  if (system.kind !== "melee" || system.damageType === "piercing") return true;
  return isHanded(fighter) ? handsOf(fighter) > 0 : bodyOf(fighter).legs === 0 || legsLeft(fighter) > 0;
}

/** Whether the fighter can strike unarmed or hold someone. A body without arms does so with jaws, hooves or coils. */
export const canWrestle = (fighter: FighterData): boolean => !isHanded(fighter) || handsOf(fighter) > 0;

/** The unbroken weapons that are held or natural, as a defence or a reaction needs; with no `range`, of every kind. */
export function weaponsInHand(fighter: FighterData, settings: Settings, range?: Range): Weapon[] {
  const held = heldItems(fighter);
  return itemsOf(fighter, "d20Weapon").filter(
    (weapon) =>
      (weapon.system.natural ? hasLimbFor(fighter, weapon) : held.includes(weapon)) && isSound(weapon, settings, range),
  );
}

/** The weapons that an action can use: those in hand, and then those that can be drawn at no cost. */
export function readyWeapons(fighter: FighterData, settings: Settings, range?: Range): Weapon[] {
  const ready = weaponsInHand(fighter, settings, range);
  for (const weapon of itemsOf(fighter, "d20Weapon")) {
    const { quickDraw, held } = weapon.system;
    if (!quickDraw || held === "dropped" || ready.includes(weapon)) continue;
    if (handsNeeded(weapon) <= handsOf(fighter) && isSound(weapon, settings, range)) ready.push(weapon);
  }
  return ready;
}

export const shieldOf = (fighter: FighterData, settings: Settings): Shield | undefined =>
  heldItems(fighter).find((item): item is Shield => item.type === "d20Shield" && !isBroken(item, settings));

export const isLightWeapon = ({ system }: Weapon): boolean => system.size === "light" || system.paired;

const isStaff = (item: Holdable): boolean =>
  item.type === "d20Weapon" &&
  (item.system.kind === "focus" ? item.system.twoHanded : item.system.polearm && item.system.damageType === "blunt");

const gearOf = (fighter: FighterData, kind: "crutch" | "prosthesis"): Extract<D20Item, { type: "d20Gear" }>[] =>
  itemsOf(fighter, "d20Gear").filter(({ system }) => system.kind === kind && system.quantity > 0);

/** How many lost legs have neither a prosthesis nor a staff in hand to replace them. */
function unsupportedLegs(fighter: FighterData): number {
  const lost = hasNature(fighter, "flying") ? 0 : legsShort(fighter);
  return (
    lost && Math.max(0, lost - quantityOf(gearOf(fighter, "prosthesis")) - heldItems(fighter).filter(isStaff).length)
  );
}

/** The crutches that the fighter leans on, each in a hand that holds nothing else. */
export const crutchesInUse = (fighter: FighterData): D20Item[] =>
  gearOf(fighter, "crutch")
    .flatMap((item) => (item.system.quantity > 1 ? [item, item] : [item]))
    .slice(0, Math.min(unsupportedLegs(fighter), freeHands(fighter).length));

export const canWalk = (fighter: FighterData): boolean => unsupportedLegs(fighter) <= crutchesInUse(fighter).length;

/** Each hand that the fighter has, and what is in it. An injury does not say which arm is lost. */
export function handsInUse(fighter: FighterData): { hand: Hand; item: D20Item | undefined }[] {
  const [held, free, crutches] = [heldItems(fighter), freeHands(fighter), crutchesInUse(fighter)];
  return HANDS.map((hand) => ({ hand, item: held.find((item) => fills(item, hand)) ?? crutches[free.indexOf(hand)] }))
    .filter(({ hand, item }) => item !== undefined || free.includes(hand))
    .slice(0, handsOf(fighter));
}
