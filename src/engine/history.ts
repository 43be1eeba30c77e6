/**
 * Changes the result of a past command. What followed is played twice, after the old result and after the new: a
 * command that logs the same steps both times does not depend on the result, and is kept.
 */
import { addressOf, applyChanges, type Change, changesBetween, reversed, valueIn } from "./changes.ts";
import type { Command } from "./command.ts";
import { type Answer, type RunResult, resume } from "./exchange.ts";
import { copy, same } from "./json.ts";
import { changesTo, type Moment, worldAt } from "./moment.ts";
import type { Ruleset } from "./ruleset.ts";
import type { State, World } from "./state.ts";

/** A finished command. */
export interface Played {
  id: string;
  command: Command;
  answers: readonly Answer[];
  changes: Change[];
  moment?: Moment;
  /** True if the command was run in the state's fight. */
  inFight: boolean;
}

export interface Revision {
  /** The changes from the world after the old result to the world after the new one. */
  net: Change[];
  /** The later commands that would have gone otherwise. `net` takes them back. */
  dependent: string[];
  /** The new changes of later commands that are kept but write other values, such as a turn's reset of the budget. */
  restated: Map<string, Change[]>;
}

const forked = (state: State): State => ({ ...state, fighters: copy(state.fighters), fight: copy(state.fight) });

function stateBefore(today: State, first: Played, later: readonly Played[]): State {
  const state = forked(today);
  applyChanges(state, reversed([first, ...later].flatMap(({ changes }) => changes)));
  if (first.moment) applyChanges(state, changesTo(first.moment));
  return state;
}

const worldFor = (state: State, { inFight, moment }: Played): World =>
  worldAt(inFight ? state : { ...state, fight: null }, moment);

/** The world in which `first` was played. */
export const worldBefore = (today: State, first: Played, later: readonly Played[]): World =>
  worldFor(stateBefore(today, first, later), first);

const storyOf = ({ status, steps }: RunResult): unknown => ({ status, steps });
const changesOf = (result: RunResult): Change[] => (result.status === "done" ? result.changes : []);

/** What `played` would have changed in `revised`, or nothing if it would have gone otherwise there. */
function changesIn(ruleset: Ruleset, old: State, revised: State, played: Played): Change[] | undefined {
  const { id, command, answers, changes } = played;
  const run = (state: State): RunResult =>
    resume(ruleset, worldFor(state, played), { ...command, force: true }, answers, id);
  const [was, is] = [run(old), run(revised)];
  if (!same(storyOf(was), storyOf(is))) return undefined;
  const [before, after] = [changesOf(was), changesOf(is)];
  const outside = (these: Change[], those: Change[]): Change[] =>
    these.filter((change) => !those.some((other) => same(change, other)));
  const replaced = new Set([...outside(before, after), ...outside(after, before)].map(addressOf));
  const kept = changes.filter((change) => !replaced.has(addressOf(change)));
  const fits = kept.every((change) => same(valueIn(old, change), valueIn(revised, change)));
  return fits ? [...kept, ...outside(after, before)] : undefined;
}

/** What follows if `first` had made `changes`: none, to undo it. `later` is all that came after it, in order. */
export function revise(
  ruleset: Ruleset,
  today: State,
  first: Played,
  later: readonly Played[],
  changes: readonly Change[],
): Revision {
  const old = stateBefore(today, first, later);
  const revised = forked(old);
  applyChanges(old, first.changes);
  applyChanges(revised, changes);
  const [dependent, restated]: [string[], Revision["restated"]] = [[], new Map()];
  for (const played of later) {
    // What was moved by hand in between is moved in both, unless the new result has put it elsewhere.
    const byHand = played.moment ? changesTo(played.moment) : [];
    const shared = byHand.filter((change) => same(valueIn(old, change), valueIn(revised, change)));
    for (const state of [old, revised]) applyChanges(state, shared);
    const own = changesIn(ruleset, old, revised, played);
    if (!own) dependent.push(played.id);
    else if (!same(own, played.changes)) restated.set(played.id, own);
    applyChanges(old, played.changes);
    applyChanges(revised, own ?? []);
  }
  return { net: changesBetween(old, revised), dependent, restated };
}
