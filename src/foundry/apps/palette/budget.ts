import type { Pips } from "../../../engine/ruleset.ts";
import type { Label } from "../../../engine/text.ts";
import { say, tr } from "../../host/i18n.ts";
import { el, glyph } from "../../ui/elements.ts";

export interface TurnBudget {
  budget: Pips[];
  pending: Label[];
}

/**
 * Draws a fighter's remaining actions and ongoing effects. The compact style, for the tracker, uses icons as
 * labels.
 */
export function drawBudget({ budget, pending }: TurnBudget, style: "labelled" | "compact"): HTMLElement {
  const pips = budget.map(({ label, left, of }) => {
    const words = tr("palette.pips", { label, left, of });
    return el(
      "span.dw-pips",
      { role: "img", "aria-label": words, "data-dw-tip": words },
      style === "labelled" ? el("span.dw-pips-label", {}, say(label)) : glyph(label.key),
      ...Array.from({ length: Math.max(of, left) }, (_, index) =>
        el(index < left ? "span.dw-pip.dw-on" : "span.dw-pip"),
      ),
    );
  });
  return el("div.dw-budget", {}, ...pips, ...pending.map((label) => el("span.dw-chip", {}, say(label))));
}
