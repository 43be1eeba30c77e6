/** Using what is in the bag, on oneself or on another. */
import { mention, text } from "../../../engine/text.ts";
import { checkOther, checkReach } from "../attack/reach.ts";
import { hurt } from "../damage.ts";
import {
  effectsOfInjury,
  healingOf,
  injuryName,
  injuryTotal,
  isHarmful,
  isStanding,
  KIND_RULES,
  readyWeapons,
  usableConsumables,
} from "../derived/index.ts";
import { heal } from "../dying.ts";
import { applyEffect, removeEffect } from "../effects.ts";
import { checkArms, draw, spendCharge } from "../hands.ts";
import { note } from "../note.ts";
import { restore } from "../pools.ts";
import {
  type Consumable,
  type D20Action,
  type D20Fighter,
  type D20Table,
  type D20Use,
  type Injury,
  POOLS,
  type Weapon,
} from "../shapes/index.ts";
import { deed, itemOption, pickedItem } from "./define.ts";

export function coat(t: D20Table, self: D20Fighter, weapon: Weapon, poison: Consumable): void {
  draw(t, self, weapon);
  weapon.system.coating = poison.system.effect === "none" ? "poisoned" : poison.system.effect;
  spendCharge(self, poison);
  note(t, self, "coats", "consumables", { args: { item: weapon.name, poison: poison.name } });
}

const weaponToCoat = ({ t, self }: D20Use): Weapon =>
  readyWeapons(self, t.settings).find(({ system }) => system.kind !== "focus" && system.coating === "none") ??
  t.refuse(text("d20.refused.nothingToCoat"));

/** A splint brings back no limb, no eye and nothing that was seared away. */
function isTreatable(patient: D20Fighter, injury: Injury): boolean {
  const { lostLeg, lostArm, lostEyes, willSave, healthLoss } = effectsOfInjury(patient, injury);
  return !lostLeg && !lostArm && healthLoss === 0 && (lostEyes === 0 || willSave);
}

function treatInjury(t: D20Table, healer: D20Fighter, patient: D20Fighter): void {
  const { injuries } = patient.system;
  const options = injuries.flatMap((injury, index) =>
    isTreatable(patient, injury) ? [{ id: String(index + 1), label: injuryName(injury) }] : [],
  );
  const latest = options.at(-1);
  if (!latest) return;
  const answer = t.choose(healer, { purpose: "splint", label: text("d20.question.splint"), options, best: latest.id });
  for (const injury of injuries.splice(Number(answer) - 1, 1))
    note(t, patient, "treated", "injuries", { args: { injury: injuryName(injury) }, tone: "good" });
}

/** False for a potion that does nothing for this patient. */
function takesEffect(t: D20Table, patient: D20Fighter, { system: { kind } }: Consumable): boolean {
  const { bout } = patient.system;
  if (kind !== "healingPotion" && kind !== "alchemy") return true;
  const blocked = injuryTotal(patient, "magicBlock") > 0;
  const repeated = kind === "healingPotion" && bout.potion;
  if (blocked || repeated)
    note(t, patient, blocked ? "potionBlocked" : "potionRepeated", "consumables", { tone: "warning" });
  if (kind === "healingPotion") {
    bout.potion = t.isFighting(patient);
    note(t, patient, "addiction", "consumables");
  }
  return !blocked && !repeated;
}

function benefit(t: D20Table, user: D20Fighter, patient: D20Fighter, item: Consumable): void {
  const { name, system } = item;
  for (const effect of [...(KIND_RULES[system.kind].cures ?? []), system.cures])
    if (effect !== "none") removeEffect(t, patient, effect);
  if (system.kind === "splint") treatInjury(t, user, patient);
  if (system.kind === "antidote" && t.isFighting(patient)) {
    patient.system.bout.poisonProof = true;
    note(t, patient, "antidote", "consumables", { tone: "good" });
  }
  for (const pool of POOLS) restore(t, patient, pool, system[pool]);
  const { health, turns } = healingOf(item, t.settings);
  // Outside a fight nobody counts turns, so it all comes at once.
  if (turns === 0 || !t.isFighting(patient)) return heal(t, patient, health * Math.max(1, turns));
  patient.system.mending = [...patient.system.mending.filter((other) => other.name !== name), { name, health, turns }];
  note(t, patient, "mends", "consumables", { detail: text("d20.waiting.mending", { name, health, turns }) });
}

function consume(t: D20Table, user: D20Fighter, patient: D20Fighter, item: Consumable): void {
  const { damage, damageType, effect } = item.system;
  note(t, user, patient === user ? "uses" : "usesOn", "consumables", {
    args: { item: item.name, target: mention(patient) },
  });
  spendCharge(user, item);
  if (takesEffect(t, patient, item)) benefit(t, user, patient, item);
  if (damage > 0) hurt(t, patient, { amount: damage, source: item.name, types: [damageType], by: user });
  if (effect !== "none" && isStanding(patient)) applyEffect(t, patient, effect, { by: user });
}

/** Poison goes only on one's own weapon. */
function usingItem(id: string, onOther: boolean): D20Action {
  const items = ({ self }: D20Use): Consumable[] =>
    usableConsumables(self).filter(({ system }) => !onOther || system.kind !== "poison");
  const itemOf = (use: D20Use): Consumable => pickedItem(use, "item", items(use));
  const patientOf = (use: D20Use): D20Fighter => (onOther ? use.target : use.self);
  return deed({
    id,
    group: "item",
    rule: "consumables",
    ...(onOther && { targets: [1, 1], intent: (use) => (isHarmful(itemOf(use), use.t.settings) ? "harm" : "help") }),
    params: [
      {
        name: "item",
        kind: "pick",
        spread: true,
        none: text("d20.refused.emptyBag"),
        options: (use) => items(use).map(itemOption),
      },
    ],
    price(use) {
      const { skill } = KIND_RULES[itemOf(use).system.kind];
      return { cost: skill && !use.self.system.nature[skill] ? "full" : "attack" };
    },
    offered: (use) => items(use).length > 0,
    check(use) {
      const { t, self } = use;
      const { kind, range } = itemOf(use).system;
      checkArms(t, self);
      if (kind === "poison") weaponToCoat(use);
      const patient = patientOf(use);
      if (kind === "repairKit" && !patient.system.nature.construct) t.refuse(text("d20.refused.onlyConstructs"));
      if (patient === self) return;
      checkOther(t, self, patient);
      checkReach(t, self, patient, range ?? t.settings.reach.melee);
    },
    run(use) {
      const item = itemOf(use);
      if (item.system.kind === "poison") coat(use.t, use.self, weaponToCoat(use), item);
      else consume(use.t, use.self, patientOf(use), item);
    },
  });
}

export const consumables = [usingItem("useItem", false), usingItem("useItemOn", true)];
