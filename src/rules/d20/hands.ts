/** Taking things in hand, putting them away, and using them up. */
import { throwAt } from "../../engine/dropped-items.ts";
import { text } from "../../engine/text.ts";
import { endGrapple } from "./links.ts";
import {
  canWrestle,
  chargesOf,
  claimedItems,
  durabilityOf,
  fills,
  type Hand,
  handsInUse,
  handsNeeded,
  handsOf,
  heldItems,
  type Holdable,
  isBroken,
  isHoldable,
  isLightWeapon,
  leavesHand,
} from "./derived/index.ts";
import { note } from "./log.ts";
import type { Consumable, D20Fighter, D20Item, D20Context, Weapon } from "./fields/index.ts";

export function release(item: D20Item): void {
  if (isHoldable(item)) Object.assign(item.system, { held: "stowed", lies: null });
  else if (item.type === "d20Armour") item.system.worn = false;
}

export function stow(ctx: D20Context, self: D20Fighter, item: Holdable): void {
  release(item);
  note(ctx, self, "d20.log.stows", "special", { args: { item: item.name } });
}

/** Stows the items that the fighter has no hand for. */
export function fitHands(ctx: D20Context, self: D20Fighter): void {
  const held = heldItems(self);
  for (const item of claimedItems(self)) if (!held.includes(item)) stow(ctx, self, item);
}

/** Takes an item in hand, stowing whatever is in the way. A holder who takes a weapon larger than light lets go. */
export function takeInHand(ctx: D20Context, self: D20Fighter, item: Holdable, hand: Hand): void {
  fitHands(ctx, self);
  const needsAll = handsNeeded(item) >= handsOf(self);
  for (const other of heldItems(self)) if (other !== item && (needsAll || fills(other, hand))) stow(ctx, self, other);
  item.system.held = handsNeeded(item) === 2 ? "both" : hand;
  note(ctx, self, "d20.log.equips", "special", { args: { item: item.name } });
  if (self.system.grapple?.role === "holder" && item.type === "d20Weapon" && !isLightWeapon(item))
    endGrapple(ctx, self);
}

/** Brings a weapon that needs no equipping into a hand: a free one, or else in place of another weapon. */
export function draw(ctx: D20Context, self: D20Fighter, weapon: Weapon | undefined): void {
  if (!weapon || weapon.system.natural || heldItems(self).includes(weapon)) return;
  const hands = handsInUse(self);
  const place = hands.find(({ item }) => !item) ?? hands.find(({ item }) => item?.type === "d20Weapon");
  takeInHand(ctx, self, weapon, place?.hand ?? "right");
}

/** Requires something to strike or hold with. */
export function checkLimbs(ctx: D20Context, self: D20Fighter): void {
  if (!canWrestle(self)) ctx.limit(text("d20.refused.noArms"));
}

/** Requires at least one arm. The hand need not be empty. */
export function checkArms(ctx: D20Context, self: D20Fighter): void {
  if (handsOf(self) === 0) ctx.limit(text("d20.refused.noArms"));
}

/** The key of the quality that carries a poison's own triggers on a blade. */
export const COATING = "coating";

export function wipe({ system }: Weapon): void {
  if (system.qualities.length > 0) system.qualities = system.qualities.filter(({ key }) => key !== COATING);
}

export function makeSpare(item: D20Item): void {
  if (item.type === "d20Consumable") item.system.used = 0;
  if (item.type !== "d20Weapon") return;
  item.system.coating = "none";
  wipe(item);
}

/** After a throw the weapon, or one of its stack, lies by the target. */
export function throwWeapon(ctx: D20Context, self: D20Fighter, weapon: Weapon, target: D20Fighter): void {
  if (!leavesHand(weapon)) return;
  const thrown = throwAt(ctx, self, weapon, target);
  [weapon, thrown].forEach(makeSpare);
  thrown.system.held = "dropped";
}

export function wearDown(ctx: D20Context, owner: D20Fighter, item: Holdable, by = 1): void {
  const before = durabilityOf(item, ctx.settings).value;
  if (before === 0) return;
  const lost = Math.min(before, by);
  item.system.wear += lost;
  note(ctx, owner, isBroken(item, ctx.settings) ? "d20.log.breaks" : "d20.log.wears", "techniques", {
    args: { item: item.name },
    detail: text("d20.detail.change", { before, after: before - lost }),
    tone: "bad",
  });
}

/** Spends a charge. The item is removed when the last of its stack is used up. */
export function spendCharge(owner: D20Fighter, item: Consumable): void {
  const { system } = item;
  if (++system.used < chargesOf(item).max) return;
  system.used = 0;
  if (--system.quantity <= 0) owner.items = owner.items.filter((other) => other !== item);
}
