/** Whether a trigger helps or harms its recipient, which decides whom it is offered on. */
import type { Intent } from "../action.ts";
import { asWritten, type Written } from "../fields.ts";
import { listed } from "./vocabulary.ts";

/** What one step does to its recipient, as the ruleset sees it. */
export type Leaning = (step: Written) => Intent | undefined;

export const stepsOf = (trigger: Written): Written[] => listed(trigger.do).map(asWritten);

/** A GM's own condition that nobody resists may be a blessing or a curse, so it has no intent. */
export function intentBy(leaning: Leaning, trigger: Written): Intent | undefined {
  const leanings = stepsOf(trigger).map((step) => (step.onSelf ? undefined : leaning(step)));
  if (trigger.resist || leanings.includes("harm")) return "harm";
  return leanings.includes("help") ? "help" : undefined;
}

/** The triggers that a spell or a consumable runs on its recipient. */
export const usesOf = ({ system }: { system: { triggers: Written[] } }): Written[] =>
  system.triggers.filter(({ on, who }) => on === "use" && who !== "self");
