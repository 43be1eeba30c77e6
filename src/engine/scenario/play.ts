import { applyChanges } from "../changes.ts";
import { attempt, fitsDice, type RunResult } from "../exchange.ts";
import { byStandingOrder, type AnswerSource } from "../answers.ts";
import type { Ruleset } from "../ruleset.ts";
import { type State, worldOf } from "../state.ts";
import { type Argument, mention, type Problem, text } from "../text.ts";
import { problemAt } from "../validation.ts";
import type { ScenarioStep } from "./read.ts";

type Fail = (name: string, args?: Record<string, Argument>) => Problem;

function scripted(dice: number[], choices: string[], rulings: Map<string, unknown>, fail: Fail): AnswerSource {
  const seen = new Map<string, number>();
  return {
    roll(request) {
      const values: unknown = dice.splice(0, request.count);
      if (fitsDice(values, request)) return values;
      const { count, faces, label, who } = request;
      const wanted = { dice: `${count}d${faces}`, label, who: mention({ id: who }), given: String(values) };
      throw fail(Array.isArray(values) && values.length < count ? "noDie" : "wrongDie", wanted);
    },
    choose(question, chooser) {
      const answer = byStandingOrder(question, chooser, "ask") ?? choices.shift();
      const options = question.options.map(({ id }) => id);
      if (answer === "best") return question.best;
      if (answer !== undefined && options.includes(answer)) return answer;
      const wanted = { label: question.label, who: mention(chooser), options, given: answer ?? "" };
      throw fail(answer === undefined ? "noChoice" : "wrongChoice", wanted);
    },
    overrule({ purpose, value, options }) {
      const nth = (seen.get(purpose) ?? 0) + 1;
      seen.set(purpose, nth);
      const name = nth === 1 ? purpose : `${purpose}#${nth}`;
      const given = rulings.get(name);
      if (!rulings.delete(name)) return value;
      if (!options && typeof given === "number") return given;
      const option = options?.find(({ id }) => id === String(given));
      if (option) return option.id;
      throw fail("wrongRuling", { name, given: String(given) });
    },
  };
}

/** Plays one step on `state`. Its dice and choices must be exactly those that the rules ask for. */
export function playStep(ruleset: Ruleset, state: State, step: ScenarioStep, number: number): RunResult {
  const fail: Fail = (name, args) => problemAt(["steps", String(number)], text(`scenario.${name}`, args));
  const [dice, choices, rulings] = [[...step.dice], [...step.choices], new Map(Object.entries(step.rulings))];
  step.edit(state);
  const outcome = attempt(
    ruleset,
    worldOf(state),
    step.command,
    scripted(dice, choices, rulings, fail),
    step.id || `step${number}`,
  );
  if (outcome.status === "refused" && !step.refused) throw fail("refused", { reason: outcome.reason });
  if (outcome.status !== "done") return outcome;
  if (step.refused) throw fail("notRefused");
  const unused = [...dice.map(String), ...choices, ...rulings.keys()];
  if (unused.length > 0) throw fail("unused", { unused });
  applyChanges(state, outcome.changes);
  return outcome;
}
