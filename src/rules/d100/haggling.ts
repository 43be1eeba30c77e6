import { type Degrees, toolsFor, toolTerm } from "./derived/index.ts";
import type { D100Context, D100Fighter } from "./fields/index.ts";
import { test } from "./rolls.ts";

/** How far a Trade test moves a price in the trader's favour, in percent. */
export const tradePercent = ({ passed, degrees }: Degrees): number => (passed ? 10 + 5 * Math.max(0, degrees - 1) : 0);

export const haggle = (ctx: D100Context, trader: D100Fighter): number =>
  tradePercent(test(ctx, trader, "trade", "test", toolTerm(toolsFor(trader, "trade")[0])));
