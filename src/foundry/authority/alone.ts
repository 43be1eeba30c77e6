/** What a player's tab does with a request while no GM is online. */
import { resume } from "../../engine/exchange.ts";
import { actionsOf } from "../../engine/perform.ts";
import { Problem, text } from "../../engine/text.ts";
import type { Exchange } from "../host/exchange.ts";
import { rulesetById } from "../world/fighters.ts";
import { exchangeById, exchangeIn, openOwnCards } from "../world/messages.ts";
import { areOwnChanges } from "../world/own-changes.ts";
import { worldOn } from "../world/rules-world.ts";
import { loadTables } from "../world/tables.ts";
import { waitingById } from "../world/waiting.ts";
import { acceptCommand, deny, namedIn } from "./accept.ts";
import { advance, mustWait, withoutResult } from "./advance.ts";
import { fightersIn } from "./commit.ts";
import { gmOnline } from "./election.ts";
import { narrated } from "./follow-ups.ts";
import { withLesson } from "./lessons.ts";
import { carryOutOwn, finishOwnCards, undoingOwn } from "./own-cards.ts";
import type { Reply, Request } from "./requests.ts";
import { store } from "./store.ts";
import { isBehindWaiting, postpone, withdraw } from "./waiting.ts";
import { replyFor, replying } from "./writer.ts";

type CommandRequest = Request & { kind: "command" };

/** How many of the latest messages may have come while a command ran. */
const RECENT = 30;

let queue: Promise<unknown> = Promise.resolve();
let unserved = 0;

function inTurn(job: () => Promise<Reply>): Promise<Reply> {
  unserved++;
  const reply = queue.then(() => replying(job)).finally(() => unserved--);
  queue = reply;
  return reply;
}

const othersAbout = (cards: Exchange[], fighter: string, except: string): Exchange[] =>
  cards.filter(({ id, changes }) => id !== except && fightersIn(changes).includes(fighter));

const isBeingWritten = (fighter: string, except: string): boolean =>
  othersAbout(openOwnCards(), fighter, except).length > 0;

/** Changes whenever a card about the fighter is made, or moves on. */
function historyOf(fighter: string, except: string): string[] {
  const recent = game.messages.contents.slice(-RECENT).flatMap((message) => exchangeIn(message) ?? []);
  return othersAbout(recent, fighter, except).map(({ id, status }) => `${id} ${status}`);
}

/**
 * There is no writer to put two tabs in order, so the card is first stored as a claim. The server relays messages in
 * order, so of two rival tabs the later one sees the other's claim before its own is confirmed, and gives way.
 */
async function claimAndWrite(next: Exchange, fighter: string, known: readonly string[]): Promise<Reply> {
  await store({ ...next, status: "queued", plan: null }, true);
  const rivalled =
    isBeingWritten(fighter, next.id) || historyOf(fighter, next.id).some((card) => !known.includes(card));
  if (rivalled || gmOnline() || exchangeById(next.id)?.status !== "queued") {
    const dropped = withoutResult({ ...next, steps: [], asked: [] }, "cancelled", text("away.rival"));
    await store(dropped);
    return replyFor(dropped);
  }
  await store(next);
  return replyFor(await carryOutOwn(next));
}

/** Runs the rules as far as their first die, to refuse at once what no GM would accept. */
async function dryRun({ ruleset: id, stage, command }: Exchange): Promise<ReturnType<typeof resume>> {
  const ruleset = rulesetById(id) ?? deny("malformed");
  await loadTables(ruleset);
  return resume(ruleset, worldOn(ruleset, stage), command, []);
}

function isHarmless({ ruleset: id, command }: Pick<CommandRequest, "ruleset" | "command">): boolean {
  const ruleset = rulesetById(id);
  return (ruleset && actionsOf(ruleset).get(command.action)?.harmless) ?? false;
}

async function command(request: CommandRequest): Promise<Reply> {
  // The GM may have left after storing it.
  const stored = exchangeById(request.id);
  if (stored) return replyFor(stored);
  await finishOwnCards();
  const lookedUp = await withLesson(request, game.user);
  const exchange = acceptCommand(lookedUp, game.user, { allowRepeat: true });
  // The writer looks a lesson up for itself.
  const asSent = lookedUp === request ? exchange : { ...exchange, command: request.command };
  const [fighter = "", ...others] = new Set(namedIn(exchange.command));
  if (!isHarmless(request)) {
    // What is ahead of it may change what the rules allow, so only the GM's tab can judge it.
    const busy = isBeingWritten(fighter, exchange.id);
    if (busy || gmOnline() || isBehindWaiting(exchange) || mustWait({ ...exchange, opened: Infinity }))
      return postpone(asSent);
    const outcome = await dryRun(exchange);
    if (outcome.status === "refused") return { ok: false, reason: outcome.reason };
    if (others.length > 0) return postpone(asSent);
  }
  const known = historyOf(fighter, exchange.id);
  const { next, passable } = await advance(exchange);
  if (next.reason) return replyFor(next, passable);
  if (next.status === "done") return store(next, true).then(() => replyFor(next));
  const isOwn = areOwnChanges(next.changes, game.user) && fightersIn(next.changes).every((id) => id === fighter);
  return next.status === "applying" && isOwn ? claimAndWrite(next, fighter, known) : postpone(asSent);
}

async function followUp(request: Exclude<Request, CommandRequest>): Promise<Reply> {
  const waiting = exchangeById(request.exchange) ? undefined : waitingById(request.exchange);
  if (waiting && request.kind === "cancel") return withdraw(waiting, game.user);
  await finishOwnCards();
  const card = exchangeById(request.exchange);
  if (!card || !game.messages.get(card.id)?.isAuthor) return deny("noGm");
  if (request.kind === "narrate") await store(narrated(card, request.value, game.user));
  else if (request.kind === "undo") {
    const undoing = undoingOwn(card, game.user, false);
    await store(undoing);
    if ((await carryOutOwn(undoing)).status !== "undone") throw new Problem(text("request.notWritten"));
  } else deny("noGm");
  return { ok: true, exchange: card.id };
}

/** True for a player's command that must not overtake those already waiting, though a GM may be back. */
export const belongsInLine = (request: Pick<CommandRequest, "ruleset" | "command" | "stage">): boolean =>
  !game.user.isGM && !isHarmless(request) && (unserved > 0 || isBehindWaiting(request));

/** Takes this tab's requests one at a time. A command that touches more than the player's own character waits for a GM. */
export const serveAlone = (request: Request): Promise<Reply> =>
  inTurn(() => (request.kind === "command" ? command(request) : followUp(request)));

/** Finishes what this player was writing when their page was closed. */
export function recoverAlone(): void {
  if (!gmOnline()) queue = queue.then(finishOwnCards).catch(console.error);
}
