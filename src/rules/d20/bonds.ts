/** What ties two fighters together: a grapple or a guard. Either side may have left the map. */
import { mention } from "../../engine/text.ts";
import { isWalledOff } from "../../engine/walls.ts";
import { isAble, isAway, isDead } from "./derived/index.ts";
import { note } from "./note.ts";
import type { D20Fighter, D20Table } from "./shapes/index.ts";

export const onMap = (t: D20Table, a: D20Fighter, b: D20Fighter = a): boolean =>
  t.ground !== null && a.place !== null && b.place !== null;

/** Near enough, with no wall between. */
export const reaches = (t: D20Table, a: D20Fighter, b: D20Fighter, reach: number): boolean =>
  t.inReach(a, b, reach) && !isWalledOff(t, a, b);

/** With no map and no distance given, `assumed` stands. */
export function areAdjacent(t: D20Table, a: D20Fighter, b: D20Fighter, assumed = true): boolean {
  if (!onMap(t, a, b) && t.command.distance === undefined) return assumed;
  return reaches(t, a, b, t.settings.reach.melee);
}

/** Only a map can show that two who were together have been parted. */
const areParted = (t: D20Table, a: D20Fighter, b: D20Fighter): boolean => onMap(t, a, b) && !areAdjacent(t, a, b);

function otherSide(t: D20Table, fighter: D20Fighter): D20Fighter | undefined {
  const other = t.find(fighter.system.grapple?.with);
  return other?.system.grapple?.with === fighter.id ? other : undefined;
}

/** Nobody, if the other has been deleted or a GM has moved the two apart. */
export function grapplePartner(t: D20Table, fighter: D20Fighter): D20Fighter | undefined {
  const other = otherSide(t, fighter);
  return other && !areParted(t, fighter, other) ? other : undefined;
}

export const isHeld = (t: D20Table, fighter: D20Fighter): boolean =>
  fighter.system.grapple?.role === "held" && grapplePartner(t, fighter) !== undefined;

/** No new grapple on the fighter's next turn. */
export function startGrappleWait(t: D20Table, fighter: D20Fighter): void {
  if (t.isFighting(fighter)) fighter.system.bout.grappleWait = t.isTurnOf(fighter) ? 2 : 1;
}

export function endGrapple(t: D20Table, fighter: D20Fighter): void {
  if (!fighter.system.grapple) return;
  const other = otherSide(t, fighter);
  for (const one of other ? [fighter, other] : [fighter]) {
    if (one.system.grapple?.role === "holder") startGrappleWait(t, one);
    else note(t, one, "free", "grapple", { tone: "good" });
    one.system.grapple = null;
  }
}

export function endStaleGrapple(t: D20Table, fighter: D20Fighter): void {
  if (!grapplePartner(t, fighter)) endGrapple(t, fighter);
}

export function stopGuarding(t: D20Table, guard: D20Fighter): void {
  const ward = t.find(guard.system.stance.guarding);
  if (ward?.system.stance.guardedBy === guard.id) ward.system.stance.guardedBy = "";
  guard.system.stance.guarding = "";
}

export function startGuarding(t: D20Table, guard: D20Fighter, ward: D20Fighter): void {
  const former = t.find(ward.system.stance.guardedBy);
  if (former?.system.stance.guarding === ward.id) stopGuarding(t, former);
  stopGuarding(t, guard);
  guard.system.stance.guarding = ward.id;
  ward.system.stance.guardedBy = guard.id;
  note(t, guard, "guards", "special", { args: { target: mention(ward) } });
}

/** False once the ward is dead, gone or out of reach, which leaves the guard free to dodge. */
export function isGuarding(t: D20Table, guard: D20Fighter): boolean {
  const ward = t.find(guard.system.stance.guarding);
  return ward !== undefined && !isDead(ward) && !isAway(ward) && !areParted(t, guard, ward);
}

/** Whoever is guarding `ward` and is still in a position to. */
export function guardOf(t: D20Table, ward: D20Fighter): D20Fighter | undefined {
  const guard = t.find(ward.system.stance.guardedBy);
  return guard?.system.stance.guarding === ward.id && isAble(guard) && !isHeld(t, guard) && isGuarding(t, guard)
    ? guard
    : undefined;
}

/** Forgets each fighter for whom `ends` is true. The other side is not touched. */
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
