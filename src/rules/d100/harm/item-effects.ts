/** What a spell or a used item does to one target. */
import { isSameContent } from "../../../engine/common-fields.ts";
import type { Intent } from "../../../engine/action.ts";
import { sum, term } from "../../../engine/modifiers.ts";
import { text } from "../../../engine/text.ts";
import { feelsPain, formulaOf, intentOfTrigger, withStandIn } from "../derived/index.ts";
import { rollDice } from "../dice.ts";
import { testOn } from "../rolls.ts";
import type { D100Context, D100Fighter, D100Occasion, Gear, Spell } from "../fields/index.ts";
import { note } from "../log.ts";
import { addCondition, noteImmune, removeCondition, stopBleeding } from "./conditions.ts";
import { capEnergy } from "./energy.ts";
import { amended, checkWaking, comeRound, relieveFatigue, relievePain } from "./gauges.ts";
import { type Hit, applyHit } from "./damage.ts";
import { afflict } from "./injuries.ts";
import { stepsOf, usesOf } from "../../../engine/abilities/intent.ts";
import { fireUse } from "../../../engine/abilities/triggers.ts";

function isNonZero(written: string): boolean {
  const { count, bonus } = formulaOf(written);
  return count > 0 || bonus > 0;
}

/** An item with any helpful effect counts as help, whatever its side effects. */
export function intentOf(item: Spell | Gear): Intent | undefined {
  const { system } = item;
  const helps =
    isNonZero(system.painRelief) ||
    system.fatigueRelief > 0 ||
    system.stopsBleeding ||
    system.clearsHead ||
    system.boostValue > 0;
  const { stun, daze, disorient, fatigue, blindness, sleep } = system;
  const harms =
    isNonZero(system.damage) ||
    stun + daze + disorient + fatigue + blindness + sleep > 0 ||
    system.prone ||
    system.bleeding !== "none" ||
    system.boostValue < 0;
  if (helps || harms) return helps ? "help" : "harm";
  return usesOf(item).map(intentOfTrigger).find(Boolean);
}

/** A harmful item never defaults to its user when there is no target. */
export const isHarmful = (item: Spell | Gear): boolean => intentOf(item) === "harm";

function help(ctx: D100Context, source: D100Fighter, target: D100Fighter, { system }: Spell | Gear): void {
  if (isNonZero(system.painRelief)) {
    const formula = formulaOf(system.painRelief);
    const { term: rolled, dice } = rollDice(ctx, source, "relief", formula);
    const relief = sum(rolled, term("d100.modifier.base", formula.bonus));
    note(ctx, source, "d100.step.relief", "pain", { sum: relief, dice });
    relievePain(ctx, target, amended(ctx, target, "healing", "pain", relief.total));
  }
  if (system.fatigueRelief > 0) relieveFatigue(ctx, target, system.fatigueRelief);
  if (system.stopsBleeding) stopBleeding(ctx, target);
  if (!system.clearsHead) return;
  for (const id of ["stunned", "dazed", "disoriented", "asleep"] as const) removeCondition(ctx, target, id);
  if (target.system.down === "knockout") comeRound(ctx, target);
}

/** Applies a boost. A repeat from the same source renews it and does not stack. */
function boost(ctx: D100Context, target: D100Fighter, { name, system }: Spell | Gear): void {
  const { boost, boostValue: value, boostRounds: rounds } = system;
  if (boost === "none" || value === 0 || rounds === 0) return;
  const renewed = { name, key: system.key, boost, value, rounds };
  target.system.boosts = [...target.system.boosts.filter((old) => !isSameContent(old, renewed)), renewed];
  const detail = text("d100.detail.boost", { what: text(`d100.trait.${boost}`), value, n: rounds });
  note(ctx, target, "d100.step.gains", "magic", { args: { status: name }, detail, tone: value > 0 ? "good" : "bad" });
  checkWaking(ctx, target);
  capEnergy(ctx, target);
}

/** What a target resists, for abilities such as "+20 against magic" or "+10 against sleep". */
function threatOf(other: D100Fighter, otherItem: Spell | Gear): D100Occasion {
  const { stun, daze, disorient, blindness, sleep, prone, bleeding, damageKind } = otherItem.system;
  const brings = {
    stunned: stun,
    dazed: daze,
    disoriented: disorient,
    blinded: blindness,
    asleep: sleep,
    prone,
    bleeding: bleeding !== "none",
  };
  const applied = usesOf(otherItem)
    .flatMap(stepsOf)
    .flatMap(({ apply }) => (typeof apply === "string" ? apply : []));
  const status = [...Object.entries(brings).flatMap(([id, does]) => (does ? id : [])), ...applied];
  return { other, otherItem, status, damageKind, range: otherItem.type === "d100Spell" ? "magic" : undefined };
}

export function applyEffects(
  ctx: D100Context,
  source: D100Fighter,
  target: D100Fighter,
  item: Spell | Gear,
  how?: Pick<Hit, "missile" | "shield" | "from" | "occasion">,
): void {
  const { system } = item;
  const isDead = (): boolean => target.system.dead;
  if (isDead()) return;
  const resistance =
    system.resist === "none"
      ? undefined
      : testOn(ctx, target, withStandIn(target, system.resist), "resist", threatOf(source, item), {
          label: item.name,
          value: system.resistModifier,
        });
  if (resistance?.passed) return note(ctx, target, "d100.step.resists", "magic", { tone: "good" });
  if (target !== source) ctx.tally("landed", target);
  help(ctx, source, target, item);
  if (isNonZero(system.damage)) {
    applyHit(ctx, target, {
      source,
      item,
      formula: formulaOf(system.damage),
      terms: [],
      kind: system.damageKind,
      penetration: system.penetration,
      ...how,
    });
  }
  if (isDead()) return;
  afflict(ctx, target, system, Math.max(system.stun, resistance?.degrees ?? 0));
  if (system.blindness > 0) addCondition(ctx, target, "blinded", system.blindness);
  if (system.sleep > 0 && !feelsPain(target)) noteImmune(ctx, target, "asleep");
  else if (system.sleep > 0) addCondition(ctx, target, "asleep", system.sleep);
  boost(ctx, target, item);
  fireUse(ctx, source, item, target, how?.occasion);
}
