/** Reads the exchanges stored in the chat log, and keeps track of the unfinished ones. */
import { isRecord, readPath } from "../../engine/json.ts";
import { readRecord, writeRecord } from "./exchange-record.ts";
import { FORMAT, migrationsFrom } from "./migrations/format.ts";
import { areOwnChanges } from "./own-changes.ts";
import { type Exchange, isOpen, type Status } from "../host/exchange.ts";

const LISTS = ["cast", "holds", "answers", "asked", "steps", "changes", "requests"] as const;

const open = new Set<string>();
const openOwn = new Set<string>();
const parsed = new WeakMap<object, { record: string; exchange: Exchange }>();

const storedIn = (
  message: ChatMessage.Implementation | undefined,
): ChatMessage.OfType<"exchange">["system"] | undefined =>
  message?.type === "exchange" ? (message as ChatMessage.OfType<"exchange">).system : undefined;

/** A message's author can edit it, so only a GM's message is trusted to carry any change. */
export const isTrusted = (message: ChatMessage.Implementation | undefined): boolean => message?.author?.isGM === true;

/** The part of a player's card that is trusted: it may change only what its author owns. */
function confined({ changes, plan, left }: Exchange, author: User.Implementation | null): Partial<Exchange> {
  const then = plan?.then === "undone" ? "undone" : "done";
  return {
    sender: author?.id ?? "",
    changes: areOwnChanges(changes, author) ? changes : [],
    plan: plan && areOwnChanges(plan.changes, author) ? { changes: plan.changes, then } : null,
    left: areOwnChanges(left, author) ? left : undefined,
    ending: null,
    removed: undefined,
  };
}

/** The exchange that a message carries, if it carries a readable one. Treat it as read-only. */
export function exchangeIn(message: ChatMessage.Implementation | undefined): Exchange | undefined {
  const stored = storedIn(message);
  if (!message?.id || !stored || stored.format > FORMAT) return undefined;
  const known = parsed.get(message);
  if (known?.record === stored.record && known.exchange.status === stored.status) return known.exchange;
  let body: Exchange | null;
  try {
    const record: unknown = readRecord(stored.record);
    if (isRecord(record)) for (const step of migrationsFrom(stored.format)) step.exchange?.(record);
    body = record as Exchange | null;
  } catch {
    return undefined;
  }
  if (!body?.command || !body.stage || !LISTS.every((list) => Array.isArray(body[list]))) return undefined;
  const limits = isTrusted(message) ? {} : confined(body, message.author);
  const exchange = { ...body, ...limits, id: message.id, status: stored.status };
  parsed.set(message, { record: stored.record, exchange });
  return exchange;
}

export const exchangeById = (id: string): Exchange | undefined => exchangeIn(game.messages.get(id));

/** The unfinished exchanges, the oldest first. */
export const openExchanges = (): Exchange[] =>
  [...open].flatMap((id) => exchangeById(id) ?? []).sort((a, b) => a.opened - b.opened);

/** The cards that players' own tabs are writing, or were when they were cut off. */
export const openOwnCards = (): Exchange[] => [...openOwn].flatMap((id) => exchangeById(id) ?? []);

export function audienceOf({ mode, sender }: Pick<Exchange, "mode" | "sender">): string[] {
  const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
  // The sender of a blind roll gets a card too, which says only that it was rolled.
  return mode === "public" ? [] : mode === "self" ? [sender] : [...new Set([...gms, sender])];
}

export function storedForm({ status, ...body }: Exchange): { format: number; status: Status; record: string } {
  return { format: FORMAT, status, record: writeRecord({ ...body, id: undefined }) };
}

function track(message: ChatMessage.Implementation, present: boolean): void {
  const status = storedIn(message)?.status;
  if (!message.id || !status) return;
  const wasOpen = open.delete(message.id);
  if (present && isOpen(status) && isTrusted(message)) open.add(message.id);
  openOwn.delete(message.id);
  if (present && isOpen(status) && status !== "paused" && !isTrusted(message)) openOwn.add(message.id);
  if (wasOpen || open.has(message.id)) Hooks.callAll("doomed-world.openExchanges");
}

function announce(message: ChatMessage.Implementation): void {
  track(message, true);
  const exchange = exchangeIn(message);
  if (exchange?.status === "done") Hooks.callAll("doomed-world.action", exchange);
  if (exchange?.status === "undone") Hooks.callAll("doomed-world.undo", exchange);
}

export function watchExchanges(): void {
  // Nearly all of a long log is finished, and this runs at every start-up.
  for (const message of game.messages) if (isOpen(storedIn(message)?.status)) track(message, true);
  Hooks.on("createChatMessage", announce);
  Hooks.on("updateChatMessage", (message, changed) => {
    if (readPath(changed, ["system", "status"])) announce(message);
    else track(message, true);
  });
  Hooks.on("deleteChatMessage", (message) => track(message, false));
}
