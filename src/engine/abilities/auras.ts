/** Which abilities are auras: those that work on the fighters around their bearer. */
import type { Written } from "../fields.ts";
import type { Abilities } from "./shapes.ts";

/** In metres. It is as far as a card remembers who stood where, so that a correction finds the same auras. */
export const WIDEST_AURA = 10;

export const AURAS = ["auraAllies", "auraEnemies", "auraAll"] as const;

export const isAura = (written: Written): boolean => AURAS.some((name) => written[name] !== undefined);

type Lists = Pick<Abilities, "modifiers" | "grants" | "triggers">;
type Bearer = { system: Lists & { borne: Lists[] }; items: readonly { system: Lists & { qualities?: Lists[] } }[] };

const hasAura = ({ modifiers, grants, triggers }: Lists): boolean =>
  modifiers.some(isAura) || grants.some(isAura) || triggers.some(isAura);

export const bearsAura = ({ system, items }: Bearer): boolean =>
  hasAura(system) ||
  system.borne.some(hasAura) ||
  items.some((item) => hasAura(item.system) || item.system.qualities?.some(hasAura));

/** Whether a fighter bears an aura, or could come to by a condition: the only definition that a rule puts on someone. */
export const mayHaveAuras = (fighters: readonly Bearer[], definitions: readonly { system: Lists }[] = []): boolean =>
  fighters.some(bearsAura) || definitions.some(({ system }) => "stacks" in system && hasAura(system));
