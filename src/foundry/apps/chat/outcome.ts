/** Draws the part of a card that shows while it is folded. */
import { tr } from "../../host/i18n.ts";
import { el, glyph } from "../../ui/elements.ts";
import type { StateRow } from "../../world/cards/fighter-states.ts";
import { type DieView, type OutcomeRow, wordsOfRow } from "../../world/cards/headline.ts";
import type { CardView } from "../../world/cards/view.ts";

/** These keep a folded card short; the rest is in the working. */
const MOST_LINES = 14;
/** The stylesheet cuts a narration at this many lines. */
const MOST_NARRATED = 10;
const LINE_LENGTH = 28;
const DIE_LENGTH = 4;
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

const drawDecidingDice = ({ dice }: OutcomeRow): HTMLElement | undefined =>
  drawDice(dice.slice(0, MOST_DICE), "dw-deciding-die");

export const isLed = ({ rows }: CardView): boolean => rows.some(({ leads }) => leads);

/** The leading row, if no other has dice. Its dice go under the outcome, and leave the sentence its whole width. */
const onlyRoll = ([first, ...rest]: readonly OutcomeRow[]): OutcomeRow | undefined =>
  first?.leads && rest.every(({ dice }) => dice.length === 0) ? first : undefined;

export function drawLoneDice({ rows, states }: CardView): HTMLElement | undefined {
  const row = onlyRoll(rows);
  return row && states.length === 0 ? drawDecidingDice(row) : undefined;
}

function drawRow(row: OutcomeRow, withDice: boolean): HTMLElement {
  const words = row.pieces.map((piece, index) => (index % 2 === 1 ? el("b", {}, piece) : piece));
  const conditions = row.conditions.flatMap((name) => [" ", el("span.dw-condition", {}, name)]);
  return el(
    row.leads ? "li.dw-outcome-lead" : "li",
    { "data-kind": row.kind },
    el("p", {}, ...words, ...conditions, withDice && drawDecidingDice(row)),
  );
}

export function drawOutcome({ rows, states, narration = "" }: CardView): HTMLElement | undefined {
  if (rows.length === 0 || states.length > 0) return undefined;
  const linesOf = (words: string, dice = 0): number => Math.ceil((words.length + dice * DIE_LENGTH) / LINE_LENGTH);
  let room = MOST_LINES - Math.min(linesOf(narration), MOST_NARRATED);
  const shown = rows.filter(
    (row, index) => (room -= linesOf(wordsOfRow(row), Math.min(row.dice.length, MOST_DICE))) >= 0 || index === 0,
  );
  const [more, lone] = [rows.length - shown.length, onlyRoll(rows)];
  return el(
    "ul.dw-outcome",
    {},
    ...shown.map((row) => drawRow(row, row !== lone)),
    more > 0 && el("li", {}, tr("outcome.more", { n: more })),
  );
}

function drawState({ name, gauge, conditions, out }: StateRow): HTMLElement {
  const fill = gauge && `--dw-fill:${Math.round((100 * Math.min(gauge.value, gauge.max)) / gauge.max)}%`;
  return el(
    out ? "tr.dw-out" : "tr",
    {},
    el("th", { scope: "row", "data-dw-tip": name }, name),
    el("td", { "data-dw-tip": conditions }, conditions),
    el("td", { style: fill }, gauge && `${gauge.value}/${gauge.max}`),
  );
}

export function drawStates(states: readonly StateRow[]): HTMLElement | undefined {
  if (states.length === 0) return undefined;
  const gauge = states.find((state) => state.gauge)?.gauge?.name;
  const heads = [tr("outcome.state.fighter"), tr("outcome.state.conditions"), gauge].map((words) =>
    words ? el("th", { scope: "col" }, words) : el("td"),
  );
  return el(
    "div.dw-states",
    { tabindex: 0, role: "region", "aria-label": tr("outcome.state.title") },
    el("table", {}, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...states.map(drawState))),
  );
}
