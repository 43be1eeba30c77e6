import type { D100Fighter } from "./fields/index.ts";

/** Clears every field that names a fighter for whom `ends` is true. */
export function unlink({ system }: D100Fighter, ends: (other: string) => boolean): void {
  const { turn } = system;
  const kept = (other: string): string => (other && ends(other) ? "" : other);
  if (system.grapple && ends(system.grapple.with)) system.grapple = null;
  if (system.sneak && ends(system.sneak.target)) system.sneak = null;
  system.carrying = kept(system.carrying);
  system.inspiredAlly = kept(system.inspiredAlly);
  system.watchers = system.watchers.filter(({ id }) => kept(id));
  turn.target = kept(turn.target);
  turn.feint = kept(turn.feint);
  turn.provoked = turn.provoked.filter(kept);
}
