import { endPassing } from "./abilities/borne.ts";
import { setCondition } from "./abilities/set-condition.ts";
import { type Action, resolveParams, Use, checkUse } from "./action.ts";
import { advancementActions } from "./advancement.ts";
import { fightActions } from "./fight-actions.ts";
import { handoverActions } from "./handover.ts";
import { endLinks } from "./links.ts";
import type { Ruleset } from "./ruleset.ts";
import type { RulesetTypes } from "./state.ts";
import type { Context } from "./context.ts";
import { type Text, text } from "./text.ts";
import { timeActions } from "./time.ts";
import { tradeActions } from "./trade.ts";

/** The actions that every ruleset has. Their text keys start with `table`, which stored cards fix. */
const SHARED: Action[] = [
  ...fightActions,
  ...handoverActions,
  ...tradeActions,
  ...timeActions,
  ...advancementActions,
  endLinks,
  setCondition,
];

const catalogues = new WeakMap<object, Map<string, Action>>();

export function actionsOf(ruleset: Ruleset): ReadonlyMap<string, Action> {
  let catalogue = catalogues.get(ruleset);
  if (!catalogue) {
    catalogue = new Map([...ruleset.actions, ...SHARED].map((action) => [action.id, action]));
    catalogues.set(ruleset, catalogue);
  }
  return catalogue;
}

/** The first part of an action's text keys. */
export const scopeOf = (ruleset: Ruleset, action: Action): string => (SHARED.includes(action) ? "table" : ruleset.id);

/** The key of an action's texts and of its icon. */
export const actionKey = (ruleset: Ruleset, action: Action): string =>
  `${scopeOf(ruleset, action)}.action.${action.id}`;

export const actionName = (ruleset: Ruleset, action: Action): Text => text(`${actionKey(ruleset, action)}.name`);

export function useOf<R extends RulesetTypes>(ctx: Context<R>): Use {
  const { action } = ctx.command;
  return new Use(ctx, actionsOf(ctx.ruleset).get(action) ?? ctx.refuse(text("refused.unknownAction", { action })));
}

/** Runs the context's command. It may be unwound by a Refusal or a Pause. */
export function perform<R extends RulesetTypes>(ctx: Context<R>): void {
  const use = useOf(ctx);
  resolveParams(use);
  checkUse(use);
  use.action.run(use);
  endPassing(ctx);
}
