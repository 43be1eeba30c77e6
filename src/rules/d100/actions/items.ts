/** Readying, using and mending things. */
import { optionsOf } from "../../../engine/answers.ts";
import { checkWithinReach } from "../../../engine/dropped-items.ts";
import { AT_MOST_ONE_TARGET, pickedIfAny } from "../../../engine/params.ts";
import { areEnemies } from "../../../engine/state.ts";
import { text } from "../../../engine/text.ts";
import { FREE, FULL, HALF } from "../budget.ts";
import {
  covers,
  durabilityAt,
  hasFlag,
  type Holdable,
  heldItems,
  isBroken,
  isHelpless,
  isHoldable,
  notInHands,
  usableGear,
} from "../derived/index.ts";
import { drop, handsFor, stow, takeInHand } from "../hands.ts";
import { applyEffects, intentOf, isHarmful } from "../harm/item-effects.ts";
import { type Armour, type D100Fighter, type D100Item, type D100Use, LOCATIONS } from "../fields/index.ts";
import { note } from "../log.ts";
import { defineAction } from "./define.ts";
import { checkHand, checkPatient, patientOf, itemChoice } from "./params.ts";

const OTHER = { group: "other", rule: "turns" } as const;

const stowedItem = itemChoice("item", text("d100.refused.nothingToReady"), ({ self }) => notInHands(self));
const heldItem = itemChoice("item", text("d100.refused.emptyHands"), ({ self }) => heldItems(self));
export const usableItem = itemChoice("item", text("d100.refused.nothingToUse"), ({ self }) => usableGear(self));

const readyWeapon = defineAction({
  ...OTHER,
  id: "readyWeapon",
  role: "notHeld",
  keeps: "sneak",
  halves: (use) => (hasFlag(use.self, "quickDraw") && !stowedItem.of(use).system.dropped ? FREE : HALF),
  params: [
    stowedItem.spread,
    {
      name: "hand",
      kind: "pick",
      options: (use) => optionsOf("d100.hand", handsFor(use.self, stowedItem.of(use))),
      none: text("d100.refused.cannotHold"),
    },
  ],
  offered: stowedItem.any,
  check(use) {
    if (stowedItem.of(use).system.dropped) checkWithinReach(use.ctx, use.self, stowedItem.of(use));
  },
  run: (use) => void takeInHand(use.ctx, use.self, stowedItem.of(use), pickedIfAny(use, "hand", ["left"]) ?? "right"),
});

const stowWeapon = defineAction({
  ...OTHER,
  id: "stowWeapon",
  role: "notHeld",
  keeps: "sneak",
  halves: (use) => (use.flag("drop") ? FREE : HALF),
  params: [heldItem.param, { name: "drop", kind: "flag" }],
  offered: heldItem.any,
  run(use) {
    const { ctx, self } = use;
    const item = heldItem.of(use);
    if (use.flag("drop")) return drop(ctx, self, item);
    stow(self, item);
    note(ctx, self, "d100.step.stows", "turns", { args: { item: item.name } });
  },
});

export function consume(use: D100Use, target: D100Fighter): void {
  const { ctx, self } = use;
  const item = usableItem.of(use);
  if (item.system.kind === "consumable") item.system.quantity--;
  note(ctx, self, "d100.step.uses", "turns", { args: { item: item.name } });
  applyEffects(ctx, self, target, item);
}

const recipient = (use: D100Use): D100Fighter => (isHarmful(usableItem.of(use)) ? use.target : patientOf(use));

const useItem = defineAction({
  ...OTHER,
  id: "useItem",
  halves: (use) => (usableItem.of(use).system.packed ? FULL : HALF),
  intent: (use) => (recipient(use) === use.self ? undefined : intentOf(usableItem.of(use))),
  targets: AT_MOST_ONE_TARGET,
  params: [usableItem.spread],
  offered: usableItem.any,
  check(use) {
    const { ctx, self } = use;
    checkHand(use);
    const target = recipient(use);
    if (areEnemies(self, target) && !isHelpless(target)) ctx.limit(text("d100.refused.grappleFirst"));
    checkPatient(use, target);
  },
  run: (use) => consume(use, recipient(use)),
});

const isDamaged = (item: D100Item): item is Holdable | Armour =>
  (item.type === "d100Armour" || isHoldable(item)) && mostWear(item) > 0;

const isRuined = (item: Holdable | Armour): boolean =>
  item.type === "d100Armour"
    ? LOCATIONS.every((at) => !covers(item, at) || durabilityAt(item, at) === 0)
    : isBroken(item);

const damagedItem = itemChoice("item", text("d100.refused.nothingToRepair"), ({ self }) =>
  self.items.filter(isDamaged),
);

const mostWear = ({ system: { wear } }: Holdable | Armour): number =>
  typeof wear === "number" ? wear : Math.max(...Object.values(wear));

const repair = defineAction({
  id: "repair",
  group: "other",
  rule: "rest",
  halves: FREE,
  leisurely: true,
  params: [
    damagedItem.param,
    {
      name: "tenths",
      kind: "number",
      prompt: true,
      min: 1,
      max: 1000,
      initial: (use) => Math.min(1000, mostWear(damagedItem.of(use))),
    },
  ],
  offered: damagedItem.any,
  check(use) {
    checkHand(use);
    if (isRuined(damagedItem.of(use))) use.ctx.limit(text("d100.refused.ruined"));
  },
  run(use) {
    const item = damagedItem.of(use);
    const mended = (wear: number): number => Math.max(0, wear - use.number("tenths"));
    if (item.type === "d100Armour") for (const at of LOCATIONS) item.system.wear[at] = mended(item.system.wear[at]);
    else item.system.wear = mended(item.system.wear);
    note(use.ctx, use.self, "d100.step.repairs", "rest", { args: { item: item.name }, tone: "good" });
  },
});

const ownArmour = itemChoice("item", text("d100.refused.noArmour"), ({ self }) =>
  self.items.filter((item): item is Armour => item.type === "d100Armour" && item.system.quantity > 0),
);

/** This action starts from the armour on the sheet, so it has no row in the palette. */
const wear = defineAction({
  id: "wear",
  rule: "armour",
  halves: FREE,
  leisurely: true,
  params: [ownArmour.param],
  check: checkHand,
  run(use) {
    const { system, name } = ownArmour.of(use);
    system.worn = !system.worn;
    note(use.ctx, use.self, system.worn ? "d100.step.putsOn" : "d100.step.takesOff", "armour", {
      args: { item: name },
    });
  },
});

export const itemActions = [readyWeapon, useItem, stowWeapon, repair, wear];
