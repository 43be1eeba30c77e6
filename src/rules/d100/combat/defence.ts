/** Defending against an attack that has hit: dodge, parry and block. */
import { amended } from "../../../engine/abilities/occasion.ts";
import { optionsOf } from "../../../engine/answers.ts";
import { isBehind } from "../../../engine/map/facing.ts";
import type { Cover } from "../../../engine/map/scene-map.ts";
import { isCurtainedOff } from "../../../engine/map/walls.ts";
import { type Term, term } from "../../../engine/modifiers.ts";
import { mention, text } from "../../../engine/text.ts";
import {
  carries,
  fromOtherSide,
  grantOf,
  hasCondition,
  hasFlag,
  heldItems,
  type Holdable,
  isAlert,
  isMelee,
  occasionOfTest,
  PLAIN,
  shieldOf,
  sight,
  stride,
  testTarget,
  weaponsInHand,
} from "../derived/index.ts";
import { coverAgainst } from "../harm/cover.ts";
import { lightAt, surroundingsOf } from "../surroundings.ts";
import { wearDown } from "../hands.ts";
import { endStaleGrapple } from "../links.ts";
import { exactTest, outcomeOf, testOn } from "../rolls.ts";
import type { D100Context, D100Fighter, D100Occasion, Shield, Weapon } from "../fields/index.ts";
import { metresDetail, note } from "../log.ts";
import { hasTriggers, raise } from "../events.ts";
import { forecasting } from "../../../engine/abilities/forecast.ts";

export const DEFENCES = ["dodge", "parry", "block", "weaponBlock", "none"] as const;
type Defence = Exclude<(typeof DEFENCES)[number], "none">;

const SKILL = { dodge: "dodge", parry: "parry", block: "block", weaponBlock: "block" } as const;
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
  /** The attack and its roll, from the attacker's side. */
  occasion?: D100Occasion;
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
  return (
    metres === Infinity ||
    (metres > 0 && ctx.distance(watcher, other) <= metres) ||
    hasFlag(watcher, "blindSense", { ctx, other })
  );
}

/** The weapons in hand that can parry or block. Claws cannot, and the book's Dodge skill says the same of daggers. */
export const parryingWeapons = (ctx: D100Context, fighter: D100Fighter, held = heldItems(fighter)): Weapon[] =>
  weaponsInHand(fighter, held).filter(
    (item) =>
      isMelee(item) &&
      ((!item.system.natural && (ctx.settings.daggersParry || !item.system.dagger)) ||
        hasFlag(fighter, "parriesWithAnything", { ctx, item })),
  );

/** What a reaction is also forbidden as. */
const WIDER = { dodge: ["defence"], parry: ["defence"], block: ["defence"], counter: [], opportunity: [] };

/** Whether the target's own abilities forbid a reaction, or the attacker's deny it. `item` is what would be used. */
export function isBarred(ctx: D100Context, threat: Threat, reaction: keyof typeof WIDER, item?: Holdable): boolean {
  const { attacker, target, occasion = { ctx, other: target } } = threat;
  if (!carries(target, "grants", occasion) && !carries(attacker, "grants", occasion)) return false;
  const met = amended(fromOtherSide(attacker, occasion), { item });
  return [reaction, ...WIDER[reaction], "reaction"].some(
    (one) => grantOf(target, "forbid", one, met) ?? grantOf(attacker, "deny", one, occasion),
  );
}

/** What a fighter has in hand to defend with. */
interface Arms {
  weapons: Weapon[];
  shield: Shield | undefined;
}

function armsOf(ctx: D100Context, fighter: D100Fighter): Arms {
  const held = heldItems(fighter);
  return { weapons: parryingWeapons(ctx, fighter, held), shield: shieldOf(fighter, held) };
}

function defencesAgainst(ctx: D100Context, threat: Threat, arms: Arms): Defence[] {
  const { target, ranged, allows, feinted } = threat;
  const { turn } = target.system;
  if (allows === "none" || turn.exposed || !isAlert(target)) return [];
  const free = turn.reactions > 0 || !ctx.isFighting(target);
  const defences: Defence[] = free ? ["dodge"] : [];
  if (allows === "dodge" || feinted) return defences;
  const shield = turn.hooked ? undefined : arms.shield;
  const parries = free && (!ranged || hasFlag(target, "parriesShots", fromOtherSide(threat.attacker, threat.occasion)));
  const armed = parries && arms.weapons.length > 0;
  if (armed || (parries && shield?.system.light)) defences.push("parry");
  const withShield = shield !== undefined && (free || turn.blocks > 0);
  if (turn.hooked || !(withShield || armed)) return defences;
  const facing = ctx.ruling(target, {
    purpose: "facing",
    label: text("d100.roll.facing"),
    value: (threat.behind ?? isBehind(threat.attacker, target)) ? "behind" : "front",
    options: FACINGS,
  });
  if (facing === "behind" && !hasFlag(target, "blocksBehind", { ctx })) return defences;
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

interface Way {
  id: Defence;
  items: (Holdable | undefined)[];
}

interface Guard {
  id: Defence;
  /** The weapon or shield that it is made with. */
  item?: Holdable;
  chance: number;
}

function itemsFor({ weapons, shield }: Arms, defence: Defence): (Holdable | undefined)[] {
  if (defence === "dodge") return [undefined];
  return defence !== "block" && weapons.length > 0 ? weapons : [shield];
}

function occasionOf(ctx: D100Context, { attacker, occasion }: Threat, item?: Holdable): D100Occasion {
  const { range, action, damageKind, facts, item: otherItem } = occasion ?? PLAIN;
  return { ctx, other: attacker, purpose: "defence", item, otherItem, range, action, damageKind, facts };
}

/** The defences that no ability bars, each with the items that it may be made with. */
function unbarred(ctx: D100Context, threat: Threat): Way[] {
  const { attacker, target, occasion = { ctx } } = threat;
  const arms = armsOf(ctx, target);
  const ways = defencesAgainst(ctx, threat, arms).map((id) => ({ id, items: itemsFor(arms, id) }));
  if (!carries(target, "grants", occasion) && !carries(attacker, "grants", occasion)) return ways;
  for (const way of ways) way.items = way.items.filter((item) => !isBarred(ctx, threat, SKILL[way.id], item));
  return ways.filter(({ items }) => items.length > 0);
}

/** Each defence with the best item for it. */
function guardsAgainst(ctx: D100Context, threat: Threat, defences: Way[]): Guard[] {
  const { target, attacker } = threat;
  const surroundings = surroundingsOf(ctx, target);
  const seen = carries(target, "modifiers", { ctx }) || carries(attacker, "modifiers") ? forecasting(ctx) : ctx;
  const guards: Guard[] = [];
  for (const { id, items } of defences) {
    let best: Guard | undefined;
    for (const item of items) {
      const chance = testTarget(
        target,
        SKILL[id],
        surroundings,
        termsOf(ctx, threat, id),
        occasionOf(seen, threat, item),
      ).total;
      if (!best || chance > best.chance) best = { id, item, chance };
    }
    if (best) guards.push(best);
  }
  return guards;
}

function chooseDefence(ctx: D100Context, threat: Threat, guards: Guard[]): Guard | undefined {
  const { target, attacker } = threat;
  let best = "none";
  let highest = -Infinity;
  const options = guards.map(({ id, chance }) => {
    if (chance > highest) best = id;
    highest = Math.max(highest, chance);
    return {
      id: id as string,
      label: text(`d100.defence.${id}`),
      hint: ctx.logging ? text("d100.hint.option.target", { n: chance }) : undefined,
    };
  });
  options.push({ id: "none", label: text("d100.defence.none"), hint: undefined });
  const label = text("d100.ask.defence", { who: mention(target), attacker: mention(attacker) });
  const answer = ctx.choose(target, { purpose: "defence", label, options, best });
  return guards.find(({ id }) => id === answer);
}

export function defend(ctx: D100Context, threat: Threat): Reaction {
  const { attacker, target } = threat;
  const { turn } = target.system;
  endStaleGrapple(ctx, target);
  const defences = unbarred(ctx, threat);
  const aware =
    defences.length > 0 && (sees(ctx, target, attacker) || exactTest(ctx, target, "observation", "hearing").passed);
  if (aware && !threat.ranged) threat.cover = coverAgainst(ctx, attacker.place, target)?.size;
  const guard = aware ? chooseDefence(ctx, threat, guardsAgainst(ctx, threat, defences)) : undefined;
  if (!guard) {
    note(ctx, target, aware ? "d100.step.takesIt" : "d100.step.cannotDefend", "defence");
    return UNDEFENDED;
  }
  const { id: defence, item } = guard;
  if (ctx.isFighting(target)) turn[defence === "block" && turn.blocks > 0 ? "blocks" : "reactions"]--;
  const occasion = occasionOf(ctx, threat, item);
  const tested = testOn(ctx, target, SKILL[defence], "defence", occasion, ...termsOf(ctx, threat, defence));
  const { passed, degrees } = tested;
  if (!passed) return defence === "block" ? { stopped: false, shield: shieldOf(target) } : UNDEFENDED;
  note(ctx, target, `d100.step.defends.${defence}`, "defence", { tone: "good" });
  if (item?.type === "d100Weapon" && defence === "weaponBlock" && !item.system.natural) wearDown(ctx, target, item, 1);
  if (hasTriggers(ctx, target))
    raise(ctx, target, "defended", outcomeOf(occasionOfTest(target, SKILL[defence], occasion), tested));
  if (degrees < 3 && (defence === "dodge" || !hasFlag(target, "alwaysCounters", occasion))) return { stopped: true };
  if (defence !== "dodge") return { stopped: true, opening: defence };
  if (ctx.isFighting(target) && !target.system.grapple) {
    turn.freeMetres = stride(target, ctx.surroundings, ctx).total;
    note(ctx, target, "d100.step.sideStep", "defence", { detail: metresDetail(turn.freeMetres), tone: "good" });
  }
  return { stopped: true };
}
