/** What is left to play out when the turns stop: healing, damage over time and saves. */
import { gatherUp } from "../../engine/lying.ts";
import { afflictionsOf, offerAid } from "./aid.ts";
import { endGrapple, stopGuarding } from "./bonds.ts";
import { isDropped, isRollingSaves, isStanding } from "./derived/index.ts";
import { followHealth, rollSave } from "./dying.ts";
import type { D20Fighter, D20Table } from "./shapes/index.ts";
import { fresh, tick } from "./time.ts";

/** The most turns that are played out, since a mistyped duration would otherwise freeze the table. */
const MOST_TURNS = 1000;

function shorten({ system }: D20Fighter): void {
  for (const timed of [...system.effects, ...system.mending]) timed.turns &&= Math.min(timed.turns, MOST_TURNS);
}

const isRunningDown = (fighter: D20Fighter): boolean =>
  fighter.system.mending.length > 0 || afflictionsOf(fighter).length > 0;

function playOut(t: D20Table, fighter: D20Fighter): void {
  while (isRunningDown(fighter) || isRollingSaves(fighter)) {
    const wasDown = isRollingSaves(fighter);
    tick(t, fighter);
    if (wasDown && isRollingSaves(fighter)) rollSave(t, fighter);
  }
}

function clearFight(t: D20Table, fighter: D20Fighter): void {
  const { system } = fighter;
  endGrapple(t, fighter);
  stopGuarding(t, fighter);
  Object.assign(system, { stance: fresh("stance"), turn: fresh("turn"), bout: fresh("bout") });
  Object.assign(system, { pending: [], marks: [], slows: [], marked: [] });
  system.effects = system.effects.filter(({ id, turns }) => id === "blind" && turns === null);
  system.saves.falls = 0;
}

/** Allies are asked before anything is played out, and again for whoever falls. Then all that lasts one fight ends. */
export function settle(t: D20Table, fighters: D20Fighter[]): void {
  fighters.forEach(shorten);
  for (const fighter of fighters) followHealth(t, fighter);
  for (const fighter of fighters) offerAid(t, fighter, fighters);
  for (const fighter of fighters) {
    while (isRunningDown(fighter) && (isStanding(fighter) || fighter.system.mending.length > 0)) {
      const stood = isStanding(fighter);
      tick(t, fighter);
      if (stood && !isStanding(fighter)) offerAid(t, fighter, fighters);
    }
  }
  const goesOn = t.fight?.seats.some((seat) => !fighters.some(({ id }) => id === seat.id)) ?? false;
  t.together(fighters, (fighter) => {
    playOut(t, fighter);
    if (isStanding(fighter) && !fighter.system.bout.fled) gatherUp(t, fighter, isDropped, goesOn);
    clearFight(t, fighter);
  });
}
