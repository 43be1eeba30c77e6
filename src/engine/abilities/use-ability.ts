/** The action behind every `use` trigger. A ruleset lists it among its own, with the checks that its turns need. */
import type { Action, Intent, Use } from "../action.ts";
import { checkAim } from "../map/areas.ts";
import { hasLineTo } from "../map/walls.ts";
import type { Fighter, Item, RulesetTypes } from "../state.ts";
import { type Label, text } from "../text.ts";
import { holds } from "./compile.ts";
import { aimedShapeOf, recipientsOf } from "./recipients.ts";
import { costsOf, hindrance, labelOf, runTrigger, type Trigger, triggersOf, usesLeft } from "./triggers.ts";
import type { Situation, Vocabulary } from "./vocabulary.ts";
import type { Written } from "../fields.ts";

const vocabularyOf = ({ ctx }: Use): Vocabulary => ctx.ruleset.vocabulary ?? ctx.refuse(text("ability.refused.none"));

/** A spell's or a consumable's `use` belongs to the book's casting or using. */
export const usableBy = (words: Vocabulary, fighter: Fighter): Trigger[] =>
  triggersOf(words, fighter, "use").filter(({ source }) => source.scope !== "used");

const usable = (use: Use): Trigger[] => usableBy(vocabularyOf(use), use.self);

export const chosenAbility = (use: Use): Trigger =>
  usable(use).find(({ id }) => id === use.pick("ability")) ?? use.ctx.refuse(text("ability.refused.none"));

const situationOf = (use: Use, { source }: Trigger): Situation => ({
  words: vocabularyOf(use),
  bearer: use.self,
  source,
  occasion: { ctx: use.ctx, other: use.targets[0], item: source.item },
});

function costOf(use: Use): Label {
  const { actionCost, gauge } = vocabularyOf(use).terms;
  const parts = costsOf(chosenAbility(use)).map(([what, value]) => {
    if (what === "action") return text(`${actionCost?.labels}.${value}`);
    return what === "item"
      ? text("ability.cost.item", { value })
      : text("ability.cost.gauge", { gauge: text(`${gauge?.labels}.${what}`), value });
  });
  const cost = parts.length > 0 ? text("ability.cost.all", { parts }) : text("ability.cost.none");
  const uses = usesLeft(chosenAbility(use));
  return uses ? text("ability.cost.limited", { cost, ...uses }) : cost;
}

/** `check` refuses a fighter who cannot act at all. The texts are `<ruleset>.action.useAbility` and `.param.ability`. */
export const useAbility = <R extends RulesetTypes>(
  group: string,
  check: (use: Use<R>) => void,
  intentOf?: (trigger: Written) => Intent | undefined,
): Action<R> => ({
  id: "useAbility",
  group,
  targets: [0, 1],
  params: [
    {
      name: "ability",
      kind: "pick",
      spread: true,
      none: text("ability.refused.none"),
      options: (use) => usable(use).map((trigger) => ({ id: trigger.id, label: labelOf(trigger, use.self) })),
    },
  ],
  offered: (use) => usable(use).length > 0,
  cost: costOf,
  intent(use) {
    const written = usable(use).find(({ id }) => id === use.pick("ability"))?.ability.written;
    return written?.who === "other" ? intentOf?.(written) : undefined;
  },
  area: (use) => aimedShapeOf(chosenAbility(use).ability.written),
  affects: (use) =>
    recipientsOf(chosenAbility(use), situationOf(use, chosenAbility(use))).map(({ id }) => use.ctx.fighter(id)),
  check(use) {
    const { ctx, self } = use;
    const trigger = chosenAbility(use);
    const { who, aroundOther, range = 1 } = trigger.ability.written;
    check(use);
    const reason = hindrance(ctx, vocabularyOf(use), self, trigger);
    if (reason) ctx.limit(reason);
    const area = aimedShapeOf(trigger.ability.written);
    if (area && (ctx.command.aim || (area.shape !== "circle" && self.place && use.target.place)))
      checkAim(ctx, self, area);
    else if (who === "other" || aroundOther) {
      if (!ctx.inReach(self, use.target, Number(range)))
        ctx.limit(text("ability.refused.far", { range: Number(range) }));
      if (!hasLineTo(ctx, self, use.target)) ctx.limit(text("path.wall"));
    }
    if (!holds(trigger.ability, situationOf(use, trigger))) ctx.limit(text("ability.refused.conditions"));
  },
  run(use) {
    const trigger = chosenAbility(use);
    runTrigger(use.ctx, vocabularyOf(use), trigger, situationOf(use, trigger));
  },
});

/** What a macro of this item does, if the item has a `use` trigger. */
export function abilityOrder(
  words: Vocabulary,
  item: Item,
  bearer: Fighter,
): { action: string; options: { ability: string } } | undefined {
  const trigger = triggersOf(words, bearer, "use").find(({ source }) => source.item?.id === item.id);
  return trigger && { action: "useAbility", options: { ability: trigger.id } };
}
