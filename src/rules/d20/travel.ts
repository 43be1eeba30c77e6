/** Going somewhere, and what it costs on the way: the death grip, a piercing wound, a missing leg. */
import { angleBetween, bearing, type Ground, pathLength, type Place, withinReach } from "../../engine/ground.ts";
import { walkTowardsLying } from "../../engine/lying.ts";
import { areEnemies } from "../../engine/state.ts";
import { mention, text } from "../../engine/text.ts";
import { isScreened } from "../../engine/walls.ts";
import { resolveAttack } from "./attack/exchange.ts";
import { endGrapple, grapplePartner, isHeld } from "./bonds.ts";
import { pay } from "./budget.ts";
import { check } from "./contest.ts";
import { hurtByEffect } from "./damage.ts";
import { canReact, canWalk, hasEffect, injuryTotal, isGrounded, isStanding, weaponsInHand } from "./derived/index.ts";
import { applyEffect } from "./effects.ts";
import { note } from "./note.ts";
import type { D20Fighter, D20Table } from "./shapes/index.ts";

const BALANCE = 15;
/** Degrees round an enemy that count as getting past them. */
const GOING_ROUND = 90.5;

const hobbles = (self: D20Fighter): boolean => !self.system.nature.flying && injuryTotal(self, "lostLeg") > 0;

export function checkFree(t: D20Table, self: D20Fighter): void {
  if (isHeld(t, self)) t.limit(text("d20.refused.held"));
}

export function checkMobile(t: D20Table, self: D20Fighter): void {
  checkFree(t, self);
  if (isGrounded(self)) t.limit(text("d20.refused.onTheGround"));
  if (!canWalk(self)) t.limit(text("d20.refused.noCrutch"));
}

export function keepBalance(t: D20Table, self: D20Fighter): void {
  if (!hobbles(self) || !isStanding(self)) return;
  const basis = { attribute: "ref", kind: "other", matter: "balance" } as const;
  const spec = { purpose: "balance", label: text("d20.matter.balance"), rule: "injuries", basis } as const;
  if (!check(t, self, spec, BALANCE).passed) applyEffect(t, self, "prone");
}

function offerDeathGrip(t: D20Table, enemy: D20Fighter, runner: D20Fighter): void {
  const { stance, turn } = enemy.system;
  const [weapon] = weaponsInHand(enemy, t.settings, "melee");
  if (!weapon || !canReact(enemy) || !t.isFighting(enemy) || !isStanding(runner)) return;
  if (stance.totalDefence || stance.inCover || turn.defendsAll || grapplePartner(t, enemy)) return;
  const label = text("d20.question.deathGrip", { target: mention(runner) });
  if (!t.confirm(enemy, { purpose: "deathGrip", label, best: true })) return;
  pay(t, enemy, { cost: "reaction" });
  const name = text("d20.roll.deathGrip");
  note(t, enemy, "reacts", "reactions");
  resolveAttack(t, {
    attacker: enemy,
    target: runner,
    blow: { name, range: "melee" },
    weapon,
    close: true,
    action: false,
  });
}

/** The index of the place from which the way leaves an enemy's reach or gets round them; −1 if it never does. */
function breakAway(ground: Ground, way: Place[], enemy: Place, reach: number): number {
  let met: number | undefined;
  for (const [index, place] of way.entries()) {
    const beside = withinReach(ground, place, enemy, reach) && !isScreened(ground, place, enemy);
    if (met === undefined) met = beside ? bearing(enemy, place) : undefined;
    else if (!beside || angleBetween(met, bearing(enemy, place)) > GOING_ROUND) return index - 1;
  }
  return -1;
}

/** The blows come first and do not stop the move, unless one fells the runner. */
function runPastEnemies(t: D20Table, ground: Ground, self: D20Fighter, start: Place, steps: Place[]): void {
  const way = [start, ...steps];
  const reach = Math.max(t.settings.reach.melee, ground.cell);
  const chances = t
    .near(self, pathLength(ground, start, steps) + reach)
    .map((enemy) => ({
      enemy,
      at: enemy.place && areEnemies(self, enemy) ? breakAway(ground, way, enemy.place, reach) : -1,
    }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  for (const { enemy, at } of chances) {
    if (!isStanding(self)) return;
    self.place = way[at] ?? start;
    offerDeathGrip(t, enemy, self);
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

export function travel(t: D20Table, self: D20Fighter, { metres, steps, provokes, leaving }: Journey): void {
  const { turn, stance } = self.system;
  const fighting = t.isFighting(self);
  endGrapple(t, self);
  stance.nearCover = stance.inCover = false;
  if (provokes && fighting) {
    if (t.ground && self.place) runPastEnemies(t, t.ground, self, self.place, steps);
    else if (leaving) offerDeathGrip(t, leaving, self);
  }
  if (!isStanding(self)) return;
  self.place = steps.at(-1) ?? self.place;
  if (!self.place) walkTowardsLying(self, metres);
  note(t, self, "moves", "turns", { args: { n: metres } });
  if (!fighting || turn.moved) return;
  turn.moved = true;
  if (hasEffect(self, "pierced")) hurtByEffect(t, self, "pierced");
}
