/** Applying a hit: location, damage, protection and wear. */
import type { Place } from "../../../engine/map/geometry.ts";
import type { Cover } from "../../../engine/map/scene-map.ts";
import type { Formula } from "../../../engine/dice.ts";
import { atLeast, type Sum, sum, type Term, term } from "../../../engine/modifiers.ts";
import { type Label, text } from "../../../engine/text.ts";
import {
  armOf,
  armourAt,
  armourProtection,
  armourTerm,
  bodyOf,
  bonus,
  bonusTerm,
  copyOf,
  formulaOf,
  half,
  isCovered,
  isMelee,
  isOut,
  itemName,
  locationName,
  locationOf,
  locationOptions,
  locationsIn,
  naturalProtection,
  PLAIN,
  shieldProtection,
  strengthTerm,
  swapDigits,
} from "../derived/index.ts";
import { wearArmour, wearDown } from "../hands.ts";
import { rollDice } from "../dice.ts";
import {
  type Anatomy,
  BODIES,
  type D100Context,
  type D100Fighter,
  type D100Item,
  type D100Occasion,
  type DamageKind,
  type Location,
  type Shield,
  type Weapon,
} from "../fields/index.ts";
import { note } from "../log.ts";
import { removeCondition } from "./conditions.ts";
import { coverAgainst, wearCover } from "./cover.ts";
import { injure, reached } from "./injuries.ts";
import { Blow, chosenLocation, raiseAftermath, rollDamage } from "./blow.ts";
import { countRoll } from "../events.ts";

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
  /** The weapon, spell or item that deals it. */
  item?: D100Item;
  /** The attack and its roll, for abilities. */
  occasion?: D100Occasion;
  /** The ability whose own damage this is. It is no blow, so the source's modifiers leave it alone. */
  cause?: Label;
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
  item: weapon,
  shield: undefined,
  occasion: undefined,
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

function blowOf(ctx: D100Context, target: D100Fighter, hit: Hit): Blow {
  const { source, item, missile, kind, cause } = hit;
  const range = item?.type === "d100Spell" ? "magic" : missile ? "ranged" : "melee";
  const striker = cause ? undefined : source;
  const occasion = Object.assign(copyOf(hit.occasion ?? PLAIN), { ctx, other: target });
  occasion.item ??= item;
  occasion.damageKind ??= kind;
  if (striker) occasion.range ??= range;
  if (striker) occasion.action ??= ctx.command.action;
  return new Blow(target, source, striker, occasion);
}

function locate(ctx: D100Context, blow: Blow, { shield, location }: Hit): Location {
  const { target, source = target } = blow;
  const hand = shield?.system.hand ?? "none";
  const body = bodyOf(target);
  const given = hand === "none" ? (location ?? chosenLocation(ctx, blow)) : armOf(body, hand);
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

function protectionAgainst(blow: Blow, hit: Hit, at: Location, cover?: Cover): Sum {
  if (hit.ignores === "everything") return sum();
  const { target, occasion } = blow;
  const { shield, penetration } = hit;
  const armour = hit.ignores || blow.grant("ignores", "armour") ? undefined : armourAt(target, at);
  const worn = armour ? armourProtection(armour, at) : 0;
  const pierced = occasion.ctx.settings.penetrationIgnoresArmour ? Math.min(penetration, worn) : 0;
  const book = sum(
    ...(blow.grant("ignores", "natural") ? [] : naturalProtection(target, at, blow.met)),
    armourTerm(armour, at),
    term("d100.modifier.penetration", -pierced),
    ...blow.ignoredArmour(worn - pierced),
    shield && !blow.grant("ignores", "shield") && { label: shield.name, value: shieldProtection(shield) },
    cover && term("d100.modifier.cover", cover.protection),
  );
  return atLeast(0, blow.taken("protection", book, at));
}

/** Whether the hit's highest roll gets past the target's protection on any location. */
export function canWound(ctx: D100Context, target: D100Fighter, hit: Hit): boolean {
  const { count, faces, bonus: flat } = hit.formula;
  const blow = blowOf(ctx, target, hit).foreseen();
  blow.kind(hit.kind);
  const most = blow.dealt("damage", sum(term("d100.modifier.weapon", count * faces + flat), ...hit.terms)).total;
  return locationsIn(bodyOf(target)).some((at) => {
    blow.occasion.location = at;
    return blow.through(most - protectionAgainst(blow, hit, at).total).total > 0;
  });
}

/** Rolls the damage and takes it through the protection, which it wears. */
function dealDamage(ctx: D100Context, blow: Blow, hit: Hit, location: Location): { damage: number; dice: number } {
  const { target, source, occasion } = blow;
  const { formula, penetration } = hit;
  const roller = source ?? target;
  const own = rollDamage(ctx, blow, formula);
  const extra = rollDice(ctx, roller, "extraDamage", { count: hit.extraDice ?? 0, faces: 10 });
  const crushing = own.ten || extra.ten;
  blow.learn({ crushing, struck: target.id, bare: !armourAt(target, location) });
  const book = sum(own.term, term("d100.modifier.weapon", formula.bonus), extra.term, ...hit.terms);
  const dealt = blow.dealt("damage", book);
  const isSheltered = hit.missile && !blow.grant("ignores", "cover");
  const shelter = isSheltered ? coverAgainst(ctx, hit.from ?? source?.place ?? null, target) : undefined;
  const cover = shelter && isCovered(target, location, shelter.size) ? shelter : undefined;
  const protection = protectionAgainst(blow, hit, location, cover);
  const taken = blow.through(dealt.total - protection.total);
  const damage = (occasion.dealt = taken.total);
  if (ctx.logging) {
    if (extra.dice) note(ctx, roller, "d100.step.extraDamage", "melee", { dice: extra.dice });
    note(ctx, roller, "d100.step.damage", "damage", {
      args: { kind: text(`d100.damageKind.${hit.kind}`) },
      sum: dealt,
      dice: own.dice,
    });
    if (taken.terms.length > 1) note(ctx, target, "d100.abilityLog.taken", "damage", { sum: taken });
    const detail = text("d100.detail.protection", { protection: protection.total, damage });
    note(ctx, target, damage > 0 ? "d100.step.hurt" : "d100.step.unhurt", "damage", {
      sum: protection,
      detail,
      tone: damage > 0 ? "bad" : "good",
    });
  }

  if (crushing && !hit.ignores) {
    note(ctx, roller, "d100.step.crushing", "armour");
    wearArmour(ctx, target, location, penetration * 2 || 2);
  } else if (ctx.settings.everyHitWearsArmour && penetration > 0 && !hit.ignores)
    wearArmour(ctx, target, location, penetration);
  if (hit.shield) wearDown(ctx, target, hit.shield, Math.max(1, Math.ceil(penetration / 2)));
  if (cover) wearCover(ctx, target, cover, penetration);
  return { damage, dice: own.total + extra.total };
}

function wound(ctx: D100Context, blow: Blow, hit: Hit, location: Location, again: boolean): void {
  const { target, source, occasion } = blow;
  const { dealt: damage = 0 } = occasion;
  ctx.tally("damage", target, damage);
  removeCondition(ctx, target, "asleep");
  if (again && source) note(ctx, target, "d100.step.dejaVu", "wounds");
  const book = sum(
    term("d100.modifier.damage", damage),
    term("d100.modifier.weapon", hit.severity ?? 0),
    again && source && term("d100.modifier.dejaVu", half(bonus(source, "strength"))),
  );
  const severity = blow.taken("severityTaken", blow.dealt("severity", book));
  const lastingPain = (hit.lastingPain ?? 0) + blow.figure("lastingPain", 0);
  const grade = injure(ctx, target, { location, kind: hit.kind, damage, severity, lastingPain, met: blow.met });
  if (grade) blow.learn({ wound: grade });
}

export function applyHit(ctx: D100Context, target: D100Fighter, given: Hit): void {
  const { system } = target;
  if (system.dead) return;
  const stood = !isOut(target);
  const blow = blowOf(ctx, target, given);
  const kind = blow.kind(given.kind);
  const location = (blow.occasion.location = locate(ctx, blow, given));
  const penetration = blow.figure("penetration", given.penetration);
  const hit = kind === given.kind && penetration === given.penetration ? given : { ...given, kind, penetration };
  const { damage, dice } = dealDamage(ctx, blow, hit, location);
  const again = dice > 0 && system.lastHits[location] === dice;
  if (!hit.cause) system.lastHits[location] = dice;
  if (damage > 0) wound(ctx, blow, hit, location, again);
  countRoll(ctx, blow.striker, ["damage", "penetration", "ignoredArmour", "severity"], blow.occasion);
  if (system.borne.length > 0) countRoll(ctx, target, ["protection", "taken", "severityTaken"], blow.met);
  raiseAftermath(ctx, blow, stood);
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
