/** Finds the scene, the combat and the token that a fighter acts from. */
import { filled } from "../../engine/fields.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { type Fighter, onTheirSide, type RulesetTypes, type State, type World } from "../../engine/state.ts";
import type { SceneAndCombat } from "../host/exchange.ts";
import { limits, rulesetSettings } from "../host/settings.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { fightOf, hasNoMap, fightStateOf, turnKey } from "./fight.ts";
import { actorOf, fighterOf, rulesetFor, rulesetOf } from "./fighters.ts";
import { sceneMapOf, placeOf } from "./map.ts";
import { tablesOf } from "./tables.ts";

export const surroundingsOf = <R extends RulesetTypes>(
  scene: Scene.Implementation | undefined,
  ruleset: Ruleset<R>,
): R["surroundings"] => filled(ruleset.surroundings, scene?.flags[SYSTEM_ID]?.surroundings?.[ruleset.id]);

export async function saveSurroundings(scene: Scene.Implementation, ruleset: Ruleset, values: object): Promise<void> {
  await scene.update({ flags: { [SYSTEM_ID]: { surroundings: { [ruleset.id]: values } } } });
}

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
function mapOf(stage: SceneAndCombat): Scene.Implementation | undefined {
  const combat = combatOf(stage);
  return combat && hasNoMap(combat) ? undefined : sceneOf(stage);
}

/** A fighter's token on the scene. If a linked actor has several, the one in the combat is used. */
export function tokenOn(stage: SceneAndCombat, fighter: string): TokenDocument.Implementation | undefined {
  const [scene, actor] = [mapOf(stage), actorOf(fighter)];
  if (!scene || !actor) return undefined;
  if (actor.token) return actor.token.parent === scene ? actor.token : undefined;
  const own = tokensOf(actor, scene);
  const seated = own.length > 1 && combatOf(stage)?.combatants.find(({ token }) => own.some((one) => one === token));
  return (seated && seated.token) || own[0];
}

/** The world as the rules read it. Fighters are cached on first use, so make a new one after any write. */
export function worldOn(ruleset: Ruleset, stage: SceneAndCombat): World {
  const [scene, combat] = [mapOf(stage), combatOf(stage)];
  const fight = combat ? fightOf(combat, ruleset) : null;
  const fighters = new Map<string, Fighter>();
  const seated = (): string[] | undefined => fight?.seats.map(({ id }) => id);
  const onMap = (): string[] =>
    scene?.tokens.contents.flatMap(({ actor }) => (actor && rulesetOf(actor) === ruleset ? actor.uuid : [])) ?? [];
  let present: string[] | undefined;
  return {
    fight,
    time: game.time.worldTime,
    map: scene ? sceneMapOf(scene, () => (seated() ?? onMap()).flatMap((id) => tokenOn(stage, id) ?? [])) : null,
    surroundings: surroundingsOf(sceneOf(stage), ruleset),
    settings: rulesetSettings(ruleset),
    limits: limits(),
    tables: tablesOf(ruleset),
    present: () => (present ??= [...new Set([...(seated() ?? []), ...onMap()])]),
    placeOf(id) {
      const token = tokenOn(stage, id);
      return token ? placeOf(token) : null;
    },
    fighter(id) {
      const actor = fighters.has(id) ? undefined : actorOf(id);
      if (actor && rulesetOf(actor) === ruleset)
        fighters.set(id, onTheirSide(fighterOf(actor, tokenOn(stage, id)), fight));
      return fighters.get(id);
    },
  };
}

export const worldAround = (actor: Actor.Implementation): World => worldOn(rulesetFor(actor), sceneAndCombatOf(actor));

/** A world as plain data, with the fighters named; for a worker or a file. */
export function snapshotOf(world: World, ids: readonly string[] = world.present()): State {
  const { fight, time, map, surroundings, settings, limits, tables } = world;
  const fighters = ids.flatMap((id) => world.fighter(id) ?? []);
  return { fighters, fight, time, map: map && { ...map }, surroundings, settings, limits, tables };
}
