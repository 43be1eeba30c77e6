import type { Place } from "../../../engine/ground.ts";
import { isFree, wayTo } from "../../../engine/placement.ts";
import { surcharge } from "../../../engine/terrain.ts";
import { deed, FULL, grappleOf, HALF } from "../budget.ts";
import { strike } from "../combat/attack.ts";
import { sees } from "../combat/defence.ts";
import { strays, travel } from "../combat/travel.ts";
import { half, isReady, speed } from "../derived/index.ts";
import { knockProne } from "../harm/conditions.ts";
import { hit, weaponBlow } from "../harm/hit.ts";
import { struggle } from "../rolls.ts";
import type { D100Use, Weapon } from "../shapes/index.ts";
import { metresDetail, note, optionsOf, reason, term } from "../words.ts";
import { crush, seize } from "./grapple.ts";
import { checkFirstAttack } from "./melee.ts";
import {
  attackOf,
  behindParam,
  checkDash,
  checkGrip,
  checkOther,
  checkWeapon,
  countAttack,
  meleeWeapon,
  ONE,
  takeUp,
} from "./params.ts";

const SHORTEST = 4;

const reachOf = (use: D100Use): number => (use.pick("finish") === "strike" ? meleeWeapon.of(use).system.reach : 1);
const wayOf = (use: D100Use): Place[] =>
  wayTo(use.t, use.self, use.target, use.t.distance(use.self, use.target), reachOf(use), Infinity);

function checkWay(use: D100Use): void {
  const { t, self, target } = use;
  const metres = t.distance(self, target);
  const most = speed(self, "charge", t.surroundings).total;
  if (metres < SHORTEST) t.limit(reason("chargeTooClose", self, { n: SHORTEST }));
  if (metres > most) t.limit(reason("chargeTooFar"));
  if (!sees(t, self, target)) t.limit(reason("chargeUnseen"));
  if (!t.ground || !self.place || !target.place) return;
  const way = wayOf(use);
  if (!t.inReach({ ...self, place: way.at(-1) ?? self.place }, target, reachOf(use))) t.refuse(reason("wayBlocked"));
  if (metres <= most && metres + surcharge(t.ground, self.place, way) > most) t.limit(reason("chargeTooFar"));
  if (way.some((step) => !isFree(t, self, step))) t.limit(reason("wayBlocked"));
}

function strikeHome(use: D100Use, weapon: Weapon): void {
  const { t, self, target } = use;
  countAttack(use, weapon);
  const landed = strike(t, { ...attackOf(use, weapon, term("charge", 20)), graded: true });
  if (landed)
    hit(t, target, { ...weaponBlow(self, weapon, term("charge", half(landed.degrees))), shield: landed.shield });
}

function knockDown({ t, self, target }: D100Use): void {
  const { won, degrees } = struggle(t, "manoeuvre", [self, "strength", term("charge", 10)], [target, "strength"]);
  knockProne(t, won ? target : self);
  if (won && degrees >= 2) crush(t, self, target);
}

export const charge = deed({
  id: "charge",
  group: "attack",
  rule: "melee",
  attack: true,
  intent: "harm",
  targets: ONE,
  halves: ({ t }) => (t.settings.halfActionCharge ? HALF : FULL),
  params: [
    meleeWeapon.param,
    { name: "finish", kind: "pick", options: () => optionsOf("finish", ["strike", "grapple", "knockDown"]) },
    behindParam,
  ],
  check(use) {
    const { t } = use;
    checkDash(use);
    if (use.pick("finish") === "grapple") checkGrip(use);
    if (use.pick("finish") === "strike") {
      checkFirstAttack(use);
      checkWeapon(use, meleeWeapon.of(use));
    }
    checkOther(use);
    if (use.pick("finish") === "grapple" && grappleOf(t, use.target)) t.refuse(reason("grappling", use.target));
    checkWay(use);
  },
  run(use) {
    const { t, self, target } = use;
    const finish = use.pick("finish");
    const weapon = finish === "strike" ? takeUp(use, meleeWeapon.of(use)) : undefined;
    const way = wayOf(use);
    const metres = t.distance(self, target);
    if (strays(t, self, metres)) return;
    note(t, self, "charges", "melee", { detail: metresDetail(metres) });
    if (travel(t, self, way).halted || (weapon && !isReady(self, weapon)))
      return note(t, self, "chargeBroken", "melee", { tone: "bad" });
    if (weapon) strikeHome(use, weapon);
    else if (finish === "grapple") seize(t, self, target);
    else knockDown(use);
  },
});
