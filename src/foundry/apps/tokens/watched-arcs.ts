/** Keeps the arc of each fighter on overwatch on the map, for those who may know of it. */
import { watchedOutline } from "../../../engine/map/preview.ts";
import { MAP_COLOURS, MapDrawing } from "../../ui/map-drawing.ts";
import { secretStatusKeys, statusKey } from "../../world/concealed.ts";
import { liveFighterOf, rulesetOf } from "../../world/fighters.ts";
import { worldAround } from "../../world/rules-world.ts";
import { isInSight, tokenInView } from "../../world/seen-world.ts";

const drawing = new MapDrawing("doomed-world.arcs");

function drawArcOf(token: TokenDocument.Implementation): void {
  const { actor } = token;
  const ruleset = rulesetOf(actor);
  const watch = actor && ruleset?.watchedArea?.(liveFighterOf(actor));
  if (!actor || !ruleset || !watch || !isInSight(token) || tokenInView(actor) !== token) return;
  const isOurs = actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER");
  if ((watch.unseen && !isOurs) || secretStatusKeys(actor.uuid).has(statusKey(watch.status))) return;
  const world = worldAround(actor);
  const [{ map }, fighter] = [world, world.fighter(actor.uuid)];
  const outline = map && fighter && !ruleset.isOut(fighter) && watchedOutline(ruleset, map, fighter);
  if (outline) drawing.outline(map, outline, actor.hasPlayerOwner ? MAP_COLOURS.friend : MAP_COLOURS.foe, 0.12);
}

export function drawArcs(): void {
  drawing.erase();
  if (canvas?.ready) for (const token of canvas.scene?.tokens ?? []) drawArcOf(token);
}
