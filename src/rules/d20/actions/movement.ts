/** Moving, and the live escape. */
import { metresLeft } from "../../../engine/map/grid.ts";
import { checkPath, costOfPath, stepsOfPath } from "../../../engine/map/path.ts";
import { inFight } from "../../../engine/params.ts";
import { text } from "../../../engine/text.ts";
import { checkPrice, checkTurn, type Cost, pay, priceLabel } from "../budget.ts";
import { isStanding, movement } from "../derived/index.ts";
import { onMap } from "../distance.ts";
import { note } from "../log.ts";
import type { D20Action, D20Use } from "../fields/index.ts";
import { checkMobile, keepBalance, provokedBy, travel } from "../combat/travel.ts";
import { defineAction } from "./define.ts";
import { besideOf, besideParam } from "./params.ts";

const SLACK = 0.01;

interface MovePlan {
  metres: number;
  cost: Cost;
  /** How far the fighter can go after paying `cost`. */
  allowed: number;
}

/** The cheapest way to cover the distance: what is left of a move, a move, or the double move. */
function planOf(use: D20Use): MovePlan {
  const { ctx, self } = use;
  const { turn } = self.system;
  const metres = (ctx.command.path && costOfPath(ctx, self)) ?? use.number("metres");
  if (!inFight(use)) return { metres, cost: "free", allowed: Infinity };
  if (turn.freeMetres > 0) return { metres, cost: "free", allowed: turn.freeMetres };
  if (metres <= turn.metres + SLACK) return { metres, cost: "free", allowed: turn.metres };
  const speed = movement(self, ctx.settings, ctx).total;
  if (turn.move && turn.attack && metres > speed + SLACK) return { metres, cost: "full", allowed: 2 * speed };
  // A move already made becomes a double one if the attack action is still there.
  const cost = !turn.move && turn.moved && turn.attack ? "attack" : "move";
  return { metres, cost, allowed: turn.metres + speed };
}

const move: D20Action = {
  id: "move",
  group: "movement",
  rule: "turns",
  params: [
    {
      name: "metres",
      kind: "number",
      min: 0,
      max: 1000,
      step: 0.5,
      prompt: true,
      initial: ({ ctx, self }) =>
        self.system.turn.freeMetres || self.system.turn.metres || movement(self, ctx.settings, ctx).total,
    },
    besideParam,
  ],
  offered: ({ ctx, self }) => isStanding(self) && (!onMap(ctx, self) || ctx.command.path !== undefined),
  cost: (use) => priceLabel(planOf(use)),
  provokes: ({ ctx, self }) =>
    ctx.isFighting(self) && self.system.turn.freeMetres === 0 ? provokedBy(ctx, self, stepsOfPath(ctx, self)) : [],
  check(use) {
    const { ctx, self } = use;
    const plan = planOf(use);
    checkPrice(ctx, self, plan);
    if (plan.cost === "free" && inFight(use)) checkTurn(ctx, self);
    checkMobile(ctx, self);
    checkPath(ctx, self);
    if (plan.metres > plan.allowed + SLACK)
      ctx.limit(text("d20.refused.tooFar", { n: plan.metres, most: plan.allowed }));
  },
  run(use) {
    const { ctx, self } = use;
    const { turn } = self.system;
    const plan = planOf(use);
    if (plan.metres === 0 || !pay(ctx, self, plan)) return;
    const [free, begins] = [turn.freeMetres > 0, plan.cost !== "free" || !turn.moved];
    if (inFight(use)) turn[free ? "freeMetres" : "metres"] = metresLeft(plan.allowed - plan.metres);
    const steps = stepsOfPath(ctx, self);
    travel(ctx, self, { metres: plan.metres, steps, provokes: !free, leaving: besideOf(use) });
    if (begins && inFight(use)) keepBalance(ctx, self);
  },
};

const liveEscape = defineAction({
  id: "liveEscape",
  group: "movement",
  rule: "special",
  price: "full",
  offered: inFight,
  check({ ctx, self }) {
    if (self.system.bout.escapeWait > 0) ctx.limit(text("d20.refused.everyOtherTurn"));
    checkMobile(ctx, self);
  },
  run({ ctx, self }) {
    const metres = 2 * movement(self, ctx.settings, ctx).total;
    self.system.turn.freeMetres = metres;
    self.system.bout.escapeWait = 2;
    note(ctx, self, "d20.log.escapes", "special", { detail: text("d20.waiting.metres", { n: metres }) });
  },
});

export const movementActions = [move, liveEscape];
