/** Every d20 of a contest or a check is rolled here. */
import { modifier, sum } from "../../engine/modifiers.ts";
import { type Label, mention, text } from "../../engine/text.ts";
import { type RollBasis, rollModifier, type RollModifier, waitsFor } from "./derived/index.ts";
import { note, type Page } from "./log.ts";
import { compareResults, keptDie, passes, rankOf, type RollResult } from "./derived/ranking.ts";
import type { D20Fighter, D20Context } from "./fields/index.ts";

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
type Bar = RollResult | number;

/**
 * Groups the rolls that the odds may treat as one. Against a known bar only the rank and the outcome matter; otherwise
 * the kept die does.
 */
function outcomeClass({ total, keep }: RollModifier, bar?: Bar): (values: readonly number[]) => number {
  return (values) => {
    const die = keptDie(values, keep);
    if (bar === undefined) return die;
    const own = { die, total: die + total };
    return 3 * rankOf(die) + (typeof bar === "number" ? Number(passes(own, bar)) : Math.sign(compareResults(own, bar)));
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
  const { keep } = bonus;
  const values = ctx.roll(who, {
    purpose,
    label,
    faces: 20,
    count: keep ? 2 : 1,
    roll: keep ? { kind: "contest", modifier: bonus.total, keep } : { kind: "contest", modifier: bonus.total },
    alike: outcomeClass(bonus, bar),
  });
  const die = keptDie(values, keep);
  const total = die + bonus.total;
  if (ctx.logging) {
    const rank = rankOf(die);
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
  return { who, spec, modifier: bonus, die, total };
}

function usePending({ system }: D20Fighter, basis: RollBasis): void {
  if (basis.apart || system.pending.length === 0) return;
  for (const one of system.pending) if (waitsFor(one.id, basis)) one.uses--;
  system.pending = system.pending.filter(({ uses }) => uses > 0);
}

/** Rolls, and uses up the pending modifiers that apply. */
export function roll(ctx: D20Context, who: D20Fighter, spec: RollSpec, bar?: Bar): Roll {
  const { basis, purpose, label } = spec;
  const bonus: RollModifier = basis ? rollModifier(who, ctx.settings, basis) : sum();
  if (basis) usePending(who, basis);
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

/** Rolls for `who` against the roll `first`. A tie is rolled again with the same modifiers. */
export function contest(ctx: D20Context, first: Roll, who: D20Fighter, spec: RollSpec): Contest {
  let second = roll(ctx, who, spec, first);
  while (compareResults(first, second) === 0) {
    ctx.log({ text: text("d20.log.tie"), rule: "contest" });
    first = again(ctx, first);
    second = again(ctx, second, first);
  }
  return { won: compareResults(first, second) > 0, first, second };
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
  const result = roll(ctx, who, spec, threshold);
  const passed = passes(result, threshold);
  note(ctx, who, passed ? "d20.log.passed" : "d20.log.failed", spec.rule, {
    tone: passed ? "good" : "bad",
    detail: text("d20.detail.threshold", { total: result.total, threshold }),
  });
  return { ...result, passed };
}
