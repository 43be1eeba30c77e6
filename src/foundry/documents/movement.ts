/** In a fight, dragging a token is a move: it is held back, and made by the rules if they allow it. */
import { text } from "../../engine/text.ts";
import { gmOnline, submit } from "../authority/client.ts";
import { notify } from "../i18n.ts";
import { setting } from "../settings.ts";
import { isOwnWrite } from "../system.ts";
import { progressOf } from "../world/fight.ts";
import { fighterOf, rulesetOf } from "../world/fighters.ts";
import { placeOf, type Position } from "../world/map.ts";
import { combatOf, stageAround, tokenOn } from "../world/stage.ts";

/** A GM moves a creature whose turn it is; any other drag of theirs only puts a token somewhere. */
function isMove(token: TokenDocument.Implementation, actor: Actor.Implementation): boolean {
  const [ruleset, stage] = [rulesetOf(actor), stageAround(actor)];
  const combat = combatOf(stage);
  if (!ruleset || !combat || progressOf(combat).phase !== "running" || tokenOn(stage, actor.uuid) !== token)
    return false;
  if (!game.user.isGM) return true;
  const played = game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  if (played || setting("reposition")) return false;
  return progressOf(combat).current === actor.uuid || (ruleset.hasFreeMove?.(fighterOf(actor)) ?? false);
}

interface Movement {
  method: string;
  passed: { waypoints: readonly (Position & { intermediate?: boolean })[] };
  pending: Movement["passed"];
}

export function beforeTokenMoves(token: TokenDocument.Implementation, movement: Movement, operation: object): boolean {
  const { actor } = token;
  const byPerson = movement.method === "dragging" || movement.method === "keyboard";
  if (!actor || !byPerson || isOwnWrite(operation) || !isMove(token, actor)) return true;
  if (!gmOnline()) {
    notify("warn", text("request.noGm"));
    return false;
  }
  const path = [...movement.passed.waypoints, ...movement.pending.waypoints]
    .filter(({ intermediate }) => !intermediate)
    .flatMap((waypoint) => placeOf(token, waypoint) ?? [])
    .map(({ x, y, elevation }) => ({ x, y, elevation }));
  if (path.length > 0) void submit({ action: "move", actor: actor.uuid, path });
  return false;
}
