/** Equipping, stowing, dressing and reloading. */
import { checkWithinReach, pickUp } from "../../../engine/dropped-items.ts";
import { optionsOf } from "../../../engine/answers.ts";
import { inFight, picked } from "../../../engine/params.ts";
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
import { defineAction } from "./define.ts";
import { eitherAction, itemChoice, spendParam } from "./params.ts";

const NOTHING = text("refused.nothingToPick");

const stowedItem = itemChoice("item", NOTHING, ({ self }) =>
  self.items
    .filter(isHoldable)
    .filter((item) => !heldItems(self).includes(item) && !isNatural(item) && item.system.quantity > 0),
);

const equip = defineAction({
  id: "equip",
  group: "item",
  rule: "special",
  params: [
    stowedItem.spread,
    {
      name: "hand",
      kind: "pick",
      options: (use) =>
        optionsOf("d20.held", stowedItem.of(use).type === "d20Shield" ? ["left", "right"] : ["right", "left"]),
    },
    { name: "shield", kind: "flag", initial: () => true },
  ],
  price(use) {
    const { system } = stowedItem.of(use);
    if (system.held === "dropped") return { cost: "full" };
    return { cost: "quickDraw" in system && system.quickDraw ? "free" : "attack" };
  },
  offered: stowedItem.any,
  check(use) {
    const item = stowedItem.of(use);
    checkWithinReach(use.ctx, use.self, item);
    if (isBroken(item, use.ctx.settings)) use.ctx.refuse(text("d20.refused.broken", { item: item.name }));
    if (handsNeeded(item) > handsOf(use.self)) use.ctx.refuse(text("d20.refused.hands", { item: item.name }));
  },
  run(use) {
    const { ctx, self } = use;
    const [chosen, hand] = [stowedItem.of(use), picked(use, "hand", HANDS)];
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

const heldItem = itemChoice("item", NOTHING, ({ self }) => claimedItems(self));

const stowItem = defineAction({
  id: "stow",
  group: "item",
  rule: "special",
  price: "free",
  params: [{ ...heldItem.param, prompt: true }],
  offered: heldItem.any,
  run: (use) => stow(use.ctx, use.self, heldItem.of(use)),
});

const ownArmour = itemChoice("item", NOTHING, ({ self }) => itemsOf(self, "d20Armour"));

/** Puts armour on, or takes it off if it is worn. It starts from the sheet, so it has no row in the palette. */
const wear = defineAction({
  id: "wear",
  rule: "special",
  price: "free",
  params: [ownArmour.spread],
  check(use) {
    if (inFight(use)) use.ctx.limit(text("d20.refused.dressing"));
  },
  run(use) {
    const armour = ownArmour.of(use);
    const worn = !armour.system.worn;
    itemsOf(use.self, "d20Armour").forEach(release);
    armour.system.worn = worn;
    note(use.ctx, use.self, worn ? "d20.log.putsOn" : "d20.log.takesOff", "special", { args: { item: armour.name } });
  },
});

const emptyWeapon = itemChoice("weapon", text("d20.refused.loaded"), ({ ctx, self }) =>
  readyWeapons(self, ctx.settings, "ranged").filter(({ system }) => system.fired > 0),
);

const reload = defineAction({
  id: "reload",
  group: "shot",
  rule: "special",
  price: eitherAction,
  params: [emptyWeapon.param, spendParam],
  offered: emptyWeapon.any,
  check(use) {
    const weapon = emptyWeapon.of(use);
    if (ammunitionLeft(use.self, weapon) === 0) use.ctx.limit(text("d20.refused.noAmmunition", { item: weapon.name }));
  },
  run(use) {
    const weapon = emptyWeapon.of(use);
    draw(use.ctx, use.self, weapon);
    weapon.system.fired = 0;
    note(use.ctx, use.self, "d20.log.reloads", "special", { args: { item: weapon.name } });
  },
});

export const itemActions = [reload, equip, stowItem, wear];
