/** What the d20 rules add to the order of turns. */
import { hasLeftFight } from "../../engine/aftermath.ts";
import { modifier, sum } from "../../engine/modifiers.ts";
import type { TurnRules } from "../../engine/ruleset.ts";
import { mention, text } from "../../engine/text.ts";
import { countDown } from "../../engine/timers.ts";
import { settle } from "./aftermath.ts";
import { endGrapple, endStaleGrapple, stopGuarding } from "./links.ts";
import { oweTurns } from "./budget.ts";
import {
  hasEffect,
  initiativeModifier,
  isAble,
  isAway,
  isDead,
  isRollingSaves,
  isStanding,
  turnsOwed,
} from "./derived/index.ts";
import { followHealth, rollSave } from "./harm/dying.ts";
import { removeEffect } from "./harm/conditions.ts";
import { keepHold } from "./combat/grapple.ts";
import { note } from "./log.ts";
import { isJustPast, usedEarly } from "./once-per-fight.ts";
import type { D20, D20Fighter, D20Context } from "./fields/index.ts";
import { fresh, runTimers } from "./timers.ts";
import { keptDie } from "./derived/ranking.ts";

function bareDie(ctx: D20Context, fighter: D20Fighter, purpose: "initiative" | "rollOff"): number {
  const label = text(`d20.roll.${purpose}`);
  const value = ctx.rollDie(fighter, { purpose, label, faces: 20 });
  const line = text("d20.log.roll", { who: mention(fighter), label });
  ctx.log({ text: line, of: fighter.id, dice: { faces: 20, values: [value] }, rule: "turns" });
  return value;
}

function initiativeOf(ctx: D20Context, fighter: D20Fighter): number {
  const bonus = initiativeModifier(ctx, fighter);
  if (bonus.terms.length === 0) return bareDie(ctx, fighter, "initiative");
  const label = text("d20.roll.initiative");
  const values = ctx.roll(fighter, { purpose: "initiative", label, faces: 20, count: bonus.keep ? 2 : 1 });
  const rolled = sum(modifier("d20", keptDie(values, bonus.keep)));
  const result = { total: rolled.total + bonus.total, terms: [...rolled.terms, ...bonus.terms] };
  note(ctx, fighter, "d20.log.roll", "turns", { args: { label }, dice: { faces: 20, values }, sum: result });
  return result.total;
}

/** Counts down the marks and slows that this fighter has left on others, since they run on this fighter's turns. */
function ageMarks(ctx: D20Context, { id, system }: D20Fighter, moment: "start" | "end"): void {
  if (system.marked.length === 0) return;
  system.marked = system.marked.filter((other) => {
    const bearer = ctx.find(other)?.system;
    if (!bearer) return false;
    if (moment === "start") {
      bearer.slows = bearer.slows.filter(({ by }) => by !== id);
      countDown(
        bearer.marks.filter(({ by }) => by === id),
        "turns",
      );
    } else bearer.marks = bearer.marks.filter(({ by, turns }) => by !== id || turns > 0);
    return bearer.marks.some(({ by }) => by === id) || bearer.slows.some(({ by }) => by === id);
  });
}

function startTurn(ctx: D20Context, fighter: D20Fighter): void {
  const { system } = fighter;
  const debt = turnsOwed(fighter);
  const { forfeits } = system.turn;
  system.turn = Object.assign(fresh("turn"), { move: !forfeits.move, attack: !forfeits.attack });
  system.stance.totalDefence = system.bout.first = false;
  system.stance.delayed = null;
  stopGuarding(ctx, fighter);
  ageMarks(ctx, fighter, "start");
  if (system.bout.frozen || isDead(fighter)) return;
  endStaleGrapple(ctx, fighter);
  if (system.grapple) system.grapple.kept = false;
  followHealth(ctx, fighter);
  const wasDown = isRollingSaves(fighter);
  runTimers(ctx, fighter);
  if (wasDown && isRollingSaves(fighter)) rollSave(ctx, fighter);
  if (!isStanding(fighter)) return;
  if (system.bout.waiting > 0) note(ctx, fighter, "d20.log.waits", "turns", { args: { n: system.bout.waiting } });
  // A turn lost to a daze does not count towards the turns that the fighter has given up.
  const dazed = hasEffect(fighter, "dazed");
  const lost = debt > 0 && !dazed;
  oweTurns(fighter, debt - Number(lost));
  if (!lost && !dazed) return;
  Object.assign(system.turn, { lost: true, move: false, attack: false });
  note(ctx, fighter, "d20.log.turnLost", lost ? "turns" : "effects", { tone: "warning" });
}

function endTurn(ctx: D20Context, fighter: D20Fighter): void {
  const { system } = fighter;
  endStaleGrapple(ctx, fighter);
  const { turn, bout, grapple } = system;
  if (grapple?.role === "holder" && !grapple.kept) {
    // An unspent attack action is used to keep the hold, without asking.
    if (turn.attack && isAble(fighter)) keepHold(ctx, fighter);
    else endGrapple(ctx, fighter);
  }
  Object.assign(turn, { metres: 0, freeMetres: 0, defences: 0, aimSpoiled: false });
  ageMarks(ctx, fighter, "end");
  if (bout.frozen) return;
  for (const { id, turns } of system.effects) if (turns === 0) removeEffect(ctx, fighter, id);
  const isSeated = (id: string): boolean => ctx.fight?.seats.some((seat) => seat.id === id) ?? false;
  if (system.slows.length > 0) system.slows = system.slows.filter(({ by, turns }) => (by ? isSeated(by) : turns > 0));
  if (system.marks.length > 0) system.marks = system.marks.filter(({ by }) => isSeated(by));
  for (const wait of ["escapeWait", "grappleWait", "waiting"] as const) if (bout[wait] > 0) bout[wait]--;
}

export const turns: TurnRules<D20> = {
  initiative: (ctx, fighter) => ({
    value: initiativeOf(ctx, fighter),
    ties: [],
    band: Number(fighter.system.bout.first),
  }),
  rollOff: (ctx, fighter) => bareDie(ctx, fighter, "rollOff"),
  join(ctx, fighter) {
    const { system } = fighter;
    // Keep these, because they are set before the fight starts.
    const { first, waiting, frozen, noticed, early, left } = system.bout;
    const used = left && hasLeftFight(ctx, fighter) ? left : usedEarly(ctx, fighter);
    system.bout = { ...fresh("bout"), ...used, first, waiting, frozen, noticed };
    system.turn = fresh("turn");
    if (isJustPast(ctx, early.owedAt)) oweTurns(fighter, 1);
    // These may be left over if the fighter was removed from the last fight before it ended.
    Object.assign(system.stance, { totalDefence: false, delayed: null });
    stopGuarding(ctx, fighter);
    system.saves.falls = Number(system.state === "dying");
  },
  startTurn,
  skipsTurn: (_ctx, fighter) => !isStanding(fighter) || isAway(fighter) || fighter.system.turn.lost,
  endTurn,
  endFight: (ctx, fighters) => settle(ctx, fighters),
};
