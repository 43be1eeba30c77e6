/** Whether an attack can be made: checks on the weapon, the targets and the distance. */
import { amended } from "../../../engine/abilities/occasion.ts";
import { isInFront } from "../../../engine/map/facing.ts";
import { angleBetween, bearing, type Place } from "../../../engine/map/geometry.ts";
import { pathLength, withinReach } from "../../../engine/map/grid.ts";
import { total } from "../../../engine/numbers.ts";
import { wayTo } from "../../../engine/map/placement.ts";
import { about, text } from "../../../engine/text.ts";
import { blocked, hasLineTo, isWalledOff } from "../../../engine/map/walls.ts";
import { areAdjacent, onMap } from "../distance.ts";
import { grapplePartner, isHeld } from "../links.ts";
import {
  ammunitionLeft,
  figureOf,
  hasAbilities,
  hasPending,
  isAway,
  isDead,
  isStanding,
  movement,
  reachOf,
  shieldOf,
  shotsLeft,
  waives,
} from "../derived/index.ts";
import { checkLimbs } from "../hands.ts";
import type { D20Fighter, D20Context } from "../fields/index.ts";
import { checkMobile, type Journey } from "./travel.ts";
import type { AttackAction, Blow } from "./blow.ts";
import { disarmable } from "./hit.ts";
import { occasionOfBlow } from "./occasion.ts";

/** The widest angle between two targets that are both in front: three cells of a hex grid. */
const FRONT = 120.5;

export function reachFor(ctx: D20Context, { self, blow, weapon }: AttackAction): number {
  const aimed = blow.range === "ranged" && hasPending(self, "takeAim");
  const moves = (blow.farther ?? 0) + Number(aimed);
  const book = (blow.reach ?? reachOf(weapon, ctx.settings, blow.range)) + moves * ctx.settings.movement.unarmoured;
  if (!blow.source && !hasAbilities(self, { ctx })) return book;
  return figureOf(
    self,
    blow.range === "melee" ? "reach" : "range",
    amended(occasionOfBlow(blow, weapon), { ctx }),
    book,
  );
}

export function isClose(ctx: D20Context, { self, blow, beside }: AttackAction, target: D20Fighter): boolean {
  if (blow.range === "melee" || target === beside || grapplePartner(ctx, self) === target) return true;
  return areAdjacent(ctx, self, target, blow.pointBlank ?? false);
}

function isInTheWay(ctx: D20Context, self: D20Fighter, target: D20Fighter, steps: Place[], metres: number): boolean {
  return ctx.near(self, metres).some((other) => {
    const { place } = other;
    if (!place || other === target || other.side === self.side || !isStanding(other)) return false;
    return steps.some((step) => Math.hypot(step.x - place.x, step.y - place.y) < (step.size + place.size) * 0.4);
  });
}

/** The run that brings the target within reach, or nothing if none is needed or possible. */
export function runUpTo(ctx: D20Context, attack: AttackAction, target: D20Fighter): Journey | undefined {
  const { self, blow } = attack;
  const reach = reachFor(ctx, attack);
  if (!blow.runUp || ctx.inReach(self, target, reach)) return undefined;
  const { moves, provokes } = blow.runUp;
  const most = moves * movement(self, ctx.settings, ctx).total;
  if (!ctx.map || !self.place || !target.place) {
    const metres = ctx.distance(self, target) - reach;
    return metres <= most ? { metres, steps: [], provokes } : undefined;
  }
  const steps = wayTo(ctx, self, target, most, reach);
  const end = steps.at(-1);
  if (!end || !withinReach(ctx.map, end, target.place, reach) || isInTheWay(ctx, self, target, steps, most))
    return undefined;
  if (blocked(ctx.map, end, target.place, "shots")) return undefined;
  return { metres: pathLength(ctx.map, self.place, [end]), steps, provokes };
}

function checkWeapon(ctx: D20Context, { self, weapon, blow, targets }: AttackAction): void {
  if (!weapon) return blow.range === "melee" ? checkLimbs(ctx, self) : undefined;
  const item = weapon.name;
  if (blow.range !== "ranged") return;
  if (shotsLeft(weapon) < (blow.twice ? 2 : 1))
    ctx.limit(text(shotsLeft(weapon) > 0 ? "d20.refused.oneShot" : "d20.refused.unloaded", { item }));
  if (ammunitionLeft(self, weapon) < (blow.twice ? 2 : Math.max(1, targets.length)))
    ctx.limit(text("d20.refused.noAmmunition", { item }));
}

/** Anyone whom an action is aimed at must be someone else, alive and there. */
export function checkOther(ctx: D20Context, self: D20Fighter, target: D20Fighter): void {
  if (target === self) ctx.refuse(text("d20.refused.self"));
  if (isDead(target)) ctx.refuse(about("d20.refused.dead", target));
  if (isAway(target)) ctx.limit(about("d20.refused.away", target));
}

/** A blow needs only a way through the walls; a shot or a spell `mustSee` its target as well. */
export function checkReach(
  ctx: D20Context,
  self: D20Fighter,
  target: D20Fighter,
  reach: number,
  mustSee = false,
): void {
  if (!ctx.inReach(self, target, reach))
    ctx.limit(text("d20.refused.outOfReach", { n: ctx.distance(self, target), reach }));
  else if (mustSee ? !hasLineTo(ctx, self, target) : isWalledOff(ctx, self, target))
    ctx.limit(text("d20.refused.wall"));
}

/** Someone who is held can attack only the holder. */
export const mayHarm = (ctx: D20Context, self: D20Fighter, target: D20Fighter): boolean =>
  !isHeld(ctx, self) || grapplePartner(ctx, self) === target;

export function checkMayHarm(ctx: D20Context, self: D20Fighter, target: D20Fighter): void {
  if (!mayHarm(ctx, self, target)) ctx.limit(text("d20.refused.onlyHolder"));
}

function checkTarget(ctx: D20Context, attack: AttackAction, target: D20Fighter): void {
  const { self, blow } = attack;
  checkOther(ctx, self, target);
  checkMayHarm(ctx, self, target);
  const reach = reachFor(ctx, attack);
  if (!blow.runUp || ctx.inReach(self, target, reach)) checkReach(ctx, self, target, reach, blow.range !== "melee");
  else if (runUpTo(ctx, attack, target)) checkMobile(ctx, self);
  else ctx.limit(text("d20.refused.noRunUp"));
  if (blow.range === "ranged") {
    const close = isClose(ctx, attack, target);
    if (
      close &&
      !blow.quick &&
      isStanding(target) &&
      !waives(self, "closeShot", { ...occasionOfBlow(blow, attack.weapon, target), ctx })
    )
      ctx.limit(text("d20.refused.onlyQuick"));
    if (!close && blow.pointBlank) ctx.limit(text("d20.refused.pointBlank"));
  }
  if (blow.disarms && !disarmable(target, blow.disarms)) ctx.limit(text(`d20.refused.nothingToKnock.${blow.disarms}`));
  if (blow.breaksShield && !shieldOf(target, ctx.settings)) ctx.limit(text("d20.refused.noShield"));
}

export const targetsOf = (blow: Pick<Blow, "spread" | "twice">): readonly [number, number] =>
  blow.spread ?? [1, blow.twice ? 2 : 1];

export function checkAttackAction(ctx: D20Context, attack: AttackAction): void {
  const { self, targets, blow } = attack;
  checkWeapon(ctx, attack);
  const [, most] = targetsOf(blow);
  if (targets.length > most) ctx.refuse(text("refused.tooManyTargets", { most }));
  for (const target of targets) checkTarget(ctx, attack, target);
  const { place } = self;
  if (!blow.frontal || !place || !onMap(ctx, self)) return;
  const bearings = targets.flatMap((target) => (target.place ? [bearing(place, target.place)] : []));
  const angles = bearings.flatMap((a, index) => bearings.slice(index + 1).map((b) => angleBetween(a, b)));
  // Three targets around the attacker can each be within the angle of the next, so check the sum of the angles too.
  const isSpread = angles.some((angle) => angle > FRONT) || total(angles) > 2 * FRONT;
  if (isSpread || targets.some((target) => isInFront(target, self) === false))
    ctx.limit(text("d20.refused.notInFront"));
}
