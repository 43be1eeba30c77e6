/** What an attack does once it has got past the defence. */
import { modifier, type Sum } from "../../../engine/modifiers.ts";
import { areEnemies } from "../../../engine/state.ts";
import { text } from "../../../engine/text.ts";
import { endGrapple, grapplePartner } from "../links.ts";
import { announceDamage, CRITICAL_EFFECTS, type Hit, applyHit } from "../harm/damage.ts";
import { damageOf, damageTypesOf, hasEffect, isLightlyArmoured, isStanding, shieldOf } from "../derived/index.ts";
import { addPending, applyCoating, applyEffect, disarm, weaponToKnockAway } from "../harm/conditions.ts";
import { offerStruggle } from "./grapple.ts";
import { wearDown } from "../hands.ts";
import { note } from "../log.ts";
import type { FighterData, Combo, D20Fighter, D20Context, Weapon } from "../fields/index.ts";
import type { Attack, Blow } from "./blow.ts";

/** The same attack with an ordinary strike's damage and none of its technique's effects. */
export function plainOf(attack: Attack): Attack {
  const { name, range, coats } = attack.blow;
  return { ...attack, blow: { name, range, coats } };
}

export function hitOf(ctx: D20Context, { attacker, target, blow, weapon }: Attack): { hit: Hit; damage: Sum } {
  const bonus = (blow.bonus ?? 0) + (blow.bonusOn?.(target) ?? 0);
  const damage = damageOf(attacker, ctx.settings, weapon, {
    basis: blow.damage === "none" ? undefined : blow.damage,
    terms: [modifier(blow.name, bonus)],
    range: blow.range,
  });
  const hit = {
    amount: damage.total,
    source: text("d20.term.damage"),
    types: blow.types ?? damageTypesOf(weapon, blow.type),
    silver: weapon?.system.silver,
    passes: blow.passes,
    by: attacker,
  };
  return { hit, damage };
}

/** Returns the damage that got through. A critical adds the effect of each of its types, and no damage. */
export function dealDamage(ctx: D20Context, attack: Attack, critical: boolean): number {
  if (attack.blow.damage === "none") return 0;
  const { attacker, target } = attack;
  const { hit, damage } = hitOf(ctx, attack);
  hit.critical = critical;
  announceDamage(ctx, attacker, damage, hit.types);
  const taken = applyHit(ctx, target, hit);
  if (critical && isStanding(target)) {
    const felt = hit.types.filter((type) => type === "pure" || target.system.resistances[type] !== "immune");
    for (const effect of new Set(felt.map((type) => CRITICAL_EFFECTS[type]))) applyEffect(ctx, target, effect);
  }
  return taken;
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
    return applyEffect(ctx, target, effect);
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
  if (blow.disarms) disarm(ctx, target, disarmable(target, blow.disarms));
  const shield = blow.breaksShield && shieldOf(target, ctx.settings);
  if (shield) wearDown(ctx, target, shield);
  if (blow.effect) applyEffect(ctx, target, blow.effect, { by: attacker });
}

/** A hit on a holder ends the grapple, if the attacker is on the held fighter's side or is the holder's enemy. */
function loosenHold(ctx: D20Context, { attacker, target }: Attack): void {
  const held = target.system.grapple?.role === "holder" && grapplePartner(ctx, target);
  if (held && (attacker.side === held.side || areEnemies(attacker, target))) endGrapple(ctx, target);
}

/**
 * Applies an attack that has hit. `plain` is the automatic hit, with no technique effects, on a target out of defences.
 */
export function land(ctx: D20Context, full: Attack, critical: boolean, plain: boolean): void {
  const attack = plain ? plainOf(full) : full;
  const { target, weapon, blow } = attack;
  note(
    ctx,
    target,
    plain ? "d20.log.hitPlain" : critical ? "d20.log.hitCritical" : "d20.log.hit",
    plain ? "defence" : "contest",
    {
      tone: "bad",
    },
  );
  const taken = dealDamage(ctx, attack, critical);
  loosenHold(ctx, attack);
  if (blow.damage !== "none" && !(plain && blow.coats)) applyCoating(ctx, attack.attacker, target, weapon);
  if (isStanding(target)) applyTechnique(ctx, attack);
  if (taken > 0) offerStruggle(ctx, target);
}
