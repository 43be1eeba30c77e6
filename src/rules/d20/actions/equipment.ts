/** Equipping, stowing, dressing and reloading. */
import type { Param } from "../../../engine/action.ts";
import { checkWithinReach, pickUp } from "../../../engine/lying.ts";
import { optionsOf } from "../../../engine/oracle.ts";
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
import { note } from "../note.ts";
import type { Armour, D20, D20Use, Weapon } from "../shapes/index.ts";
import { deed, eitherAction, inFight, itemOption, picked, pickedItem, spendParam } from "./define.ts";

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

const equip = deed({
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
    checkWithinReach(use.t, use.self, item);
    if (isBroken(item, use.t.settings)) use.t.refuse(text("d20.refused.broken", { item: item.name }));
    if (handsNeeded(item) > handsOf(use.self)) use.t.refuse(text("d20.refused.hands", { item: item.name }));
  },
  run(use) {
    const { t, self } = use;
    const [chosen, hand] = [toEquip(use), picked(use, "hand", HANDS)];
    const item = isDropped(chosen) ? pickUp<Holdable>(t, self, chosen) : chosen;
    takeInHand(t, self, item, hand);
    const handIsFree = freeHands(self).length > crutchesInUse(self).length;
    if (!use.flag("shield") || item.type !== "d20Weapon" || item.system.quickDraw || !handIsFree) return;
    const shield = itemsOf(self, "d20Shield").find((one) => one.system.held === "stowed" && !isBroken(one, t.settings));
    if (shield) takeInHand(t, self, shield, hand === "right" ? "left" : "right");
  },
});

const inHands = ({ self }: D20Use): Holdable[] => claimedItems(self);

const stowItem = deed({
  id: "stow",
  group: "item",
  rule: "special",
  price: "free",
  params: [{ ...itemParam(inHands, false), prompt: true }],
  offered: (use) => inHands(use).length > 0,
  run: (use) => stow(use.t, use.self, pickedItem(use, "item", inHands(use))),
});

const armours = ({ self }: D20Use): Armour[] => itemsOf(self, "d20Armour");

/** Puts armour on, or takes it off if it is worn. The sheet reaches it; the palette is for fighting. */
const wear = deed({
  id: "wear",
  rule: "special",
  price: "free",
  params: [itemParam(armours)],
  check(use) {
    if (inFight(use)) use.t.limit(text("d20.refused.dressing"));
  },
  run(use) {
    const armour = pickedItem(use, "item", armours(use));
    const worn = !armour.system.worn;
    armours(use).forEach(release);
    armour.system.worn = worn;
    note(use.t, use.self, worn ? "putsOn" : "takesOff", "special", { args: { item: armour.name } });
  },
});

const unloaded = ({ t, self }: D20Use): Weapon[] =>
  readyWeapons(self, t.settings, "ranged").filter(({ system }) => system.fired > 0);

const reload = deed({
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
    if (ammunitionLeft(use.self, weapon) === 0) use.t.limit(text("d20.refused.noAmmunition", { item: weapon.name }));
  },
  run(use) {
    const weapon = pickedItem(use, "weapon", unloaded(use));
    draw(use.t, use.self, weapon);
    weapon.system.fired = 0;
    note(use.t, use.self, "reloads", "special", { args: { item: weapon.name } });
  },
});

export const equipment = [reload, equip, stowItem, wear];
