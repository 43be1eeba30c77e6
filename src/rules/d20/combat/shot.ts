/** Spending a shot, and the enemy who spoils the aim. */
import { spendAmmunition } from "../../../engine/ammunition.ts";
import { hasLineTo } from "../../../engine/map/walls.ts";
import { modifier, type Term } from "../../../engine/modifiers.ts";
import { areEnemies } from "../../../engine/state.ts";
import { text } from "../../../engine/text.ts";
import { pay } from "../budget.ts";
import { ammunitionFor, canReactTo, waives } from "../derived/index.ts";
import { onMap } from "../distance.ts";
import type { D20Context, D20Fighter, Weapon } from "../fields/index.ts";
import { note } from "../log.ts";
import type { AttackAction } from "./blow.ts";

export function fire(ctx: D20Context, self: D20Fighter, weapon: Weapon, loaded = true): void {
  const { system } = weapon;
  if (loaded) system.fired = Math.min(system.shots, system.fired + 1);
  const stack = spendAmmunition(ammunitionFor(self, weapon));
  if (!stack) return;
  const after = stack.system.quantity;
  const detail = text("d20.detail.change", { before: after + 1, after });
  note(ctx, self, "d20.log.fires", "ranged", { args: { item: stack.name }, detail });
}

const SPOILED_AIM = -5;

/** An adjacent enemy spends a reaction, without being asked, to spoil the aim for the rest of the shooter's turn. */
export function spoilAim(ctx: D20Context, { self, beside, weapon }: AttackAction): Term {
  if (waives(self, "spoiledAim", { ctx, item: weapon, range: "ranged" })) return false;
  const { turn } = self.system;
  if (!turn.aimSpoiled) {
    const near = onMap(ctx, self) ? ctx.near(self, ctx.settings.reach.melee) : beside ? [beside] : [];
    const enemy = near.find(
      (other) => areEnemies(self, other) && canReactTo(ctx, other, self) && hasLineTo(ctx, other, self),
    );
    if (!enemy) return false;
    pay(ctx, enemy, { cost: "reaction" });
    turn.aimSpoiled = ctx.isFighting(self);
    note(ctx, enemy, "d20.log.spoilsAim", "reactions");
  }
  return modifier(text("d20.term.spoiledAim"), SPOILED_AIM);
}
