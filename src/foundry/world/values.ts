/** Reads what is stored where a change points, and restates the rules' changes in those stored values. */
import type { Change } from "../../engine/changes.ts";
import { type Field, fieldAt, filled } from "../../engine/fields.ts";
import type { Place } from "../../engine/map/geometry.ts";
import { copy, isRecord, type Json, readPath, same } from "../../engine/json.ts";
import { spentPaths } from "../../engine/macros.ts";
import { clamp } from "../../engine/numbers.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { macrosOf } from "../../rules/macros.ts";
import type { SceneAndCombat } from "../host/exchange.ts";
import { combatantsOf, fightStateOf, seatOfCombatant } from "./fight.ts";
import { actorOf, hostDataOf, itemOf } from "./fighters.ts";
import { placeOf, positionAt } from "./map.ts";
import { combatOf, tokenOn } from "./scene-and-combat.ts";

/** The documents that one exchange's changes refer to. */
export interface Documents {
  ruleset: Ruleset;
  combat: Combat.Implementation | undefined;
  combatant(fighter: string): Combatant.Implementation | undefined;
  token(fighter: string): TokenDocument.Implementation | undefined;
}

export function documentsOn(ruleset: Ruleset, stage: SceneAndCombat): Documents {
  const combat = combatOf(stage);
  let combatants: ReturnType<typeof combatantsOf> | undefined;
  return {
    ruleset,
    combat,
    combatant: (fighter) => combat && (combatants ??= combatantsOf(combat)).get(fighter),
    token: (fighter) => tokenOn(stage, fighter),
  };
}

/** Undefined if the document that held it is gone. */
function storedSubject(documents: Documents, { subject, before }: Change): unknown {
  const { ruleset, combat } = documents;
  if (!("fighter" in subject)) return subject.kind === "time" ? game.time.worldTime : combat && fightStateOf(combat);
  if (subject.kind === "seat") {
    const combatant = documents.combatant(subject.fighter);
    return combatant && seatOfCombatant(combatant);
  }
  if (subject.kind === "place") {
    const token = documents.token(subject.fighter);
    // A change made before the map had several levels says nothing of them.
    const known = readPath(before, ["level"]) !== undefined;
    return token && placeOf(token, known ? token._source : { ...token._source, level: undefined });
  }
  const actor = actorOf(subject.fighter);
  if (subject.kind !== "item") return actor && filled(ruleset.fighter, actor._source.system);
  const item = actor?.items.get(subject.item);
  return actor && (item ? itemOf(ruleset, item, "source") : null);
}

/** Undefined, which equals no "before" or "after", if there is nowhere left to write it. */
export function storedValue(documents: Documents, change: Change): unknown {
  const stored = storedSubject(documents, change);
  if (change.path.length > 0)
    return stored === undefined || stored === null ? undefined : (readPath(stored, change.path) ?? null);
  if (change.subject.kind !== "item" || !isRecord(stored)) return stored;
  // Foundry stamps an item's effects as it stores them, so only the rules' own data can be compared.
  return (
    [change.before, change.after].find((item) => isRecord(item) && same({ ...item, host: undefined }, stored)) ?? stored
  );
}

function fieldOf({ ruleset }: Documents, { subject, path }: Change): Field | undefined {
  if (subject.kind === "system") return fieldAt(ruleset.fighter, path);
  const item = subject.kind === "item" ? actorOf(subject.fighter)?.items.get(subject.item) : undefined;
  return fieldAt(ruleset.items[item?.type ?? ""], path.slice(1));
}

/** A whole item that comes or goes takes its picture and effects along; `origin` names the one it was made from. */
function withHostData(documents: Documents, change: Change): Change {
  const { subject, after } = change;
  if (subject.kind !== "item") return change;
  if (isRecord(after)) {
    const { origin, ...item } = after;
    const source = isRecord(origin) ? actorOf(String(origin.fighter))?.items.get(String(origin.item)) : undefined;
    return { ...change, after: source ? { ...item, host: hostDataOf(source) } : item };
  }
  const item = actorOf(subject.fighter)?.items.get(subject.item);
  const stored = item && { ...itemOf(documents.ruleset, item, "source"), host: hostDataOf(item) };
  return { ...change, before: (stored ?? null) as Json };
}

/** No effect moves such a value. It differs from the stored one only under a maximum that has fallen. */
const isSpent = ({ ruleset }: Documents, { subject, path }: Change): boolean =>
  subject.kind === "system" && spentPaths(macrosOf(ruleset)).includes(path.join("."));

/** Rules read values with Active Effects applied; what is written is the stored value, moved by as much. */
function inStoredValues(documents: Documents, change: Change): Change {
  const { subject, before, after } = change;
  if (subject.kind === "item" && change.path.length === 0) return withHostData(documents, change);
  if (subject.kind === "place") {
    const token = documents.token(subject.fighter);
    const place: unknown = after;
    return token && after ? { ...change, after: { ...placeOf(token, positionAt(token, place as Place)) } } : change;
  }
  if (subject.kind !== "system" && subject.kind !== "item") return change;
  const stored = copy(storedValue(documents, change) ?? null) as Json;
  const declared = fieldOf(documents, change);
  const field = declared?.kind === "nullable" ? declared.inner : declared;
  const shifts =
    typeof stored === "number" && typeof before === "number" && typeof after === "number" && stored !== before;
  if (!shifts || isSpent(documents, change) || field?.kind !== "number") return { ...change, before: stored };
  const moved = clamp(stored + after - before, field.min ?? -Infinity, field.max ?? Infinity);
  return { ...change, before: stored, after: field.integer ? Math.round(moved) : moved };
}

export const asStored = (documents: Documents, changes: readonly Change[]): Change[] =>
  changes.map((change) => inStoredValues(documents, change)).filter(({ before, after }) => !same(before, after));
