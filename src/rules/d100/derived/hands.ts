/** The one answer to what a fighter holds, and with which hand. Every action, the sheet and the palette ask here. */
import type { D100Fighter, Hand, Settings, Shield, Weapon } from "../fields/index.ts";
import { hasFeature, isCrippled, isLost } from "./fighter.ts";
import { armOf, fist, type Holdable, isHoldable, isInUse, isMelee, isTwoHanded, isUsable } from "./equipment.ts";

const BOTH: readonly Hand[] = ["right", "left"];

/** The hands that are there, sound or not. */
export const ownHands = (fighter: D100Fighter): Hand[] =>
  hasFeature(fighter, "handless") ? [] : BOTH.filter((hand) => !isLost(fighter, armOf(hand)));

export const soundHands = (fighter: D100Fighter): Hand[] =>
  hasFeature(fighter, "handless") ? [] : BOTH.filter((hand) => !isCrippled(fighter, armOf(hand)));

/** A sound hand holds one thing, the first that names it, and a two-handed weapon needs both. */
export function heldItems(fighter: D100Fighter): Holdable[] {
  const held: Holdable[] = [];
  let free = soundHands(fighter);
  for (const item of fighter.items) {
    if (!isHoldable(item) || !isInUse(item)) continue;
    const left = isTwoHanded(item) ? [] : free.filter((hand) => hand !== item.system.hand);
    if (free.length - left.length < (isTwoHanded(item) ? 2 : 1)) continue;
    held.push(item);
    free = left;
  }
  return held;
}

/** Whole, and stowed or lying on the ground. */
export function notInHands(fighter: D100Fighter): Holdable[] {
  const held = heldItems(fighter);
  return fighter.items.filter(isHoldable).filter((item) => isUsable(item) && !held.includes(item));
}

/** Stored as being in a hand that is full, useless or gone. They count as stowed. */
export const itemsWithoutHand = (fighter: D100Fighter): Holdable[] => notInHands(fighter).filter(isInUse);

const isNatural = (item: Holdable): boolean => !isHoldable(item) && isUsable(item);

export const isReady = (fighter: D100Fighter, item: Holdable): boolean =>
  isNatural(item) || heldItems(fighter).includes(item);

export function weaponsInHand(fighter: D100Fighter): Weapon[] {
  const held = heldItems(fighter);
  return fighter.items.filter(
    (item): item is Weapon => item.type === "d100Weapon" && (held.includes(item) || isNatural(item)),
  );
}

export const shieldOf = (fighter: D100Fighter): Shield | undefined =>
  heldItems(fighter).find((item) => item.type === "d100Shield");

export const heldIn = (fighter: D100Fighter, hand: Hand): Holdable | undefined =>
  heldItems(fighter).find((item) => item.system.hand === hand || isTwoHanded(item));

export const freeHand = (fighter: D100Fighter): Hand | undefined =>
  soundHands(fighter).find((hand) => !heldIn(fighter, hand));

/** An empty hand, or one that can let go of a two-handed weapon for a moment. */
export const hasSpareHand = (fighter: D100Fighter): boolean =>
  freeHand(fighter) !== undefined || heldItems(fighter).some(isTwoHanded);

export const hasNaturalWeapon = (fighter: D100Fighter): boolean =>
  weaponsInHand(fighter).some((weapon) => isNatural(weapon) && isMelee(weapon));

/** Jaws and claws hold on as a hand does. */
export const canGrip = (fighter: D100Fighter): boolean => soundHands(fighter).length > 0 || hasNaturalWeapon(fighter);

/** Has a melee weapon ready, or a fist. */
export const canStrike = (fighter: D100Fighter): boolean =>
  weaponsInHand(fighter).some(isMelee) || hasSpareHand(fighter);

/** What a fighter who `canStrike` strikes with when the rules hand them a blow. */
export const mainWeapon = (fighter: D100Fighter, settings: Settings): Weapon =>
  weaponsInHand(fighter).find(isMelee) ?? fist(settings);
