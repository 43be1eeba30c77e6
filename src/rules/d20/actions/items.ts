/** Equipping, stowing, dressing and reloading. */
import type { Param } from "../../../engine/action.ts";
import { checkWithinReach, pickUp } from "../../../engine/dropped-items.ts";
import { optionsOf } from "../../../engine/answers.ts";
import { text } from "../../../engine/text.ts";
import {
  ammunitionLeft,
  claimedItems,
  crutchesInUse,
  freeHands,
  HANDS,
  handsNeeded,
  handsOf,
  heldItems,
  type Holdable,
  isBroken,
  isDropped,
  isHoldable,
  isNatural,
  itemsOf,
  readyWeapons,
} from "../derived/index.ts";
import { draw, release, stow, takeInHand } from "../hands.ts";
import { note } from "../log.ts";
import type { Armour, D20, D20Use, Weapon } from "../fields/index.ts";
import { defineAction, eitherAction, inFight, itemOption, picked, pickedItem, spendParam } from "./define.ts";

const itemParam = (items: (use: D20Use) => { id: string; name: string }[], spread = true): Param<D20> => ({
  name: "item",
  kind: "pick",
  spread,
  options: (use) => items(use).map(itemOption),
});

const notInHand = ({ self }: D20Use): Holdable[] =>
  self.items
    .filter(isHoldable)
    .filter((item) => !heldItems(self).includes(item) && !isNatural(item) && item.system.quantity > 0);
const toEquip = (use: D20Use): Holdable => pickedItem(use, "item", notInHand(use));

const equip = defineAction({
  id: "equip",
  group: "item",
  rule: "special",
  params: [
    itemParam(notInHand),
    {
      name: "hand",
      kind: "pick",
      options: (use) =>
        optionsOf("d20.held", toEquip(use).type === "d20Shield" ? ["left", "right"] : ["right", "left"]),
    },
    { name: "shield", kind: "flag", initial: () => true },
  ],
  price(use) {
    const { system } = toEquip(use);
    if (system.held === "dropped") return { cost: "full" };
    return { cost: "quickDraw" in system && system.quickDraw ? "free" : "attack" };
  },
  offered: (use) => notInHand(use).length > 0,
  check(use) {
    const item = toEquip(use);
    checkWithinReach(use.ctx, use.self, item);
    if (isBroken(item, use.ctx.settings)) use.ctx.refuse(text("d20.refused.broken", { item: item.name }));
    if (handsNeeded(item) > handsOf(use.self)) use.ctx.refuse(text("d20.refused.hands", { item: item.name }));
  },
  run(use) {
    const { ctx, self } = use;
    const [chosen, hand] = [toEquip(use), picked(use, "hand", HANDS)];
    const item = isDropped(chosen) ? pickUp<Holdable>(ctx, self, chosen) : chosen;
    takeInHand(ctx, self, item, hand);
    const handIsFree = freeHands(self).length > crutchesInUse(self).length;
    if (!use.flag("shield") || item.type !== "d20Weapon" || item.system.quickDraw || !handIsFree) return;
    const shield = itemsOf(self, "d20Shield").find(
      (one) => one.system.held === "stowed" && !isBroken(one, ctx.settings),
    );
    if (shield) takeInHand(ctx, self, shield, hand === "right" ? "left" : "right");
  },
});

const inHands = ({ self }: D20Use): Holdable[] => claimedItems(self);

const stowItem = defineAction({
  id: "stow",
  group: "item",
  rule: "special",
  price: "free",
  params: [{ ...itemParam(inHands, false), prompt: true }],
  offered: (use) => inHands(use).length > 0,
  run: (use) => stow(use.ctx, use.self, pickedItem(use, "item", inHands(use))),
});

const armours = ({ self }: D20Use): Armour[] => itemsOf(self, "d20Armour");

/** Puts armour on, or takes it off if it is worn. The sheet reaches it; the palette is for fighting. */
const wear = defineAction({
  id: "wear",
  rule: "special",
  price: "free",
  params: [itemParam(armours)],
  check(use) {
    if (inFight(use)) use.ctx.limit(text("d20.refused.dressing"));
  },
  run(use) {
    const armour = pickedItem(use, "item", armours(use));
    const worn = !armour.system.worn;
    armours(use).forEach(release);
    armour.system.worn = worn;
    note(use.ctx, use.self, worn ? "d20.log.putsOn" : "d20.log.takesOff", "special", { args: { item: armour.name } });
  },
});

const unloaded = ({ ctx, self }: D20Use): Weapon[] =>
  readyWeapons(self, ctx.settings, "ranged").filter(({ system }) => system.fired > 0);

const reload = defineAction({
  id: "reload",
  group: "shot",
  rule: "special",
  price: eitherAction,
  params: [
    { name: "weapon", kind: "pick", none: text("d20.refused.loaded"), options: (use) => unloaded(use).map(itemOption) },
    spendParam,
  ],
  offered: (use) => unloaded(use).length > 0,
  check(use) {
    const weapon = pickedItem(use, "weapon", unloaded(use));
    if (ammunitionLeft(use.self, weapon) === 0) use.ctx.limit(text("d20.refused.noAmmunition", { item: weapon.name }));
  },
  run(use) {
    const weapon = pickedItem(use, "weapon", unloaded(use));
    draw(use.ctx, use.self, weapon);
    weapon.system.fired = 0;
    note(use.ctx, use.self, "d20.log.reloads", "special", { args: { item: weapon.name } });
  },
});

export const itemActions = [reload, equip, stowItem, wear];
