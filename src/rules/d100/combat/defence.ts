/** Defending against an attack that has hit: dodge, parry and block. */
import { optionsOf } from "../../../engine/answers.ts";
import { isBehind } from "../../../engine/map/facing.ts";
import type { Cover } from "../../../engine/map/scene-map.ts";
import { isCurtainedOff } from "../../../engine/map/walls.ts";
import { type Term, term } from "../../../engine/modifiers.ts";
import { mention, text } from "../../../engine/text.ts";
import {
  hasCondition,
  isAlert,
  isMelee,
  weaponsInHand,
  shieldOf,
  sight,
  stride,
  testTarget,
  type Trait,
} from "../derived/index.ts";
import { coverAgainst } from "../harm/cover.ts";
import { lightAt, surroundingsOf } from "../surroundings.ts";
import { wearDown } from "../hands.ts";
import { endStaleGrapple } from "../links.ts";
import { exactTest } from "../rolls.ts";
import type { D100Fighter, D100Context, Shield, Weapon } from "../fields/index.ts";
import { metresDetail, note } from "../log.ts";

export const DEFENCES = ["dodge", "parry", "block", "weaponBlock", "none"] as const;
type Defence = Exclude<(typeof DEFENCES)[number], "none">;

const SKILL: Record<Defence, Trait> = { dodge: "dodge", parry: "parry", block: "block", weaponBlock: "block" };
const FACINGS = optionsOf("d100.facing", ["front", "behind"]);
const COVER_BONUS = { none: 0, half: 10, full: 20 };

export interface Threat {
  attacker: D100Fighter;
  target: D100Fighter;
  ranged?: boolean;
  /** Limits the defences that can stop the attack. Left out, all can. */
  allows?: "dodge" | "none";
  feinted?: boolean;
  /** The attack comes from hiding, which counts as surprise. */
  unseen?: boolean;
  behind?: boolean;
  /** What covers the target in melee; `defend` finds it. */
  cover?: Cover["size"];
}

export interface Reaction {
  stopped: boolean;
  /** The defence that earned a counterattack. */
  opening?: Defence;
  /** The shield of a failed block. */
  shield?: Shield;
}

const UNDEFENDED: Reaction = { stopped: false };

export function sees(ctx: D100Context, watcher: D100Fighter, other: D100Fighter): boolean {
  if (isCurtainedOff(ctx, watcher, other)) return false;
  const metres = sight(watcher, { light: lightAt(ctx, other) });
  return metres === Infinity || (metres > 0 && ctx.distance(watcher, other) <= metres);
}

/** The weapons in hand that can parry or block. Claws cannot, and the book's Dodge skill says the same of daggers. */
export const parryingWeapons = (ctx: D100Context, fighter: D100Fighter): Weapon[] =>
  weaponsInHand(fighter).filter(
    (weapon) => isMelee(weapon) && !weapon.system.natural && (ctx.settings.daggersParry || !weapon.system.dagger),
  );

function defencesAgainst(ctx: D100Context, threat: Threat): Defence[] {
  const { target, ranged, allows, feinted } = threat;
  const { turn } = target.system;
  if (allows === "none" || turn.exposed || !isAlert(target)) return [];
  const free = turn.reactions > 0 || !ctx.isFighting(target);
  const defences: Defence[] = free ? ["dodge"] : [];
  if (allows === "dodge" || feinted) return defences;
  const shield = turn.hooked ? undefined : shieldOf(target);
  const armed = free && !ranged && parryingWeapons(ctx, target).length > 0;
  if (armed || (free && !ranged && shield?.system.light)) defences.push("parry");
  const withShield = shield !== undefined && (free || turn.blocks > 0);
  if (turn.hooked || !(withShield || armed)) return defences;
  const facing = ctx.ruling(target, {
    purpose: "facing",
    label: text("d100.roll.facing"),
    value: (threat.behind ?? isBehind(threat.attacker, target)) ? "behind" : "front",
    options: FACINGS,
  });
  if (facing === "behind") return defences;
  if (withShield) defences.push("block");
  if (armed) defences.push("weaponBlock");
  return defences;
}

function termsOf(ctx: D100Context, threat: Threat, defence: Defence): Term[] {
  const { attacker, target, ranged } = threat;
  const { turn, posture } = target.system;
  return [
    (threat.unseen === true || hasCondition(target, "surprised")) && term("d100.modifier.surprised", -20),
    turn.guarding && term("d100.modifier.guarding", 20),
    turn.advancing && SKILL[defence] === "block" && term("d100.modifier.advancing", 10),
    threat.feinted && term("d100.modifier.feint", -10),
    !ranged && posture !== "standing" && term(`d100.modifier.${posture}`, -10),
    !ranged && term("d100.modifier.cover", COVER_BONUS[threat.cover ?? "none"]),
    !sees(ctx, attacker, target) &&
      sees(ctx, target, attacker) &&
      term("d100.modifier.blindAttacker", ranged ? 30 : 20),
  ];
}

function chooseDefence(ctx: D100Context, threat: Threat, defences: Defence[]): Defence | undefined {
  const { target, attacker } = threat;
  let best = "none";
  let highest = -Infinity;
  const options = defences.map((id) => {
    const chance = testTarget(target, SKILL[id], surroundingsOf(ctx, target), termsOf(ctx, threat, id)).total;
    if (chance > highest) [best, highest] = [id, chance];
    return {
      id: id as string,
      label: text(`d100.defence.${id}`),
      hint: ctx.logging ? text("d100.hint.option.target", { n: chance }) : undefined,
    };
  });
  options.push({ id: "none", label: text("d100.defence.none"), hint: undefined });
  const label = text("d100.ask.defence", { who: mention(target), attacker: mention(attacker) });
  const answer = ctx.choose(target, { purpose: "defence", label, options, best });
  return defences.find((id) => id === answer);
}

export function defend(ctx: D100Context, threat: Threat): Reaction {
  const { attacker, target } = threat;
  const { turn } = target.system;
  endStaleGrapple(ctx, target);
  const defences = defencesAgainst(ctx, threat);
  const aware =
    defences.length > 0 && (sees(ctx, target, attacker) || exactTest(ctx, target, "observation", "hearing").passed);
  if (aware && !threat.ranged) threat.cover = coverAgainst(ctx, attacker.place, target)?.size;
  const defence = aware ? chooseDefence(ctx, threat, defences) : undefined;
  if (!defence) {
    note(ctx, target, aware ? "d100.step.takesIt" : "d100.step.cannotDefend", "defence");
    return UNDEFENDED;
  }
  if (ctx.isFighting(target)) turn[defence === "block" && turn.blocks > 0 ? "blocks" : "reactions"]--;
  const { passed, degrees } = exactTest(ctx, target, SKILL[defence], "defence", ...termsOf(ctx, threat, defence));
  if (!passed) return defence === "block" ? { stopped: false, shield: shieldOf(target) } : UNDEFENDED;
  note(ctx, target, `d100.step.defends.${defence}`, "defence", { tone: "good" });
  const weapon = defence === "weaponBlock" ? parryingWeapons(ctx, target)[0] : undefined;
  if (weapon) wearDown(ctx, target, weapon, 1);
  if (degrees < 3) return { stopped: true };
  if (defence !== "dodge") return { stopped: true, opening: defence };
  if (ctx.isFighting(target) && !target.system.grapple) {
    turn.freeMetres = stride(target, ctx.surroundings, ctx).total;
    note(ctx, target, "d100.step.sideStep", "defence", { detail: metresDetail(turn.freeMetres), tone: "good" });
  }
  return { stopped: true };
}
