/** How the simulator plays a d20 fighter; docs/simulator.md says the same in words. */
import { keyOf } from "../../engine/abilities/borne.ts";
import { areaFrom } from "../../engine/map/fields.ts";
import {
  closeIn,
  harmful,
  isSafeToAim,
  oneOf,
  type Plan,
  type Policy,
  type Situation,
} from "../../engine/simulation/policy.ts";
import { spellBlow } from "./actions/magic.ts";
import type { Blow } from "./combat/blow.ts";
import { expectedDamage } from "./combat/hit.ts";
import {
  ammunitionLeft,
  hasAbilities,
  hasEffect,
  hasNature,
  healingOf,
  isBroken,
  isStanding,
  itemsOf,
  movement,
  ownTechniquesOf,
  type Range,
  rangeOf,
  reachOf,
  readyWeapons,
  shotsLeft,
  techniquesOf,
  usableConsumables,
  weaponsInHand,
} from "./derived/index.ts";
import type { D20, Spell, Weapon } from "./fields/index.ts";
import { TECHNIQUE_RULES } from "./combat/techniques.ts";
import { isBadlyHurt, TASTE } from "./abilities/plans.ts";
import { abilityPlans } from "../../engine/simulation/ability-plans.ts";
import { vocabulary } from "./abilities/vocabulary.ts";

function* mending({ ctx, self, foe, within }: Situation<D20>): Generator<Plan> {
  const cure = itemsOf(self, "d20Spell").find(({ system }) => system.kind === "support" && system.health > 0);
  for (const ally of cure
    ? within(cure.system.range ?? reachOf(weaponsInHand(self, ctx.settings, "magic")[0], ctx.settings, "magic"))
    : []) {
    if (cure && ally.side === self.side && isStanding(ally) && isBadlyHurt(ally))
      yield { action: "cast", targets: [ally.id], options: { spell: cure.id } };
  }
  if (!isBadlyHurt(self)) return;
  const bleeding = hasEffect(self, "bleeding") || hasEffect(self, "pierced");
  const pressed = ctx.inReach(self, foe, ctx.settings.reach.melee);
  for (const item of usableConsumables(self)) {
    const { kind } = item.system;
    const heals = healingOf(item, ctx.settings).health > 0 && self.system.mending.length === 0;
    const wanted = kind === "healingPotion" ? !self.system.bout.potion : heals && (bleeding || !pressed);
    if (wanted) yield { action: "useItem", options: { item: item.id } };
  }
}

const hasAmmunition = ({ self }: Situation<D20>, weapon: Weapon): boolean =>
  weapon.system.kind !== "ranged" || ammunitionLeft(self, weapon) > 0;

function getsThrough(
  { ctx, self, foe }: Situation<D20>,
  weapon: Weapon | undefined,
  blow: Omit<Blow, "name" | "action">,
): boolean {
  if (blow.damage === "none") return false;
  const attack = {
    attacker: self,
    target: foe,
    blow: { name: "", action: "strike", ...blow },
    weapon,
    close: true,
    action: true,
  };
  return expectedDamage(ctx, attack) > 0;
}

/** Whether a mage with no focus can harm the foe. */
const bareMagic = (situation: Situation<D20>): boolean =>
  hasNature(situation.self, "mage") && getsThrough(situation, undefined, { range: "magic", types: ["magical"] });

const weaponHarms = (situation: Situation<D20>, weapon: Weapon | undefined): boolean =>
  getsThrough(situation, weapon, { range: rangeOf(weapon) });

const usableWeapons = (situation: Situation<D20>): Weapon[] =>
  itemsOf(situation.self, "d20Weapon").filter(
    (weapon) => !isBroken(weapon, situation.ctx.settings) && hasAmmunition(situation, weapon),
  );

/** A spell with no damage is worth casting while the foe lacks its effect. */
function spellHarms(situation: Situation<D20>, spell: Spell): boolean {
  const { noDamage, effect } = spell.system;
  if (noDamage) return effect !== "none" && !situation.foe.system.effects.some(({ id }) => id === effect);
  return getsThrough(situation, weaponsInHand(situation.self, situation.ctx.settings, "magic")[0], spellBlow(spell));
}

const attackSpells = ({ self }: Situation<D20>): Spell[] =>
  itemsOf(self, "d20Spell").filter(({ system }) => system.kind === "attack" && system.mana <= self.system.mana.value);

const isArmedAgainst = (situation: Situation<D20>): boolean =>
  usableWeapons(situation).some((weapon) => weaponHarms(situation, weapon)) ||
  bareMagic(situation) ||
  weaponHarms(situation, undefined);

const canHarm = (situation: Situation<D20>): boolean =>
  isArmedAgainst(situation) ||
  attackSpells(situation).some((spell) => !spell.system.noDamage && spellHarms(situation, spell));

/** Picks among the ready weapons that can harm the foe: a melee weapon when adjacent, and any other from afar. */
function weaponFor(situation: Situation<D20>, close: boolean): Weapon | undefined {
  const ready = harmful(
    readyWeapons(situation.self, situation.ctx.settings).filter((weapon) => hasAmmunition(situation, weapon)),
    (weapon) => weaponHarms(situation, weapon),
    () => isArmedAgainst(situation),
  );
  const held = ready.filter(({ system }) => system.held !== "stowed" || system.natural);
  const choice = held.length > 0 ? held : ready;
  return choice.find(({ system }) => (system.kind === "melee") === close) ?? choice[0];
}

function rangeWith(situation: Situation<D20>, weapon: Weapon | undefined): Range {
  return !weapon && hasNature(situation.self, "mage") && (bareMagic(situation) || !weaponHarms(situation, undefined))
    ? "magic"
    : rangeOf(weapon);
}

function* attacks(situation: Situation<D20>, weapon: Weapon | undefined, close: boolean): Generator<Plan> {
  const { ctx, self, foe, dice } = situation;
  const targets = [foe.id];
  const affordable = attackSpells(situation).filter((spell) => spellHarms(situation, spell));
  const spell = oneOf(
    dice,
    affordable.filter(({ system }) => isSafeToAim(situation, areaFrom(system, Infinity))),
  );
  if (spell) yield { action: "cast", targets, options: { spell: spell.id } };
  const range = rangeWith(situation, weapon);
  const options = weapon && { weapon: weapon.id };
  if (weapon && range !== "magic" && dice.rollDie(2) === 1) {
    const left = self.system[range === "melee" ? "stamina" : "focus"].value;
    const usable = techniquesOf(self, weapon).filter(
      (id) => TECHNIQUE_RULES[id].blow && TECHNIQUE_RULES[id].cost <= left,
    );
    const own = ownTechniquesOf(self, weapon, ctx).filter(({ system }) => system.cost <= left);
    const technique = oneOf(dice, [...usable, ...own]);
    if (typeof technique === "string") yield { action: technique, targets, options };
    else if (technique) yield { action: "useTechnique", targets, options: { ...options, technique: keyOf(technique) } };
  }
  yield {
    action: { melee: "strike", ranged: close ? "quickShot" : "shoot", magic: "magicAttack" }[range],
    targets,
    options,
  };
}

function* rearming(situation: Situation<D20>): Generator<Plan> {
  const spare = harmful(
    usableWeapons(situation),
    (weapon) => weaponHarms(situation, weapon),
    () => isArmedAgainst(situation),
  );
  for (const weapon of spare) yield { action: "equip", options: { item: weapon.id } };
}

export const policy: Policy<D20> = {
  canHarm,
  distanceOffMap(self, settings) {
    const [bow] = weaponsInHand(self, settings, "ranged");
    const shoots = bow && ammunitionLeft(self, bow) > 0 && weaponsInHand(self, settings, "melee").length === 0;
    return shoots ? reachOf(bow, settings, "ranged") : undefined;
  },
  *plans(situation) {
    const { ctx, self, foe } = situation;
    const { turn, grapple } = self.system;
    if (hasAbilities(self)) yield* abilityPlans(situation, vocabulary, TASTE);
    if (!turn.move && !turn.attack) return;
    if (grapple) yield { action: grapple.role === "held" ? "breakFree" : "strikeHeld" };
    if (hasEffect(self, "dominated") || hasEffect(self, "prone")) yield { action: "standUp" };
    const close = ctx.inReach(self, foe, ctx.settings.reach.melee);
    const weapon = weaponFor(situation, close);
    if (weapon && shotsLeft(weapon) === 0) yield { action: "reload", options: { weapon: weapon.id } };
    if (turn.attack) {
      yield* mending(situation);
      if (!weapon) yield* rearming(situation);
      yield* attacks(situation, weapon, close);
    }
    yield* closeIn(situation, movement(self, ctx.settings, ctx).total, reachOf(weapon, ctx.settings, rangeOf(weapon)));
  },
};
