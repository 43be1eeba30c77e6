import { hasLineTo } from "../../../engine/map/walls.ts";
import { canStrike, forbidderOf, isAlert, isMelee, mainWeapon, reachOf, weaponsInHand } from "../derived/index.ts";
import type { D100Context, D100Fighter, Weapon } from "../fields/index.ts";
import { weaponHit } from "../harm/damage.ts";
import { note } from "../log.ts";
import { resolveAttack } from "./attack.ts";
import { farthest, lacksAmmunition, shoot } from "./shot.ts";

/** One attack at no cost and no bonus, with a weapon among `preferred` if that reaches, or else any other or a fist. */
export function freeAttack(
  ctx: D100Context,
  attacker: D100Fighter,
  target: D100Fighter,
  preferred: (string | undefined)[],
): void {
  if (target.system.dead || target === attacker) return;
  const serves = (weapon: Weapon): boolean => {
    if (forbidderOf(ctx, attacker, "acting", isMelee(weapon) ? "attack" : "shot")) return false;
    if (isMelee(weapon)) return canStrike(attacker) && ctx.inReach(attacker, target, reachOf(attacker, weapon, ctx));
    const isLoaded = weapon.system.loading === 0 && !lacksAmmunition(attacker, weapon);
    return isLoaded && ctx.distance(attacker, target) <= farthest(weapon, attacker);
  };
  const weapons = [...weaponsInHand(attacker), mainWeapon(attacker, ctx.settings)].filter(serves);
  const item = weapons.find(({ id }) => preferred.includes(id)) ?? weapons[0];
  if (!item || !isAlert(attacker) || !hasLineTo(ctx, attacker, target))
    return note(ctx, attacker, "d100.abilityLog.noAttack", "melee");
  const attack = { attacker, target, item, terms: [], free: true, action: "freeAttack" as const };
  if (isMelee(item)) resolveAttack(ctx, attack, weaponHit(attacker, item));
  else shoot(ctx, attack, item);
}
