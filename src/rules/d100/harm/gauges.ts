/** Pain and fatigue. */
import {
  bonus,
  collapsesAt,
  fatigueLimit,
  feelsPain,
  isExhausted,
  isPawn,
  lastingPain,
  painOverflows,
  painPool,
} from "../derived/index.ts";
import { test } from "../rolls.ts";
import type { D100Fighter, D100Table } from "../shapes/index.ts";
import { gaugeDetail, note, term } from "../words.ts";
import { die, goDown } from "./conditions.ts";

function changePain(t: D100Table, fighter: D100Fighter, change: number): void {
  const { pain } = fighter.system;
  pain.value += change;
  if (!t.logging || change === 0) return;
  const detail = gaugeDetail(change, pain.value, painPool(fighter).total);
  note(t, fighter, "pain", "pain", { detail, tone: change > 0 ? "bad" : "good" });
}

function changeFatigue(t: D100Table, fighter: D100Fighter, change: number): void {
  const { fatigue } = fighter.system;
  fatigue.value += change;
  fatigue.fleeting = Math.min(fatigue.fleeting, fatigue.value);
  if (!t.logging || change === 0) return;
  const detail = gaugeDetail(change, fatigue.value, fatigueLimit(fighter).total);
  note(t, fighter, "fatigue", "fatigue", { detail, tone: change > 0 ? "bad" : "good" });
}

/** With the pool overflowing a Pawn falls, and anyone else tests at 0, then −10, −20 and so on. */
export function endurePain(t: D100Table, fighter: D100Fighter): void {
  const { system } = fighter;
  if (system.dead || system.down !== "none") return;
  if (isPawn(fighter) || !test(t, fighter, "toughness", "pain", term("agony", -10 * system.pain.tests++)).passed)
    goDown(t, fighter, "pain");
}

/** `damage` is the hit that caused it, for pain shock. */
export function gainPain(t: D100Table, fighter: D100Fighter, amount: number, damage = 0): void {
  if (fighter.system.dead || !feelsPain(fighter)) return;
  const overflowed = painOverflows(fighter);
  changePain(t, fighter, amount);
  if (fighter.system.down !== "none" || !painOverflows(fighter)) return;
  if (!overflowed) {
    fighter.system.pain.tests = 0;
    note(t, fighter, "overflows", "pain", { tone: "bad" });
    endurePain(t, fighter);
  } else if (isPawn(fighter)) goDown(t, fighter, "pain");
  else if (damage > 0 && damage >= 2 * bonus(fighter, "toughness")) {
    note(t, fighter, "shock", "pain", { tone: "bad" });
    goDown(t, fighter, "pain");
  }
}

export function gainFatigue(
  t: D100Table,
  fighter: D100Fighter,
  amount: number,
  cause?: "bleeding" | "choking" | "fleeting",
): void {
  const { fatigue, dead } = fighter.system;
  if (dead || amount <= 0 || (cause !== "bleeding" && !feelsPain(fighter))) return;
  const wasExhausted = isExhausted(fighter);
  changeFatigue(t, fighter, amount);
  if (cause === "fleeting") fatigue.fleeting += amount;
  const most = cause === "choking" ? fatigueLimit(fighter).total + 1 : collapsesAt(fighter);
  if (fatigue.value < most) {
    if (!wasExhausted && isExhausted(fighter)) note(t, fighter, "exhausted", "fatigue", { tone: "bad" });
    return;
  }
  if (cause === "bleeding") {
    note(t, fighter, "bledOut", "conditions", { tone: "bad" });
    die(t, fighter, "fatigue");
  } else goDown(t, fighter, "fatigue");
}

/** Lifts the present cause of being out; pain that still overflows takes its place. */
export function comeRound(t: D100Table, fighter: D100Fighter): void {
  const { system } = fighter;
  if (system.dead || system.down === "none") return;
  system.down = painOverflows(fighter) ? "pain" : "none";
  system.recovery.knockout = 0;
  if (system.down === "none") note(t, fighter, "comesRound", "conditions", { tone: "good" });
}

/** Wakes a fighter whose pain or fatigue no longer keeps them down. */
export function checkWaking(t: D100Table, fighter: D100Fighter): void {
  const { down, fatigue, pain } = fighter.system;
  if (pain.tests > 0 && !painOverflows(fighter)) pain.tests = 0;
  if (down === "pain" || (down === "fatigue" && fatigue.value === 0)) comeRound(t, fighter);
}

/** Lasting pain is not relieved, unless `floor` says so. */
export function relievePain(t: D100Table, fighter: D100Fighter, amount: number, floor = lastingPain(fighter)): void {
  changePain(t, fighter, -Math.max(0, Math.min(amount, fighter.system.pain.value - floor)));
  checkWaking(t, fighter);
}

export function relieveFatigue(t: D100Table, fighter: D100Fighter, amount: number): void {
  changeFatigue(t, fighter, -Math.min(amount, fighter.system.fatigue.value));
  checkWaking(t, fighter);
}

export function shedFleetingFatigue(t: D100Table, fighter: D100Fighter): void {
  relieveFatigue(t, fighter, fighter.system.fatigue.fleeting);
  fighter.system.fatigue.fleeting = 0;
}

/** After a fight. Whoever lies senseless with an overflowing pool drains it first, a point a minute. */
export function painToFatigue(t: D100Table, fighter: D100Fighter): void {
  const { pain, down, dead } = fighter.system;
  const passing = pain.value - lastingPain(fighter);
  if (dead || passing === 0 || (down !== "none" && painOverflows(fighter))) return;
  note(t, fighter, "painFades", "pain");
  relievePain(t, fighter, passing);
  gainFatigue(t, fighter, Math.floor(passing / Math.max(1, bonus(fighter, "toughness"))));
}
