/** Parameters that actions of every ruleset share, and reading their values back. */
import type { Param, Use } from "./action.ts";
import type { Option } from "./answers.ts";
import type { RulesetTypes } from "./state.ts";
import { type Text, text } from "./text.ts";

export const ONE_TARGET = [1, 1] as const;
export const AT_MOST_ONE_TARGET = [0, 1] as const;

export const inFight = <R extends RulesetTypes>({ ctx, self }: Use<R>): boolean => ctx.isFighting(self);

/** The value of a pick, if it is one of `values`. */
export const pickedIfAny = <R extends RulesetTypes, V extends string>(
  use: Use<R>,
  name: string,
  values: readonly V[],
): V | undefined => values.find((value) => value === use.pick(name));

/** The value of a pick, typed as one of the list that its options came from. */
export const picked = <R extends RulesetTypes, V extends string>(use: Use<R>, name: string, values: readonly V[]): V =>
  pickedIfAny(use, name, values) ?? use.ctx.refuse(text("refused.nothingToPick"));

export const itemOption = ({ id, name }: { id: string; name: string }): Option => ({ id, label: name });

/** A parameter that picks one of a fighter's items, such as the weapon of an attack. */
export interface ItemChoice<R extends RulesetTypes, T> {
  param: Param<R> & { kind: "pick" };
  /** The same parameter, shown in the palette as one row for each item. */
  spread: Param<R>;
  /** Whether there is anything to pick. */
  any(use: Use<R>): boolean;
  /** The picked item. */
  of(use: Use<R>): T;
}

/** `none` is the refusal when `list` gives nothing. */
export function chooseItem<R extends RulesetTypes, T extends { id: string }>(
  name: string,
  none: Text,
  list: (use: Use<R>) => T[],
  option: (item: T) => Option,
): ItemChoice<R, T> {
  // One use asks for its list several times, and attacks are the simulator's hot loop.
  let last: { use: Use<R>; items: T[] } | undefined;
  const items = (use: Use<R>): T[] => (last?.use === use ? last : (last = { use, items: list(use) })).items;
  const param = { name, kind: "pick" as const, options: (use: Use<R>) => items(use).map(option), none };
  return {
    param,
    spread: { ...param, spread: true },
    any: (use) => items(use).length > 0,
    of: (use) => items(use).find(({ id }) => id === use.pick(name)) ?? use.ctx.refuse(none),
  };
}
