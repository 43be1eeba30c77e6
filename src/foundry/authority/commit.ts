/** Writes an exchange's planned changes, all or none. It is safe to run again after an interruption. */
import { type Change, planUndo, reversed, type UndoPlan } from "../../engine/changes.ts";
import { text } from "../../engine/text.ts";
import { OWN_WRITE } from "../host/system.ts";
import { fightOf, fightStateOf } from "../world/fight.ts";
import { actorOf, rulesetById } from "../world/fighters.ts";
import { combatOf } from "../world/scene-and-combat.ts";
import { mirrorStatuses } from "../world/statuses.ts";
import { type Documents, documentsOn, storedValue } from "../world/stored-values.ts";
import { writeChanges } from "../world/write.ts";
import { syncTurnMarker } from "../world/turn-marker.ts";
import { deny } from "./accept.ts";
import { isWriter } from "./election.ts";
import { exchangeById } from "../world/messages.ts";
import { store } from "./store.ts";
import { withoutResult } from "./advance.ts";
import type { Exchange } from "../host/exchange.ts";
import { restoreCombatants, removeJoinedCombatants } from "./combatants.ts";

const documentsOf = ({ ruleset, stage }: Exchange): Documents =>
  documentsOn(rulesetById(ruleset) ?? deny("malformed"), stage);

const undoPlanIn = (documents: Documents, changes: readonly Change[]): UndoPlan =>
  planUndo(changes, (change) => storedValue(documents, change));

/** What taking `changes` back would do now. */
export const undoPlanOf = (exchange: Exchange, changes: readonly Change[] = exchange.changes): UndoPlan =>
  undoPlanIn(documentsOf(exchange), changes);

/** The changes whose "before" value is still stored: neither written yet, nor edited by hand meanwhile. */
const unwritten = (documents: Documents, changes: readonly Change[]): Change[] =>
  undoPlanIn(documents, reversed(changes)).restore;

export async function tryWriting(exchange: Exchange, changes: readonly Change[]): Promise<boolean> {
  try {
    const documents = documentsOf(exchange);
    await writeChanges(documents, unwritten(documents, changes));
  } catch (error) {
    console.warn(error);
  }
  // A module can veto a write without an error. A token that a wall or a region has stopped is no failure.
  return unwritten(documentsOf(exchange), changes).every(({ subject }) => subject.kind === "place");
}

/** Stores an exchange, unless another tab has become the writer. */
export async function save(exchange: Exchange, isNew = false): Promise<void> {
  if (!isWriter()) deny("noReply");
  await store(exchange, isNew);
}

/** Those whose data or items change. */
export const fightersIn = (changes: readonly Change[]): string[] =>
  changes.flatMap(({ subject }) => (subject.kind === "system" || subject.kind === "item" ? subject.fighter : []));

export async function syncStatuses(fighters: Iterable<string>): Promise<void> {
  const actors = [...new Set(fighters)].flatMap((id) => actorOf(id) ?? []);
  await Promise.all(actors.map((actor) => mirrorStatuses(actor).catch(console.warn)));
}

export async function carryOut(exchange: Exchange): Promise<Exchange> {
  const { changes, then, rewrites = [] } = exchange.plan ?? { changes: [], then: "done" };
  let next: Exchange = { ...exchange, status: then, plan: null, revising: undefined };
  const later = rewrites.flatMap((rewrite): Exchange[] => {
    const card = exchangeById(rewrite.id);
    return card ? [{ ...card, ...rewrite }] : [];
  });
  const undone = later.filter(({ status }) => status === "undone").reverse();
  for (const card of undone) await restoreCombatants(card);
  if (await tryWriting(exchange, changes)) {
    for (const card of then === "undone" ? [...undone, exchange] : undone) await removeJoinedCombatants(card);
    for (const card of later) await save(undone.includes(card) ? { ...card, ending: null } : card);
  } else {
    await tryWriting(exchange, reversed(changes));
    next =
      then === "done"
        ? withoutResult(exchange, "cancelled", text("request.notWritten"))
        : { ...next, status: "done", left: undefined };
  }
  const combat = combatOf(exchange.stage);
  if (combat && changes.some(({ subject }) => subject.kind === "seat")) await syncTurnMarker(combat);
  const over = combat && fightStateOf(combat).phase === "over";
  if (over) next.ending = { fight: fightOf(combat, documentsOf(exchange).ruleset), combat: combat.toObject() };
  await Promise.all([save(next), syncStatuses(fightersIn(changes))]);
  if (over) await combat.delete({ ...OWN_WRITE });
  return next;
}
