/** Applying a hit: location, damage, protection and wear. */
import type { Place } from "../../../engine/map/geometry.ts";
import type { Cover } from "../../../engine/map/scene-map.ts";
import type { Formula } from "../../../engine/dice.ts";
import { atLeast, type Sum, sum, type Term, term } from "../../../engine/modifiers.ts";
import { text } from "../../../engine/text.ts";
import {
  armOf,
  armourAt,
  armourProtection,
  armourTerm,
  bonus,
  bonusTerm,
  featureTerms,
  formulaOf,
  half,
  isCovered,
  isMelee,
  itemName,
  bodyOf,
  locationName,
  locationOf,
  locationOptions,
  locationsIn,
  swapDigits,
  naturalProtection,
  shieldProtection,
  strengthTerm,
} from "../derived/index.ts";
import { wearArmour, wearDown } from "../hands.ts";
import { rollDice } from "../rolls.ts";
import {
  type Anatomy,
  BODIES,
  type D100Fighter,
  type D100Context,
  type DamageKind,
  type Location,
  type Shield,
  type Weapon,
} from "../fields/index.ts";
import { note } from "../log.ts";
import { removeCondition } from "./conditions.ts";
import { coverAgainst, wearCover } from "./cover.ts";
import { injure, reached } from "./injuries.ts";

export interface Hit {
  /** The attacker. A fall or a trap has none. */
  source?: D100Fighter;
  formula: Readonly<Formula>;
  terms: Term[];
  kind: DamageKind;
  penetration: number;
  /** The d10s that a coup de grâce adds. */
  extraDice?: number;
  /** The location is rolled if this is left out. */
  location?: Location;
  /** The shield of a failed block, whose arm takes the hit. */
  shield?: Shield;
  /** A shot or a magic missile, which cover protects from. */
  missile?: boolean;
  /** Where a missile comes from, if not from its source: the centre of a burst. */
  from?: Place;
  ignores?: "armour" | "everything";
  lastingPain?: number;
  severity?: number;
}

export const weaponHit = (source: D100Fighter, weapon: Weapon, ...terms: Term[]): Hit => ({
  source,
  formula: formulaOf(weapon.system.damage),
  terms: [strengthTerm(source, weapon), ...terms],
  kind: weapon.system.damageKind,
  penetration: weapon.system.penetration,
  missile: !isMelee(weapon),
  lastingPain: weapon.system.lastingPain,
  severity: weapon.system.severity,
});

/** A hit of 1d5 + `flat` + the Strength bonus, as from a shield's edge or a body's weight. */
export const bluntHit = (source: D100Fighter, flat: number, location: Location): Hit => ({
  source,
  formula: { count: 1, faces: 5, bonus: flat },
  terms: [bonusTerm(source, "strength")],
  kind: "blunt",
  penetration: 0,
  location,
});

const LOCATION_ROLL = { purpose: "location", label: text("d100.roll.location"), faces: 100 };

const locationRoll = (body: Anatomy): Parameters<D100Context["rollDie"]>[1] => ({
  ...LOCATION_ROLL,
  alike: ([roll = 1]: readonly number[]) => locationOf(roll, body),
});
const HUMAN_ROLL = locationRoll(BODIES.human);

function locate(ctx: D100Context, target: D100Fighter, { source = target, shield, location }: Hit): Location {
  const hand = shield?.system.hand ?? "none";
  const body = bodyOf(target);
  const given = hand === "none" ? location : armOf(body, hand);
  const roll = given ? 0 : ctx.rollDie(source, target.system.body ? locationRoll(body) : HUMAN_ROLL);
  const { purpose, label } = LOCATION_ROLL;
  const at = ctx.ruling<Location>(target, {
    purpose,
    label,
    value: given ?? locationOf(roll, body),
    options: ctx.logging ? locationOptions(body) : undefined,
  });
  if (ctx.logging) {
    const rolled = given
      ? {}
      : {
          dice: { faces: 100, values: [roll] },
          detail: text("d100.detail.location", { roll, swapped: swapDigits(roll) }),
        };
    note(ctx, source, "d100.step.location", "damage", { args: { location: locationName(body, at) }, ...rolled });
  }
  return reached(ctx, target, at);
}

function protectionAgainst(ctx: D100Context, target: D100Fighter, hit: Hit, at: Location, cover?: Cover): Sum {
  if (hit.ignores === "everything") return sum();
  const { shield, penetration } = hit;
  const armour = hit.ignores ? undefined : armourAt(target, at);
  return atLeast(
    0,
    sum(
      ...naturalProtection(target, at),
      armourTerm(armour, at),
      armour &&
        ctx.settings.penetrationIgnoresArmour &&
        term("d100.modifier.penetration", -Math.min(penetration, armourProtection(armour, at))),
      shield && { label: shield.name, value: shieldProtection(shield) },
      cover && term("d100.modifier.cover", cover.protection),
    ),
  );
}

/** Whether the hit's highest roll gets past the target's protection on any location. */
export function canWound(ctx: D100Context, target: D100Fighter, hit: Hit): boolean {
  const { count, faces, bonus: flat } = hit.formula;
  const most = count * faces + flat + sum(...hit.terms).total;
  return locationsIn(bodyOf(target)).some((at) => most > protectionAgainst(ctx, target, hit, at).total);
}

export function applyHit(ctx: D100Context, target: D100Fighter, hit: Hit): void {
  const { system } = target;
  if (system.dead) return;
  const { source, formula, penetration } = hit;
  const roller = source ?? target;
  const location = locate(ctx, target, hit);
  const own = rollDice(ctx, roller, "damage", formula);
  const extra = rollDice(ctx, roller, "extraDamage", { count: hit.extraDice ?? 0, faces: 10 });
  const dealt = sum(own.term, term("d100.modifier.weapon", formula.bonus), extra.term, ...hit.terms);
  const shelter = hit.missile ? coverAgainst(ctx, hit.from ?? source?.place ?? null, target) : undefined;
  const cover = shelter && isCovered(target, location, shelter.size) ? shelter : undefined;
  const protection = protectionAgainst(ctx, target, hit, location, cover);
  const damage = Math.max(0, dealt.total - protection.total);
  if (ctx.logging) {
    if (extra.dice) note(ctx, roller, "d100.step.extraDamage", "melee", { dice: extra.dice });
    note(ctx, roller, "d100.step.damage", "damage", {
      args: { kind: text(`d100.damageKind.${hit.kind}`) },
      sum: dealt,
      dice: own.dice,
    });
    const detail = text("d100.detail.protection", { protection: protection.total, damage });
    note(ctx, target, damage > 0 ? "d100.step.hurt" : "d100.step.unhurt", "damage", {
      sum: protection,
      detail,
      tone: damage > 0 ? "bad" : "good",
    });
  }

  if ((own.ten || extra.ten) && !hit.ignores) {
    note(ctx, roller, "d100.step.crushing", "armour");
    wearArmour(ctx, target, location, penetration * 2 || 2);
  } else if (ctx.settings.everyHitWearsArmour && penetration > 0 && !hit.ignores)
    wearArmour(ctx, target, location, penetration);
  if (hit.shield) wearDown(ctx, target, hit.shield, Math.max(1, Math.ceil(penetration / 2)));
  if (cover) wearCover(ctx, target, cover, penetration);

  const dice = own.total + extra.total;
  const again = dice > 0 && system.lastHits[location] === dice;
  system.lastHits[location] = dice;
  if (damage === 0) return;
  ctx.tally("damage", target, damage);
  removeCondition(ctx, target, "asleep");
  if (again && source) note(ctx, target, "d100.step.dejaVu", "wounds");
  const severity = sum(
    term("d100.modifier.damage", damage),
    term("d100.modifier.weapon", hit.severity ?? 0),
    ...(source ? featureTerms(source, "severity") : []),
    again && source && term("d100.modifier.dejaVu", half(bonus(source, "strength"))),
  );
  const lastingPain =
    (hit.lastingPain ?? 0) + Math.max(0, source ? sum(...featureTerms(source, "lastingPain")).total : 0);
  injure(ctx, target, { location, kind: hit.kind, damage, severity, lastingPain });
}

/** Applies a melee hit that needs no roll. It logs the weapon, which the roll would otherwise have named. */
export function sureHit(
  ctx: D100Context,
  source: D100Fighter,
  target: D100Fighter,
  weapon: Weapon,
  how: Partial<Hit>,
): void {
  note(ctx, source, "d100.step.strikesWith", "melee", { args: { item: itemName(weapon) } });
  applyHit(ctx, target, { ...weaponHit(source, weapon), missile: false, ...how });
}
