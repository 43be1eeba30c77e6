/** What time does: waking, resting and healing, and the end of a fight. */
import { gatherUp } from "../../engine/lying.ts";
import { HOUR } from "../../engine/time.ts";
import { filled } from "../../engine/fields.ts";
import { hasInspired } from "./budget.ts";
import { has, isOut, isOverloaded, lastingPain, painOverflows, secondsToHeal, woundName } from "./derived/index.ts";
import { isDropped } from "./hands.ts";
import { settleBleeding } from "./harm/bleeding.ts";
import { breakOff, countDown, die, endGrapple, expire, removeCondition } from "./harm/conditions.ts";
import { capEnergy } from "./harm/energy.ts";
import { checkWaking, comeRound, gainFatigue, painToFatigue, relievePain, shedFleetingFatigue } from "./harm/gauges.ts";
import { type D100Fighter, type D100Table, LOCATIONS, turnFields, type Wound } from "./shapes/index.ts";
import { note, words } from "./words.ts";

export const ROUND = 6;
const MINUTE = 60;

/** Déjà vu needs a wound that is still there. */
function forgetOldHits({ system }: D100Fighter): void {
  for (const at of LOCATIONS)
    if (!system.wounds.some(({ location, healed }) => location === at && !healed)) system.lastHits[at] = 0;
}

export function healWound(t: D100Table, fighter: D100Fighter, wound: Wound): void {
  const { system } = fighter;
  const pain = wound.lastingPain;
  const stays = wound.permanent || wound.limb === "lost" || wound.organ !== "none";
  note(t, fighter, stays ? "scars" : "heals", "rest", { args: { injury: woundName(wound, t.settings) }, tone: "good" });
  Object.assign(wound, { healed: true, lastingPain: 0 }, !wound.permanent && { penalty: 0, blind: false });
  if (!stays) system.wounds = system.wounds.filter((other) => other !== wound);
  forgetOldHits(fighter);
  relievePain(t, fighter, pain);
}

/** Something that happens after `due` more seconds. */
interface Clock {
  due: number;
  tick(seconds: number): void;
  ring(): void;
}

function clocksOf(t: D100Table, fighter: D100Fighter, resting: boolean): Clock[] {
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
    clocks.push(clock("knockout", t.settings.knockoutMinutes * MINUTE, () => comeRound(t, fighter)));
  if (!resting && down === "none") return clocks;
  if (fatigue.value > 0)
    clocks.push(clock("fatigue", HOUR, () => (fatigue.fleeting = Math.min(fatigue.fleeting, --fatigue.value))));
  for (const wound of wounds) {
    if (!wound.healed)
      clocks.push({
        due: secondsToHeal(wound),
        tick: (seconds) => (wound.rested += seconds),
        ring: () => healWound(t, fighter, wound),
      });
  }
  return clocks;
}

/** Goes from one event to the next, so that the same time gives the same result however it is cut up. */
function runClocks(t: D100Table, fighter: D100Fighter, seconds: number, resting: boolean): void {
  for (let left = seconds; left > 0;) {
    const clocks = clocksOf(t, fighter, resting);
    const step = Math.min(left, ...clocks.map(({ due }) => due));
    for (const clock of clocks) clock.tick(step);
    for (const clock of clocks) if (clock.due <= step) clock.ring();
    checkWaking(t, fighter);
    painToFatigue(t, fighter);
    left -= step;
  }
}

/** In a fight, a round at a time. */
export function drainPain(t: D100Table, fighter: D100Fighter): void {
  const { recovery } = fighter.system;
  recovery.pain = (recovery.pain + ROUND) % MINUTE;
  relievePain(t, fighter, recovery.pain < ROUND ? 1 : 0);
}

function settle(t: D100Table, fighter: D100Fighter, company: () => readonly D100Fighter[]): void {
  if (has(fighter, "dying")) die(t, fighter);
  if (fighter.system.bleeding !== "none") settleBleeding(t, fighter, company());
}

export function passTime(t: D100Table, fighter: D100Fighter, seconds: number, resting: boolean): void {
  const { system } = fighter;
  if (seconds <= 0 || t.isFighting(fighter)) return;
  // Those who pass the time together help each other, whether or not they have tokens.
  settle(t, fighter, () => [...(t.command.targets ?? []).map((id) => t.fighter(id)), ...t.everyone()]);
  if (system.dead) return;
  countDown(fighter, Math.ceil(seconds / ROUND));
  expire(t, fighter);
  system.turn = filled(turnFields);
  system.watchers = [];
  if (!hasInspired(t, fighter)) system.inspiredAlly = "";
  capEnergy(t, fighter);
  shedFleetingFatigue(t, fighter);
  painToFatigue(t, fighter);
  const before = { pain: system.pain.value, fatigue: system.fatigue.value };
  runClocks(t, fighter, seconds, resting);
  for (const gauge of ["pain", "fatigue"] as const) {
    const change = { before: before[gauge], after: system[gauge].value };
    if (change.before === change.after) continue;
    note(t, fighter, "recovers", "rest", { detail: words(`detail.recovered.${gauge}`, change), tone: "good" });
  }
}

export function endFight(t: D100Table, fighters: D100Fighter[]): void {
  const goesOn = t.fight?.seats.some((seat) => !fighters.some(({ id }) => id === seat.id)) ?? false;
  for (const fighter of fighters) {
    const { system } = fighter;
    endGrapple(t, fighter);
    breakOff(fighter);
    Object.assign(system, { turn: filled(turnFields), hasInspired: false, inspiredAlly: "", reloadDelay: 0 });
    if (!goesOn) system.watchers = [];
    Object.assign(system.cover, { size: "none", wear: 0 });
    removeCondition(t, fighter, "surprised");
    // What would not last another minute ends with the fight.
    countDown(fighter, MINUTE / ROUND);
    expire(t, fighter);
    shedFleetingFatigue(t, fighter);
  }
  // Allies help whether or not they fought, or fight on.
  for (const fighter of fighters) settle(t, fighter, () => [...fighters, ...t.everyone()]);
  for (const fighter of fighters) {
    painToFatigue(t, fighter);
    forgetOldHits(fighter);
    if (isOut(fighter)) continue;
    if (isOverloaded(fighter, t.settings)) {
      note(t, fighter, "laden", "fatigue");
      gainFatigue(t, fighter, 1);
    }
    gatherUp(t, fighter, isDropped, goesOn);
  }
}
