/** Adding and removing conditions, and falling prone. */
import { mention, text } from "../../../engine/text.ts";
import { longerTimer, type Timer } from "../../../engine/timers.ts";
import { conditionOf, figureOf, grantOf, mustCrawl } from "../derived/index.ts";
import { lowerShield } from "../hands.ts";
import { endGrapple } from "../links.ts";
import type { Condition, ConditionId, D100Fighter, D100Context } from "../fields/index.ts";
import { note, roundsDetail } from "../log.ts";
import { opponentOf, raise } from "../events.ts";

export type Stun = Partial<Pick<Condition, "severe" | "bash">>;

/** Ends everything that the fighter was keeping up: overwatch, casting, sneaking, stances and movement. */
export function stopActivities(fighter: D100Fighter): void {
  const { system } = fighter;
  system.overwatch = system.casting = system.sneak = null;
  system.carrying = "";
  system.runUp = 0;
  system.turn.waiting = system.turn.guarding = system.turn.sprinting = false;
  system.turn.metres = system.turn.freeMetres = 0;
  lowerShield(fighter);
}

export function collapse(ctx: D100Context, fighter: D100Fighter): void {
  stopActivities(fighter);
  endGrapple(ctx, fighter);
  fighter.system.posture = "prone";
  fighter.system.mounted = false;
}

/** Whether an ability keeps off any of these statuses. If one does, the card says so. */
export function isImmune(ctx: D100Context, fighter: D100Fighter, ...statuses: string[]): boolean {
  const occasion = { ctx, other: opponentOf(ctx, fighter) };
  const name = statuses.map((status) => grantOf(fighter, "immune", status, occasion)).find(Boolean);
  if (name) {
    const args = { who: mention(fighter), name, status: text(`d100.status.${statuses[0]}`) };
    ctx.log({ text: text("d100.abilityLog.immune", args), tone: "good" });
  }
  return name !== undefined;
}

export const raiseAfflicted = (ctx: D100Context, fighter: D100Fighter, ...status: string[]): void =>
  void raise(ctx, fighter, "afflicted", { other: opponentOf(ctx, fighter), status });

/** Adds a condition as the fighter's abilities allow: they may keep it off, change its length or answer it. */
export function addCondition(
  ctx: D100Context,
  fighter: D100Fighter,
  id: ConditionId,
  rounds: Timer,
  kind: Stun = {},
): void {
  const status = kind.severe ? [id, "severeStun"] : [id];
  if (isImmune(ctx, fighter, ...status)) return;
  const length = rounds && figureOf(fighter, "duration", { ctx, status }, rounds);
  if (length === 0 && rounds !== 0) return noteImmune(ctx, fighter, id);
  putCondition(ctx, fighter, id, length, kind);
  raiseAfflicted(ctx, fighter, ...status);
}

/**
 * Puts a condition on. A repeat does not stack: the longer timer and the worse stun are kept. Null `rounds` never run out.
 */
export function putCondition(
  ctx: D100Context,
  fighter: D100Fighter,
  id: ConditionId,
  rounds: Timer,
  { severe = false, bash = false }: Stun = {},
): void {
  const old = conditionOf(fighter, id);
  if (old) {
    old.rounds = longerTimer(old.rounds, rounds);
    old.severe ||= severe;
    old.bash ||= bash;
  } else fighter.system.conditions.push({ id, rounds, severe, bash });
  note(ctx, fighter, "d100.step.gains", "conditions", {
    args: { status: text(`d100.status.${severe ? "severeStun" : id}`) },
    detail: rounds === null ? undefined : roundsDetail(rounds),
    tone: id === "inspired" ? "good" : "bad",
  });
  if (id === "asleep") collapse(ctx, fighter);
  if (id === "dazed" || id === "helpless") {
    stopActivities(fighter);
    if (fighter.system.grapple?.holding) endGrapple(ctx, fighter);
  }
}

export function removeCondition(ctx: D100Context, fighter: D100Fighter, id: ConditionId): void {
  const { system } = fighter;
  if (!conditionOf(fighter, id)) return;
  system.conditions = system.conditions.filter((condition) => condition.id !== id);
  note(ctx, fighter, "d100.step.loses", "conditions", { args: { status: text(`d100.status.${id}`) } });
}

export function knockProne(ctx: D100Context, fighter: D100Fighter): void {
  const { system } = fighter;
  if (system.posture === "prone" || (!mustCrawl(fighter) && isImmune(ctx, fighter, "prone"))) return;
  system.posture = "prone";
  system.mounted = system.turn.sprinting = false;
  system.runUp = 0;
  system.turn.metres = system.turn.freeMetres = 0;
  note(ctx, fighter, "d100.step.falls", "surroundings", { tone: "bad" });
  raiseAfflicted(ctx, fighter, "prone");
}

export function stopBleeding(ctx: D100Context, fighter: D100Fighter): void {
  if (fighter.system.bleeding !== "none") note(ctx, fighter, "d100.step.bleedingStops", "conditions", { tone: "good" });
  fighter.system.bleeding = "none";
  fighter.system.throatCut = false;
}

export const noteImmune = (ctx: D100Context, fighter: D100Fighter, status: string): void =>
  note(ctx, fighter, "d100.step.immune", "creatures", {
    args: { status: text(`d100.status.${status}`) },
    tone: "good",
  });
