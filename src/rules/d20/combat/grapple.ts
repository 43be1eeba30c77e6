/** Seizing someone, holding them, and breaking free. */
import { fire as fireTriggers } from "../../../engine/abilities/triggers.ts";
import { modifier, type Term } from "../../../engine/modifiers.ts";
import { mention, text } from "../../../engine/text.ts";
import { noticeEachOther } from "../awareness.ts";
import { endGrapple, endStaleGrapple, grapplePartner, isHeld, startGrappleWait } from "../links.ts";
import { type Contest, contest, roll, type RollSpec, tallyAttempt } from "../rolls.ts";
import { announceDamage, applyHit } from "../harm/damage.ts";
import {
  attributeModifier,
  canFire,
  damageOf,
  canWrestle,
  heldItems,
  isAble,
  isLightWeapon,
  rangeOf,
  readyWeapons,
  weaponDamage,
} from "../derived/index.ts";
import { applyCoating, shrugsOff } from "../harm/conditions.ts";
import { draw, throwWeapon, wipe } from "../hands.ts";
import { note } from "../log.ts";
import { rankOf } from "../derived/ranking.ts";
import type { D20Fighter, D20Context, Weapon } from "../fields/index.ts";
import { fire } from "./shot.ts";
import { occasionOf } from "./occasion.ts";

export const GRIPS = ["str", "ref"] as const;
export type Grip = (typeof GRIPS)[number];

const FACE_TO_FACE = 5;

const lightWeapons = (ctx: D20Context, self: D20Fighter): Weapon[] =>
  readyWeapons(self, ctx.settings).filter((weapon) => weapon.system.kind !== "focus" && isLightWeapon(weapon));

/** Both grips need an arm, and no weapon in hand larger than light. The grip by reflexes also needs a light weapon. */
export function canGrip(ctx: D20Context, self: D20Fighter, grip: Grip): boolean {
  if (heldItems(self).some((item) => item.type === "d20Weapon" && !isLightWeapon(item))) return false;
  if (!canWrestle(self)) return false;
  return grip === "str" || lightWeapons(ctx, self).length > 0;
}

/** Both grips, with the one for the fighter's better attribute first. */
export function gripsOf(ctx: D20Context, self: D20Fighter): readonly [Grip, Grip] {
  const [str, ref] = [attributeModifier(self, ctx.settings, "str"), attributeModifier(self, ctx.settings, "ref")];
  return ref.total > str.total ? ["ref", "str"] : GRIPS;
}

function wrestling(
  purpose: "grapple" | "resist" | "breakFree" | "hold",
  attribute: Grip,
  action: boolean,
  terms?: Term[],
): RollSpec {
  const basis = {
    kind: "other",
    attribute,
    action,
    terms,
    occasion: { status: purpose === "resist" || purpose === "breakFree" ? "held" : undefined },
  } as const;
  return { purpose, label: text(`d20.roll.${purpose}`), rule: "grapple", basis };
}

export function hold(ctx: D20Context, holder: D20Fighter, held: D20Fighter, grip: Grip, resisted: boolean): void {
  if (shrugsOff(ctx, held, "held", holder)) return;
  if (grip === "ref") draw(ctx, holder, lightWeapons(ctx, holder)[0]);
  holder.system.grapple = { role: "holder", with: held.id, grip, resisted, kept: true };
  held.system.grapple = { ...holder.system.grapple, role: "held", with: holder.id };
  note(ctx, holder, `d20.log.holds.${grip}`, "grapple", { args: { target: mention(held) }, tone: "good" });
  fireTriggers(ctx, held, "afflicted", { other: holder, status: "held" });
}

/** Outside a fight, marks `fighter` to act first if one starts. */
function giveInitiative(ctx: D20Context, fighter: D20Fighter): void {
  if (ctx.fight || !isAble(fighter)) return;
  fighter.system.bout.first = true;
  note(ctx, fighter, "d20.log.actsFirst", "grapple");
}

export function markResisted(ctx: D20Context, held: D20Fighter): void {
  for (const one of [held, grapplePartner(ctx, held)]) if (one?.system.grapple) one.system.grapple.resisted = true;
}

/**
 * The holder's automatic hit, which ends the grapple. Its damage is doubled, before armour, if the held fighter has
 * resisted.
 */
export function strikeHeld(ctx: D20Context, holder: D20Fighter, held: D20Fighter): void {
  const { settings } = ctx;
  const weapon = lightWeapons(ctx, holder).find((one) => one.system.kind === "melee" || canFire(holder, one));
  draw(ctx, holder, weapon);
  if (weapon?.system.kind === "ranged") fire(ctx, holder, weapon);
  const asLight = weapon?.system.paired && settings.meleeDamage.light - weaponDamage(weapon, settings);
  const blow = { name: "", range: rangeOf(weapon), action: "strikeHeld" };
  const occasion = occasionOf(ctx, { attacker: holder, target: held, blow, weapon, close: true, action: true });
  const damage = damageOf(holder, settings, weapon, {
    occasion: { ...occasion, ctx },
    terms: [!!asLight && modifier(text("d20.term.paired"), asLight)],
  });
  if (holder.system.grapple?.resisted) {
    damage.terms.push(modifier(text("d20.term.doubled"), damage.total));
    damage.total *= 2;
  }
  const types = occasion.damageKind;
  announceDamage(ctx, holder, damage, types);
  endGrapple(ctx, holder);
  applyHit(ctx, held, {
    amount: damage.total,
    source: text("d20.term.damage"),
    types,
    silver: weapon?.system.silver,
    by: holder,
    occasion,
  });
  applyCoating(ctx, holder, held, weapon);
  if (weapon) wipe(weapon);
  if (weapon?.system.kind === "ranged") throwWeapon(ctx, holder, weapon, held);
  giveInitiative(ctx, held);
}

export function offerBlow(ctx: D20Context, holder: D20Fighter, held: D20Fighter): void {
  const key = holder.system.grapple?.resisted ? "d20.question.doubleBlow" : "d20.question.sureBlow";
  const label = text(key, { target: mention(held) });
  if (ctx.confirm(holder, { purpose: "grappleBlow", label, best: true })) strikeHeld(ctx, holder, held);
}

/** The winner rolled a critical success or the loser a critical failure, and they are not of one rank. */
const isCritical = ({ first, second }: Contest): boolean => rankOf(first.die) !== rankOf(second.die);

/** Resolves a win by the grapple's target. On a critical they seize the other instead, if their hands allow it. */
function getAway(ctx: D20Context, winner: D20Fighter, loser: D20Fighter, critical: boolean): void {
  endGrapple(ctx, winner);
  startGrappleWait(ctx, loser);
  const grip = critical ? gripsOf(ctx, winner).find((one) => canGrip(ctx, winner, one)) : undefined;
  if (grip) hold(ctx, winner, loser, grip, true);
  giveInitiative(ctx, winner);
}

export function seize(ctx: D20Context, self: D20Fighter, target: D20Fighter, grip: Grip, stealth: boolean): void {
  for (const one of [self, target]) endStaleGrapple(ctx, one);
  noticeEachOther(self, target);
  const attempt = roll(ctx, self, wrestling("grapple", grip, true));
  const terms = [!stealth && modifier(text("d20.term.faceToFace"), FACE_TO_FACE)];
  const result = contest(ctx, attempt, target, wrestling("resist", gripsOf(ctx, target)[0], false, terms));
  tallyAttempt(ctx, target, result);
  if (!result.won) {
    note(ctx, target, "d20.log.slips", "grapple", { tone: "good" });
    return getAway(ctx, target, self, isCritical(result));
  }
  hold(ctx, self, target, grip, isCritical(result));
  if (ctx.isFighting(self)) self.system.turn.move = false;
  if (isCritical(result) && self.system.grapple) offerBlow(ctx, self, target);
}

/**
 * Tries to break free. `action` is false for the free try after a wound, where only a critical failure lets the holder
 * strike.
 */
export function struggle(ctx: D20Context, held: D20Fighter, action: boolean): void {
  const holder = grapplePartner(ctx, held);
  if (!holder?.system.grapple) return endGrapple(ctx, held);
  markResisted(ctx, held);
  const attempt = roll(ctx, held, wrestling("breakFree", gripsOf(ctx, held)[0], action));
  const result = contest(ctx, attempt, holder, wrestling("hold", holder.system.grapple.grip, false));
  if (result.won) return getAway(ctx, held, holder, isCritical(result));
  note(ctx, held, "d20.log.stillHeld", "grapple", { tone: "bad" });
  if (action || isCritical(result)) offerBlow(ctx, holder, held);
}

/** Someone held who is wounded out of turn may try to break free at once. */
export function offerStruggle(ctx: D20Context, held: D20Fighter): void {
  if (!isHeld(ctx, held) || ctx.isTurnOf(held) || !isAble(held)) return;
  if (ctx.confirm(held, { purpose: "struggle", label: text("d20.question.struggle"), best: true }))
    struggle(ctx, held, false);
}

export function keepHold(ctx: D20Context, self: D20Fighter): void {
  if (self.system.grapple) self.system.grapple.kept = true;
  note(ctx, self, "d20.log.keepsHold", "grapple");
}
