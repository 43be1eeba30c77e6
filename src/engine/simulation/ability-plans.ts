/** When a simulated fighter uses an ability. */
import { stepsOf } from "../abilities/intent.ts";
import { triggersOf } from "../abilities/triggers.ts";
import type { Vocabulary } from "../abilities/vocabulary.ts";
import type { Intent } from "../action.ts";
import { asWritten, type Written } from "../fields.ts";
import type { Fighter, Item, RulesetTypes } from "../state.ts";
import type { Plan, Situation } from "./policy.ts";

/** What only the ruleset can judge. */
export interface Taste<R extends RulesetTypes> {
  intentOf(trigger: Written): Intent | undefined;
  /** Whether a step other than `apply` and `remove` would do its recipient any good, or any harm. */
  wants(step: Written, recipient: Fighter<R>): boolean;
  /** How a spell or a consumable is used. */
  planFor(item: Item, targets: string[]): Plan | undefined;
}

/** The `use` triggers worth using now. One that costs nothing and has no limit could be used for ever, so it is skipped. */
export function* abilityPlans<R extends RulesetTypes>(
  { ctx, self, foe }: Situation<R>,
  words: Vocabulary<R>,
  taste: Taste<R>,
): Generator<Plan> {
  const bears = (one: Fighter<R>, status: unknown): boolean =>
    one.system.borne.some(({ key }) => key === status) || words.is(one, "status", String(status), {});
  const isWanted = (step: Written, recipient: Fighter<R>): boolean => {
    if ("apply" in step) return !bears(recipient, step.apply);
    if ("remove" in step) return bears(recipient, step.remove);
    return !("say" in step || "step" in step) && taste.wants(step, recipient);
  };
  for (const { id, source, ability } of triggersOf(words, self, "use")) {
    const { written } = ability;
    const { who = "self", uses, recharge, cost = {} } = written;
    const isFree = !uses && !recharge && Object.values(asWritten(cost)).every((price) => price === "free");
    const intent = taste.intentOf(written);
    const item = source.scope === "used" ? source.item : undefined;
    const onFoe = item ? intent === "harm" : who !== "self" && !("allies" in asWritten(who)) && intent !== "help";
    const targets = onFoe ? [foe.id] : [];
    if (!stepsOf(written).some((step) => isWanted(step, onFoe ? foe : self))) continue;
    const [radius] = Object.values(asWritten(who));
    const isFar = onFoe && typeof radius === "number" && !written.aroundOther && !ctx.inReach(self, foe, radius);
    const plan = item
      ? taste.planFor(item, targets)
      : !isFree && !isFar && { action: "useAbility", targets, options: { ability: id } };
    if (plan) yield plan;
  }
}
