/** The four strikes and the four shots. */
import type { Param } from "../../../engine/action.ts";
import { itemOption, ONE_TARGET } from "../../../engine/params.ts";
import { text } from "../../../engine/text.ts";
import { runAttackAction } from "../combat/attack-action.ts";
import type { AttackAction, Blow, BlowRules } from "../combat/blow.ts";
import { checkAttackAction } from "../combat/targets.ts";
import { readyWeapons } from "../derived/index.ts";
import type { D20, D20Action, D20Use, Weapon } from "../fields/index.ts";
import { PRECISE, STRONG } from "../combat/techniques.ts";
import { defineAction } from "./define.ts";
import { besideOf, besideParam } from "./params.ts";

const FISTS = [{ id: "unarmed", label: text("d20.unarmed") }];

export const weaponOf = (use: D20Use): Weapon | undefined =>
  use.self.items.find((item): item is Weapon => item.id === use.pick("weapon") && item.type === "d20Weapon");

export const attackActionOf = (use: D20Use, blow: Blow, weapon = weaponOf(use)): AttackAction => ({
  self: use.self,
  targets: use.targets,
  blow,
  weapon,
  beside: besideOf(use),
});

function weaponParam(range: "melee" | "ranged", spread: boolean): Param<D20> {
  return {
    name: "weapon",
    kind: "pick",
    spread,
    none: text("d20.refused.noRangedWeapon"),
    options({ ctx, self }) {
      const weapons = readyWeapons(self, ctx.settings, range).map(itemOption);
      return weapons.length === 0 && range === "melee" ? FISTS : weapons;
    },
  };
}

/** Defines an attack. With no `rules` it is the ordinary one; any other takes a full action. */
function attack(range: "melee" | "ranged", id: string, rules?: BlowRules): D20Action {
  const blow: Blow = { ...rules, range, action: id, name: text(`d20.action.${id}.name`) };
  const melee = range === "melee";
  return defineAction({
    id,
    group: melee ? "attack" : "shot",
    rule: range,
    attack: true,
    targets: ONE_TARGET,
    price: rules ? "full" : "attack",
    params: melee ? [weaponParam(range, !rules)] : [weaponParam(range, !rules), besideParam],
    offered: ({ ctx, self }) => melee || readyWeapons(self, ctx.settings, range).length > 0,
    check: (use) => checkAttackAction(use.ctx, attackActionOf(use, blow)),
    run: (use) => runAttackAction(use.ctx, attackActionOf(use, blow)),
  });
}

export const strikes = [
  attack("melee", "strike"),
  attack("melee", "preciseStrike", PRECISE),
  attack("melee", "strongStrike", STRONG),
  attack("melee", "flurry", { hit: -4, bonus: 6, gives: "flurry" }),
];

export const shoot = attack("ranged", "shoot");

export const specialShots = [
  attack("ranged", "aimedShot", { hit: 4, gives: "aimedShot" }),
  attack("ranged", "piercingShot", { bonus: 4, leaves: "piercingShot" }),
  attack("ranged", "quickShot", { quick: true }),
];
