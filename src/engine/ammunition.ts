/** Ammunition is gear that a weapon names, by the gear's key or by its name. */
import type { Item } from "./state.ts";

interface Shooter {
  system: { ammunition: string };
}

type Stack = Item & { system: { quantity: number } };

const normalised = (name: string): string => name.trim().toLowerCase();

export const usesAmmunition = ({ system }: Shooter): boolean => normalised(system.ammunition) !== "";

/** The stacks among `gear` that the weapon can spend, empty ones included. */
export function ammunitionAmong<S extends Stack>(gear: readonly S[], weapon: Shooter): S[] {
  const wanted = normalised(weapon.system.ammunition);
  if (!wanted) return [];
  return gear.filter(({ name, system }) => normalised(system.key) === wanted || normalised(name) === wanted);
}

/** Takes one from the first stack that is not empty, and returns that stack. */
export function spendAmmunition<S extends Stack>(stacks: readonly S[]): S | undefined {
  const stack = stacks.find(({ system }) => system.quantity > 0);
  if (stack) stack.system.quantity--;
  return stack;
}
