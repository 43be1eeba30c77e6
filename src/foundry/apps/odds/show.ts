/** Fills in the odds after a window has painted, in slices short enough not to be felt. */
import type { Work } from "../../../engine/odds/average.ts";
import { type Odds, oddsOf, type OddsRequest } from "../../../engine/odds/odds.ts";
import type { World } from "../../../engine/state.ts";
import { isConcealed, secretStatusKeys } from "../../world/concealed.ts";
import { maySeeNumbers } from "../../world/secrets.ts";
import { paintOdds } from "./paint.ts";

const SLICE_MS = 6;

interface Calculation {
  work: Work<Odds>;
  odds?: Odds;
  done: boolean;
}

const calculations = new WeakMap<World, Map<string, Calculation>>();
/** The slots whose odds are not final yet. */
const waiting = new Map<HTMLElement, { calculation: Calculation; defence: boolean; shown?: Odds }>();
let scheduled = false;

/** Odds are shown only against a fighter with no secrets, because they would reveal a hidden stance. */
const isKnown = (id: string): boolean => maySeeNumbers(id) && !isConcealed(id) && secretStatusKeys(id).size === 0;

function calculationOf(request: OddsRequest): Calculation {
  const { world, command, answers, option } = request;
  const ofWorld = calculations.get(world) ?? new Map<string, Calculation>();
  const key = JSON.stringify([command, answers, option]);
  const seen = new Map<string, boolean>();
  const known = (id: string): boolean => seen.get(id) ?? seen.set(id, isKnown(id)).get(id) === true;
  const calculation: Calculation = ofWorld.get(key) ?? {
    work: oddsOf(request, known, (odds) => (calculation.odds = odds)),
    done: false,
  };
  calculations.set(world, ofWorld.set(key, calculation));
  return calculation;
}

function advance(calculation: Calculation, until: number): void {
  const { work, odds } = calculation;
  while (!calculation.done && calculation.odds === odds && performance.now() < until) {
    // The flag is set first, so that a calculation that throws is not run again.
    calculation.done = true;
    const { done, value } = work.next();
    if (done) calculation.odds = value;
    else calculation.done = false;
  }
}

function paintReady(): void {
  for (const [slot, entry] of waiting) {
    const { odds, done } = entry.calculation;
    if (odds && odds !== entry.shown) paintOdds(slot, (entry.shown = odds), entry.defence);
    if (done || !slot.isConnected) waiting.delete(slot);
    slot.ariaBusy = String(!done);
  }
}

function slice(): void {
  const until = performance.now() + SLICE_MS;
  try {
    // Every row's chance to hit is calculated before any row's damage.
    const open = [...waiting.values()].map(({ calculation }) => calculation);
    const blank = open.filter(({ odds, done }) => !odds && !done);
    for (const calculation of blank.length > 0 ? blank : open) advance(calculation, until);
  } finally {
    paintReady();
    scheduled = waiting.size > 0;
    if (scheduled) setTimeout(slice);
  }
}

/** Writes the odds into `slot`, at once if they have already been worked out for this `world`. */
export function showOdds(slot: HTMLElement, request: OddsRequest): void {
  const calculation = calculationOf(request);
  const defence = request.option !== undefined;
  if (calculation.odds) paintOdds(slot, calculation.odds, defence);
  waiting.set(slot, { calculation, defence, shown: calculation.odds });
  if (!scheduled) requestAnimationFrame(() => setTimeout(slice));
  scheduled = true;
}
