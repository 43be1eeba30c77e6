/** The roll to hit, counterattacks, and attacks of opportunity. */
import { optionsOf } from "../../../engine/answers.ts";
import { atLeast, sum, type Term, term } from "../../../engine/modifiers.ts";
import { areEnemies } from "../../../engine/state.ts";
import { mention, text } from "../../../engine/text.ts";
import { hasLineTo, isWalledOff } from "../../../engine/map/walls.ts";
import { surroundingsAt } from "../../../engine/map/zones.ts";
import { noticeEachOther } from "../awareness.ts";
import {
  armourAt,
  bonus,
  bonusTerm,
  canStrike,
  figureOf,
  fist,
  fromOtherSide,
  hasCondition,
  hasFlag,
  hasSpareHand,
  type Holdable,
  isAlert,
  isHelpless,
  isMelee,
  isOnDifficultGround,
  itemName,
  mainWeapon,
  reachOf,
  shieldOf,
  testTarget,
  weaponsInHand,
} from "../derived/index.ts";
import { addCondition } from "../harm/conditions.ts";
import { gainFatigue } from "../harm/gauges.ts";
import { type Hit, bluntHit, applyHit, weaponHit } from "../harm/damage.ts";
import { stun } from "../harm/stun.ts";
import { D5, rollDice } from "../dice.ts";
import { attackTest, outcomeOf } from "../rolls.ts";
import type { D100Context, D100Fighter, D100Occasion, Shield, Weapon } from "../fields/index.ts";
import { surroundingsOf } from "../surroundings.ts";
import { note } from "../log.ts";
import { defend, isBarred, parryingWeapons, type Reaction, sees, type Threat } from "./defence.ts";
import { hasTriggers, raise } from "../events.ts";

/** The radius, in metres, searched for enemies who could strike in melee. */
export const LONGEST_REACH = 10;
/** More than any flurry of the book can land. It keeps a mistyped ability from filling the chat. */
const MOST_HITS = 20;
export const COUNTERS = ["weapon", "shield", "punch", "none"] as const;

export interface Attack extends Threat {
  /** The weapon or shield that the attack is made with. */
  item: Holdable;
  terms: Term[];
  /** A counterattack or an attack of opportunity, which cannot be countered. */
  free?: boolean;
  /** The attack's effect grows with the degrees of success. */
  graded?: boolean;
  /** How many times the attack hits, if more than once. */
  hits?(degrees: number): number;
  /** What abilities call it, if it is not the action being taken. */
  action?: "counter" | "opportunity" | "freeAttack";
  /** The ammunition, if it has abilities. */
  through?: D100Occasion["through"];
}

export interface Landed {
  degrees: number;
  hits: number;
  shield?: Shield;
  /** The attack and its roll, for abilities. */
  occasion: D100Occasion;
}

const AGAINST_POSTURE = {
  melee: { standing: 0, crouching: 0, prone: 10 },
  ranged: { standing: 0, crouching: -10, prone: -20 },
};

/** What the two fighters' states add to any attack. */
function stateTerms({ attacker, target, ranged }: Attack): Term[] {
  const { posture, turn } = target.system;
  return [
    attacker.system.turn.advancing && term("d100.modifier.advancing", -20),
    hasCondition(target, "stunned")
      ? term("d100.modifier.targetStunned", 10)
      : hasCondition(target, "disoriented") && term("d100.modifier.targetDisoriented", 10),
    hasCondition(target, "dazed") && term("d100.modifier.targetDazed", 20),
    turn.sprinting && (!ranged || posture === "standing") && term("d100.modifier.targetSprinting", ranged ? -20 : 20),
    posture !== "standing" &&
      term(
        posture === "prone" ? "d100.modifier.targetProne" : "d100.modifier.targetCrouching",
        AGAINST_POSTURE[ranged ? "ranged" : "melee"][posture],
      ),
  ];
}

/**
 * The modifiers for attacking by ear, where Observation replaces `trait`. The result is capped at the chance by sight.
 */
export function byEar(
  ctx: D100Context,
  fighter: D100Fighter,
  other: D100Fighter,
  trait: "melee" | "ranged",
  ...more: Term[]
): Term[] {
  const surroundings = surroundingsOf(ctx, fighter, other);
  const terms = [trait === "ranged" && term("d100.modifier.byEar", -20), ...more];
  const light = surroundings.light === "dark" ? "gloom" : surroundings.light;
  const bySight = testTarget(fighter, trait, { ...surroundings, light }).total;
  const excess = testTarget(fighter, "observation", surroundings, terms).total - bySight;
  return [...terms, excess > 0 && term("d100.modifier.noBetterThanSight", -excess)];
}

const occasionOf = (ctx: D100Context, { target, item, ranged, unseen, action, through }: Attack): D100Occasion => ({
  ctx,
  other: target,
  item,
  through,
  purpose: ranged ? "shot" : "attack",
  range: ranged ? "ranged" : "melee",
  action: action ?? ctx.command.action,
  damageKind: item.type === "d100Weapon" ? item.system.damageKind : "blunt",
  facts: unseen ? { unaware: target.id } : undefined,
});

/** Fires both sides' triggers before the roll. Returns false if they leave nobody to strike or to be struck. */
function announce(ctx: D100Context, { attacker, target }: Attack, occasion: D100Occasion): boolean {
  const own = raise(ctx, attacker, "attacking", occasion);
  const theirs = hasTriggers(ctx, target) && raise(ctx, target, "attacked", fromOtherSide(attacker, occasion));
  return !(own ?? theirs) || (!isHelpless(attacker) && !target.system.dead);
}

/** Rolls to hit and lets the target defend. Returns nothing if the attack misses or is stopped. */
export function rollToHit(ctx: D100Context, attack: Attack): Landed | undefined {
  const { attacker, target, ranged } = attack;
  const { turn } = attacker.system;
  const begun = occasionOf(ctx, attack);
  if (!announce(ctx, attack, begun)) return undefined;
  attack.feinted = turn.feint === target.id;
  turn.feint = "";
  const terms = [...attack.terms, ...stateTerms(attack)];
  const blind = !sees(ctx, attacker, target);
  if (blind) {
    const trait = ranged ? "ranged" : "melee";
    terms.push(
      ...byEar(
        ctx,
        attacker,
        target,
        trait,
        isOnDifficultGround(attacker, surroundingsAt(ctx, attacker.place)) &&
          term("d100.modifier.difficultGround", -20),
      ),
    );
  }
  noticeEachOther(ctx, attacker, target);
  const tested = attackTest(
    ctx,
    attacker,
    blind ? "observation" : ranged ? "ranged" : "melee",
    ranged ? "shot" : "attack",
    terms,
    itemName(attack.item),
    attack.graded,
    begun,
  );
  const { passed, degrees } = tested;
  const occasion = (attack.occasion = outcomeOf(begun, tested));
  occasion.trait = ranged ? "ranged" : "melee";
  if (!passed) return void raise(ctx, attacker, "missed", occasion);
  ctx.tally("hit", target);
  const { stopped, opening, shield } = defend(ctx, attack);
  if (opening && !attack.free && !ranged && !isBarred(ctx, attack, "counter")) counter(ctx, target, attacker, opening);
  const hits =
    Math.min(MOST_HITS, Math.max(1, figureOf(attacker, "hits", occasion, attack.hits?.(degrees) ?? 1))) -
    Number(stopped);
  if (stopped && (hits === 0 || ctx.settings.defenceStopsFlurry || isHelpless(attacker)))
    return void raise(ctx, attacker, "missed", occasion);
  ctx.tally("landed", target);
  return { degrees, hits, shield, occasion };
}

/** Applies each hit of an attack that has landed. A shield that failed to block takes the first. */
export function applyHits(ctx: D100Context, target: D100Fighter, { hits, shield, occasion }: Landed, hit: Hit): void {
  for (let n = 1; n <= hits && !target.system.dead; n++) {
    if (hits > 1) ctx.log({ text: text("d100.step.nthHit", { n, hits }), tone: "heading", rule: "melee" });
    hit.occasion = occasion;
    hit.shield = n === 1 ? shield : undefined;
    applyHit(ctx, target, hit);
  }
}

/** Rolls an attack and, if it lands, applies the hit. */
export function resolveAttack(ctx: D100Context, attack: Attack, hit: Hit): void {
  const landed = rollToHit(ctx, attack);
  if (landed) applyHits(ctx, attack.target, landed, hit);
}

export function shieldBash(ctx: D100Context, attack: Attack): void {
  const { attacker, target } = attack;
  const landed = rollToHit(ctx, { ...attack, allows: "dodge", graded: true });
  if (!landed) return;
  const bare = !armourAt(target, "head");
  stun(ctx, target, landed.degrees, { bash: true, severe: bare });
  if (!bare) return;
  if (hasCondition(target, "stunned")) addCondition(ctx, target, "slowed", 1);
  applyHit(ctx, target, { ...bluntHit(attacker, 0, "head"), occasion: landed.occasion });
}

function punch(ctx: D100Context, attacker: D100Fighter, target: D100Fighter): void {
  const landed = rollToHit(ctx, {
    attacker,
    target,
    item: fist(ctx.settings),
    terms: [],
    free: true,
    graded: true,
    action: "counter",
  });
  if (!landed) return;
  if (armourAt(target, "head")) {
    stun(ctx, target, 1);
    return gainFatigue(ctx, target, 1, "fleeting");
  }
  const { term: rolled, dice } = rollDice(ctx, attacker, "punch", D5);
  const fatigue = atLeast(0, sum(rolled, term("d100.modifier.base", -2), bonusTerm(attacker, "strength")));
  note(ctx, attacker, "d100.step.punch", "defence", { sum: fatigue, dice });
  stun(ctx, target, landed.degrees - bonus(target, "toughness"));
  gainFatigue(ctx, target, fatigue.total, "fleeting");
}

/** The weapon for a counterattack: any after a block, and after a parry one that did not parry. */
function counterWeapon(fighter: D100Fighter, opening: Reaction["opening"], parrying?: Weapon): Weapon | undefined {
  const weapons = weaponsInHand(fighter).filter(isMelee);
  if (hasFlag(fighter, "alwaysCounters", { item: parrying })) return weapons[0];
  if (opening !== "parry" || (shieldOf(fighter)?.system.light && !fighter.system.turn.hooked)) return weapons[0];
  return weapons.find((weapon) => weapon !== parrying);
}

function counter(ctx: D100Context, attacker: D100Fighter, target: D100Fighter, opening: Reaction["opening"]): void {
  // With no map, whoever has just struck is taken to be close enough.
  const reaches = (reach: number): boolean =>
    !attacker.place || !target.place || (ctx.inReach(attacker, target, reach) && !isWalledOff(ctx, attacker, target));
  const guards = parryingWeapons(ctx, attacker);
  const weapon = counterWeapon(attacker, opening, guards[0]);
  const shield = shieldOf(attacker);
  const close = opening === "parry" && reaches(1);
  const possible = {
    weapon: weapon !== undefined && reaches(reachOf(attacker, weapon, ctx)),
    shield: close && guards.length > 0 && shield !== undefined,
    punch: close && hasSpareHand(attacker),
    none: true,
  };
  const ids = COUNTERS.filter((id) => possible[id]);
  const label = text("d100.ask.counter", { who: mention(attacker) });
  const answer = ctx.choose(attacker, {
    purpose: "counter",
    label,
    options: optionsOf("d100.counter", ids),
    best: ids[0] ?? "none",
  });
  if (answer === "none") return;
  note(ctx, attacker, "d100.step.counter", "defence", { tone: "heading" });
  const attack = {
    attacker,
    target,
    terms: [term("d100.modifier.counter", -10)],
    free: true,
    action: "counter" as const,
  };
  if (answer === "punch") punch(ctx, attacker, target);
  else if (answer === "shield" && shield) shieldBash(ctx, { ...attack, item: shield });
  else if (weapon) resolveAttack(ctx, { ...attack, item: weapon }, weaponHit(attacker, weapon));
}

/** Whether `enemy` is hostile, alert and not grappling, and so could make an attack of opportunity. */
export const isActiveEnemy = (enemy: D100Fighter, fighter: D100Fighter): boolean =>
  areEnemies(enemy, fighter) && isAlert(enemy) && !enemy.system.grapple;

export const threatens = (ctx: D100Context, enemy: D100Fighter, fighter: D100Fighter): boolean =>
  isActiveEnemy(enemy, fighter) &&
  canStrike(enemy) &&
  ctx.inReach(enemy, fighter, reachOf(enemy, mainWeapon(enemy, ctx.settings), ctx)) &&
  hasLineTo(ctx, enemy, fighter);

export function attackOfOpportunity(ctx: D100Context, attacker: D100Fighter, target: D100Fighter): void {
  if (!canStrike(attacker) || isBarred(ctx, { attacker: target, target: attacker }, "opportunity")) return;
  const label = text("d100.ask.opportunity", { who: mention(attacker), target: mention(target) });
  if (!ctx.confirm(attacker, { purpose: "opportunity", label, best: true })) return;
  note(ctx, attacker, "d100.step.opportunity", "defence", { tone: "heading" });
  const item = mainWeapon(attacker, ctx.settings);
  resolveAttack(
    ctx,
    { attacker, target, item, terms: [], free: true, action: "opportunity" },
    weaponHit(attacker, item),
  );
}
