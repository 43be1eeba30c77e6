/** A combat as the rules see it. Its state is in flags, since the tracker creates combats with no subtype. */
import type { Ruleset } from "../../engine/ruleset.ts";
import { type Fight, newFight, newSeat, type Seat } from "../../engine/state.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { rulesetOf } from "./fighters.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Combat: { "doomed-world": { fight: Partial<Omit<Fight, "seats">> } };
    Combatant: { "doomed-world": { seat: Partial<Omit<Seat, "id" | "initiative">> } };
    Scene: { "doomed-world": { surroundings: Record<string, object> } };
    User: { "doomed-world": { manualDice: boolean; manualFaces: number[] } };
  }
}

/** One fight uses one ruleset: that of its first fighter. */
export function rulesetOfCombat(combat: Combat.Implementation): Ruleset | undefined {
  return rulesetOf(combat.combatants.find(({ actor }) => rulesetOf(actor) !== undefined)?.actor);
}

export function seatOfCombatant(combatant: Combatant.Implementation, id = combatant.actor?.uuid ?? ""): Seat {
  return { ...newSeat(id), ...combatant.flags[SYSTEM_ID]?.seat, initiative: combatant.initiative };
}

/** The combatants by fighter id. A linked actor with two tokens is one fighter, so only its first combatant counts. */
export function combatantsOf(combat: Combat.Implementation, ruleset?: Ruleset): Map<string, Combatant.Implementation> {
  const combatants = new Map<string, Combatant.Implementation>();
  for (const combatant of combat.combatants) {
    const { actor } = combatant;
    const id = actor?.uuid;
    if (id && !combatants.has(id) && (!ruleset || rulesetOf(actor) === ruleset)) combatants.set(id, combatant);
  }
  return combatants;
}

/** True if the combat has combatants, and none of them has a token. */
export const hasNoMap = ({ combatants }: Combat.Implementation): boolean =>
  combatants.size > 0 && !combatants.some(({ token }) => Boolean(token));

/** A fight's phase, round and turn. It leaves out the combatants, so it is cheap to read. */
export const fightStateOf = (combat: Combat.Implementation): Fight => ({
  ...newFight([]),
  ...combat.flags[SYSTEM_ID]?.fight,
});

export const isRunning = (combat: Combat.Implementation | null): combat is Combat.Implementation =>
  combat !== null && fightStateOf(combat).phase === "running";

export function fightOf(combat: Combat.Implementation, ruleset: Ruleset): Fight {
  const seats = [...combatantsOf(combat, ruleset)].map(([id, combatant]) => seatOfCombatant(combatant, id));
  return { ...fightStateOf(combat), seats };
}

/** Identifies the current turn, to detect a request that was sent in an earlier one. */
export function turnKey(combat: Combat.Implementation | undefined): string {
  if (!combat) return "";
  const { phase, round, current, detours } = fightStateOf(combat);
  return [phase, round, current, detours.length].join("|");
}

/** Whether the fighter has a seat in a running fight, on any scene. */
export const isFighting = (fighter: string): boolean =>
  game.combats.some((combat) => isRunning(combat) && combatantsOf(combat).has(fighter));
