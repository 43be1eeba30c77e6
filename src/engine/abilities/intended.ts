/** Whom a trigger is for when its sentence does not say. Nobody who types "On a hit: deal damage" means their own. */
import type { Written } from "../fields.ts";
import type { Lexicon } from "./lexicon.ts";

const EXCHANGES = ["hit", "struck", "hurt", "defended", "attacked"];

/** Whether this operation, at this event, is taken to be for the opponent. */
export const isForOpponent = ({ operation }: Lexicon, event: unknown, step: Written): boolean =>
  !step.onSelf &&
  EXCHANGES.includes(String(event)) &&
  Object.keys(step).some((id) => operation.get(id)?.hostile ?? (id === "apply" && event === "hit"));
