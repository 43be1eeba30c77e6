/** Seizing someone, holding them, and breaking free. */
import { modifier } from "../../engine/modifiers.ts";
import { mention, text } from "../../engine/text.ts";
import { clash } from "./awareness.ts";
import { endGrapple, endStaleGrapple, grapplePartner, isHeld, startGrappleWait } from "./bonds.ts";
import { type Contest, contest, roll, type RollSpec, tallyAttempt } from "./contest.ts";
import { announceDamage, hurt } from "./damage.ts";
import {
  attributeModifier,
  canFire,
  damageOf,
  damageTypesOf,
  handsOf,
  heldItems,
  isAble,
  isLightWeapon,
  readyWeapons,
  type Terms,
  weaponDamage,
} from "./derived/index.ts";
import { applyCoating } from "./effects.ts";
import { draw, fire, letFly } from "./hands.ts";
import { note } from "./note.ts";
import { rankOf } from "./ranking.ts";
import type { D20Fighter, D20Table, Weapon } from "./shapes/index.ts";

export const GRIPS = ["str", "ref"] as const;
export type Grip = (typeof GRIPS)[number];

const FACE_TO_FACE = 5;

const lightWeapons = (t: D20Table, self: D20Fighter): Weapon[] =>
  readyWeapons(self, t.settings).filter((weapon) => weapon.system.kind !== "focus" && isLightWeapon(weapon));

/** Neither grip goes without an arm or with a larger weapon in hand, and the one by reflexes needs a light one. */
export function canGrip(t: D20Table, self: D20Fighter, grip: Grip): boolean {
  if (heldItems(self).some((item) => item.type === "d20Weapon" && !isLightWeapon(item))) return false;
  if (handsOf(self) === 0) return false;
  return grip === "str" || lightWeapons(t, self).length > 0;
}

/** The fighter's better attribute first. */
export function gripsOf(t: D20Table, self: D20Fighter): readonly [Grip, Grip] {
  const [str, ref] = [attributeModifier(self, t.settings, "str"), attributeModifier(self, t.settings, "ref")];
  return ref.total > str.total ? ["ref", "str"] : GRIPS;
}

function wrestling(purpose: string, attribute: Grip, action: boolean, terms?: Terms): RollSpec {
  const basis = { kind: "other", attribute, action, terms } as const;
  return { purpose, label: text(`d20.roll.${purpose}`), rule: "grapple", basis };
}

function hold(t: D20Table, holder: D20Fighter, held: D20Fighter, grip: Grip, resisted: boolean): void {
  if (grip === "ref") draw(t, holder, lightWeapons(t, holder)[0]);
  holder.system.grapple = { role: "holder", with: held.id, grip, resisted, kept: true };
  held.system.grapple = { ...holder.system.grapple, role: "held", with: holder.id };
  note(t, holder, `holds.${grip}`, "grapple", { args: { target: mention(held) }, tone: "good" });
}

/** If this starts a fight, `fighter` will open it. */
function giveInitiative(t: D20Table, fighter: D20Fighter): void {
  if (t.fight || !isAble(fighter)) return;
  fighter.system.bout.first = true;
  note(t, fighter, "actsFirst", "grapple");
}

export function markResisted(t: D20Table, held: D20Fighter): void {
  for (const one of [held, grapplePartner(t, held)]) if (one?.system.grapple) one.system.grapple.resisted = true;
}

/** The holder's sure blow, which ends the grapple. It is doubled, before armour, once the held one has resisted. */
export function strikeHeld(t: D20Table, holder: D20Fighter, held: D20Fighter): void {
  const { settings } = t;
  const weapon = lightWeapons(t, holder).find((one) => one.system.kind === "melee" || canFire(holder, one));
  draw(t, holder, weapon);
  if (weapon?.system.kind === "ranged") fire(t, holder, weapon);
  const asLight = weapon?.system.paired && settings.meleeDamage.light - weaponDamage(weapon, settings);
  const damage = damageOf(holder, settings, weapon, {
    terms: [!!asLight && modifier(text("d20.term.paired"), asLight)],
  });
  if (holder.system.grapple?.resisted) {
    damage.terms.push(modifier(text("d20.term.doubled"), damage.total));
    damage.total *= 2;
  }
  const types = damageTypesOf(weapon);
  announceDamage(t, holder, damage, types);
  endGrapple(t, holder);
  hurt(t, held, {
    amount: damage.total,
    source: text("d20.term.damage"),
    types,
    silver: weapon?.system.silver,
    by: holder,
  });
  applyCoating(t, holder, held, weapon);
  if (weapon?.system.kind === "ranged") letFly(t, holder, weapon, held);
  giveInitiative(t, held);
}

export function offerBlow(t: D20Table, holder: D20Fighter, held: D20Fighter): void {
  const key = holder.system.grapple?.resisted ? "d20.question.doubleBlow" : "d20.question.sureBlow";
  const label = text(key, { target: mention(held) });
  if (t.confirm(holder, { purpose: "grappleBlow", label, best: true })) strikeHeld(t, holder, held);
}

/** The winner rolled a critical success or the loser a critical failure, and they are not of one rank. */
const isCritical = ({ first, second }: Contest): boolean => rankOf(first.die) !== rankOf(second.die);

/** The one who was to be held has won; on a critical, they take the hold if their hands allow it. */
function getAway(t: D20Table, winner: D20Fighter, loser: D20Fighter, critical: boolean): void {
  endGrapple(t, winner);
  startGrappleWait(t, loser);
  const grip = critical ? gripsOf(t, winner).find((one) => canGrip(t, winner, one)) : undefined;
  if (grip) hold(t, winner, loser, grip, true);
  giveInitiative(t, winner);
}

export function seize(t: D20Table, self: D20Fighter, target: D20Fighter, grip: Grip, stealth: boolean): void {
  for (const one of [self, target]) endStaleGrapple(t, one);
  clash(self, target);
  const attempt = roll(t, self, wrestling("grapple", grip, true));
  const terms = [!stealth && modifier(text("d20.term.faceToFace"), FACE_TO_FACE)];
  const result = contest(t, attempt, target, wrestling("resist", gripsOf(t, target)[0], false, terms));
  tallyAttempt(t, target, result);
  if (!result.won) {
    note(t, target, "slips", "grapple", { tone: "good" });
    return getAway(t, target, self, isCritical(result));
  }
  hold(t, self, target, grip, isCritical(result));
  if (t.isFighting(self)) self.system.turn.move = false;
  if (isCritical(result)) offerBlow(t, self, target);
}

/** `action` is false for the free try that follows a wound, when only a critical lets the holder strike at once. */
export function struggle(t: D20Table, held: D20Fighter, action: boolean): void {
  const holder = grapplePartner(t, held);
  if (!holder?.system.grapple) return endGrapple(t, held);
  markResisted(t, held);
  const attempt = roll(t, held, wrestling("breakFree", gripsOf(t, held)[0], action));
  const result = contest(t, attempt, holder, wrestling("hold", holder.system.grapple.grip, false));
  if (result.won) return getAway(t, held, holder, isCritical(result));
  note(t, held, "stillHeld", "grapple", { tone: "bad" });
  if (action || isCritical(result)) offerBlow(t, holder, held);
}

/** Someone held who is wounded out of turn may try to break free at once. */
export function offerStruggle(t: D20Table, held: D20Fighter): void {
  if (!isHeld(t, held) || t.isTurnOf(held) || !isAble(held)) return;
  if (t.confirm(held, { purpose: "struggle", label: text("d20.question.struggle"), best: true }))
    struggle(t, held, false);
}

export function keepHold(t: D20Table, self: D20Fighter): void {
  if (self.system.grapple) self.system.grapple.kept = true;
  note(t, self, "keepsHold", "grapple");
}
