/** The world as this user sees it on the map, so that a preview gives nobody away. */
import type { World } from "../../engine/state.ts";
import { isConcealed } from "./concealed.ts";
import { worldAround } from "./rules-world.ts";
import { sceneAndCombatOf, tokenOn } from "./scene-and-combat.ts";

/** Whether the token is on this user's screen. Foundry's `visible` counts vision and light. */
export const isInSight = (token: TokenDocument.Implementation | undefined): boolean =>
  Boolean(token?.actor && token.object?.visible && !isConcealed(token.actor.uuid, token));

/** The fighter's token, if this user is viewing the map on which it acts. */
export function tokenInView(actor: Actor.Implementation): TokenDocument.Implementation | undefined {
  const token = tokenOn(sceneAndCombatOf(actor), actor.uuid);
  return canvas?.ready && token?.object ? token : undefined;
}

/** The world around a fighter, without the tokens that this user cannot see. */
export function seenWorld(actor: Actor.Implementation): World {
  const [world, where] = [worldAround(actor), sceneAndCombatOf(actor)];
  const seen = world.present().filter((id) => id === actor.uuid || isInSight(tokenOn(where, id)));
  const ids = new Set(seen);
  return {
    ...world,
    present: () => seen,
    around: undefined,
    placeOf: (id) => (ids.has(id) ? world.placeOf(id) : null),
    fighter(id) {
      const fighter = world.fighter(id);
      return fighter && !ids.has(id) ? { ...fighter, place: null } : fighter;
    },
  };
}
