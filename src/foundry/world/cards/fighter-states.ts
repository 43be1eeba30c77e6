/** Who is in what state when a round begins or a fight ends. */
import type { Ruleset } from "../../../engine/ruleset.ts";
import { format, text, textKeyOf } from "../../../engine/text.ts";
import type { Exchange, FighterState } from "../../host/exchange.ts";
import type { Viewer } from "./reader.ts";

export interface StateRow {
  name: string;
  /** The main gauge, if the reader may see it. */
  gauge?: { name: string; value: number; max: number };
  conditions: string;
  out: boolean;
}

export const hasStep = ({ steps }: Pick<Exchange, "steps">, key: string): boolean =>
  steps.some(({ text: words }) => textKeyOf(words) === key);

/** A fighter who is hidden from the reader has no row at all. */
export function stateRows(states: readonly FighterState[], ruleset: Ruleset, viewer: Viewer): StateRow[] {
  const [say, { id: rules }] = [(key: string): string => format(text(key), viewer), ruleset];
  return states
    .filter((state) => viewer.mayKnow?.(state) ?? !state.hidden)
    .map(({ id, name, gauge: [field, value, max], statuses, out }) => ({
      name,
      gauge:
        max > 0 && viewer.maySeeNumbers(id) ? { name: say(`${rules}.field.${field}.label`), value, max } : undefined,
      conditions:
        statuses.map((status) => say(`${rules}.status.${status}`)).join(", ") ||
        say(out ? "outcome.state.out" : "outcome.state.standing"),
      out,
    }));
}
