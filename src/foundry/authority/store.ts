/** Writes an exchange to its chat message. */
import type { Exchange } from "../host/exchange.ts";
import { OWN_WRITE } from "../host/system.ts";
import { audienceOf, storedForm } from "../world/messages.ts";
import { messageFields } from "./message-fields.ts";

export async function store(exchange: Exchange, isNew = false): Promise<void> {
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
