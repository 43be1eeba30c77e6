/** The limit on what a card written by a player may carry: changes that its author could have made on a sheet. */
import type { Change } from "../../engine/changes.ts";
import { isId } from "../../engine/ids.ts";
import { isRecord } from "../../engine/json.ts";
import { actorOf } from "./fighters.ts";

/** A key that every object has, such as `__proto__`, would lead out of the document. */
const isPlainKey = (key: unknown): boolean => typeof key === "string" && !key.includes(".") && !(key in {});

function isOwnChange(change: unknown, user: User.Implementation): boolean {
  if (!isRecord(change) || !isRecord(change.subject) || !Array.isArray(change.path)) return false;
  const [{ kind, fighter, item }, path] = [change.subject, change.path as unknown[]];
  const inItem = kind === "item" && isId(item) && (path.length === 0 || path[0] === "system" || path[0] === "name");
  return (
    (inItem || (kind === "system" && path.length > 0)) &&
    path.every(isPlainKey) &&
    typeof fighter === "string" &&
    (actorOf(fighter)?.testUserPermission(user, "OWNER") ?? false)
  );
}

/** True if every change is to the data or the items of an actor that `user` owns. The list may be forged. */
export const areOwnChanges = (changes: unknown, user: User.Implementation | null | undefined): changes is Change[] =>
  Array.isArray(changes) &&
  changes.every((change) => Boolean(user) && isOwnChange(change, user as User.Implementation));
