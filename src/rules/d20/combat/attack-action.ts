/** An attack action from start to end: the run-up, each attack, and what it leaves on the attacker. */
import { modifier } from "../../../engine/modifiers.ts";
import { areEnemies } from "../../../engine/state.ts";
import { text } from "../../../engine/text.ts";
import { isWalledOff } from "../../../engine/map/walls.ts";
import { onMap } from "../links.ts";
import { oweTurns, pay } from "../budget.ts";
import { canReact, isDead, isStanding, type Terms } from "../derived/index.ts";
import { addPending } from "../harm/conditions.ts";
import { draw, fire, throwWeapon, wearDown } from "../hands.ts";
import { note } from "../log.ts";
import type { D20Context } from "../fields/index.ts";
import { keepBalance, travel } from "./travel.ts";
import { resolveAttack } from "./attack.ts";
import { type AttackAction, isClose, runUpTo } from "./targets.ts";

const SPOILED_AIM = -5;

/** An adjacent enemy spoils the aim unasked, for the rest of the shooter's turn. */
function spoilAim(ctx: D20Context, { self, beside }: AttackAction): Terms[number] {
  const { turn } = self.system;
  if (!turn.aimSpoiled) {
    const near = onMap(ctx, self) ? ctx.near(self, ctx.settings.reach.melee) : beside ? [beside] : [];
    const enemy = near.find((other) => areEnemies(self, other) && canReact(other) && !isWalledOff(ctx, self, other));
    if (!enemy) return false;
    pay(ctx, enemy, { cost: "reaction" });
    turn.aimSpoiled = ctx.isFighting(self);
    note(ctx, enemy, "d20.log.spoilsAim", "reactions");
  }
  return modifier(text("d20.term.spoiledAim"), SPOILED_AIM);
}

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
    // The second of two blows is held back from someone whom the first has felled.
    const felled = index > 0 && target === first && wasStanding && !isStanding(target);
    if (!isStanding(self) || felled || isDead(target) || weapon?.system.held === "dropped") continue;
    const close = isClose(ctx, attack, target);
    const shot = blow.range === "ranged";
    // Two arrows leave the string together, on one loading.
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
  }
  if (run) keepBalance(ctx, self);
}
