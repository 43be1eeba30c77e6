import { readPath } from "../../../engine/json.ts";
import { text } from "../../../engine/text.ts";
import { gmOnline } from "../../authority/client.ts";
import { notify } from "../../host/i18n.ts";
import { waitingIn } from "../../world/waiting.ts";
import { drawWaiting, viewOfWaiting } from "./card.ts";

function draw(message: ChatMessage.Implementation | undefined, element: Element | null): void {
  const waiting = waitingIn(message);
  if (!waiting || !element) return;
  element.classList.add("dw-message");
  element.querySelector(".message-content")?.replaceChildren(drawWaiting(waiting.exchange));
}

/** Places in the line move up, and fighters are hidden or revealed. */
function redraw(): void {
  for (const card of document.querySelectorAll(".dw-waiting")) {
    const element = card.closest<HTMLElement>("[data-message-id]");
    draw(game.messages.get(element?.dataset.messageId ?? ""), element);
  }
}

/** About as long as a notification stays on the screen, in milliseconds. */
const SHOWN_FOR = 5000;
let toldAt = -Infinity;

function tellWaiting(): void {
  if (gmOnline() || Date.now() - toldAt < SHOWN_FOR) return;
  toldAt = Date.now();
  notify("info", text("away.kept"));
}

/** The chat may be closed, so the sender is told as well. */
function tellSender(message: ChatMessage.Implementation): void {
  const exchange = message.isAuthor ? waitingIn(message)?.exchange : undefined;
  if (exchange?.status === "queued") tellWaiting();
  if (exchange?.status === "refused" && exchange.reason)
    notify("warn", text("away.told", { action: viewOfWaiting(exchange)?.title ?? "", reason: exchange.reason }));
}

export function register(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => draw(message, element));
  Hooks.on("createChatMessage", tellSender);
  Hooks.on(
    "updateChatMessage",
    (message, changed) => void (readPath(changed, ["system", "status"]) && tellSender(message)),
  );
  // The list of waiting commands is updated by a hook that is registered later, and must run first.
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, ({ type }: ChatMessage.Implementation) => void (type === "waiting" && queueMicrotask(redraw)));
  for (const hook of ["updateToken", "updateCombatant"] as const)
    Hooks.on(hook, (_document: unknown, changed: object) => void ("hidden" in changed && redraw()));
  // The log is first drawn before the line has been read.
  Hooks.once("ready", () => queueMicrotask(redraw));
}
