/** One attack on one target: the attacker rolls, the defender chooses and rolls, and the winner is served. */
import { modifier } from "../../../engine/modifiers.ts";
import { mention, text } from "../../../engine/text.ts";
import { clash } from "../awareness.ts";
import { endGrapple, endStaleGrapple, grapplePartner, guardOf } from "../bonds.ts";
import { contest, type Roll, roll, tallyAttempt } from "../contest.ts";
import { attackBasis, isStanding } from "../derived/index.ts";
import { addPending } from "../effects.ts";
import { markResisted, offerBlow, offerStruggle } from "../grapple.ts";
import { note } from "../note.ts";
import { rankOf } from "../ranking.ts";
import type { D20Fighter, D20Table } from "../shapes/index.ts";
import type { Attack } from "./blow.ts";
import { chooseDefence, type Defence, defencesAgainst, isOverwhelmed, rewardDefence } from "./defence.ts";
import { dealDamage, land } from "./hit.ts";

const FROM_A_HOLD = -10;

function rollAttack(t: D20Table, { attacker, blow, weapon, action, terms = [] }: Attack): Roll {
  const held = attacker.system.grapple?.role === "held";
  if (held) markResisted(t, attacker);
  const own = [modifier(blow.name, blow.hit ?? 0), held && modifier(text("d20.status.held"), FROM_A_HOLD), ...terms];
  const basis = attackBasis(blow.range, weapon, own, action);
  const shown = blow.range === "magic" ? blow.name : weapon?.name;
  return roll(t, attacker, { purpose: "attack", label: blow.name, shown, rule: blow.range, basis });
}

/** A guard rolls in the target's place; with no defence to offer, or having declined, they leave it to the target. */
function findDefence(t: D20Table, attack: Attack): [D20Fighter, Defence | undefined] {
  const { target, attacker, blow } = attack;
  const guard = blow.area ? undefined : guardOf(t, target);
  if (guard && guard !== attacker && defencesAgainst(t, guard, attack).length > 0) {
    note(t, guard, "stepsIn", "special");
    const defence = chooseDefence(t, guard, attack);
    if (defence) return [guard, defence];
  }
  return [target, isStanding(target) ? chooseDefence(t, target, attack) : undefined];
}

function undefended(t: D20Table, attack: Attack, attempt: Roll): void {
  const { target, attacker } = attack;
  const plain = isStanding(target) && isOverwhelmed(target, attack);
  let [won, last] = [rankOf(attempt.die) >= 0, attempt];
  if (t.settings.contest.bareDefence && isStanding(target) && !plain) {
    ({ won, first: last } = contest(t, attempt, target, {
      purpose: "defence",
      label: text("d20.defence.bare"),
      rule: "defence",
    }));
  } else note(t, target, "undefended", "defence");
  tallyAttempt(t, target, { won, first: last });
  if (won) land(t, attack, rankOf(last.die) > 0, plain);
  else note(t, attacker, "misses", "contest", { tone: "bad" });
}

function defended(t: D20Table, attack: Attack, attempt: Roll, defender: D20Fighter, defence: Defence): void {
  const { id, basis } = defence;
  const held = grapplePartner(t, defender);
  const { won, first } = contest(t, attempt, defender, {
    purpose: "defence",
    label: text(`d20.defence.${id}`),
    rule: "defence",
    basis,
  });
  tallyAttempt(t, attack.target, { won, first });
  if (!won) rewardDefence(t, defender, defence, attack);
  if (defence.letsGo) {
    if (held && id === "dodge") offerBlow(t, defender, held);
    endGrapple(t, defender);
  }
  if (won) land(t, attack, rankOf(first.die) > 0, false);
  else if (held && id === "livingShield" && dealDamage(t, { ...attack, target: held }, false) > 0)
    offerStruggle(t, held);
}

/** The card's own heading names a lone attack; one of several, or one that another action brings, needs its own. */
function announce(t: D20Table, { attacker, target, blow }: Attack): void {
  const { action, actor, targets = [] } = t.command;
  const lone = actor === attacker.id && targets.length === 1 && !blow.twice && !blow.area;
  if (lone && (blow.technique ?? action) === action) return;
  t.log({
    text: text("d20.log.attack", { name: blow.name, target: mention(target) }),
    tone: "heading",
    rule: blow.range,
  });
}

export function resolveAttack(t: D20Table, attack: Attack): void {
  const { target, blow } = attack;
  if (t.logging) announce(t, attack);
  for (const one of [attack.attacker, target]) endStaleGrapple(t, one);
  clash(attack.attacker, target);
  const attempt = rollAttack(t, attack);
  const [defender, defence] = findDefence(t, attack);
  if (defence) defended(t, attack, attempt, defender, defence);
  else undefended(t, attack, attempt);
  if (blow.gives && isStanding(target)) addPending(t, target, blow.gives);
}
