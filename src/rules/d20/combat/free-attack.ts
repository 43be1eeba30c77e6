import type { Label } from "../../../engine/text.ts";
import { hasLineTo } from "../../../engine/map/walls.ts";
import { canFire, canWrestle, grantOf, isAble, isAway, isStanding, rangeOf, weaponsInHand } from "../derived/index.ts";
import { areAdjacent, reaches } from "../distance.ts";
import type { D20Context, D20Fighter, Weapon } from "../fields/index.ts";
import { throwWeapon } from "../hands.ts";
import { note } from "../log.ts";
import { resolveAttack } from "./attack.ts";
import type { Blow } from "./blow.ts";
import { fire } from "./shot.ts";
import { mayHarm, reachFor } from "./targets.ts";

const GROUPS = { melee: "attack", ranged: "shot", magic: "magic" };

/** One ordinary attack at no cost, with a weapon among `preferred` if that reaches, or else any other or a fist. */
export function freeAttack(
  ctx: D20Context,
  self: D20Fighter,
  target: D20Fighter,
  name: Label,
  preferred: (string | undefined)[],
): void {
  if (!isStanding(target) || isAway(target) || target === self) return;
  const blowWith = (weapon?: Weapon): Blow => ({ name, range: rangeOf(weapon), action: "freeAttack" });
  const serves = (weapon?: Weapon): boolean => {
    if (!weapon && !canWrestle(self)) return false;
    const blow = blowWith(weapon);
    if (["acting", GROUPS[blow.range]].some((what) => grantOf(self, "forbid", what, { ctx, other: target })))
      return false;
    if (blow.range !== "melee" && (!hasLineTo(ctx, self, target) || (weapon && !canFire(self, weapon)))) return false;
    return reaches(ctx, self, target, reachFor(ctx, { self, targets: [target], blow, weapon }));
  };
  const weapons = weaponsInHand(self, ctx.settings).filter(serves);
  const weapon = weapons.find(({ id }) => preferred.includes(id)) ?? weapons[0];
  if (!isAble(self) || !mayHarm(ctx, self, target) || !serves(weapon))
    return note(ctx, self, "d20.abilityLog.noAttack", "reactions");
  const blow = blowWith(weapon);
  const shot = blow.range === "ranged" && weapon;
  if (shot) fire(ctx, self, shot);
  const close = blow.range === "melee" || areAdjacent(ctx, self, target, false);
  resolveAttack(ctx, { attacker: self, target, blow, weapon, close, action: false });
  if (shot) throwWeapon(ctx, self, shot, target);
}
