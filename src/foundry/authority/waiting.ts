/** Keeps a command in the chat log until a GM can carry it out, and withdraws it. */
import { actionName, actionsOf } from "../../engine/perform.ts";
import { type Label, text } from "../../engine/text.ts";
import type { Exchange } from "../host/exchange.ts";
import { say } from "../host/i18n.ts";
import { OWN_WRITE } from "../host/system.ts";
import { plainContent } from "../world/cards/plain-content.ts";
import { speakerFor } from "../world/cards/speaker.ts";
import { writeRecord } from "../world/exchange-record.ts";
import { rulesetById } from "../world/fighters.ts";
import { audienceOf } from "../world/messages.ts";
import { FORMAT } from "../world/migrations/format.ts";
import { type WaitingRecord, type Waiting, waitingById, waitingCommands } from "../world/waiting.ts";
import { deny, namedIn } from "./accept.ts";
import { participantsOf } from "./advance.ts";
import type { Reply } from "./requests.ts";

function recordOf({ id, ruleset, command, mode, stage, turn, partOf, opened, cast, reason }: Exchange): string {
  return writeRecord({ id, ruleset, command, mode, stage, turn, partOf, opened, cast, reason } satisfies WaitingRecord);
}

/** The stored text names only the action, which tells no reader more than the card would. */
function contentOf({ ruleset: id, command, status }: Waiting["exchange"]): string {
  const ruleset = rulesetById(id);
  const action = ruleset && actionsOf(ruleset).get(command.action);
  const name = action ? actionName(ruleset, action) : command.action;
  return plainContent([say(name), say(text(`away.status.${status}`))]);
}

/** Whether a command must take its place behind one that waits: they share a fighter or a fight. */
export function isBehindWaiting({ command, stage }: Pick<Exchange, "command" | "stage">): boolean {
  const named = namedIn(command);
  return waitingCommands().some(
    ({ exchange: other }) =>
      (stage.combat !== null && other.stage.combat === stage.combat) ||
      namedIn(other.command).some((id) => named.includes(id)),
  );
}

export async function postpone(accepted: Exchange): Promise<Reply> {
  const reply: Reply = { ok: true, exchange: accepted.id, waiting: true };
  if (waitingById(accepted.id)?.exchange.status === "queued") return reply;
  // Players' clocks differ, so the order is counted on from the last in line.
  const opened = Math.max(accepted.opened, (waitingCommands().at(-1)?.exchange.opened ?? 0) + 1);
  const exchange = { ...accepted, status: "queued" as const, opened, cast: participantsOf(accepted, []) };
  const data = {
    type: "waiting" as const,
    system: { format: FORMAT, status: exchange.status, record: recordOf(exchange) },
    speaker: speakerFor(exchange.command.actor, exchange.stage, exchange.cast),
    content: contentOf(exchange),
    whisper: audienceOf(exchange),
  };
  return (await ChatMessage.implementation.create(data, { ...OWN_WRITE })) ? reply : deny("notWritten");
}

/** Ends the wait with no result. The message stays, to tell its sender why. */
export async function dismiss(waiting: Waiting, status: "refused" | "cancelled", reason: Label): Promise<void> {
  const exchange = { ...waiting.exchange, status, reason };
  const changed = { system: { status, record: recordOf(exchange) }, content: contentOf(exchange) };
  await waiting.message.update(changed, { ...OWN_WRITE });
}

export async function withdraw(waiting: Waiting, user: User.Implementation): Promise<Reply> {
  const { id, sender, status } = waiting.exchange;
  if (!user.isGM && user.id !== sender) deny("gmOnly");
  if (status === "refused") deny("finished");
  if (status === "queued") await dismiss(waiting, "cancelled", text("away.status.cancelled"));
  return { ok: true, exchange: id };
}
