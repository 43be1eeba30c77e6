/** The magic auto-attack, and spells. */
import type { Intent } from "../../../engine/action.ts";
import { optionsOf } from "../../../engine/answers.ts";
import { itemOption, ONE_TARGET, picked } from "../../../engine/params.ts";
import { areEnemies } from "../../../engine/state.ts";
import { about, text } from "../../../engine/text.ts";
import { aimedArea, caughtIn, checkAim, logCaught, type PlacedArea } from "../../../engine/map/areas.ts";
import { areaFrom } from "../../../engine/map/fields.ts";
import type { Area } from "../../../engine/map/scene-map.ts";
import { isWalledOff } from "../../../engine/map/walls.ts";
import { runAttackAction } from "../combat/attack-action.ts";
import type { AttackAction, Blow } from "../combat/blow.ts";
import { checkAttackAction, checkMayHarm, checkOther, checkReach, reachFor } from "../combat/targets.ts";
import {
  damageTypesOf,
  harmsOnUse,
  hasNature,
  isAway,
  isDead,
  itemsOf,
  readyWeapons,
  usesOf,
  weaponsInHand,
} from "../derived/index.ts";
import { onMap } from "../distance.ts";
import { note } from "../log.ts";
import { support } from "../harm/item-effects.ts";
import {
  type D20Fighter,
  type D20Context,
  type D20Use,
  DAMAGE_TYPES,
  type DamageType,
  type Spell,
  type Weapon,
} from "../fields/index.ts";
import { attackActionOf, weaponOf } from "./attacks.ts";
import { defineAction } from "./define.ts";
import { itemChoice } from "./params.ts";
import { occasionOfBlow } from "../combat/occasion.ts";

const foci = ({ ctx, self }: D20Use): Weapon[] => readyWeapons(self, ctx.settings, "magic");
const heldFocus = ({ ctx, self }: D20Use): Weapon | undefined => weaponsInHand(self, ctx.settings, "magic")[0];
const magicOf = (type: DamageType): DamageType[] => (type === "magical" ? [type] : [type, "magical"]);

/** The damage types to offer: the focus's own first, and then those that the attacker's aspect allows. */
function autoAttackTypes(use: D20Use): DamageType[] {
  const { aspect } = use.self.system;
  const types = new Set([weaponOf(use)?.system.damageType ?? "magical"]);
  if (aspect === "dark") types.add("dark");
  if (aspect === "light" && hasNature(use.self, "mage")) types.add("holy");
  return [...types];
}

function autoAttack(use: D20Use): AttackAction {
  const [focus, type] = [weaponOf(use), picked(use, "type", DAMAGE_TYPES)];
  const types = focus ? damageTypesOf(focus, type) : magicOf(type);
  return attackActionOf(use, {
    name: text("d20.action.magicAttack.name"),
    range: "magic",
    action: "magicAttack",
    types,
  });
}

export const magicAttack = defineAction({
  id: "magicAttack",
  group: "magic",
  rule: "magic",
  attack: true,
  targets: ONE_TARGET,
  price: "attack",
  params: [
    {
      name: "weapon",
      kind: "pick",
      spread: true,
      none: text("d20.refused.noFocus"),
      options(use) {
        const held = foci(use).map(itemOption);
        return held.length === 0 && hasNature(use.self, "mage")
          ? [{ id: "unarmed", label: text("d20.noFocus") }]
          : held;
      },
    },
    { name: "type", kind: "pick", options: (use) => optionsOf("d20.damageType", autoAttackTypes(use)) },
  ],
  offered: (use) => hasNature(use.self, "mage") || foci(use).length > 0,
  check: (use) => checkAttackAction(use.ctx, autoAttack(use)),
  run: (use) => runAttackAction(use.ctx, autoAttack(use)),
});

const knownSpell = itemChoice("spell", text("d20.refused.noSpell"), ({ self }) => itemsOf(self, "d20Spell"));

/** All effects are harmful, so a support spell that applies one and heals nothing counts as harm. */
function intentOf(spell: Spell): Intent {
  const { kind, effect, health } = spell.system;
  return kind === "attack" || ((effect !== "none" || harmsOnUse(spell)) && health === 0) ? "harm" : "help";
}

export function spellBlow(source: Spell): Blow {
  const { name, system } = source;
  return {
    name,
    source,
    action: "cast",
    range: "magic",
    hit: system.accuracy,
    damage: system.noDamage ? "none" : "ordinary",
    bonus: system.damage,
    types: magicOf(system.damageType),
    reach: system.range ?? undefined,
    area: system.area > 0,
    spread: [1, system.area > 0 ? Infinity : 1],
    effect: system.effect === "none" ? undefined : system.effect,
  };
}

const spellAttack = (use: D20Use): AttackAction => attackActionOf(use, spellBlow(knownSpell.of(use)), heldFocus(use));

/**
 * The fighters whom a spell covers: its targets and, on a map, everyone in its area around the first, unless behind a
 * wall.
 */
function caught(ctx: D20Context, named: D20Fighter[], { system: { area } }: Spell): D20Fighter[] {
  const [centre] = named;
  const around =
    centre && area > 0 && onMap(ctx, centre)
      ? ctx.near(centre, area).filter((one) => !isWalledOff(ctx, centre, one))
      : [];
  return [...new Set([...named, ...around.filter((one) => !isDead(one) && !isAway(one))])];
}

const rangeOf = (use: D20Use): number => reachFor(use.ctx, spellAttack(use));

const areaOf = (use: D20Use): Area | undefined => areaFrom(knownSpell.of(use).system, rangeOf(use));

/** A circle with no aim is measured in cells from its first target, so `caught` finds those in it. */
function placedArea(use: D20Use): PlacedArea | undefined {
  const area = areaOf(use);
  return use.ctx.command.aim || area?.shape !== "circle" ? aimedArea(use.ctx, use.self, area) : undefined;
}

function checkSupport(use: D20Use): void {
  const { ctx, self, targets } = use;
  const { system } = knownSpell.of(use);
  if (targets.length > 1 && system.area === 0) ctx.refuse(text("refused.tooManyTargets", { most: 1 }));
  for (const target of targets.filter((one) => one !== self)) {
    checkOther(ctx, self, target);
    if (intentOf(knownSpell.of(use)) === "harm") checkMayHarm(ctx, self, target);
    if (areEnemies(self, target) && system.effect === "none" && usesOf(knownSpell.of(use)).length === 0)
      ctx.limit(about("d20.refused.enemy", target));
    checkReach(ctx, self, target, rangeOf(use), true);
  }
}

/** An attack spell spares its caster. A support spell reaches an enemy only if they are targeted. */
function reachedBy(use: D20Use): D20Fighter[] {
  const { ctx, self, targets } = use;
  const spell = knownSpell.of(use);
  const placed = placedArea(use);
  const inside = placed && caughtIn(ctx, self, placed).filter((one) => !isDead(one) && !isAway(one));
  if (spell.system.kind === "attack") return (inside ?? caught(ctx, targets, spell)).filter((one) => one !== self);
  // An aimed curse has no named enemies, so it falls on all of those inside.
  if (inside && intentOf(spell) === "harm") return inside.filter((one) => one !== self);
  if (targets.length > 0 && harmsOnUse(spell))
    return caught(ctx, targets, spell).filter((one) => one !== self || targets.includes(one));
  const named = targets.length > 0 ? targets : [self];
  return (inside ?? caught(ctx, named, spell)).filter((one) => targets.includes(one) || !areEnemies(self, one));
}

export const cast = defineAction({
  id: "cast",
  group: "magic",
  rule: "magic",
  attack: true,
  intent: (use) => intentOf(knownSpell.of(use)),
  affects: reachedBy,
  area: areaOf,
  targets: [0, Infinity],
  params: [knownSpell.spread],
  price(use) {
    const { fullAction, mana } = knownSpell.of(use).system;
    return {
      cost: fullAction ? "full" : "attack",
      pool: "mana",
      amount: mana,
      occasion: occasionOfBlow(spellBlow(knownSpell.of(use)), heldFocus(use)),
    };
  },
  offered: knownSpell.any,
  check(use) {
    const area = areaOf(use);
    if (area && (use.ctx.command.aim || placedArea(use))) {
      checkAim(use.ctx, use.self, area);
      if (intentOf(knownSpell.of(use)) === "harm")
        for (const target of reachedBy(use)) checkMayHarm(use.ctx, use.self, target);
      return;
    }
    if (knownSpell.of(use).system.kind === "support") return checkSupport(use);
    if (use.targets.length === 0) use.ctx.refuse(text("refused.noTarget"));
    checkAttackAction(use.ctx, spellAttack(use));
  },
  run(use) {
    const { ctx, self } = use;
    const spell = knownSpell.of(use);
    const [placed, targets] = [placedArea(use), reachedBy(use)];
    if (placed) logCaught(ctx, targets);
    if (spell.system.kind === "attack") {
      const from = placed?.origin ?? (spell.system.area > 0 ? use.targets[0]?.place : undefined) ?? undefined;
      return runAttackAction(ctx, { ...spellAttack(use), blow: { ...spellBlow(spell), from }, targets });
    }
    note(ctx, self, "d20.log.casts", "magic", { args: { name: spell.name } });
    for (const target of targets) support(ctx, self, target, spell);
  },
});
