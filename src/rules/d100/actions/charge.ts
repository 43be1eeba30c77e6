import { optionsOf } from "../../../engine/answers.ts";
import type { Place } from "../../../engine/map/geometry.ts";
import { isFree, wayTo } from "../../../engine/map/placement.ts";
import { surcharge, terrainFor } from "../../../engine/map/terrain.ts";
import { isWalledOff } from "../../../engine/map/walls.ts";
import { term } from "../../../engine/modifiers.ts";
import { ONE_TARGET } from "../../../engine/params.ts";
import { about, text } from "../../../engine/text.ts";
import { FULL, HALF } from "../budget.ts";
import { applyHits, rollToHit } from "../combat/attack.ts";
import { sees } from "../combat/defence.ts";
import { crush, seize } from "../combat/grapple.ts";
import { strays, travel } from "../combat/travel.ts";
import { half, isReady, speed, weaponFigure } from "../derived/index.ts";
import { knockProne } from "../harm/conditions.ts";
import { weaponHit } from "../harm/damage.ts";
import { grappleOf } from "../links.ts";
import { physicalContest } from "../rolls.ts";
import type { D100Use, Weapon } from "../fields/index.ts";
import { metresDetail, note } from "../log.ts";
import { defineAction } from "./define.ts";
import { checkFirstAttack } from "./melee.ts";
import {
  attackOf,
  behindParam,
  checkCanRun,
  checkGrip,
  checkOther,
  checkWeapon,
  countAttack,
  meleeWeapon,
  draw,
} from "./params.ts";

const SHORTEST = 4;

const reachOf = (use: D100Use): number =>
  use.pick("finish") === "strike" ? weaponFigure(use.self, meleeWeapon.of(use), "reach", use.ctx) : 1;
const wayOf = (use: D100Use): Place[] =>
  wayTo(use.ctx, use.self, use.target, use.ctx.distance(use.self, use.target), reachOf(use), Infinity);

function checkWay(use: D100Use): void {
  const { ctx, self, target } = use;
  const metres = ctx.distance(self, target);
  const most = speed(self, "charge", ctx.surroundings, ctx).total;
  if (metres < SHORTEST) ctx.limit(about("d100.refused.chargeTooClose", self, { n: SHORTEST }));
  if (metres > most) ctx.limit(text("d100.refused.chargeTooFar"));
  if (!sees(ctx, self, target)) ctx.limit(text("d100.refused.chargeUnseen"));
  if (!ctx.map || !self.place || !target.place) return;
  const way = wayOf(use);
  const arrived = { ...self, place: way.at(-1) ?? self.place };
  if (!ctx.inReach(arrived, target, reachOf(use))) ctx.refuse(text("d100.refused.wayBlocked"));
  if (isWalledOff(ctx, arrived, target)) ctx.limit(text("d100.refused.wall"));
  if (metres <= most && metres + surcharge(terrainFor(ctx, ctx.map, self), self.place, way) > most)
    ctx.limit(text("d100.refused.chargeTooFar"));
  if (way.some((step) => !isFree(ctx, self, step))) ctx.limit(text("d100.refused.wayBlocked"));
}

function chargeStrike(use: D100Use, weapon: Weapon): void {
  const { ctx, self, target } = use;
  countAttack(use, weapon);
  const landed = rollToHit(ctx, { ...attackOf(use, weapon, term("d100.modifier.charge", 20)), graded: true });
  if (landed)
    applyHits(ctx, target, landed, weaponHit(self, weapon, term("d100.modifier.charge", half(landed.degrees))));
}

function knockDown({ ctx, self, target }: D100Use): void {
  const { won, degrees } = physicalContest(
    ctx,
    "manoeuvre",
    [self, "strength", term("d100.modifier.charge", 10)],
    [target, "strength"],
  );
  knockProne(ctx, won ? target : self);
  if (won && degrees >= 2) crush(ctx, self, target);
}

export const charge = defineAction({
  id: "charge",
  group: "attack",
  rule: "melee",
  attack: true,
  intent: "harm",
  targets: ONE_TARGET,
  halves: ({ ctx }) => (ctx.settings.halfActionCharge ? HALF : FULL),
  params: [
    meleeWeapon.param,
    { name: "finish", kind: "pick", options: () => optionsOf("d100.finish", ["strike", "grapple", "knockDown"]) },
    behindParam,
  ],
  check(use) {
    const { ctx } = use;
    checkCanRun(use);
    if (use.pick("finish") === "grapple") checkGrip(use);
    if (use.pick("finish") === "strike") {
      checkFirstAttack(use);
      checkWeapon(use, meleeWeapon.of(use));
    }
    checkOther(use);
    if (use.pick("finish") === "grapple" && grappleOf(ctx, use.target))
      ctx.refuse(about("d100.refused.grappling", use.target));
    checkWay(use);
  },
  run(use) {
    const { ctx, self, target } = use;
    const finish = use.pick("finish");
    const weapon = finish === "strike" ? draw(use, meleeWeapon.of(use)) : undefined;
    const way = wayOf(use);
    const metres = ctx.distance(self, target);
    if (strays(ctx, self, metres)) return;
    note(ctx, self, "d100.step.charges", "melee", { detail: metresDetail(metres) });
    if (travel(ctx, self, way).halted || (weapon && !isReady(self, weapon)))
      return note(ctx, self, "d100.step.chargeBroken", "melee", { tone: "bad" });
    if (weapon) chargeStrike(use, weapon);
    else if (finish === "grapple") seize(ctx, self, target);
    else knockDown(use);
  },
});
