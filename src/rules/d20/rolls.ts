/** Every d20 of a contest or a check is rolled here. */
import { amended } from "../../engine/abilities/occasion.ts";
import { readingsOf, spendRoll } from "../../engine/abilities/passive.ts";
import { fire } from "../../engine/abilities/triggers.ts";
import { modifier, sum } from "../../engine/modifiers.ts";
import { type Label, mention, text } from "../../engine/text.ts";
import {
  fromOtherSide,
  hasAbilities,
  isAttack,
  occasionOfRoll,
  type RollBasis,
  rollModifier,
  type RollModifier,
  selectorsOf,
  waitsFor,
} from "./derived/index.ts";
import { note, type Page } from "./log.ts";
import { compareResults, keptDie, passes, rankOf, type RollResult } from "./derived/ranking.ts";
import type { D20Context, D20Fighter, D20Occasion } from "./fields/index.ts";
import { words } from "./derived/words.ts";

export interface RollSpec {
  purpose: string;
  label: Label;
  /** What the card calls the roll, where its heading already gives the label. */
  shown?: Label;
  rule: Page;
  /** With no basis, the roll is a bare d20. */
  basis?: RollBasis;
  /** The user asked for this roll, so the command's modifier applies even though it takes no action. */
  commanded?: boolean;
}

export interface Roll extends RollResult {
  who: D20Fighter;
  spec: RollSpec;
  modifier: RollModifier;
}

/** What a roll must beat: the other side's roll, or a threshold. */
type Bar = Roll | number;

/**
 * Groups the rolls that the odds may treat as one. Against a known bar only the rank and the outcome matter; otherwise
 * the kept die does, as it does when an ability may read it or roll again against it.
 */
function outcomeClass(
  ctx: D20Context,
  who: D20Fighter,
  { basis }: RollSpec,
  { total, keep, criticalFrom }: RollModifier,
  bar?: Bar,
): (values: readonly number[]) => number {
  const isRead = (): boolean => {
    const other = basis?.occasion?.other;
    const read = readingsOf(
      words,
      other ? [who, other] : [who],
      typeof bar === "object" ? bar.spec.basis?.occasion?.through : undefined,
      ctx,
    );
    return read.has("face") || read.has("triggers");
  };
  let exact: boolean | undefined;
  return (values) => {
    const die = keptDie(values, keep);
    if (bar === undefined || (exact ??= isRead())) return die;
    const own = { die, total: die + total, criticalFrom };
    return (
      3 * rankOf(die, criticalFrom) +
      (typeof bar === "number" ? Number(passes(own, bar)) : Math.sign(compareResults(own, bar)))
    );
  };
}

function rollWithModifier(
  ctx: D20Context,
  who: D20Fighter,
  spec: RollSpec,
  bonus: RollModifier,
  purpose: string,
  bar?: Bar,
): Roll {
  const { label, rule, shown = label } = spec;
  const { keep, criticalFrom } = bonus;
  const values = ctx.roll(who, {
    purpose,
    label,
    faces: 20,
    count: keep ? 2 : 1,
    roll: keep ? { kind: "contest", modifier: bonus.total, keep } : { kind: "contest", modifier: bonus.total },
    alike: outcomeClass(ctx, who, spec, bonus, bar),
  });
  const die = keptDie(values, keep);
  const total = die + bonus.total;
  if (ctx.logging) {
    const rank = rankOf(die, criticalFrom);
    ctx.log({
      text: text(`d20.log.${rank > 0 ? "critical" : rank < 0 ? "fumble" : "roll"}`, {
        who: mention(who),
        label: shown,
      }),
      of: who.id,
      dice: { faces: 20, values },
      sum: { total, terms: [modifier("d20", die), ...bonus.terms] },
      ...(rank !== 0 && { tone: rank > 0 ? "good" : "bad" }),
      rule,
    });
  }
  return { who, spec, modifier: bonus, die, total, criticalFrom };
}

function usePending({ system }: D20Fighter, basis: RollBasis): void {
  if (basis.apart || system.pending.length === 0) return;
  for (const one of system.pending) if (waitsFor(one.id, basis)) one.uses--;
  system.pending = system.pending.filter(({ uses }) => uses > 0);
}

/** Tells abilities the roll's purpose and, unless it names one, its other side: the opponent or the action's target. */
function described(ctx: D20Context, who: D20Fighter, spec: RollSpec, bar?: Bar): RollSpec {
  const { basis } = spec;
  if (basis?.kind !== "other") return spec;
  const target = who.id === ctx.command.actor ? ctx.find(ctx.command.targets?.[0]) : undefined;
  const { purpose = spec.purpose, other = typeof bar === "object" ? bar.who : target } = basis.occasion ?? {};
  const occasion = amended(basis.occasion, { purpose, other });
  return { ...spec, basis: { ...basis, occasion } };
}

/** Counts the roll against the conditions that last so many rolls, on the roller and on an attack's target. */
function useConditions(ctx: D20Context, who: D20Fighter, basis: RollBasis): void {
  const target = isAttack(basis) ? basis.occasion?.other : undefined;
  if (basis.apart) return;
  if (who.system.borne.length > 0) spendRoll(ctx, who, selectorsOf(basis), occasionOfRoll(basis));
  if (target?.system.borne.length) spendRoll(ctx, target, "attacked", fromOtherSide(who, occasionOfRoll(basis)));
}

/** Rolls, and uses up the pending modifiers that apply. */
export function roll(ctx: D20Context, who: D20Fighter, given: RollSpec, bar?: Bar): Roll {
  const spec = described(ctx, who, given, bar);
  const { basis, purpose, label } = spec;
  const bonus: RollModifier = basis ? rollModifier(who, ctx.settings, basis, ctx) : sum();
  if (basis) usePending(who, basis);
  if (basis) useConditions(ctx, who, basis);
  // The user's modifier applies to the rolls of the action itself, not to defences or checks that it triggers.
  const own = who.id === ctx.command.actor && (spec.commanded ?? basis?.action);
  const situational = ctx.ruling<number>(who, {
    purpose: `${purpose}Modifier`,
    label: text("card.modifierOn", { roll: label }),
    value: (own && ctx.command.modifier) || 0,
  });
  if (situational !== 0) {
    bonus.terms.push(modifier(text("modifier.situational"), situational));
    bonus.total += situational;
  }
  return rollWithModifier(ctx, who, spec, bonus, purpose, bar);
}

export interface Contest {
  /** Whether the side that rolled first won. */
  won: boolean;
  first: Roll;
  second: Roll;
}

const again = (ctx: D20Context, { who, spec, modifier: bonus }: Roll, bar?: Bar): Roll =>
  rollWithModifier(ctx, who, spec, bonus, `${spec.purpose}Again`, bar);

/** A roll and how it went, for abilities. A roll against nothing has no result. */
export function outcomeOf(
  { spec: { basis }, die, criticalFrom, modifier: { advantage = false } }: Roll,
  passed?: boolean,
): D20Occasion {
  const result = passed === undefined ? undefined : passed ? "success" : "failure";
  const occasion = basis && occasionOfRoll(basis);
  const facts = Object.assign({}, occasion?.facts, { advantage });
  return amended(occasion, { facts, result, face: die, critical: rankOf(die, criticalFrom) > 0 });
}

/** Fires the roller's `rolled` triggers, and returns the roll that stands. A roll apart must change nothing. */
export function settleRoll(ctx: D20Context, made: Roll, passed?: boolean, bar?: Bar): Roll {
  const { basis } = made.spec;
  if (!basis || basis.apart || !hasAbilities(made.who, basis.occasion, ctx)) return made;
  if (!fire(ctx, made.who, "rolled", outcomeOf(made, passed)).reroll) return made;
  note(ctx, made.who, "d20.abilityLog.reroll", made.spec.rule);
  return again(ctx, made, bar);
}

function decide(ctx: D20Context, first: Roll, second: Roll): Contest {
  while (compareResults(first, second) === 0) {
    ctx.log({ text: text("d20.log.tie"), rule: "contest" });
    first = again(ctx, first);
    second = again(ctx, second, first);
  }
  return { won: compareResults(first, second) > 0, first, second };
}

/** Rolls for `who` against the roll `first`. A tie is rolled again with the same modifiers. */
export function contest(ctx: D20Context, first: Roll, who: D20Fighter, spec: RollSpec): Contest {
  const thrown = decide(ctx, first, roll(ctx, who, spec, first));
  const answered = decide(ctx, settleRoll(ctx, thrown.first, thrown.won), thrown.second);
  return decide(ctx, answered.first, settleRoll(ctx, answered.second, !answered.won, answered.first));
}

/** Tells the odds how an attempt on `target` went: anything but a lost critical failure counts as a hit. */
export function tallyAttempt(
  ctx: D20Context,
  target: D20Fighter,
  { won, first }: Pick<Contest, "won" | "first">,
): void {
  if (won || rankOf(first.die) >= 0) ctx.tally("hit", target);
  if (won) ctx.tally("landed", target);
}

/** A roll against a threshold. */
export function check(ctx: D20Context, who: D20Fighter, spec: RollSpec, threshold: number): Roll & { passed: boolean } {
  const thrown = roll(ctx, who, spec, threshold);
  const result = settleRoll(ctx, thrown, passes(thrown, threshold), threshold);
  const passed = passes(result, threshold);
  note(ctx, who, passed ? "d20.log.passed" : "d20.log.failed", spec.rule, {
    tone: passed ? "good" : "bad",
    detail: text("d20.detail.threshold", { total: result.total, threshold }),
  });
  return { ...result, passed };
}
