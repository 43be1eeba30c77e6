/** Foundry raises a pop-up or a pip for a new message only, and a card often gets its result by an update. */
import { readPath } from "../../../engine/json.ts";
import { exchangeIn, openExchanges } from "../../world/messages.ts";
import { isOpen } from "../../host/exchange.ts";

/** Not every build of V13 is known to have `notify`. */
interface Notifying {
  notify?(message: ChatMessage.Implementation, options: { newMessage: boolean }): void;
}

function popUp(message: ChatMessage.Implementation | undefined): void {
  const log = ui.chat as object as Notifying | undefined;
  if (!message?.visible || !log?.notify) return;
  document.getElementById("chat-notifications")?.querySelector(`[data-message-id="${message.id}"]`)?.remove();
  log.notify(message, { newMessage: true });
}

export function notifyOfResults(): void {
  // A card that did not pause gets its result right after Foundry's own pop-up, so it needs no second one.
  const waited = new Set<string>();
  const noteWaiting = (): void => {
    for (const { id, status } of openExchanges()) if (status !== "applying") waited.add(id);
  };
  const onMessage = (message: ChatMessage.Implementation): void => {
    const exchange = exchangeIn(message);
    if (!exchange || isOpen(exchange.status) || !message.visible) return;
    const late = waited.delete(exchange.id) || exchange.status === "undone";
    // The result of a test that a GM called for is shown on the call's card.
    const call = exchange.status === "done" ? game.messages.get(exchange.partOf ?? "") : undefined;
    if (call ? call.visible : late) popUp(call ?? message);
  };
  Hooks.on("doomed-world.openExchanges", noteWaiting);
  Hooks.on("createChatMessage", onMessage);
  Hooks.on("updateChatMessage", (message, changed) => {
    if (readPath(changed, ["system", "status"])) onMessage(message);
  });
}
