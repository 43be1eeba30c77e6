/** Puts a scene, a combat and the world's settings together as the world that the rules see. */
import { filled } from "../../engine/fields.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Fighter, Shapes, State, World } from "../../engine/state.ts";
import type { Stage } from "../authority/record.ts";
import { limits, rulesetSettings } from "../settings.ts";
import { SYSTEM_ID } from "../system.ts";
import { fightOf, progressOf } from "./fight.ts";
import { actorOf, fighterOf, rulesetFor, rulesetOf } from "./fighters.ts";
import { groundOf, placeOf } from "./map.ts";
import { tablesOf } from "./tables.ts";

export const surroundingsOf = <R extends Shapes>(
  scene: Scene.Implementation | undefined,
  ruleset: Ruleset<R>,
): R["surroundings"] => filled(ruleset.surroundings, scene?.flags[SYSTEM_ID]?.surroundings?.[ruleset.id]);

export async function saveSurroundings(scene: Scene.Implementation, ruleset: Ruleset, values: object): Promise<void> {
  await scene.update({ flags: { [SYSTEM_ID]: { surroundings: { [ruleset.id]: values } } } });
}

export const sceneOf = ({ scene }: Stage): Scene.Implementation | undefined => game.scenes.get(scene ?? "");
export const combatOf = ({ combat }: Stage): Combat.Implementation | undefined => game.combats.get(combat ?? "");

export function stageOfCombat(combat: Combat.Implementation): Stage {
  const scene = combat.scene ?? combat.combatants.find(({ token }) => Boolean(token))?.token?.parent;
  return { scene: scene?.id ?? null, combat: combat.id };
}

/** Where an actor is now: its fight, one under way for choice, and its token's scene or else the one being viewed. */
export function stageAround(actor: Actor.Implementation | undefined): Stage {
  let found: Combatant.Implementation | undefined;
  for (const combat of actor ? game.combats : []) {
    const combatant = combat.combatants.find((one) => one.actor === actor);
    if (combatant && (!found || progressOf(combat).phase === "running")) found = combatant;
  }
  const scene = actor?.token?.parent ?? found?.token?.parent ?? game.scenes.current;
  return { scene: scene?.id ?? null, combat: found?.parent?.id ?? null };
}

/** A fighter's token on the stage. Of a linked actor's several, the one in the fight counts. */
export function tokenOn(stage: Stage, fighter: string): TokenDocument.Implementation | undefined {
  const [scene, actor] = [sceneOf(stage), actorOf(fighter)];
  if (!scene || !actor) return undefined;
  if (actor.token) return actor.token.parent === scene ? actor.token : undefined;
  const own = scene.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id);
  const seated = own.length > 1 && combatOf(stage)?.combatants.find(({ token }) => own.some((one) => one === token));
  return (seated && seated.token) || own[0];
}

/** Fighters are read on first use and then kept, so a world is good only until the next write. */
export function worldOn(ruleset: Ruleset, stage: Stage): World {
  const [scene, combat] = [sceneOf(stage), combatOf(stage)];
  const fight = combat ? fightOf(combat, ruleset) : null;
  const fighters = new Map<string, Fighter>();
  const seated = (): string[] | undefined => fight?.seats.map(({ id }) => id);
  const onMap = (): string[] =>
    scene?.tokens.contents.flatMap(({ actor }) => (actor && rulesetOf(actor) === ruleset ? actor.uuid : [])) ?? [];
  let present: string[] | undefined;
  return {
    fight,
    time: game.time.worldTime,
    ground: scene ? groundOf(scene, () => (seated() ?? onMap()).flatMap((id) => tokenOn(stage, id) ?? [])) : null,
    surroundings: surroundingsOf(scene, ruleset),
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
      if (actor && rulesetOf(actor) === ruleset) fighters.set(id, fighterOf(actor, tokenOn(stage, id)));
      return fighters.get(id);
    },
  };
}

export const worldAround = (actor: Actor.Implementation): World => worldOn(rulesetFor(actor), stageAround(actor));

/** A world as plain data, with the fighters named; for a worker or a file. */
export function snapshotOf(world: World, ids: readonly string[] = world.present()): State {
  const { fight, time, ground, surroundings, settings, limits, tables } = world;
  const fighters = ids.flatMap((id) => world.fighter(id) ?? []);
  return { fighters, fight, time, ground: ground && { ...ground }, surroundings, settings, limits, tables };
}
