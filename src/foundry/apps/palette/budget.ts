import type { Pips } from "../../../engine/ruleset.ts";
import type { Label } from "../../../engine/text.ts";
import { say, tr } from "../../host/i18n.ts";
import { el, glyph } from "../../ui/elements.ts";

export interface Standing {
  budget: Pips[];
  pending: Label[];
}

/** What a fighter has left to spend and what waits on them. The tracker has room only for icons. */
export function drawBudget({ budget, pending }: Standing, style: "labelled" | "compact"): HTMLElement {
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
