import type { Report } from "../../../engine/simulation/simulate.ts";
import type { State } from "../../../engine/state.ts";
import type { Text } from "../../../engine/text.ts";

export interface Job {
  ruleset: string;
  state: State;
  runs: number;
  seed: number;
}

/** The report so far, or why there can be none. */
export type News = { report: Report } | { problem: Text };
