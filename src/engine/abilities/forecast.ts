import { Context } from "../context.ts";
import type { RulesetTypes } from "../state.ts";

/** A context for weighing a choice: each die shows its middle face, and nothing is asked or logged. */
export const forecasting = <R extends RulesetTypes>({ ruleset, world, command }: Context<R>): Context<R> =>
  new Context(ruleset, world, command, {
    roll: ({ count, faces }) => Array.from({ length: count }, () => Math.ceil(faces / 2)),
    choose: ({ best }) => best,
  });
