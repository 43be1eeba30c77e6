import { spendAmmunition, usesAmmunition } from "../../../engine/ammunition.ts";
import { type Term, term } from "../../../engine/modifiers.ts";
import { text } from "../../../engine/text.ts";
import { ammunitionFor, hasOwnAbilities, isHelpless, isMechanical, isReady, weaponFigure } from "../derived/index.ts";
import { throwWeapon } from "../hands.ts";
import { weaponHit } from "../harm/damage.ts";
import type { D100Context, D100Fighter, Gear, Location, Weapon } from "../fields/index.ts";
import { note } from "../log.ts";
import { type Attack, attackOfOpportunity, resolveAttack, LONGEST_REACH, threatens } from "./attack.ts";

const STEADY = { standing: 0, crouching: 10, prone: 20 };

export const farthest = (weapon: Weapon, shooter: D100Fighter): number => weaponFigure(shooter, weapon, "range") * 2;

function bandTerm(metres: number, range: number): Term {
  if (metres <= 3) return term("d100.modifier.pointBlank", 30);
  if (metres <= range / 5) return term("d100.modifier.closeRange", 20);
  if (metres <= range) return false;
  return metres <= range * 1.5 ? term("d100.modifier.longRange", -10) : term("d100.modifier.extremeRange", -20);
}

export const lacksAmmunition = (fighter: D100Fighter, weapon: Weapon): boolean =>
  usesAmmunition(weapon) && ammunitionFor(fighter, weapon).length === 0;

/** Returns the ammunition that is spent, if any. */
function fire(ctx: D100Context, fighter: D100Fighter, weapon: Weapon, target: D100Fighter): Gear | undefined {
  const { system } = weapon;
  system.loading = weaponFigure(fighter, weapon, "reload", ctx);
  const thrown = system.kind === "thrown" && !usesAmmunition(weapon) && !system.natural;
  if (thrown) return void throwWeapon(ctx, fighter, weapon, target);
  const spent = spendAmmunition(ammunitionFor(fighter, weapon));
  if (spent) {
    note(ctx, fighter, "d100.step.spends", "ranged", {
      args: { item: spent.name },
      detail: text("d100.detail.left", { n: spent.system.quantity }),
    });
  }
  return spent;
}

/** Resolves a shot. Enemies in reach get attacks of opportunity first, which may prevent it. */
export function shoot(ctx: D100Context, attack: Attack, weapon: Weapon, location?: Location): void {
  const { attacker, target } = attack;
  const { pistol } = weapon.system;
  const range = weaponFigure(attacker, weapon, "range", ctx);
  const pressing = pistol ? [] : ctx.near(attacker, LONGEST_REACH).filter((enemy) => threatens(ctx, enemy, attacker));
  for (const enemy of pressing) {
    if (enemy !== target || !attack.unseen) attackOfOpportunity(ctx, enemy, attacker);
    if (isHelpless(attacker) || !isReady(attacker, weapon))
      return note(ctx, attacker, "d100.step.shotSpoiled", "ranged", { tone: "bad" });
  }
  if (pressing.length > 0) note(ctx, attacker, "d100.step.shoots", "ranged", { tone: "heading" });
  const { posture } = attacker.system;
  const terms = [
    ...attack.terms,
    pressing.length > 0 ? term("d100.modifier.engaged", -20) : bandTerm(ctx.distance(attacker, target), range),
    isMechanical(weapon) && !pistol && term(`d100.modifier.${posture}`, STEADY[posture]),
  ];
  const spent = fire(ctx, attacker, weapon, target);
  const through = spent && hasOwnAbilities(spent) ? [spent] : undefined;
  resolveAttack(ctx, { ...attack, terms, ranged: true, through }, { ...weaponHit(attacker, weapon), location });
}
