/** An attack action from start to end: the run-up, each attack, and what it leaves on the attacker. */
import { oweTurns } from "../budget.ts";
import { isDead, isStanding } from "../derived/index.ts";
import { addPending } from "../harm/conditions.ts";
import { draw, throwWeapon, wearDown } from "../hands.ts";
import { note } from "../log.ts";
import type { D20Context } from "../fields/index.ts";
import type { AttackAction } from "./blow.ts";
import { fire, spoilAim } from "./shot.ts";
import { keepBalance, travel } from "./travel.ts";
import { resolveAttack } from "./attack.ts";
import { isClose, runUpTo } from "./targets.ts";

export function runAttackAction(ctx: D20Context, attack: AttackAction): void {
  const { self, targets, blow, weapon } = attack;
  const [first] = targets;
  draw(ctx, self, weapon);
  const run = first && blow.runUp && runUpTo(ctx, attack, first);
  if (run) travel(ctx, self, run);
  if (blow.range === "melee") self.system.stance.inCover = false;
  const victims = blow.twice && first && targets.length === 1 ? [first, first] : targets;
  const wasStanding = first !== undefined && isStanding(first);
  for (const [index, target] of victims.entries()) {
    // The second of two attacks is skipped if the first has felled the same target.
    const felled = index > 0 && target === first && wasStanding && !isStanding(target);
    if (!isStanding(self) || felled || isDead(target) || weapon?.system.held === "dropped") continue;
    const close = isClose(ctx, attack, target);
    const shot = blow.range === "ranged";
    // Two Arrows shoots both at once, so only the first uses up a loaded shot.
    if (shot && weapon) fire(ctx, self, weapon, index === 0 || blow.twice === true);
    const terms = shot && !blow.quick && !close ? [spoilAim(ctx, attack)] : undefined;
    resolveAttack(ctx, { attacker: self, target, blow, weapon, close, action: true, terms });
    if (shot && weapon) throwWeapon(ctx, self, weapon, target);
  }
  if (blow.leaves) addPending(ctx, self, blow.leaves);
  if (blow.wears && weapon) wearDown(ctx, self, weapon);
  if (blow.twice && ctx.isFighting(self)) {
    oweTurns(self, 1);
    note(ctx, self, "d20.log.losesNext", "techniques", { tone: "warning" });
  } else if (blow.twice) self.system.bout.early.owedAt = ctx.world.time;
  if (run) keepBalance(ctx, self);
}
