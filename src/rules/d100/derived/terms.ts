/** The sets of terms that abilities choose from. */
import type { Terms } from "../../../engine/abilities/vocabulary.ts";
import { ATTRIBUTES, CONDITIONS, DAMAGE_KINDS, LOCATIONS, SKILLS, WEAPON_KINDS } from "../fields/index.ts";
import { GRADES } from "./state.ts";

const ids = (spaced: string): string[] => spaced.trim().split(/\s+/);

export const GAUGES = ["pain", "fatigue", "energy"] as const;

export const FLAGS = [
  "offHand",
  "swiftFlurry",
  "relentlessFlurry",
  "quickDraw",
  "shakeOffDaze",
  "sureFooted",
  "darkSight",
  "painless",
  "bloodless",
  "handless",
  "blindSense",
  "parriesShots",
  "parriesWithAnything",
  "blocksBehind",
  "alwaysCounters",
  "picksLocation",
] as const;
export type Flag = (typeof FLAGS)[number];

/** What `waive` can name, with the labels under `d100.modifier` of the terms that it takes out of a sum. */
const PENALTIES = {
  fatigue: "fatigue",
  exhausted: "exhausted",
  stunned: "stunned severeStun stunnedAgain",
  disoriented: "",
  dazed: "",
  surprised: "surprised",
  posture: "prone crouching",
  targetLow: "targetCrouching targetProne",
  sprinting: "",
  targetSprinting: "targetSprinting",
  wounds: "",
  agony: "agony",
  untrained: "rank",
  difficultGround: "difficultGround",
  fog: "fog",
  dimLight: "dimLight",
  byEar: "byEar",
  secondWeapon: "secondWeapon",
  secondShot: "secondShot",
  flurry: "flurry",
  stun: "stun",
  disarm: "disarm",
  counter: "counter",
  feint: "feint",
  advancing: "advancing",
  calledShot: "calledShot",
  longRange: "longRange extremeRange",
  engaged: "engaged",
  exposed: "",
  overloaded: "",
};
export const PENALTY_OF = new Map(
  Object.entries(PENALTIES).flatMap(([id, labels]) => ids(labels).map((label) => [`d100.modifier.${label}`, id])),
);

/** The same for what a fighter's state gives to those who attack them. */
export const OPENING_OF = new Map([
  ["d100.modifier.targetStunned", "stunned"],
  ["d100.modifier.targetDisoriented", "disoriented"],
  ["d100.modifier.targetDazed", "dazed"],
  ["d100.modifier.targetProne", "posture"],
  ["d100.modifier.targetSprinting", "sprinting"],
]);

/** The statuses that an ability can put on and take off. `bleeding` is any grade, and light when applied. */
const STATUSES = [
  ...CONDITIONS,
  ...ids("severeStun bleeding lightBleeding heavyBleeding deadlyBleeding prone held exposed hooked unconscious dead"),
];

export const SITUATIONS = [
  "down",
  "wounded",
  "heavilyWounded",
  "agony",
  "exhausted",
  "unaware",
  "moved",
  "hasAttacked",
  "casting",
  "crouching",
  "mounted",
  "inCover",
  "holding",
  "guarding",
  "advancing",
  "sprinting",
  "unarmed",
  "shield",
  "twoWeapons",
  "difficultGround",
  "fog",
  "pawn",
  "elite",
  "master",
] as const;

/** The weapon's flags that count as its tags, as its kind does. */
export const WEAPON_TAGS = ["twoHanded", "dagger", "bearded", "pistol", "natural"] as const;

/** The tags that have a name in each language. Any other word is a tag too. */
const TAGS = [
  ...ids("sword axe mace hammer spear staff polearm shield fist spell"),
  ...WEAPON_KINDS.filter((kind) => kind !== "melee"),
  ...WEAPON_TAGS,
  ...ids("silver magical fire poison human beast undead construct mage flying"),
];

const PURPOSES = ids(`
  attack shot defence test opposed resist spell manoeuvre grapple movement balance stealth notice sight hearing
  overwatch pain ignoreInjury survival bleeding bandage knockout shakeOff direction`);

/** The actions that abilities can name. */
const ACTIONS = ids(`
  singleAttack measuredStrike powerAttack flurry charge coupDeGrace cutThroat feint stun disarm sweep hookShield
  shieldBash shieldPush grapple grappleHurt choke takeDown breakFree slipFree quickShot aimedShot calledShot reload
  overwatch castSpell gatherEnergy defensiveStance tacticalAdvance disengage changePosture sprint jump sneak bandage
  readyWeapon useItem inspire counter opportunity`);

const DEFENCES = ids("reaction defence dodge parry block");
const GROUPS = ids("acting attack shot magic manoeuvre moving");

export const TERMS: Record<string, Terms> = {
  tag: { labels: "d100.tag", values: TAGS, open: true },
  trait: {
    labels: "d100.trait",
    values: [...ATTRIBUTES, ...SKILLS, "medicine", "knowledge"],
    definitions: "d100Feature",
  },
  attribute: { labels: "d100.trait", values: ATTRIBUTES },
  purpose: { labels: "d100.purpose", values: PURPOSES },
  action: { labels: "d100.deed", values: [...ACTIONS, "freeAttack"] },
  damageKind: { labels: "d100.damageKind", values: DAMAGE_KINDS },
  location: { labels: "d100.location", values: LOCATIONS },
  light: { labels: "d100.lightGrade", values: ids("normal dusk twilight gloom dark") },
  status: { labels: "d100.status", values: STATUSES, definitions: "d100Condition" },
  gauge: { labels: "d100.gauge", values: GAUGES },
  armour: { labels: "d100.armourWorn", values: ids("unarmoured armoured helmet bareSpot") },
  state: { labels: "d100.situation", values: SITUATIONS },
  flag: { labels: "d100.mechanic", values: FLAGS },
  penalty: { labels: "d100.penalty", values: Object.keys(PENALTIES) },
  forbidden: { labels: "d100.deed", values: [...GROUPS, ...DEFENCES, ...ACTIONS] },
  denied: { labels: "d100.deed", values: [...DEFENCES, "counter", "opportunity"] },
  actionCost: { labels: "d100.cost", values: ids("free half full reaction") },
  budget: { labels: "d100.cost", values: ids("half reaction") },
  passes: { labels: "d100.passes", values: ids("armour natural shield cover") },
  grade: { labels: "d100.grade", values: GRADES },
};
