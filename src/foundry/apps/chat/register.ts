import { exchangeIn } from "../../authority/client.ts";
import { onSetting, setting } from "../../host/settings.ts";
import { guardOwnButtons } from "../../ui/click-guard.ts";
import { Drawn } from "../../ui/drawn.ts";
import { drawCard } from "./card.ts";
import { DoomedMessage } from "./message.ts";
import { notifyOfResults } from "./notifications.ts";
import { keepMessagesCurrent } from "./refresh.ts";
import { gravestOf } from "../../world/cards/view.ts";
import { cardFor } from "../../world/cards/viewer.ts";

/** What the types of Foundry's chat log leave out. */
interface ChatLog {
  isAtBottom?: boolean;
  scrollBottom(): unknown;
}

const drawn = new WeakMap<object, Drawn>();
const elementsOf = (message: object | undefined): Element[] => (message && drawn.get(message)?.all()) ?? [];

/** This many messages from the end, a card is out of view, and the browser may skip it until it is scrolled to. */
const SETTLED_AFTER = 40;

function settleOld(): void {
  for (const element of elementsOf(game.messages.contents.at(-SETTLED_AFTER))) element.classList.add("dw-message-old");
}

/** The last exchange that still stands. A turn change in which nothing happened shows only while it is that one. */
let latest: string | undefined;

function markLatest(): void {
  const id = game.messages.contents.findLast((message) => exchangeIn(message)?.status === "done")?.id ?? undefined;
  if (id === latest) return;
  for (const one of [latest, id])
    for (const element of elementsOf(game.messages.get(one ?? "")))
      element.classList.toggle("dw-message-latest", one === id);
  latest = id;
}

function draw(message: ChatMessage.Implementation | undefined, element: Element | null): void {
  const exchange = exchangeIn(message);
  if (!message || !exchange || !element) return;
  if (!drawn.has(message)) drawn.set(message, new Drawn());
  drawn.get(message)?.add(element);
  const view = cardFor(exchange);
  element.classList.add("dw-message");
  element.setAttribute("data-dw-kind", view?.status === "done" ? gravestOf(view) : "plain");
  element.classList.toggle("dw-message-brief", view?.brief ?? false);
  element.classList.toggle("dw-message-quiet", (view?.quiet ?? false) && !setting("showWorking"));
  element.classList.toggle("dw-message-latest", exchange.id === latest);
  element.querySelector(".message-content")?.replaceChildren(drawCard(exchange, view));
}

/** Redraws the cards on screen after a change in what this user may see. */
function redrawCards(): void {
  for (const card of document.querySelectorAll<HTMLElement>(".dw-card")) {
    draw(game.messages.get(card.dataset.exchange ?? ""), card.closest(".dw-message"));
  }
}

/** The number of latest messages that are drawn at once, because they are sure to be in view. */
const DRAWN_AT_ONCE = 3;
let backlogEnds: number | undefined;
const seen = new WeakSet<object>();

const backlog = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    const message = game.messages.get(target.getAttribute("data-message-id") ?? "");
    backlog.unobserve(target);
    target.classList.remove("dw-message-undrawn");
    if (message) seen.add(message);
    draw(message, target);
  }
});

/** Foundry renders a whole batch of old messages at start-up; their cards wait until they are first scrolled to. */
function drawWhenNeeded(message: ChatMessage.Implementation, element: HTMLElement): void {
  backlogEnds ??= game.messages.contents.at(-DRAWN_AT_ONCE)?.timestamp ?? 0;
  if (message.type !== "exchange" || (message.timestamp ?? 0) >= backlogEnds || seen.has(message))
    return draw(message, element);
  element.classList.add("dw-message-undrawn");
  backlog.observe(element);
}

export function register(): void {
  CONFIG.ChatMessage.documentClass = DoomedMessage;
  keepMessagesCurrent();
  notifyOfResults();
  // Foundry scrolls the log for a new message, but not for one that grows.
  const log = (): ChatLog | undefined => ui.chat as object as ChatLog | undefined;
  const scrollToEnd = foundry.utils.debounce(() => void requestAnimationFrame(() => log()?.scrollBottom()), 0);
  Hooks.on("renderChatMessageHTML", (message, element) => {
    // The log may be in a detached window, out of reach of the page's own guard.
    guardOwnButtons(element);
    if (latest === undefined) markLatest();
    drawWhenNeeded(message, element);
    if (message.type === "exchange" && log()?.isAtBottom) scrollToEnd();
  });
  Hooks.on("createChatMessage", settleOld);
  Hooks.on("doomed-world.action", markLatest);
  Hooks.on("doomed-world.undo", markLatest);
  Hooks.on("deleteChatMessage", markLatest);
  onSetting(["enemyNumbers", "showWorking"], redrawCards);
  const ifChanged = (field: string) => (_document: unknown, changed: object) => {
    if (field in changed && !game.user.isGM) redrawCards();
  };
  Hooks.on("updateToken", ifChanged("hidden"));
  Hooks.on("updateCombatant", ifChanged("hidden"));
  Hooks.on("updateActor", ifChanged("ownership"));
}
