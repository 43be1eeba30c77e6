/**
 * One attack on one target: the attacker rolls, the defender chooses a defence and rolls, and the result is applied.
 */
import { fire } from "../../../engine/abilities/triggers.ts";
import { modifier } from "../../../engine/modifiers.ts";
import { mention, text } from "../../../engine/text.ts";
import { hasNoticed, noticeEachOther } from "../awareness.ts";
import { endGrapple, endStaleGrapple, grapplePartner, guardOf } from "../links.ts";
import { contest, outcomeOf, roll, type Roll, settleRoll, tallyAttempt } from "../rolls.ts";
import { attackBasis, fromOtherSide, hasAbilities, isDead, isStanding, waives } from "../derived/index.ts";
import { addPending } from "../harm/conditions.ts";
import { markResisted, offerBlow, offerStruggle } from "./grapple.ts";
import { note } from "../log.ts";
import { rankOf } from "../derived/ranking.ts";
import type { D20Fighter, D20Context } from "../fields/index.ts";
import type { Attack } from "./blow.ts";
import { chooseDefence, type Defence, defencesAgainst, isOverwhelmed, rewardDefence } from "./defence.ts";
import { dealDamage, land } from "./hit.ts";
import { occasionOf } from "./occasion.ts";

const FROM_A_HOLD = -10;

function rollAttack(ctx: D20Context, attack: Attack): Roll {
  const { attacker, blow, weapon, action, terms = [] } = attack;
  const occasion = Object.assign(occasionOf(ctx, attack), { ctx });
  const held = attacker.system.grapple?.role === "held";
  if (held) markResisted(ctx, attacker);
  const hit = blow.hit ?? 0;
  const own = [
    (hit >= 0 || !waives(attacker, "blow", occasion)) && modifier(blow.name, hit),
    held && !waives(attacker, "held", occasion) && modifier(text("d20.status.held"), FROM_A_HOLD),
    ...terms,
  ];
  const basis = attackBasis(blow.range, weapon, own, action, occasion);
  const shown = blow.range === "magic" ? blow.name : weapon?.name;
  return roll(ctx, attacker, { purpose: "attack", label: blow.name, shown, rule: blow.range, basis });
}

function fireFor(ctx: D20Context, event: "missed" | "defended", made: Roll, passed: boolean): void {
  if (hasAbilities(made.who, made.spec.basis?.occasion, ctx)) fire(ctx, made.who, event, outcomeOf(made, passed));
}

/** Fires what comes before the attack roll. Returns false if that has put either side out of the attack. */
function survivesOpening(ctx: D20Context, attack: Attack): boolean {
  const { attacker, target, blow } = attack;
  if (!blow.source && !hasAbilities(attacker, { ctx }) && !hasAbilities(target, { ctx })) return true;
  const occasion = occasionOf(ctx, attack);
  fire(ctx, attacker, "attacking", occasion);
  if (isStanding(target)) fire(ctx, target, "attacked", fromOtherSide(attacker, occasion));
  return isStanding(attacker) && !isDead(target);
}

/** Finds who defends. A guard goes first; if the guard cannot or will not, the target defends. */
function findDefence(ctx: D20Context, attack: Attack): [D20Fighter, Defence | undefined] {
  const { target, attacker, blow } = attack;
  const guard = blow.area ? undefined : guardOf(ctx, target);
  if (guard && guard !== attacker && defencesAgainst(ctx, guard, attack).length > 0) {
    note(ctx, guard, "d20.log.stepsIn", "special");
    const defence = chooseDefence(ctx, guard, attack);
    if (defence) return [guard, defence];
  }
  return [target, isStanding(target) ? chooseDefence(ctx, target, attack) : undefined];
}

function undefended(ctx: D20Context, attack: Attack, attempt: Roll): void {
  const { target, attacker } = attack;
  const plain = isStanding(target) && isOverwhelmed(ctx, target, attack);
  let won: boolean, last: Roll;
  if (ctx.settings.contest.bareDefence && isStanding(target) && !plain) {
    ({ won, first: last } = contest(ctx, attempt, target, {
      purpose: "defence",
      label: text("d20.defence.bare"),
      rule: "defence",
    }));
  } else {
    note(ctx, target, "d20.log.undefended", "defence");
    last = settleRoll(ctx, attempt, rankOf(attempt.die) >= 0);
    won = rankOf(last.die) >= 0;
  }
  tallyAttempt(ctx, target, { won, first: last });
  if (won) return land(ctx, attack, last, plain);
  note(ctx, attacker, "d20.log.misses", "contest", { tone: "bad" });
  fireFor(ctx, "missed", last, false);
}

function defended(ctx: D20Context, attack: Attack, attempt: Roll, defender: D20Fighter, defence: Defence): void {
  const { id, basis } = defence;
  const held = grapplePartner(ctx, defender);
  const { won, first, second } = contest(ctx, attempt, defender, {
    purpose: "defence",
    label: text(`d20.defence.${id}`),
    rule: "defence",
    basis,
  });
  tallyAttempt(ctx, attack.target, { won, first });
  if (!won) rewardDefence(ctx, defender, defence, attack);
  if (defence.letsGo) {
    if (held && id === "dodge") offerBlow(ctx, defender, held);
    endGrapple(ctx, defender);
  }
  if (won) return land(ctx, attack, first, false);
  if (held && id === "livingShield") {
    const { taken, fireTriggers } = dealDamage(ctx, { ...attack, target: held }, false);
    fireTriggers();
    if (taken > 0) offerStruggle(ctx, held);
  }
  fireFor(ctx, "missed", first, false);
  fireFor(ctx, "defended", second, true);
}

/** Logs a heading for the attack, unless it is the only one and the card's own heading already names it. */
function announce(ctx: D20Context, { attacker, target, blow }: Attack): void {
  const { action, actor, targets = [] } = ctx.command;
  const lone = actor === attacker.id && targets.length === 1 && !blow.twice && !blow.area;
  if (lone && blow.action !== "freeAttack" && (blow.technique ?? action) === action && action !== "useTechnique")
    return;
  ctx.log({
    text: text("d20.log.attack", { name: blow.name, target: mention(target) }),
    tone: "heading",
    rule: blow.range,
  });
}

export function resolveAttack(ctx: D20Context, attack: Attack): void {
  const { target, blow } = attack;
  if (ctx.logging) announce(ctx, attack);
  for (const one of [attack.attacker, target]) endStaleGrapple(ctx, one);
  attack.unaware = !hasNoticed(ctx, target, attack.attacker);
  noticeEachOther(attack.attacker, target);
  if (!survivesOpening(ctx, attack)) return;
  const attempt = rollAttack(ctx, attack);
  attack.advantage = attempt.modifier.advantage;
  const [defender, defence] = findDefence(ctx, attack);
  if (defence) defended(ctx, attack, attempt, defender, defence);
  else undefended(ctx, attack, attempt);
  if (blow.gives && isStanding(target)) addPending(ctx, target, blow.gives);
}
