/** The weight that a fighter carries, in kilograms. Each ruleset sets its own limit and penalty. */
import { modifier, type Sum, sum } from "./modifiers.ts";
import { hundredths } from "./numbers.ts";
import type { Item } from "./state.ts";

/** The weight of the whole stack. Spells and other items with no weight give 0. */
export const weightOf = ({ system }: Item): number =>
  "weight" in system && "quantity" in system ? Number(system.weight) * Number(system.quantity) : 0;

/** Has a term for each item that weighs something and is not lying on the ground. */
export function loadOf(items: readonly Item[], isDropped: (item: Item) => boolean): Sum {
  const carried = items.filter((item) => weightOf(item) > 0 && !isDropped(item));
  const { total, terms } = sum(...carried.map((item) => modifier(item.name, weightOf(item))));
  return { total: hundredths(total), terms };
}
