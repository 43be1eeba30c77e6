/** What a chest's or a merchant's sheet shows to one customer. */
import { readPath } from "../../../engine/json.ts";
import { bargainOf, pricesOf } from "../../../engine/trade.ts";
import { containerData } from "../../world/containers.ts";
import { actorOf, fighterOf, itemOf, rulesetOf } from "../../world/fighters.ts";
import { party, selected } from "../gm-tools/party.ts";

interface Row {
  id: string;
  name: string;
  img: string | null | undefined;
  quantity: number;
  price: number;
  /** The customer's rules have such an item. */
  usable: boolean;
}

export interface TradeView {
  merchant: boolean;
  money: number;
  wares: Row[];
  customers: { id: string; name: string; chosen: boolean }[];
  customer?: { money: number; items: Row[]; mayHaggle: boolean; haggled: boolean; bargain: number };
}

/** The fighters that this user may trade with, the likeliest first. */
export const customers = (): Actor.Implementation[] =>
  [...new Set([...selected(), game.user.character?.uuid, ...party()])]
    .flatMap((id) => actorOf(id) ?? [])
    .filter((actor) => actor.isOwner && rulesetOf(actor));

export function isPortable(document: Item.Implementation): boolean {
  const ruleset = rulesetOf(document);
  const item = ruleset && itemOf(ruleset, document);
  return !!item && "quantity" in item.system && (ruleset.isPortable?.(item) ?? true);
}

export function tradeView(container: Actor.Implementation, customer: Actor.Implementation | undefined): TradeView {
  const data = containerData(container);
  const bargain = customer && bargainOf(fighterOf(customer), container.uuid, game.time.worldTime);
  const rowsOf = ({ items }: Actor.Implementation, deal: "buy" | "sell"): Row[] =>
    items.contents
      .filter(isPortable)
      .map((item) => ({
        id: item.id ?? "",
        name: item.name,
        img: item.img,
        quantity: Number(readPath(item.system, ["quantity"])),
        price: pricesOf(Number(readPath(item.system, ["price"])), data, bargain)[deal],
        usable: rulesetOf(item) === rulesetOf(customer),
      }))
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
      money: fighterOf(customer).system.money,
      items: rowsOf(customer, "sell"),
      mayHaggle: data.merchant && bargain === undefined && rulesetOf(customer)?.haggle !== undefined,
      haggled: data.merchant && bargain !== undefined,
      bargain: bargain ?? 0,
    },
  };
}
