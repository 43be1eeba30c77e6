/** How the operations of both rulesets are carried out by the d100 book. */
import type { Firing, Procedures } from "../../../engine/abilities/vocabulary.ts";
import { pullTowards, pushAway } from "../../../engine/map/placement.ts";
import { about, type Label } from "../../../engine/text.ts";
import { budgetObstacle, FREE, FULL, HALF, interruptTasks, spend } from "../budget.ts";
import { freeAttack } from "../combat/free-attack.ts";
import { leaveSpot } from "../combat/travel.ts";
import {
  energyLimit,
  energyOf,
  forbidderOf,
  heldItems,
  isAlert,
  priceOf,
  shieldOf,
  type Trait,
  traitWithId,
} from "../derived/index.ts";
import {
  type D100,
  type D100Context,
  type D100Fighter,
  type D100Item,
  type D100Occasion,
  DAMAGE_KINDS,
  type Location,
  LOCATIONS,
} from "../fields/index.ts";
import { drop, wearArmour, wearDown } from "../hands.ts";
import { applyHit, type Hit } from "../harm/damage.ts";
import { changeEnergy } from "../harm/energy.ts";
import { amended, gainFatigue, gainPain, relieveFatigue, relievePain } from "../harm/gauges.ts";
import { endGrapple } from "../links.ts";
import { metresDetail, note } from "../log.ts";
import { opposed, testOn } from "../rolls.ts";
import { applyStatus, removeStatus } from "./statuses.ts";

type At = Firing<D100>;

const NO_DICE = { count: 0, faces: 0, bonus: 0 };
const HALVES: Record<string, number> = { half: HALF, full: FULL };

const itemOf = ({ bearer, source }: At): D100Item | undefined => bearer.items.find(({ id }) => id === source.item?.id);
const rangeOf = (at: At): D100Occasion["range"] => (itemOf(at)?.type === "d100Spell" ? "magic" : undefined);

/** Where the blow that set the trigger off has struck the recipient, if it has. */
const struckAt = ({ occasion, recipient }: At): Location | undefined =>
  occasion.facts?.struck === recipient.id ? LOCATIONS.find((at) => at === occasion.location) : undefined;

/** With no kind or location, the damage follows the blow that set the trigger off; or else it is blunt, and rolled for. */
export function harm(at: At, amount: number, ignores: Hit["ignores"], kind?: string, location?: string): void {
  const named = kind ?? [at.occasion.damageKind].flat()[0];
  applyHit(at.ctx, at.recipient, {
    source: at.bearer,
    cause: at.label,
    item: itemOf(at),
    occasion: { range: rangeOf(at), resisted: at.damaging !== undefined },
    formula: NO_DICE,
    terms: [{ label: at.label, value: amount }],
    kind: DAMAGE_KINDS.find((one) => one === named) ?? "blunt",
    penetration: 0,
    location: LOCATIONS.find((one) => one === location) ?? struckAt(at),
    ignores,
  });
}

function shift(ctx: D100Context, fighter: D100Fighter, gauge: string, by: number): void {
  if (fighter.system.dead || by === 0) return;
  if (gauge === "fatigue") return by > 0 ? gainFatigue(ctx, fighter, by) : relieveFatigue(ctx, fighter, -by);
  if (gauge === "pain")
    return by > 0
      ? gainPain(ctx, fighter, by)
      : relievePain(ctx, fighter, amended(ctx, fighter, "healing", gauge, -by));
  const { value } = fighter.system.energy;
  const room = Math.max(0, energyLimit(fighter, ctx.settings).total - value);
  changeEnergy(
    ctx,
    fighter,
    by > 0 ? Math.min(room, amended(ctx, fighter, "gained", gauge, by)) : Math.max(-value, by),
  );
}

const resist: Procedures<D100>["resist"] = (at, { trait, add, against }) => {
  const { ctx, bearer, recipient, label } = at;
  // Anyone may try a knowledge that they lack, as a test of Intellect.
  const traitOf = (who: D100Fighter, id: string): Trait => traitWithId(who, id, ctx.world.definitions) ?? "intellect";
  const { status, damageKind } = at.occasion;
  const threat = { status, damageKind, range: rangeOf(at) ?? at.occasion.range };
  const own = traitOf(recipient, trait);
  const term = add !== 0 && { label, value: add };
  if (against) {
    const occasion = { ...threat, item: itemOf(at) };
    const result = opposed(ctx, "resist", [bearer, traitOf(bearer, against)], [recipient, own, term], occasion);
    return { resisted: !result.won, degrees: Math.abs(result.degrees - result.against) };
  }
  const other = recipient === bearer ? at.occasion.other : bearer;
  const { passed, degrees } = testOn(ctx, recipient, own, "resist", { ...threat, other, otherItem: itemOf(at) }, term);
  return { resisted: passed, degrees };
};

function push({ ctx, recipient, bearer, occasion }: At, metres: number): void {
  // A bearer who pushes themself springs back from the opponent.
  const from = recipient === bearer ? occasion.other : bearer;
  if (!from || from === recipient) return;
  const n = metres > 0 ? pushAway(ctx, recipient, from, metres) : pullTowards(ctx, recipient, from, -metres);
  note(ctx, recipient, metres > 0 ? "d100.step.pushed" : "d100.abilityLog.pulled", "melee", {
    detail: metresDetail(n),
    tone: "bad",
  });
  if (n === 0) return;
  leaveSpot(recipient);
  endGrapple(ctx, recipient);
}

/** The weapon that the recipient is using, or else any in hand. */
function weaponOf({ recipient, bearer, occasion }: At): ReturnType<typeof heldItems>[number] | undefined {
  const used = recipient === bearer ? occasion.item : occasion.otherItem;
  const weapons = heldItems(recipient).filter(({ type }) => type === "d100Weapon");
  return weapons.find((one) => one === used) ?? weapons[0];
}

/** Wear is counted in tenths of durability, as the book counts it. */
function wear(at: At, gear: string, tenths: number): void {
  const { ctx, recipient } = at;
  if (gear === "armour") return wearArmour(ctx, recipient, struckAt(at) ?? "body", tenths);
  const item = gear === "shield" ? shieldOf(recipient) : weaponOf(at);
  if (item) wearDown(ctx, recipient, item, tenths);
}

/** Pain and fatigue can always be taken on. */
function cannotPay(ctx: D100Context, fighter: D100Fighter, what: string, amount: number | string): Label | undefined {
  if (what === "energy") {
    const lacks = energyOf(fighter, ctx.settings) < priceOf(ctx, fighter, what, Number(amount));
    return lacks ? about("d100.refused.noEnergy", fighter) : undefined;
  }
  if (what !== "action") return undefined;
  if (amount !== "reaction") return budgetObstacle(ctx, fighter, HALVES[amount] ?? FREE);
  const { reactions, exposed } = fighter.system.turn;
  const lacks =
    !isAlert(fighter) ||
    (ctx.isFighting(fighter) && (reactions === 0 || exposed)) ||
    forbidderOf(ctx, fighter, "reaction");
  return lacks ? about("d100.abilityLog.noReaction", fighter) : undefined;
}

function pay(ctx: D100Context, fighter: D100Fighter, what: string, amount: number | string): void {
  const { turn } = fighter.system;
  if (what !== "action")
    return shift(ctx, fighter, what, priceOf(ctx, fighter, what, Number(amount)) * (what === "energy" ? -1 : 1));
  if (amount === "reaction" && ctx.isFighting(fighter)) turn.reactions = Math.max(0, turn.reactions - 1);
  const halves = HALVES[amount];
  if (!halves) return;
  spend(ctx, fighter, halves);
  interruptTasks(ctx, fighter);
}

export const procedures: Procedures<D100> = {
  damage: (at, { amount, kind, location, pastArmour }) =>
    harm(at, amount, pastArmour ? "armour" : undefined, kind, location),
  shift: ({ ctx, recipient }, gauge, by) => shift(ctx, recipient, gauge, by),
  applyStatus,
  removeStatus,
  resist,
  push,
  wear,
  cannotPay,
  pay,
  disarm(at) {
    const weapon = weaponOf(at);
    if (weapon) drop(at.ctx, at.recipient, weapon);
  },
  attack: ({ ctx, bearer, recipient, source, occasion }) =>
    freeAttack(ctx, bearer, recipient, [source.item?.id, occasion.item?.id]),
};
