import { abilityFields, bearerFields, usesSpent } from "./abilities/shapes.ts";
import { count, decimal, flag, html, integer, line, list, nullable, object, type ValueOf } from "./fields.ts";
import { total } from "./numbers.ts";

/** What every ruleset stores on a fighter. */
export const commonFighterFields = {
  /** The stable key of shipped or imported content; names are translated and never identify anything. */
  key: line(),
  notes: html(),
  /** Standing orders: `ask`, `best` or an option's id, by the topic of a question. */
  orders: list(object({ topic: line(), order: line() })),
  money: decimal(),
  /** Awards are positive and purchases negative; their sum is what is left to spend. A refund lowers `bought` by `steps`. */
  experience: list(object({ amount: integer(), note: line(), bought: line(), steps: count() })),
  /** The percentage haggled from each merchant, which holds for that day of the world's clock. */
  bargains: list(object({ with: line(), percent: integer(), day: integer() })),
  /** How dangerous a creature is; 0 is unrated. */
  threat: decimal(),
  /** The world time, in seconds, up to which this fighter's rest and injuries are settled. */
  settledAt: nullable(decimal(0, {})),
  ...bearerFields,
};

/** What every item stores. */
export const commonItemFields = {
  key: line(),
  description: html(),
  /** Its figures are this project's defaults, which the rulebook does not give. */
  house: flag(),
  ...abilityFields,
  usesSpent,
};

/** What an item that can be carried, bought and handed over adds. */
export const carriedFields = { quantity: count(1), weight: decimal(), price: decimal() };

/** Translation changes a name and keeps the key. What was made by hand has no key, and goes by its name. */
export const isSameContent = (one: { key: string; name: string }, other: { key: string; name: string }): boolean =>
  one.key && other.key ? one.key === other.key : one.name === other.name;

export const quantityOf = (items: readonly { system: { quantity: number } }[]): number =>
  total(items.map(({ system }) => system.quantity));

export const experienceLeft = ({ experience }: Pick<CommonFighter, "experience">): number =>
  total(experience.map(({ amount }) => amount));

export type CommonFighter = ValueOf<ReturnType<typeof object<typeof commonFighterFields>>>;
export type CommonItem = ValueOf<ReturnType<typeof object<typeof commonItemFields>>>;
