/** Reads the stored value that a change refers to, and converts the rules' changes to stored values. */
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
import { actorOf, hostDataOf, itemOf, rulesetOf } from "./fighters.ts";
import { placeOf, positionAt } from "./map.ts";
import { combatOf, tokenOn } from "./scene-and-combat.ts";

/** The documents that one exchange's changes refer to. */
export interface Documents {
  ruleset: Ruleset;
  combat: Combat.Implementation | undefined;
  combatant(fighter: string): Combatant.Implementation | undefined;
  token(fighter: string): TokenDocument.Implementation | undefined;
}

export function documentsOn(ruleset: Ruleset, where: SceneAndCombat): Documents {
  const combat = combatOf(where);
  let combatants: ReturnType<typeof combatantsOf> | undefined;
  return {
    ruleset,
    combat,
    combatant: (fighter) => combat && (combatants ??= combatantsOf(combat)).get(fighter),
    token: (fighter) => tokenOn(where, fighter),
  };
}

/** A card may change fighters of both rulesets. A container has none, and is read by the card's. */
const rulesetIn = ({ ruleset }: Documents, { subject }: Pick<Change, "subject">): Ruleset =>
  ("fighter" in subject ? rulesetOf(actorOf(subject.fighter)) : undefined) ?? ruleset;

/** The stored data of a change's subject; undefined if its document is gone. */
function storedSubject(documents: Documents, { subject, before }: Change): unknown {
  const [ruleset, { combat }] = [rulesetIn(documents, { subject }), documents];
  if (!("fighter" in subject)) return subject.kind === "time" ? game.time.worldTime : combat && fightStateOf(combat);
  if (subject.kind === "seat") {
    const combatant = documents.combatant(subject.fighter);
    return combatant && seatOfCombatant(combatant);
  }
  if (subject.kind === "place") {
    const token = documents.token(subject.fighter);
    // A change recorded while the scene had one level has no `level`, so the comparison leaves it out.
    const known = readPath(before, ["level"]) !== undefined;
    return token && placeOf(token, known ? token._source : { ...token._source, level: undefined });
  }
  const actor = actorOf(subject.fighter);
  if (subject.kind !== "item") return actor && filled(ruleset.fighter, actor._source.system);
  const item = actor?.items.get(subject.item);
  return actor && (item ? itemOf(ruleset, item, "source") : null);
}

/**
 * The stored value at a change's path. It is undefined if the document is gone, and then matches neither "before" nor
 * "after".
 */
export function storedValue(documents: Documents, change: Change): unknown {
  const stored = storedSubject(documents, change);
  if (change.path.length > 0)
    return stored === undefined || stored === null ? undefined : (readPath(stored, change.path) ?? null);
  if (change.subject.kind !== "item" || !isRecord(stored)) return stored;
  // Foundry adds its own metadata to an item's effects when it stores them, so only the rules' data is compared.
  return (
    [change.before, change.after].find((item) => isRecord(item) && same({ ...item, host: undefined }, stored)) ?? stored
  );
}

function fieldOf(documents: Documents, { subject, path }: Change): Field | undefined {
  const ruleset = rulesetIn(documents, { subject });
  if (subject.kind === "system") return fieldAt(ruleset.fighter, path);
  const item = subject.kind === "item" ? actorOf(subject.fighter)?.items.get(subject.item) : undefined;
  return fieldAt(ruleset.items[item?.type ?? ""], path.slice(1));
}

/**
 * Adds the picture, effects and flags to a change that creates or deletes an item. `origin` names the item that a new
 * one is copied from.
 */
function withHostData(documents: Documents, change: Change): Change {
  const { subject, after } = change;
  if (subject.kind !== "item") return change;
  if (isRecord(after)) {
    const { origin, ...item } = after;
    const source = isRecord(origin) ? actorOf(String(origin.fighter))?.items.get(String(origin.item)) : undefined;
    return { ...change, after: source ? { ...item, host: hostDataOf(source) } : item };
  }
  const item = actorOf(subject.fighter)?.items.get(subject.item);
  const stored = item && { ...itemOf(rulesetIn(documents, change), item, "source"), host: hostDataOf(item) };
  return { ...change, before: (stored ?? null) as Json };
}

/**
 * True for a value that play spends, such as health. Effects never change it, so it differs from the stored one only
 * when a lowered maximum caps it.
 */
const isSpent = (documents: Documents, { subject, path }: Change): boolean =>
  subject.kind === "system" && spentPaths(macrosOf(rulesetIn(documents, { subject }))).includes(path.join("."));

/**
 * Rules read values with Active Effects applied, so a changed number is written as the stored number plus the
 * difference.
 */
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
