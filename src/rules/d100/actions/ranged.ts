import { checkAim } from "../../../engine/map/areas.ts";
import { type Term, term } from "../../../engine/modifiers.ts";
import { AT_MOST_ONE_TARGET, ONE_TARGET, pickedIfAny } from "../../../engine/params.ts";
import { about, text } from "../../../engine/text.ts";
import { asMuchAsFits, checkAble, endTurnNow, FULL, HALF } from "../budget.ts";
import { arcOf, enemiesInArc, triggerOverwatch, overwatchWeapon } from "../combat/overwatch.ts";
import { farthest, lacksAmmunition, shoot } from "../combat/shot.ts";
import { bodyOf, isMelee, weaponFigure } from "../derived/index.ts";
import { type D100Action, type D100Use, LOCATIONS, type Weapon } from "../fields/index.ts";
import { note } from "../log.ts";
import { defineAction } from "./define.ts";
import {
  attackOf,
  behindParam,
  checkNoWall,
  checkOther,
  checkWeapon,
  countAttack,
  directionParam,
  earlierWeapon,
  locationParam,
  itemChoice,
  draw,
  weaponChoices,
} from "./params.ts";

const CALLED = { head: -20, arm: -10, leg: -10, body: 0 };

const isLoaded = ({ system }: Weapon): boolean => system.loading === 0;
const rangedWeapon = itemChoice("weapon", text("d100.refused.noRangedWeapon"), (use) =>
  weaponChoices(use, (weapon) => !isMelee(weapon)),
);
const emptyWeapon = itemChoice("weapon", text("d100.refused.nothingToReload"), (use) =>
  weaponChoices(use, (weapon) => !isMelee(weapon) && !isLoaded(weapon)),
);

const SHOOTING = { group: "shot", rule: "ranged", offered: rangedWeapon.any } as const;
const SHOT = {
  ...SHOOTING,
  attack: true,
  intent: "harm",
  targets: ONE_TARGET,
  keeps: "sneak",
  check: checkShot,
} as const;

function checkAmmunition({ ctx, self }: D100Use, weapon: Weapon): void {
  if (lacksAmmunition(self, weapon)) ctx.refuse(about("d100.refused.noAmmunition", self, { item: weapon.name }));
}

function checkLoaded(use: D100Use, weapon: Weapon): void {
  checkAmmunition(use, weapon);
  checkWeapon(use, weapon);
  if (!isLoaded(weapon)) use.ctx.limit(about("d100.refused.notLoaded", use.self, { item: weapon.name }));
}

function checkRange(use: D100Use, weapon: Weapon): void {
  const { ctx, self, target } = use;
  checkOther(use);
  if (ctx.distance(self, target) > farthest(weapon, self))
    ctx.refuse(about("d100.refused.outOfRange", target, { n: ctx.distance(self, target) }));
}

function checkShot(use: D100Use): void {
  const weapon = rangedWeapon.of(use);
  checkLoaded(use, weapon);
  if (weaponFigure(use.self, weapon, "reload", use.ctx) > 0 && use.self.system.turn.attacks.includes(weapon.id))
    use.ctx.limit(text("d100.refused.oneAttack"));
  checkRange(use, weapon);
  checkNoWall(use, use.target);
}

function runShot(use: D100Use, skill: Term): void {
  const weapon = draw(use, rangedWeapon.of(use));
  countAttack(use, weapon);
  shoot(use.ctx, attackOf(use, weapon, skill), weapon, pickedIfAny(use, "location", LOCATIONS));
}

const quickShot = defineAction({
  ...SHOT,
  id: "quickShot",
  halves: HALF,
  params: [rangedWeapon.spread, behindParam],
  run: (use) =>
    runShot(
      use,
      earlierWeapon(use) === undefined ? term("d100.modifier.quickShot", 10) : term("d100.modifier.secondShot", -20),
    ),
});

const aimedShot = defineAction({
  ...SHOT,
  id: "aimedShot",
  halves: FULL,
  params: [rangedWeapon.param, behindParam],
  run: (use) => runShot(use, term("d100.modifier.aimedShot", 20)),
});

const calledShot = defineAction({
  ...SHOT,
  id: "calledShot",
  halves: FULL,
  params: [rangedWeapon.param, locationParam("head"), behindParam],
  run: (use) =>
    runShot(
      use,
      term(
        "d100.modifier.calledShot",
        CALLED[bodyOf(use.target)[pickedIfAny(use, "location", LOCATIONS) ?? "body"].part],
      ),
    ),
});

/** Reloading while prone takes an extra full action, which is paid first. */
const proneDelay = ({ self: { system } }: D100Use): number =>
  system.posture === "prone" ? Math.max(0, FULL - system.reloadDelay) : 0;

const reload = defineAction({
  ...SHOOTING,
  id: "reload",
  halves: (use) => asMuchAsFits(use.ctx, use.self, emptyWeapon.of(use).system.loading + proneDelay(use)),
  params: [emptyWeapon.param],
  offered: emptyWeapon.any,
  check(use) {
    checkAmmunition(use, emptyWeapon.of(use));
    checkWeapon(use, emptyWeapon.of(use));
  },
  run(use, paid) {
    const { ctx, self } = use;
    const { system, name } = draw(use, emptyWeapon.of(use));
    const delay = Math.min(paid, proneDelay(use));
    system.loading -= paid - delay;
    self.system.reloadDelay = system.loading === 0 ? 0 : self.system.reloadDelay + delay;
    if (system.loading === 0) note(ctx, self, "d100.step.reloaded", "ranged", { args: { item: name }, tone: "good" });
    else
      note(ctx, self, "d100.step.reloading", "ranged", {
        args: { item: name },
        detail: text("d100.detail.halvesLeft", { n: system.loading + proneDelay(use) }),
      });
  },
});

const overwatch = defineAction({
  ...SHOOTING,
  id: "overwatch",
  halves: FULL,
  targets: AT_MOST_ONE_TARGET,
  params: [
    rangedWeapon.param,
    directionParam(({ targets }) => targets[0]),
    { name: "unseen", kind: "flag", prompt: true },
  ],
  area: (use) => arcOf(rangedWeapon.of(use), use.self),
  affects: (use) => enemiesInArc(use.ctx, use.self, rangedWeapon.of(use), use.number("direction")),
  check(use) {
    checkLoaded(use, rangedWeapon.of(use));
    if (use.ctx.command.aim) checkAim(use.ctx, use.self, arcOf(rangedWeapon.of(use), use.self));
  },
  run(use) {
    const { ctx, self } = use;
    const weapon = draw(use, rangedWeapon.of(use));
    self.system.overwatch = {
      weapon: weapon.id,
      unseen: use.flag("unseen"),
      bearing: self.place ? use.number("direction") : null,
    };
    note(ctx, self, "d100.step.watches", "ranged");
    endTurnNow(ctx, self);
  },
});

/** Triggers overwatch by hand, for play with no map or when a door opens. */
const enemyInSights: D100Action = {
  ...SHOOTING,
  id: "enemyInSights",
  group: "timing",
  intent: "harm",
  targets: ONE_TARGET,
  offered: ({ self }) => overwatchWeapon(self) !== undefined,
  check(use) {
    const weapon = overwatchWeapon(use.self);
    checkAble(use.ctx, use.self);
    if (weapon) checkRange(use, weapon);
  },
  run: ({ ctx, self, target }) => void triggerOverwatch(ctx, self, target),
};

export const rangedActions = [enemyInSights, quickShot, reload, aimedShot, calledShot, overwatch];
