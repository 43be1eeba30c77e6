import type { Waypoint } from "./map/geometry.ts";
import { routeTo } from "./map/steps.ts";
import { copy, draftCopy, isRecord, type Json, readPath, same, writePath } from "./json.ts";
import type { Fight, Fighter, RulesetTypes, State, World } from "./state.ts";

export type Subject =
  | { kind: "system" | "place" | "seat"; fighter: string }
  | { kind: "item"; fighter: string; item: string }
  | { kind: "fight" | "time" };

/** One value, before and after. With an empty path it is the whole subject, and null means "not there". */
export interface Change {
  subject: Subject;
  path: string[];
  before: Json;
  after: Json;
  /** For a place: the way that was taken. It ends on `after`, unless the change has been reversed. */
  route?: Waypoint[];
}

/** Objects are compared key by key and lists whole, as Foundry stores them. */
function compare(changes: Change[], subject: Subject, before: unknown, after: unknown, path: string[] = []): void {
  if (same(before, after)) return;
  if (isRecord(before) && isRecord(after) && subject.kind !== "place") {
    for (const key of Object.keys(after)) compare(changes, subject, before[key], after[key], [...path, key]);
  } else {
    changes.push({ subject, path, before: copy(before ?? null) as Json, after: copy(after ?? null) as Json });
  }
}

function comparePlaces(changes: Change[], before: Fighter, { id, place }: Fighter): void {
  const stored = copy(place);
  delete stored?.via;
  const moved: Change[] = [];
  compare(moved, { kind: "place", fighter: id }, before.place, stored);
  for (const change of moved) changes.push(place ? { ...change, route: routeTo(place) } : change);
}

function compareFighters(changes: Change[], before: Fighter, after: Fighter): void {
  const fighter = before.id;
  compare(changes, { kind: "system", fighter }, before.system, after.system);
  comparePlaces(changes, before, after);
  for (const item of new Set([...before.items, ...after.items].map(({ id }) => id))) {
    const [was, is] = [before, after].map(({ items }) => items.find(({ id }) => id === item));
    compare(changes, { kind: "item", fighter, item }, was, is);
  }
}

function compareFights(changes: Change[], before: Fight, after: Fight): void {
  compare(changes, { kind: "fight" }, { ...before, seats: null }, { ...after, seats: null });
  const seats = new Map(before.seats.map((seat) => [seat.id, seat]));
  for (const seat of after.seats) compare(changes, { kind: "seat", fighter: seat.id }, seats.get(seat.id), seat);
}

/** Names the value that a change is about. */
export const addressOf = ({ subject, path }: Change): string => JSON.stringify([subject, path]);

export const isWholeItem = ({ subject, path }: Change): boolean => subject.kind === "item" && path.length === 0;

/** The changes that turn one state into another with the same fighters. */
export function changesBetween(before: State, after: State): Change[] {
  const changes: Change[] = [];
  before.fighters.forEach((fighter, index) => compareFighters(changes, fighter, after.fighters[index] ?? fighter));
  if (before.fight && after.fight) compareFights(changes, before.fight, after.fight);
  compare(changes, { kind: "time" }, before.time, after.time);
  // An item that a card has stored also carries the host's own data, which is no concern of the rules.
  return changes.filter(
    ({ subject, path: [key = "system"] }) => subject.kind !== "item" || key === "system" || key === "name",
  );
}

export interface Draft<R extends RulesetTypes> extends World<R> {
  /** Everyone whom the rules have looked at. */
  touched(): string[];
  changes(): Change[];
}

/** A scratch copy for the rules to write on. It copies a fighter on first use and leaves `base` as it was. */
export function draftOf<R extends RulesetTypes>(base: World<R>): Draft<R> {
  const copies = new Map<string, { before: Fighter<R>; after: Fighter<R> }>();
  const draft: Draft<R> = {
    ...base,
    fight: copy(base.fight),
    placeOf: (id) => copies.get(id)?.after.place ?? base.placeOf(id),
    fighter(id) {
      const before = copies.has(id) ? undefined : base.fighter(id);
      if (before) copies.set(id, { before, after: draftCopy(before) });
      return copies.get(id)?.after;
    },
    touched: () => [...copies.keys()],
    changes() {
      const changes: Change[] = [];
      for (const { before, after } of copies.values()) compareFighters(changes, before, after);
      if (base.fight && draft.fight) compareFights(changes, base.fight, draft.fight);
      compare(changes, { kind: "time" }, base.time, draft.time);
      return changes;
    },
  };
  return draft;
}

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map((change) => ({ ...change, before: change.after, after: change.before })).reverse();

function subjectIn(state: State, subject: Subject): object | number | null | undefined {
  if (!("fighter" in subject)) return subject.kind === "time" ? state.time : state.fight;
  if (subject.kind === "seat") return state.fight?.seats.find(({ id }) => id === subject.fighter);
  const fighter = state.fighters.find(({ id }) => id === subject.fighter);
  if (subject.kind === "item") return fighter?.items.find(({ id }) => id === subject.item);
  return subject.kind === "place" ? fighter?.place : fighter?.system;
}

export const valueIn = (state: State, { subject, path }: Change): unknown =>
  readPath(subjectIn(state, subject), path) ?? null;

/** Writes the "after" values into a plain state. */
export function applyChanges(state: State, changes: readonly Change[]): void {
  for (const { subject, path, after } of changes) {
    const holder = subjectIn(state, subject);
    const fighter = "fighter" in subject ? state.fighters.find(({ id }) => id === subject.fighter) : undefined;
    if (path.length > 0) {
      if (isRecord(holder)) writePath(holder, path, copy(after));
    } else if (subject.kind === "time") {
      state.time = Number(after);
    } else if (state.fight && subject.kind === "seat") {
      const others: unknown[] = state.fight.seats.filter(({ id }) => id !== subject.fighter);
      writePath(state.fight, ["seats"], after === null ? others : [...others, copy(after)]);
    } else if (fighter && subject.kind === "place") {
      writePath(fighter, ["place"], copy(after));
    } else if (fighter && subject.kind === "item") {
      const others: unknown[] = fighter.items.filter(({ id }) => id !== subject.item);
      writePath(fighter, ["items"], after === null ? others : [...others, copy(after)]);
    }
  }
}

export interface UndoPlan {
  /** The changes that restore the values which nobody has changed since. */
  restore: Change[];
  /** The values changed again since, even if back to the same: a looted item may have been handed on. */
  overtaken: { change: Change; now: unknown }[];
}

export function planUndo(changes: readonly Change[], valueNow: (change: Change) => unknown): UndoPlan {
  const plan: UndoPlan = { restore: [], overtaken: [] };
  for (const back of reversed(changes)) {
    const now = valueNow(back);
    if (same(now, back.before)) plan.restore.push(back);
    else plan.overtaken.push({ change: { ...back, before: back.after, after: back.before }, now });
  }
  return plan;
}
