/** What state a fighter is in. Nothing here asks abilities, whose conditions read it. */
import { hasLostSight } from "./body.ts";
import type { BorneEffect, FighterData } from "../fields/index.ts";

export function hasEffect(fighter: FighterData, effect: BorneEffect): boolean {
  for (const { id } of fighter.system.effects) if (id === effect) return true;
  return false;
}

export const isBlind = (fighter: FighterData): boolean => hasEffect(fighter, "blind") || hasLostSight(fighter);

export const isStanding = ({ system }: FighterData): boolean => system.state === "standing" && system.health.value > 0;

export const isGrounded = (fighter: FighterData): boolean =>
  hasEffect(fighter, "dominated") || hasEffect(fighter, "prone");

export const isDead = ({ system }: FighterData): boolean => system.state === "dead";

/** Whether the fighter is at 0 health but rolls no saves. */
export const isStable = ({ system: { state } }: FighterData): boolean =>
  state === "stable" || state === "knockedOut" || state === "maimed";

export const isRollingSaves = ({ system: { state } }: FighterData): boolean => state === "dying" || state === "maiming";

/** Whether the fighter has fled, is frozen, or is still waiting to join the fight. */
export const isAway = ({ system: { bout } }: FighterData): boolean => bout.fled || bout.frozen || bout.waiting > 0;

/** Whether the fighter is standing, present and not dazed. */
export const isAble = (fighter: FighterData): boolean =>
  isStanding(fighter) && !isAway(fighter) && !hasEffect(fighter, "dazed");
