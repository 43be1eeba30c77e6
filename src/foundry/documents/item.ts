import { text } from "../../engine/text.ts";
import { notify } from "../i18n.ts";
import { itemPicture } from "../system.ts";
import { rulesetOf } from "../world/fighters.ts";

export class DoomedItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = data?.type ?? "";
    return rulesetOf({ type }) ? { img: itemPicture(type) } : super.getDefaultArtwork(data);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const [own, bearers] = [rulesetOf(this), rulesetOf(this.parent)];
    if (!own || !bearers || (own === bearers && !own.tableTypes.includes(this.type))) return undefined;
    notify(
      "warn",
      text(own === bearers ? "document.tableOnActor" : "document.otherRulesetItem", {
        name: this.name,
        ruleset: bearers.id,
      }),
    );
    return false;
  }
}
