/** Puts a scene, a combat and the settings together as the `World` that the rules read. */
import { bearsAura } from "../../engine/abilities/auras.ts";
import { filled } from "../../engine/fields.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { type Fighter, onTheirSide, type RulesetTypes, type State, type World } from "../../engine/state.ts";
import type { SceneAndCombat } from "../host/exchange.ts";
import { limits, rulesetSettings } from "../host/settings.ts";
import { SYSTEM_ID } from "../host/system.ts";
import { containerOf, isContainer } from "./containers.ts";
import { fightOf } from "./fight.ts";
import { actorOf, fighterOf, liveFighterOf, rulesetFor, rulesetOf } from "./fighters.ts";
import { sceneMapOf, placeOf } from "./map.ts";
import { definitionsOf, tablesOf } from "./tables.ts";
import { sceneOf, combatOf, sceneAndCombatOf, mapOf, tokenOn } from "./scene-and-combat.ts";

export const surroundingsOf = <R extends RulesetTypes>(
  scene: Scene.Implementation | undefined,
  ruleset: Ruleset<R>,
): R["surroundings"] => filled(ruleset.surroundings, scene?.flags[SYSTEM_ID]?.surroundings?.[ruleset.id]);

export async function saveSurroundings(scene: Scene.Implementation, ruleset: Ruleset, values: object): Promise<void> {
  await scene.update({ flags: { [SYSTEM_ID]: { surroundings: { [ruleset.id]: values } } } });
}

/** The world as the rules read it. Fighters are cached on first use, so make a new one after any write. */
export function worldOn(ruleset: Ruleset, where: SceneAndCombat): World {
  const [scene, combat] = [mapOf(where), combatOf(where)];
  const fight = combat ? fightOf(combat, ruleset) : null;
  const fighters = new Map<string, Fighter>();
  const inCombat = (): string[] | undefined => fight?.seats.map(({ id }) => id);
  const onMap = (): string[] =>
    scene?.tokens.contents.flatMap(({ actor }) => (actor && rulesetOf(actor) === ruleset ? actor.uuid : [])) ?? [];
  let present: string[] | undefined;
  let auras: boolean | undefined;
  const everyone = (): string[] => (present ??= [...new Set([...(inCombat() ?? []), ...onMap()])]);
  const hasAura = (id: string): boolean => {
    const actor = actorOf(id);
    return !!actor && rulesetOf(actor) === ruleset && bearsAura(liveFighterOf(actor));
  };
  return {
    fight,
    time: game.time.worldTime,
    map: scene
      ? sceneMapOf(scene, ruleset, () => (inCombat() ?? onMap()).flatMap((id) => tokenOn(where, id) ?? []))
      : null,
    surroundings: surroundingsOf(sceneOf(where), ruleset),
    settings: rulesetSettings(ruleset),
    limits: limits(),
    tables: tablesOf(ruleset),
    definitions: definitionsOf(ruleset),
    present: everyone,
    hasAuras: () => (auras ??= everyone().some(hasAura)),
    placeOf(id) {
      const token = tokenOn(where, id);
      return token ? placeOf(token) : null;
    },
    fighter(id) {
      const actor = fighters.has(id) ? undefined : actorOf(id);
      if (actor && rulesetOf(actor) === ruleset)
        fighters.set(id, onTheirSide(fighterOf(actor, tokenOn(where, id)), fight));
      else if (actor && isContainer(actor)) fighters.set(id, containerOf(ruleset, actor, tokenOn(where, id)));
      return fighters.get(id);
    },
  };
}

export const worldAround = (actor: Actor.Implementation): World => worldOn(rulesetFor(actor), sceneAndCombatOf(actor));

/** A world as plain data, with the fighters named; for a worker or a file. */
export function snapshotOf(world: World, ids: readonly string[] = world.present()): State {
  const { fight, time, map, surroundings, settings, limits, tables, definitions } = world;
  const fighters = ids.flatMap((id) => world.fighter(id) ?? []);
  return { fighters, fight, time, map: map && { ...map }, surroundings, settings, limits, tables, definitions };
}
