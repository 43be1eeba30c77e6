/** Draws the part of a card that shows while it is folded. */
import { tr } from "../../host/i18n.ts";
import { el, glyph } from "../../ui/elements.ts";
import type { StateRow } from "../../world/cards/fighter-states.ts";
import type { DieView, OutcomeRow } from "../../world/cards/headline.ts";
import type { CardView } from "../../world/cards/view.ts";

/** These keep a folded card short; the rest is in the working. */
const MOST_LINES = 14;
const LINE_LENGTH = 32;
const MOST_DICE = 4;

export function drawDice(dice: readonly DieView[], name = "dw-die"): HTMLElement | undefined {
  const drawn = dice.map(({ face, faces, words, tone }) =>
    el(
      `span.${name}`,
      { role: "img", "aria-label": words, "data-dw-tip": words, "data-faces": faces, "data-tone": tone },
      String(face),
    ),
  );
  return drawn.length > 0 ? el("span.dw-dice", {}, ...drawn) : undefined;
}

export function drawPortraits({ portraits, icon }: CardView): HTMLElement {
  const pictures = portraits.map((src) => el("img", { src, alt: "", loading: "lazy" }));
  return el("div.dw-portraits", {}, ...pictures, pictures.length === 0 && icon !== undefined && glyph(icon));
}

const drawRow = ({ text, kind, dice, leads }: OutcomeRow): HTMLElement =>
  el(
    leads ? "li.dw-outcome-lead" : "li",
    { "data-kind": kind },
    el("p", {}, drawDice(dice.slice(0, MOST_DICE), "dw-deciding-die"), text),
  );

export function drawOutcome({ rows, states, narration = "" }: CardView): HTMLElement | undefined {
  if (rows.length === 0 || states.length > 0) return undefined;
  const linesOf = (words: string): number => Math.ceil(words.length / LINE_LENGTH);
  let room = MOST_LINES - linesOf(narration);
  const shown = rows.filter(({ text }, index) => (room -= linesOf(text)) >= 0 || index === 0);
  const more = rows.length - shown.length;
  return el("ul.dw-outcome", {}, ...shown.map(drawRow), more > 0 && el("li", {}, tr("outcome.more", { n: more })));
}

export function drawStates(states: readonly StateRow[]): HTMLElement | undefined {
  const rows = states.map(({ name, gauge, conditions, out }) =>
    el(out ? "tr.dw-out" : "tr", {}, el("th", { scope: "row" }, name), el("td", {}, conditions), el("td", {}, gauge)),
  );
  if (rows.length === 0) return undefined;
  const frame = { tabindex: 0, role: "region", "aria-label": tr("outcome.state.title") };
  return el("div.dw-states", frame, el("table", {}, el("tbody", {}, ...rows)));
}
