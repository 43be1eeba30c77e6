/** The operations of both rulesets. Each works through the ruleset's own procedure. */
import type { Written } from "../fields.ts";
import { mention, text } from "../text.ts";
import { amountOf } from "./amounts.ts";
import { bear, definitionOf, shed } from "./borne.ts";
import { AMOUNT, type Duration, type Firing, FLAG, METRES, type Operation, optional, term } from "./vocabulary.ts";

const amount = (written: unknown, at: Firing, name = "amount"): number =>
  Math.max(0, amountOf(written, at, `${at.purpose}-${name}`));

/** The damage that a step deals, before any protection. */
export const damageIn = (written: unknown, at: Firing): number => Math.floor(amount(written, at) / (at.halved ? 2 : 1));

const shift = (id: string, sign: number): Operation => ({
  id,
  value: term("gauge"),
  fields: { amount: optional(AMOUNT) },
  run: (written, at) => at.procedures.shift(at, String(written[id]), sign * amount(written.amount ?? 1, at)),
});

const TIMERS = ["turns", "rolls", "hours", "stacks"] as const;
const isOfBook = ({ words }: Firing, status: string): boolean => words.terms.status?.values.includes(status) ?? false;

function apply(written: Written, at: Firing): void {
  const { ctx, recipient, words } = at;
  const status = String(written.apply);
  const duration: Duration = { until: written.until as Duration["until"] };
  for (const timer of TIMERS) if (timer in written) duration[timer] = amount(written[timer], at, timer);
  if (TIMERS.some((timer) => duration[timer] === 0)) return;
  if (at.isImmune(status))
    return ctx.log({ text: text("ability.log.immune", { who: mention(recipient), name: at.label }) });
  if (isOfBook(at, status)) return at.procedures.applyStatus(at, status, duration);
  const definition = definitionOf(ctx.world, words.terms.status?.definitions, status);
  if (!definition) return ctx.log({ text: text("ability.log.undefined", { key: status }), tone: "warning" });
  bear(ctx, recipient, definition, duration, at.bearer);
  at.afflicted(status);
}

export const OPERATIONS: Operation[] = [
  {
    id: "damage",
    hostile: true,
    damages: true,
    value: AMOUNT,
    fields: { kind: optional(term("damageKind")), location: optional(term("location")), pastArmour: FLAG },
    run(written, at) {
      const { kind, location } = written as { kind?: string; location?: string };
      const dealt = damageIn(written.damage, at);
      if (dealt > 0)
        at.procedures.damage(at, { amount: dealt, kind, location, pastArmour: written.pastArmour === true });
    },
  },
  {
    // Those who resist suffer the damage of those who do not, halved.
    id: "halfDamage",
    needs: ["resisted"],
    run(_, at) {
      at.damaging?.forEach(({ word, written }, index) =>
        word.run(written, { ...at, halved: true, purpose: `${at.purpose}-${index + 1}` }),
      );
    },
  },
  shift("gain", 1),
  shift("lose", -1),
  {
    id: "apply",
    value: term("status"),
    fields: {
      ...Object.fromEntries(TIMERS.map((timer) => [timer, optional(AMOUNT)])),
      until: optional(term("ending")),
    },
    run: apply,
  },
  {
    id: "remove",
    value: term("status"),
    fields: { stacks: optional(AMOUNT) },
    run(written, at) {
      const status = String(written.remove);
      const stacks = "stacks" in written ? amount(written.stacks, at) : undefined;
      if (isOfBook(at, status)) at.procedures.removeStatus(at, status, stacks);
      else shed(at.ctx, at.recipient, status, stacks);
    },
  },
  { id: "end", run: (_, { ctx, bearer, source }) => shed(ctx, bearer, source.borne?.key ?? "") },
  { id: "reroll", needs: ["reroll"], run: (_, { outcome }) => void (outcome.reroll = true) },
  { id: "push", hostile: true, value: METRES, run: ({ push }, at) => at.procedures.push(at, Number(push)) },
  { id: "pull", hostile: true, value: METRES, run: ({ pull }, at) => at.procedures.push(at, -Number(pull)) },
  { id: "disarm", hostile: true, run: (_, at) => at.procedures.disarm(at) },
  { id: "attack", run: (_, at) => at.procedures.attack(at) },
  {
    id: "wear",
    hostile: true,
    value: term("gear"),
    fields: { amount: optional(AMOUNT) },
    run: (written, at) => at.procedures.wear(at, String(written.wear), amount(written.amount ?? 1, at)),
  },
  { id: "say", value: { kind: "text" }, run: ({ say }, { ctx }) => ctx.log({ text: String(say), tone: "story" }) },
];
