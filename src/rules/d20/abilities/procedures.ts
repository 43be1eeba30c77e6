/** How the operations of both rulesets are carried out by the d20 book. */
import type { Duration, Firing, Procedures } from "../../../engine/abilities/vocabulary.ts";
import { pullTowards, pushAway } from "../../../engine/map/placement.ts";
import { type Label, text } from "../../../engine/text.ts";
import { type Cost, costObstacle, pay, priceOf } from "../budget.ts";
import { freeAttack } from "../combat/free-attack.ts";
import { hold } from "../combat/grapple.ts";
import { gaugesOf, isDropped, isStanding, shieldOf, traitBasis, weaponsInHand } from "../derived/index.ts";
import { gatherUp } from "../../../engine/dropped-items.ts";
import { reaches } from "../distance.ts";
import {
  BORNE_EFFECTS,
  type D20,
  type D20Context,
  type D20Fighter,
  DAMAGE_TYPES,
  type DamageType,
  type Pool,
  POOLS,
} from "../fields/index.ts";
import { wearDown } from "../hands.ts";
import { addPending, applyEffect, disarm, removeEffect, weaponToKnockAway } from "../harm/conditions.ts";
import { applyHit } from "../harm/damage.ts";
import { heal } from "../harm/dying.ts";
import { drain, restore } from "../harm/gauges.ts";
import { endGrapple, isHeld } from "../links.ts";
import { note } from "../log.ts";
import { check, contest, roll, type RollSpec } from "../rolls.ts";

type At = Firing<D20>;

/** For a trigger that names no threshold: that of a save against death. */
const USUAL_THRESHOLD = 15;
const COSTS: readonly Cost[] = ["free", "move", "attack", "full", "reaction"];

const poolOf = (gauge: string): Pool | undefined => POOLS.find((pool) => pool === gauge);
const costOf = (amount: number | string): Cost => COSTS.find((cost) => cost === amount) ?? "free";
const isSpell = ({ source }: At): boolean => source.item?.type === "d20Spell";

/** With no kind, the damage is of the blow that set the trigger off, or else blunt. */
function typesOf(at: At, kind: string | undefined): DamageType[] {
  const named = [kind ?? at.occasion.damageKind ?? "blunt"].flat();
  return DAMAGE_TYPES.filter((type) => named.includes(type) || (type === "magical" && isSpell(at)));
}

function damage(at: At, { amount, kind, pastArmour }: { amount: number; kind?: string; pastArmour: boolean }): void {
  const { ctx, recipient, bearer, label } = at;
  const occasion = {
    other: recipient,
    item: bearer.items.find(({ id }) => id === at.source.item?.id),
    range: isSpell(at) ? ("magic" as const) : undefined,
    resisted: at.damaging !== undefined,
  };
  const passes = pastArmour ? "all" : undefined;
  applyHit(ctx, recipient, { amount, source: label, types: typesOf(at, kind), passes, by: bearer, occasion });
}

function shift({ ctx, recipient, bearer, label }: At, gauge: string, by: number): void {
  const pool = poolOf(gauge);
  if (pool) return by > 0 ? restore(ctx, recipient, pool, by) : drain(ctx, recipient, pool, -by);
  if (by >= 0) return heal(ctx, recipient, by);
  applyHit(ctx, recipient, { amount: -by, source: label, types: ["pure"], unstoppable: true, by: bearer });
}

/** The book times its effects in the bearer's turns alone, and none but blindness outlasts a fight. */
function turnsOf({ turns, rolls, hours, until }: Duration): number | null | undefined {
  if (turns ?? rolls) return turns ?? rolls;
  if (until === "sourceTurn" || until === "actionEnd") return 1;
  return until || hours ? null : undefined;
}

function grab({ ctx, bearer, recipient }: At): void {
  const free = !bearer.system.grapple && !recipient.system.grapple && bearer !== recipient;
  if (!free || !isStanding(bearer) || !reaches(ctx, bearer, recipient, ctx.settings.reach.melee))
    return note(ctx, bearer, "d20.abilityLog.noHold", "grapple");
  hold(ctx, bearer, recipient, "str", false);
}

function applyStatus(at: At, status: string, duration: Duration): void {
  const { ctx, recipient, bearer } = at;
  const effect = BORNE_EFFECTS.find((id) => id === status);
  if (!isStanding(recipient)) return;
  if (effect) applyEffect(ctx, recipient, effect, { by: bearer, turns: turnsOf(duration) });
  else if (status === "demoralised" || status === "motivated")
    addPending(ctx, recipient, status, bearer, duration.rolls);
  else grab(at);
}

function removeStatus({ ctx, recipient }: At, status: string): void {
  const { system } = recipient;
  const effect = BORNE_EFFECTS.find((id) => id === status);
  if (effect === "disarmed") return gatherUp(ctx, recipient, isDropped, false);
  if (effect) return removeEffect(ctx, recipient, effect);
  if (status === "held") return isHeld(ctx, recipient) ? endGrapple(ctx, recipient) : undefined;
  if (!system.pending.some(({ id }) => id === status)) return;
  system.pending = system.pending.filter(({ id }) => id !== status);
  note(ctx, recipient, "d20.log.effectEnds", "effects", { args: { effect: text(`d20.status.${status}`) } });
}

const resist: Procedures<D20>["resist"] = (at, { trait, add, against, threshold = USUAL_THRESHOLD }) => {
  const { ctx, bearer, recipient, label, purpose } = at;
  const specOf = (who: D20Fighter, name: string): RollSpec => {
    const { label: shown, basis } = traitBasis(who, name, ctx.world.definitions);
    return { purpose: `${purpose}Against`, label: shown, rule: "contest", basis };
  };
  const own = specOf(recipient, trait);
  const occasion = {
    other: bearer,
    otherItem: bearer.items.find(({ id }) => id === at.source.item?.id),
    purpose: "resist",
    range: isSpell(at) ? "magic" : at.occasion.range,
    status: at.occasion.status,
    damageKind: at.occasion.damageKind,
  } as const;
  const terms = [...(own.basis?.terms ?? []), { label, value: add }];
  const spec = { ...own, purpose, basis: own.basis && { ...own.basis, terms, occasion } };
  if (!against) return { resisted: check(ctx, recipient, spec, threshold).passed, degrees: 0 };
  const { won } = contest(ctx, roll(ctx, bearer, specOf(bearer, against)), recipient, spec);
  note(ctx, won ? bearer : recipient, "d20.log.wins", "contest");
  return { resisted: !won, degrees: 0 };
};

function push({ ctx, recipient, bearer, occasion }: At, metres: number): void {
  // A bearer who pushes themself springs back from the opponent.
  const from = recipient === bearer ? (occasion.other ?? bearer) : bearer;
  endGrapple(ctx, recipient);
  const n =
    from === recipient
      ? 0
      : metres > 0
        ? pushAway(ctx, recipient, from, metres)
        : pullTowards(ctx, recipient, from, -metres);
  if (n > 0) Object.assign(recipient.system.stance, { nearCover: false, inCover: false });
  note(
    ctx,
    recipient,
    n === 0 ? "d20.log.notPushed" : metres > 0 ? "d20.log.pushed" : "d20.abilityLog.pulled",
    "effects",
    { args: { n } },
  );
}

function wear({ ctx, recipient, bearer, occasion }: At, gear: string, amount: number): void {
  const used = recipient === bearer ? occasion.item : occasion.otherItem;
  const weapons = weaponsInHand(recipient, ctx.settings).filter(({ system }) => !system.natural);
  const item =
    gear === "shield" ? shieldOf(recipient, ctx.settings) : (weapons.find((one) => one === used) ?? weapons[0]);
  if (item) wearDown(ctx, recipient, item, amount);
  else note(ctx, recipient, "d20.abilityLog.nothingToWear", "effects");
}

function cannotPay(ctx: D20Context, fighter: D20Fighter, what: string, amount: number | string): Label | undefined {
  if (what === "action") return costObstacle(ctx, fighter, costOf(amount));
  const n = priceOf(ctx, fighter, what, Number(amount));
  // The last point of health cannot be spent.
  const left = (gaugesOf(fighter)[what]?.value ?? 0) - Number(what === "health");
  return left < n ? text("d20.refused.pool", { pool: text(`d20.gauge.${what}`), n }) : undefined;
}

export const procedures: Procedures<D20> = {
  damage,
  shift,
  applyStatus,
  removeStatus,
  resist,
  push,
  wear,
  cannotPay,
  pay(ctx, fighter, what, amount) {
    const pool = poolOf(what);
    if (what === "health")
      drain(ctx, fighter, what, Math.min(priceOf(ctx, fighter, what, Number(amount)), fighter.system.health.value - 1));
    else
      pay(
        ctx,
        fighter,
        pool ? { cost: "free", pool, amount: Number(amount) } : { cost: costOf(amount), painless: true },
      );
  },
  disarm: ({ ctx, recipient, bearer }) => disarm(ctx, recipient, weaponToKnockAway(recipient), bearer),
  attack: ({ ctx, bearer, recipient, label, source, occasion }) =>
    freeAttack(ctx, bearer, recipient, label, [source.item?.id, occasion.item?.id]),
};
