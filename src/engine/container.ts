/** A chest, a merchant or a party's stash. It has money and items and no rules, so it serves every ruleset. */
import { count, decimal, flag, object, type ValueOf } from "./fields.ts";

export const CONTAINER = "container";

export const containerFields = object({
  money: decimal(),
  merchant: flag(),
  /** What a merchant asks, and what a merchant pays, as percentages of an item's price. */
  sellsAt: count(100, 10000),
  buysAt: count(50, 10000),
});

export type ContainerData = ValueOf<typeof containerFields>;
export type TradeTerms = Pick<ContainerData, "merchant" | "sellsAt" | "buysAt">;
