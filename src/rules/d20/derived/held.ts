/** What is really in a fighter's hands. Nothing here asks abilities, since an item's abilities depend on it. */
import type { FighterData } from "../fields/index.ts";
import { armsLeft } from "./body.ts";
import { type Holdable, inHand, isHoldable, isNatural } from "./equipment.ts";

export const HANDS = ["right", "left"] as const;
export type Hand = (typeof HANDS)[number];

export const handsNeeded = (item: Holdable): number =>
  item.type === "d20Weapon" && (item.system.twoHanded || item.system.paired) ? 2 : 1;

/** Further arms hold nothing more, but take the place of lost ones. */
export const handsOf = (fighter: FighterData): number => Math.min(HANDS.length, armsLeft(fighter));

export const fills = (item: Holdable, hand: Hand): boolean =>
  item.system.held === hand || item.system.held === "both" || handsNeeded(item) === 2;

/** The items marked as held, whether or not there is a hand for them. */
export const claimedItems = (fighter: FighterData): Holdable[] =>
  fighter.items.filter(
    (item): item is Holdable => isHoldable(item) && inHand(item) && !isNatural(item) && item.system.quantity > 0,
  );

/** The items really held: weapons before shields, and then in list order. Any others count as stowed. */
export function heldItems(fighter: FighterData): Holdable[] {
  const held: Holdable[] = [];
  let free = handsOf(fighter);
  for (const item of claimedItems(fighter).sort(
    (a, b) => Number(a.type === "d20Shield") - Number(b.type === "d20Shield"),
  )) {
    const taken = HANDS.some((hand) => fills(item, hand) && held.some((other) => fills(other, hand)));
    if (taken || handsNeeded(item) > free) continue;
    free -= handsNeeded(item);
    held.push(item);
  }
  return held;
}
