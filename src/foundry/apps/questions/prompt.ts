/** Pending questions, shown over the map so that nobody need watch the chat log. */
import { gmOnline, openExchanges } from "../../authority/client.ts";
import type { Exchange } from "../../host/exchange.ts";
import { cardFor } from "../../world/cards/viewer.ts";
import { tr } from "../../host/i18n.ts";
import { isPlayedHere } from "../action-dialog/selection.ts";
import { el, symbol } from "../../ui/elements.ts";
import { mayAnswer, nameFor, ownerOf } from "../../world/secrets.ts";
import { drawQuestion } from "./question.ts";

/** An entry is drawn again only when its key changes, so that a tick or a half-typed die is kept. */
type Entry = [key: string, draw: () => HTMLElement];

let panel: HTMLElement | undefined;
let drawn = new Map<string, HTMLElement>();

const awaitedIn = ({ question, dice }: Exchange): string => (question ?? dice)?.who ?? "";
const isMine = (exchange: Exchange): boolean => exchange.question?.gm === true || isPlayedHere(awaitedIn(exchange));

function heading(exchange: Exchange): string {
  const view = cardFor(exchange);
  return view ? [view.title, view.parties].filter(Boolean).join(" · ") : tr("chat.secret");
}

const drawMine = (exchange: Exchange): HTMLElement =>
  el("div.dw-questions-mine", {}, el("p.dw-hint", {}, heading(exchange)), drawQuestion(exchange, true));

/** The GM sees who is awaited, and can unfold the question to answer for them. */
function drawAwaited(exchange: Exchange): HTMLElement {
  const who = awaitedIn(exchange);
  const words = tr("questions.awaited", { who: nameFor(who, exchange.cast), user: ownerOf(who)?.name ?? "" });
  const summary = el("summary", {}, symbol("hourglass-half"), words, el("span.dw-push", {}, tr("questions.answerFor")));
  return el("details", {}, summary, drawQuestion(exchange));
}

const notice = (words: string): Entry => [words, () => el("p", {}, words)];

function entries(): Entry[] {
  const open = openExchanges();
  if (!gmOnline()) {
    const actions = open.filter((exchange) => mayAnswer(exchange) || cardFor(exchange)).map(heading);
    return actions.length > 0 ? [notice(tr("questions.noGm", { actions: actions.join("; ") }))] : [];
  }
  const entry = (draw: typeof drawMine, exchange: Exchange): Entry => [
    JSON.stringify([isMine(exchange), exchange.id, exchange.question, exchange.dice, exchange.answers]),
    () => draw(exchange),
  ];
  const asking = open.filter((exchange) => exchange.status === "paused" && mayAnswer(exchange));
  const [first, ...later] = asking.filter(isMine);
  return [
    ...asking.filter((exchange) => !isMine(exchange)).map((exchange) => entry(drawAwaited, exchange)),
    ...(later.length > 0 ? [notice(tr("questions.more", { n: later.length }))] : []),
    ...(first ? [entry(drawMine, first)] : []),
  ];
}

export function showQuestions(): void {
  panel ??= document.body.appendChild(
    el("section.doomed-world.dw-questions", { "aria-label": tr("questions.title"), "aria-live": "polite" }),
  );
  const before = drawn;
  drawn = new Map(entries().map(([key, draw]) => [key, before.get(key) ?? draw()]));
  for (const [key, element] of before) if (!drawn.has(key)) element.remove();
  for (const [index, element] of [...drawn.values()].entries()) {
    if (panel.children[index] !== element) panel.insertBefore(element, panel.children[index] ?? null);
  }
  // The focus moves to each new die field, so that physical dice can be typed in without the mouse.
  const typing = document.activeElement?.matches("input:enabled, textarea, [contenteditable]");
  const fresh = [...drawn].find(([key, element]) => !before.has(key) && element.matches(".dw-questions-mine"));
  if (!typing) fresh?.[1].querySelector<HTMLElement>(".dw-question-dice input")?.focus();
}

/** Takes an option of the question in view, counting from 1. False if there is none, so that the hotbar gets the key. */
export function answerByNumber(number: number): boolean {
  const options = panel?.querySelectorAll<HTMLElement>(".dw-questions-mine .dw-option");
  options?.[number - 1]?.click();
  return Boolean(options?.length);
}
