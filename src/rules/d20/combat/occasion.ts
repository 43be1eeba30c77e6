/** An attack as abilities see it. */
import { amended } from "../../../engine/abilities/occasion.ts";
import { keyOf } from "../../../engine/abilities/borne.ts";
import { carriesAbilities, damageTypesOf, grantOf, hasAbilities } from "../derived/index.ts";
import {
  type D20Context,
  type D20Fighter,
  type D20Occasion,
  DAMAGE_TYPES,
  type DamageType,
  type Weapon,
} from "../fields/index.ts";
import type { Attack, Blow } from "./blow.ts";

/** The attacker's side of a blow, before any die. */
export function occasionOfBlow(
  blow: Blow,
  weapon: Weapon | undefined,
  target?: D20Fighter,
  unaware = false,
): D20Occasion {
  const { source, technique = "", action, range } = blow;
  const using = source ? [keyOf(source), source.name, ...source.system.tags].join("\n") : technique;
  return {
    other: target,
    item: weapon ?? source,
    through: source && carriesAbilities(source.system) ? [source] : undefined,
    action,
    range,
    damageKind: blow.types ?? damageTypesOf(weapon, blow.type),
    facts: { using, unaware: unaware && target ? target.id : "" },
  };
}

/** The same, with the damage types that the attacker's abilities add. */
export function occasionOf(
  ctx: D20Context,
  { attacker, target, blow, weapon, unaware, advantage }: Attack,
): D20Occasion & { damageKind: DamageType[] } {
  const occasion = occasionOfBlow(blow, weapon, target, unaware);
  if (advantage) occasion.facts = { ...occasion.facts, advantage };
  const damageKind = blow.types ?? damageTypesOf(weapon, blow.type);
  if (!hasAbilities(attacker, occasion, ctx)) return Object.assign(occasion, { damageKind });
  const asked = amended(occasion, { ctx });
  const added = grantOf(attacker, "damageType", undefined, asked)
    ? DAMAGE_TYPES.filter((type) => !damageKind.includes(type) && grantOf(attacker, "damageType", type, asked))
    : [];
  return Object.assign(occasion, { damageKind: [...damageKind, ...added] });
}
