/** What is true of a fighter whatever their abilities. */
import type { Term } from "../../../engine/modifiers.ts";
import type { Boost, Condition, ConditionId, D100Fighter, Mechanic, Settings, Wound } from "../fields/index.ts";

export const tens = (value: number): number => Math.floor(value / 10);
export const half = (value: number): number => Math.floor(value / 2);

export const boostTerms = (fighter: D100Fighter, boost: Boost): Term[] =>
  fighter.system.boosts.map((one) => one.boost === boost && { label: one.name, value: one.value });

export function conditionOf(fighter: D100Fighter, id: ConditionId): Condition | undefined {
  for (const condition of fighter.system.conditions) if (condition.id === id) return condition;
  return undefined;
}

export const hasCondition = (fighter: D100Fighter, id: ConditionId): boolean => conditionOf(fighter, id) !== undefined;

export const isPawn = (fighter: D100Fighter): boolean => !fighter.player && fighter.system.class === "pawn";
export const isMage = (fighter: D100Fighter): boolean => fighter.items.some(({ type }) => type === "d100Spell");
export const isOut = (fighter: D100Fighter): boolean =>
  fighter.system.dead || fighter.system.down !== "none" || hasCondition(fighter, "asleep");
export const isHelpless = (fighter: D100Fighter): boolean => isOut(fighter) || hasCondition(fighter, "helpless");
/** Whether the fighter can defend or make an attack of opportunity. */
export const isAlert = (fighter: D100Fighter): boolean =>
  !isHelpless(fighter) && !hasCondition(fighter, "dazed") && fighter.system.grapple?.holding !== false;

export const PAIR = 2;

export function organsLost({ system }: D100Fighter, organ: Wound["organ"]): number {
  let lost = 0;
  for (const wound of system.wounds) if (wound.organ === organ) lost++;
  return lost;
}

export const isBlind = (fighter: D100Fighter): boolean =>
  hasCondition(fighter, "blinded") ||
  fighter.system.wounds.some(({ blind }) => blind) ||
  organsLost(fighter, "eye") >= PAIR;

export const GRADES = ["light", "heavy", "mortal"] as const;
export type Grade = (typeof GRADES)[number];
export const gradeOf = (severity: number, { heavyFrom, mortalFrom }: Settings): Grade =>
  severity >= mortalFrom ? "mortal" : severity >= heavyFrom ? "heavy" : "light";

export const heavyWounds = (fighter: D100Fighter, settings: Settings): number =>
  fighter.system.wounds.filter(({ healed, severity }) => !healed && gradeOf(severity, settings) !== "light").length;

export function hasMechanic({ items }: D100Fighter, mechanic: Mechanic): boolean {
  for (const item of items) if (item.type === "d100Feature" && item.system.mechanic === mechanic) return true;
  return false;
}
