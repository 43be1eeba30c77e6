/** Who has noticed whom. This is stored on the fighter who was noticed, until the fight ends or time passes. */
import { isOut } from "./derived/index.ts";
import type { D100Fighter, D100Context, D100System } from "./fields/index.ts";

const entryOf = (watcher: D100Fighter, other: D100Fighter): D100System["watchers"][number] | undefined =>
  other.system.watchers.find(({ id }) => id === watcher.id);

export const hasNoticed = (watcher: D100Fighter, other: D100Fighter): boolean =>
  entryOf(watcher, other)?.noticed === true && !isOut(watcher);

/** Whether the watcher has noticed the other, or at least suspects that someone is there. */
export const isWaryOf = (watcher: D100Fighter, other: D100Fighter): boolean =>
  !isOut(watcher) &&
  (entryOf(watcher, other) !== undefined || (other.system.sneak?.target === watcher.id && other.system.sneak.alerted));

export const hasSneakedUp = (stalker: D100Fighter, victim: D100Fighter): boolean =>
  stalker.system.sneak?.target === victim.id && stalker.system.sneak.arrived && !hasNoticed(victim, stalker);

function watch(watcher: D100Fighter, other: D100Fighter, noticed: boolean): void {
  const entry = entryOf(watcher, other);
  if (entry) entry.noticed = noticed;
  else other.system.watchers.push({ id: watcher.id, noticed });
}

/** Puts the watcher on guard, without revealing where the other is. */
export const suspect = (watcher: D100Fighter, other: D100Fighter): void => watch(watcher, other, false);

export function notice(watcher: D100Fighter, other: D100Fighter): void {
  if (watcher === other || isOut(watcher)) return;
  watch(watcher, other, true);
  if (other.system.sneak?.target === watcher.id) other.system.sneak = null;
}

/** Two fighters who fight or talk notice each other. The noise also reveals each to anyone they are sneaking up on. */
export function noticeEachOther(ctx: D100Context, one: D100Fighter, other: D100Fighter): void {
  for (const fighter of [one, other]) {
    const stalked = ctx.find(fighter.system.sneak?.target);
    if (stalked) notice(stalked, fighter);
  }
  notice(one, other);
  notice(other, one);
}
