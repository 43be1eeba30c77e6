import { angleBetween, bearing } from "../../../engine/map/geometry.ts";
import { term } from "../../../engine/modifiers.ts";
import { mention, text } from "../../../engine/text.ts";
import { interrupt } from "../../../engine/turns.ts";
import { isWalledOff } from "../../../engine/map/walls.ts";
import { hasNoticed, meet } from "../awareness.ts";
import { allowance, HALF } from "../budget.ts";
import { readyWeapons } from "../derived/index.ts";
import { opposed } from "../rolls.ts";
import type { D100Fighter, D100Context, Weapon } from "../shapes/index.ts";
import { note } from "../log.ts";
import { isMenace } from "./attack.ts";
import { sees } from "./defence.ts";
import { farthest, lacksAmmunition, shoot } from "./shot.ts";

const ARC = 45;

export const watchWeapon = (watcher: D100Fighter): Weapon | undefined =>
  readyWeapons(watcher).find(({ id }) => id === watcher.system.overwatch?.weapon);

export function isInSights(ctx: D100Context, watcher: D100Fighter, mover: D100Fighter): boolean {
  const aim = watcher.system.overwatch?.bearing ?? null;
  const weapon = watchWeapon(watcher);
  if (aim === null || !weapon || !watcher.place || !mover.place || !isMenace(watcher, mover)) return false;
  return (
    angleBetween(aim, bearing(watcher.place, mover.place)) <= ARC / 2 &&
    ctx.distance(watcher, mover) <= farthest(weapon) &&
    sees(ctx, watcher, mover) &&
    !isWalledOff(ctx, watcher, mover)
  );
}

/** Someone has come into the watched area. True if the watcher's turn now cuts in, and the mover must halt. */
export function springWatch(ctx: D100Context, watcher: D100Fighter, mover: D100Fighter): boolean {
  const { system } = watcher;
  const weapon = watchWeapon(watcher);
  if (!weapon) return false;
  note(ctx, watcher, "d100.step.inSights", "ranged", { args: { target: mention(mover) }, tone: "heading" });
  if (system.overwatch?.unseen && !hasNoticed(mover, watcher)) {
    const label = text("d100.ask.overwatch", { who: mention(watcher), target: mention(mover) });
    if (lacksAmmunition(watcher, weapon) || !ctx.confirm(watcher, { purpose: "overwatch", label, best: true }))
      return false;
    system.overwatch = null;
    if (ctx.isFighting(watcher)) {
      // The shot takes a half action of the turn that was held, and the rest of it waits.
      const halves = allowance(watcher) - HALF;
      Object.assign(system.turn, { halves, waiting: halves > 0, attacks: [weapon.id] });
    }
    shoot(
      ctx,
      { attacker: watcher, target: mover, item: weapon, terms: [term("d100.modifier.quickShot", 10)], unseen: true },
      weapon,
    );
    return false;
  }
  system.overwatch = null;
  meet(ctx, watcher, mover);
  const { won } = opposed(ctx, "overwatch", [watcher, "agility"], [mover, "agility"]);
  if (!ctx.fight || !ctx.isFighting(watcher)) return won;
  system.turn.halves = allowance(watcher);
  system.turn.waiting = !won;
  if (!won) note(ctx, watcher, "d100.step.actsAfter", "ranged");
  else if (!ctx.isTurnOf(watcher)) interrupt(ctx, ctx.fight, watcher);
  return won;
}
