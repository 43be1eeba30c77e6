/** Links between two fighters: a grapple or a guard. Either fighter may have left the map. */
import { mention } from "../../engine/text.ts";
import { isAble, isAway, isDead } from "./derived/index.ts";
import { areParted } from "./distance.ts";
import { note } from "./log.ts";
import type { D20Fighter, D20Context } from "./fields/index.ts";

function otherSide(ctx: D20Context, fighter: D20Fighter): D20Fighter | undefined {
  const other = ctx.find(fighter.system.grapple?.with);
  return other?.system.grapple?.with === fighter.id ? other : undefined;
}

/** The other fighter in the grapple, or nobody if that one has been deleted or moved away. */
export function grapplePartner(ctx: D20Context, fighter: D20Fighter): D20Fighter | undefined {
  const other = otherSide(ctx, fighter);
  return other && !areParted(ctx, fighter, other) ? other : undefined;
}

export const isHeld = (ctx: D20Context, fighter: D20Fighter): boolean =>
  fighter.system.grapple?.role === "held" && grapplePartner(ctx, fighter) !== undefined;

/** Forbids a new grapple on the fighter's next turn. */
export function startGrappleWait(ctx: D20Context, fighter: D20Fighter): void {
  if (ctx.isFighting(fighter)) fighter.system.bout.grappleWait = ctx.isTurnOf(fighter) ? 2 : 1;
}

export function endGrapple(ctx: D20Context, fighter: D20Fighter): void {
  if (!fighter.system.grapple) return;
  const other = otherSide(ctx, fighter);
  for (const one of other ? [fighter, other] : [fighter]) {
    if (one.system.grapple?.role === "holder") startGrappleWait(ctx, one);
    else note(ctx, one, "d20.log.free", "grapple", { tone: "good" });
    one.system.grapple = null;
  }
}

export function endStaleGrapple(ctx: D20Context, fighter: D20Fighter): void {
  if (!grapplePartner(ctx, fighter)) endGrapple(ctx, fighter);
}

export function stopGuarding(ctx: D20Context, guard: D20Fighter): void {
  const ward = ctx.find(guard.system.stance.guarding);
  if (ward?.system.stance.guardedBy === guard.id) ward.system.stance.guardedBy = "";
  guard.system.stance.guarding = "";
}

export function startGuarding(ctx: D20Context, guard: D20Fighter, ward: D20Fighter): void {
  const former = ctx.find(ward.system.stance.guardedBy);
  if (former?.system.stance.guarding === ward.id) stopGuarding(ctx, former);
  stopGuarding(ctx, guard);
  guard.system.stance.guarding = ward.id;
  ward.system.stance.guardedBy = guard.id;
  note(ctx, guard, "d20.log.guards", "special", { args: { target: mention(ward) } });
}

/** False once the ward is dead, gone or out of reach, which leaves the guard free to dodge. */
export function isGuarding(ctx: D20Context, guard: D20Fighter): boolean {
  const ward = ctx.find(guard.system.stance.guarding);
  return ward !== undefined && !isDead(ward) && !isAway(ward) && !areParted(ctx, guard, ward);
}

/** Whoever is guarding `ward` and is still in a position to. */
export function guardOf(ctx: D20Context, ward: D20Fighter): D20Fighter | undefined {
  const guard = ctx.find(ward.system.stance.guardedBy);
  return guard?.system.stance.guarding === ward.id && isAble(guard) && !isHeld(ctx, guard) && isGuarding(ctx, guard)
    ? guard
    : undefined;
}

/** Clears every field that names a fighter for whom `ends` is true. That fighter's own fields are not changed. */
export function unlink({ system }: D20Fighter, ends: (other: string) => boolean): void {
  const { stance, bout } = system;
  const stays = (id: string): boolean => id === "" || !ends(id);
  if (system.grapple && !stays(system.grapple.with)) system.grapple = null;
  for (const role of ["guarding", "guardedBy"] as const) if (!stays(stance[role])) stance[role] = "";
  for (const use of ["demoralised", "motivated"] as const) if (!stays(bout.early[use])) bout.early[use] = "";
  system.marks = system.marks.filter(({ by }) => stays(by));
  system.slows = system.slows.filter(({ by }) => stays(by));
  system.marked = system.marked.filter(stays);
  bout.noticed = bout.noticed.filter(stays);
}
