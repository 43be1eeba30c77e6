/** Draws an exchange's card for this user. */
import { cancel } from "../../authority/client.ts";
import { type Exchange, isOpen } from "../../host/exchange.ts";
import { openRule } from "../../world/compendiums/shipped.ts";
import { tr } from "../../host/i18n.ts";
import { setting } from "../../host/settings.ts";
import { openPost } from "../forum-post/open.ts";
import { drawQuestion } from "../questions/question.ts";
import { button, el, glyph, iconButton, symbol } from "../../ui/elements.ts";
import { mayAnswer } from "../../world/secrets.ts";
import { openCorrection } from "./correction.ts";
import { NarrationForm } from "./narration.ts";
import { drawDice, drawLoneDice, drawOutcome, drawPortraits, drawStates, isLed } from "./outcome.ts";
import { describeNotUndone, takeBack } from "./undo.ts";
import { captionOf, type CardView, headingOf, type StepView } from "../../world/cards/view.ts";

const ruleLink = (ruleset: string, rule: string | undefined): HTMLElement | undefined =>
  rule ? iconButton("book-open", tr("chat.rule"), () => openRule(ruleset, rule)) : undefined;

/** The figures under a step. A sum unfolds into its terms, and shows them on hover too. */
function drawNumbers({ detail, sum, arithmetic }: StepView): HTMLElement | undefined {
  if (!sum) return detail ? el("div.dw-step-numbers", {}, detail) : undefined;
  // A sum of one term would only repeat a number that the detail already shows.
  const [lead, rest] = detail && sum.length <= 2 ? [detail] : [arithmetic, detail];
  return el(
    "details.dw-step-numbers",
    {},
    el("summary", { "data-dw-sum": JSON.stringify(sum) }, el("span.dw-sum", {}, lead), rest && ` · ${rest}`),
    el("dl", {}, ...sum.flatMap(([label, value]) => [el("dt", {}, label), el("dd", {}, value)])),
  );
}

const drawHalvings = ({ faces = [] }: StepView): HTMLElement[] =>
  faces.flatMap(({ halving }) => (halving ? el("div.dw-step-numbers", {}, halving) : []));

function drawSteps({ steps, rule }: CardView, ruleset: string): HTMLElement {
  const linked = new Set([rule]);
  const rows = steps.map((step) => {
    const link = linked.has(step.rule) ? undefined : ruleLink(ruleset, step.rule);
    linked.add(step.rule);
    return el(
      `li.dw-step.dw-step-${step.tone ?? "plain"}`,
      {},
      el("div.dw-step-words", {}, el("p", {}, step.text), drawNumbers(step), ...drawHalvings(step)),
      link,
      step.faces && drawDice(step.faces),
    );
  });
  return el("ol.dw-steps", {}, ...rows);
}

/** A player may undo what their own tab did while no GM was online. */
const mayUndo = ({ id, status }: Exchange): boolean =>
  status === "done" && (game.user.isGM || game.messages.get(id)?.isAuthor === true);

const tool = (name: string, icon: string, label: string, onClick: () => unknown): HTMLElement =>
  iconButton(icon, tr(label), onClick, { "data-tool": name });

/** The tools that fit beside a folded card's title. */
function quickTools(exchange: Exchange): (HTMLElement | false)[] {
  const { id, status, sender, answers, changes } = exchange;
  const mayCancel = game.user.isGM || (sender === game.user.id && answers.length === 0);
  return [
    mayCancel && isOpen(status) && status !== "applying" && tool("cancel", "ban", "chat.cancel", () => cancel(id)),
    mayUndo(exchange) &&
      (changes.length > 0 || exchange.removed !== undefined) &&
      tool("undo", "rotate-left", "chat.undo", () => takeBack(exchange)),
  ];
}

/** The tools under the working. */
function drawTools(exchange: Exchange, view: CardView): HTMLElement {
  const { id, status, asked, sender } = exchange;
  const named = (name: string, icon: string, label: string, onClick: () => unknown): HTMLElement =>
    button("dw-quiet", { "data-tool": name }, onClick, symbol(icon), tr(label));
  const stands = status === "done" || status === "paused";
  return el(
    "div.dw-card-tools",
    {},
    ruleLink(exchange.ruleset, view.rule),
    status === "done" && tool("post", "copy", "post.title", () => openPost(exchange)),
    stands &&
      (game.user.isGM || sender === game.user.id) &&
      named("narrate", "feather", "narration.add", () => new NarrationForm(exchange).open()),
    stands && game.user.isGM && asked.length > 0 && named("correct", "pen", "chat.correct", () => openCorrection(id)),
  );
}

/** The cards that this user has folded or unfolded by hand, so that a redraw keeps them so. */
const unfolded = new Map<string, boolean>();

/** The working and its switch. It is drawn only while it is open, which keeps a long log light. */
function drawWorking(exchange: Exchange, view: CardView): [HTMLElement, HTMLElement] {
  const working = el("div.dw-working");
  const show = (open: boolean): void => {
    toggle.setAttribute("aria-expanded", String(open));
    if (!open) return working.replaceChildren();
    // Under an outcome, the title and the parties are cut short.
    const heading = isLed(view) && view.states.length === 0 ? [el("p.dw-hint", {}, headingOf(view))] : [];
    working.replaceChildren(...heading, drawSteps(view, exchange.ruleset), drawTools(exchange, view));
  };
  const toggle = tool("working", "chevron-down", "outcome.working", () => {
    const open = !working.hasChildNodes();
    unfolded.set(exchange.id, open);
    show(open);
  });
  // Whoever must answer a question needs to see what led to it.
  show(unfolded.get(exchange.id) ?? (setting("showWorking") || (view.status === "paused" && mayAnswer(exchange))));
  return [toggle, working];
}

function drawNotUndone(exchange: Exchange): HTMLElement | undefined {
  const left = game.user.isGM ? describeNotUndone(exchange) : undefined;
  return left === undefined ? undefined : el("p.dw-hint", {}, left);
}

function briefParts(exchange: Exchange, view: CardView): (HTMLElement | false | undefined)[] {
  const words = view.steps.flatMap(({ text, detail }) => (detail ? [text, detail] : text));
  return [
    view.icon !== undefined && glyph(view.icon),
    el("p", {}, (words.length > 0 ? words : [view.parties, view.title]).filter(Boolean).join(" · ")),
    view.notice !== undefined && el("span.dw-hint", {}, view.notice),
    drawNotUndone(exchange),
    mayUndo(exchange) && iconButton("rotate-left", tr("chat.undo"), () => takeBack(exchange), { "data-tool": "undo" }),
  ];
}

/** The card's header: the outcome above a caption, or the action's name while there is no outcome. */
function drawFace(view: CardView, tools: (HTMLElement | false)[]): (HTMLElement | false | undefined)[] {
  const narration = view.narration !== undefined && el("p.dw-narration", {}, view.narration);
  const outcome = drawOutcome(view);
  if (!outcome || !isLed(view)) {
    const names = el("div.dw-card-names", {}, el("p.dw-card-title", {}, view.title), el("p.dw-hint", {}, view.parties));
    return [el("div.dw-card-top", {}, drawPortraits(view), names, ...tools), narration, outcome];
  }
  const caption = el("p.dw-card-caption", { "data-dw-tip": headingOf(view) }, captionOf(view));
  const foot = el("div.dw-card-foot", {}, drawLoneDice(view), caption, ...tools);
  return [el("div.dw-card-face", {}, drawPortraits(view), el("div", {}, narration, outcome, foot))];
}

function fullParts(exchange: Exchange, view: CardView): (HTMLElement | false | undefined)[] {
  const tone = view.status === "refused" ? "dw-bad" : isOpen(view.status) ? "dw-warning" : "dw-muted";
  const [toggle, working] = drawWorking(exchange, view);
  return [
    ...drawFace(view, [...quickTools(exchange), toggle]),
    drawStates(view.states),
    working,
    view.status === "paused" && mayAnswer(exchange)
      ? drawQuestion(exchange)
      : view.notice !== undefined && el(`p.dw-notice.${tone}`, {}, view.notice),
    drawNotUndone(exchange),
    view.corrected && el("p.dw-hint", {}, tr("chat.corrected")),
  ];
}

/**
 * `view` is undefined when the roll mode hides the card from this user, who then sees only that something was
 * rolled.
 */
export function drawCard(exchange: Exchange, view: CardView | undefined): HTMLElement {
  const parts = view
    ? (view.brief ? briefParts : fullParts)(exchange, view)
    : [el("p.dw-empty", {}, tr("chat.secret"))];
  const card = el("div.doomed-world.dw-card", { "data-exchange": exchange.id, "data-status": view?.status }, ...parts);
  card.classList.toggle("dw-card-brief", view?.brief ?? false);
  card.classList.toggle(
    "dw-card-void",
    (view?.status === "undone" && !exchange.left?.length) || view?.status === "cancelled",
  );
  return card;
}
