import type { Action } from "./action.ts";
import type { Fighter, RulesetTypes } from "./state.ts";

/** Keeps these actions from a body that never had hands. One that has lost them is still told why it cannot. */
export const needsHands =
  <R extends RulesetTypes>(ids: readonly string[], isHanded: (fighter: Fighter<R>) => boolean) =>
  (action: Action<R>): Action<R> =>
    ids.includes(action.id)
      ? { ...action, offered: (use) => isHanded(use.self) && action.offered?.(use) !== false }
      : action;
