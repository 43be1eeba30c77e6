/** Writes an exchange to its chat message. */
import type { Exchange } from "../host/exchange.ts";
import { OWN_WRITE } from "../host/system.ts";
import { hasStep } from "../world/cards/fighter-states.ts";
import { presentStates } from "../world/cards/present-states.ts";
import { audienceOf, exchangeById, storedForm } from "../world/messages.ts";
import { messageFields } from "./message-fields.ts";

/** Records everyone's state once, when an exchange that begins a round or ends the fight is first stored as done. */
function withStates(exchange: Exchange): Exchange {
  const isFresh = exchange.status === "done" && !exchange.states && exchangeById(exchange.id)?.status !== "done";
  const isDue = isFresh && (hasStep(exchange, "turn.round") || hasStep(exchange, "turn.over"));
  return isDue ? { ...exchange, states: presentStates(exchange) } : exchange;
}

export async function store(given: Exchange, isNew = false): Promise<void> {
  const exchange = withStates(given);
  const [id, system] = [exchange.id, storedForm(exchange)];
  if (!isNew) {
    const message = game.messages.get(id);
    return void (await message?.update({ system, ...messageFields(exchange, message) }, { ...OWN_WRITE }));
  }
  const whisper = audienceOf(exchange);
  const data = {
    _id: id,
    type: "exchange" as const,
    system,
    ...messageFields(exchange, { whisper, author: game.user }),
    whisper,
    blind: exchange.mode === "blind",
  };
  const made = await ChatMessage.implementation.create(data, { keepId: true, ...OWN_WRITE });
  if (!made) throw new Error("The chat message was not created.");
}
