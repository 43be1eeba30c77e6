/** The mean of what a procedure measures, over every way that its dice can fall. */
import { same } from "../json.ts";
import { seededDice } from "../random.ts";
import type { DiceRequest } from "../answers.ts";
import { type Branch, everyBranch, someBranches } from "./branches.ts";

/** Runs once with the dice that `roll` gives. The same dice must give the same measures. */
export type Trial = (roll: (request: DiceRequest) => number[]) => number[];

/** Work that yields after each small piece, so that its caller can keep the page responsive. */
export type Work<T> = Generator<void, T>;

export interface Average {
  means: number[];
  exact: boolean;
}

/** A roll on the way down the tree of results. */
interface Fork {
  request: DiceRequest;
  branches: Branch[];
  /** The branches are every result, and not a sample. */
  whole: boolean;
  index: number;
  /** The chance of getting here. */
  weight: number;
  sums: number[];
  /** The chance, from here, of a tie that leads back here. */
  ties: number;
}

/** Unwinds a trial that has come back to a contest that it has already tried. */
class Tie {
  constructor(readonly fork: Fork) {}
}

const weightBelow = (fork: Fork | undefined): number =>
  fork ? fork.weight * (fork.branches[fork.index]?.chance ?? 0) : 1;

const isReroll = ({ purpose }: DiceRequest): boolean => purpose.endsWith("Again");

/**
 * The opening roll of the contest that `again` starts over, if both of that contest's rolls are being counted in full.
 * Such a reroll needs no tree of its own: its chance is shared among the other results.
 */
function repeated(path: readonly Fork[], again: DiceRequest): Fork | undefined {
  if (!isReroll(again)) return undefined;
  const rerolls = path.length - 1 - path.findLastIndex(({ request }) => !isReroll(request));
  const [first, second] = path.slice(-2);
  if (rerolls % 2 === 1 || !first?.whole || !second?.whole) return undefined;
  const { who, purpose, roll } = first.request;
  return who === again.who && again.purpose.startsWith(purpose) && same(roll, again.roll) ? first : undefined;
}

/** Adds a finished branch to its fork, and moves on to the next. Gives the means once the whole tree is done. */
function climb(path: Fork[], measures: number[]): number[] | undefined {
  for (let fork = path.at(-1); fork; fork = path.at(-1)) {
    const { sums, branches } = fork;
    const chance = branches[fork.index]?.chance ?? 0;
    measures.forEach((measure, i) => (sums[i] = (sums[i] ?? 0) + measure * chance));
    if (++fork.index < branches.length) return undefined;
    const decided = 1 - fork.ties;
    measures = sums.map((sum) => sum / decided);
    path.pop();
  }
  return measures;
}

/**
 * Walks the tree depth first, one trial for each leaf. A branch too unlikely to deserve its share of `samples` is
 * drawn at random; with infinite samples none is. Gives up after `mostTrials`.
 */
function* walk(trial: Trial, samples: number, mostTrials: number): Work<number[] | undefined> {
  // A fixed seed, so that the same attack always shows the same odds.
  const dice = seededDice(1);
  const path: Fork[] = [];
  let depth = 0;
  let tooWide = false;

  function forkAt(request: DiceRequest): Fork {
    const weight = weightBelow(path.at(-1));
    const share = Math.max(1, Math.round(weight * samples));
    const all = share > 1 ? everyBranch(request) : undefined;
    tooWide ||= !all && share === Infinity;
    const whole = all !== undefined && all.length <= share;
    const draws = tooWide ? 1 : share;
    const rolled = (): Branch[] =>
      Array.from({ length: draws }, () => ({ values: dice.roll(request), chance: 1 / draws }));
    const branches = whole ? all : all ? someBranches(all, draws, dice) : rolled();
    return { request, branches, whole, index: 0, weight, sums: [], ties: 0 };
  }

  function roll(request: DiceRequest): number[] {
    if (depth === path.length) {
      const first = repeated(path, request);
      if (first) throw new Tie(first);
      path.push(forkAt(request));
    }
    const fork = path[depth++];
    return [...(fork?.branches[fork.index]?.values ?? [])];
  }

  for (let trials = 0; trials < mostTrials && !tooWide; trials++) {
    let measures: number[] = [];
    depth = 0;
    try {
      measures = trial(roll);
    } catch (signal) {
      if (!(signal instanceof Tie)) throw signal;
      signal.fork.ties += weightBelow(path.at(-1)) / signal.fork.weight;
    }
    const means = climb(path, measures);
    if (means && !tooWide) return means;
    yield;
  }
  return undefined;
}

/** Removes the floating-point error that sums of fractions such as 1/400 collect. */
const tidy = (value: number): number => Number(value.toFixed(12));

/** Exact if that takes at most `mostTrials`; otherwise from about that many samples, always the same ones. */
export function* average(trial: Trial, mostTrials: number): Work<Average> {
  const exact = yield* walk(trial, Infinity, mostTrials);
  const means = exact ?? (yield* walk(trial, mostTrials, Infinity)) ?? [];
  return { means: means.map(tidy), exact: exact !== undefined };
}

export function finish<T>(work: Work<T>): T {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
