/** Which techniques a weapon gives. */
import { keyOf } from "../../../engine/abilities/borne.ts";
import {
  type D20Context,
  type D20Item,
  type FighterData,
  MELEE_TECHNIQUES,
  type MeleeTechnique,
  type Size,
  type Technique,
  type TechniqueId,
  TECHNIQUES,
  type Weapon,
} from "../fields/index.ts";
import { itemsOf, servesAt } from "./equipment.ts";
import { grantOf } from "./abilities.ts";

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

/** How a weapon's list or a grant names the technique. */
export const techniqueKey = (item: Technique): string =>
  item.system.technique === "none" ? keyOf(item) : item.system.technique;

/** Tests for the techniques that come with the weapon, with the fighter's items or with a grant. */
function learning(fighter: FighterData, weapon: Weapon, ctx?: D20Context): (key: string) => boolean {
  const keys = [...listOf(weapon), ...weapon.system.techniques, ...itemsOf(fighter, "d20Technique").map(techniqueKey)];
  const occasion = { ctx, item: weapon };
  const anyGranted = grantOf(fighter, "technique", undefined, occasion) !== undefined;
  return (key) => keys.includes(key) || (anyGranted && grantOf(fighter, "technique", key, occasion) !== undefined);
}

export const knowsTechnique = (fighter: FighterData, weapon: Weapon, id: TechniqueId, ctx?: D20Context): boolean =>
  servesAt(weapon, rangeOfTechnique(id)) && learning(fighter, weapon, ctx)(id);

/** The weapon's own techniques, in the book's order, and then those that its bearer has learnt. */
export function techniquesOf(fighter: FighterData, weapon: Weapon): TechniqueId[] {
  const [usual, knows] = [listOf(weapon), learning(fighter, weapon)];
  const others = TECHNIQUES.filter((id) => knows(id) && !usual.includes(id));
  return [...usual, ...others].filter((id) => servesAt(weapon, rangeOfTechnique(id)));
}

/** A GM's own techniques that the fighter can use with the weapon. A carried copy hides the definition of its key. */
export function ownTechniquesOf(fighter: FighterData, weapon: Weapon, ctx: D20Context): Technique[] {
  const isOwn = (item: D20Item): item is Technique => item.type === "d20Technique" && item.system.technique === "none";
  const all = [...fighter.items.filter(isOwn), ...(ctx.world.definitions?.filter(isOwn) ?? [])];
  if (all.length === 0) return all;
  const knows = learning(fighter, weapon, ctx);
  return all.filter(
    (one) =>
      servesAt(weapon, one.system.kind) &&
      knows(keyOf(one)) &&
      all.find((first) => keyOf(first) === keyOf(one)) === one,
  );
}
