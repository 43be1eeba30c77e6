/** The NPCs that the GM has left to play themselves. It lives in this tab alone, so a reload stops it. */
import { actorTypes } from "../../../engine/ruleset.ts";
import { actorOf, rulesetOf } from "../../world/fighters.ts";

export interface Run {
  combat: Combat.Implementation;
  /** Those who have yet to finish their turn. */
  waiting: Set<string>;
  stop: AbortController;
  /** Wakes the run while it is idle. Call it after adding to `waiting`. */
  wake?: () => void;
}

/** By the combat's id. */
export const runs = new Map<string, Run>();

/** Whether a fighter is the GM's to play: an NPC that no player owns. */
export function isGmsOwn(fighter: string | null | undefined): fighter is string {
  const actor = actorOf(fighter);
  const ruleset = rulesetOf(actor);
  return Boolean(actor && ruleset && actor.type === actorTypes(ruleset)[1] && !actor.hasPlayerOwner);
}
