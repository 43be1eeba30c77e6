/** Rewrites the stored text, speaker and rolls of old messages when their readers' right to see them changes. */
import { same } from "../../../engine/json.ts";
import { exchangeIn } from "../../world/messages.ts";
import { enqueue } from "../../authority/writer.ts";
import { onSetting } from "../../host/settings.ts";
import { OWN_WRITE } from "../../host/system.ts";
import { messageFields } from "../../authority/message-fields.ts";

const MESSAGES_AT_ONCE = 100;

type Filter = (message: ChatMessage.Implementation) => boolean;

async function rewrite(concerned: Filter): Promise<void> {
  const updates = game.messages.filter(concerned).flatMap((message) => {
    const exchange = exchangeIn(message);
    if (!exchange) return [];
    const { speaker, content, rolls } = messageFields(exchange, message);
    const stored = message._source;
    const current = content === stored.content && same(speaker, { ...stored.speaker }) && same(rolls, stored.rolls);
    return current ? [] : { _id: message.id, speaker, content, rolls };
  });
  for (let start = 0; start < updates.length; start += MESSAGES_AT_ONCE)
    await ChatMessage.implementation.updateDocuments(updates.slice(start, start + MESSAGES_AT_ONCE), { ...OWN_WRITE });
}

const refresh = (concerned: Filter): void => void enqueue(() => rewrite(concerned).catch(console.warn));

/** `fighter` is also the end of the ids of an actor's unlinked tokens, which share its ownership. */
function refreshCardsOf(fighter: string | undefined): void {
  if (fighter) refresh((message) => exchangeIn(message)?.cast.some(({ id }) => id.endsWith(fighter)) ?? false);
}

export function keepMessagesCurrent(): void {
  // A card of format 1 was stored with none of these.
  onSetting(["enemyNumbers", "format"], () => refresh(() => true));
  Hooks.on("updateToken", (token, changed) => void ("hidden" in changed && refreshCardsOf(token.actor?.uuid)));
  Hooks.on(
    "updateCombatant",
    (combatant, changed) => void ("hidden" in changed && refreshCardsOf(combatant.actor?.uuid)),
  );
  Hooks.on("createCombatant", (combatant) => void (combatant.hidden && refreshCardsOf(combatant.actor?.uuid)));
  Hooks.on("updateActor", (actor, changed) => void ("ownership" in changed && refreshCardsOf(actor.uuid)));
  Hooks.on("updateChatMessage", (message, changed) => {
    if ("whisper" in changed || "blind" in changed) refresh((other) => other === message);
  });
}
