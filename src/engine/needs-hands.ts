import type { Action } from "./action.ts";
import type { Fighter, RulesetTypes } from "./state.ts";

/** Hides these actions from a body that never had hands. A fighter who has lost them sees the action, with a refusal. */
export const needsHands =
  <R extends RulesetTypes>(ids: readonly string[], isHanded: (fighter: Fighter<R>) => boolean) =>
  (action: Action<R>): Action<R> =>
    ids.includes(action.id)
      ? { ...action, offered: (use) => isHanded(use.self) && action.offered?.(use) !== false }
      : action;
