/** Melee actions that seek an advantage more than a wound. */
import { copy } from "../../../engine/json.ts";
import { sum, type Term, term } from "../../../engine/modifiers.ts";
import { pushAway } from "../../../engine/map/placement.ts";
import { ONE_TARGET } from "../../../engine/params.ts";
import { about, mention, text } from "../../../engine/text.ts";
import { FULL, HALF } from "../budget.ts";
import { byEar, shieldBash, rollToHit } from "../combat/attack.ts";
import { sees } from "../combat/defence.ts";
import { leaveSpot } from "../combat/travel.ts";
import {
  armourAt,
  armourTerm,
  bonus,
  bonusTerm,
  canStrike,
  fist,
  freeHand,
  hasCondition,
  heldItems,
  isMelee,
  mainWeapon,
  reachOf,
  shieldOf,
  soundHands,
  weaponsInHand,
} from "../derived/index.ts";
import { drop, lowerShield, stow } from "../hands.ts";
import { knockProne } from "../harm/conditions.ts";
import { gainFatigue } from "../harm/gauges.ts";
import { resistKnockout, stun } from "../harm/stun.ts";
import { endGrapple } from "../links.ts";
import { D10, rollDice } from "../dice.ts";
import { type Contender, type Opposed, physicalContest } from "../rolls.ts";
import type { D100Fighter, D100Use, Shield, Weapon } from "../fields/index.ts";
import { metresDetail, note } from "../log.ts";
import { defineAction } from "./define.ts";
import { meleeAttack } from "./melee.ts";
import { attackOf, checkReach, checkStrike, countAttack, itemChoice, draw, weaponChoices } from "./params.ts";

const MANOEUVRE = { group: "manoeuvre", rule: "melee", attack: true, intent: "harm", targets: ONE_TARGET } as const;

const hasShield = ({ self }: D100Use): boolean => shieldOf(self) !== undefined;
export const ownShield = ({ ctx, self }: D100Use): Shield =>
  shieldOf(self) ?? ctx.refuse(about("d100.refused.noShield", self));
function checkWeaponReach(use: D100Use): void {
  if (!canStrike(use.self)) use.ctx.refuse(text("d100.refused.noWeapon"));
  checkReach(use, reachOf(use.self, mainWeapon(use.self, use.ctx.settings), use.ctx));
}

export const heldWeapons = (fighter: D100Fighter | undefined): Weapon[] =>
  fighter ? heldItems(fighter).filter((item): item is Weapon => item.type === "d100Weapon") : [];

/** Rolls opposed Melee. A fighter who cannot see the other tests Observation instead. */
function opposedMelee({ ctx, self, target }: D100Use, ...terms: Term[]): Opposed {
  const side = (one: D100Fighter, other: D100Fighter, ...own: Term[]): Contender =>
    sees(ctx, one, other) ? [one, "melee", ...own] : [one, "observation", ...own, ...byEar(ctx, one, other, "melee")];
  return physicalContest(ctx, "manoeuvre", side(self, target, ...terms), side(target, self));
}

const feint = defineAction({
  ...MANOEUVRE,
  id: "feint",
  halves: HALF,
  check: checkWeaponReach,
  run(use) {
    const { ctx, self, target } = use;
    const { won } = opposedMelee(use);
    self.system.turn.feint = won ? target.id : "";
    if (won) note(ctx, target, "d100.step.feinted", "melee", { tone: "bad" });
  },
});

const stunningBlow = meleeAttack({
  ...MANOEUVRE,
  id: "stun",
  halves: FULL,
  run(use, weapon) {
    const { ctx, self, target } = use;
    if (!rollToHit(ctx, attackOf(use, weapon, term("d100.modifier.stun", -20)))) return;
    const { term: rolled, dice } = rollDice(ctx, self, "stun", D10);
    const force = sum(rolled, bonusTerm(self, "strength"));
    const threshold = sum(bonusTerm(target, "toughness"), armourTerm(armourAt(target, "head"), "head"));
    const rounds = force.total - threshold.total;
    note(ctx, self, "d100.step.stunForce", "melee", { sum: force, dice });
    note(ctx, target, rounds > 0 ? "d100.step.rocked" : "d100.step.withstands", "melee", {
      sum: threshold,
      tone: rounds > 0 ? "bad" : "good",
    });
    if (rounds <= 0) return;
    if (hasCondition(target, "stunned")) resistKnockout(ctx, target, term("d100.modifier.stunnedAgain", -10));
    else stun(ctx, target, rounds);
    gainFatigue(ctx, target, 1);
  },
});

const theirWeapon = itemChoice("theirWeapon", text("d100.refused.unarmed"), ({ target }) => heldWeapons(target));

function takeWeapon({ ctx, self, target }: D100Use, weapon: Weapon): boolean {
  const hand = freeHand(self);
  const label = text("d100.ask.takeWeapon", { who: mention(self), item: weapon.name });
  if (!hand || !ctx.confirm(self, { purpose: "takeWeapon", label, best: true })) return false;
  stow(target, weapon);
  const taken = { ...copy(weapon), id: ctx.newId(weapon), origin: { fighter: target.id, item: weapon.id } };
  Object.assign(taken.system, {
    quantity: 1,
    hand: weapon.system.twoHanded && (heldItems(self).length > 0 || soundHands(self).length < 2) ? "none" : hand,
  });
  self.items.push(taken);
  if (weapon.system.quantity > 1) weapon.system.quantity--;
  else target.items = target.items.filter((item) => item !== weapon);
  note(ctx, self, "d100.step.takesWeapon", "melee", { args: { item: weapon.name }, tone: "good" });
  return true;
}

const disarm = defineAction({
  ...MANOEUVRE,
  id: "disarm",
  halves: FULL,
  params: [theirWeapon.param],
  check: checkWeaponReach,
  run(use) {
    const { ctx, target } = use;
    const weapon = theirWeapon.of(use);
    const { won, degrees } = opposedMelee(use, term("d100.modifier.disarm", -10));
    if (won && !(degrees >= 3 && takeWeapon(use, weapon))) drop(ctx, target, weapon);
  },
});

const twoHander = itemChoice("weapon", text("d100.refused.noTwoHander"), (use) =>
  weaponChoices(use, (weapon) => isMelee(weapon) && weapon.system.twoHanded),
);

const sweep = defineAction({
  ...MANOEUVRE,
  id: "sweep",
  halves: HALF,
  keeps: "sneak",
  params: [twoHander.param],
  offered: twoHander.any,
  check: (use) => checkStrike(use, twoHander.of(use)),
  run(use) {
    const { ctx, target } = use;
    const weapon = draw(use, twoHander.of(use));
    if (rollToHit(ctx, { ...attackOf(use, weapon), allows: bonus(target, "agility") >= 3 ? "dodge" : "none" }))
      knockProne(ctx, target);
  },
});

const beardedAxe = (self: D100Fighter): Weapon | undefined => weaponsInHand(self).find(({ system }) => system.bearded);

const hookShield = defineAction({
  ...MANOEUVRE,
  id: "hookShield",
  halves: HALF,
  offered: ({ targets }) => targets.every((target) => shieldOf(target)),
  check(use) {
    if (!shieldOf(use.target)) use.ctx.refuse(about("d100.refused.noShield", use.target));
    checkReach(use, beardedAxe(use.self)?.system.reach);
  },
  run(use) {
    const { ctx, self, target } = use;
    const axe = beardedAxe(self);
    if (
      !rollToHit(ctx, {
        ...attackOf(use, axe ?? fist(ctx.settings), !axe && term("d100.modifier.noBeard", -10)),
        allows: "none",
      })
    )
      return;
    target.system.turn.hooked = true;
    lowerShield(target);
    note(ctx, target, "d100.step.hooked", "melee", { tone: "bad" });
  },
});

const bash = defineAction({
  ...MANOEUVRE,
  id: "shieldBash",
  halves: HALF,
  keeps: "sneak",
  offered: hasShield,
  check(use) {
    if (use.self.system.turn.attacks.includes(ownShield(use).id)) use.ctx.limit(text("d100.refused.oneAttack"));
    checkReach(use);
  },
  run(use) {
    countAttack(use, ownShield(use));
    shieldBash(use.ctx, attackOf(use, ownShield(use)));
  },
});

const shieldPush = defineAction({
  ...MANOEUVRE,
  id: "shieldPush",
  halves: HALF,
  offered: hasShield,
  check(use) {
    ownShield(use);
    checkReach(use);
  },
  run({ ctx, self, target }) {
    const { won, degrees } = physicalContest(
      ctx,
      "manoeuvre",
      [self, "strength", term("d100.modifier.shieldPush", 10)],
      [target, "strength"],
    );
    if (!won) return;
    const strength = bonus(self, "strength");
    const metres = pushAway(ctx, target, self, strength);
    note(ctx, target, "d100.step.pushed", "melee", { detail: metresDetail(metres), tone: "bad" });
    if (metres > 0) {
      leaveSpot(target);
      endGrapple(ctx, target);
    }
    if (strength >= 5 || (strength >= 3 && degrees >= 3)) knockProne(ctx, target);
  },
});

export const manoeuvreActions = [feint, stunningBlow, disarm, sweep, hookShield, bash, shieldPush];
