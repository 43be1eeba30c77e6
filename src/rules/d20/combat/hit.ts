/** What an attack does once it has got past the defence. */
import { forecasting } from "../../../engine/abilities/forecast.ts";
import { total } from "../../../engine/numbers.ts";
import { amountOf } from "../../../engine/abilities/amounts.ts";
import { compiled, holds } from "../../../engine/abilities/compile.ts";
import { spendRoll } from "../../../engine/abilities/passive.ts";
import { fireUse } from "../../../engine/abilities/triggers.ts";
import { modifier, sum, type Sum } from "../../../engine/modifiers.ts";
import { areEnemies } from "../../../engine/state.ts";
import { text } from "../../../engine/text.ts";
import { endGrapple, grapplePartner } from "../links.ts";
import { announceDamage, CRITICAL_EFFECTS, damageTaken, fireHarm, type Hit, reactsTo, wound } from "../harm/damage.ts";
import {
  damageOf,
  fromOtherSide,
  grantOf,
  hasEffect,
  isLightlyArmoured,
  isStanding,
  shieldOf,
} from "../derived/index.ts";
import { addPending, applyCoating, applyEffect, disarm, weaponToKnockAway } from "../harm/conditions.ts";
import { offerStruggle } from "./grapple.ts";
import { wearDown, wipe } from "../hands.ts";
import { note } from "../log.ts";
import {
  type Combo,
  type D20Context,
  type D20Fighter,
  type D20Occasion,
  type FighterData,
  type Weapon,
  SIZES,
} from "../fields/index.ts";
import type { Attack, Blow } from "./blow.ts";
import { words } from "../derived/words.ts";
import { rankOf, type RollResult } from "../derived/ranking.ts";
import { occasionOf } from "./occasion.ts";

/** The same attack with an ordinary strike's damage and none of its technique's effects. */
export function plainOf(attack: Attack): Attack {
  const { name, range, coats, action } = attack.blow;
  return { ...attack, blow: { name, range, coats, action } };
}

/** What the modifiers in a row of the book's techniques add. They show under the technique's own term. */
function bookBonus({ attacker: bearer, blow: { name, modifiers } }: Attack, occasion: D20Occasion): number {
  if (!modifiers) return 0;
  const at = {
    words,
    bearer,
    occasion,
    source: { id: "blow", name, scope: "always", counter: bearer.system },
  } as const;
  return total(
    compiled(words, "modifiers", modifiers).map((one) => (holds(one, at) ? amountOf(one.written.add, at) : 0)),
  );
}

const ARMOURS = [...SIZES, "innate"] as const;

function passesOf({ attacker, blow }: Attack, occasion: D20Occasion): Blow["passes"] {
  if (!grantOf(attacker, "passes", undefined, occasion)) return blow.passes;
  return ARMOURS.filter((kind) => blow.passes?.includes(kind) || grantOf(attacker, "passes", kind, occasion));
}

/** Rolls the dice that abilities add, so a mere estimate passes a `forecasting` context. */
function hitOf(ctx: D20Context, attack: Attack, critical = false, face?: number): { hit: Hit; damage: Sum } {
  const { attacker, blow, weapon } = attack;
  const occasion = Object.assign(occasionOf(ctx, attack), { ctx, critical, face, result: "success" as const });
  const damage =
    blow.damage === "none"
      ? sum()
      : damageOf(attacker, ctx.settings, weapon, {
          basis: blow.damage,
          terms: [modifier(blow.name, (blow.bonus ?? 0) + bookBonus(attack, occasion))],
          range: blow.range,
          occasion,
        });
  const hit = {
    amount: damage.total,
    source: text("d20.term.damage"),
    types: occasion.damageKind,
    silver: weapon?.system.silver,
    passes: passesOf(attack, occasion),
    critical,
    by: attacker,
    occasion,
  };
  return { hit, damage };
}

/** The damage that the attack would get through if it hit. */
export function expectedDamage(ctx: D20Context, attack: Attack): number {
  const forecast = forecasting(ctx);
  return damageTaken(attack.target, ctx.settings, hitOf(forecast, attack).hit, forecast).total;
}

/** Gives the damage that got through, and what then fires the triggers. A critical adds effects, and no damage. */
export function dealDamage(
  ctx: D20Context,
  attack: Attack,
  critical: boolean,
  face?: number,
): { taken: number; fireTriggers: () => void } {
  const { attacker, target } = attack;
  const stood = isStanding(target);
  const { hit, damage } = hitOf(ctx, attack, critical, face);
  let taken = 0;
  if (attack.blow.damage !== "none") {
    announceDamage(ctx, attacker, damage, hit.types);
    spendRoll(ctx, attacker, "damage", hit.occasion ?? {});
    taken = wound(ctx, target, hit);
    if (critical && isStanding(target)) {
      const felt = hit.types.filter(
        (type) => type === "pure" || !reactsTo(target, type, "immune", { ctx, other: attacker }),
      );
      for (const effect of new Set(felt.map((type) => CRITICAL_EFFECTS[type])))
        applyEffect(ctx, target, effect, { by: attacker });
    }
  }
  return { taken, fireTriggers: () => fireHarm(ctx, target, hit, taken, stood) };
}

/** The weapon that can be knocked away. Medium or heavy armour protects a medium weapon. */
export const disarmable = (target: FighterData, size: NonNullable<Blow["disarms"]>): Weapon | undefined =>
  size === "light" || isLightlyArmoured(target) ? weaponToKnockAway(target, size) : undefined;

function trackMarked({ system: { marked } }: D20Fighter, target: D20Fighter): void {
  if (!marked.includes(target.id)) marked.push(target.id);
}

function applyCombo(ctx: D20Context, attacker: D20Fighter, target: D20Fighter, effect: Combo): void {
  if (hasEffect(attacker, "disoriented")) return note(ctx, attacker, "d20.log.noCombo", "techniques");
  const { system } = target;
  const args = { effect: text(`d20.effect.${effect}`) };
  if (system.marks.some((mark) => mark.effect === effect)) {
    system.marks = system.marks.filter((mark) => mark.effect !== effect);
    note(ctx, attacker, "d20.log.comboFinished", "techniques", { args, tone: "good" });
    return applyEffect(ctx, target, effect, { by: attacker });
  }
  system.marks.push({ effect, by: attacker.id, turns: ctx.settings.turns.combo });
  trackMarked(attacker, target);
  note(ctx, attacker, "d20.log.comboOpened", "techniques", { args });
}

function slowDown(ctx: D20Context, { attacker, target, blow: { slow, technique } }: Attack): void {
  if (!slow || !technique) return;
  const { system } = target;
  const by = slow.untilOwnTurn ? attacker.id : "";
  system.slows = system.slows.filter((other) => other.technique !== technique);
  system.slows.push({ technique, metres: slow.metres, by, turns: ctx.settings.turns.slow });
  if (by) trackMarked(attacker, target);
  note(ctx, target, "d20.log.slowed", "techniques", { args: { n: slow.metres }, tone: "bad" });
}

function applyTechnique(ctx: D20Context, attack: Attack): void {
  const { attacker, target, blow } = attack;
  if (blow.inflicts) addPending(ctx, target, blow.inflicts);
  slowDown(ctx, attack);
  if (blow.combo) applyCombo(ctx, attacker, target, blow.combo);
  if (blow.disarms) disarm(ctx, target, disarmable(target, blow.disarms), attacker);
  const shield = blow.breaksShield && shieldOf(target, ctx.settings);
  if (shield) wearDown(ctx, target, shield);
  if (blow.effect) applyEffect(ctx, target, blow.effect, { by: attacker });
}

/** A hit on a holder ends the grapple, if the attacker is on the held fighter's side or is the holder's enemy. */
function loosenHold(ctx: D20Context, { attacker, target }: Attack): void {
  const held = target.system.grapple?.role === "holder" && grapplePartner(ctx, target);
  if (held && (attacker.side === held.side || areEnemies(attacker, target))) endGrapple(ctx, target);
}

function softensCritical(ctx: D20Context, attack: Attack): boolean {
  const met = { ...fromOtherSide(attack.attacker, occasionOf(ctx, attack)), ctx };
  const name = grantOf(attack.target, "criticalProof", undefined, met);
  if (name) note(ctx, attack.target, "d20.abilityLog.noCritical", "contest", { args: { name } });
  return name !== undefined;
}

/**
 * Applies an attack that has hit. `plain` is the automatic hit, with no technique effects, on a target out of defences.
 */
export function land(ctx: D20Context, full: Attack, { die, criticalFrom }: RollResult, plain: boolean): void {
  const attack = plain ? plainOf(full) : full;
  const { attacker, target, weapon, blow } = attack;
  const critical = rankOf(die, criticalFrom) > 0 && !softensCritical(ctx, attack);
  note(
    ctx,
    target,
    plain ? "d20.log.hitPlain" : critical ? "d20.log.hitCritical" : "d20.log.hit",
    plain ? "defence" : "contest",
    {
      tone: "bad",
    },
  );
  const { taken, fireTriggers } = dealDamage(ctx, attack, critical, die);
  loosenHold(ctx, attack);
  if (blow.damage !== "none" && !(plain && blow.coats)) applyCoating(ctx, attacker, target, weapon);
  if (isStanding(target)) applyTechnique(ctx, attack);
  fireTriggers();
  if (weapon) wipe(weapon);
  if (blow.source) fireUse(ctx, attacker, blow.source, target, { ...occasionOf(ctx, attack), dealt: taken });
  if (taken > 0) offerStruggle(ctx, target);
}
