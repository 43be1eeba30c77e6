/** Taking hold, the holder's eight options, and the three of the one held. */
import { atLeast, sum } from "../../../engine/modifiers.ts";
import { shift } from "../../../engine/placement.ts";
import { mention } from "../../../engine/text.ts";
import { type Deed, deed, FREE, FULL, grappleOf, HALF } from "../budget.ts";
import { leaveSpot } from "../combat/travel.ts";
import { bonus, bonusTerm, canGrip, feelsPain, FIST, fist, readyWeapons, type Trait } from "../derived/index.ts";
import { drop } from "../hands.ts";
import { breakOff, endGrapple, knockProne } from "../harm/conditions.ts";
import { gainFatigue } from "../harm/gauges.ts";
import { bluntBlow, hit, sureHit } from "../harm/hit.ts";
import { type Opposed, struggle, test } from "../rolls.ts";
import type { D100Action, D100Fighter, D100Table, D100Use } from "../shapes/index.ts";
import { metresDetail, note, reason, type Term, term } from "../words.ts";
import { consume, usableItem } from "./items.ts";
import { weaponsInHand } from "./manoeuvres.ts";
import { checkGrip, checkHand, checkReach, directionParam, ONE, picker } from "./params.ts";

function takeHold(t: D100Table, holder: D100Fighter, held: D100Fighter): void {
  breakOff(held);
  holder.system.grapple = { with: held.id, holding: true, pinned: false, chokes: 0 };
  holder.system.turn.wrestled = true;
  held.system.grapple = { with: holder.id, holding: false, pinned: false, chokes: 0 };
  note(t, holder, "holds", "grapple", { args: { target: mention(held) }, tone: "good" });
}

export function seize(t: D100Table, self: D100Fighter, target: D100Fighter): void {
  if (struggle(t, "grapple", [self, "agility"], [target, "agility"]).won) takeHold(t, self, target);
}

/** 1d5 − 3 + the Strength bonus to the body, and a point of fatigue. */
export function crush(t: D100Table, self: D100Fighter, target: D100Fighter): void {
  hit(t, target, bluntBlow(self, -3, "body"));
  gainFatigue(t, target, 1);
}

const partner = ({ t, self }: D100Use): D100Fighter =>
  t.find(self.system.grapple?.with) ?? t.refuse(reason("notGrappling", self));

function wrestle(use: D100Use, against: Trait = "strength", ...theirs: Term[]): Opposed {
  const { t, self } = use;
  return struggle(
    t,
    "grapple",
    [self, "strength", self.system.grapple?.pinned && term("pinned", 10)],
    [partner(use), against, ...theirs],
  );
}

/** It takes no target, since the grapple says who that is. Anything but choking lets the one held breathe. */
const option = (role: "holding" | "held", { run, ...rest }: Omit<Deed, "rule">): D100Action =>
  deed({
    ...rest,
    group: "grapple",
    rule: "grapple",
    role,
    check(use) {
      const needsGrip = role === "holding" ? rest.id !== "letGo" : rest.id === "takeControl";
      if (needsGrip && !canGrip(use.self)) use.t.refuse(reason("noHands", use.self));
      rest.check?.(use);
    },
    run(use, paid) {
      const { grapple, turn } = use.self.system;
      turn.wrestled = true;
      if (grapple && rest.id !== "choke") grapple.chokes = 0;
      run(use, paid);
    },
  });

const grapple = deed({
  id: "grapple",
  group: "manoeuvre",
  rule: "grapple",
  halves: FULL,
  attack: true,
  intent: "harm",
  targets: ONE,
  check(use) {
    checkGrip(use);
    checkReach(use);
    if (grappleOf(use.t, use.target)) use.t.refuse(reason("grappling", use.target));
  },
  run: ({ t, self, target }) => seize(t, self, target),
});

const closeWeapon = picker("weapon", "noWeapon", ({ t, self }) => [
  ...readyWeapons(self).filter(({ system }) => system.dagger),
  fist(t.settings),
]);
const theirWeapon = picker("theirWeapon", "unarmed", (use) => weaponsInHand(partner(use)));

function escape({ t, self }: D100Use): void {
  endGrapple(t, self);
  self.system.turn.escaped = t.isFighting(self);
}

export const grappleActions = [
  grapple,
  option("holding", {
    id: "grappleHurt",
    halves: FULL,
    params: [closeWeapon.param],
    run(use) {
      const { t, self } = use;
      const weapon = closeWeapon.of(use);
      if (!wrestle(use).won) return;
      if (weapon.id === FIST) crush(t, self, partner(use));
      else sureHit(t, self, partner(use), weapon, { location: "body", ignores: "armour" });
    },
  }),
  option("holding", {
    id: "choke",
    halves: FULL,
    check(use) {
      if (!feelsPain(partner(use))) use.t.refuse(reason("noBreath", partner(use)));
    },
    run(use) {
      const { t, self } = use;
      const held = partner(use);
      const hold = self.system.grapple ?? { chokes: 0 };
      const { won, degrees, against } = wrestle(use, "toughness", term("choking", -10 * hold.chokes));
      if (won || hold.chokes > 0) hold.chokes++;
      if (!won) return;
      const fatigue = atLeast(1, sum(bonusTerm(self, "strength"), term("margin", degrees - against)));
      note(t, self, "chokes", "grapple", { sum: fatigue });
      gainFatigue(t, held, Math.max(1, fatigue.total - bonus(held, "toughness")), "choking");
    },
  }),
  option("holding", {
    id: "takeDown",
    halves: HALF,
    run(use) {
      const { grapple } = use.self.system;
      if (!wrestle(use).won || !grapple) return;
      grapple.pinned = true;
      knockProne(use.t, partner(use));
    },
  }),
  option("holding", {
    id: "grappleDisarm",
    halves: HALF,
    params: [theirWeapon.param],
    run(use) {
      if (wrestle(use).won) drop(use.t, partner(use), theirWeapon.of(use));
    },
  }),
  option("holding", {
    id: "hold",
    halves: FULL,
    run(use) {
      if (!wrestle(use).won) endGrapple(use.t, use.self);
    },
  }),
  option("holding", {
    id: "grapplePush",
    halves: FULL,
    params: [directionParam(partner), { name: "extraMetres", kind: "number", min: 0, max: 30, initial: () => 30 }],
    run(use) {
      const { t, self } = use;
      const held = partner(use);
      const { won, degrees } = wrestle(use);
      if (!won) return;
      const direction = use.number("direction");
      const most = bonus(self, "strength") + Math.min(degrees, use.number("extraMetres"));
      const metres = shift(t, held, direction, most, self);
      shift(t, self, direction, metres, held);
      if (metres > 0) [self, held].forEach(leaveSpot);
      note(t, held, "pushed", "grapple", { detail: metresDetail(metres), tone: "bad" });
    },
  }),
  option("holding", {
    id: "grappleItem",
    halves: HALF,
    params: [usableItem.param, { name: "resisted", kind: "flag", initial: () => true }],
    offered: usableItem.any,
    check: checkHand,
    run(use) {
      if (!use.flag("resisted") || wrestle(use).won) consume(use, partner(use));
    },
  }),
  option("holding", { id: "letGo", halves: FREE, run: ({ t, self }) => endGrapple(t, self) }),
  option("held", {
    id: "breakFree",
    halves: HALF,
    run(use) {
      if (wrestle(use).won) escape(use);
    },
  }),
  option("held", {
    id: "slipFree",
    halves: HALF,
    run(use) {
      if (test(use.t, use.self, "acrobatics", "grapple").passed) escape(use);
    },
  }),
  option("held", {
    id: "takeControl",
    halves: FULL,
    run(use) {
      if (wrestle(use).won) takeHold(use.t, use.self, partner(use));
    },
  }),
];
