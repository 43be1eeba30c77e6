/** What an action takes: the turn's two actions, the reaction, and the pools. */
import { amended } from "../../engine/abilities/occasion.ts";
import { about, type Label, text } from "../../engine/text.ts";
import { check } from "./rolls.ts";
import {
  allowanceOf,
  canReact,
  effectsOfInjury,
  extraLeft,
  figureOf,
  grantOf,
  hasAbilities,
  hasEffect,
  injuryName,
  isAway,
  isStanding,
  poolLeft,
  turnsOwed,
} from "./derived/index.ts";
import { note } from "./log.ts";
import type { D20Context, D20Fighter, D20Occasion, Pool } from "./fields/index.ts";

export type Cost = "free" | "move" | "attack" | "full" | "reaction";

export interface Price {
  cost: Cost;
  pool?: Pool;
  amount?: number;
  /** What the points are spent on, for abilities that change a cost. */
  occasion?: D20Occasion;
  /** Paid within a trigger, which no check against pain can stop. */
  painless?: boolean;
}

/** The points that the fighter really pays. */
export const priceOf = (
  ctx: D20Context,
  self: D20Fighter,
  gauge: string,
  amount: number,
  occasion?: D20Occasion,
): number =>
  hasAbilities(self, occasion, ctx) ? figureOf(self, "cost", amended(occasion, { ctx, gauge }), amount) : amount;

/** Reports a limit if an ability forbids any of these. */
export function checkAllowed(ctx: D20Context, self: D20Fighter, ...kinds: string[]): void {
  if (!hasAbilities(self, { ctx })) return;
  const occasion = { ctx, other: ctx.find(ctx.command.targets?.[0]) };
  const name = kinds.map((kind) => grantOf(self, "forbid", kind, occasion)).find(Boolean);
  if (name) ctx.limit(text("d20.abilityLog.forbidden", { name }));
}

export function priceLabel({ cost, pool, amount }: Price): Label {
  const action = text(`d20.cost.${cost}`);
  return pool && amount ? text(`d20.cost.${pool}`, { action, n: amount }) : action;
}

export function checkTurn(ctx: D20Context, self: D20Fighter): void {
  if (!ctx.isTurnOf(self)) ctx.limit(text("d20.refused.notYourTurn"));
  if (hasEffect(self, "dazed")) ctx.limit(text("d20.refused.dazed"));
}

function checkCost(ctx: D20Context, self: D20Fighter, cost: Cost): void {
  if (cost === "free" || !ctx.isFighting(self)) return;
  if (isAway(self)) ctx.limit(about("d20.refused.away", self));
  if (cost === "reaction") return canReact(self, ctx) ? undefined : ctx.limit(text("d20.refused.noReaction"));
  checkTurn(ctx, self);
  const reason = spentReason(ctx, self, cost);
  if (reason) ctx.limit(reason);
}

function spentReason(ctx: D20Context, self: D20Fighter, cost: "move" | "attack" | "full"): Label | undefined {
  const { turn } = self.system;
  if (cost === "full" && hasEffect(self, "stunned")) return text("d20.refused.stunned");
  const left = cost === "full" ? turn.move && turn.attack : turn[cost];
  return left && allowanceOf(self, "actions", ctx) >= (cost === "full" ? 2 : 1)
    ? undefined
    : text(`d20.refused.spent.${cost}`);
}

/** Why a trigger cannot take this action now. */
export function costObstacle(ctx: D20Context, self: D20Fighter, cost: Cost): Label | undefined {
  if (cost === "free" || !ctx.isFighting(self)) return undefined;
  if (cost === "reaction") return canReact(self, ctx) ? undefined : text("d20.refused.noReaction");
  return ctx.isTurnOf(self) ? spentReason(ctx, self, cost) : text("d20.refused.notYourTurn");
}

export function checkPrice(
  ctx: D20Context,
  self: D20Fighter,
  { cost, pool, amount: listed = 0, occasion }: Price,
): void {
  const amount = pool ? priceOf(ctx, self, pool, listed, occasion) : 0;
  if (!isStanding(self)) ctx.refuse(about("d20.refused.down", self));
  checkCost(ctx, self, cost);
  if (pool && poolLeft(self, pool) < amount)
    ctx.limit(text("d20.refused.pool", { pool: text(`d20.gauge.${pool}`), n: amount }));
}

/** Injuries such as broken ribs need a check before each action. One check is rolled, against the highest threshold. */
export function bearsThePain(ctx: D20Context, self: D20Fighter): boolean {
  let threshold = 0;
  let label: Label = "";
  for (const injury of self.system.injuries) {
    const { actionCheck } = effectsOfInjury(self, injury);
    if (actionCheck > threshold) [threshold, label] = [actionCheck, injuryName(injury)];
  }
  if (threshold === 0) return true;
  const basis = { attribute: "end", kind: "other" } as const;
  if (check(ctx, self, { purpose: "pain", label, rule: "injuries", basis }, threshold).passed) return true;
  self.system.turn.reaction = false;
  note(ctx, self, "d20.log.actionLost", "injuries", { tone: "bad" });
  return false;
}

function payCost(ctx: D20Context, self: D20Fighter, { cost, painless }: Price): boolean {
  if (cost === "free" || !ctx.isFighting(self)) return true;
  const { turn } = self.system;
  const spend = (part: "attack" | "reaction"): void => {
    if (extraLeft(self, part, ctx) > 0 && !hasEffect(self, "stunned")) turn.extra[part]++;
    else turn[part] = false;
  };
  if (cost === "reaction") {
    spend(cost);
    return true;
  }
  const whole = cost === "full" || hasEffect(self, "stunned") || allowanceOf(self, "actions", ctx) < 2;
  if (whole || cost === "move") turn.move = false;
  if (whole || cost === "attack") spend("attack");
  // A move cannot be split around another action.
  turn.metres = 0;
  return painless || bearsThePain(ctx, self);
}

/** Pays the price. Returns false if an injury makes the fighter lose the action; the pools are then not charged. */
export function pay(ctx: D20Context, self: D20Fighter, price: Price): boolean {
  const { pool } = price;
  const amount = pool && priceOf(ctx, self, pool, price.amount ?? 0, price.occasion);
  if (!payCost(ctx, self, price)) return false;
  if (!pool || !amount) return true;
  const gauge = self.system[pool];
  const before = poolLeft(self, pool);
  gauge.value = Math.max(0, before - amount);
  if (ctx.isFighting(self)) self.system.bout.spent[pool] += before - gauge.value;
  if (ctx.logging) {
    const detail = text("d20.detail.change", { before, after: gauge.value });
    note(ctx, self, `d20.log.spends.${pool}`, pool === "mana" ? "magic" : "techniques", { detail });
  }
  return true;
}

/** Gives up coming turns, on top of any already given up. */
export function oweTurns(self: D20Fighter, turns: number): void {
  const debt = turnsOwed(self) + turns;
  Object.assign(self.system.turn, { losesNext: debt > 0, owed: Math.max(0, debt - 1) });
}
