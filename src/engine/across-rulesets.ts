/** One command on fighters of several rulesets, such as a mixed party's rest, as a single result. */
import { addressOf } from "./changes.ts";
import type { RunResult } from "./exchange.ts";
import { same } from "./json.ts";

/** Each ruleset has run the command on its own fighters. What they share, such as the clock, counts once. */
export function joined(first: RunResult, second: RunResult): RunResult {
  if (first.status !== "done") return first;
  const heading = first.steps.filter(({ tone }) => tone === "heading" || tone === "warning");
  const ran = {
    steps: [...first.steps, ...second.steps.filter((step) => !heading.some((shown) => same(shown, step)))],
    // A correction replays a card in one ruleset, so a joined card offers none.
    asked: [],
    touched: [...first.touched, ...second.touched],
  };
  if (second.status !== "done") return { ...second, ...ran };
  const changes = new Map([...first.changes, ...second.changes].map((change) => [addressOf(change), change]));
  return { ...ran, status: "done", changes: [...changes.values()], landed: [...first.landed, ...second.landed] };
}
