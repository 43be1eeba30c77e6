/** What a consumable or a support spell does to the one who gets it. */
import { fireUse } from "../../../engine/abilities/triggers.ts";
import { isSameContent } from "../../../engine/common-fields.ts";
import { mention, text } from "../../../engine/text.ts";
import { noticeEachOther } from "../awareness.ts";
import { applyHit } from "./damage.ts";
import {
  effectsOfInjury,
  healingOf,
  injuryName,
  injuryTotal,
  isHarmful,
  isStanding,
  KIND_RULES,
} from "../derived/index.ts";
import { heal } from "./dying.ts";
import { applyEffect, removeEffect } from "./conditions.ts";
import { spendCharge } from "../hands.ts";
import { note } from "../log.ts";
import { restore } from "./gauges.ts";
import { type Consumable, type D20Fighter, type D20Context, type Injury, POOLS, type Spell } from "../fields/index.ts";

/** A splint cannot treat a lost limb, a lost eye or lost maximum health. */
function isTreatable(patient: D20Fighter, injury: Injury): boolean {
  const { lostLeg, lostArm, lostEyes, willSave, healthLoss } = effectsOfInjury(patient, injury);
  return !lostLeg && !lostArm && healthLoss === 0 && (lostEyes === 0 || willSave);
}

function treatInjury(ctx: D20Context, healer: D20Fighter, patient: D20Fighter): void {
  const { injuries } = patient.system;
  const options = injuries.flatMap((injury, index) =>
    isTreatable(patient, injury) ? [{ id: String(index + 1), label: injuryName(injury) }] : [],
  );
  const latest = options.at(-1);
  if (!latest) return;
  const answer = ctx.choose(healer, {
    purpose: "splint",
    label: text("d20.question.splint"),
    options,
    best: latest.id,
  });
  for (const injury of injuries.splice(Number(answer) - 1, 1))
    note(ctx, patient, "d20.log.treated", "injuries", { args: { injury: injuryName(injury) }, tone: "good" });
}

/** Why a potion would do nothing for this patient. */
export function potionObstacle(
  patient: D20Fighter,
  { system: { kind } }: Consumable,
): "potionBlocked" | "potionRepeated" | undefined {
  if (kind !== "healingPotion" && kind !== "alchemy") return undefined;
  if (injuryTotal(patient, "magicBlock") > 0) return "potionBlocked";
  return kind === "healingPotion" && patient.system.bout.potion ? "potionRepeated" : undefined;
}

function takesEffect(ctx: D20Context, patient: D20Fighter, item: Consumable): boolean {
  const obstacle = potionObstacle(patient, item);
  if (obstacle) note(ctx, patient, `d20.log.${obstacle}`, "consumables", { tone: "warning" });
  if (item.system.kind === "healingPotion") {
    patient.system.bout.potion = ctx.isFighting(patient);
    note(ctx, patient, "d20.log.addiction", "consumables");
  }
  return !obstacle;
}

function benefit(ctx: D20Context, user: D20Fighter, patient: D20Fighter, item: Consumable): void {
  const { name, system } = item;
  for (const effect of [...(KIND_RULES[system.kind].cures ?? []), system.cures])
    if (effect !== "none") removeEffect(ctx, patient, effect);
  if (system.kind === "splint") treatInjury(ctx, user, patient);
  if (system.kind === "antidote" && ctx.isFighting(patient)) {
    patient.system.bout.poisonProof = true;
    note(ctx, patient, "d20.log.antidote", "consumables", { tone: "good" });
  }
  for (const pool of POOLS) restore(ctx, patient, pool, system[pool]);
  const { health, turns } = healingOf(item, ctx.settings);
  // Outside a fight there are no turns, so all the healing comes at once.
  if (turns === 0 || !ctx.isFighting(patient)) return heal(ctx, patient, health * Math.max(1, turns));
  const course = { name, key: system.key, health, turns };
  patient.system.mending = [...patient.system.mending.filter((other) => !isSameContent(other, course)), course];
  note(ctx, patient, "d20.log.mends", "consumables", { detail: text("d20.waiting.mending", { name, health, turns }) });
}

export function consume(ctx: D20Context, user: D20Fighter, patient: D20Fighter, item: Consumable): void {
  const { damage, damageType, effect } = item.system;
  note(ctx, user, patient === user ? "d20.log.uses" : "d20.log.usesOn", "consumables", {
    args: { item: item.name, target: mention(patient) },
  });
  spendCharge(user, item);
  if (patient !== user && isHarmful(item, ctx.settings)) noticeEachOther(user, patient);
  const works = takesEffect(ctx, patient, item);
  if (works) benefit(ctx, user, patient, item);
  if (damage > 0) applyHit(ctx, patient, { amount: damage, source: item.name, types: [damageType], by: user });
  if (effect !== "none" && isStanding(patient)) applyEffect(ctx, patient, effect, { by: user });
  if (works) fireUse(ctx, user, item, patient);
}

export const spellHealing = (target: D20Fighter, health: number): number =>
  injuryTotal(target, "magicBlock") > 0 ? Math.floor(health / 2) : health;

export function support(ctx: D20Context, caster: D20Fighter, target: D20Fighter, spell: Spell): void {
  const { system } = spell;
  const health = spellHealing(target, system.health);
  if (health < system.health) note(ctx, target, "d20.log.halfHealing", "injuries");
  heal(ctx, target, health);
  if (system.cures !== "none") removeEffect(ctx, target, system.cures);
  if (system.effect !== "none") {
    if (target !== caster) noticeEachOther(caster, target);
    applyEffect(ctx, target, system.effect, { by: caster });
  }
  fireUse(ctx, caster, spell, target, { range: "magic" });
}
