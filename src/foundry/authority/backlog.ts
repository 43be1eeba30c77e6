/** The writer carries out the waiting commands, one at a time and the oldest first. */
import type { Exchange } from "../host/exchange.ts";
import { OWN_WRITE } from "../host/system.ts";
import { fightStateOf, turnKey } from "../world/fight.ts";
import { exchangeById, openExchanges } from "../world/messages.ts";
import { combatOf } from "../world/scene-and-combat.ts";
import { type Waiting, waitingCommands } from "../world/waiting.ts";
import { deny, namedIn } from "./accept.ts";
import { isWriter } from "./election.ts";
import { readRequest } from "./requests.ts";
import { dismiss } from "./waiting.ts";
import { enqueue, replying, resumeOpenSoon, serve } from "./writer.ts";

/** A waiting command must see the results of the open exchanges in its fight or on its fighters, so those finish first. */
const isBlocked = ({ id, command, stage }: Exchange): boolean =>
  !exchangeById(id) &&
  openExchanges().some(
    (open) =>
      (stage.combat !== null && open.stage.combat === stage.combat) ||
      namedIn(command).some((fighter) => open.holds.includes(fighter)),
  );

/** The turn to check the command against. One sent before its fighter's turn is not stale once that turn has come. */
function turnOf({ command, stage, turn }: Exchange): string {
  const combat = combatOf(stage);
  return combat && fightStateOf(combat).current === command.actor ? turnKey(combat) : turn;
}

/** The exchange takes the waiting command's id, so a writer that is cut off here leaves nothing to be done twice. */
async function carryOutWaiting(waiting: Waiting): Promise<void> {
  const { exchange, message } = waiting;
  const reply = await replying(() => {
    const request = readRequest({ ...exchange, kind: "command", turn: turnOf(exchange) });
    return serve(request, (message.author as User.Stored | null) ?? deny("notYours"));
  });
  if (!isWriter() || !game.messages.has(message.id ?? "")) return;
  if (reply.ok || exchangeById(exchange.id)) await message.delete({ ...OWN_WRITE });
  else await dismiss(waiting, "refused", reply.reason);
}

let due = false;

async function workOff(): Promise<void> {
  // A module may veto the write that ends a wait.
  const tried = new Set<unknown>();
  for (;;) {
    const next = waitingCommands().find(({ message }) => !tried.has(message));
    if (!next || !isWriter() || isBlocked(next.exchange)) break;
    tried.add(next.message);
    await carryOutWaiting(next).catch(console.warn);
  }
  if (tried.size > 0) resumeOpenSoon();
}

export function workOffSoon(): void {
  if (due || !isWriter() || waitingCommands().length === 0) return;
  due = true;
  let started = false;
  void enqueue(() => {
    [due, started] = [false, true];
    return workOff();
  }).finally(() => (due &&= started));
}

export function watchBacklog(): void {
  Hooks.on("doomed-world.openExchanges", workOffSoon);
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(hook, ({ type }: ChatMessage.Implementation) => void (type === "waiting" && workOffSoon()));
}
