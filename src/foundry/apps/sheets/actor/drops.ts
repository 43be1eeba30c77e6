/** What dropping an item on an actor's sheet does. */
import { hasLearnt } from "../../../../engine/advancement.ts";
import { bodyFrom } from "../../../../engine/bodies.ts";
import type { Command } from "../../../../engine/command.ts";
import { readPath, same } from "../../../../engine/json.ts";
import { offerFor } from "../../../../engine/offers.ts";
import type { Item as RulesItem } from "../../../../engine/state.ts";
import { text } from "../../../../engine/text.ts";
import { submit } from "../../../authority/client.ts";
import { notify, say, tr } from "../../../host/i18n.ts";
import { wrongTargetWarning } from "../../action-dialog/wrong-target.ts";
import { confirmed } from "../../../ui/confirm.ts";
import { actorOf, fighterOf, itemOf, rulesetFor } from "../../../world/fighters.ts";
import { worldAround } from "../../../world/rules-world.ts";
import { writable } from "../common/document.ts";
import { presenterOf } from "../presenters/index.ts";

/** Asks for confirmation before an item is given to an enemy. */
async function isMeant(actor: Actor.Implementation, command: Command): Promise<boolean> {
  const offer = offerFor(rulesetFor(actor), worldAround(actor), command);
  const warning = offer && wrongTargetWarning(offer);
  return warning === undefined || confirmed(say(warning));
}

/**
 * The command that moves the item between actors. There is none for a GM's NPC in the sidebar, whose items are
 * copied.
 */
function handover({ uuid }: Actor.Implementation, { id, parent }: Item.Implementation): Command | undefined {
  const bearer = actorOf(parent?.uuid);
  if (!id || !bearer || (game.user.isGM && !bearer.isToken && !bearer.hasPlayerOwner)) return undefined;
  const options = { item: id };
  return bearer.isOwner
    ? { action: "give", actor: bearer.uuid, targets: [uuid], options }
    : { action: "loot", actor: uuid, targets: [bearer.uuid], options };
}

/**
 * Handles a dropped item: hands it over, adds it to a stack or copies it unequipped. False leaves the drop to
 * Foundry.
 */
export async function receive(actor: Actor.Implementation, dropped: Item.Implementation): Promise<boolean> {
  const ruleset = rulesetFor(actor);
  const item = itemOf(ruleset, dropped, "source");
  if (!item) {
    // For an owner Foundry goes on to create the item, which gives the reason.
    if (!actor.isOwner) notify("warn", text("document.otherRulesetItem", { name: dropped.name, ruleset: ruleset.id }));
    return false;
  }
  if (item.type === ruleset.bodies?.type && actor.isOwner) {
    await writable(actor).update({ system: { body: bodyFrom(item) } });
    return true;
  }
  const command = "quantity" in item.system && handover(actor, dropped);
  if (command && (await isMeant(actor, command))) await submit(command);
  else if (!actor.isOwner) notify("warn", text("sheet.onlyHandover"));
  if (command || !actor.isOwner) return Boolean(command);
  const twin = !("quantity" in item.system) && hasLearnt(fighterOf(actor), item);
  if (twin && !(await confirmed(tr("advancement.again", { name: item.name })))) return true;
  const quantity = (one: RulesItem): number => Number(readPath(one.system, ["quantity"]));
  const kind = (one: RulesItem): RulesItem => ({
    ...one,
    id: "",
    system: Object.assign({ ...one.system }, { quantity: 0 }),
  });
  if (presenterOf(ruleset).layouts[item.type]?.stacks) {
    for (const document of actor.items) {
      const pile = itemOf(ruleset, document, "source");
      if (!pile || !same(kind(pile), kind(item))) continue;
      await document.update({ system: { quantity: quantity(pile) + quantity(item) } });
      return true;
    }
  }
  if (!dropped.parent) return false;
  ruleset.release(item);
  await actor.createEmbeddedDocuments("Item", [{ ...dropped.toObject(), system: item.system }]);
  return true;
}
