/** How the simulator plays a d100 fighter; docs/simulator.md says the same in words. */
import { areaFrom } from "../../engine/map/fields.ts";
import { hasLineTo } from "../../engine/map/walls.ts";
import {
  canReach,
  closeIn,
  harmful,
  isOpen,
  isSafeToAim,
  oneOf,
  type Plan,
  type Policy,
  type Situation,
} from "../../engine/simulation/policy.ts";
import { FULL } from "./budget.ts";
import { threatens } from "./combat/attack.ts";
import { lacksAmmunition } from "./combat/shot.ts";
import {
  carries,
  conditionOf,
  energyLimit,
  formulaOf,
  grantOf,
  hasFlag,
  intentOfTrigger,
  isAlert,
  isMelee,
  lastingPain,
  mainWeapon,
  mustCrawl,
  notInHands,
  painPool,
  reachOf,
  speed,
  stride,
  weaponsInHand,
} from "./derived/index.ts";
import { isHarmful } from "./harm/item-effects.ts";
import { type Hit, canWound, weaponHit } from "./harm/damage.ts";
import type { D100, Spell, Weapon } from "./fields/index.ts";
import { abilityPlans, type Taste } from "../../engine/simulation/ability-plans.ts";
import { vocabulary } from "./abilities/vocabulary.ts";

/** The opening attacks of a fighter with a full turn and one weapon. A feint is followed by a single attack. */
const OPENINGS = ["measuredStrike", "measuredStrike", "powerAttack", "feint"];

const weaponHarms = ({ ctx, self, foe }: Situation<D100>, weapon: Weapon): boolean =>
  canWound(ctx, foe, weaponHit(self, weapon));

/** A spell with no damage always counts as harmful, for its effects. */
function spellHarms({ ctx, foe }: Situation<D100>, { system }: Spell): boolean {
  const { damageKind: kind, penetration } = system;
  const hit: Hit = { formula: formulaOf(system.damage), terms: [], kind, penetration };
  return hit.formula.count + hit.formula.bonus === 0 || canWound(ctx, foe, hit);
}

const attackSpells = ({ self }: Situation<D100>): Spell[] =>
  self.items.filter(
    (item): item is Spell => item.type === "d100Spell" && item.system.range + item.system.area > 0 && isHarmful(item),
  );

const isArmedAgainst = (situation: Situation<D100>): boolean =>
  situation.self.items.some(
    (item) =>
      item.type === "d100Weapon" &&
      (isMelee(item) || !lacksAmmunition(situation.self, item)) &&
      weaponHarms(situation, item),
  );

const canHarm = (situation: Situation<D100>): boolean =>
  isArmedAgainst(situation) ||
  weaponHarms(situation, mainWeapon(situation.self, situation.ctx.settings)) ||
  attackSpells(situation).some((spell) => spellHarms(situation, spell));

const worthUsing = (situation: Situation<D100>, weapons: Weapon[]): Weapon[] =>
  harmful(
    weapons,
    (weapon) => weaponHarms(situation, weapon),
    () => isArmedAgainst(situation),
  );

function* bandaging({ ctx, self, within }: Situation<D100>, pressed: boolean): Generator<Plan> {
  const { bleeding } = self.system;
  if (bleeding === "deadly" || (bleeding === "heavy" && !pressed)) yield { action: "bandage" };
  for (const ally of pressed ? [] : within(1)) {
    const { dead, bleeding: grade } = ally.system;
    if (ally.side === self.side && grade === "deadly" && !dead && ctx.inReach(self, ally, 1))
      yield { action: "bandage", targets: [ally.id] };
  }
}

function* casting(situation: Situation<D100>, pressed: boolean): Generator<Plan> {
  const { ctx, self, foe, dice } = situation;
  const { energy, casting: begun } = self.system;
  const spells = attackSpells(situation).filter((spell) => spellHarms(situation, spell));
  const spell =
    spells.find(({ id }) => id === begun?.spell) ??
    oneOf(
      dice,
      spells.filter(
        ({ system }) => system.cost <= energy.value && isSafeToAim(situation, areaFrom(system, system.range)),
      ),
    );
  if (spell) yield { action: "castSpell", targets: [foe.id], options: { spell: spell.id } };
  else if (!pressed && spells.some(({ system }) => system.cost <= energyLimit(self, ctx.settings).total))
    yield { action: "gatherEnergy" };
}

function* shooting(situation: Situation<D100>, weapon: Weapon): Generator<Plan> {
  const { ctx, self, foe } = situation;
  const { loading, reload, range } = weapon.system;
  const options = { weapon: weapon.id };
  if (loading > 0) return yield { action: "reload", options };
  if (ctx.distance(self, foe) > range || !hasLineTo(ctx, self, foe))
    yield* closeIn(situation, self.system.turn.halves * stride(self, ctx.surroundings, ctx).total, range);
  if (reload > 0) yield { action: "aimedShot", targets: [foe.id], options };
  yield { action: "quickShot", targets: [foe.id], options };
}

function* striking({ self, foe, dice }: Situation<D100>, weapons: Weapon[]): Generator<Plan> {
  const { halves, attacks } = self.system.turn;
  const targets = [foe.id];
  if (attacks.length >= Math.max(1, weapons.length)) return;
  if (attacks.length === 0 && (hasFlag(self, "swiftFlurry") || hasFlag(self, "relentlessFlurry")))
    yield { action: "flurry", targets };
  if (halves >= FULL && !(weapons.length > 1 && (hasFlag(self, "offHand") || grantOf(self, "waive", "secondWeapon")))) {
    yield { action: (isAlert(foe) ? oneOf(dice, OPENINGS) : undefined) ?? "powerAttack", targets };
  }
  yield { action: "singleAttack", targets };
}

function* approaching(situation: Situation<D100>, reach: number): Generator<Plan> {
  const { ctx, self, foe } = situation;
  const { halves, metres } = self.system.turn;
  const gap = ctx.distance(self, foe);
  if (halves >= FULL && gap > speed(self, "sprint", ctx.surroundings, ctx).total) yield { action: "sprint" };
  else if (halves > 0 && gap <= speed(self, "charge", ctx.surroundings, ctx).total && isOpen(situation))
    yield { action: "charge", targets: [foe.id] };
  yield* closeIn(situation, metres + halves * stride(self, ctx.surroundings, ctx).total, reach);
}

function* fighting(situation: Situation<D100>): Generator<Plan> {
  const { ctx, self, foe } = situation;
  const pressed = threatens(ctx, foe, self);
  const ready = worthUsing(situation, weaponsInHand(self));
  const blades = ready.filter(isMelee);
  yield* bandaging(situation, pressed);
  if (conditionOf(self, "stunned")?.bash) yield { action: "shakeOff" };
  yield* casting(situation, pressed);
  const loadedPistol = ({ system }: Weapon): boolean => system.pistol && system.loading === 0;
  // A fighter who also holds a melee weapon does not stop to reload.
  const gun = ready.find(
    (weapon) =>
      !isMelee(weapon) &&
      !lacksAmmunition(self, weapon) &&
      (loadedPistol(weapon) || (!pressed && (blades.length === 0 || weapon.system.loading === 0))),
  );
  if (gun) return yield* shooting(situation, gun);
  for (const item of blades.length === 0 ? notInHands(self) : []) {
    const serves = item.type === "d100Weapon" && (isMelee(item) || (!pressed && !lacksAmmunition(self, item)));
    if (serves && worthUsing(situation, [item]).length > 0) yield { action: "readyWeapon", options: { item: item.id } };
  }
  if (self.system.posture !== "standing" && !mustCrawl(self))
    yield { action: "changePosture", options: { posture: "standing" } };
  const reach = reachOf(self, mainWeapon(self, ctx.settings), ctx);
  yield* canReach(situation, reach) ? striking(situation, blades) : approaching(situation, reach);
}

const TASTE: Taste<D100> = {
  intentOf: intentOfTrigger,
  wants(step, recipient) {
    const { pain, fatigue, energy, turn } = recipient.system;
    if (step.lose === "pain") return pain.value * 2 >= painPool(recipient).total && pain.value > lastingPain(recipient);
    if (step.lose === "fatigue") return fatigue.value > 0;
    if (step.gain === "energy") return energy.value === 0;
    if ("load" in step) return weaponsInHand(recipient).some(({ system }) => system.loading > 0);
    if ("mend" in step) return recipient.system.wounds.some(({ healed }) => !healed);
    return "regain" in step ? step.regain === "half" && turn.halves === 0 : true;
  },
  planFor({ id, type }, targets): Plan | undefined {
    if (type === "d100Spell") return { action: "castSpell", targets, options: { spell: id } };
    return { action: "useItem", targets, options: { item: id } };
  },
};

export const policy: Policy<D100> = {
  canHarm,
  distanceOffMap(self) {
    const held = weaponsInHand(self);
    const gun = held.some(isMelee) ? undefined : held.find((weapon) => !lacksAmmunition(self, weapon));
    // At its range a weapon has neither a bonus nor a penalty.
    return gun?.system.range;
  },
  *plans(situation) {
    const { turn, grapple } = situation.self.system;
    if (carries(situation.self, "triggers")) yield* abilityPlans(situation, vocabulary, TASTE);
    if (turn.halves === 0) return yield* turn.sprinting ? approaching(situation, 1) : [];
    if (grapple) return yield { action: grapple.holding ? "grappleHurt" : "breakFree" };
    yield* fighting(situation);
  },
};
