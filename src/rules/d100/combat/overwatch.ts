import { angleBetween, bearing } from "../../../engine/ground.ts";
import { mention } from "../../../engine/text.ts";
import { interrupt } from "../../../engine/turns.ts";
import { isWalledOff } from "../../../engine/walls.ts";
import { hasNoticed, meet } from "../awareness.ts";
import { allowance, HALF } from "../budget.ts";
import { readyWeapons } from "../derived/index.ts";
import { opposed } from "../rolls.ts";
import type { D100Fighter, D100Table, Weapon } from "../shapes/index.ts";
import { note, term, words } from "../words.ts";
import { isMenace } from "./attack.ts";
import { sees } from "./defence.ts";
import { farthest, lacksAmmunition, shoot } from "./shot.ts";

const ARC = 45;

export const watchWeapon = (watcher: D100Fighter): Weapon | undefined =>
  readyWeapons(watcher).find(({ id }) => id === watcher.system.overwatch?.weapon);

export function isInSights(t: D100Table, watcher: D100Fighter, mover: D100Fighter): boolean {
  const aim = watcher.system.overwatch?.bearing ?? null;
  const weapon = watchWeapon(watcher);
  if (aim === null || !weapon || !watcher.place || !mover.place || !isMenace(watcher, mover)) return false;
  return (
    angleBetween(aim, bearing(watcher.place, mover.place)) <= ARC / 2 &&
    t.distance(watcher, mover) <= farthest(weapon) &&
    sees(t, watcher, mover) &&
    !isWalledOff(t, watcher, mover)
  );
}

/** Someone has come into the watched area. True if the watcher's turn now cuts in, and the mover must halt. */
export function springWatch(t: D100Table, watcher: D100Fighter, mover: D100Fighter): boolean {
  const { system } = watcher;
  const weapon = watchWeapon(watcher);
  if (!weapon) return false;
  note(t, watcher, "inSights", "ranged", { args: { target: mention(mover) }, tone: "heading" });
  if (system.overwatch?.unseen && !hasNoticed(mover, watcher)) {
    const label = words("ask.overwatch", { who: mention(watcher), target: mention(mover) });
    if (lacksAmmunition(watcher, weapon) || !t.confirm(watcher, { purpose: "overwatch", label, best: true }))
      return false;
    system.overwatch = null;
    if (t.isFighting(watcher)) {
      // The shot takes a half action of the turn that was held, and the rest of it waits.
      const halves = allowance(watcher) - HALF;
      Object.assign(system.turn, { halves, waiting: halves > 0, attacks: [weapon.id] });
    }
    shoot(t, { attacker: watcher, target: mover, item: weapon, terms: [term("quickShot", 10)], unseen: true }, weapon);
    return false;
  }
  system.overwatch = null;
  meet(t, watcher, mover);
  const { won } = opposed(t, "overwatch", [watcher, "agility"], [mover, "agility"]);
  if (!t.fight || !t.isFighting(watcher)) return won;
  system.turn.halves = allowance(watcher);
  system.turn.waiting = !won;
  if (!won) note(t, watcher, "actsAfter", "ranged");
  else if (!t.isTurnOf(watcher)) interrupt(t, t.fight, watcher);
  return won;
}
