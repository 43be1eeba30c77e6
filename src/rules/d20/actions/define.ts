/** What the actions share: checking that the fighter can act, and paying the price. */
import { checkPrice, type Cost, pay, type Price, priceLabel } from "../budget.ts";
import { isStanding } from "../derived/index.ts";
import type { Page } from "../log.ts";
import type { D20Action, D20Use } from "../fields/index.ts";

export interface ActionDefinition extends Omit<D20Action, "cost"> {
  rule: Page;
  price: Cost | ((use: D20Use) => Price);
}

/** Defines an action that needs a standing fighter, and is paid for before it runs. */
export function defineAction({ price, offered, check, run, ...rest }: ActionDefinition): D20Action {
  const priceOf = typeof price === "string" ? (): Price => ({ cost: price }) : price;
  return {
    ...(rest.attack && { intent: "harm" }),
    ...rest,
    offered: (use) => isStanding(use.self) && (offered?.(use) ?? true),
    cost: (use) => priceLabel(priceOf(use)),
    check(use) {
      checkPrice(use.ctx, use.self, priceOf(use));
      check?.(use);
    },
    run(use) {
      if (pay(use.ctx, use.self, priceOf(use))) run(use);
    },
  };
}
