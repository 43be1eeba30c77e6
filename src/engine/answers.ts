/** What a rule may ask for. People in Foundry, a scenario, the odds and the simulator each answer in their own way. */
import type { Fighter } from "./state.ts";
import { type Label, text } from "./text.ts";

interface Request {
  /** The fighter whose die or decision it is. */
  who: string;
  /** A stable name such as `attack` or `location`: an answer stays with its purpose when others are corrected. */
  purpose: string;
  label: Label;
}

export interface DiceRequest extends Request {
  faces: number;
  count: number;
  /** Lets the host roll it as one of its own kinds of roll. */
  roll?: { kind: "test"; target: number } | { kind: "contest"; modifier: number; keep?: "best" | "worst" };
  /** Results with the same name play out alike, so the odds need to try only one of them. */
  alike?(values: readonly number[]): string | number;
}

export interface Option {
  id: string;
  label: Label;
  /** Shown only to whoever chooses, so it may hold their numbers. */
  hint?: Label;
}

export interface Question extends Request {
  options: Option[];
  /** The option that a standing order of "best" takes. */
  best: string;
  /** Only a GM may answer, and no standing order does. */
  gm?: boolean;
}

/** Something the rules worked out that a GM may overrule: a number, or one of `options`. */
export interface Ruling<V extends string | number = string | number> extends Request {
  value: V;
  options?: Option[];
}

export interface AnswerSource {
  roll(request: DiceRequest): number[];
  /** `chooser` is there for its standing orders, which go by the question's purpose. */
  choose(question: Question, chooser: Fighter): string;
  overrule?(ruling: Ruling): string | number;
}

const mute = (): never => {
  throw new Error("A check or a policy asked for a die or a choice.");
};

/** For a context that is only read from. */
export const NO_ANSWERS: AnswerSource = { roll: mute, choose: mute };

/** The option that a standing order picks, or nothing if the fighter wants to be asked. */
export function byStandingOrder(question: Question, chooser: Fighter, fallback: "ask" | "best"): string | undefined {
  const order = chooser.system.orders.find(({ topic }) => topic === question.purpose)?.order ?? fallback;
  if (question.gm || order === "ask") return undefined;
  return question.options.some(({ id }) => id === order) ? order : question.best;
}

/** Unwinds a procedure that lacks an answer. It is no Error: a stack trace would only cost time. */
export class Pause {
  constructor(
    readonly dice: (DiceRequest & { key: string })[],
    readonly question?: Question & { key: string },
  ) {}
}

/** Unwinds an action that may not be taken. Nothing that it did is kept. */
export class Refusal {
  constructor(
    readonly reason: Label,
    /** True for a broken limit, which a GM may override. False for something impossible. */
    readonly passable = false,
  ) {}
}

/** Each is labelled `<labels>.<id>`. */
export const optionsOf = (labels: string, ids: readonly string[]): Option[] =>
  ids.map((id) => ({ id, label: text(`${labels}.${id}`) }));

export const YES_OR_NO = optionsOf("answer", ["yes", "no"]);
