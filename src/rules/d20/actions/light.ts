/** Torches and lanterns. The book has no rule for light, so they only light the map. */
import { lampAction } from "../../../engine/map/lamp-action.ts";
import { itemsOf } from "../derived/index.ts";
import type { D20, D20Fighter, ItemOf } from "../fields/index.ts";
import { checkArms } from "../hands.ts";
import { defineAction } from "./define.ts";

export const lampsOf = (fighter: D20Fighter): ItemOf<"d20Gear">[] => itemsOf(fighter, "d20Gear");

export const toggleLight = defineAction({
  ...lampAction<D20>(lampsOf),
  group: "item",
  rule: "special",
  price: "free",
  check: ({ ctx, self }) => checkArms(ctx, self),
});
