/**
 * Warnings about stored states that only a manual edit can cause. The rules ignore those states, and the sheet lists
 * them.
 */
import { type Label, text } from "../../../engine/text.ts";
import type { Anatomy, D100Fighter, Settings } from "../fields/index.ts";
import { isInUse } from "./equipment.ts";
import { bleeds, energyOf, feelsPain } from "./fighter.ts";
import { itemsWithoutHand } from "./hands.ts";
import { organsLost, PAIR } from "./state.ts";
import { rangeFaults } from "./location.ts";

export function bodyWarnings(body: Anatomy): Label[] {
  const { gap, overlap } = rangeFaults(body);
  return [
    ...(gap ? [text("d100.warning.rangeGap", { n: gap })] : []),
    ...(overlap ? [text("d100.warning.rangeOverlap", { n: overlap })] : []),
  ];
}

export function warningsOf(fighter: D100Fighter, settings: Settings): Label[] {
  const { energy, pain, bleeding, body } = fighter.system;
  const suits = fighter.items.filter((item) => item.type === "d100Armour" && item.system.body && isInUse(item));
  const held = energyOf(fighter, settings);
  return [
    ...itemsWithoutHand(fighter).map(({ name }) => text("d100.warning.noHand", { item: name })),
    suits.length > 1 && text("d100.warning.suits", { items: suits.map(({ name }) => name) }),
    energy.value > held && text("d100.warning.energy", { n: held }),
    pain.value > 0 && !feelsPain(fighter) && text("d100.warning.pain"),
    bleeding !== "none" && !bleeds(fighter) && text("d100.warning.bleeding"),
    organsLost(fighter, "eye") > PAIR && text("d100.warning.eyes"),
    ...(body ? bodyWarnings(body) : []),
  ].filter((warning) => warning !== false);
}
