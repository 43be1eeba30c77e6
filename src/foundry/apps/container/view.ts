/** What a chest's or a merchant's sheet shows to one customer. */
import { copy, readPath } from "../../../engine/json.ts";
import { bargainOf, pricesOf } from "../../../engine/trade.ts";
import { tr } from "../../host/i18n.ts";
import { containerData } from "../../world/containers.ts";
import { fighterOf, itemOf, rulesetOf } from "../../world/fighters.ts";
import { type Load, loadOf } from "../party/load.ts";
import { excerpt } from "../../ui/excerpt.ts";
import { customers, isPortable } from "./traders.ts";

interface Row {
  id: string;
  name: string;
  img: string | null | undefined;
  quantity: number;
  tip: string;
  /** Says that its bearer holds or wears it, so that it is not sold by a slip. */
  use: string | undefined;
  price: number;
  /** Whoever would pay for it cannot afford one. */
  dear: boolean;
  /** The customer's rules have such an item. */
  usable: boolean;
}

export interface TradeView {
  merchant: boolean;
  money: number;
  wares: Row[];
  customers: { id: string; name: string; chosen: boolean }[];
  customer?: { money: number; load: Load; items: Row[]; mayHaggle: boolean; haggled: boolean; bargain: number };
}

function useOf(document: Item.Implementation): string | undefined {
  const ruleset = rulesetOf(document);
  const item = ruleset && itemOf(ruleset, document);
  if (!item || !ruleset.isInUse?.(item, [item])) return undefined;
  // Gear counts as in use wherever it is; what is held or worn stops once it is let go.
  const loose = copy(item);
  ruleset.release(loose);
  return ruleset.isInUse(loose, [loose]) ? undefined : tr("worn" in item.system ? "container.worn" : "container.held");
}

export function tradeView(container: Actor.Implementation, customer: Actor.Implementation | undefined): TradeView {
  const data = containerData(container);
  const bargain = customer && bargainOf(fighterOf(customer), container.uuid, game.time.worldTime);
  const purses = { buy: customer ? fighterOf(customer).system.money : Infinity, sell: data.money };
  const rowsOf = ({ items }: Actor.Implementation, deal: "buy" | "sell"): Row[] =>
    items.contents
      .filter(isPortable)
      .map((item) => {
        const price = pricesOf(Number(readPath(item.system, ["price"])), data, bargain)[deal];
        return {
          id: item.id ?? "",
          name: item.name,
          img: item.img,
          tip: excerpt(String(readPath(item.system, ["description"]) ?? "")),
          use: deal === "sell" ? useOf(item) : undefined,
          quantity: Number(readPath(item.system, ["quantity"])),
          price,
          dear: price > purses[deal],
          usable: rulesetOf(item) === rulesetOf(customer),
        };
      })
      .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
  return {
    merchant: data.merchant,
    money: data.money,
    wares: rowsOf(container, "buy"),
    customers: [...new Set([customer ?? [], customers()].flat())].map((actor) => ({
      id: actor.uuid,
      name: actor.name,
      chosen: actor === customer,
    })),
    customer: customer && {
      money: purses.buy,
      load: loadOf(customer),
      items: rowsOf(customer, "sell"),
      mayHaggle: data.merchant && bargain === undefined && rulesetOf(customer)?.haggle !== undefined,
      haggled: data.merchant && bargain !== undefined,
      bargain: bargain ?? 0,
    },
  };
}
