/** Pain and fatigue. */
import { atLeast, sum, term } from "../../../engine/modifiers.ts";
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
  withAbilities,
} from "../derived/index.ts";
import { test } from "../rolls.ts";
import type { D100Context, D100Fighter, D100Occasion } from "../fields/index.ts";
import { gaugeDetail, note } from "../log.ts";
import { goDown, kill } from "./dying.ts";
import { text } from "../../../engine/text.ts";

function changePain(ctx: D100Context, fighter: D100Fighter, change: number): void {
  const { pain } = fighter.system;
  pain.value += change;
  if (!ctx.logging || change === 0) return;
  const detail = gaugeDetail(change, pain.value, painPool(fighter).total);
  note(ctx, fighter, "d100.step.pain", "pain", { detail, tone: change > 0 ? "bad" : "good" });
}

function changeFatigue(ctx: D100Context, fighter: D100Fighter, change: number): void {
  const { fatigue } = fighter.system;
  fatigue.value += change;
  fatigue.fleeting = Math.min(fatigue.fleeting, fatigue.value);
  if (!ctx.logging || change === 0) return;
  const detail = gaugeDetail(change, fatigue.value, fatigueLimit(fighter).total);
  note(ctx, fighter, "d100.step.fatigue", "fatigue", { detail, tone: change > 0 ? "bad" : "good" });
}

/** So much of a gauge `gained`, or of pain relieved by `healing`, as the fighter's abilities change it. */
export function amended(
  ctx: D100Context,
  fighter: D100Fighter,
  selector: "gained" | "healing",
  gauge: string,
  amount: number,
): number {
  const book = sum(term("d100.modifier.base", amount));
  const changed = amount > 0 ? withAbilities(fighter, selector, { ctx, gauge }, book) : book;
  if (changed === book) return amount;
  const result = atLeast(0, changed);
  note(ctx, fighter, `d100.abilityLog.${selector}`, "pain", {
    args: { gauge: text(`d100.gauge.${gauge}`) },
    sum: result,
  });
  return result.total;
}

/** Resolves pain above the pool: a Pawn goes down, and anyone else tests at 0, then −10, −20 and so on. */
export function endurePain(ctx: D100Context, fighter: D100Fighter, met?: D100Occasion): void {
  const { system } = fighter;
  if (system.dead || system.down !== "none") return;
  if (
    isPawn(fighter) ||
    !test(ctx, fighter, "toughness", "pain", term("d100.modifier.agony", -10 * system.pain.tests++)).passed
  )
    goDown(ctx, fighter, "pain", met);
}

/** `damage` is the damage of the hit that caused the pain. It decides pain shock. */
export function gainPain(ctx: D100Context, fighter: D100Fighter, amount: number, damage = 0, met?: D100Occasion): void {
  if (fighter.system.dead || !feelsPain(fighter)) return;
  const overflowed = painOverflows(fighter);
  changePain(ctx, fighter, amended(ctx, fighter, "gained", "pain", amount));
  if (fighter.system.down !== "none" || !painOverflows(fighter)) return;
  if (!overflowed) {
    fighter.system.pain.tests = 0;
    note(ctx, fighter, "d100.step.overflows", "pain", { tone: "bad" });
    endurePain(ctx, fighter, met);
  } else if (isPawn(fighter)) goDown(ctx, fighter, "pain", met);
  else if (damage > 0 && damage >= 2 * bonus(fighter, "toughness")) {
    note(ctx, fighter, "d100.step.shock", "pain", { tone: "bad" });
    goDown(ctx, fighter, "pain", met);
  }
}

export function gainFatigue(
  ctx: D100Context,
  fighter: D100Fighter,
  amount: number,
  cause?: "bleeding" | "choking" | "fleeting",
): void {
  const { fatigue, dead } = fighter.system;
  if (dead || amount <= 0 || (cause !== "bleeding" && !feelsPain(fighter))) return;
  const wasExhausted = isExhausted(fighter);
  const gained = amended(ctx, fighter, "gained", "fatigue", amount);
  changeFatigue(ctx, fighter, gained);
  if (cause === "fleeting") fatigue.fleeting += gained;
  const most = cause === "choking" ? fatigueLimit(fighter).total + 1 : collapsesAt(fighter);
  if (fatigue.value < most) {
    if (!wasExhausted && isExhausted(fighter)) note(ctx, fighter, "d100.step.exhausted", "fatigue", { tone: "bad" });
    return;
  }
  if (cause === "bleeding") {
    note(ctx, fighter, "d100.step.bledOut", "conditions", { tone: "bad" });
    kill(ctx, fighter, "fatigue");
  } else goDown(ctx, fighter, "fatigue");
}

/** Ends the current cause of being down. The fighter stays down if pain still exceeds the pool. */
export function comeRound(ctx: D100Context, fighter: D100Fighter): void {
  const { system } = fighter;
  if (system.dead || system.down === "none") return;
  system.down = painOverflows(fighter) ? "pain" : "none";
  system.recovery.knockout = 0;
  if (system.down === "none") note(ctx, fighter, "d100.step.comesRound", "conditions", { tone: "good" });
}

/** Wakes a fighter whose pain or fatigue no longer keeps them down. */
export function checkWaking(ctx: D100Context, fighter: D100Fighter): void {
  const { down, fatigue, pain } = fighter.system;
  if (pain.tests > 0 && !painOverflows(fighter)) pain.tests = 0;
  if (down === "pain" || (down === "fatigue" && fatigue.value === 0)) comeRound(ctx, fighter);
}

/** Lowers pain, but not below `floor`, which by default is the lasting pain. */
export function relievePain(
  ctx: D100Context,
  fighter: D100Fighter,
  amount: number,
  floor = lastingPain(fighter),
): void {
  changePain(ctx, fighter, -Math.max(0, Math.min(amount, fighter.system.pain.value - floor)));
  checkWaking(ctx, fighter);
}

export function relieveFatigue(ctx: D100Context, fighter: D100Fighter, amount: number): void {
  changeFatigue(ctx, fighter, -Math.min(amount, fighter.system.fatigue.value));
  checkWaking(ctx, fighter);
}

export function shedFleetingFatigue(ctx: D100Context, fighter: D100Fighter): void {
  relieveFatigue(ctx, fighter, fighter.system.fatigue.fleeting);
  fighter.system.fatigue.fleeting = 0;
}

/**
 * Turns pain into fatigue after a fight. An unconscious fighter with pain above the pool first loses a point a minute.
 */
export function painToFatigue(ctx: D100Context, fighter: D100Fighter): void {
  const { pain, down, dead } = fighter.system;
  const passing = pain.value - lastingPain(fighter);
  if (dead || passing === 0 || (down !== "none" && painOverflows(fighter))) return;
  note(ctx, fighter, "d100.step.painFades", "pain");
  relievePain(ctx, fighter, passing);
  gainFatigue(ctx, fighter, Math.floor(passing / Math.max(1, bonus(fighter, "toughness"))));
}
