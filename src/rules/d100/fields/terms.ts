/** The rulebook's fixed lists. Each is labelled under the text key named beside it. */

/** `d100.trait`, as are the skills. */
export const ATTRIBUTES = [
  "melee",
  "ranged",
  "strength",
  "agility",
  "toughness",
  "intellect",
  "will",
  "perception",
  "charisma",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const SKILL_ATTRIBUTE = {
  acrobatics: "agility",
  athletics: "strength",
  riding: "agility",
  thievery: "agility",
  lockpicking: "intellect",
  observation: "perception",
  stealth: "agility",
  block: "strength",
  command: "charisma",
  parry: "melee",
  dodge: "agility",
  intimidate: "strength",
  deceive: "charisma",
  rumours: "charisma",
  trade: "intellect",
  persuade: "charisma",
  insight: "perception",
} as const satisfies Record<string, Attribute>;
export type Skill = keyof typeof SKILL_ATTRIBUTE;

/** `d100.skillGroup` */
export const SKILL_GROUPS = {
  general: ["acrobatics", "athletics", "riding", "thievery", "lockpicking", "observation", "stealth"],
  military: ["block", "command", "parry", "dodge"],
  social: ["intimidate", "deceive", "rumours", "trade", "persuade", "insight"],
} as const satisfies Record<string, readonly Skill[]>;
export const SKILLS: readonly Skill[] = Object.values(SKILL_GROUPS).flat();

/** `d100.rank` */
export const RANKS = ["untrained", "known", "trained", "expert", "master"] as const;
export type Rank = (typeof RANKS)[number];
export const RANK_MODIFIER: Record<Rank, number> = { untrained: -20, known: 0, trained: 10, expert: 20, master: 30 };

/** `d100.class`. A player character's class is not read. */
export const CLASSES = ["pawn", "elite", "master"] as const;

/** `d100.location` */
export const LOCATIONS = ["head", "rightArm", "leftArm", "body", "rightLeg", "leftLeg"] as const;
export type Location = (typeof LOCATIONS)[number];

/** `d100.part`: a wound table serves both arms, or both legs. */
export const PARTS = ["head", "arm", "body", "leg"] as const;
export type Part = (typeof PARTS)[number];

/** `d100.damageKind` */
export const DAMAGE_KINDS = ["cutting", "piercing", "blunt", "energy"] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

/** `d100.bleeding`, the mildest first. */
export const BLEEDING = ["none", "light", "heavy", "deadly"] as const;
export type Bleeding = (typeof BLEEDING)[number];

/** `d100.limb` */
export const LIMB_STATES = ["none", "useless", "lost"] as const;

/** `d100.organ`: there are two of each to lose. */
export const ORGANS = ["none", "eye", "ear"] as const;

/** `d100.posture` */
export const POSTURES = ["standing", "crouching", "prone"] as const;
export type Posture = (typeof POSTURES)[number];

/** `d100.cover` */
export const COVERS = ["none", "half", "full"] as const;

/** `d100.hand`. A two-handed weapon in either hand fills both. */
export const HANDS = ["none", "right", "left"] as const;
export type Hand = Exclude<(typeof HANDS)[number], "none">;

/** `d100.weaponKind`. All but crossbows and firearms add the Strength bonus. */
export const WEAPON_KINDS = ["melee", "bow", "sling", "thrown", "crossbow", "firearm"] as const;

/** `d100.status`: conditions that can run out. `slowed` leaves one half action, `reeling` acts last. */
export const CONDITIONS = [
  "stunned",
  "dazed",
  "disoriented",
  "blinded",
  "helpless",
  "asleep",
  "inspired",
  "surprised",
  "slowed",
  "reeling",
  "dying",
] as const;
export type ConditionId = (typeof CONDITIONS)[number];

/** `d100.down`: why a fighter is out of the fight, which decides what brings them round. */
export const DOWN_CAUSES = ["none", "pain", "fatigue", "knockout", "wounds"] as const;
export type DownCause = (typeof DOWN_CAUSES)[number];

/** `d100.trait`: what an injury's penalty falls on. */
export const PENALTY_TARGETS = ["all", ...ATTRIBUTES] as const;

/** `d100.trait`: what a spell or an item can raise or lower for a while. */
export const BOOSTS = ["none", ...PENALTY_TARGETS, "painPool", "protection"] as const;
export type Boost = (typeof BOOSTS)[number];

/** `d100.mechanic`: those that a weapon has as fields of its own. The last two also work as a talent or trait. */
export const QUALITIES = ["twoHanded", "dagger", "bearded", "pistol", "lastingPain", "severity"] as const;

/** `d100.mechanic`. `painPool`, `naturalArmour`, `lastingPain` and `severity` read the feature's `value`. */
export const MECHANICS = [
  "none",
  "offHand",
  "swiftFlurry",
  "relentlessFlurry",
  "quickDraw",
  "shakeOffDaze",
  "painPool",
  "sureFooted",
  "darkSight",
  "painless",
  "bloodless",
  "handless",
  "naturalArmour",
  ...QUALITIES,
] as const;
export type Mechanic = (typeof MECHANICS)[number];
