/** The reaction to a hit. */
import { mention } from "../../../engine/text.ts";
import { forgetStaleGrapple } from "../budget.ts";
import {
  has,
  isAlert,
  isMelee,
  readyWeapons,
  shieldOf,
  sight,
  stride,
  testTarget,
  type Trait,
} from "../derived/index.ts";
import { wearHeld } from "../hands.ts";
import { exactTest } from "../rolls.ts";
import type { D100Fighter, D100Table, Shield, Weapon } from "../shapes/index.ts";
import { metresDetail, note, optionsOf, type Term, term, words } from "../words.ts";

export const DEFENCES = ["dodge", "parry", "block", "weaponBlock", "none"] as const;
type Defence = Exclude<(typeof DEFENCES)[number], "none">;

const SKILL: Record<Defence, Trait> = { dodge: "dodge", parry: "parry", block: "block", weaponBlock: "block" };
const FACINGS = optionsOf("facing", ["front", "behind"]);
const COVER_BONUS = { none: 0, half: 10, full: 20 };

export interface Threat {
  attacker: D100Fighter;
  target: D100Fighter;
  ranged?: boolean;
  /** The defences that can stop it; all, if left out. */
  allows?: "dodge" | "none";
  feinted?: boolean;
  /** It comes from hiding, as in a surprise round. */
  unseen?: boolean;
  behind?: boolean;
}

export interface Reaction {
  stopped: boolean;
  /** The defence that earned a counterattack. */
  opening?: Defence;
  /** The shield of a failed block. */
  shield?: Shield;
}

const UNDEFENDED: Reaction = { stopped: false };

export function sees(t: D100Table, watcher: D100Fighter, other: D100Fighter): boolean {
  const metres = sight(watcher, t.surroundings);
  return metres === Infinity || (metres > 0 && t.distance(watcher, other) <= metres);
}

/** Weapons in hand that can meet a blade. Claws cannot, and the book's Dodge skill says the same of daggers. */
export const guardWeapons = (t: D100Table, fighter: D100Fighter): Weapon[] =>
  readyWeapons(fighter).filter(
    (weapon) => isMelee(weapon) && !weapon.system.natural && (t.settings.daggersParry || !weapon.system.dagger),
  );

function defencesOf(t: D100Table, threat: Threat): Defence[] {
  const { target, ranged, allows, feinted } = threat;
  const { turn } = target.system;
  if (allows === "none" || turn.exposed || !isAlert(target)) return [];
  const free = turn.reactions > 0 || !t.isFighting(target);
  const defences: Defence[] = free ? ["dodge"] : [];
  if (allows === "dodge" || feinted) return defences;
  const shield = turn.hooked ? undefined : shieldOf(target);
  const armed = free && !ranged && guardWeapons(t, target).length > 0;
  if (armed || (free && !ranged && shield?.system.light)) defences.push("parry");
  const withShield = shield !== undefined && (free || turn.blocks > 0);
  if (turn.hooked || !(withShield || armed)) return defences;
  const facing = t.ruling(target, {
    purpose: "facing",
    label: words("roll.facing"),
    value: threat.behind ? "behind" : "front",
    options: FACINGS,
  });
  if (facing === "behind") return defences;
  if (withShield) defences.push("block");
  if (armed) defences.push("weaponBlock");
  return defences;
}

function termsOf(t: D100Table, threat: Threat, defence: Defence): Term[] {
  const { attacker, target, ranged } = threat;
  const { turn, posture, cover } = target.system;
  return [
    (threat.unseen === true || has(target, "surprised")) && term("surprised", -20),
    turn.guarding && term("guarding", 20),
    turn.advancing && SKILL[defence] === "block" && term("advancing", 10),
    threat.feinted && term("feint", -10),
    !ranged && posture !== "standing" && term(posture, -10),
    !ranged && term("cover", COVER_BONUS[cover.size]),
    !sees(t, attacker, target) && sees(t, target, attacker) && term("blindAttacker", ranged ? 30 : 20),
  ];
}

function pickDefence(t: D100Table, threat: Threat, defences: Defence[]): Defence | undefined {
  const { target, attacker } = threat;
  let best = "none";
  let highest = -Infinity;
  const options = defences.map((id) => {
    const chance = testTarget(target, SKILL[id], t.surroundings, termsOf(t, threat, id)).total;
    if (chance > highest) [best, highest] = [id, chance];
    return {
      id: id as string,
      label: words(`defence.${id}`),
      hint: t.logging ? words("hint.option.target", { n: chance }) : undefined,
    };
  });
  options.push({ id: "none", label: words("defence.none"), hint: undefined });
  const label = words("ask.defence", { who: mention(target), attacker: mention(attacker) });
  const answer = t.choose(target, { purpose: "defence", label, options, best });
  return defences.find((id) => id === answer);
}

export function defend(t: D100Table, threat: Threat): Reaction {
  const { attacker, target } = threat;
  const { turn } = target.system;
  forgetStaleGrapple(t, target);
  const defences = defencesOf(t, threat);
  const aware =
    defences.length > 0 && (sees(t, target, attacker) || exactTest(t, target, "observation", "hearing").passed);
  const defence = aware ? pickDefence(t, threat, defences) : undefined;
  if (!defence) {
    note(t, target, aware ? "takesIt" : "cannotDefend", "defence");
    return UNDEFENDED;
  }
  if (t.isFighting(target)) turn[defence === "block" && turn.blocks > 0 ? "blocks" : "reactions"]--;
  const { passed, degrees } = exactTest(t, target, SKILL[defence], "defence", ...termsOf(t, threat, defence));
  if (!passed) return defence === "block" ? { stopped: false, shield: shieldOf(target) } : UNDEFENDED;
  note(t, target, `defends.${defence}`, "defence", { tone: "good" });
  const weapon = defence === "weaponBlock" ? guardWeapons(t, target)[0] : undefined;
  if (weapon) wearHeld(t, target, weapon, 1);
  if (degrees < 3) return { stopped: true };
  if (defence !== "dodge") return { stopped: true, opening: defence };
  if (t.isFighting(target) && !target.system.grapple) {
    turn.freeMetres = stride(target, t.surroundings).total;
    note(t, target, "sideStep", "defence", { detail: metresDetail(turn.freeMetres), tone: "good" });
  }
  return { stopped: true };
}
