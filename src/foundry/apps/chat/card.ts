/** Draws an exchange's card for this user. */
import { cancel } from "../../authority/client.ts";
import { type Exchange, isOpen } from "../../host/exchange.ts";
import { openRule } from "../../world/compendiums/shipped.ts";
import { tr } from "../../host/i18n.ts";
import { openPost } from "../forum-post/open.ts";
import { drawQuestion } from "../questions/question.ts";
import { button, el, glyph, iconButton, symbol } from "../../ui/elements.ts";
import { mayAnswer } from "../../world/secrets.ts";
import { openCorrection } from "./correction.ts";
import { describeNotUndone, takeBack } from "./undo.ts";
import type { CardView, StepView } from "../../world/cards/view.ts";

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

function drawDice({ faces, values }: NonNullable<StepView["dice"]>): HTMLElement {
  const dice = values.map((value) => {
    const words = tr("chat.die", { faces, value });
    return el("span.dw-die", { role: "img", "aria-label": words, "data-dw-tip": words }, String(value));
  });
  return el("div.dw-dice", {}, ...dice);
}

function drawSteps({ steps, rule }: CardView, ruleset: string): HTMLElement {
  const linked = new Set([rule]);
  const rows = steps.map((step) => {
    const link = linked.has(step.rule) ? undefined : ruleLink(ruleset, step.rule);
    linked.add(step.rule);
    return el(
      `li.dw-step.dw-step-${step.tone ?? "plain"}`,
      {},
      el("div.dw-step-words", {}, el("p", {}, step.text), drawNumbers(step)),
      link,
      step.dice && drawDice(step.dice),
    );
  });
  return el("ol.dw-steps", {}, ...rows);
}

const mayUndo = ({ status }: Exchange): boolean => game.user.isGM && status === "done";

function drawTools(exchange: Exchange): HTMLElement | undefined {
  const { id, status, asked, sender, answers, changes } = exchange;
  const tool = (name: string, icon: string, onClick: () => unknown): HTMLElement =>
    button("dw-quiet", { "data-tool": name }, onClick, symbol(icon), tr(`chat.${name}`));
  const mayCorrect = game.user.isGM && asked.length > 0 && (status === "done" || status === "paused");
  const mayCancel = game.user.isGM || (sender === game.user.id && answers.length === 0);
  const tools = [
    status === "done" && iconButton("copy", tr("post.title"), () => openPost(exchange), { "data-tool": "post" }),
    mayCorrect && tool("correct", "pen", () => openCorrection(id)),
    mayCancel && isOpen(status) && status !== "applying" && tool("cancel", "ban", () => cancel(id)),
    mayUndo(exchange) &&
      (changes.length > 0 || exchange.removed !== undefined) &&
      tool("undo", "rotate-left", () => takeBack(exchange)),
  ];
  return tools.some(Boolean) ? el("div.dw-card-tools", {}, ...tools) : undefined;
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

function fullParts(exchange: Exchange, view: CardView): (HTMLElement | false | undefined)[] {
  const tone = view.status === "refused" ? "dw-bad" : isOpen(view.status) ? "dw-warning" : "dw-muted";
  return [
    el(
      "div.dw-card-head",
      {},
      view.icon !== undefined && glyph(view.icon),
      el("div", {}, el("p.dw-card-title", {}, view.title), el("p.dw-hint", {}, view.parties)),
      ruleLink(exchange.ruleset, view.rule),
    ),
    view.steps.length > 0 && drawSteps(view, exchange.ruleset),
    view.status === "paused" && mayAnswer(exchange)
      ? drawQuestion(exchange)
      : view.notice !== undefined && el(`p.dw-notice.${tone}`, {}, view.notice),
    drawNotUndone(exchange),
    view.corrected && el("p.dw-hint", {}, tr("chat.corrected")),
    drawTools(exchange),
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
