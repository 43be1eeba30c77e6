/** Initiative, the surprise round, and the start and end of a turn. */
import { filled } from "../../engine/fields.ts";
import { sum, term } from "../../engine/modifiers.ts";
import type { TurnRules } from "../../engine/ruleset.ts";
import { seatOf } from "../../engine/turns.ts";
import { endFight } from "./aftermath.ts";
import { halvesPerTurn, HALF, hasInspired } from "./budget.ts";
import { overwatchWeapon } from "./combat/overwatch.ts";
import {
  bonus,
  bonusTerm,
  conditionOf,
  figureOf,
  hasCondition,
  hasFlag,
  heavyWoundLimit,
  heavyWounds,
  isHelpless,
  isOut,
  isPawn,
  painOverflows,
  shieldOf,
  stride,
  withAbilities,
} from "./derived/index.ts";
import { bleed } from "./harm/bleeding.ts";
import { addCondition, removeCondition } from "./harm/conditions.ts";
import { goDown } from "./harm/dying.ts";
import { capEnergy } from "./harm/energy.ts";
import { endurePain } from "./harm/gauges.ts";
import { endGrapple, endStaleGrapple } from "./links.ts";
import { drainPain } from "./recovery.ts";
import { D10, rollDice } from "./dice.ts";
import { test } from "./rolls.ts";
import { type D100, type D100Fighter, type D100Context, turnFields } from "./fields/index.ts";
import { note } from "./log.ts";
import { expireTimers, runTimers } from "./timers.ts";

const FRESH_TURN = filled(turnFields);
const AMBUSH_BAND = 2;

function bandOf(ctx: D100Context, fighter: D100Fighter): number {
  if (hasCondition(fighter, "reeling")) return -1;
  return ctx.settings.initiative === "playersFirst" && fighter.player ? 1 : 0;
}

/** Moves a fighter to their band of the turn order. A reeling fighter, for example, acts last. */
export function updateTurnOrder(ctx: D100Context, fighter: D100Fighter): void {
  const seat = ctx.fight && seatOf(ctx.fight, fighter.id);
  if (seat) seat.band = bandOf(ctx, fighter);
}

export function shakeOffStun(ctx: D100Context, fighter: D100Fighter): void {
  const stun = conditionOf(fighter, "stunned");
  if (
    stun &&
    test(ctx, fighter, "toughness", "shakeOff", stun.severe && !stun.bash && term("d100.modifier.severeStun", -10))
      .passed
  )
    removeCondition(ctx, fighter, "stunned");
}

export function raiseShield(ctx: D100Context, fighter: D100Fighter): void {
  Object.assign(fighter.system.turn, {
    advancing: true,
    blocks: 1,
    metres: stride(fighter, ctx.surroundings, ctx).total,
  });
}

function refillReactions(ctx: D100Context, fighter: D100Fighter): void {
  fighter.system.turn.reactions = figureOf(fighter, "reactions", { ctx }, FRESH_TURN.reactions);
}

const losesTurn = (fighter: D100Fighter): boolean => isHelpless(fighter) || hasCondition(fighter, "dazed");

function startTurn(ctx: D100Context, fighter: D100Fighter): void {
  const { system } = fighter;
  if (system.dead) return;
  const wasAdvancing = system.turn.advancing;
  system.turn = { ...FRESH_TURN, attacks: [], provoked: [] };
  refillReactions(ctx, fighter);
  endStaleGrapple(ctx, fighter);
  if (system.overwatch && !overwatchWeapon(fighter)) system.overwatch = null;
  runTimers(fighter, 1);
  capEnergy(ctx, fighter);
  if (system.down === "pain" && !isPawn(fighter)) drainPain(ctx, fighter);
  if (painOverflows(fighter)) endurePain(ctx, fighter);
  if (!isOut(fighter)) {
    if (
      hasCondition(fighter, "dazed") &&
      hasFlag(fighter, "shakeOffDaze") &&
      test(ctx, fighter, "toughness", "shakeOff").passed
    )
      removeCondition(ctx, fighter, "dazed");
    if (conditionOf(fighter, "stunned")?.bash === false) shakeOffStun(ctx, fighter);
  }
  system.turn.halves = losesTurn(fighter) || system.overwatch ? 0 : halvesPerTurn(fighter, ctx);
  if (system.turn.halves === 0) {
    if (!isOut(fighter))
      note(
        ctx,
        fighter,
        system.overwatch ? "d100.step.keepsWatch" : "d100.step.losesTurn",
        system.overwatch ? "ranged" : "conditions",
      );
  } else if (wasAdvancing && shieldOf(fighter)) {
    system.turn.halves -= HALF;
    system.turn.upkeep = true;
    raiseShield(ctx, fighter);
    note(ctx, fighter, "d100.step.keepsAdvancing", "defence");
  }
}

function clearUnusedActions({ system: { turn } }: D100Fighter): void {
  if (!turn.waiting) turn.halves = 0;
  turn.metres = turn.freeMetres = 0;
  turn.feint = "";
  turn.acted = turn.upkeep = turn.escaped = turn.steadied = false;
}

function endTurn(ctx: D100Context, fighter: D100Fighter): void {
  const { system } = fighter;
  if (system.dead) return;
  if (system.grapple?.holding && !system.turn.wrestled) endGrapple(ctx, fighter);
  if (!system.turn.acted) system.runUp = 0;
  clearUnusedActions(fighter);
  bleed(ctx, fighter);
  const wasReeling = hasCondition(fighter, "reeling");
  expireTimers(ctx, fighter);
  if (wasReeling) updateTurnOrder(ctx, fighter);
}

export const turns: TurnRules<D100> = {
  initiative(ctx, fighter) {
    const { term: rolled, dice } = rollDice(ctx, fighter, "initiative", D10);
    const initiative = withAbilities(fighter, "initiative", { ctx }, sum(rolled, bonusTerm(fighter, "agility")));
    note(ctx, fighter, "d100.step.initiative", "turns", { sum: initiative, dice });
    return { value: initiative.total, ties: [bonus(fighter, "agility")], band: bandOf(ctx, fighter) };
  },
  rollOff(ctx, fighter) {
    const { total, dice } = rollDice(ctx, fighter, "rollOff", D10);
    note(ctx, fighter, "d100.step.rollOff", "turns", { dice });
    return total;
  },
  sharesInitiative: (ctx, fighter) =>
    ctx.settings.pawnsShareInitiative && isPawn(fighter) && !hasCondition(fighter, "reeling") ? fighter.side : null,
  join(ctx, fighter) {
    fighter.system.turn = { ...FRESH_TURN, halves: 0, attacks: [], provoked: [] };
    refillReactions(ctx, fighter);
    fighter.system.hasInspired = false;
    Object.assign(fighter.system, { hasInspired: hasInspired(ctx, fighter), inspiredAlly: "", runUp: 0 });
    fighter.system.wornWalls = [];
    if (ctx.settings.woundsKeepOut && heavyWounds(fighter, ctx.settings) > heavyWoundLimit(fighter).total)
      goDown(ctx, fighter, "wounds");
    updateTurnOrder(ctx, fighter);
  },
  ambush(ctx, side) {
    for (const seat of ctx.fight?.seats ?? []) {
      const fighter = ctx.fighter(seat.id);
      if (fighter.side === side) seat.band = AMBUSH_BAND;
      else if (!isOut(fighter)) addCondition(ctx, fighter, "surprised", null);
    }
  },
  startRound(ctx) {
    const { round = 0, seats = [] } = ctx.fight ?? {};
    const every = { once: 0, playersFirst: 0, everyRound: 1, everyThirdRound: 3 }[ctx.settings.initiative];
    if (round > 1 && every > 0 && (round - 1) % every === 0) for (const seat of seats) seat.initiative = null;
    if (round !== 1) return;
    for (const seat of seats) {
      const fighter = ctx.fighter(seat.id);
      if (conditionOf(fighter, "surprised")?.rounds === null) removeCondition(ctx, fighter, "surprised");
      seat.band = bandOf(ctx, fighter);
    }
  },
  startTurn,
  skipsTurn: (_ctx, fighter) => losesTurn(fighter) || fighter.system.overwatch !== null,
  endTurn,
  endInterruption: (_ctx, fighter) => clearUnusedActions(fighter),
  endFight,
};
