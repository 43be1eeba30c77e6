/** Who may trade at a chest or a merchant, and what may change hands. */
import { actorOf, itemOf, rulesetOf } from "../../world/fighters.ts";
import { party, selected } from "../gm-tools/party.ts";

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
