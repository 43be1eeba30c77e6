/** Melee attacks that deal damage. */
import { term } from "../../../engine/modifiers.ts";
import { ONE_TARGET, pickedIfAny } from "../../../engine/params.ts";
import { about, text } from "../../../engine/text.ts";
import { FREE, FULL, HALF } from "../budget.ts";
import { applyHits, resolveAttack, rollToHit } from "../combat/attack.ts";
import { bonus, FIST, grantOf, half, hasFlag, isHelpless } from "../derived/index.ts";
import { sureHit, weaponHit } from "../harm/damage.ts";
import { kill } from "../harm/dying.ts";
import { tallyLanded } from "../rolls.ts";
import { type D100Action, type D100Use, LOCATIONS, type Weapon } from "../fields/index.ts";
import { note } from "../log.ts";
import { type ActionDefinition, defineAction } from "./define.ts";
import {
  attackOf,
  behindParam,
  checkStrike,
  countAttack,
  earlierWeapon,
  locationParam,
  meleeWeapon,
  draw,
} from "./params.ts";

type Strike = Pick<ActionDefinition, "id" | "halves"> &
  Partial<Omit<ActionDefinition, "run" | "check">> & {
    check?(use: D100Use, weapon: Weapon): void;
    run(use: D100Use, weapon: Weapon): void;
  };

export function checkFirstAttack(use: D100Use): void {
  if (earlierWeapon(use) !== undefined) use.ctx.limit(text("d100.refused.oneAttack"));
}

/** Defines an attack with one melee weapon on one target within its reach. */
export const meleeAttack = ({ check = checkFirstAttack, run, ...rest }: Strike): D100Action =>
  defineAction({
    group: "attack",
    rule: "melee",
    attack: true,
    intent: "harm",
    targets: ONE_TARGET,
    keeps: "sneak",
    params: [meleeWeapon.param, behindParam],
    ...rest,
    check(use) {
      const weapon = meleeWeapon.of(use);
      check(use, weapon);
      checkStrike(use, weapon);
    },
    run(use) {
      const weapon = draw(use, meleeWeapon.of(use));
      run(use, weapon);
      countAttack(use, weapon);
    },
  });

const singleAttack = meleeAttack({
  id: "singleAttack",
  halves: (use) =>
    use.ctx.settings.freeSecondWeapon && use.ctx.isTurnOf(use.self) && earlierWeapon(use) !== undefined ? FREE : HALF,
  params: [meleeWeapon.spread, behindParam],
  check(use, weapon) {
    const { ctx, self } = use;
    if (earlierWeapon(use) === undefined) return;
    if (weapon.id === FIST || self.system.turn.attacks.includes(weapon.id)) ctx.limit(text("d100.refused.oneAttack"));
    const first = ctx.find(self.system.turn.target);
    if (first?.place && first !== use.target && !ctx.inReach(first, use.target, 1))
      ctx.limit(text("d100.refused.secondTarget"));
  },
  run(use, weapon) {
    const { ctx, self } = use;
    const skill =
      earlierWeapon(use) === undefined
        ? term("d100.modifier.singleAttack", 10)
        : !hasFlag(self, "offHand") && term("d100.modifier.secondWeapon", -20);
    resolveAttack(ctx, attackOf(use, weapon, skill), weaponHit(self, weapon));
  },
});

const measuredStrike = meleeAttack({
  id: "measuredStrike",
  halves: FULL,
  run: (use, weapon) =>
    resolveAttack(
      use.ctx,
      attackOf(use, weapon, term("d100.modifier.measuredStrike", 20)),
      weaponHit(use.self, weapon),
    ),
});

const powerAttack = meleeAttack({
  id: "powerAttack",
  halves: FULL,
  run(use, weapon) {
    const { ctx, self } = use;
    self.system.turn.exposed = ctx.isFighting(self) && !grantOf(self, "waive", "exposed", { ctx, item: weapon });
    resolveAttack(
      ctx,
      attackOf(use, weapon, term("d100.modifier.powerAttack", 30)),
      weaponHit(self, weapon, term("d100.modifier.powerAttack", half(bonus(self, "strength")))),
    );
  },
});

const flurry = meleeAttack({
  id: "flurry",
  halves: HALF,
  run(use, weapon) {
    const { ctx, self, target } = use;
    const { twoHanded } = weapon.system;
    const attack = attackOf(
      use,
      weapon,
      term("d100.modifier.flurry", twoHanded ? -20 : -10),
      hasFlag(self, "swiftFlurry") && term("d100.modifier.talent", 10),
    );
    const relentless = !twoHanded && hasFlag(self, "relentlessFlurry");
    const landed = rollToHit(ctx, {
      ...attack,
      graded: true,
      hits: (degrees) => 1 + (relentless ? degrees : half(degrees)),
    });
    if (landed) applyHits(ctx, target, landed, weaponHit(self, weapon));
  },
});

const coupDeGrace = meleeAttack({
  id: "coupDeGrace",
  halves: FULL,
  keeps: undefined,
  params: [meleeWeapon.param, locationParam("head")],
  offered: ({ targets }) => targets.every(isHelpless),
  check({ ctx, target }) {
    if (!isHelpless(target)) ctx.refuse(about("d100.refused.notHelpless", target));
  },
  run(use, weapon) {
    const { ctx, self, target } = use;
    tallyLanded(ctx, target);
    if (ctx.isFighting(self))
      return sureHit(ctx, self, target, weapon, {
        location: pickedIfAny(use, "location", LOCATIONS),
        extraDice: weapon.system.twoHanded ? 2 : 1,
      });
    note(ctx, self, "d100.step.finishes", "melee");
    kill(ctx, target);
  },
});

export const meleeActions = [singleAttack, measuredStrike, powerAttack, flurry, coupDeGrace];
