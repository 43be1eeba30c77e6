/** The grapple actions: starting one, the holder's eight options, and the held fighter's three. */
import { atLeast, sum, type Term, term } from "../../../engine/modifiers.ts";
import { shove } from "../../../engine/map/placement.ts";
import { ONE_TARGET } from "../../../engine/params.ts";
import { about, text } from "../../../engine/text.ts";
import { FREE, FULL, HALF } from "../budget.ts";
import { crush, seize, takeHold } from "../combat/grapple.ts";
import { leaveSpot } from "../combat/travel.ts";
import { bonus, bonusTerm, canGrip, feelsPain, FIST, fist, weaponsInHand, type Trait } from "../derived/index.ts";
import { drop } from "../hands.ts";
import { knockProne } from "../harm/conditions.ts";
import { gainFatigue } from "../harm/gauges.ts";
import { sureHit } from "../harm/damage.ts";
import { endGrapple, grappleOf } from "../links.ts";
import { type Opposed, physicalContest, test } from "../rolls.ts";
import type { D100Action, D100Fighter, D100Use } from "../fields/index.ts";
import { metresDetail, note } from "../log.ts";
import { type ActionDefinition, defineAction } from "./define.ts";
import { consume, usableItem } from "./items.ts";
import { heldWeapons } from "./manoeuvres.ts";
import { checkGrip, checkHand, checkNeck, checkReach, directionParam, itemChoice } from "./params.ts";

const partnerOf = ({ ctx, self }: D100Use): D100Fighter =>
  ctx.find(self.system.grapple?.with) ?? ctx.refuse(about("d100.refused.notGrappling", self));

function wrestle(use: D100Use, against: Trait = "strength", ...theirs: Term[]): Opposed {
  const { ctx, self } = use;
  return physicalContest(
    ctx,
    "grapple",
    [self, "strength", self.system.grapple?.pinned && term("d100.modifier.pinned", 10)],
    [partnerOf(use), against, ...theirs],
  );
}

/** Defines a grapple action. Its target is the grapple partner. Every action except Choke resets the choke count. */
const grappleAction = (role: "holding" | "held", { run, ...rest }: Omit<ActionDefinition, "rule">): D100Action =>
  defineAction({
    ...rest,
    group: "grapple",
    rule: "grapple",
    role,
    check(use) {
      const needsGrip = role === "holding" ? rest.id !== "letGo" : rest.id === "takeControl";
      if (needsGrip && !canGrip(use.self)) use.ctx.refuse(about("d100.refused.noHands", use.self));
      rest.check?.(use);
    },
    run(use, paid) {
      const { grapple, turn } = use.self.system;
      turn.wrestled = true;
      if (grapple && rest.id !== "choke") grapple.chokes = 0;
      run(use, paid);
    },
  });

const grapple = defineAction({
  id: "grapple",
  group: "manoeuvre",
  rule: "grapple",
  halves: FULL,
  attack: true,
  intent: "harm",
  targets: ONE_TARGET,
  check(use) {
    checkGrip(use);
    checkReach(use);
    if (grappleOf(use.ctx, use.target)) use.ctx.refuse(about("d100.refused.grappling", use.target));
  },
  run: ({ ctx, self, target }) => seize(ctx, self, target),
});

const closeWeapon = itemChoice("weapon", text("d100.refused.noWeapon"), ({ ctx, self }) => [
  ...weaponsInHand(self).filter(({ system }) => system.dagger),
  fist(ctx.settings),
]);
const theirWeapon = itemChoice("theirWeapon", text("d100.refused.unarmed"), (use) => heldWeapons(partnerOf(use)));

function escape({ ctx, self }: D100Use): void {
  endGrapple(ctx, self);
  self.system.turn.escaped = ctx.isFighting(self);
}

export const grappleActions = [
  grapple,
  grappleAction("holding", {
    id: "grappleHurt",
    halves: FULL,
    params: [closeWeapon.param],
    run(use) {
      const { ctx, self } = use;
      const weapon = closeWeapon.of(use);
      if (!wrestle(use).won) return;
      if (weapon.id === FIST) crush(ctx, self, partnerOf(use));
      else sureHit(ctx, self, partnerOf(use), weapon, { location: "body", ignores: "armour" });
    },
  }),
  grappleAction("holding", {
    id: "choke",
    halves: FULL,
    check(use) {
      if (!feelsPain(partnerOf(use))) use.ctx.refuse(about("d100.refused.noBreath", partnerOf(use)));
      checkNeck(use, partnerOf(use));
    },
    run(use) {
      const { ctx, self } = use;
      const held = partnerOf(use);
      const hold = self.system.grapple ?? { chokes: 0 };
      const { won, degrees, against } = wrestle(use, "toughness", term("d100.modifier.choking", -10 * hold.chokes));
      if (won || hold.chokes > 0) hold.chokes++;
      if (!won) return;
      const fatigue = atLeast(1, sum(bonusTerm(self, "strength"), term("d100.modifier.margin", degrees - against)));
      note(ctx, self, "d100.step.chokes", "grapple", { sum: fatigue });
      gainFatigue(ctx, held, Math.max(1, fatigue.total - bonus(held, "toughness")), "choking");
    },
  }),
  grappleAction("holding", {
    id: "takeDown",
    halves: HALF,
    run(use) {
      const { grapple } = use.self.system;
      if (!wrestle(use).won || !grapple) return;
      grapple.pinned = true;
      knockProne(use.ctx, partnerOf(use));
    },
  }),
  grappleAction("holding", {
    id: "grappleDisarm",
    halves: HALF,
    params: [theirWeapon.param],
    run(use) {
      if (wrestle(use).won) drop(use.ctx, partnerOf(use), theirWeapon.of(use));
    },
  }),
  grappleAction("holding", {
    id: "hold",
    halves: FULL,
    run(use) {
      if (!wrestle(use).won) endGrapple(use.ctx, use.self);
    },
  }),
  grappleAction("holding", {
    id: "grapplePush",
    halves: FULL,
    params: [directionParam(partnerOf), { name: "extraMetres", kind: "number", min: 0, max: 30, initial: () => 30 }],
    run(use) {
      const { ctx, self } = use;
      const held = partnerOf(use);
      const { won, degrees } = wrestle(use);
      if (!won) return;
      const direction = use.number("direction");
      const most = bonus(self, "strength") + Math.min(degrees, use.number("extraMetres"));
      const metres = shove(ctx, held, direction, most, self);
      shove(ctx, self, direction, metres, held);
      if (metres > 0) [self, held].forEach(leaveSpot);
      note(ctx, held, "d100.step.pushed", "grapple", { detail: metresDetail(metres), tone: "bad" });
    },
  }),
  grappleAction("holding", {
    id: "grappleItem",
    halves: HALF,
    params: [usableItem.param, { name: "resisted", kind: "flag", initial: () => true }],
    offered: usableItem.any,
    check: checkHand,
    run(use) {
      if (!use.flag("resisted") || wrestle(use).won) consume(use, partnerOf(use));
    },
  }),
  grappleAction("holding", { id: "letGo", halves: FREE, run: ({ ctx, self }) => endGrapple(ctx, self) }),
  grappleAction("held", {
    id: "breakFree",
    halves: HALF,
    run(use) {
      if (wrestle(use).won) escape(use);
    },
  }),
  grappleAction("held", {
    id: "slipFree",
    halves: HALF,
    run(use) {
      if (test(use.ctx, use.self, "acrobatics", "grapple").passed) escape(use);
    },
  }),
  grappleAction("held", {
    id: "takeControl",
    halves: FULL,
    run(use) {
      if (wrestle(use).won) takeHold(use.ctx, use.self, partnerOf(use));
    },
  }),
];
