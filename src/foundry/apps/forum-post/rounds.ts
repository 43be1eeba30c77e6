/** Cuts a fight's exchanges into rounds. */
import type { Step } from "../../../engine/log.ts";
import { textKeyOf } from "../../../engine/text.ts";
import type { Exchange, FighterState } from "../../host/exchange.ts";

export interface Round {
  /** The step that names it. The rolls for initiative have none until the first round begins. */
  heading?: Step;
  exchanges: Exchange[];
  /** Everyone's state when it ended, if it has ended and that was recorded. */
  states?: FighterState[];
  ended: boolean;
}

const opensRound = ({ text }: Step): boolean => ["turn.round", "turn.ambush"].includes(textKeyOf(text));

/** One turn change can end a round and begin the next, so it is cut at the heading. Initiative goes with the first. */
export function roundsOf(exchanges: readonly Exchange[]): Round[] {
  let round: Round = { exchanges: [], ended: false };
  const rounds = [round];
  for (const exchange of exchanges) {
    let steps: Step[] = [];
    for (const step of exchange.steps) {
      if (!opensRound(step)) steps.push(step);
      else if (!round.heading) round.heading = step;
      else {
        if (steps.length > 0) round.exchanges.push({ ...exchange, steps });
        Object.assign(round, { states: exchange.states, ended: true });
        rounds.push((round = { heading: step, exchanges: [], ended: false }));
        steps = [];
      }
    }
    round.exchanges.push({ ...exchange, steps });
    if (steps.some(({ text }) => textKeyOf(text) === "turn.over"))
      Object.assign(round, { states: exchange.states, ended: true });
  }
  return rounds;
}
