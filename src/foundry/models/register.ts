import { actorTypes } from "../../engine/ruleset.ts";
import { RULESETS } from "../../rules/index.ts";
import {
  ExchangeModel,
  type FighterModel,
  fighterModel,
  gaugeNames,
  type ItemModel,
  itemModel,
  RequestModel,
} from "./models.ts";

type RulesetId = "d100" | "d20";
type ItemType =
  | `${RulesetId}${"Weapon" | "Armour" | "Shield" | "Spell" | "Gear"}`
  | `d100${"Feature" | "WoundTable"}`
  | `d20${"Consumable" | "Technique" | "InjuryTable"}`;

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: Record<`${RulesetId}${"Character" | "Npc"}`, typeof FighterModel>;
    Item: Record<ItemType, typeof ItemModel>;
    ChatMessage: { exchange: typeof ExchangeModel; request: typeof RequestModel };
  }
}

export function register(): void {
  for (const ruleset of RULESETS) {
    for (const type of actorTypes(ruleset)) {
      Object.assign(CONFIG.Actor.dataModels, { [type]: fighterModel(type, ruleset) });
      Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: gaugeNames(ruleset), value: [] } });
    }
    for (const [type, fields] of Object.entries(ruleset.items)) {
      Object.assign(CONFIG.Item.dataModels, { [type]: itemModel(type, fields) });
    }
  }
  CONFIG.ChatMessage.dataModels.exchange = ExchangeModel;
  CONFIG.ChatMessage.dataModels.request = RequestModel;
}
