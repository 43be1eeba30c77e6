/** What the documents' methods need from the apps, which they may not import. */
import type { Order } from "../../engine/macros.ts";
import type { ActOverrides } from "../authority/overrides.ts";
import type { Reply } from "../authority/requests.ts";
import type { Exchange, RollMode } from "../host/exchange.ts";
import { setAtInit } from "../host/set-at-init.ts";

interface Apps {
  act(
    actor: Actor.Implementation,
    action: string,
    options: Order["options"],
    event: Event | undefined,
    overrides: ActOverrides,
  ): Promise<Reply | undefined>;
  targetsOf(actor: Actor.Implementation): string[];
  showInChat(item: Item.Implementation, mode: RollMode): Promise<ChatMessage.Implementation | undefined>;
  /** Undoes a card, and asks the GM what to do if something has changed since. */
  takeBack(exchange: Exchange): Promise<void>;
}

export const apps = setAtInit<Apps>();
