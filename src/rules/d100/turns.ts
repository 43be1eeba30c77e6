/** Initiative, the surprise round, and the start and end of a turn. */
import { filled } from "../../engine/fields.ts";
import { sum } from "../../engine/modifiers.ts";
import type { TurnRules } from "../../engine/ruleset.ts";
import { seatOf } from "../../engine/turns.ts";
import { allowance, forgetStaleGrapple, HALF, hasInspired } from "./budget.ts";
import { watchWeapon } from "./combat/overwatch.ts";
import {
  bonus,
  bonusTerm,
  conditionOf,
  has,
  hasFeature,
  heavyWoundLimit,
  heavyWounds,
  isHelpless,
  isOut,
  isPawn,
  painOverflows,
  shieldOf,
  stride,
} from "./derived/index.ts";
import { bleed } from "./harm/bleeding.ts";
import { addCondition, countDown, endGrapple, expire, goDown, removeCondition } from "./harm/conditions.ts";
import { capEnergy } from "./harm/energy.ts";
import { endurePain } from "./harm/gauges.ts";
import { drainPain, endFight } from "./recovery.ts";
import { D10, rollDice, test } from "./rolls.ts";
import { type D100, type D100Fighter, type D100Table, turnFields } from "./shapes/index.ts";
import { note, term } from "./words.ts";

const FRESH_TURN = filled(turnFields);
const AMBUSH_BAND = 2;

function bandOf(t: D100Table, fighter: D100Fighter): number {
  if (has(fighter, "reeling")) return -1;
  return t.settings.initiative === "playersFirst" && fighter.player ? 1 : 0;
}

/** Puts a fighter in the part of the order where they now belong. */
export function reseat(t: D100Table, fighter: D100Fighter): void {
  const seat = t.fight && seatOf(t.fight, fighter.id);
  if (seat) seat.band = bandOf(t, fighter);
}

export function shakeOffStun(t: D100Table, fighter: D100Fighter): void {
  const stun = conditionOf(fighter, "stunned");
  if (stun && test(t, fighter, "toughness", "shakeOff", stun.severe && !stun.bash && term("severeStun", -10)).passed)
    removeCondition(t, fighter, "stunned");
}

export function raiseShield(t: D100Table, fighter: D100Fighter): void {
  Object.assign(fighter.system.turn, { advancing: true, blocks: 1, metres: stride(fighter, t.surroundings).total });
}

const losesTurn = (fighter: D100Fighter): boolean => isHelpless(fighter) || has(fighter, "dazed");

function startTurn(t: D100Table, fighter: D100Fighter): void {
  const { system } = fighter;
  if (system.dead) return;
  const wasAdvancing = system.turn.advancing;
  system.turn = { ...FRESH_TURN, attacks: [], provoked: [] };
  forgetStaleGrapple(t, fighter);
  if (system.overwatch && !watchWeapon(fighter)) system.overwatch = null;
  countDown(fighter, 1);
  capEnergy(t, fighter);
  if (system.down === "pain" && !isPawn(fighter)) drainPain(t, fighter);
  if (painOverflows(fighter)) endurePain(t, fighter);
  if (!isOut(fighter)) {
    if (
      has(fighter, "dazed") &&
      hasFeature(fighter, "shakeOffDaze") &&
      test(t, fighter, "toughness", "shakeOff").passed
    )
      removeCondition(t, fighter, "dazed");
    if (conditionOf(fighter, "stunned")?.bash === false) shakeOffStun(t, fighter);
  }
  system.turn.halves = losesTurn(fighter) || system.overwatch ? 0 : allowance(fighter);
  if (system.turn.halves === 0) {
    if (!isOut(fighter))
      note(t, fighter, system.overwatch ? "keepsWatch" : "losesTurn", system.overwatch ? "ranged" : "conditions");
  } else if (wasAdvancing && shieldOf(fighter)) {
    system.turn.halves -= HALF;
    system.turn.upkeep = true;
    raiseShield(t, fighter);
    note(t, fighter, "keepsAdvancing", "defence");
  }
}

function putDownActions({ system: { turn } }: D100Fighter): void {
  if (!turn.waiting) turn.halves = 0;
  turn.metres = turn.freeMetres = 0;
  turn.feint = "";
  turn.acted = turn.upkeep = turn.escaped = turn.steadied = false;
}

function endTurn(t: D100Table, fighter: D100Fighter): void {
  const { system } = fighter;
  if (system.dead) return;
  if (system.grapple?.holding && !system.turn.wrestled) endGrapple(t, fighter);
  if (!system.turn.acted) system.runUp = 0;
  putDownActions(fighter);
  bleed(t, fighter);
  const wasReeling = has(fighter, "reeling");
  expire(t, fighter);
  if (wasReeling) reseat(t, fighter);
}

export const turns: TurnRules<D100> = {
  initiative(t, fighter) {
    const { term: rolled, dice } = rollDice(t, fighter, "initiative", D10);
    const initiative = sum(rolled, bonusTerm(fighter, "agility"));
    note(t, fighter, "initiative", "turns", { sum: initiative, dice });
    return { value: initiative.total, ties: [bonus(fighter, "agility")], band: bandOf(t, fighter) };
  },
  rollOff(t, fighter) {
    const { total, dice } = rollDice(t, fighter, "rollOff", D10);
    note(t, fighter, "rollOff", "turns", { dice });
    return total;
  },
  sharesInitiative: (t, fighter) =>
    t.settings.pawnsShareInitiative && isPawn(fighter) && !has(fighter, "reeling") ? fighter.side : null,
  join(t, fighter) {
    fighter.system.turn = { ...FRESH_TURN, halves: 0, attacks: [], provoked: [] };
    fighter.system.hasInspired = false;
    Object.assign(fighter.system, { hasInspired: hasInspired(t, fighter), inspiredAlly: "", runUp: 0 });
    if (t.settings.woundsKeepOut && heavyWounds(fighter, t.settings) > heavyWoundLimit(fighter).total)
      goDown(t, fighter, "wounds");
    reseat(t, fighter);
  },
  ambush(t, side) {
    for (const seat of t.fight?.seats ?? []) {
      const fighter = t.fighter(seat.id);
      if (fighter.side === side) seat.band = AMBUSH_BAND;
      else if (!isOut(fighter)) addCondition(t, fighter, "surprised", null);
    }
  },
  startRound(t) {
    const { round = 0, seats = [] } = t.fight ?? {};
    const every = { once: 0, playersFirst: 0, everyRound: 1, everyThirdRound: 3 }[t.settings.initiative];
    if (round > 1 && every > 0 && (round - 1) % every === 0) for (const seat of seats) seat.initiative = null;
    if (round !== 1) return;
    for (const seat of seats) {
      const fighter = t.fighter(seat.id);
      if (conditionOf(fighter, "surprised")?.rounds === null) removeCondition(t, fighter, "surprised");
      seat.band = bandOf(t, fighter);
    }
  },
  startTurn,
  skipsTurn: (_t, fighter) => losesTurn(fighter) || fighter.system.overwatch !== null,
  endTurn,
  endInterruption: (_t, fighter) => putDownActions(fighter),
  endFight,
};
