/** The one GM tab that writes. It takes requests one at a time, and leaves no exchange half done. */
import { isId } from "../../engine/ids.ts";
import { same } from "../../engine/json.ts";
import { Problem, text } from "../../engine/text.ts";
import { acceptCommand, deny } from "./accept.ts";
import { withLesson } from "./lessons.ts";
import { applyFollowUp } from "./follow-ups.ts";
import { carryOut, save } from "./commit.ts";
import { contend, electionOver, isWriter } from "./election.ts";
import { exchangeById, isTrusted, openExchanges } from "../world/messages.ts";
import { waitingById } from "../world/waiting.ts";
import { carryOutOwn, checkOwnPlan, finishOwnCards } from "./own-cards.ts";
import { withdraw } from "./waiting.ts";
import { withoutResult, advance } from "./advance.ts";
import { type Exchange, isOpen } from "../host/exchange.ts";
import { readRequest, refusal, type Reply, type Request } from "./requests.ts";
import { ChangedSince } from "./correction.ts";
import { broadcast, listen } from "../host/socket.ts";

const REMEMBERED_REPLIES = 2000;

let queue: Promise<unknown> = Promise.resolve();
let resumeDue = false;
const replies = new Map<string, Promise<Reply | undefined>>();
/** Requests seen while another tab is the writer. A request seen twice went unanswered, so that tab may be gone. */
const overheard = new Set<string>();

/** Runs a job after those before it, and only while this tab is the writer. */
export function enqueue<T>(job: () => Promise<T>): Promise<T | undefined> {
  const result = queue.then(() => (isWriter() ? job() : undefined));
  queue = result.catch(console.error);
  return result;
}

export const replyFor = ({ id, status, reason }: Exchange, passable?: boolean): Reply =>
  reason && (status === "refused" || status === "cancelled")
    ? { ok: false, reason, passable }
    : { ok: true, exchange: id };

/**
 * Advances an exchange, storing each new status before acting on it. `stored` is what the chat log holds, if anything.
 */
async function drive(exchange: Exchange, stored: Exchange | undefined): Promise<Reply> {
  let next = exchange;
  let passable: boolean | undefined;
  if (next.status === "queued" || next.status === "paused") ({ next, passable } = await advance(next));
  // A command that never began leaves no card, and one whose card was deleted is over.
  if (!stored && next.reason) return replyFor(next, passable);
  if (stored && !game.messages.has(next.id)) return refusal("noCard");
  const isPlayers = stored !== undefined && !isTrusted(game.messages.get(next.id));
  if (isPlayers) checkOwnPlan(next);
  if (!same(next, stored)) await save(next, !stored);
  if (next.status === "applying") next = await (isPlayers ? carryOutOwn : carryOut)(next);
  // A correction begun in format 1 is queued again once its old result has been taken back.
  if (exchange.plan?.then === "queued" && next.status === "queued") return drive(next, next);
  return replyFor(next, passable);
}

async function resumeOpen(): Promise<void> {
  for (const { id } of openExchanges()) {
    const exchange = exchangeById(id);
    if (!exchange || !isOpen(exchange.status)) continue;
    try {
      await drive(exchange, exchange);
    } catch (error) {
      if (!isWriter()) return;
      console.error(error);
      if (exchange.status !== "applying")
        await save(withoutResult(exchange, "cancelled", text("request.failed", { error: String(error) })));
    }
  }
}

/** Queues another run of the unfinished exchanges. Call it after anything that could let one continue, or end it. */
export function resumeOpenSoon(): void {
  if (resumeDue || !isWriter() || openExchanges().length === 0) return;
  resumeDue = true;
  const due = (): void => void (resumeDue = false);
  queue = queue.then(due);
  void enqueue(resumeOpen);
}

export async function serve(request: Request, sender: User.Stored): Promise<Reply> {
  // An interrupted write comes first: the rules must not read a half-changed world.
  await finishOwnCards();
  if (openExchanges().some(({ status }) => status === "applying")) await resumeOpen();
  const stored = exchangeById(request.kind === "command" ? request.id : request.exchange);
  if (request.kind === "command")
    return stored ? replyFor(stored) : drive(acceptCommand(await withLesson(request, sender), sender), undefined);
  const waiting = !stored && request.kind === "cancel" && waitingById(request.exchange);
  if (waiting) return withdraw(waiting, sender);
  if (!stored) return deny("noCard");
  if (stored.requests.includes(request.id)) return { ok: true, exchange: stored.id };
  const next = await applyFollowUp(stored, request, sender);
  const reply = await drive({ ...next, requests: [...next.requests, request.id] }, stored);
  const now = exchangeById(stored.id);
  const fellBack =
    request.kind === "undo" ||
    (next.status === "queued" && !same(next.answers, stored.answers) && same(now?.answers, stored.answers));
  if (fellBack && now?.status === "done") deny("notWritten");
  return request.kind === "cancel" ? { ok: true, exchange: stored.id } : reply;
}

export async function replying(job: () => Promise<Reply>): Promise<Reply> {
  try {
    return await job();
  } catch (error) {
    if (error instanceof ChangedSince)
      return { ok: false, reason: error.reason, overtaken: error.overtaken, later: error.later };
    if (error instanceof Problem) return { ok: false, reason: error.reason };
    console.error(error);
    return refusal("failed", { error: String(error) });
  }
}

/** Serves a request once. It returns nothing if this tab is not the writer, and the sender then asks again. */
async function handle(raw: Record<string, unknown> & { id: string }, sender: User.Stored): Promise<Reply | undefined> {
  const key = `${sender.id}:${raw.id}`;
  await electionOver();
  if (!isWriter() && overheard.delete(key)) await contend();
  if (!isWriter()) {
    if (overheard.size > REMEMBERED_REPLIES) overheard.clear();
    return void overheard.add(key);
  }
  const pending =
    replies.get(key) ??
    enqueue(async () => {
      const reply = await replying(() => serve(readRequest(raw), sender));
      resumeOpenSoon();
      return isWriter() ? reply : undefined;
    });
  replies.set(key, pending);
  if (replies.size > REMEMBERED_REPLIES) replies.delete(replies.keys().next().value ?? "");
  const reply = await pending;
  if (!reply) replies.delete(key);
  return reply;
}

export const handleHere = (request: Request): Promise<Reply | undefined> => handle({ ...request }, game.user);

export function listenForRequests(): void {
  listen("request", ({ id, ...rest }, sender) => {
    if (!game.user.isGM || !isId(id)) return;
    void handle({ ...rest, id }, sender).then((reply) => reply && broadcast("reply", { id, reply }));
  });
}
