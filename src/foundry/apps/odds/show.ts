/** Fills in the odds after a window has painted, in slices short enough not to be felt. */
import type { Work } from "../../../engine/odds/average.ts";
import { type Odds, oddsOf, type OddsRequest } from "../../../engine/odds/odds.ts";
import type { World } from "../../../engine/state.ts";
import { isConcealed, secretStatusKeys } from "../../world/concealed.ts";
import { maySeeNumbers } from "../../world/secrets.ts";
import { paintOdds } from "./paint.ts";

const SLICE_MS = 6;

interface Reckoning {
  work: Work<Odds>;
  odds?: Odds;
  done: boolean;
}

const reckonings = new WeakMap<World, Map<string, Reckoning>>();
/** The slots whose odds are not final yet. */
const waiting = new Map<HTMLElement, { reckoning: Reckoning; defence: boolean; shown?: Odds }>();
let scheduled = false;

/** The odds against a stance would give it away. */
const isKnown = (id: string): boolean => maySeeNumbers(id) && !isConcealed(id) && secretStatusKeys(id).size === 0;

function reckoningOf(request: OddsRequest): Reckoning {
  const { world, command, answers, option } = request;
  const ofWorld = reckonings.get(world) ?? new Map<string, Reckoning>();
  const key = JSON.stringify([command, answers, option]);
  const seen = new Map<string, boolean>();
  const known = (id: string): boolean => seen.get(id) ?? seen.set(id, isKnown(id)).get(id) === true;
  const reckoning: Reckoning = ofWorld.get(key) ?? {
    work: oddsOf(request, known, (odds) => (reckoning.odds = odds)),
    done: false,
  };
  reckonings.set(world, ofWorld.set(key, reckoning));
  return reckoning;
}

function advance(reckoning: Reckoning, until: number): void {
  const { work, odds } = reckoning;
  while (!reckoning.done && reckoning.odds === odds && performance.now() < until) {
    // Marked first, so that one that throws is not tried again.
    reckoning.done = true;
    const { done, value } = work.next();
    if (done) reckoning.odds = value;
    else reckoning.done = false;
  }
}

function paintReady(): void {
  for (const [slot, entry] of waiting) {
    const { odds, done } = entry.reckoning;
    if (odds && odds !== entry.shown) paintOdds(slot, (entry.shown = odds), entry.defence);
    if (done || !slot.isConnected) waiting.delete(slot);
    slot.ariaBusy = String(!done);
  }
}

function slice(): void {
  const until = performance.now() + SLICE_MS;
  try {
    // Every row gets its chance to hit before any gets its damage.
    const open = [...waiting.values()].map(({ reckoning }) => reckoning);
    const blank = open.filter(({ odds, done }) => !odds && !done);
    for (const reckoning of blank.length > 0 ? blank : open) advance(reckoning, until);
  } finally {
    paintReady();
    scheduled = waiting.size > 0;
    if (scheduled) setTimeout(slice);
  }
}

/** Writes the odds into `slot`, at once if they have already been worked out for this `world`. */
export function showOdds(slot: HTMLElement, request: OddsRequest): void {
  const reckoning = reckoningOf(request);
  const defence = request.option !== undefined;
  if (reckoning.odds) paintOdds(slot, reckoning.odds, defence);
  waiting.set(slot, { reckoning, defence, shown: reckoning.odds });
  if (!scheduled) requestAnimationFrame(() => setTimeout(slice));
  scheduled = true;
}
