/** What follows from a fighter's attributes, features, wounds and conditions. */
import { atLeast, type Sum, sum, type Term, term } from "../../../engine/modifiers.ts";
import { type Label, text } from "../../../engine/text.ts";
import { DAY } from "../../../engine/time.ts";
import {
  type Attribute,
  type D100Context,
  type D100Fighter,
  type Location,
  type Settings,
  type Surroundings,
  type Wound,
} from "../fields/index.ts";
import { figureOf, hasFlag, PLAIN, withAbilities } from "./abilities.ts";
import { bonusOf, bonusTermOf, energyLimitOf, fatigueLimitOf, painPoolOf } from "./limits.ts";
import { gradeOf, half, isBlind } from "./state.ts";
import { words } from "./words.ts";
import { lameness, mustCrawl } from "./location.ts";

export const bonus = (fighter: D100Fighter, attribute: Attribute): number => bonusOf(words, fighter, attribute);
export const bonusTerm = (fighter: D100Fighter, attribute: Attribute): Term => bonusTermOf(words, fighter, attribute);

export const bleeds = (fighter: D100Fighter): boolean => !hasFlag(fighter, "bloodless");

/** A creature that feels no pain does not tire, choke, sleep or faint. Only severe wounds stop it. */
export const feelsPain = (fighter: D100Fighter): boolean => !hasFlag(fighter, "painless");

export const painPool = (fighter: D100Fighter): Sum => painPoolOf(words, fighter);

export const painOverflows = (fighter: D100Fighter): boolean =>
  fighter.system.pain.value > 0 && fighter.system.pain.value > painPool(fighter).total && feelsPain(fighter);

/** The pain that stays until its wounds heal. */
export const lastingPain = ({ system }: D100Fighter): number =>
  Math.min(
    system.pain.value,
    system.wounds.reduce((total, wound) => total + wound.lastingPain, 0),
  );

export const fatigueLimit = (fighter: D100Fighter): Sum => fatigueLimitOf(words, fighter);
export const isExhausted = (fighter: D100Fighter): boolean =>
  fighter.system.fatigue.value > 0 && fighter.system.fatigue.value >= fatigueLimit(fighter).total;
/** The fatigue at which a fighter passes out. */
export const collapsesAt = (fighter: D100Fighter): number => Math.ceil(fatigueLimit(fighter).total * 1.5);

export const energyLimit = (fighter: D100Fighter, settings: Settings): Sum => energyLimitOf(words, fighter, settings);

/** Energy stored above the limit cannot be spent. */
export const energyOf = (fighter: D100Fighter, settings: Settings): number =>
  Math.min(fighter.system.energy.value, energyLimit(fighter, settings).total);

export const knowledgeLimit = (fighter: D100Fighter): Sum =>
  sum(term("d100.modifier.base", 2), bonusTerm(fighter, "intellect"));

/** How many injuries a fighter may ignore in one game session. */
export function ignoreLimit(fighter: D100Fighter, settings: Settings): number {
  const { class: rank, attributes } = fighter.system;
  const toughness = settings.ignoreLimit === "halfBonus" ? bonus(fighter, "toughness") : attributes.toughness;
  return figureOf(fighter, "ignoredInjuries", PLAIN, fighter.player || rank === "master" ? half(toughness) : 0);
}

/** The most heavy wounds that a fighter can have and stay in the fight. */
export const heavyWoundLimit = (fighter: D100Fighter): Sum =>
  atLeast(0, withAbilities(fighter, "heavyWounds", PLAIN, sum(bonusTerm(fighter, "toughness"))));

/** A wound with no name from a table is called by its grade. */
export const woundName = (wound: Pick<Wound, "name" | "severity">, settings: Settings): Label =>
  wound.name || text(`d100.grade.${gradeOf(wound.severity, settings)}`);

export const secondsToHeal = ({ days, treatment, rested }: Wound): number =>
  Math.max(0, (days * DAY) / (treatment === "treated" ? 2 : 1) - rested);
export const daysToHeal = (wound: Wound): number => Math.ceil(secondsToHeal(wound) / DAY);

export const isLost = (fighter: D100Fighter, at: Location): boolean =>
  fighter.system.wounds.some(({ location, limb }) => location === at && limb === "lost");
export const isCrippled = (fighter: D100Fighter, at: Location): boolean =>
  fighter.system.wounds.some(({ location, limb }) => location === at && limb !== "none");

/** How far a fighter sees, in metres. */
export function sight(fighter: D100Fighter, { light }: Pick<Surroundings, "light">): number {
  if (isBlind(fighter)) return 0;
  if (light === "normal" || hasFlag(fighter, "darkSight")) return Infinity;
  return light === "dark" ? 0 : bonus(fighter, "perception") * 4;
}

export const isOnDifficultGround = (fighter: D100Fighter, surroundings?: Surroundings): boolean =>
  surroundings?.difficultGround === true && !hasFlag(fighter, "sureFooted");

/** The metres of one half action's movement. */
export function stride(fighter: D100Fighter, surroundings?: Surroundings, ctx?: D100Context): Sum {
  const agility = bonus(fighter, "agility");
  const posture = mustCrawl(fighter) ? "prone" : fighter.system.posture;
  const posed = posture === "prone" ? half(agility) : posture === "crouching" ? agility - 1 : agility;
  // One that still walks on three legs of four keeps three quarters of its pace.
  const own = posture === "prone" ? posed : Math.floor(posed * (1 - lameness(fighter)));
  const book = sum(
    bonusTerm(fighter, "agility"),
    term(`d100.modifier.${posture}`, posed - agility),
    own !== posed && term("d100.modifier.lame", own - posed),
    isOnDifficultGround(fighter, surroundings) && term("d100.modifier.difficultGround", half(own) - own),
  );
  return atLeast(1, withAbilities(fighter, "move", { ctx }, book));
}

const STRIDES = { walk: 1, run: 2, charge: 3, sprint: 6 };
export type Pace = keyof typeof STRIDES;

export function speed(fighter: D100Fighter, pace: Pace, surroundings?: Surroundings, ctx?: D100Context): Sum {
  const { total, terms } = stride(fighter, surroundings, ctx);
  const times = STRIDES[pace];
  const more = times > 1 ? [{ label: text("d100.modifier.times", { n: times }), value: total * (times - 1) }] : [];
  const book = { total: total * times, terms: [...terms, ...more] };
  return pace === "charge" || pace === "sprint"
    ? atLeast(0, withAbilities(fighter, `${pace}Move`, { ctx }, book))
    : book;
}
