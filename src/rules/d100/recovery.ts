/** What the passing of time does: waking, resting and healing. */
import { text } from "../../engine/text.ts";
import { HOUR, ROUND } from "../../engine/time.ts";
import { filled } from "../../engine/fields.ts";
import { hasInspired } from "./budget.ts";
import { hasCondition, lastingPain, painOverflows, secondsToHeal, woundName } from "./derived/index.ts";
import { settleBleeding } from "./harm/bleeding.ts";
import { kill } from "./harm/dying.ts";
import { capEnergy } from "./harm/energy.ts";
import { checkWaking, comeRound, painToFatigue, relievePain, shedFleetingFatigue } from "./harm/gauges.ts";
import { type D100Fighter, type D100Context, LOCATIONS, turnFields, type Wound } from "./fields/index.ts";
import { note } from "./log.ts";
import { expireTimers, runTimers } from "./timers.ts";
export const MINUTE = 60;

/** Forgets the last hit on each location with no open wound, since déjà vu needs one. */
export function forgetOldHits({ system }: D100Fighter): void {
  for (const at of LOCATIONS)
    if (!system.wounds.some(({ location, healed }) => location === at && !healed)) system.lastHits[at] = 0;
}

export function healWound(ctx: D100Context, fighter: D100Fighter, wound: Wound): void {
  const { system } = fighter;
  const pain = wound.lastingPain;
  const stays = wound.permanent || wound.limb === "lost" || wound.organ !== "none";
  note(ctx, fighter, stays ? "d100.step.scars" : "d100.step.heals", "rest", {
    args: { injury: woundName(wound, ctx.settings) },
    tone: "good",
  });
  Object.assign(wound, { healed: true, lastingPain: 0 }, !wound.permanent && { penalty: 0, blind: false });
  if (!stays) system.wounds = system.wounds.filter((other) => other !== wound);
  forgetOldHits(fighter);
  relievePain(ctx, fighter, pain);
}

/** Something that happens after `due` more seconds. */
interface Clock {
  due: number;
  tick(seconds: number): void;
  ring(): void;
}

function clocksOf(ctx: D100Context, fighter: D100Fighter, resting: boolean): Clock[] {
  const { down, recovery, pain, fatigue, wounds } = fighter.system;
  const clock = (name: keyof typeof recovery, period: number, ring: () => void): Clock => ({
    due: Math.max(0, period - recovery[name]),
    tick: (seconds) => (recovery[name] += seconds),
    ring() {
      recovery[name] = 0;
      ring();
    },
  });
  const clocks: Clock[] = [];
  if (down !== "none" && painOverflows(fighter) && pain.value > lastingPain(fighter))
    clocks.push(clock("pain", MINUTE, () => pain.value--));
  if (down === "knockout" || down === "wounds")
    clocks.push(clock("knockout", ctx.settings.knockoutMinutes * MINUTE, () => comeRound(ctx, fighter)));
  if (!resting && down === "none") return clocks;
  if (fatigue.value > 0)
    clocks.push(clock("fatigue", HOUR, () => (fatigue.fleeting = Math.min(fatigue.fleeting, --fatigue.value))));
  for (const wound of wounds) {
    if (!wound.healed)
      clocks.push({
        due: secondsToHeal(wound),
        tick: (seconds) => (wound.rested += seconds),
        ring: () => healWound(ctx, fighter, wound),
      });
  }
  return clocks;
}

/** Advances from one event to the next, so that the result does not depend on how the time is split up. */
function runClocks(ctx: D100Context, fighter: D100Fighter, seconds: number, resting: boolean): void {
  for (let left = seconds; left > 0;) {
    const clocks = clocksOf(ctx, fighter, resting);
    const step = Math.min(left, ...clocks.map(({ due }) => due));
    for (const clock of clocks) clock.tick(step);
    for (const clock of clocks) if (clock.due <= step) clock.ring();
    checkWaking(ctx, fighter);
    painToFatigue(ctx, fighter);
    left -= step;
  }
}

/** Drains one round's worth of pain from a fighter who is down in a fight: a point a minute. */
export function drainPain(ctx: D100Context, fighter: D100Fighter): void {
  const { recovery } = fighter.system;
  recovery.pain = (recovery.pain + ROUND) % MINUTE;
  relievePain(ctx, fighter, recovery.pain < ROUND ? 1 : 0);
}

export function settle(ctx: D100Context, fighter: D100Fighter, company: () => readonly D100Fighter[]): void {
  if (hasCondition(fighter, "dying")) kill(ctx, fighter);
  if (fighter.system.bleeding !== "none") settleBleeding(ctx, fighter, company());
}

export function passTime(ctx: D100Context, fighter: D100Fighter, seconds: number, resting: boolean): void {
  const { system } = fighter;
  if (seconds <= 0 || ctx.isFighting(fighter)) return;
  // Fighters who pass the time together can bandage each other, even with no tokens.
  settle(ctx, fighter, () => [...(ctx.command.targets ?? []).map((id) => ctx.fighter(id)), ...ctx.everyone()]);
  if (system.dead) return;
  runTimers(fighter, Math.ceil(seconds / ROUND));
  expireTimers(ctx, fighter);
  system.turn = filled(turnFields);
  system.watchers = [];
  if (!hasInspired(ctx, fighter)) system.inspiredAlly = "";
  capEnergy(ctx, fighter);
  shedFleetingFatigue(ctx, fighter);
  painToFatigue(ctx, fighter);
  const before = { pain: system.pain.value, fatigue: system.fatigue.value };
  runClocks(ctx, fighter, seconds, resting);
  for (const gauge of ["pain", "fatigue"] as const) {
    const change = { before: before[gauge], after: system[gauge].value };
    if (change.before === change.after) continue;
    note(ctx, fighter, "d100.step.recovers", "rest", {
      detail: text(`d100.detail.recovered.${gauge}`, change),
      tone: "good",
    });
  }
}
