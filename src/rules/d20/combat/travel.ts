/** Moving across the map, and what it triggers: the death grip, a piercing wound, a balance check on one leg. */
import { fire } from "../../../engine/abilities/triggers.ts";
import { stepTo } from "../../../engine/entering.ts";
import type { Provoked } from "../../../engine/action.ts";
import { angleBetween, bearing, type Place } from "../../../engine/map/geometry.ts";
import { pathLength, withinReach } from "../../../engine/map/grid.ts";
import type { SceneMap } from "../../../engine/map/scene-map.ts";
import { walkTowardsLying } from "../../../engine/dropped-items.ts";
import { areEnemies } from "../../../engine/state.ts";
import { mention, text } from "../../../engine/text.ts";
import { hasLine } from "../../../engine/map/walls.ts";
import { resolveAttack } from "./attack.ts";
import { endGrapple, grapplePartner, isHeld } from "../links.ts";
import { checkAllowed, pay } from "../budget.ts";
import { check } from "../rolls.ts";
import { hurtByEffect } from "../harm/damage.ts";
import {
  canReactTo,
  canWalk,
  hasEffect,
  hasNature,
  legsShort,
  isGrounded,
  isStanding,
  weaponsInHand,
} from "../derived/index.ts";
import { applyEffect } from "../harm/conditions.ts";
import { note } from "../log.ts";
import type { D20Fighter, D20Context, Weapon } from "../fields/index.ts";

const BALANCE = 15;
/** Degrees round an enemy that count as getting past them. */
const GOING_ROUND = 90.5;

const lacksLeg = (self: D20Fighter): boolean => !hasNature(self, "flying") && legsShort(self) > 0;

export function checkFree(ctx: D20Context, self: D20Fighter): void {
  if (isHeld(ctx, self)) ctx.limit(text("d20.refused.held"));
}

export function checkMobile(ctx: D20Context, self: D20Fighter): void {
  checkFree(ctx, self);
  checkAllowed(ctx, self, "acting", "moving");
  if (isGrounded(self)) ctx.limit(text("d20.refused.onTheGround"));
  if (!canWalk(self)) ctx.limit(text("d20.refused.noCrutch"));
}

export function keepBalance(ctx: D20Context, self: D20Fighter): void {
  if (!lacksLeg(self) || !isStanding(self)) return;
  const basis = { attribute: "ref", kind: "other", activity: "balance" } as const;
  const spec = { purpose: "balance", label: text("d20.matter.balance"), rule: "injuries", basis } as const;
  if (!check(ctx, self, spec, BALANCE).passed) applyEffect(ctx, self, "prone");
}

/** The weapon with which an enemy could use the death grip now. */
function gripWeapon(ctx: D20Context, enemy: D20Fighter, runner: D20Fighter): Weapon | undefined {
  const { stance, turn } = enemy.system;
  if (!canReactTo(ctx, enemy, runner) || !ctx.isFighting(enemy)) return undefined;
  if (stance.totalDefence || stance.inCover || turn.defendsAll || grapplePartner(ctx, enemy)) return undefined;
  return weaponsInHand(enemy, ctx.settings, "melee")[0];
}

function offerDeathGrip(ctx: D20Context, enemy: D20Fighter, runner: D20Fighter): void {
  const weapon = gripWeapon(ctx, enemy, runner);
  if (!weapon || !isStanding(runner)) return;
  const label = text("d20.question.deathGrip", { target: mention(runner) });
  if (!ctx.confirm(enemy, { purpose: "deathGrip", label, best: true })) return;
  pay(ctx, enemy, { cost: "reaction" });
  const name = text("d20.roll.deathGrip");
  note(ctx, enemy, "d20.log.reacts", "reactions");
  resolveAttack(ctx, {
    attacker: enemy,
    target: runner,
    blow: { name, range: "melee", action: "deathGrip" },
    weapon,
    close: true,
    action: false,
  });
}

/** The index of the step at which the path leaves an enemy's reach or gets round them, or −1 if it never does. */
function breakAway(map: SceneMap, way: Place[], enemy: Place, reach: number): number {
  let met: number | undefined;
  for (const [index, place] of way.entries()) {
    const beside = withinReach(map, place, enemy, reach) && hasLine(map, enemy, place);
    if (met === undefined) met = beside ? bearing(enemy, place) : undefined;
    else if (!beside || angleBetween(met, bearing(enemy, place)) > GOING_ROUND) return index - 1;
  }
  return -1;
}

/** The enemies whom the steps break away from, in order, each with the place where that happens. */
function enemiesPassed(ctx: D20Context, self: D20Fighter, steps: Place[]): { enemy: D20Fighter; place: Place }[] {
  const { map } = ctx;
  const start = self.place;
  if (!map || !start) return [];
  const way = [start, ...steps];
  const reach = Math.max(ctx.settings.reach.melee, map.cell);
  return ctx
    .near(self, pathLength(map, start, steps) + reach)
    .map((enemy) => ({
      enemy,
      at: enemy.place && areEnemies(self, enemy) ? breakAway(map, way, enemy.place, reach) : -1,
    }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)
    .map(({ enemy, at }) => ({ enemy, place: way[at] ?? start }));
}

/** Who could use the death grip if the fighter took the steps. */
export const provokedBy = (ctx: D20Context, self: D20Fighter, steps: Place[]): Provoked[] =>
  enemiesPassed(ctx, self, steps)
    .filter(({ enemy }) => gripWeapon(ctx, enemy, self))
    .map(({ enemy }) => ({ id: enemy.id, reaction: text("d20.roll.deathGrip") }));

/** Takes the steps. Neither a blow nor a zone on the way stops the move, unless it fells the runner. */
function walk(ctx: D20Context, self: D20Fighter, steps: Place[], provokes: boolean): void {
  const passed = provokes ? enemiesPassed(ctx, self, steps) : [];
  for (const step of steps) {
    const here = self.place;
    for (const { enemy, place } of passed) if (place === here) offerDeathGrip(ctx, enemy, self);
    if (!isStanding(self)) return;
    stepTo(ctx, self, step);
  }
}

export interface Journey {
  metres: number;
  /** Each place passed; none with no map. */
  steps: Place[];
  provokes: boolean;
  /** With no map, the enemy who is left behind. */
  leaving?: D20Fighter;
}

export function travel(ctx: D20Context, self: D20Fighter, { metres, steps, provokes, leaving }: Journey): void {
  const { turn, stance } = self.system;
  const fighting = ctx.isFighting(self);
  endGrapple(ctx, self);
  stance.nearCover = stance.inCover = false;
  if (ctx.map && self.place) walk(ctx, self, steps, provokes && fighting);
  else if (provokes && fighting && leaving) offerDeathGrip(ctx, leaving, self);
  if (!isStanding(self)) return;
  if (!self.place) walkTowardsLying(self, metres);
  note(ctx, self, "d20.log.moves", "turns", { args: { n: metres } });
  if (!fighting || turn.moved) return;
  turn.moved = true;
  if (hasEffect(self, "pierced")) hurtByEffect(ctx, self, "pierced");
  if (isStanding(self)) fire(ctx, self, "moved");
}
