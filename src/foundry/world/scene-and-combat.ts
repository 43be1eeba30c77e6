/** Finds the scene, the combat and the token that a fighter acts from. */
import type { SceneAndCombat } from "../host/exchange.ts";
import { hasNoMap, fightStateOf, turnKey } from "./fight.ts";
import { actorOf } from "./fighters.ts";

export const sceneOf = ({ scene }: SceneAndCombat): Scene.Implementation | undefined => game.scenes.get(scene ?? "");
export const combatOf = ({ combat }: SceneAndCombat): Combat.Implementation | undefined =>
  game.combats.get(combat ?? "");

export function sceneAndCombatOfCombat(combat: Combat.Implementation): SceneAndCombat {
  const scene = combat.scene ?? combat.combatants.find(({ token }) => Boolean(token))?.token?.parent;
  return { scene: scene?.id ?? null, combat: combat.id };
}

/** The scene that the acting user is looking at; null for none. */
type Viewed = Scene.Implementation | null | undefined;

const tokensOf = (actor: Actor.Implementation, scene: Scene.Implementation): TokenDocument.Implementation[] =>
  scene.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id);

const combatantIn = (
  combat: Combat.Implementation,
  actor: Actor.Implementation,
): Combatant.Implementation | undefined => combat.combatants.find((one) => one.actor === actor);

/** The scene and the combat for an actor in `combat`; nothing if they are not in it. */
export function sceneAndCombatIn(
  combat: Combat.Implementation | undefined,
  actor: Actor.Implementation,
): SceneAndCombat | undefined {
  const combatant = combat && combatantIn(combat, actor);
  if (!combat || !combatant) return undefined;
  return {
    scene: (actor.token ?? combatant.token)?.parent?.id ?? sceneAndCombatOfCombat(combat).scene,
    combat: combat.id,
  };
}

/**
 * The combats that an actor may be acting in, seen from the scene `viewed`; more than one is a tie. If the actor has a
 * token on that scene, combats on other maps are left out. A started combat is preferred, and then one on that map.
 */
export function fightsOf(actor: Actor.Implementation, viewed: Viewed = game.scenes.current): Combat.Implementation[] {
  const own = game.combats.filter((combat) => combatantIn(combat, actor) !== undefined);
  if (own.length === 0) return own;
  const acting = actor.token?.parent ?? (viewed && tokensOf(actor, viewed).length > 0 ? viewed : undefined);
  const isHere = (combat: Combat.Implementation): boolean =>
    acting !== undefined && !hasNoMap(combat) && sceneAndCombatIn(combat, actor)?.scene === acting.id;
  const rank = (combat: Combat.Implementation): number =>
    2 * Number(fightStateOf(combat).phase === "running") + Number(isHere(combat));
  const possible = own.filter((combat) => !acting || isHere(combat) || hasNoMap(combat));
  const best = Math.max(...possible.map(rank));
  return possible.filter((combat) => rank(combat) === best);
}

/**
 * The combat that this user chose in a tie, by fighter. The choice lasts until a turn passes in one of the tied
 * combats.
 */
const choices = new Map<string, { tie: string; combat: Combat.Implementation }>();
const tieOf = (fights: Combat.Implementation[]): string => fights.map((one) => `${one.id} ${turnKey(one)}`).join();

export function chooseFight(actor: Actor.Implementation, combat: Combat.Implementation): void {
  choices.set(actor.uuid, { tie: tieOf(fightsOf(actor)), combat });
}

export function chosenFight(
  actor: Actor.Implementation,
  fights: Combat.Implementation[],
): Combat.Implementation | undefined {
  const choice = choices.get(actor.uuid);
  return choice?.tie === tieOf(fights) ? choice.combat : undefined;
}

/**
 * The scene and the combat that an actor is in. In a tie with no choice made, it prefers the combat in which it is
 * their turn.
 */
export function sceneAndCombatOf(
  actor: Actor.Implementation | undefined,
  viewed: Viewed = game.scenes.current,
): SceneAndCombat {
  const outside = { scene: (actor?.token?.parent ?? viewed)?.id ?? null, combat: null };
  if (!actor) return outside;
  const fights = fightsOf(actor, viewed);
  const combat =
    chosenFight(actor, fights) ?? fights.find((one) => fightStateOf(one).current === actor.uuid) ?? fights[0];
  return sceneAndCombatIn(combat, actor) ?? outside;
}

/** The scene whose tokens count. A fight with no map may still take its surroundings from one. */
export function mapOf(where: SceneAndCombat): Scene.Implementation | undefined {
  const combat = combatOf(where);
  return combat && hasNoMap(combat) ? undefined : sceneOf(where);
}

/** A fighter's token on the scene. If a linked actor has several, the one in the combat is used. */
export function tokenOn(where: SceneAndCombat, fighter: string): TokenDocument.Implementation | undefined {
  const [scene, actor] = [mapOf(where), actorOf(fighter)];
  if (!scene || !actor) return undefined;
  if (actor.token) return actor.token.parent === scene ? actor.token : undefined;
  const own = tokensOf(actor, scene);
  const inCombat = own.length > 1 && combatOf(where)?.combatants.find(({ token }) => own.some((one) => one === token));
  return (inCombat && inCombat.token) || own[0];
}
