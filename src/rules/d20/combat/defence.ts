/** Which defences are open against an attack, the defender's choice, and what a success earns. */
import { amended } from "../../../engine/abilities/occasion.ts";
import { forecasting } from "../../../engine/abilities/forecast.ts";
import { coverOnMap, ruledCover } from "../../../engine/map/cover.ts";
import { surroundingsAt } from "../../../engine/map/zones.ts";
import { modifier, type Term } from "../../../engine/modifiers.ts";
import type { Option } from "../../../engine/answers.ts";
import { type Label, mention, text } from "../../../engine/text.ts";
import { grapplePartner, isGuarding } from "../links.ts";
import { oweTurns } from "../budget.ts";
import {
  allowanceOf,
  armourClass,
  coverTerm,
  DEFENCE_ATTRIBUTES,
  type DefenceKind,
  defendingItem,
  fromOtherSide,
  grantOf,
  handsOf,
  hasAbilities,
  hasEffect,
  hasNature,
  isLightlyArmoured,
  type RollBasis,
  rollModifier,
  shieldBonus,
  shieldOf,
  weaponsInHand,
} from "../derived/index.ts";
import { addPending } from "../harm/conditions.ts";
import { note } from "../log.ts";
import type { D20Fighter, D20Context } from "../fields/index.ts";
import type { Attack } from "./blow.ts";
import { expectedDamage, plainOf } from "./hit.ts";
import { occasionOf } from "./occasion.ts";

export const DEFENCES = ["dodge", "parry", "shieldParry", "dive", "block", "counterspell", "livingShield"] as const;
type DefenceId = (typeof DEFENCES)[number];

export interface Defence {
  id: DefenceId;
  basis: RollBasis;
  /** A fighter who holds someone must let go to use this defence. */
  letsGo: boolean;
}

const LIVING_COVER = 3;
/** Roughly what a second d20 adds to a roll. It is used to find the best defence. */
const ADVANTAGE_WORTH = 3.3;

const defenceOption = (id: string): Option => ({ id, label: text(`d20.defence.${id}`) });

export function defencesAgainst(
  ctx: D20Context,
  defender: D20Fighter,
  attack: Attack,
  wallCover = coverOnMap,
): Defence[] {
  const { attacker, blow, weapon, close } = attack;
  const blowAt =
    (blow.source ?? (hasAbilities(attacker, { ctx }) || hasAbilities(defender, { ctx })))
      ? amended(occasionOf(ctx, attack), { ctx })
      : undefined;
  const { stance, grapple } = defender.system;
  const { range } = blow;
  const holding = grapple?.role === "holder" && grapplePartner(ctx, defender) ? grapple.grip : undefined;
  // A held fighter is no shield against their own attacks, and defending against those does not free them.
  const grip = grapple?.with === attacker.id ? undefined : holding;
  const cover = range !== "melee" && coverTerm(defender);
  const found: Defence[] = [];
  const add = (id: DefenceId, kind: DefenceKind, letsGo: boolean, term?: Term): void => {
    const item = blowAt && (id === "shieldParry" ? shield : defendingItem(defender, ctx.settings, kind));
    const occasion = blowAt && { ...fromOtherSide(attacker, blowAt), item };
    const isBarred = (what: string): boolean =>
      Boolean(grantOf(defender, "forbid", what, occasion) ?? grantOf(attacker, "deny", what, blowAt));
    if (blowAt && (isBarred("defence") || isBarred(kind))) return;
    const basis = { kind, attribute: DEFENCE_ATTRIBUTES[kind], close, terms: [term, cover], occasion };
    found.push({ id, basis, letsGo: letsGo && grip !== undefined });
  };
  const nimble = !isGuarding(ctx, defender) && holding !== "str" && !hasEffect(defender, "dominated");
  const shield = shieldOf(defender, ctx.settings);
  const shieldTerm = shield && modifier(shield.name, shieldBonus(shield, ctx.settings));

  if (grip === "str" && !blow.area) add("livingShield", "block", false);
  if (nimble && !stance.inCover) {
    if (grip === "ref" && range !== "melee")
      add("dodge", "dodge", false, modifier(text("d20.term.livingCover"), LIVING_COVER));
    else if (range === "melee" || (range === "magic" && close)) add("dodge", "dodge", range === "melee");
  }
  if (range === "melee") {
    const light = shield?.system.size === "light";
    if (light || (!weapon && handsOf(defender) > 0) || weaponsInHand(defender, ctx.settings).length > 0)
      add("parry", "parry", true, light && shieldTerm);
    if (shield && !light) add("shieldParry", "parry", true, shieldTerm);
    return found;
  }
  if (range === "magic") add("counterspell", "counterspell", false);
  else if (shield) add("block", "block", true, shieldTerm);
  if (!nimble || stance.totalDefence) return found;
  const hasCover = (): boolean =>
    stance.nearCover ||
    surroundingsAt(ctx, defender.place).cover ||
    wallCover(ctx, blow.from ?? attacker.place, defender) !== undefined;
  if (stance.inCover || (armourClass(defender) !== "heavy" && hasCover())) add("dive", "dive", true);
  return found;
}

/** The pending modifier that a successful defence earns. */
function rewardOf(defender: D20Fighter, id: DefenceId): "dodged" | "parried" | "countered" | undefined {
  if (id === "dodge") return isLightlyArmoured(defender) ? "dodged" : undefined;
  if (id === "counterspell")
    return hasNature(defender, "mage") || hasNature(defender, "counterspeller") ? "countered" : undefined;
  return id === "parry" ? "parried" : undefined;
}

/** Whether the fighter has used all melee defences since their turn, and has not given up the next turn for more. */
export function isOverwhelmed(ctx: D20Context, fighter: D20Fighter, attack: Attack): boolean {
  const { turn } = fighter.system;
  return attack.blow.range === "melee" && turn.defences >= allowanceOf(fighter, "defences", ctx) && !turn.defendsAll;
}

function hintOf(defender: D20Fighter, { id, letsGo }: Defence, total: number, keep: string | undefined): Label {
  const reward = rewardOf(defender, id);
  const list = [
    text("d20.number", { n: total }),
    keep && text(keep === "best" ? "d20.edge.advantage" : "d20.edge.hindrance"),
    reward && text(`d20.reward.${reward}`),
    letsGo && text("d20.reward.letsGo"),
  ];
  return text("d20.list", { list: list.flatMap((part) => part || []) });
}

/** Asks for a defence, and returns nothing if there is none. A third melee defence costs the next turn. */
export function chooseDefence(ctx: D20Context, defender: D20Fighter, attack: Attack): Defence | undefined {
  const defences = defencesAgainst(ctx, defender, attack, ruledCover);
  if (defences.length === 0) return undefined;
  let [best, bestWorth] = ["none", -Infinity];
  const options = defences.map((defence) => {
    const { total, keep } = rollModifier(
      defender,
      ctx.settings,
      defence.basis,
      defence.basis.occasion && forecasting(ctx),
    );
    const secondDie = keep ? (keep === "best" ? ADVANTAGE_WORTH : -ADVANTAGE_WORTH) : 0;
    // Between equal chances, prefer a defence that earns a modifier and keeps a hold.
    const worth = total + secondDie + (rewardOf(defender, defence.id) ? 0.1 : 0) - (defence.letsGo ? 0.2 : 0);
    if (worth > bestWorth) [best, bestWorth] = [defence.id, worth];
    const option = defenceOption(defence.id);
    if (ctx.logging) option.hint = hintOf(defender, defence, total, keep);
    return option;
  });
  options.push(defenceOption("none"));
  const overwhelmed = isOverwhelmed(ctx, defender, attack);
  // Giving up a turn is recommended only if the hit would fell the target.
  if (overwhelmed && expectedDamage(ctx, plainOf(attack)) < attack.target.system.health.value) best = "none";
  const purpose = overwhelmed ? "extraDefence" : "defence";
  const args = { target: mention(attack.target) };
  const key = defender === attack.target || overwhelmed ? purpose : "guardDefence";
  const answer = ctx.choose(defender, { purpose, label: text(`d20.question.${key}`, args), options, best });
  const chosen = defences.find(({ id }) => id === answer);
  if (chosen && overwhelmed) {
    defender.system.turn.defendsAll = true;
    oweTurns(defender, 1);
    note(ctx, defender, "d20.log.defendsAll", "defence", { tone: "warning" });
  }
  return chosen;
}

export function rewardDefence(
  ctx: D20Context,
  defender: D20Fighter,
  { id, basis }: Defence,
  { attacker, blow }: Attack,
): void {
  const { turn } = defender.system;
  note(ctx, defender, `d20.log.defended.${id}`, "defence", { tone: "good" });
  if (blow.range === "melee" && ctx.isFighting(defender)) turn.defences++;
  const reward = rewardOf(defender, id);
  if (reward) addPending(ctx, reward === "dodged" ? defender : attacker, reward);
  if (blow.clumsy && basis.kind === "parry" && ctx.isFighting(defender)) {
    turn.reaction = false;
    note(ctx, defender, "d20.log.reactionLost", "techniques", { tone: "bad" });
  }
}
