import { type Figure, FIGURES, type Odds } from "../../../engine/odds/odds.ts";
import { percent } from "../../../engine/odds/percent.ts";
import { say, tr } from "../../host/i18n.ts";
import { el } from "../../ui/elements.ts";

interface Chip {
  /** Its short and long labels are `odds.short.<name>` and `odds.long.<name>`. */
  name: string;
  number: string;
  exact: boolean;
}

function chipsOf(odds: Odds, defence: boolean): Chip[] {
  // In an opposed test the chance to hit equals the chance to beat the defence, so only one is shown.
  const twin = (figure: Figure): boolean => figure === "landed" && odds.landed?.value === odds.hit?.value;
  return FIGURES.flatMap((figure) => {
    const found = odds[figure];
    if (!found || twin(figure) || (found.value === 0 && (figure === "damage" || figure === "down"))) return [];
    const stops = defence && figure === "landed";
    const value = stops ? 1 - found.value : found.value;
    const number = say(figure === "damage" ? Math.round(value * 10) / 10 : percent(value));
    const name = odds.againstEqual ? "equal" : stops ? "stops" : defence && figure === "down" ? "falls" : figure;
    return { name, number: found.exact ? number : `≈${number}`, exact: found.exact };
  });
}

export function paintOdds(slot: HTMLElement, odds: Odds, defence: boolean): void {
  const chips = chipsOf(odds, defence);
  slot.replaceChildren(
    ...chips.map(({ name, number }) =>
      el("span", { "data-figure": name }, `${tr(`odds.short.${name}`)} `, el("b", {}, number)),
    ),
  );
  const lines = chips.map(({ name, number }) => `${tr(`odds.long.${name}`)}: ${number}`);
  const method = tr(chips.every(({ exact }) => exact) ? "odds.exact" : "odds.sampled");
  slot.dataset.dwTip = chips.length > 0 ? [...lines, "", method].join("\n") : "";
}
