/** Taking from a chest and putting into it; buying from a merchant, selling and haggling. */
import type { Action, Param, Use } from "./action.ts";
import type { TradeTerms } from "./container.ts";
import {
  type Carried,
  carriedBy,
  checkAtHand,
  checkMeeting,
  checkQuantity,
  handOver,
  itemParam,
  MOST,
  pay,
  pickedFrom,
  quantityParam,
} from "./handover.ts";
import { hundredths } from "./numbers.ts";
import { ONE_TARGET } from "./params.ts";
import type { Fighter } from "./state.ts";
import { mention, text } from "./text.ts";
import { DAY } from "./time.ts";

const dayOf = (time: number): number => Math.floor(time / DAY);

/** The percentage that the customer has haggled from this merchant today, if they have tried. */
export const bargainOf = (customer: Fighter, merchant: string, time: number): number | undefined =>
  customer.system.bargains.find((bargain) => bargain.with === merchant && bargain.day === dayOf(time))?.percent;

/**
 * What one piece costs and fetches. Haggling stops where the two prices meet, so a merchant never pays one customer
 * more than another is asked, and passing a thing round makes no money.
 */
export function pricesOf(price: number, { sellsAt, buysAt }: TradeTerms, bargain = 0): { buy: number; sell: number } {
  const percent = Math.min(bargain, sellsAt > buysAt ? (100 * (sellsAt - buysAt)) / (sellsAt + buysAt) : 0);
  const buy = hundredths((price * sellsAt * (100 - percent)) / 1e4);
  return { buy, sell: Math.min(buy, hundredths((price * buysAt * Math.max(0, 100 + percent)) / 1e4)) };
}

const container = (use: Use): Fighter => use.target;
const customer = (use: Use): Fighter => use.self;

function termsOf({ ctx, target }: Use, merchant: boolean): TradeTerms {
  if (target.container?.merchant !== merchant) ctx.refuse(text(merchant ? "trade.noMerchant" : "trade.noChest"));
  return target.container ?? ctx.refuse(text("trade.noChest"));
}

function costOf(use: Use, item: Carried, deal: "buy" | "sell"): number {
  const bargain = bargainOf(use.self, use.target.id, use.ctx.world.time);
  return hundredths(pricesOf(item.system.price, termsOf(use, true), bargain)[deal] * use.number("quantity"));
}

/** An action that moves an item from one party to the other, against money if `deal` is given. */
function moving(id: string, from: typeof customer, to: typeof customer, deal?: "buy" | "sell"): Action {
  const picked = (use: Use): Carried => pickedFrom(use, from(use)) ?? use.ctx.refuse(text("refused.itemGone"));
  return {
    id,
    withContainer: true,
    targets: ONE_TARGET,
    params: [itemParam(from), quantityParam(from)],
    check(use) {
      termsOf(use, deal !== undefined);
      checkQuantity(use, from(use));
      checkAtHand(use, from(use));
      const cost = deal ? costOf(use, picked(use), deal) : 0;
      if (cost > to(use).system.money) use.ctx.refuse(text(`trade.short.${deal}`, { cost }));
      checkMeeting(use);
    },
    run(use) {
      const cost = deal ? costOf(use, picked(use), deal) : 0;
      handOver(use.ctx, from(use), to(use), picked(use), use.number("quantity"));
      if (cost > 0) pay(use.ctx, to(use), from(use), cost);
    },
  };
}

function movingMoney(id: string, from: typeof customer, to: typeof customer): Action {
  const amount: Param = { name: "amount", kind: "number", min: 0.01, max: MOST, step: 0.01, initial: () => 1 };
  return {
    id,
    withContainer: true,
    targets: ONE_TARGET,
    params: [amount],
    check(use) {
      termsOf(use, false);
      const { money } = from(use).system;
      if (use.number("amount") > money) use.ctx.refuse(text("handover.poor", { money }));
      checkMeeting(use);
    },
    run: (use) => pay(use.ctx, from(use), to(use), use.number("amount")),
  };
}

const takeAll: Action = {
  id: "takeAll",
  withContainer: true,
  targets: ONE_TARGET,
  check(use) {
    const { ctx, target } = use;
    termsOf(use, false);
    if (carriedBy(ctx, target).length === 0 && target.system.money === 0) ctx.refuse(text("handover.nothing"));
    checkMeeting(use);
  },
  run({ ctx, self, target }) {
    for (const item of carriedBy(ctx, target)) handOver(ctx, target, self, item, item.system.quantity);
    if (target.system.money > 0) pay(ctx, target, self, target.system.money);
  },
};

const bargain: Action = {
  id: "bargain",
  withContainer: true,
  targets: ONE_TARGET,
  check(use) {
    const { ctx, self, target } = use;
    termsOf(use, true);
    if (!ctx.ruleset.haggle) ctx.refuse(text("trade.noHaggling"));
    if (bargainOf(self, target.id, ctx.world.time) !== undefined) ctx.refuse(text("trade.haggled"));
    checkMeeting(use);
  },
  run({ ctx, self, target }) {
    const [percent, day] = [ctx.ruleset.haggle?.(ctx, self) ?? 0, dayOf(ctx.world.time)];
    self.system.bargains = [
      ...self.system.bargains.filter((old) => old.day === day),
      { with: target.id, percent, day },
    ];
    ctx.log({ text: text(percent > 0 ? "trade.bargain" : "trade.noBargain", { who: mention(self), percent }) });
  },
};

export const tradeActions: Action[] = [
  moving("takeItem", container, customer),
  moving("putItem", customer, container),
  moving("buyItem", container, customer, "buy"),
  moving("sellItem", customer, container, "sell"),
  movingMoney("takeMoney", container, customer),
  movingMoney("putMoney", customer, container),
  takeAll,
  bargain,
];
