/** The rulebook's closed lists. A value's label is the text `d20.<list>.<value>`. */

export const ATTRIBUTES = ["str", "ref", "end", "per", "mag", "wil", "det", "int"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const POOLS = ["stamina", "focus", "mana"] as const;
export type Pool = (typeof POOLS)[number];

/** Of weapons, armour and shields alike. */
export const SIZES = ["light", "medium", "heavy"] as const;
export type Size = (typeof SIZES)[number];

export const DAMAGE_TYPES = [
  "blunt",
  "piercing",
  "slashing",
  "magical",
  "pure",
  "fire",
  "ice",
  "storm",
  "holy",
  "dark",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** Effects that end by themselves after some turns. */
const TIMED_EFFECTS = [
  "bleeding",
  "pierced",
  "burning",
  "poisoned",
  "stunned",
  "dazed",
  "frostbite",
  "shock",
  "manaWeakness",
  "weakened",
  "exposed",
  "sundered",
] as const;

/** The 17 that the book names. */
export const EFFECTS = [...TIMED_EFFECTS, "dominated", "knockedBack", "disarmed", "prone", "blind"] as const;
export type Effect = (typeof EFFECTS)[number];

/** What can stay on a fighter: the book's effects, and what the disorienting strike leaves. */
export const BORNE_EFFECTS = [...EFFECTS, "disoriented"] as const;
export type BorneEffect = (typeof BORNE_EFFECTS)[number];

export const COMBOS = ["exposed", "bleeding", "stunned", "dominated"] as const;
export type Combo = (typeof COMBOS)[number];

/** Modifiers that wait for a later roll. */
export const PENDING = [
  "dodged",
  "parried",
  "countered",
  "flurry",
  "aimedShot",
  "piercingShot",
  "demoralised",
  "motivated",
  "headBlow",
  "circularStrike",
  "defensiveStance",
  "reachStrike",
  "prepareStrike",
  "distractingStrike",
  "recklessAttack",
  "snapShot",
  "takeAim",
] as const;
export type PendingId = (typeof PENDING)[number];

export const MELEE_TECHNIQUES = [
  "headBlow",
  "armBlow",
  "dentArmour",
  "delayedSwing",
  "menacingBlows",
  "cuttingLunge",
  "quickCoat",
  "clumsyBlows",
  "circularStrike",
  "hamstring",
  "piercingLunge",
  "jointStrike",
  "pounce",
  "quickStrike",
  "breakShield",
  "disorientingStrike",
  "topplingStrike",
  "crossguardStrike",
  "fingerStrike",
  "defensiveStance",
  "cruelStrike",
  "flatStrike",
  "legStab",
  "stab",
  "reachStrike",
  "cleave",
  "prepareStrike",
  "runningStrike",
  "distractingStrike",
  "mightyStrike",
  "sunderArmour",
  "shovingLunge",
  "twoHandedStrike",
  "deepLunge",
  "recklessAttack",
  "penetratingStrike",
] as const;
export type MeleeTechnique = (typeof MELEE_TECHNIQUES)[number];

export const RANGED_TECHNIQUES = [
  "skewShot",
  "longThrow",
  "rendingThrow",
  "limitShot",
  "thighShot",
  "hipShot",
  "armShot",
  "snapShot",
  "burst",
  "twoArrows",
  "takeAim",
] as const;

/** Each is also the id of its action. */
export const TECHNIQUES = [...MELEE_TECHNIQUES, ...RANGED_TECHNIQUES] as const;
export type TechniqueId = (typeof TECHNIQUES)[number];

const LASTING_INJURIES = [
  "minorScar",
  "festeringWound",
  "horribleScar",
  "brokenRibs",
  "internalInjury",
  "limp",
  "lostLeg",
  "lostArm",
  "lostEye",
] as const;
export const ELEMENTAL_INJURIES = [
  "burn",
  "magicalDisorder",
  "horribleBurn",
  "artificialBlindness",
  "searing",
  "silverSearing",
] as const;
export const INJURIES = [...LASTING_INJURIES, ...ELEMENTAL_INJURIES] as const;
export type InjuryId = (typeof INJURIES)[number];

/** The book's nine, and the poison that a blade is coated with. */
export const CONSUMABLES = [
  "bandage",
  "herbalBandage",
  "splint",
  "medicalKit",
  "healingPotion",
  "alchemy",
  "antidote",
  "repairKit",
  "other",
  "poison",
] as const;
export type ConsumableKind = (typeof CONSUMABLES)[number];
