/** The half actions of a turn: how many a fighter has, and spending them. */
import { about, type Label, text, type Text } from "../../engine/text.ts";
import { interrupt, nextTurn } from "../../engine/turns.ts";
import { bleeds, figureOf, forbidderOf, hasCondition, isHelpless } from "./derived/index.ts";
import type { D100Fighter, D100Context } from "./fields/index.ts";
import { note } from "./log.ts";

export const FREE = 0;
export const HALF = 1;
export const FULL = 2;

/** How many half actions the fighter starts a turn with. */
export const halvesPerTurn = (fighter: D100Fighter, ctx?: D100Context): number =>
  figureOf(
    fighter,
    "actions",
    { ctx },
    (fighter.system.bleeding === "deadly" && bleeds(fighter)) ||
      hasCondition(fighter, "surprised") ||
      hasCondition(fighter, "slowed")
      ? HALF
      : FULL,
  );

export const costLabel = (halves: number): Label =>
  halves > FULL
    ? text("d100.cost.many", { n: halves })
    : text(halves === FULL ? "d100.cost.full" : halves === HALF ? "d100.cost.half" : "d100.cost.free");

/** How many half actions of a long task fit in what is left of this turn. */
export const asMuchAsFits = (ctx: D100Context, self: D100Fighter, halves: number): number =>
  ctx.isFighting(self) ? Math.min(halves, Math.max(HALF, self.system.turn.halves)) : halves;

/**
 * Whether the fighter has used Inspire in this fight. A use before the fight counts while the ally is still inspired.
 */
export function hasInspired(ctx: D100Context, { system }: D100Fighter): boolean {
  const ally = ctx.find(system.inspiredAlly);
  return system.hasInspired || (ally !== undefined && hasCondition(ally, "inspired"));
}

export function checkAble(ctx: D100Context, self: D100Fighter): void {
  if (isHelpless(self)) ctx.refuse(about(self.system.dead ? "d100.refused.dead" : "d100.refused.helpless", self));
  if (hasCondition(self, "dazed")) ctx.limit(about("d100.refused.dazed", self));
}

/** A waiting fighter may step in before another's turn, but not in the middle of it. */
export function checkSteppingIn(ctx: D100Context): void {
  const current = ctx.find(ctx.fight?.current);
  if (current?.system.turn.acted) ctx.limit(about("d100.refused.midTurn", current));
}

/** Why the fighter cannot spend so many half actions now. */
export function budgetObstacle(ctx: D100Context, self: D100Fighter, halves: number): Text | undefined {
  if (halves === FREE || !ctx.isFighting(self)) return undefined;
  const { turn } = self.system;
  if (!ctx.isTurnOf(self) && !turn.waiting) return about("d100.refused.notYourTurn", self);
  if (turn.halves >= halves) return undefined;
  return about(turn.halves === 0 ? "d100.refused.noActions" : "d100.refused.needsFull", self);
}

export function checkBudget(ctx: D100Context, self: D100Fighter, halves: number): void {
  if (halves !== FREE && self.system.turn.waiting && ctx.isFighting(self) && !ctx.isTurnOf(self)) checkSteppingIn(ctx);
  const obstacle = budgetObstacle(ctx, self, halves);
  if (obstacle) ctx.limit(obstacle);
}

/** Limits a fighter whose abilities forbid any of these. */
export function checkAllowed(ctx: D100Context, self: D100Fighter, ...deeds: string[]): void {
  const name = forbidderOf(ctx, self, ...deeds);
  if (name) ctx.limit(text("d100.abilityLog.forbidden", { name }));
}

export function stepIn(ctx: D100Context, self: D100Fighter): void {
  self.system.turn.waiting = false;
  if (ctx.fight && ctx.isFighting(self) && !ctx.isTurnOf(self)) interrupt(ctx, ctx.fight, self);
}

export function spend(ctx: D100Context, self: D100Fighter, halves: number): void {
  const { turn } = self.system;
  if (halves === FREE || !ctx.isFighting(self)) return;
  if (turn.waiting) stepIn(ctx, self);
  turn.halves = Math.max(0, turn.halves - halves);
  turn.acted = true;
}

export type Kept = "casting" | "sneak" | "carrying";

/**
 * Starting another action ends casting, overwatch, sneaking and carrying a body, except for the one that it `keeps`.
 */
export function interruptTasks(ctx: D100Context, self: D100Fighter, keeps?: Kept): void {
  const { system } = self;
  if (system.casting && keeps !== "casting") {
    system.casting = null;
    note(ctx, self, "d100.step.castingBroken", "magic", { tone: "bad" });
  }
  system.overwatch = null;
  if (keeps !== "sneak") system.sneak = null;
  if (keeps !== "carrying") system.carrying = "";
}

export function endTurnNow(ctx: D100Context, self: D100Fighter): void {
  if (ctx.fight && ctx.isTurnOf(self)) nextTurn(ctx, ctx.fight);
}
