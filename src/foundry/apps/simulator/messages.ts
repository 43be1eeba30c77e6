import type { Report } from "../../../engine/simulation/simulate.ts";
import type { State } from "../../../engine/state.ts";
import type { Text } from "../../../engine/text.ts";

export interface Job {
  ruleset: string;
  state: State;
  runs: number;
  seed: number;
}

/** What the worker sends: the report so far, or the reason that the fight cannot be simulated. */
export type WorkerMessage = { report: Report } | { problem: Text };
