/** What a fighter holds, and in which hand. Actions, the sheet and the palette all use these, not the items' `hand`. */
import type { D100Fighter, Hand, Settings, Shield, Weapon } from "../fields/index.ts";
import { hasFlag } from "./abilities.ts";
import { isCrippled, isLost } from "./fighter.ts";
import { fist, type Holdable, isHoldable, isInUse, isMelee, isTwoHanded, isUsable } from "./equipment.ts";
import { armOf, bodyOf } from "./location.ts";

const BOTH: readonly Hand[] = ["right", "left"];

function hasHand(fighter: D100Fighter, hand: Hand, isGone: typeof isLost): boolean {
  const arm = armOf(bodyOf(fighter), hand);
  return arm !== undefined && !isGone(fighter, arm);
}

const handsWithout = (fighter: D100Fighter, isGone: typeof isLost): Hand[] =>
  hasFlag(fighter, "handless") ? [] : BOTH.filter((hand) => hasHand(fighter, hand, isGone));

/** The hands that the fighter has not lost, including useless ones. */
export const ownHands = (fighter: D100Fighter): Hand[] => handsWithout(fighter, isLost);

export const soundHands = (fighter: D100Fighter): Hand[] => handsWithout(fighter, isCrippled);

/** The items really held. A working hand holds the first item assigned to it, and a two-handed weapon needs both. */
export function heldItems(fighter: D100Fighter): Holdable[] {
  const held: Holdable[] = [];
  if (hasFlag(fighter, "handless")) return held;
  let right = hasHand(fighter, "right", isCrippled);
  let left = hasHand(fighter, "left", isCrippled);
  for (const item of fighter.items) {
    if (!right && !left) break;
    if (!isHoldable(item) || !isInUse(item)) continue;
    const both = isTwoHanded(item);
    const needsRight = both || item.system.hand === "right";
    const needsLeft = both || item.system.hand === "left";
    if ((needsRight && !right) || (needsLeft && !left) || !(needsRight || needsLeft)) continue;
    held.push(item);
    right &&= !needsRight;
    left &&= !needsLeft;
  }
  return held;
}

/** The unbroken weapons and shields that are stowed or lying on the ground. */
export const notInHands = (fighter: D100Fighter, held = heldItems(fighter)): Holdable[] =>
  fighter.items.filter((item): item is Holdable => isHoldable(item) && isUsable(item) && !held.includes(item));

/** Items assigned to a hand that is full, useless or lost. They count as stowed. */
export const itemsWithoutHand = (fighter: D100Fighter): Holdable[] => notInHands(fighter).filter(isInUse);

const isNatural = (item: Holdable): boolean => !isHoldable(item) && isUsable(item);

export const isReady = (fighter: D100Fighter, item: Holdable): boolean =>
  isNatural(item) || heldItems(fighter).includes(item);

export const weaponsInHand = (fighter: D100Fighter, held = heldItems(fighter)): Weapon[] =>
  fighter.items.filter(
    (item): item is Weapon => item.type === "d100Weapon" && (held.includes(item) || isNatural(item)),
  );

export const shieldOf = (fighter: D100Fighter, held = heldItems(fighter)): Shield | undefined =>
  held.find((item) => item.type === "d100Shield");

export const heldIn = (fighter: D100Fighter, hand: Hand, held = heldItems(fighter)): Holdable | undefined =>
  held.find((item) => item.system.hand === hand || isTwoHanded(item));

export const freeHand = (fighter: D100Fighter, held = heldItems(fighter)): Hand | undefined =>
  BOTH.find((hand) => !heldIn(fighter, hand, held) && soundHands(fighter).includes(hand));

/** Whether the fighter has an empty hand, or one that can briefly let go of a two-handed weapon. */
export const hasSpareHand = (fighter: D100Fighter): boolean =>
  freeHand(fighter) !== undefined || heldItems(fighter).some(isTwoHanded);

export const hasNaturalWeapon = (fighter: D100Fighter): boolean =>
  weaponsInHand(fighter).some((weapon) => isNatural(weapon) && isMelee(weapon));

/** Whether the fighter can hold someone, with a hand, jaws or claws. */
export const canGrip = (fighter: D100Fighter): boolean => soundHands(fighter).length > 0 || hasNaturalWeapon(fighter);

/** Whether the fighter has a melee weapon ready, or a hand to punch with. */
export const canStrike = (fighter: D100Fighter): boolean =>
  weaponsInHand(fighter).some(isMelee) || hasSpareHand(fighter);

/** The weapon used when the rules grant an attack, such as an attack of opportunity. */
export const mainWeapon = (fighter: D100Fighter, settings: Settings): Weapon =>
  weaponsInHand(fighter).find(isMelee) ?? fist(settings);
