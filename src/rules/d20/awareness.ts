/** Who has noticed whom. Until two fighters have clashed, the players decide whether one has crept up unseen. */
import type { D20Fighter, D20Context } from "./fields/index.ts";

/** An attack, a grapple or a threat makes both fighters notice each other, whatever its result. */
export function noticeEachOther(a: D20Fighter, b: D20Fighter): void {
  if (!a.system.bout.noticed.includes(b.id)) a.system.bout.noticed.push(b.id);
  if (!b.system.bout.noticed.includes(a.id)) b.system.bout.noticed.push(a.id);
}

/** Within one fight, someone who has clashed with anybody is known to all. */
export function hasNoticed(ctx: D20Context, watcher: D20Fighter, other: D20Fighter): boolean {
  if (watcher.system.bout.noticed.includes(other.id)) return true;
  return ctx.isFighting(watcher) && ctx.isFighting(other) && other.system.bout.noticed.length > 0;
}
