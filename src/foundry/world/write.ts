/** Writes changes to Foundry's documents, in as few requests as it can. Every value written is absolute. */
import type { Change } from "../../engine/changes.ts";
import { copy, isRecord, writePath } from "../../engine/json.ts";
import { itemPicture, OWN_WRITE, SYSTEM_ID } from "../host/system.ts";
import { actorOf } from "./fighters.ts";
import type { Documents } from "./stored-values.ts";
import { moveToken } from "./move-token.ts";
import { syncTurnMarker } from "./turn-marker.ts";

function groupBy(
  changes: readonly Change[],
  keyOf: (subject: Change["subject"]) => string | false,
): Map<string, Change[]> {
  const groups = new Map<string, Change[]>();
  for (const change of changes) {
    const key = keyOf(change.subject);
    if (key !== false) groups.set(key, [...(groups.get(key) ?? []), change]);
  }
  return groups;
}

function nested(changes: readonly Change[]): Record<string, unknown> {
  const update = {};
  for (const { path, after } of changes) writePath(update, path, copy(after));
  return update;
}

/** Waits for every write, even if one fails, and then throws the first failure. */
async function all(writes: readonly (Promise<unknown> | undefined | false)[]): Promise<void> {
  const failed = (await Promise.allSettled(writes)).find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
}

/**
 * Writes one request at a time, since an unlinked token keeps its actor and items in one record. Only the last redraws
 * the sheet.
 */
async function writeActor(actor: Actor.Implementation, changes: readonly Change[]): Promise<void> {
  const created: object[] = [];
  const deleted: string[] = [];
  const updated: object[] = [];
  for (const [_id, own] of groupBy(changes, (subject) => subject.kind === "item" && subject.item)) {
    const whole = own.find(({ path }) => path.length === 0)?.after;
    if (whole === undefined) updated.push({ _id, ...nested(own) });
    else if (!isRecord(whole)) deleted.push(_id);
    else {
      const { type, name, system, host } = copy(whole);
      created.push({ img: itemPicture(String(type)), ...(isRecord(host) && host), _id, type, name, system });
    }
  }
  const system = changes.filter(({ subject }) => subject.kind === "system");
  const requests = [
    created.length > 0 &&
      ((options: object) =>
        actor.createEmbeddedDocuments("Item", created as Item.CreateData[], { ...options, keepId: true })),
    updated.length > 0 && ((options: object) => actor.updateEmbeddedDocuments("Item", updated, options)),
    deleted.length > 0 && ((options: object) => actor.deleteEmbeddedDocuments("Item", deleted, options)),
    system.length > 0 && ((options: object) => actor.update({ system: nested(system) }, options)),
  ].filter((request) => request !== false);
  for (const request of requests) await request({ ...OWN_WRITE, render: request === requests.at(-1) });
}

async function writeFight(documents: Documents, changes: readonly Change[]): Promise<void> {
  const { combat } = documents;
  const fightState = changes.filter(({ subject }) => subject.kind === "fight");
  const seats = [...groupBy(changes, (subject) => subject.kind === "seat" && subject.fighter)].map(([fighter, own]) => {
    const { initiative, ...seat } = nested(own);
    const update = { _id: documents.combatant(fighter)?.id, flags: { [SYSTEM_ID]: { seat } } };
    return initiative === undefined ? update : { ...update, initiative: initiative as number | null };
  });
  if (!combat || fightState.length + seats.length === 0) return;
  // The tracker is redrawn once, by the last of the two writes.
  const options = { ...OWN_WRITE, render: fightState.length === 0 };
  if (seats.length > 0) await combat.updateEmbeddedDocuments("Combatant", seats, options);
  await syncTurnMarker(combat, nested(fightState));
}

export async function writeChanges(documents: Documents, changes: readonly Change[]): Promise<void> {
  const fighters = groupBy(
    changes,
    (subject) => (subject.kind === "system" || subject.kind === "item") && subject.fighter,
  );
  const time = changes.find(({ subject }) => subject.kind === "time");
  await all([
    ...[...fighters].map(([fighter, own]) => {
      const actor = actorOf(fighter);
      return actor && writeActor(actor, own);
    }),
    writeFight(documents, changes),
  ]);
  await all([
    ...changes.map((change) => {
      const token = change.subject.kind === "place" ? documents.token(change.subject.fighter) : undefined;
      return token && moveToken(token, change);
    }),
    time && game.time.advance(Number(time.after) - game.time.worldTime),
  ]);
}
