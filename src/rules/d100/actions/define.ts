/** What the actions share: checking that the fighter can act, and paying from the turn's budget. */
import { about, text } from "../../../engine/text.ts";
import { noticeEachOther } from "../awareness.ts";
import { checkAble, checkAllowed, checkBudget, costLabel, FREE, interruptTasks, type Kept, spend } from "../budget.ts";
import type { D100Action, D100Use } from "../fields/index.ts";
import { capEnergy } from "../harm/energy.ts";
import { endStaleGrapple, grappleOf } from "../links.ts";
import type { Page } from "../log.ts";
import { carries, figureOf } from "../derived/index.ts";

export interface ActionDefinition extends Omit<D100Action, "cost" | "rule" | "run"> {
  rule: Page;
  halves: number | ((use: D100Use) => number);
  /** Who may use it in a grapple. Left out, the action is only for fighters who are not grappling. */
  role?: "holding" | "held" | "notHeld";
  /** The ongoing task that this action does not interrupt. */
  keeps?: Kept;
  /** The action takes too long to be done in a fight. */
  leisurely?: boolean;
  run(use: D100Use, paid: number): void;
}

function fitsRole({ ctx, self }: D100Use, role: ActionDefinition["role"]): boolean {
  const grapple = grappleOf(ctx, self);
  if (!grapple) return role === undefined || role === "notHeld";
  return grapple.holding ? role === "holding" || role === "notHeld" : role === "held";
}

const MOVING = ["moving"];
const ALSO_FORBIDDEN_AS: Record<string, string[]> = {
  charge: MOVING,
  sprint: MOVING,
  jump: MOVING,
  disengage: MOVING,
  sneak: MOVING,
};

/** The half actions that an action takes this fighter. */
function priceFor({ ctx, self }: D100Use, action: string, book: number): number {
  return carries(self, "modifiers", { ctx }) ? figureOf(self, "halfActions", { ctx, action }, book) : book;
}

/** Defines an action that needs an able fighter, and is paid for from the turn's half actions. */
export function defineAction({ halves, role, keeps, leisurely, ...action }: ActionDefinition): D100Action {
  const deeds = ["acting", action.id, ...(ALSO_FORBIDDEN_AS[action.id] ?? []), ...(action.group ? [action.group] : [])];
  const bookPrice = (use: D100Use): number => (typeof halves === "number" ? halves : halves(use));
  const price = (use: D100Use): number => priceFor(use, action.id, bookPrice(use));
  return {
    ...action,
    offered: (use) => fitsRole(use, role) && action.offered?.(use) !== false,
    cost: (use) => (leisurely ? text("d100.cost.leisure") : costLabel(price(use))),
    check(use) {
      const { ctx, self } = use;
      checkAble(ctx, self);
      checkAllowed(ctx, self, ...deeds);
      if (!fitsRole(use, role))
        ctx.refuse(about(grappleOf(ctx, self) ? "d100.refused.grappling" : "d100.refused.notGrappling", self));
      if (leisurely && ctx.isFighting(self)) ctx.limit(text("d100.refused.notInFight"));
      checkBudget(ctx, self, price(use));
      action.check?.(use);
    },
    run(use) {
      const { ctx, self } = use;
      const { turn } = self.system;
      // An action that an ability makes cheaper still does as much.
      const worth = bookPrice(use);
      const cost = priceFor(use, action.id, worth);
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
      action.run(use, worth);
      if (cost > FREE) self.system.runUp = 0;
      if (action.attack) for (const target of use.targets) noticeEachOther(ctx, self, target);
    },
  };
}
