/** The modifiers and damage of attacks and defences, for the rules and the sheet alike. */
import { atLeast, modifier, type Sum, sum, type Term } from "../../../engine/modifiers.ts";
import { type Label, text } from "../../../engine/text.ts";
import type { Attribute, D20Occasion, FighterData, Settings, Weapon } from "../fields/index.ts";
import { damageTypesOf, type Holdable, type Range, shieldBonus, weaponDamage } from "./equipment.ts";
import { shieldOf, weaponsInHand } from "./hands.ts";
import type { AttackKind, DefenceKind } from "./pending.ts";
import { type RollBasis, rollModifier, type RollModifier } from "./rolls.ts";
import { withAbilities } from "./abilities.ts";
import { effectTerms } from "./effects.ts";
import { DEFENCE_KINDS } from "./terms.ts";

const ATTACKS: Record<Range, [AttackKind, Attribute]> = {
  melee: ["strike", "str"],
  ranged: ["shot", "per"],
  magic: ["spell", "mag"],
};

export const DEFENCE_ATTRIBUTES: Record<DefenceKind, Attribute> = {
  dodge: "ref",
  parry: "end",
  dive: "ref",
  block: "end",
  counterspell: "wil",
};

/** With no weapon the range is melee. */
export function rangeOf(weapon: Weapon | undefined): Range {
  const kind = weapon?.system.kind ?? "melee";
  return kind === "focus" ? "magic" : kind;
}

export function attackBasis(
  range: Range,
  weapon: Weapon | undefined,
  terms: Term[] = [],
  action = true,
  occasion: D20Occasion = { item: weapon, range },
): RollBasis {
  const [kind, attribute] = ATTACKS[range];
  return {
    kind,
    attribute,
    action,
    occasion,
    terms: [weapon && modifier(weapon.name, weapon.system.accuracy), ...terms],
  };
}

/** The modifier on the next ordinary attack with this weapon. */
export const attackModifier = (fighter: FighterData, settings: Settings, weapon?: Weapon): RollModifier =>
  rollModifier(fighter, settings, attackBasis(rangeOf(weapon), weapon));

/** Which of the base damage and the weapon's an attack deals. */
export type DamageBasis = "ordinary" | "base" | "weapon";

export function damageOf(
  fighter: FighterData,
  settings: Settings,
  weapon?: Weapon,
  {
    basis = "ordinary",
    terms = [],
    range,
    occasion,
  }: { basis?: DamageBasis; terms?: Term[]; range?: Range; occasion?: D20Occasion } = {},
): Sum {
  const arm = weapon
    ? modifier(weapon.name, weaponDamage(weapon, settings))
    : range !== "magic" && modifier(text("d20.unarmed"), settings.weapons.unarmedDamage);
  occasion ??= { item: weapon, range: rangeOf(weapon), damageKind: damageTypesOf(weapon) };
  const damage = sum(
    basis !== "weapon" && modifier(text("d20.field.baseDamage"), fighter.system.baseDamage),
    basis !== "base" && arm,
    ...terms,
    ...effectTerms(fighter, settings, ["damage"], occasion),
  );
  return atLeast(0, withAbilities(fighter, "damage", occasion, damage));
}

const IN_COVER = 5;

/** The bonus for cover, on a defence against a shot or magic. */
export const coverTerm = ({ system }: FighterData): Term =>
  system.stance.inCover && modifier(text("d20.status.inCover"), IN_COVER);

/** What a defence is made with, so that its abilities count: a parry uses a shield only if no weapon can. */
export function defendingItem(fighter: FighterData, settings: Settings, kind: DefenceKind): Holdable | undefined {
  if (kind === "counterspell") return weaponsInHand(fighter, settings, "magic")[0];
  if (kind === "parry") return weaponsInHand(fighter, settings)[0] ?? shieldOf(fighter, settings);
  return kind === "block" ? shieldOf(fighter, settings) : undefined;
}

/** Each defence's next roll, with the shield where one counts; blocking is listed only with a shield in hand. */
export function defenceModifiers(
  fighter: FighterData,
  settings: Settings,
): { id: DefenceKind; label: Label; sum: Sum }[] {
  const shield = shieldOf(fighter, settings);
  const kinds = DEFENCE_KINDS.filter((id) => id !== "block" || shield);
  return kinds.map((kind) => {
    const shielded = shield && (kind === "parry" || kind === "block");
    const close = kind === "dodge" || kind === "parry";
    const terms = [shielded && modifier(shield.name, shieldBonus(shield, settings)), !close && coverTerm(fighter)];
    const basis = {
      kind,
      attribute: DEFENCE_ATTRIBUTES[kind],
      terms,
      close,
      occasion: { item: defendingItem(fighter, settings, kind) },
    };
    const name = shielded && close && shield.system.size !== "light" ? "shieldParry" : kind;
    return { id: kind, label: text(`d20.defence.${name}`), sum: rollModifier(fighter, settings, basis) };
  });
}
