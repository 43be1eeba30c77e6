/** Takes a token to where the rules have put its fighter. */
import type { Change } from "../../engine/changes.ts";
import type { Place } from "../../engine/map/geometry.ts";
import { same } from "../../engine/json.ts";
import { OWN_WRITE } from "../host/system.ts";
import { type Position, positionAt } from "./map.ts";

/** How long a token may rest at a checkpoint before it counts as stopped there, in milliseconds. */
const PATIENCE = 3000;

const isAt = ({ _source }: TokenDocument.Implementation, { x, y, elevation }: Position): boolean =>
  _source.x === x && _source.y === y && _source.elevation === elevation;

/**
 * Waits until the token has arrived. V13 resolves `move` at the first checkpoint, and the next command must not find
 * the token halfway.
 */
function arrival(token: TokenDocument.Implementation, end: Position): Promise<void> {
  return new Promise((resolve) => {
    let timer = setTimeout(finish, PATIENCE);
    const hook = Hooks.on("updateToken", (updated) => {
      if (updated !== token) return;
      clearTimeout(timer);
      timer = setTimeout(finish, isAt(token, end) ? 0 : PATIENCE);
    });
    function finish(): void {
      Hooks.off("updateToken", hook);
      resolve();
    }
  });
}

/** Moves a token along the change's route. An undo displaces it instead, so that no region on the way is triggered. */
export async function moveToken(token: TokenDocument.Implementation, { after, route = [] }: Change): Promise<void> {
  const place: unknown = after;
  const end = positionAt(token, place as Place);
  const legs = route.map(({ action, ...waypoint }) => ({
    ...positionAt(token, waypoint),
    ...(action && action in CONFIG.Token.movement.actions && { action }),
  }));
  const forward = same({ ...legs.at(-1), action: undefined }, end);
  // The rules have already checked the walls and the cost, and a GM may have overridden them.
  const options = { constrainOptions: { ignoreWalls: true, ignoreCost: true }, ...OWN_WRITE };
  const begun = await token.move(forward ? legs : [{ ...end, action: "displace" }], options);
  if (begun && game.release.generation < 14 && !isAt(token, end)) await arrival(token, end);
}
