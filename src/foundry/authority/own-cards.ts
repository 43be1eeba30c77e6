/**
 * Writes the changes of a card that a player authored. Its author can edit it, so nothing on it is believed: whoever
 * carries it out, a GM included, writes only to what that author owns.
 */
import { reversed } from "../../engine/changes.ts";
import { Problem, text } from "../../engine/text.ts";
import type { Exchange } from "../host/exchange.ts";
import { sleep } from "../host/sleep.ts";
import { exchangeById, openOwnCards } from "../world/messages.ts";
import { areOwnChanges } from "../world/own-changes.ts";
import { deny, nextTimestamp } from "./accept.ts";
import { withoutResult } from "./advance.ts";
import { fightersIn, syncStatuses, tryWriting, undoPlanOf } from "./commit.ts";
import { ChangedSince } from "./correction.ts";
import { store } from "./store.ts";

/** How long another tab is given to finish its card, in steps of `GLANCE` milliseconds. */
const PATIENCE = 30;
const GLANCE = 100;

const authorOf = ({ id }: Exchange): User.Implementation | null | undefined => game.messages.get(id)?.author;

/** Throws unless a player's card would write only to its author's actors, and to no other card. */
export function checkOwnPlan(exchange: Exchange): void {
  const { changes = [], rewrites = [] } = exchange.plan ?? {};
  if (rewrites.length > 0 || !areOwnChanges(changes, authorOf(exchange))) throw new Problem(text("away.notOwn"));
}

/** All or none, and safe to run again after an interruption. */
export async function carryOutOwn(exchange: Exchange): Promise<Exchange> {
  checkOwnPlan(exchange);
  const { changes, then } = exchange.plan ?? { changes: [], then: "done" };
  let next: Exchange = { ...exchange, status: then, plan: null, revising: undefined };
  if (!(await tryWriting(exchange, changes))) {
    await tryWriting(exchange, reversed(changes));
    next =
      then === "done"
        ? withoutResult(exchange, "cancelled", text("request.notWritten"))
        : { ...next, status: "done", left: undefined };
  }
  await Promise.all([store(next), syncStatuses(fightersIn(changes))]);
  return next;
}

/** Plans the undo of this card alone. Later cards are never taken back with it: that would let a forged card choose them. */
export function undoingOwn(exchange: Exchange, user: User.Implementation, rest: boolean): Exchange {
  if (!user.isGM && (user !== authorOf(exchange) || exchange.changes.length === 0)) deny("gmOnly");
  if (exchange.status !== "done") deny("finished");
  const { restore, overtaken } = undoPlanOf(exchange);
  if (overtaken.length > 0 && !user.isGM) throw new Problem(text("away.movedOn"));
  if (overtaken.length > 0 && !rest) throw new ChangedSince(overtaken);
  const left = overtaken.map(({ change }) => change);
  return { ...exchange, status: "applying", closed: nextTimestamp(), plan: { changes: restore, then: "undone" }, left };
}

/**
 * Waits for the players' unfinished cards, and then settles those that this user may write and their tab has left: a
 * begun write is finished, and a card that had not begun is dropped.
 */
export async function finishOwnCards(): Promise<void> {
  const ids = openOwnCards().map(({ id }) => id);
  const left = (): Exchange[] => openOwnCards().filter(({ id }) => ids.includes(id));
  for (let waited = 0; waited < PATIENCE && left().some((card) => authorOf(card)?.active); waited++)
    await sleep(GLANCE);
  for (const { id } of left()) {
    const card = exchangeById(id);
    if (!card || !(game.user.isGM || authorOf(card) === game.user)) continue;
    const drop = (): Promise<void> => store(withoutResult(card, "cancelled", text("away.interrupted")));
    await (card.status === "applying" && card.plan ? carryOutOwn(card).catch(drop) : drop()).catch(console.warn);
  }
}
