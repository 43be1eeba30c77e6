/** Plays the fights off the main thread. It is cancelled by being terminated. */
import { Simulation } from "../../../engine/simulation/simulate.ts";
import { Problem } from "../../../engine/text.ts";
import { RULESETS } from "../../../rules/index.ts";
import { policyOf } from "../../../rules/policies.ts";
import type { Job, WorkerMessage } from "./messages.ts";

const REPORT_EVERY_MS = 200;

const send = (message: WorkerMessage): void => postMessage(message);

function work({ ruleset: id, state, runs, seed }: Job): void {
  const ruleset = RULESETS.find((one) => one.id === id);
  if (!ruleset) throw new Error(`There is no ruleset ${id}.`);
  const simulation = new Simulation(ruleset, policyOf(ruleset), state, seed);
  while (simulation.runs < runs) {
    const due = performance.now() + REPORT_EVERY_MS;
    while (simulation.runs < runs && performance.now() < due) simulation.play(1);
    send({ report: simulation.report() });
  }
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  try {
    work(data);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    send({ problem: error.reason });
  }
});
