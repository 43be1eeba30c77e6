/** Torches and lanterns. The book does not say what lighting one takes: a half action is a house default. */
import { lampAction } from "../../../engine/map/lamp-action.ts";
import { HALF } from "../budget.ts";
import type { D100, D100Fighter, Gear } from "../fields/index.ts";
import { defineAction } from "./define.ts";
import { checkHand } from "./params.ts";

/** What lies in the backpack lights nothing. */
export const lampsOf = ({ items }: D100Fighter): Gear[] =>
  items.filter((item): item is Gear => item.type === "d100Gear" && !item.system.packed);

export const toggleLight = defineAction({
  ...lampAction<D100>(lampsOf),
  group: "other",
  rule: "surroundings",
  halves: HALF,
  check: checkHand,
});
