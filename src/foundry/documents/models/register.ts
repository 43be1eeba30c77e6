import { zoneType } from "../../../engine/scene-marks.ts";
import { actorTypes } from "../../../engine/ruleset.ts";
import { RULESETS } from "../../../rules/index.ts";
import { ContainerModel } from "./container.ts";
import { fighterModel, gaugeNames, itemModel } from "./models.ts";
import { ExchangeModel, RequestModel } from "./messages.ts";
import type { ActorModels, ItemModels } from "./subtypes.ts";
import { zoneModel } from "./zone.ts";

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: ActorModels & { container: typeof ContainerModel };
    Item: ItemModels;
    ChatMessage: { exchange: typeof ExchangeModel; request: typeof RequestModel; waiting: typeof ExchangeModel };
  }
}

export function register(): void {
  for (const ruleset of RULESETS) {
    for (const type of actorTypes(ruleset)) {
      Object.assign(CONFIG.Actor.dataModels, { [type]: fighterModel(type, ruleset) });
      Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: gaugeNames(ruleset), value: [] } });
    }
    for (const [type, fields] of Object.entries(ruleset.items)) {
      Object.assign(CONFIG.Item.dataModels, { [type]: itemModel(type, ruleset, fields) });
    }
    Object.assign(CONFIG.RegionBehavior.dataModels, { [zoneType(ruleset)]: zoneModel(ruleset) });
    Object.assign(CONFIG.RegionBehavior.typeIcons, { [zoneType(ruleset)]: "fa-solid fa-fire" });
  }
  CONFIG.Actor.dataModels.container = ContainerModel;
  CONFIG.ChatMessage.dataModels.exchange = ExchangeModel;
  CONFIG.ChatMessage.dataModels.waiting = ExchangeModel;
  CONFIG.ChatMessage.dataModels.request = RequestModel;
}
