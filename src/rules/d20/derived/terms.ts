/** The sets of terms that abilities choose from. */
import type { Terms } from "../../../engine/abilities/vocabulary.ts";
import { ATTRIBUTES, BORNE_EFFECTS, DAMAGE_TYPES, NATURES, POOLS, SIZES, TECHNIQUES } from "../fields/index.ts";

export const DEFENCE_KINDS = ["dodge", "parry", "dive", "block", "counterspell"] as const;

/** The palette's sections that `forbid` can close. */
export const FORBIDDEN_GROUPS = ["attack", "shot", "magic", "technique", "special", "grapple", "item"] as const;

export const PENALTIES = [
  "frostbite",
  "manaWeakness",
  "shock",
  "dominated",
  "exposed",
  "prone",
  "weakened",
  "blind",
  "held",
  "blow",
  "spoiledAim",
  "closeShot",
  "armour",
  "overloaded",
  "earlierFalls",
] as const;
export type Penalty = (typeof PENALTIES)[number];

export const SITUATIONS = [
  "down",
  "moved",
  "holder",
  "totalDefence",
  "guarding",
  "inCover",
  "unarmed",
  "shield",
  "twoWeapons",
  "unaware",
] as const;

/** The weapon's flags that count as its tags. */
export const WEAPON_TAGS = ["polearm", "twoHanded", "paired", "thrown", "natural", "silver", "magical"] as const;

/** The tags that have a name in each language. Any other word is a tag too. */
const TAGS = [
  "sword",
  "axe",
  "dagger",
  "mace",
  "hammer",
  "spear",
  "staff",
  "bow",
  "crossbow",
  "firearm",
  "shield",
  ...WEAPON_TAGS,
  "human",
  "beast",
  "undead",
  "construct",
  "mage",
  "flying",
  "light",
  "dark",
];

const PURPOSES = [
  "attack",
  "defence",
  ...DEFENCE_KINDS,
  "test",
  "resist",
  "grapple",
  "breakFree",
  "hold",
  "flee",
  "pursue",
  "deathSave",
  "injurySave",
  "pain",
  "balance",
  "sight",
  "persuasion",
  "intimidation",
];

const ATTACKS = [
  "strike",
  "preciseStrike",
  "strongStrike",
  "flurry",
  "shoot",
  "aimedShot",
  "piercingShot",
  "quickShot",
  "magicAttack",
  "cast",
  "technique",
  "deathGrip",
  "strikeHeld",
  "freeAttack",
];

export const TERMS: Record<string, Terms> = {
  tag: { labels: "d20.tag", values: TAGS, open: true },
  trait: { labels: "d20.attribute", values: ATTRIBUTES, definitions: "d20Feature" },
  purpose: { labels: "d20.purpose", values: PURPOSES },
  action: { labels: "d20.attackAction", values: ATTACKS },
  damageKind: { labels: "d20.damageType", values: DAMAGE_TYPES },
  status: {
    labels: "d20.status",
    values: [...BORNE_EFFECTS, "demoralised", "motivated", "held"],
    definitions: "d20Condition",
  },
  gauge: { labels: "d20.gauge", values: ["health", ...POOLS] },
  armour: { labels: "d20.armourClass", values: ["unarmoured", "bare", ...SIZES] },
  state: { labels: "d20.situation", values: SITUATIONS },
  flag: { labels: "d20.field.nature", values: NATURES },
  penalty: { labels: "d20.penalty", values: PENALTIES },
  forbidden: {
    labels: "d20.forbidden",
    values: ["acting", ...FORBIDDEN_GROUPS, "moving", "reaction", "defence", ...DEFENCE_KINDS],
  },
  denied: { labels: "d20.forbidden", values: ["reaction", "defence", ...DEFENCE_KINDS] },
  actionCost: { labels: "d20.cost", values: ["free", "move", "attack", "full", "reaction"] },
  budget: { labels: "d20.budgetPart", values: ["attack", "move", "reaction"] },
  rollKind: { labels: "d20.rollKind", values: ["roll", "attack", "defence", "attacked", "initiative"] },
  size: { labels: "d20.size", values: SIZES },
  passes: { labels: "d20.passes", values: [...SIZES, "innate"] },
  technique: { labels: "d20.technique", values: TECHNIQUES, definitions: "d20Technique" },
  means: { labels: "d20.technique", values: TECHNIQUES, open: true },
  gear: { labels: "ability.gear", values: ["weapon", "shield"] },
};
