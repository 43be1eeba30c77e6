/** Who has noticed whom. Whether someone has crept up unseen is the table's call, until the two have clashed. */
import type { D20Fighter, D20Context } from "./fields/index.ts";

/** An attack, a grapple or a threat, whatever comes of it, shows each of the two to the other. */
export function noticeEachOther(a: D20Fighter, b: D20Fighter): void {
  if (!a.system.bout.noticed.includes(b.id)) a.system.bout.noticed.push(b.id);
  if (!b.system.bout.noticed.includes(a.id)) b.system.bout.noticed.push(a.id);
}

/** Within one fight, someone who has clashed with anybody is known to all. */
export function hasNoticed(ctx: D20Context, watcher: D20Fighter, other: D20Fighter): boolean {
  if (watcher.system.bout.noticed.includes(other.id)) return true;
  return ctx.isFighting(watcher) && ctx.isFighting(other) && other.system.bout.noticed.length > 0;
}
