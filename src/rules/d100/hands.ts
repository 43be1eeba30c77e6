/** Taking things in hand, letting them go, and wearing them out. */
import { layDown, pickUp, throwAt } from "../../engine/dropped-items.ts";
import { text } from "../../engine/text.ts";
import {
  armOf,
  armourAt,
  bodyOf,
  durabilityAt,
  durabilityLeft,
  hasNaturalWeapon,
  heldIn,
  heldItems,
  type Holdable,
  isBroken,
  isReady,
  isTwoHanded,
  itemsWithoutHand,
  soundHands,
  wearOf,
} from "./derived/index.ts";
import type { D100Fighter, D100Context, Hand, Location, Weapon } from "./fields/index.ts";
import { note } from "./log.ts";

export function lowerShield({ system: { turn } }: D100Fighter): void {
  turn.advancing = false;
  turn.blocks = 0;
}

export function stow(fighter: D100Fighter, item: Holdable): void {
  // Stow the items that were assigned to a full hand too, or one would enter the freed hand at no cost.
  for (const other of itemsWithoutHand(fighter)) other.system.hand = "none";
  item.system.hand = "none";
  if (item.type === "d100Shield") lowerShield(fighter);
  if (fighter.system.overwatch?.weapon === item.id) fighter.system.overwatch = null;
}

export function drop(ctx: D100Context, fighter: D100Fighter, item: Holdable): void {
  stow(fighter, item);
  item.system.dropped = true;
  layDown(ctx, fighter, item);
  note(ctx, fighter, "d100.step.drops", "melee", { args: { item: item.name }, tone: "bad" });
}

/** Throws one weapon of a stack. The rest stay in hand. */
export function throwWeapon(ctx: D100Context, fighter: D100Fighter, weapon: Weapon, target: D100Fighter): void {
  if (weapon.system.quantity === 1) stow(fighter, weapon);
  Object.assign(throwAt(ctx, fighter, weapon, target).system, { hand: "none", dropped: true });
}

/** The items that a hit makes the fighter drop: what the struck arm holds or, for any other location, both weapons. */
export function droppedFrom(fighter: D100Fighter, at: Location): Holdable[] {
  const body = bodyOf(fighter);
  const hand = (["right", "left"] as const).find((one) => armOf(body, one) === at);
  // A wing is read on the arm's table, but has nothing to drop.
  if (!hand && body[at].part === "arm") return [];
  const items = hand ? [heldIn(fighter, hand)] : heldItems(fighter).filter(({ type }) => type === "d100Weapon");
  return items.filter((item) => item !== undefined);
}

/** The hands that could take the item: an empty one first, then the right for a weapon and the left for a shield. */
export function handsFor(fighter: D100Fighter, item: Holdable): Hand[] {
  const hands = soundHands(fighter);
  // A fighter who holds someone needs one hand for that.
  if (fighter.system.grapple?.holding && !hasNaturalWeapon(fighter))
    return isTwoHanded(item) ? [] : hands.filter((hand) => hands.some((one) => one !== hand && !heldIn(fighter, one)));
  if (isTwoHanded(item)) return hands.length === 2 ? ["right"] : [];
  if (item.type === "d100Shield") hands.reverse();
  return hands.sort((a, b) => Number(!heldIn(fighter, b)) - Number(!heldIn(fighter, a)));
}

/**
 * Takes an item in hand, stowing whatever is in the way. Returns the held item, since a picked-up weapon rejoins its
 * stack.
 */
export function takeInHand<I extends Holdable>(ctx: D100Context, fighter: D100Fighter, taken: I, hand: Hand): I {
  const item = taken.system.dropped ? pickUp(ctx, fighter, taken) : taken;
  if (isReady(fighter, item)) return item;
  for (const other of itemsWithoutHand(fighter)) other.system.hand = "none";
  for (const other of heldItems(fighter)) {
    if (other.system.hand !== hand && !isTwoHanded(other) && !isTwoHanded(item)) continue;
    stow(fighter, other);
    note(ctx, fighter, "d100.step.stows", "turns", { args: { item: other.name } });
  }
  Object.assign(item.system, { hand, dropped: false, lies: null });
  note(ctx, fighter, "d100.step.readies", "turns", { args: { item: item.name } });
  return item;
}

function noteWear(ctx: D100Context, fighter: D100Fighter, item: string, before: number, after: number): void {
  const detail = text("d100.detail.durability", { before: before / 10, after: after / 10 });
  note(ctx, fighter, after === 0 ? "d100.step.ruined" : "d100.step.wears", "armour", {
    args: { item },
    detail,
    tone: "bad",
  });
}

export function wearDown(ctx: D100Context, fighter: D100Fighter, item: Holdable, book: number): void {
  const tenths = wearOf(ctx, fighter, item, book);
  if (tenths === 0) return;
  const before = durabilityLeft(item);
  item.system.wear += Math.min(before, tenths);
  noteWear(ctx, fighter, item.name, before, durabilityLeft(item));
  if (isBroken(item)) stow(fighter, item);
}

export function wearArmour(ctx: D100Context, fighter: D100Fighter, at: Location, book: number): void {
  const armour = armourAt(fighter, at);
  const tenths = armour ? wearOf(ctx, fighter, armour, book) : 0;
  if (!armour || tenths === 0) return;
  const before = durabilityAt(armour, at);
  armour.system.wear[at] += Math.min(before, tenths);
  noteWear(ctx, fighter, armour.name, before, durabilityAt(armour, at));
}
