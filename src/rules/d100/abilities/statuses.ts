/** How an ability puts on and takes off the statuses of the book. */
import type { Duration, Firing } from "../../../engine/abilities/vocabulary.ts";
import type { Timer } from "../../../engine/timers.ts";
import { takeHold } from "../combat/grapple.ts";
import { canGrip, feelsPain, isAlert, reachOf, mainWeapon } from "../derived/index.ts";
import { BLEEDING, type Bleeding, CONDITIONS, type D100 } from "../fields/index.ts";
import { lowerShield } from "../hands.ts";
import { startBleeding } from "../harm/bleeding.ts";
import { addCondition, knockProne, noteImmune } from "../harm/conditions.ts";
import { goDown, kill } from "../harm/dying.ts";
import { comeRound } from "../harm/gauges.ts";
import { stun } from "../harm/stun.ts";
import { grappleOf } from "../links.ts";
import { note } from "../log.ts";
import { STATUSES } from "../statuses.ts";
import { updateTurnOrder } from "../turns.ts";
import { words } from "../derived/words.ts";
import { HOUR, ROUND } from "../../../engine/time.ts";

type At = Firing<D100>;

/** The book times its conditions in rounds alone. One with no length named lasts a round. */
function roundsOf({ turns, rolls, hours, until }: Duration): Timer {
  if (turns ?? rolls) return turns ?? rolls ?? null;
  if (hours) return Math.min(10000, Math.ceil((hours * HOUR) / ROUND));
  return until === "removed" || until === "fightEnd" ? null : 1;
}

const bleedingOf = (status: string): Bleeding | undefined =>
  status === "bleeding" ? "light" : BLEEDING.find((grade) => status === `${grade}Bleeding`);

function grab({ ctx, bearer, recipient }: At): void {
  const free = bearer !== recipient && !grappleOf(ctx, bearer) && !grappleOf(ctx, recipient);
  const near = ctx.inReach(bearer, recipient, reachOf(bearer, mainWeapon(bearer, ctx.settings), ctx));
  if (free && near && isAlert(bearer) && canGrip(bearer)) takeHold(ctx, bearer, recipient);
  else note(ctx, bearer, "d100.abilityLog.noHold", "grapple");
}

export function applyStatus(at: At, status: string, duration: Duration): void {
  const { ctx, recipient } = at;
  const rounds = roundsOf(duration);
  const condition = CONDITIONS.find((id) => id === status);
  const bleeding = bleedingOf(status);
  if (recipient.system.dead) return;
  if (bleeding) return startBleeding(ctx, recipient, bleeding);
  if ((status === "asleep" || status === "unconscious") && !feelsPain(recipient))
    return noteImmune(ctx, recipient, status);
  switch (status) {
    case "stunned":
    case "severeStun": {
      const kind = { severe: status === "severeStun" };
      return rounds === null ? addCondition(ctx, recipient, "stunned", null, kind) : stun(ctx, recipient, rounds, kind);
    }
    case "prone":
      return knockProne(ctx, recipient);
    case "held":
      return grab(at);
    case "unconscious":
      return goDown(ctx, recipient, "knockout");
    case "dead":
      return kill(ctx, recipient);
    case "hooked":
      lowerShield(recipient);
  }
  if (condition) addCondition(ctx, recipient, condition, rounds);
  else if (ctx.isFighting(recipient)) STATUSES.find(({ id }) => id === status)?.add?.(ctx, recipient, rounds);
  if (condition === "reeling") updateTurnOrder(ctx, recipient);
}

export function removeStatus({ ctx, recipient }: At, status: string): void {
  if (!words.is(recipient, "status", status, { ctx })) return;
  // Pain, fatigue and wounds keep a fighter down until they pass.
  if (status === "unconscious") return recipient.system.down === "knockout" ? comeRound(ctx, recipient) : undefined;
  const id = status === "bleeding" ? "lightBleeding" : status;
  STATUSES.find((one) => one.id === id)?.remove?.(ctx, recipient);
}
