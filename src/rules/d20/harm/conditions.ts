/** Putting effects and pending modifiers on a fighter, and taking them off. */
import { fire } from "../../../engine/abilities/triggers.ts";
import { layDown } from "../../../engine/dropped-items.ts";
import { pushAway } from "../../../engine/map/placement.ts";
import { text } from "../../../engine/text.ts";
import { longerTimer, type Timer } from "../../../engine/timers.ts";
import { endGrapple } from "../links.ts";
import {
  describePending,
  grantOf,
  hasEffect,
  heldItems,
  isProofAgainst,
  isStanding,
  PENDING_RULES,
} from "../derived/index.ts";
import { note } from "../log.ts";
import type {
  FighterData,
  BorneEffect,
  D20Fighter,
  D20Context,
  PendingId,
  Settings,
  Size,
  Weapon,
} from "../fields/index.ts";

const DISORIENTED_TURNS = 3;

/** An effect's default duration, or null if it lasts until something removes it. */
function usualTurns({ effects }: Settings, id: Exclude<BorneEffect, "disarmed">): Timer {
  if (id === "dominated" || id === "prone") return null;
  // The push is instant, but its icon stays until the bearer has had a turn.
  if (id === "knockedBack") return 0;
  return id === "disoriented" ? DISORIENTED_TURNS : effects[id].turns;
}

export const weaponToKnockAway = (fighter: FighterData, size?: Size): Weapon | undefined =>
  heldItems(fighter).find((item): item is Weapon => item.type === "d20Weapon" && (!size || item.system.size === size));

/** Whether an ability makes the target immune to a status, which the card then says. */
export function shrugsOff(ctx: D20Context, target: D20Fighter, status: string, by?: D20Fighter): boolean {
  const immune = grantOf(target, "immune", status, { ctx, other: by }) !== undefined;
  if (immune)
    note(ctx, target, "d20.log.immune", "effects", { args: { effect: text(`d20.status.${status}`) }, tone: "good" });
  return immune;
}

export function disarm(ctx: D20Context, target: D20Fighter, weapon: Weapon | undefined, by?: D20Fighter): void {
  if (shrugsOff(ctx, target, "disarmed", by)) return;
  if (!weapon) return note(ctx, target, "d20.log.notDisarmed", "effects");
  weapon.system.held = "dropped";
  layDown(ctx, target, weapon);
  note(ctx, target, "d20.log.disarmed", "effects", { args: { item: weapon.name }, tone: "bad" });
  fire(ctx, target, "afflicted", { other: by, status: "disarmed" });
}

function knockBack(ctx: D20Context, target: D20Fighter, from: D20Fighter): void {
  endGrapple(ctx, target);
  const metres = pushAway(ctx, target, from, ctx.settings.effects.knockedBack.metres);
  if (metres > 0) Object.assign(target.system.stance, { nearCover: false, inCover: false });
  note(ctx, target, metres > 0 ? "d20.log.pushed" : "d20.log.notPushed", "effects", { args: { n: metres } });
}

/** Applies an effect. A repeat does not stack: the longer timer is kept. */
export function applyEffect(
  ctx: D20Context,
  target: D20Fighter,
  id: BorneEffect,
  { by, turns: given }: { by?: D20Fighter; turns?: Timer } = {},
): void {
  if (id === "disarmed") return disarm(ctx, target, weaponToKnockAway(target), by);
  const args = { effect: text(`d20.effect.${id}`) };
  if (isProofAgainst(target, id, { ctx, other: by }) || (id === "poisoned" && target.system.bout.poisonProof))
    return note(ctx, target, "d20.log.immune", "effects", { args, tone: "good" });
  const turns = given === undefined ? usualTurns(ctx.settings, id) : given;
  const borne = target.system.effects.find((effect) => effect.id === id);
  if (borne) borne.turns = longerTimer(borne.turns, turns);
  else target.system.effects.push({ id, turns });
  note(ctx, target, "d20.log.effect", "effects", {
    args,
    tone: "bad",
    ...(turns && { detail: text("d20.detail.turns", { n: turns }) }),
  });
  if (id === "knockedBack" && by && by !== target) knockBack(ctx, target, by);
  fire(ctx, target, "afflicted", { other: by, status: id });
}

/** Applies the weapon's coating, which one hit uses up. */
export function applyCoating(ctx: D20Context, by: D20Fighter, target: D20Fighter, weapon: Weapon | undefined): void {
  if (!weapon || weapon.system.coating === "none") return;
  if (isStanding(target)) applyEffect(ctx, target, weapon.system.coating, { by });
  weapon.system.coating = "none";
}

export function removeEffect(ctx: D20Context, target: D20Fighter, id: BorneEffect): void {
  if (!hasEffect(target, id)) return;
  target.system.effects = target.system.effects.filter((effect) => effect.id !== id);
  note(ctx, target, "d20.log.effectEnds", "effects", { args: { effect: text(`d20.effect.${id}`) } });
}

/** Adds a pending modifier. A repeat does not stack, and only resets its uses. */
export function addPending(
  ctx: D20Context,
  target: D20Fighter,
  id: PendingId,
  by?: D20Fighter,
  uses = PENDING_RULES[id].uses ?? 1,
): void {
  const isStatus = id === "demoralised" || id === "motivated";
  if (isStatus && shrugsOff(ctx, target, id, by)) return;
  const waiting = target.system.pending.find((one) => one.id === id);
  if (waiting) waiting.uses = uses;
  else target.system.pending.push({ id, uses });
  if (ctx.logging) note(ctx, target, "d20.log.pending", "contest", { args: { line: describePending(id, uses) } });
  if (isStatus) fire(ctx, target, "afflicted", { other: by, status: id });
}
