import { angleBetween, bearing } from "../../../engine/map/geometry.ts";
import type { Area } from "../../../engine/map/scene-map.ts";
import { term } from "../../../engine/modifiers.ts";
import type { Watch } from "../../../engine/ruleset.ts";
import { mention, text } from "../../../engine/text.ts";
import { interrupt } from "../../../engine/turns.ts";
import { hasLineTo } from "../../../engine/map/walls.ts";
import { hasNoticed, noticeEachOther } from "../awareness.ts";
import { halvesPerTurn, HALF } from "../budget.ts";
import { weaponsInHand } from "../derived/index.ts";
import { opposed } from "../rolls.ts";
import type { D100Fighter, D100Context, Weapon } from "../fields/index.ts";
import { note } from "../log.ts";
import { isActiveEnemy } from "./attack.ts";
import { sees } from "./defence.ts";
import { farthest, lacksAmmunition, shoot } from "./shot.ts";

const ARC = 45;

export const overwatchWeapon = (watcher: D100Fighter): Weapon | undefined =>
  weaponsInHand(watcher).find(({ id }) => id === watcher.system.overwatch?.weapon);

export const arcOf = (weapon: Weapon, watcher: D100Fighter): Area => ({
  shape: "cone",
  size: farthest(weapon, watcher),
  angle: ARC,
});

export function watchedArea(watcher: D100Fighter): Watch | undefined {
  const [aim, weapon] = [watcher.system.overwatch?.bearing ?? null, overwatchWeapon(watcher)];
  if (aim === null || !weapon) return undefined;
  return {
    area: arcOf(weapon, watcher),
    bearing: aim,
    status: "overwatch",
    unseen: watcher.system.overwatch?.unseen ?? false,
  };
}

/** The enemies who already stand in the arc that the fighter would watch. */
export function enemiesInArc(ctx: D100Context, self: D100Fighter, weapon: Weapon, aim: number): D100Fighter[] {
  const watcher = {
    ...self,
    system: { ...self.system, overwatch: { weapon: weapon.id, unseen: false, bearing: aim } },
  };
  return ctx.near(self, farthest(weapon, self)).filter((other) => isInSights(ctx, watcher, other));
}

export function isInSights(ctx: D100Context, watcher: D100Fighter, mover: D100Fighter): boolean {
  const aim = watcher.system.overwatch?.bearing ?? null;
  const weapon = overwatchWeapon(watcher);
  if (aim === null || !weapon || !watcher.place || !mover.place || !isActiveEnemy(watcher, mover)) return false;
  return (
    angleBetween(aim, bearing(watcher.place, mover.place)) <= ARC / 2 &&
    ctx.distance(watcher, mover) <= farthest(weapon, watcher) &&
    sees(ctx, watcher, mover) &&
    hasLineTo(ctx, watcher, mover)
  );
}

/** Resolves an enemy entering the overwatch arc. Returns true if the watcher acts first, so the mover must halt. */
export function triggerOverwatch(ctx: D100Context, watcher: D100Fighter, mover: D100Fighter): boolean {
  const { system } = watcher;
  const weapon = overwatchWeapon(watcher);
  if (!weapon) return false;
  note(ctx, watcher, "d100.step.inSights", "ranged", { args: { target: mention(mover) }, tone: "heading" });
  if (system.overwatch?.unseen && !hasNoticed(mover, watcher)) {
    const label = text("d100.ask.overwatch", { who: mention(watcher), target: mention(mover) });
    if (lacksAmmunition(watcher, weapon) || !ctx.confirm(watcher, { purpose: "overwatch", label, best: true }))
      return false;
    system.overwatch = null;
    if (ctx.isFighting(watcher)) {
      // The shot costs a half action of the held turn. The watcher keeps the rest as a waiting action.
      const halves = halvesPerTurn(watcher) - HALF;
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
  noticeEachOther(ctx, watcher, mover);
  const { won } = opposed(ctx, "overwatch", [watcher, "agility"], [mover, "agility"]);
  if (!ctx.fight || !ctx.isFighting(watcher)) return won;
  system.turn.halves = halvesPerTurn(watcher);
  system.turn.waiting = !won;
  if (!won) note(ctx, watcher, "d100.step.actsAfter", "ranged");
  else if (!ctx.isTurnOf(watcher)) interrupt(ctx, ctx.fight, watcher);
  return won;
}
