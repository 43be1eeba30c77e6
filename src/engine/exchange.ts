/**
 * A paused exchange is its command and the answers so far. It is run again from the top against the world as it now
 * stands, and changes nothing until it finishes, so an edit by hand meanwhile is kept and there is no state to go stale.
 */
import { type Change, type Draft, draftOf } from "./changes.ts";
import type { Command } from "./command.ts";
import type { Step, Tally } from "./log.ts";
import { byStandingOrder, type DiceRequest, type Option, type AnswerSource, Pause, Refusal } from "./answers.ts";
import { perform } from "./perform.ts";
import type { Ruleset } from "./ruleset.ts";
import type { RulesetTypes, World } from "./state.ts";
import { Context } from "./context.ts";
import type { Label } from "./text.ts";

/** A die, a choice or a GM's ruling, under a key that does not depend on the other answers. */
export interface Answer {
  key: string;
  value: number[] | string | number;
}

/** An answer as the last run used it, with what a card needs to offer another. */
export interface Asked extends Answer {
  kind: "dice" | "choice" | "ruling";
  who: string;
  purpose: string;
  label: Label;
  faces?: number;
  roll?: DiceRequest["roll"];
  options?: Option[];
  /** A choice that a standing order made, or a ruling that nobody has changed. */
  automatic?: boolean;
}

/** What one run of a command gives: its log, and its changes or why it stopped. */
export type RunResult = { steps: Step[]; asked: Asked[]; touched: string[] } & (
  | { status: "done"; changes: Change[]; landed: string[] }
  | { status: "paused"; dice: Pause["dice"]; question: Pause["question"] }
  | { status: "refused"; reason: Label; passable: boolean }
);

export const fitsDice = (value: unknown, { count, faces }: Pick<DiceRequest, "count" | "faces">): value is number[] =>
  Array.isArray(value) &&
  value.length === count &&
  value.every((die) => Number.isInteger(die) && die >= 1 && die <= faces);

/** An answer source that gives the recorded answers. One that does not fit its question, after a correction or an update, is asked again. */
function recalling(answers: readonly Answer[], asked: Asked[]): AnswerSource {
  const known = new Map(answers.map(({ key, value }) => [key, value]));
  const seen = new Map<string, number>();
  const keyOf = (kind: string, { who, purpose }: { who: string; purpose: string }): string => {
    const stem = `${kind}:${purpose}:${who}`;
    seen.set(stem, (seen.get(stem) ?? 0) + 1);
    return `${stem}:${seen.get(stem)}`;
  };
  return {
    roll(request) {
      const key = keyOf("dice", request);
      const value = known.get(key);
      if (!fitsDice(value, request)) throw new Pause([{ ...request, key }]);
      const { who, purpose, label, faces, roll } = request;
      asked.push({ kind: "dice", key, who, purpose, label, faces, value, ...(roll && { roll }) });
      return [...value];
    },
    choose(question, chooser) {
      const key = keyOf("choice", question);
      const given = question.options.find(({ id }) => id === known.get(key))?.id;
      const value = given ?? byStandingOrder(question, chooser, chooser.player ? "ask" : "best");
      if (value === undefined) throw new Pause([], { ...question, key });
      const { who, purpose, label } = question;
      const options = question.options.map((option) => ({ id: option.id, label: option.label }));
      asked.push({ kind: "choice", key, who, purpose, label, options, value, automatic: given === undefined });
      return value;
    },
    overrule(ruling) {
      const key = keyOf("ruling", ruling);
      const given = known.get(key);
      const fits = ruling.options ? ruling.options.some(({ id }) => id === given) : Number.isInteger(given);
      const value = fits && given !== undefined && !Array.isArray(given) ? given : ruling.value;
      asked.push({ ...ruling, kind: "ruling", key, value, automatic: !fits });
      return value;
    },
  };
}

/** A maximum can fall with any item or condition that comes or goes, so gauges are fitted here and not by each rule. */
function settledChanges(ctx: Context, draft: Draft<RulesetTypes>): Change[] {
  const changes = draft.changes();
  const altered = changes.flatMap(({ subject, path }) =>
    subject.kind === "item" || (subject.kind === "system" && path[0] === "borne") ? subject.fighter : [],
  );
  for (const id of new Set(altered)) ctx.ruleset.fitGauges?.(ctx, ctx.fighter(id));
  return altered.length > 0 ? draft.changes() : changes;
}

/** Runs a command on a draft of `world`, which stays as it is. */
export function attempt(ruleset: Ruleset, world: World, command: Command, source: AnswerSource, id = ""): RunResult {
  const draft = draftOf(world);
  const steps: Step[] = [];
  const landed = new Set<string>();
  const tally = (what: Tally, fighter: string): void => void (what === "landed" && landed.add(fighter));
  const ran = (): Pick<RunResult, "steps" | "asked" | "touched"> => ({ steps, asked: [], touched: draft.touched() });
  try {
    const ctx = new Context(ruleset, draft, command, source, { steps, tally }, id);
    perform(ctx);
    const changes = settledChanges(ctx, draft);
    return { ...ran(), status: "done", changes, landed: [...landed] };
  } catch (signal) {
    if (signal instanceof Pause) return { ...ran(), status: "paused", dice: signal.dice, question: signal.question };
    if (signal instanceof Refusal)
      return { ...ran(), status: "refused", reason: signal.reason, passable: signal.passable };
    throw signal;
  }
}

/** Runs a command as far as its recorded answers and the fighters' standing orders take it. */
export function resume(
  ruleset: Ruleset,
  world: World,
  command: Command,
  answers: readonly Answer[],
  id = "",
): RunResult {
  const asked: Asked[] = [];
  return { ...attempt(ruleset, world, command, recalling(answers, asked), id), asked };
}
