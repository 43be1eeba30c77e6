/** Draws the card of a command that waits for a GM, or that was refused or withdrawn after waiting. */
import { format, text } from "../../../engine/text.ts";
import { cancel } from "../../authority/client.ts";
import type { Exchange } from "../../host/exchange.ts";
import { tr } from "../../host/i18n.ts";
import { button, el, symbol } from "../../ui/elements.ts";
import type { CardView } from "../../world/cards/view.ts";
import { cardFor, viewerOf } from "../../world/cards/viewer.ts";
import { type Waiting, waitingCommands } from "../../world/waiting.ts";
import { drawPortraits } from "../chat/outcome.ts";

const isMine = ({ sender }: Exchange): boolean => game.user.isGM || sender === game.user.id;

/** A blind roll hides its result from the sender, not what they asked for. */
export const viewOfWaiting = (exchange: Exchange): CardView | undefined =>
  cardFor(isMine(exchange) ? { ...exchange, mode: "public" } : exchange);

/** Its place among the waiting commands that this user can see, so that a secret one leaves no gap. */
function placeOf({ id }: Exchange): string | false {
  const line = waitingCommands().filter(({ message }) => message.visible);
  const index = line.findIndex(({ exchange }) => exchange.id === id);
  return line.length > 1 && index >= 0 && tr("away.place", { n: index + 1 });
}

function drawStatus(exchange: Waiting["exchange"]): HTMLElement {
  const { id, status, reason } = exchange;
  if (status === "queued") {
    return el(
      "div.dw-waiting-line",
      {},
      symbol("hourglass-half"),
      el("p", {}, [tr("away.status.queued"), placeOf(exchange)].filter(Boolean).join(" · ")),
      isMine(exchange) && button("dw-quiet", { "data-tool": "withdraw" }, () => cancel(id), tr("away.withdraw")),
    );
  }
  // As with any refusal, the reason is for the sender.
  const told = status === "refused" && reason && isMine(exchange);
  const words = told ? format(text("away.refused", { reason }), viewerOf(exchange)) : tr(`away.status.${status}`);
  return el(`p.dw-notice.${status === "refused" ? "dw-bad" : "dw-muted"}`, {}, words);
}

export function drawWaiting(exchange: Waiting["exchange"]): HTMLElement {
  const view = viewOfWaiting(exchange);
  const parts = view && [
    el(
      "div.dw-card-top",
      {},
      drawPortraits(view),
      el("div.dw-card-names", {}, el("p.dw-card-title", {}, view.title), el("p.dw-hint", {}, view.parties)),
    ),
    view.narration !== undefined && el("p.dw-narration", {}, view.narration),
    drawStatus(exchange),
  ];
  const card = el(
    "div.doomed-world.dw-card.dw-waiting",
    { "data-waiting": exchange.id, "data-status": exchange.status },
    ...(parts ?? [el("p.dw-empty", {}, tr("chat.secret"))]),
  );
  card.classList.toggle("dw-card-void", exchange.status === "cancelled");
  return card;
}
