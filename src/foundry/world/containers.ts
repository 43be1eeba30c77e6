/** Chests, merchants and the party's stash, which belong to no ruleset. */
import { CONTAINER, type ContainerData, containerFields } from "../../engine/container.ts";
import { filled } from "../../engine/fields.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Fighter } from "../../engine/state.ts";
import { itemOf } from "./fighters.ts";
import { placeOf } from "./map.ts";

export const isContainer = (actor: { type: string } | null | undefined): boolean => actor?.type === CONTAINER;

export const containerData = (actor: Actor.Implementation): ContainerData => filled(containerFields, actor.system);

/** A container as one ruleset sees it: a blank fighter with its money and that ruleset's items. */
export function containerOf(
  ruleset: Ruleset,
  actor: Actor.Implementation,
  token?: TokenDocument.Implementation,
): Fighter {
  const { money, merchant, sellsAt, buysAt } = containerData(actor);
  return {
    id: actor.uuid,
    name: actor.name,
    player: false,
    side: "neutral",
    place: token ? placeOf(token) : null,
    container: { merchant, sellsAt, buysAt },
    system: filled(ruleset.fighter, { money }),
    items: actor.items.contents.flatMap((item) => itemOf(ruleset, item) ?? []),
  };
}
