/** Finds the fighter that this user acts with, and the possible targets. */
import { distance } from "../../../engine/map/grid.ts";
import type { Offer } from "../../../engine/offers.ts";
import { areEnemies, type World } from "../../../engine/state.ts";
import { isConcealed } from "../../world/concealed.ts";
import { actorOf, rulesetOf } from "../../world/fighters.ts";
import { isHidden, ownerOf } from "../../world/secrets.ts";
import { sceneAndCombatOf, tokenOn } from "../../world/scene-and-combat.ts";

export interface Candidate {
  id: string;
  enemy: boolean;
  out: boolean;
  metres: number | undefined;
}

export const mayCommand = (actor: Actor.Implementation | null | undefined): actor is Actor.Implementation =>
  Boolean(actor?.isOwner && rulesetOf(actor));

/** Whether this user plays the fighter. A GM plays only those that have no player online. */
export const isPlayedHere = (fighter: string): boolean =>
  game.user.isGM ? ownerOf(fighter)?.isGM !== false : (actorOf(fighter)?.isOwner ?? false);

/** The selected token, or else the user's own character. */
export const selectedActor = (): Actor.Implementation | undefined =>
  [...(canvas?.tokens?.controlled.map(({ actor }) => actor) ?? []), actorOf(game.user.character?.uuid)].find(
    mayCommand,
  );

/** The user's targets, without the acting fighter, who may still be targeted from an earlier turn. */
export function targetsOf(self: Actor.Implementation): string[] {
  const ids = [...game.user.targets].flatMap(({ actor, document }) =>
    actor && !isConcealed(actor.uuid, document) ? actor.uuid : [],
  );
  return [...new Set(ids)].filter((id) => id !== self.uuid);
}

/** The distance between two fighters, or undefined if they are not on a map. */
export function metresBetween(world: World, one: string, other: string): number | undefined {
  const [from, to] = [world.placeOf(one), world.placeOf(other)];
  return world.map && from && to ? distance(world.map, from, to) : undefined;
}

/** Whether the rules need a distance that no map gives. */
export function lacksDistance(world: World, { action, command: { actor = "", targets = [] } }: Offer): boolean {
  if (action.needsDistance && !world.placeOf(actor)) return true;
  return targets.some((id) => id !== actor && metresBetween(world, actor, id) === undefined);
}

function othersKnown(world: World, self: Actor.Implementation): string[] {
  const others = world.present().filter((id) => id !== self.uuid);
  if (others.length === 0) {
    const listed = game.actors.filter(
      (actor) => actor.visible && actor !== self && rulesetOf(actor) === rulesetOf(self),
    );
    return listed.map(({ uuid }) => uuid);
  }
  if (game.user.isGM) return others;
  const stage = sceneAndCombatOf(self);
  const combatants = new Set(world.fight?.seats.map(({ id }) => id));
  return others.filter((id) => {
    const [actor, token] = [actorOf(id), tokenOn(stage, id)];
    return actor && !isHidden(actor, token) && (combatants.has(id) || token?.object?.visible);
  });
}

const rankOf = ({ enemy, out }: Candidate): number => (out ? 2 : enemy ? 0 : 1);

/** Everyone else whom the user knows to be there: enemies first, the fallen last, and the nearest first. */
export function candidatesFor(world: World, self: Actor.Implementation): Candidate[] {
  const [me, ruleset] = [world.fighter(self.uuid), rulesetOf(self)];
  return othersKnown(world, self)
    .map((id) => {
      const other = world.fighter(id);
      const [enemy, out] = [Boolean(me && other && areEnemies(me, other)), Boolean(other && ruleset?.isOut(other))];
      return { id, enemy, out, metres: metresBetween(world, self.uuid, id) };
    })
    .sort((a, b) => rankOf(a) - rankOf(b) || (a.metres ?? 0) - (b.metres ?? 0));
}
