/** The order of turns. Each turn's start and end run once, however the GM moves the marker about. */
import {
  abilitiesAtFightEnd,
  abilitiesAtFightStart,
  abilitiesAtTurnEnd,
  abilitiesAtTurnStart,
  renewForFight,
} from "./abilities/timeline.ts";
import { compareSeats, rollInitiative, turnOrder } from "./initiative.ts";
import type { Fight, Fighter, Seat, Side } from "./state.ts";
import type { Context } from "./context.ts";
import { mention, text } from "./text.ts";
import { hasLeftFight, noteDeparture } from "./aftermath.ts";

export const seatOf = (fight: Fight, id: string | null): Seat | undefined => fight.seats.find((seat) => seat.id === id);

function rollMissing(ctx: Context, fight: Fight): void {
  rollInitiative(
    ctx,
    fight,
    fight.seats.filter(({ initiative }) => initiative === null),
  );
}

function startRound(ctx: Context, fight: Fight, round: number): void {
  fight.round = round;
  ctx.log({ text: round === 0 ? text("turn.ambush") : text("turn.round", { round }), tone: "heading" });
  ctx.ruleset.turns.startRound?.(ctx);
  if (round > 0) rollMissing(ctx, fight);
}

function announce(ctx: Context, fight: Fight, id: string | null): void {
  fight.current = id;
  if (id !== null) ctx.log({ text: text("turn.of", { who: mention({ id }) }), tone: "heading" });
}

/** Begins a turn, and ends it at once if the fighter cannot take it. Returns true if the turn goes on. */
function takeTurn(ctx: Context, fight: Fight, seat: Seat): boolean {
  const { turns } = ctx.ruleset;
  const fighter = ctx.fighter(seat.id);
  seat.acted = fight.round;
  fight.current = seat.id;
  const wasOut = ctx.ruleset.isOut(fighter);
  if (!wasOut) announce(ctx, fight, seat.id);
  turns.startTurn(ctx, fighter);
  abilitiesAtTurnStart(ctx, fighter);
  if (turns.skipsTurn(ctx, fighter)) {
    endCurrent(ctx, fight);
    return false;
  }
  if (wasOut) announce(ctx, fight, seat.id);
  return true;
}

function nextSeat(fight: Fight): Seat | undefined {
  let next: Seat | undefined;
  for (const seat of fight.seats) {
    if (seat.acted < fight.round && (!next || compareSeats(seat, next) < 0)) next = seat;
  }
  return next;
}

/** Moves to the next fighter who can act. If nobody can for a whole round, there is no current fighter. */
function advance(ctx: Context, fight: Fight): void {
  for (let newRounds = 0; newRounds < 2; newRounds++) {
    if (newRounds > 0) startRound(ctx, fight, fight.round + 1);
    for (let seat = nextSeat(fight); seat; seat = nextSeat(fight)) if (takeTurn(ctx, fight, seat)) return;
  }
  fight.current = null;
}

function endCurrent(ctx: Context, fight: Fight): void {
  const fighter = ctx.find(fight.current);
  if (!fighter) return;
  ctx.ruleset.turns.endTurn(ctx, fighter);
  abilitiesAtTurnEnd(ctx, fighter);
}

export function startFight(ctx: Context, fight: Fight, ambush: Side | null): void {
  const { turns } = ctx.ruleset;
  fight.phase = "running";
  for (const { id } of fight.seats) ctx.fighter(id).system.departed = [];
  for (const seat of fight.seats) {
    seat.acted = ambush ? -1 : 0;
    turns.join(ctx, ctx.fighter(seat.id));
    renewForFight(ctx, ctx.fighter(seat.id));
  }
  if (ambush) turns.ambush?.(ctx, ambush);
  startRound(ctx, fight, ambush ? 0 : 1);
  for (const { id } of turnOrder(fight)) abilitiesAtFightStart(ctx, ctx.fighter(id));
  advance(ctx, fight);
}

/** Adds a late joiner, who waits for the next round if their place in this one has passed. */
export function joinFight(ctx: Context, fight: Fight, seats: Seat[]): void {
  for (const seat of seats) {
    const fighter = ctx.fighter(seat.id);
    ctx.ruleset.turns.join(ctx, fighter);
    if (!hasLeftFight(ctx, fighter)) renewForFight(ctx, fighter);
  }
  rollInitiative(
    ctx,
    fight,
    seats.filter(({ initiative }) => initiative === null),
  );
  for (const { id } of seats) abilitiesAtFightStart(ctx, ctx.fighter(id));
  const current = seatOf(fight, fight.current);
  for (const seat of seats)
    seat.acted = current && (seat === current || compareSeats(seat, current) < 0) ? fight.round : fight.round - 1;
}

/** Ends the current turn, or comes back from an interruption or a rewind. */
export function nextTurn(ctx: Context, fight: Fight): void {
  const detour = fight.detours.pop();
  if (!detour) {
    endCurrent(ctx, fight);
    return advance(ctx, fight);
  }
  const intruder = ctx.find(fight.current);
  if (detour.kind === "interruption" && intruder) ctx.ruleset.turns.endInterruption?.(ctx, intruder);
  fight.round = detour.round;
  const resumed = ctx.find(seatOf(fight, detour.current)?.id);
  if (resumed && (detour.kind === "rewind" || !ctx.ruleset.isOut(resumed))) return announce(ctx, fight, detour.current);
  fight.current = detour.current;
  nextTurn(ctx, fight);
}

/** `fighter` acts out of turn; the next "end turn" goes back to whoever was acting. */
export function interrupt(ctx: Context, fight: Fight, fighter: Fighter): void {
  fight.detours.push({ kind: "interruption", round: fight.round, current: fight.current });
  announce(ctx, fight, fighter.id);
}

/** Moves the marker back and nothing else; undoing what a turn did is done on its card. */
function rewindTo(ctx: Context, fight: Fight, round: number, id: string): void {
  fight.detours.push({ kind: "rewind", round: fight.round, current: fight.current });
  fight.round = round;
  ctx.log({ text: text("turn.rewound"), tone: "warning" });
  announce(ctx, fight, id);
}

export function previousTurn(ctx: Context, fight: Fight): void {
  const order = turnOrder(fight);
  const index = order.findIndex(({ id }) => id === fight.current);
  const seat = order.at(Math.max(index, 0) - 1);
  if (!seat || (index <= 0 && fight.round <= 1)) ctx.refuse(text("refused.firstTurn"));
  rewindTo(ctx, fight, index <= 0 ? fight.round - 1 : fight.round, seat.id);
}

/** Goes to the turn that a GM or a module has set in the tracker. */
export function goToTurn(ctx: Context, fight: Fight, round: number, seat: Seat): void {
  const known = fight.detours.findIndex((detour) => detour.round === round && detour.current === seat.id);
  const front = fight.detours[0] ?? fight;
  if (known >= 0) {
    fight.detours.length = known;
    fight.round = round;
    return announce(ctx, fight, seat.id);
  }
  if (round < front.round || seat.acted >= round) return rewindTo(ctx, fight, round, seat.id);
  Object.assign(fight, { round: front.round, current: front.current, detours: [] });
  endCurrent(ctx, fight);
  if (round > fight.round) startRound(ctx, fight, round);
  if (!takeTurn(ctx, fight, seat)) advance(ctx, fight);
}

/** Passes the rest of the round, so that timers and bleeding run for those who are passed over. */
export function nextRound(ctx: Context, fight: Fight): void {
  const { round } = fight;
  while (fight.round <= round) nextTurn(ctx, fight);
}

export function leaveFight(ctx: Context, fighters: Fighter[]): void {
  noteDeparture(ctx, fighters);
  ctx.ruleset.turns.endFight(ctx, fighters);
  for (const fighter of fighters) abilitiesAtFightEnd(ctx, fighter);
}

export function endFight(ctx: Context, fighters: Fighter[], fight?: Fight): void {
  leaveFight(ctx, fighters);
  if (fight) Object.assign(fight, { phase: "over", current: null, detours: [] });
  ctx.log({ text: text("turn.over"), tone: "heading" });
}
