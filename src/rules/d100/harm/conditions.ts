/** Conditions, falling, and dying. */
import type { Term } from "../../../engine/modifiers.ts";
import { mention, text } from "../../../engine/text.ts";
import { conditionOf, feelsPain, isExhausted } from "../derived/index.ts";
import { lowerShield } from "../hands.ts";
import { test } from "../rolls.ts";
import type { Condition, ConditionId, D100Fighter, D100Context, DownCause } from "../fields/index.ts";
import { note, roundsDetail } from "../log.ts";
import { capEnergy } from "./energy.ts";

export type Stun = Partial<Pick<Condition, "severe" | "bash">>;

export function endGrapple(ctx: D100Context, fighter: D100Fighter): void {
  const other = ctx.find(fighter.system.grapple?.with);
  if (other?.system.grapple?.with === fighter.id) other.system.grapple = null;
  if (fighter.system.grapple) note(ctx, fighter, "d100.step.grappleEnds", "grapple");
  fighter.system.grapple = null;
}

/** Ends all that a fighter was keeping up. */
export function stopActivities(fighter: D100Fighter): void {
  const { system } = fighter;
  system.overwatch = system.casting = system.sneak = null;
  system.carrying = "";
  system.runUp = 0;
  system.turn.waiting = system.turn.guarding = system.turn.sprinting = false;
  system.turn.metres = system.turn.freeMetres = 0;
  lowerShield(fighter);
}

function collapse(ctx: D100Context, fighter: D100Fighter): void {
  stopActivities(fighter);
  endGrapple(ctx, fighter);
  fighter.system.posture = "prone";
  fighter.system.mounted = false;
}

/** A second dose does not add up: the longer and the worse holds. `rounds` of null lasts until it is removed. */
export function addCondition(
  ctx: D100Context,
  fighter: D100Fighter,
  id: ConditionId,
  rounds: number | null,
  { severe = false, bash = false }: Stun = {},
): void {
  const old = conditionOf(fighter, id);
  if (old) {
    old.rounds = old.rounds === null || rounds === null ? null : Math.max(old.rounds, rounds);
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
  if (system.posture === "prone") return;
  system.posture = "prone";
  system.mounted = system.turn.sprinting = false;
  system.runUp = 0;
  system.turn.metres = system.turn.freeMetres = 0;
  note(ctx, fighter, "d100.step.falls", "surroundings", { tone: "bad" });
}

/** The cause that takes longest to pass is the one kept. */
const DEPTH: Record<DownCause, number> = { none: 0, pain: 1, knockout: 2, wounds: 3, fatigue: 4 };

export function goDown(ctx: D100Context, fighter: D100Fighter, cause: Exclude<DownCause, "none">): void {
  const { system } = fighter;
  if (system.dead || DEPTH[cause] <= DEPTH[system.down]) return;
  system.down = cause;
  system.recovery.knockout = 0;
  note(ctx, fighter, `d100.step.down.${cause}`, cause === "knockout" ? "conditions" : cause, { tone: "bad" });
  collapse(ctx, fighter);
}

export function stopBleeding(ctx: D100Context, fighter: D100Fighter): void {
  if (fighter.system.bleeding !== "none") note(ctx, fighter, "d100.step.bleedingStops", "conditions", { tone: "good" });
  fighter.system.bleeding = "none";
  fighter.system.throatCut = false;
}

export function markDead(ctx: D100Context, fighter: D100Fighter): void {
  const { system } = fighter;
  Object.assign(system, { dead: true, conditions: [], boosts: [], bleeding: "none", throatCut: false });
  note(ctx, fighter, "d100.step.dies", "wounds", { tone: "bad" });
  collapse(ctx, fighter);
}

/** A player character's death waits for the GM, who may leave them out of the fight and stable. */
export function kill(ctx: D100Context, fighter: D100Fighter, cause: "wounds" | "fatigue" = "wounds"): void {
  if (fighter.system.dead) return;
  const label = text("d100.ask.death", { who: mention(fighter) });
  if (!fighter.player || ctx.confirm(fighter, { purpose: "death", label, best: true, gm: true }))
    return markDead(ctx, fighter);
  note(ctx, fighter, "d100.step.spared", "wounds", { tone: "good" });
  removeCondition(ctx, fighter, "dying");
  stopBleeding(ctx, fighter);
  goDown(ctx, fighter, cause);
}

export const noteImmune = (ctx: D100Context, fighter: D100Fighter, status: string): void =>
  note(ctx, fighter, "d100.step.immune", "creatures", {
    args: { status: text(`d100.status.${status}`) },
    tone: "good",
  });

/** True if the fighter stays up. */
export function resistKnockout(ctx: D100Context, fighter: D100Fighter, ...terms: Term[]): boolean {
  if (!feelsPain(fighter)) {
    noteImmune(ctx, fighter, "unconscious");
    return true;
  }
  const { passed } = test(ctx, fighter, "toughness", "knockout", ...terms);
  if (!passed) goDown(ctx, fighter, "knockout");
  return passed;
}

export function stun(ctx: D100Context, fighter: D100Fighter, rounds: number, kind?: Stun): void {
  if (fighter.system.dead || fighter.system.down !== "none") return;
  if (!isExhausted(fighter) || resistKnockout(ctx, fighter))
    addCondition(ctx, fighter, "stunned", Math.max(1, rounds), kind);
}

/** Uses up rounds of every timer. One at 0 still covers the turn under way. */
export function countDown({ system }: D100Fighter, rounds: number): void {
  for (const timer of system.conditions) if (timer.rounds !== null) timer.rounds = Math.max(0, timer.rounds - rounds);
  for (const timer of system.boosts) timer.rounds = Math.max(0, timer.rounds - rounds);
}

export function expire(ctx: D100Context, fighter: D100Fighter): void {
  const { system } = fighter;
  if (conditionOf(fighter, "dying")?.rounds === 0) kill(ctx, fighter);
  for (const { id, rounds } of system.conditions) if (rounds === 0) removeCondition(ctx, fighter, id);
  for (const boost of system.boosts) {
    if (boost.rounds > 0) continue;
    system.boosts = system.boosts.filter((other) => other !== boost);
    note(ctx, fighter, "d100.step.loses", "magic", { args: { status: boost.name } });
    capEnergy(ctx, fighter);
  }
}
