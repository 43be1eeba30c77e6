/** Which techniques a weapon gives. */
import {
  type FighterData,
  MELEE_TECHNIQUES,
  type MeleeTechnique,
  type Size,
  type TechniqueId,
  TECHNIQUES,
  type Weapon,
} from "../fields/index.ts";
import { servesAt } from "./equipment.ts";

type Lists = Partial<Record<string, readonly MeleeTechnique[]>>;

const LISTS: Record<Size, Lists> = {
  light: {
    blunt: ["headBlow", "armBlow", "dentArmour", "delayedSwing", "menacingBlows"],
    slashing: ["cuttingLunge", "quickCoat", "clumsyBlows", "circularStrike", "hamstring"],
    piercing: ["piercingLunge", "jointStrike", "quickCoat", "pounce", "quickStrike"],
  },
  medium: {
    blunt: ["dentArmour", "armBlow", "breakShield", "disorientingStrike", "topplingStrike"],
    slashing: ["crossguardStrike", "fingerStrike", "defensiveStance", "cruelStrike", "flatStrike"],
    piercing: ["piercingLunge", "jointStrike", "legStab", "stab", "quickStrike"],
  },
  heavy: {
    blunt: ["breakShield", "mightyStrike", "sunderArmour", "shovingLunge", "twoHandedStrike"],
    slashing: ["cleave", "breakShield", "deepLunge", "hamstring", "recklessAttack"],
    piercing: ["headBlow", "legStab", "stab", "distractingStrike", "penetratingStrike"],
  },
};

/** A polearm that the book gives no list has the ordinary one of its size and type. */
const POLEARM_LISTS: Record<Size, Lists> = {
  light: {},
  medium: {
    slashing: ["reachStrike", "cleave", "fingerStrike", "prepareStrike", "runningStrike"],
    piercing: ["reachStrike", "piercingLunge", "jointStrike", "distractingStrike", "prepareStrike"],
  },
  heavy: {
    piercing: ["reachStrike", "breakShield", "stab", "prepareStrike", "penetratingStrike"],
    blunt: ["reachStrike", "breakShield", "sunderArmour", "prepareStrike", "penetratingStrike"],
  },
};

const MELEE = new Set<TechniqueId>(MELEE_TECHNIQUES);
export const rangeOfTechnique = (id: TechniqueId): "melee" | "ranged" => (MELEE.has(id) ? "melee" : "ranged");

function listOf({ system: { kind, size, polearm, damageType, extraType } }: Weapon): readonly TechniqueId[] {
  if (kind !== "melee") return [];
  const type = damageType in LISTS[size] ? damageType : extraType;
  return (polearm ? POLEARM_LISTS[size][type] : undefined) ?? LISTS[size][type] ?? [];
}

export function knowsTechnique(fighter: FighterData, weapon: Weapon, id: TechniqueId): boolean {
  if (!servesAt(weapon, rangeOfTechnique(id))) return false;
  return (
    listOf(weapon).includes(id) ||
    weapon.system.techniques.includes(id) ||
    fighter.items.some((item) => item.type === "d20Technique" && item.system.technique === id)
  );
}

/** The weapon's own techniques, in the book's order, and then those that its bearer has learnt. */
export const techniquesOf = (fighter: FighterData, weapon: Weapon): TechniqueId[] =>
  [...new Set([...listOf(weapon), ...TECHNIQUES])].filter((id) => knowsTechnique(fighter, weapon, id));
