/** Runs triggers: their uses, costs, recipients, resisting and operations. */
import { amended } from "./occasion.ts";
import type { Context } from "../context.ts";
import type { Written } from "../fields.ts";
import { isDead } from "../fallen.ts";
import type { Fighter, RulesetTypes } from "../state.ts";
import { type Label, mention, text } from "../text.ts";
import { amountOf } from "./amounts.ts";
import { type Ability, compiled, holds, naming } from "./compile.ts";
import { granted } from "./passive.ts";
import { recipientsOf } from "./recipients.ts";
import type { Spent } from "./shapes.ts";
import { isInPlay, nameOf, sourcesOf } from "./sources.ts";
import type { Firing, Occasion, Outcome, Situation, Source, Vocabulary } from "./vocabulary.ts";
import { auraPrefix, sourcesAt, worksHere } from "./zones-and-auras.ts";

export const DEEPEST_CHAIN = 4;

export interface Trigger {
  /** Stable: its source and its place there. */
  id: string;
  ability: Ability;
  source: Source;
}

const chains = new WeakMap<Context, string[]>();
const NOTHING = Object.freeze({ reroll: false });

export function triggersOf(
  words: Vocabulary,
  fighter: Fighter,
  event?: string,
  through?: Occasion["through"],
): Trigger[] {
  return triggersIn(words, sourcesOf(words, fighter, "triggers", through), event);
}

function triggersIn(words: Vocabulary, sources: readonly Source[], event?: string): Trigger[] {
  return sources.flatMap((source) =>
    compiled(words, "triggers", source.triggers)
      .filter(({ word }) => event === undefined || word.id === event)
      .map((ability) => ({
        id: ability.index === 0 ? source.id : `${source.id}-${ability.index + 1}`,
        ability,
        source,
      })),
  );
}

/** The purpose of a trigger's question, and so the topic of a standing order for it. */
export const topicOf = ({ id }: Trigger): string => `ability-${id}`;

export const labelOf = ({ ability, source }: Trigger, bearer: Fighter): Label =>
  nameOf(
    {
      secret: source.secret,
      aura: source.aura,
      name: typeof ability.written.name === "string" ? ability.written.name : source.name,
    },
    bearer,
  );

export const costsOf = ({ ability }: Trigger): [string, number | string][] =>
  Object.entries((ability.written.cost ?? {}) as Record<string, number | string>);

function limitsOf({ ability: { written } }: Trigger): Pick<Spent, "n" | "per">[] {
  const uses = written.uses ? [written.uses as Pick<Spent, "n" | "per">] : [];
  return written.recharge ? [...uses, { n: 1, per: "recharge" }] : uses;
}

/** What its uses are counted under. That stays the same whomever an aura reaches, and when an item changes hands and ids. */
function countedAs({ id, source: { aura, item, counter } }: Trigger): string {
  const own = aura ? id.slice(auraPrefix(aura.owner).length) : id;
  return counter === item?.system ? `item${own.slice(item.id.length)}` : own;
}

export const spentOf = (trigger: Trigger, per: string): Spent | undefined =>
  trigger.source.counter.usesSpent.find((one) => one.ability === countedAs(trigger) && one.per === per);

/** How many uses are left under the tightest of the trigger's limits, if it has any. */
export const usesLeft = (trigger: Trigger): { left: number; of: number } | undefined =>
  limitsOf(trigger)
    .map(({ n, per }) => ({ left: Math.max(0, n - (spentOf(trigger, per)?.n ?? 0)), of: n }))
    .sort((a, b) => a.left - b.left)[0];

const stockOf = ({ source }: Trigger): { quantity?: number } => (source.item?.system ?? {}) as { quantity?: number };

/** Why the trigger cannot fire now: no uses left, or a cost that cannot be paid. */
export function hindrance(
  ctx: Context,
  { procedures }: Vocabulary,
  bearer: Fighter,
  trigger: Trigger,
): Label | undefined {
  if (limitsOf(trigger).some(({ n, per }) => (spentOf(trigger, per)?.n ?? 0) >= n))
    return text("ability.refused.spent");
  for (const [what, amount] of costsOf(trigger)) {
    if (what === "item" && (stockOf(trigger).quantity ?? 0) < Number(amount)) return text("ability.refused.noneLeft");
    const reason = what === "item" ? undefined : procedures.cannotPay(ctx, bearer, what, amount);
    if (reason) return reason;
  }
  return undefined;
}

function pay(ctx: Context, { procedures }: Vocabulary, bearer: Fighter, trigger: Trigger): void {
  for (const { per } of limitsOf(trigger)) {
    const spent = spentOf(trigger, per);
    if (spent) spent.n++;
    // Outside a fight no turn would ever give the use back.
    else if (per === "day" || per === "fight" || ctx.isFighting(bearer))
      trigger.source.counter.usesSpent.push({ ability: countedAs(trigger), n: 1, per });
  }
  for (const [what, amount] of costsOf(trigger)) {
    const stock = stockOf(trigger);
    if (what !== "item") procedures.pay(ctx, bearer, what, amount);
    else if (stock.quantity) stock.quantity = Math.max(0, stock.quantity - Number(amount));
  }
}

/** The operations that still mean something for a corpse. `remove` may take away death itself. */
const ON_THE_DEAD = ["say", "remove", "end", "push", "pull"];

function affect({ ability }: Trigger, start: Firing): void {
  let at = start;
  let steps = ability.do;
  if (ability.written.resist && !isDead(at.ctx, at.recipient)) {
    const { trait, against, add, threshold } = ability.written.resist as Written & { trait: string; against?: string };
    // The recipient's abilities may ask what the roll is against, as with "advantage against poison".
    const named = (field: string): string[] =>
      steps.flatMap(({ written }) => (field in written ? [String(written[field])] : []));
    const { resisted, degrees } = at.procedures.resist(
      {
        ...at,
        occasion: { ...at.occasion, status: named("apply"), damageKind: named("kind") },
        purpose: `${at.purpose}-resist`,
      },
      {
        trait,
        against,
        add: amountOf(add, at, `${at.purpose}-add`),
        threshold: threshold === undefined ? undefined : amountOf(threshold, at, `${at.purpose}-threshold`),
      },
    );
    const damaging = resisted ? steps.filter(({ word, written }) => word.damages && !written.onSelf) : undefined;
    at = { ...at, damaging, occasion: { ...at.occasion, degrees } };
    if (resisted) steps = ability.else;
  }
  steps.forEach(({ word, written }, index) => {
    // A free attack is never made on oneself.
    const other = word.id === "attack" && at.recipient === at.bearer ? at.occasion.other : at.recipient;
    const recipient = written.onSelf ? at.bearer : other;
    if (!recipient) return;
    const isOwnDeath = ability.word.id === "died" && recipient === at.bearer;
    if (isOwnDeath || ON_THE_DEAD.includes(word.id) || !isDead(at.ctx, recipient))
      word.run(written, firingOn(recipient, { ...at, purpose: `${at.purpose}-${word.id}${index + 1}` }));
  });
}

const firingOn = (recipient: Fighter, at: Omit<Firing, "recipient" | "isImmune" | "afflicted">): Firing => ({
  ...at,
  recipient,
  isImmune: (status) => granted(at.words, recipient, "immune", status, { ctx: at.ctx, other: at.bearer }) !== undefined,
  afflicted: (status) => void fire(at.ctx, recipient, "afflicted", { other: at.bearer, status }),
});

function isLucky(ctx: Context, bearer: Fighter, trigger: Trigger): boolean {
  const { chance } = trigger.ability.written;
  if (typeof chance !== "number") return true;
  const alike = ([face = 0]: readonly number[]): number => Number(face <= chance);
  return (
    ctx.rollDie(bearer, {
      purpose: `${topicOf(trigger)}-chance`,
      label: labelOf(trigger, bearer),
      faces: 100,
      alike,
    }) <= chance
  );
}

/** Pays for a trigger and carries it out. */
export function runTrigger(
  ctx: Context,
  words: Vocabulary,
  trigger: Trigger,
  at: Situation,
  outcome = { reroll: false },
): void {
  const { bearer } = at;
  const label = labelOf(trigger, bearer);
  const chain = chains.get(ctx) ?? [];
  chains.set(ctx, [...chain, `${bearer.id} ${trigger.id}`]);
  try {
    pay(ctx, words, bearer, trigger);
    ctx.log({ text: text("ability.log.fired", { who: mention(bearer), name: label }) });
    if (trigger.ability.word.id === "use" && !isLucky(ctx, bearer, trigger))
      return ctx.log({ text: text("ability.log.failed") });
    const firing = { ...at, ctx, procedures: words.procedures, label, purpose: topicOf(trigger), outcome };
    ctx.together(recipientsOf(trigger, at), (recipient) => affect(trigger, firingOn(recipient, firing)));
  } finally {
    // `together` carries on after a pause, so the chain must be as it was.
    chains.set(ctx, chain);
  }
}

/** Runs the bearer's triggers for an event. Where an event has two sides, call it for the acting fighter first. */
export function fire<R extends RulesetTypes>(
  ctx: Context<R>,
  bearer: Fighter<R>,
  event: string,
  occasion?: Occasion<R>,
  only?: readonly Source[],
): Outcome {
  const words = ctx.ruleset.vocabulary;
  const sources =
    only ??
    (words &&
      sourcesAt(words, bearer, "triggers", { ctx, through: occasion?.through }, naming(words, "triggers", event)));
  if (!words || !sources?.length) return NOTHING;
  const outcome = { reroll: false };
  const chain = chains.get(ctx) ?? [];
  for (const trigger of triggersIn(words, sources, event)) {
    const { ability, source } = trigger;
    const at: Situation = { words, bearer, source, occasion: amended(occasion, { ctx }) };
    if (
      !worksHere(source, ability.written) ||
      !isInPlay(source, ability.hook, ability.written.always === true, at.occasion)
    )
      continue;
    if (chain.includes(`${bearer.id} ${trigger.id}`) || (source.borne && !bearer.system.borne.includes(source.borne)))
      continue;
    if (outcome.reroll && ability.do.some(({ word }) => word.id === "reroll")) continue;
    if (!holds(ability, at) || hindrance(ctx, words, bearer, trigger) || recipientsOf(trigger, at).length === 0)
      continue;
    const label = labelOf(trigger, bearer);
    if (chain.length >= DEEPEST_CHAIN) {
      ctx.log({ text: text("ability.log.tooDeep", { name: label }), tone: "warning" });
      continue;
    }
    if (!isLucky(ctx, bearer, trigger)) continue;
    if (
      ability.written.ask &&
      !ctx.confirm(bearer, { purpose: topicOf(trigger), label: text("ability.ask", { name: label }), best: true })
    )
      continue;
    runTrigger(ctx, words, trigger, at, outcome);
  }
  return outcome;
}

/** Runs the `use` triggers of a spell or consumable on one recipient, after the book's casting or using. */
export function fireUse<R extends RulesetTypes>(
  ctx: Context<R>,
  bearer: Fighter<R>,
  item: R["item"],
  recipient: Fighter<R>,
  occasion?: Occasion<R>,
): void {
  const words = ctx.ruleset.vocabulary;
  if (!words || item.system.triggers.length === 0) return;
  for (const found of triggersOf(words, bearer, "use", [item])) {
    const { source, ability } = found;
    const trigger = { ...found, ability: { ...ability, written: { who: "other", ...ability.written } } };
    const at: Situation = { words, bearer, source, occasion: { ...occasion, ctx, item, other: recipient } };
    if (source.item === item && holds(ability, at) && !hindrance(ctx, words, bearer, trigger))
      runTrigger(ctx, words, trigger, at);
  }
}
