/** What follows from a fighter's attributes, features, wounds and conditions. */
import { atLeast, type Sum, sum, type Term, term } from "../../../engine/modifiers.ts";
import { type Label, text } from "../../../engine/text.ts";
import { DAY } from "../../../engine/time.ts";
import {
  type Attribute,
  type Boost,
  type Condition,
  type ConditionId,
  type D100Fighter,
  type Location,
  type Mechanic,
  type Settings,
  type Surroundings,
  type Wound,
} from "../fields/index.ts";
import { lameness, mustCrawl } from "./location.ts";

export const tens = (value: number): number => Math.floor(value / 10);
export const half = (value: number): number => Math.floor(value / 2);

export function hasFeature(fighter: D100Fighter, mechanic: Mechanic): boolean {
  for (const item of fighter.items) if (item.type === "d100Feature" && item.system.mechanic === mechanic) return true;
  return false;
}

export function featureTerms(fighter: D100Fighter, mechanic: Mechanic): Term[] {
  const terms: Term[] = [];
  for (const { type, name, system } of fighter.items) {
    if (type === "d100Feature" && system.mechanic === mechanic) terms.push({ label: name, value: system.value });
  }
  return terms;
}

export const boostTerms = (fighter: D100Fighter, boost: Boost): Term[] =>
  fighter.system.boosts.map((one) => one.boost === boost && { label: one.name, value: one.value });

export function conditionOf(fighter: D100Fighter, id: ConditionId): Condition | undefined {
  for (const condition of fighter.system.conditions) if (condition.id === id) return condition;
  return undefined;
}

export const hasCondition = (fighter: D100Fighter, id: ConditionId): boolean => conditionOf(fighter, id) !== undefined;

export function bonus({ system }: D100Fighter, attribute: Attribute): number {
  let value = system.attributes[attribute];
  for (const boost of system.boosts) if (boost.boost === attribute) value += boost.value;
  return Math.max(0, tens(value));
}

export const bonusTerm = (fighter: D100Fighter, attribute: Attribute): Term => ({
  label: text(`d100.bonus.${attribute}`),
  value: bonus(fighter, attribute),
});

export const isPawn = (fighter: D100Fighter): boolean => !fighter.player && fighter.system.class === "pawn";
export const isMage = (fighter: D100Fighter): boolean => fighter.items.some(({ type }) => type === "d100Spell");
export const isOut = (fighter: D100Fighter): boolean =>
  fighter.system.dead || fighter.system.down !== "none" || hasCondition(fighter, "asleep");
export const isHelpless = (fighter: D100Fighter): boolean => isOut(fighter) || hasCondition(fighter, "helpless");
/** Whether the fighter can defend or make an attack of opportunity. */
export const isAlert = (fighter: D100Fighter): boolean =>
  !isHelpless(fighter) && !hasCondition(fighter, "dazed") && fighter.system.grapple?.holding !== false;

export const bleeds = (fighter: D100Fighter): boolean => !hasFeature(fighter, "bloodless");

/** A creature that feels no pain does not tire, choke, sleep or faint. Only severe wounds stop it. */
export const feelsPain = (fighter: D100Fighter): boolean => !hasFeature(fighter, "painless");

export function painPool(fighter: D100Fighter): Sum {
  const { die, homeland } = fighter.system.pain;
  return atLeast(
    0,
    sum(
      term("d100.modifier.painDie", die),
      term("d100.modifier.homeland", homeland),
      bonusTerm(fighter, "toughness"),
      term("d100.modifier.boosts", fighter.system.pain.bonus),
      ...featureTerms(fighter, "painPool"),
      ...boostTerms(fighter, "painPool"),
    ),
  );
}

export const painOverflows = (fighter: D100Fighter): boolean =>
  fighter.system.pain.value > 0 && fighter.system.pain.value > painPool(fighter).total && feelsPain(fighter);

/** The pain that stays until its wounds heal. */
export const lastingPain = ({ system }: D100Fighter): number =>
  Math.min(
    system.pain.value,
    system.wounds.reduce((total, wound) => total + wound.lastingPain, 0),
  );

export const fatigueLimit = (fighter: D100Fighter): Sum =>
  atLeast(
    1,
    sum(
      bonusTerm(fighter, "toughness"),
      bonusTerm(fighter, "will"),
      term("d100.modifier.boosts", fighter.system.fatigue.bonus),
    ),
  );
export const isExhausted = (fighter: D100Fighter): boolean =>
  fighter.system.fatigue.value > 0 && fighter.system.fatigue.value >= fatigueLimit(fighter).total;
/** The fatigue at which a fighter passes out. */
export const collapsesAt = (fighter: D100Fighter): number => Math.ceil(fatigueLimit(fighter).total * 1.5);

export const energyLimit = (fighter: D100Fighter, settings: Settings): Sum =>
  atLeast(
    0,
    sum(
      {
        label: text("d100.modifier.willTimes", { n: settings.energyPerWill }),
        value: bonus(fighter, "will") * settings.energyPerWill,
      },
      term("d100.modifier.boosts", fighter.system.energy.bonus),
    ),
  );

/** Energy stored above the limit cannot be spent. */
export const energyOf = (fighter: D100Fighter, settings: Settings): number =>
  Math.min(fighter.system.energy.value, energyLimit(fighter, settings).total);

export const knowledgeLimit = (fighter: D100Fighter): Sum =>
  sum(term("d100.modifier.base", 2), bonusTerm(fighter, "intellect"));

/** How many injuries a fighter may ignore in one game session. */
export function ignoreLimit(fighter: D100Fighter, settings: Settings): number {
  if (!fighter.player && fighter.system.class !== "master") return 0;
  return half(settings.ignoreLimit === "halfBonus" ? bonus(fighter, "toughness") : fighter.system.attributes.toughness);
}

export type Grade = "light" | "heavy" | "mortal";
export const gradeOf = (severity: number, { heavyFrom, mortalFrom }: Settings): Grade =>
  severity >= mortalFrom ? "mortal" : severity >= heavyFrom ? "heavy" : "light";

/** The most heavy wounds that a fighter can have and stay in the fight. */
export const heavyWoundLimit = (fighter: D100Fighter): Sum => sum(bonusTerm(fighter, "toughness"));

export const heavyWounds = (fighter: D100Fighter, settings: Settings): number =>
  fighter.system.wounds.filter(({ healed, severity }) => !healed && gradeOf(severity, settings) !== "light").length;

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
export const PAIR = 2;

export function organsLost({ system }: D100Fighter, organ: Wound["organ"]): number {
  let lost = 0;
  for (const wound of system.wounds) if (wound.organ === organ) lost++;
  return lost;
}

export const isBlind = (fighter: D100Fighter): boolean =>
  hasCondition(fighter, "blinded") ||
  fighter.system.wounds.some(({ blind }) => blind) ||
  organsLost(fighter, "eye") >= PAIR;

/** How far a fighter sees, in metres. */
export function sight(fighter: D100Fighter, { light }: Pick<Surroundings, "light">): number {
  if (isBlind(fighter)) return 0;
  if (light === "normal" || hasFeature(fighter, "darkSight")) return Infinity;
  return light === "dark" ? 0 : bonus(fighter, "perception") * 4;
}

export const isOnDifficultGround = (fighter: D100Fighter, surroundings?: Surroundings): boolean =>
  surroundings?.difficultGround === true && !hasFeature(fighter, "sureFooted");

/** The metres of one half action's movement. */
export function stride(fighter: D100Fighter, surroundings?: Surroundings): Sum {
  const agility = bonus(fighter, "agility");
  const posture = mustCrawl(fighter) ? "prone" : fighter.system.posture;
  const posed = posture === "prone" ? half(agility) : posture === "crouching" ? agility - 1 : agility;
  // One that still walks on three legs of four keeps three quarters of its pace.
  const own = posture === "prone" ? posed : Math.floor(posed * (1 - lameness(fighter)));
  return atLeast(
    1,
    sum(
      bonusTerm(fighter, "agility"),
      term(`d100.modifier.${posture}`, posed - agility),
      own !== posed && term("d100.modifier.lame", own - posed),
      isOnDifficultGround(fighter, surroundings) && term("d100.modifier.difficultGround", half(own) - own),
    ),
  );
}

export const STRIDES = { walk: 1, run: 2, charge: 3, sprint: 6 };
export type Pace = keyof typeof STRIDES;

export function speed(fighter: D100Fighter, pace: Pace, surroundings?: Surroundings): Sum {
  const { total, terms } = stride(fighter, surroundings);
  const times = STRIDES[pace];
  const more = times > 1 ? [{ label: text("d100.modifier.times", { n: times }), value: total * (times - 1) }] : [];
  return { total: total * times, terms: [...terms, ...more] };
}
