/** What a fighter really holds and can use. Every action and the sheet ask here, and not the items' own `held`. */
import { quantityOf } from "../../../engine/common-fields.ts";
import type { Body, D20Item, Settings, Shield, Weapon } from "../shapes/index.ts";
import { type Holdable, inHand, isBroken, isHoldable, isNatural, itemsOf, type Range, servesAt } from "./gear.ts";
import { injuryTotal } from "./injuries.ts";

export const HANDS = ["right", "left"] as const;
export type Hand = (typeof HANDS)[number];

export const handsNeeded = (item: Holdable): number =>
  item.type === "d20Weapon" && (item.system.twoHanded || item.system.paired) ? 2 : 1;

export const handsOf = (body: Body): number => Math.max(0, 2 - injuryTotal(body, "lostArm"));

export const fills = (item: Holdable, hand: Hand): boolean =>
  item.system.held === hand || item.system.held === "both" || handsNeeded(item) === 2;

/** What is stored as held, whether or not there is a hand for it. */
export const claimedItems = (body: Body): Holdable[] =>
  body.items.filter(
    (item): item is Holdable => isHoldable(item) && inHand(item) && !isNatural(item) && item.system.quantity > 0,
  );

/** What there is a hand for: weapons before shields, and then as listed. The rest counts as stowed. */
export function heldItems(body: Body): Holdable[] {
  const held: Holdable[] = [];
  let free = handsOf(body);
  for (const item of claimedItems(body).sort(
    (a, b) => Number(a.type === "d20Shield") - Number(b.type === "d20Shield"),
  )) {
    const taken = HANDS.some((hand) => fills(item, hand) && held.some((other) => fills(other, hand)));
    if (taken || handsNeeded(item) > free) continue;
    free -= handsNeeded(item);
    held.push(item);
  }
  return held;
}

export function freeHands(body: Body): Hand[] {
  const held = heldItems(body);
  return HANDS.filter((hand) => !held.some((item) => fills(item, hand))).slice(
    0,
    Math.max(0, handsOf(body) - held.length),
  );
}

const isSound = (weapon: Weapon, settings: Settings, range?: Range): boolean =>
  weapon.system.quantity > 0 && !isBroken(weapon, settings) && (!range || servesAt(weapon, range));

/** Fangs and horns pierce; any other natural weapon, such as claws or fists, is on an arm. */
const hasLimbFor = (body: Body, { system }: Weapon): boolean =>
  system.kind !== "melee" || system.damageType === "piercing" || handsOf(body) > 0;

/** The unbroken weapons that are held or natural, as a defence or a reaction needs; with no `range`, of every kind. */
export function weaponsInHand(body: Body, settings: Settings, range?: Range): Weapon[] {
  const held = heldItems(body);
  return itemsOf(body, "d20Weapon").filter(
    (weapon) =>
      (weapon.system.natural ? hasLimbFor(body, weapon) : held.includes(weapon)) && isSound(weapon, settings, range),
  );
}

/** What an action can use: the weapons in hand, and then those that need no equipping, which it must draw. */
export function readyWeapons(body: Body, settings: Settings, range?: Range): Weapon[] {
  const ready = weaponsInHand(body, settings, range);
  for (const weapon of itemsOf(body, "d20Weapon")) {
    const { quickDraw, held } = weapon.system;
    if (!quickDraw || held === "dropped" || ready.includes(weapon)) continue;
    if (handsNeeded(weapon) <= handsOf(body) && isSound(weapon, settings, range)) ready.push(weapon);
  }
  return ready;
}

export const shieldOf = (body: Body, settings: Settings): Shield | undefined =>
  heldItems(body).find((item): item is Shield => item.type === "d20Shield" && !isBroken(item, settings));

export const isLightWeapon = ({ system }: Weapon): boolean => system.size === "light" || system.paired;

const isStaff = (item: Holdable): boolean =>
  item.type === "d20Weapon" &&
  (item.system.kind === "focus" ? item.system.twoHanded : item.system.polearm && item.system.damageType === "blunt");

const gearOf = (body: Body, kind: "crutch" | "prosthesis"): Extract<D20Item, { type: "d20Gear" }>[] =>
  itemsOf(body, "d20Gear").filter(({ system }) => system.kind === kind && system.quantity > 0);

/** The lost legs for which neither a prosthesis nor a staff in hand stands in. */
function legsWanting(body: Body): number {
  const lost = body.system.nature.flying ? 0 : Math.min(2, injuryTotal(body, "lostLeg"));
  return lost && Math.max(0, lost - quantityOf(gearOf(body, "prosthesis")) - heldItems(body).filter(isStaff).length);
}

/** The crutches that the fighter leans on, each in a hand that holds nothing else. */
export const crutchesInUse = (body: Body): D20Item[] =>
  gearOf(body, "crutch")
    .flatMap((item) => (item.system.quantity > 1 ? [item, item] : [item]))
    .slice(0, Math.min(legsWanting(body), freeHands(body).length));

export const canWalk = (body: Body): boolean => legsWanting(body) <= crutchesInUse(body).length;

/** Each hand that the fighter has, and what is in it. An injury does not say which arm is lost. */
export function handsInUse(body: Body): { hand: Hand; item: D20Item | undefined }[] {
  const [held, free, crutches] = [heldItems(body), freeHands(body), crutchesInUse(body)];
  return HANDS.map((hand) => ({ hand, item: held.find((item) => fills(item, hand)) ?? crutches[free.indexOf(hand)] }))
    .filter(({ hand, item }) => item !== undefined || free.includes(hand))
    .slice(0, handsOf(body));
}
