/** The action economy, and the frame that every action on a fighter's turn shares. */
import { about, type Label, text } from "../../engine/text.ts";
import { interrupt, nextTurn } from "../../engine/turns.ts";
import { noticeEachOther } from "./awareness.ts";
import { bleeds, hasCondition, isHelpless } from "./derived/index.ts";
import { capEnergy } from "./harm/energy.ts";
import type { D100Action, D100Fighter, D100Context, D100Use } from "./fields/index.ts";
import { note, type Page } from "./log.ts";

export const FREE = 0;
export const HALF = 1;
export const FULL = 2;

/** The half actions of a fresh turn. */
export const halvesPerTurn = (fighter: D100Fighter): number =>
  (fighter.system.bleeding === "deadly" && bleeds(fighter)) ||
  hasCondition(fighter, "surprised") ||
  hasCondition(fighter, "slowed")
    ? HALF
    : FULL;

export const costLabel = (halves: number): Label =>
  halves > FULL
    ? text("d100.cost.many", { n: halves })
    : text(halves === FULL ? "d100.cost.full" : halves === HALF ? "d100.cost.half" : "d100.cost.free");

/** As much of a long task as fits in what is left of this turn. */
export const asMuchAsFits = (ctx: D100Context, self: D100Fighter, halves: number): number =>
  ctx.isFighting(self) ? Math.min(halves, Math.max(HALF, self.system.turn.halves)) : halves;

/** An inspiration given before a fight counts for as long as it lasts. */
export function hasInspired(ctx: D100Context, { system }: D100Fighter): boolean {
  const ally = ctx.find(system.inspiredAlly);
  return system.hasInspired || (ally !== undefined && hasCondition(ally, "inspired"));
}

export function checkAble(ctx: D100Context, self: D100Fighter): void {
  if (isHelpless(self)) ctx.refuse(about(self.system.dead ? "d100.refused.dead" : "d100.refused.helpless", self));
  if (hasCondition(self, "dazed")) ctx.limit(about("d100.refused.dazed", self));
}

/** A saved action is used before someone's turn, not in the middle of it. */
export function checkSteppingIn(ctx: D100Context): void {
  const current = ctx.find(ctx.fight?.current);
  if (current?.system.turn.acted) ctx.limit(about("d100.refused.midTurn", current));
}

export function checkBudget(ctx: D100Context, self: D100Fighter, halves: number): void {
  if (halves === FREE || !ctx.isFighting(self)) return;
  const { turn } = self.system;
  if (!ctx.isTurnOf(self)) {
    if (!turn.waiting) return ctx.limit(about("d100.refused.notYourTurn", self));
    checkSteppingIn(ctx);
  }
  if (turn.halves < halves)
    ctx.limit(about(turn.halves === 0 ? "d100.refused.noActions" : "d100.refused.needsFull", self));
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

type Kept = "casting" | "sneak" | "carrying";

/** Doing something else ends a spell half cast, a watch, a stalk, and the carrying of a body. */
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

export interface ActionDefinition extends Omit<D100Action, "cost" | "rule" | "run"> {
  rule: Page;
  halves: number | ((use: D100Use) => number);
  /** The part in a grapple that it is for; left out, it is for those in none. */
  role?: "holding" | "held" | "notHeld";
  /** What it goes on with, or ends in its own way. */
  keeps?: Kept;
  /** It takes longer than a fight allows. */
  leisurely?: boolean;
  run(use: D100Use, paid: number): void;
}

/** A grapple binds nobody once its other side has left the scene or knows nothing of it, as with a copied token. */
export const grappleOf = (ctx: D100Context, { id, system }: D100Fighter): D100Fighter["system"]["grapple"] =>
  ctx.find(system.grapple?.with)?.system.grapple?.with === id ? system.grapple : null;

export function endStaleGrapple(ctx: D100Context, fighter: D100Fighter): void {
  fighter.system.grapple = grappleOf(ctx, fighter);
}

function fitsRole({ ctx, self }: D100Use, role: ActionDefinition["role"]): boolean {
  const grapple = grappleOf(ctx, self);
  if (!grapple) return role === undefined || role === "notHeld";
  return grapple.holding ? role === "holding" || role === "notHeld" : role === "held";
}

/** An action that a fighter must be able to take, and pays for from the turn's budget. */
export function defineAction({ halves, role, keeps, leisurely, ...action }: ActionDefinition): D100Action {
  const price = (use: D100Use): number => (typeof halves === "number" ? halves : halves(use));
  return {
    ...action,
    offered: (use) => fitsRole(use, role) && action.offered?.(use) !== false,
    cost: (use) => (leisurely ? text("d100.cost.leisure") : costLabel(price(use))),
    check(use) {
      const { ctx, self } = use;
      checkAble(ctx, self);
      if (!fitsRole(use, role))
        ctx.refuse(about(grappleOf(ctx, self) ? "d100.refused.grappling" : "d100.refused.notGrappling", self));
      if (leisurely && ctx.isFighting(self)) ctx.limit(text("d100.refused.notInFight"));
      checkBudget(ctx, self, price(use));
      action.check?.(use);
    },
    run(use) {
      const { ctx, self } = use;
      const { turn } = self.system;
      const cost = price(use);
      endStaleGrapple(ctx, self);
      spend(ctx, self, cost);
      if (cost > FREE) {
        interruptTasks(ctx, self, keeps);
        // A tactical advance's step may come before or after the other half action.
        if (!turn.advancing) turn.metres = 0;
        turn.freeMetres = 0;
        turn.steadied = false;
      }
      capEnergy(ctx, self);
      action.run(use, cost);
      if (cost > FREE) self.system.runUp = 0;
      if (action.attack) for (const target of use.targets) noticeEachOther(ctx, self, target);
    },
  };
}
