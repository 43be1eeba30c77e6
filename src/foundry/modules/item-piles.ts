import { CONTAINER } from "../../engine/container.ts";
import { filled } from "../../engine/fields.ts";
import type { Item as RulesItem } from "../../engine/state.ts";
import { RULESETS } from "../../rules/index.ts";
import { tr } from "../host/i18n.ts";
import { iconPath } from "../host/system.ts";
import { rulesetOf } from "../world/fighters.ts";

/** Raise this when the settings below change: only then does Item Piles replace those stored in a world. */
const VERSION = "1.1.0";

interface ItemData {
  type?: string;
  name?: string;
  system?: Record<string, unknown>;
}

interface ItemPiles {
  API: { addSystemIntegration(data: Record<string, unknown>): void };
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
    }
  }
}

/** Unequips an item that is being transferred. Item Piles also calls this with an empty object. */
function released(data: ItemData): ItemData {
  const { type = "", name = "" } = data;
  const ruleset = rulesetOf({ type });
  const fields = ruleset?.items[type];
  if (!ruleset || !fields) return data;
  const item = { id: "", type, name, system: filled(fields, data.system) as RulesItem["system"] };
  ruleset.release(item);
  return { ...data, system: { ...item.system } };
}

const typesWhere = (fits: (fields: Record<string, unknown>) => boolean): string[] =>
  RULESETS.flatMap(({ items }) => Object.entries(items).flatMap(([type, { shape }]) => (fits(shape) ? type : [])));

export function register(): void {
  Hooks.once("item-piles-ready", () => {
    (game as { itempiles?: ItemPiles }).itempiles?.API.addSystemIntegration({
      VERSION,
      ACTOR_CLASS_TYPE: CONTAINER,
      ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
      ITEM_PRICE_ATTRIBUTE: "system.price",
      ITEM_FILTERS: [
        { path: "type", filters: typesWhere((fields) => !("quantity" in fields)).join(",") },
        { path: "system.natural", filters: "true" },
      ],
      // Items made by hand have no key, so the name counts too.
      ITEM_SIMILARITIES: ["type", "name", "system.key"],
      // Two swords stay two, so that each can be held and worn out.
      UNSTACKABLE_ITEM_TYPES: typesWhere((fields) => "wear" in fields),
      ITEM_TRANSFORMER: released,
      CURRENCIES: [
        {
          type: "attribute",
          name: tr("field.money"),
          img: iconPath("table.action.pay"),
          abbreviation: tr("modules.coins", { n: "{#}" }),
          data: { path: "system.money" },
          primary: true,
          exchangeRate: 1,
        },
      ],
    });
  });
}
