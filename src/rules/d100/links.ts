import type { D100Context, D100Fighter } from "./fields/index.ts";
import { note } from "./log.ts";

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

/** The fighter's grapple, or null if the partner has left the scene or has no record of it, as with a copied token. */
export const grappleOf = (ctx: D100Context, { id, system }: D100Fighter): D100Fighter["system"]["grapple"] =>
  ctx.find(system.grapple?.with)?.system.grapple?.with === id ? system.grapple : null;

export function endStaleGrapple(ctx: D100Context, fighter: D100Fighter): void {
  fighter.system.grapple = grappleOf(ctx, fighter);
}

export function endGrapple(ctx: D100Context, fighter: D100Fighter): void {
  const other = ctx.find(fighter.system.grapple?.with);
  if (other?.system.grapple?.with === fighter.id) other.system.grapple = null;
  if (fighter.system.grapple) note(ctx, fighter, "d100.step.grappleEnds", "grapple");
  fighter.system.grapple = null;
}
