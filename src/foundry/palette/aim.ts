/** An enemy is usually still targeted from the last attack, and must not be handed a potion by accident. */
import { type Offer, offerFor } from "../../engine/offers.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { areEnemies, type World } from "../../engine/state.ts";

/** The action is meant for an ally, or is no attack and needs no target, yet is aimed at an enemy. */
export function helpsEnemy(world: World, { action, command }: Offer): boolean {
  if (!action.friendly && (action.attack || action.targets?.[0] !== 0)) return false;
  const [self, target] = [command.actor, command.targets?.[0]].map((id) => (id ? world.fighter(id) : undefined));
  return Boolean(self && target && areEnemies(self, target));
}

/** Drops such a target if it is all that stands in the way, as when bandaging oneself. */
export function reaimed(ruleset: Ruleset, world: World, offer: Offer): Offer {
  if (offer.refusal === undefined || !helpsEnemy(world, offer)) return offer;
  const alone = offerFor(ruleset, world, { ...offer.command, targets: [] });
  return alone && alone.refusal === undefined ? { ...alone, variant: offer.variant } : offer;
}
