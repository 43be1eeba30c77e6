/** Which abilities are auras: those that work on the fighters around their bearer. */
import type { Written } from "../fields.ts";
import type { Abilities } from "./shapes.ts";

/** In metres. It is as far as a card remembers who stood where, so that a correction finds the same auras. */
export const WIDEST_AURA = 10;

export const AURAS = ["auraAllies", "auraEnemies", "auraAll"] as const;

export const isAura = (written: Written): boolean =>
  written.auraAllies !== undefined || written.auraEnemies !== undefined || written.auraAll !== undefined;

type Lists = Pick<Abilities, "modifiers" | "grants" | "triggers">;
type Bearer = { system: Lists & { borne: Lists[] }; items: readonly { system: Lists & { qualities?: Lists[] } }[] };

const hasAura = ({ modifiers, grants, triggers }: Lists): boolean =>
  modifiers.length + grants.length + triggers.length > 0 &&
  (modifiers.some(isAura) || grants.some(isAura) || triggers.some(isAura));

export const bearsAura = ({ system, items }: Bearer): boolean =>
  hasAura(system) ||
  system.borne.some(hasAura) ||
  items.some((item) => hasAura(item.system) || item.system.qualities?.some(hasAura));

/** Those of a fighter's own abilities, conditions, items and qualities that have an aura. */
export function auraHoldersOf({ system, items }: Bearer): Lists[] {
  const holders: Lists[] = [system, ...system.borne];
  for (const item of items) holders.push(item.system, ...(item.system.qualities ?? []));
  return holders.filter(hasAura);
}

/** Whether a fighter bears an aura, or could come to by a condition: the only definition that a rule puts on someone. */
export const mayHaveAuras = (fighters: readonly Bearer[], definitions: readonly { system: Lists }[] = []): boolean =>
  fighters.some(bearsAura) || definitions.some(({ system }) => "stacks" in system && hasAura(system));
