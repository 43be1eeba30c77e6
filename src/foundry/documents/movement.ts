/** In a fight, a token moved by hand is stopped and sent as a `move` command, so that the rules can check it. */
import type { Command } from "../../engine/command.ts";
import type { Waypoint } from "../../engine/map/geometry.ts";
import { routeTo } from "../../engine/map/steps.ts";
import { same } from "../../engine/json.ts";
import { text } from "../../engine/text.ts";
import { exchangeIn, submit } from "../authority/client.ts";
import type { Exchange } from "../host/exchange.ts";
import { notify } from "../host/i18n.ts";
import { setting } from "../host/settings.ts";
import { isOwnWrite } from "../host/system.ts";
import { fightStateOf } from "../world/fight.ts";
import { fighterOf, rulesetOf } from "../world/fighters.ts";
import { placeOf, type Position } from "../world/map.ts";
import { combatOf, sceneAndCombatOf, tokenOn } from "../world/scene-and-combat.ts";
import { apps } from "./apps.ts";

/** The movement methods that place a token directly. From a GM they never count as the creature's own move. */
const PLACINGS = ["config", "paste"];

export type MovementWaypoint = Position & { intermediate?: boolean; action?: string };

interface Movement {
  method: string;
  passed: { waypoints: readonly MovementWaypoint[] };
  pending: Movement["passed"];
}

/** The running fight that this very token is in. */
function fightOf(token: TokenDocument.Implementation, actor: Actor.Implementation): Combat.Implementation | undefined {
  const where = sceneAndCombatOf(actor);
  const combat = combatOf(where);
  return combat && fightStateOf(combat).phase === "running" && tokenOn(where, actor.uuid) === token
    ? combat
    : undefined;
}

/**
 * Whether a drag spends movement. A player's always does; a GM's does only for a creature that they run and that may
 * move.
 */
function isMove(actor: Actor.Implementation, combat: Combat.Implementation, method: string): boolean {
  if (!game.user.isGM) return true;
  const played = game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  if (played || setting("reposition") || PLACINGS.includes(method)) return false;
  return fightStateOf(combat).current === actor.uuid || (rulesetOf(actor)?.hasFreeMove?.(fighterOf(actor)) ?? false);
}

/** The card of this fight that last moved the token, if the token still stands where it left it. */
function cardThatMoved(token: TokenDocument.Implementation, combat: Combat.Implementation): Exchange | undefined {
  for (const message of game.messages.contents.toReversed()) {
    const exchange = exchangeIn(message);
    if (exchange?.status !== "done" || exchange.stage.combat !== combat.id) continue;
    const move = exchange.changes.find(
      ({ subject }) => subject.kind === "place" && subject.fighter === token.actor?.uuid,
    );
    if (move) return same(move.after, placeOf(token)) ? exchange : undefined;
  }
  return undefined;
}

/**
 * Ctrl+Z undoes the move's card, which also gives back the movement spent. Returns true if there is no card, to let
 * Foundry undo it.
 */
function beforeUndo(token: TokenDocument.Implementation, combat: Combat.Implementation): boolean {
  if (!game.user.isGM) {
    notify("warn", text("path.undoByCard"));
    return false;
  }
  const card = cardThatMoved(token, combat);
  if (card) void apps.get().takeBack(card);
  return !card;
}

function pathOf(token: TokenDocument.Implementation, legs: readonly MovementWaypoint[]): Waypoint[] {
  const waypoints = legs.filter(({ intermediate }) => !intermediate);
  const stays = (waypoint: Position): boolean => same(placeOf(token, waypoint), placeOf(token));
  // Foundry reports a change of size as a movement too.
  if (waypoints.every(stays)) return [];
  return waypoints.flatMap((waypoint) => {
    const place = placeOf(token, waypoint);
    return place ? routeTo({ ...place, via: [waypoint] }) : [];
  });
}

/** The command that dropping a dragged token would send. Nothing if the drag spends no movement. */
export function moveByDrag(
  token: TokenDocument.Implementation,
  legs: readonly MovementWaypoint[],
): Command | undefined {
  const { actor } = token;
  const combat = actor && rulesetOf(actor) && fightOf(token, actor);
  if (!actor || !combat || !isMove(actor, combat, "dragging")) return undefined;
  const path = pathOf(token, legs);
  return path.length > 0 ? { action: "move", actor: actor.uuid, path } : undefined;
}

/** Lets through the method `api`, which is a macro, a module or a region. Every other method comes from a user. */
export function beforeTokenMoves(token: TokenDocument.Implementation, movement: Movement, operation: object): boolean {
  const { actor } = token;
  const { method } = movement;
  if (!actor || !rulesetOf(actor) || method === "api" || isOwnWrite(operation)) return true;
  const combat = fightOf(token, actor);
  const path = pathOf(token, [...movement.passed.waypoints, ...movement.pending.waypoints]);
  if (!combat || path.length === 0) return true;
  if (method === "undo") return beforeUndo(token, combat);
  if (!isMove(actor, combat, method)) return true;
  void submit({ action: "move", actor: actor.uuid, path });
  return false;
}
