import { isRecord, readPath } from "../../engine/json.ts";
import { actionsOf } from "../../engine/perform.ts";
import { text } from "../../engine/text.ts";
import { chosenMode } from "../authority/client.ts";
import type { Reply } from "../authority/requests.ts";
import { notify, tr } from "../host/i18n.ts";
import { itemPicture } from "../host/system.ts";
import { actorOf, fighterOf, itemOf, rulesetFor, rulesetOf } from "../world/fighters.ts";
import { worldAround } from "../world/rules-world.ts";
import { apps } from "./apps.ts";
import { actAs, checkOptions, type CommandOptions, rulesForCall, type UseOptions, throwTypeError } from "./calls.ts";

function fightersIn(targets: unknown): string[] {
  if (!Array.isArray(targets))
    throwTypeError(text("invalid.at", { path: "targets", reason: text("invalid.list", { value: String(targets) }) }));
  return targets.map((who: unknown) => {
    const actor = actorOf(who instanceof Actor ? who.uuid : String(who));
    return actor?.uuid ?? throwTypeError(text("api.noFighter", { given: String(who) }));
  });
}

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

  override getRollData(): Record<string, unknown> {
    const derived = readPath(this.system, ["derived"]);
    const item = { ...this.system, ...(isRecord(derived) && derived), name: this.name };
    // Spreading the bearer's roll data would run all of its lazy getters.
    return Object.assign(this.parent?.getRollData() ?? {}, { item });
  }

  /** Takes the action that goes with the item. One that has none, or no bearer, is shown in the chat. */
  async use(options: UseOptions = {}): Promise<Reply | undefined> {
    checkOptions(options);
    const { targets: given, ...others } = options;
    const [actor, ruleset] = [this.parent, rulesetFor(this)];
    const item = itemOf(ruleset, this);
    if (actor && item && rulesetOf(actor)) {
      const rules = rulesForCall(actor, options);
      const targets = given === undefined ? apps.get().targetsOf(actor) : fightersIn(given);
      const world = worldAround(actor);
      const bearer = world.fighter(actor.uuid) ?? fighterOf(actor);
      const order = rules.orderFor(item, world.settings, bearer, world.fighter(targets[0] ?? ""));
      const aimed = order && actionsOf(ruleset).get(order.action)?.targets;
      if (order) return actAs(actor, order, others, aimed && targets);
    }
    await this.toChat({ mode: options.mode });
    return undefined;
  }

  /** Shows the item's picture, figures and description. */
  async toChat(options: Pick<CommandOptions, "mode"> = {}): Promise<ChatMessage.Implementation | undefined> {
    checkOptions(options);
    if (!this.testUserPermission(game.user, "OBSERVER")) throw new Error(tr("api.mayNotShow"));
    return apps.get().showInChat(this, options.mode ?? chosenMode());
  }
}
