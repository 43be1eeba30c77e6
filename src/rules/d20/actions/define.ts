/** What the actions share: checking that the fighter can act, and paying the price. */
import { checkAllowed, checkPrice, type Cost, pay, type Price, priceLabel, priceOf } from "../budget.ts";
import { isStanding } from "../derived/index.ts";
import type { Page } from "../log.ts";
import type { D20Action, D20Use } from "../fields/index.ts";
import { FORBIDDEN_GROUPS } from "../derived/terms.ts";

export interface ActionDefinition extends Omit<D20Action, "cost"> {
  rule: Page;
  price: Cost | ((use: D20Use) => Price);
}

/** Defines an action that needs a standing fighter, and is paid for before it runs. */
export function defineAction({ price, offered, check, run, ...rest }: ActionDefinition): D20Action {
  const listed = typeof price === "string" ? (): Price => ({ cost: price }) : price;
  return {
    ...(rest.attack && { intent: "harm" }),
    ...rest,
    offered: (use) => isStanding(use.self) && (offered?.(use) ?? true),
    cost(use) {
      const { cost, pool, amount = 0, occasion } = listed(use);
      return priceLabel({ cost, pool, amount: pool && priceOf(use.ctx, use.self, pool, amount, occasion) });
    },
    check(use) {
      checkPrice(use.ctx, use.self, listed(use));
      checkAllowed(use.ctx, use.self, "acting", FORBIDDEN_GROUPS.find((group) => group === rest.group) ?? "acting");
      check?.(use);
    },
    run(use) {
      if (pay(use.ctx, use.self, listed(use))) run(use);
    },
  };
}
