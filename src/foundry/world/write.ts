/** Writes changes to Foundry's documents, in as few requests as it can. Every value written is absolute. */
import type { Change } from "../../engine/changes.ts";
import { copy, isRecord, writePath } from "../../engine/json.ts";
import { itemPicture, OWN_WRITE, SYSTEM_ID } from "../host/system.ts";
import { fightStateOf } from "./fight.ts";
import { actorOf } from "./fighters.ts";
import type { Documents } from "./values.ts";
import { moveToken } from "./walk.ts";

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

/** Calls the hooks that Foundry's own turn methods would. Ours replace those methods, and modules rely on the hooks. */
function announceTurn(
  combat: Combat.Implementation,
  marker: { round: number; turn: number | null },
  delta: number,
): void {
  const rounds = marker.round - combat.round;
  const hook = combat.round === 0 ? "combatStart" : rounds === 0 ? "combatTurn" : "combatRound";
  const direction = (rounds || (marker.turn ?? -1) - (combat.turn ?? -1)) < 0 ? -1 : 1;
  const hooks = Hooks as { callAll(hook: string, ...args: unknown[]): unknown };
  hooks.callAll(hook, combat, { ...marker }, { direction, worldTime: { delta } });
}

/** V14's own `startCombat` ends the effects that last until a combat starts. V13 has no registry. */
async function expireAtStart(combat: Combat.Implementation): Promise<void> {
  const effects: { name: string; registry?: { refresh(event: string, context: object): unknown } } =
    foundry.documents.ActiveEffect;
  if (game.release.generation >= 14) await effects.registry?.refresh("combatStart", { combat });
}

/** Sets the combat's `round` and `turn` to match the fight's state, and stores `changed` in that state. */
export async function syncTurnMarker(combat: Combat.Implementation, progress: object = {}): Promise<void> {
  const { phase, round, current } = { ...fightStateOf(combat), ...progress };
  const index = combat.turns.findIndex(({ actor }) => actor?.uuid === current);
  const marker = { round: phase === "gathering" ? 0 : Math.max(1, round), turn: index < 0 ? null : index };
  const moved = marker.round !== combat.round || marker.turn !== combat.turn;
  const progressed = Object.keys(progress).length > 0;
  if (!moved && !progressed) return;
  // As in Foundry, starting the first round takes no time. If something else moved the marker, it has already moved the
  // clock.
  const rounds = progressed ? Math.max(1, marker.round) - Math.max(1, combat.round) : 0;
  const delta = rounds * CONFIG.time.roundTime;
  const starts = combat.round === 0 && marker.round > 0;
  if (moved && progressed) announceTurn(combat, marker, delta);
  const options = { ...OWN_WRITE, ...(delta !== 0 && { worldTime: { delta } }) };
  await combat.update({ ...marker, flags: { [SYSTEM_ID]: { fight: progress } } }, options);
  if (starts) await expireAtStart(combat);
}

async function writeFight(documents: Documents, changes: readonly Change[]): Promise<void> {
  const { combat } = documents;
  const progress = changes.filter(({ subject }) => subject.kind === "fight");
  const seats = [...groupBy(changes, (subject) => subject.kind === "seat" && subject.fighter)].map(([fighter, own]) => {
    const { initiative, ...seat } = nested(own);
    const update = { _id: documents.combatant(fighter)?.id, flags: { [SYSTEM_ID]: { seat } } };
    return initiative === undefined ? update : { ...update, initiative: initiative as number | null };
  });
  if (!combat || progress.length + seats.length === 0) return;
  // The tracker is redrawn once, by the last of the two writes.
  const options = { ...OWN_WRITE, render: progress.length === 0 };
  if (seats.length > 0) await combat.updateEmbeddedDocuments("Combatant", seats, options);
  await syncTurnMarker(combat, nested(progress));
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
