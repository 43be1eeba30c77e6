/** Reads Foundry's actors and items as the plain data that the rules work on. */
import { filled } from "../../engine/fields.ts";
import type { Json } from "../../engine/json.ts";
import { actorTypes, type Ruleset } from "../../engine/ruleset.ts";
import type { Fighter, Item as RulesItem, Side } from "../../engine/state.ts";
import { RULESETS } from "../../rules/index.ts";
import { facingAndLightOf, placeOf } from "./map.ts";

export const rulesetById = (id: string): Ruleset | undefined => RULESETS.find((ruleset) => ruleset.id === id);

const BY_TYPE = new Map(
  RULESETS.flatMap((ruleset) => [...actorTypes(ruleset), ...Object.keys(ruleset.items)].map((type) => [type, ruleset])),
);

/** The ruleset that an actor or an item belongs to. */
export const rulesetOf = (document: { type: string } | null | undefined): Ruleset | undefined =>
  BY_TYPE.get(document?.type ?? "");

/** Like `rulesetOf`, but throws if the document's type is not one of this system's. */
export function rulesetFor(document: { type: string }): Ruleset {
  const ruleset = rulesetOf(document);
  if (!ruleset) throw new Error(`${document.type} is not a type of this system.`);
  return ruleset;
}

/** A fighter's id is its actor's UUID, which tells an unlinked token from its base actor. */
export function actorOf(fighter: string | null | undefined): Actor.Implementation | undefined {
  const [, scene, token = "", actor = ""] = /^(?:Scene\.(\w+)\.Token\.(\w+)\.)?Actor\.(\w+)$/.exec(fighter ?? "") ?? [];
  if (!scene) return game.actors.get(actor);
  // A token that has been linked, or given another actor, is no longer this fighter.
  const found = game.scenes.get(scene)?.tokens.get(token)?.actor;
  return found?.isToken && found.id === actor ? found : undefined;
}

/**
 * An item as the rules read it, or nothing for another ruleset's item. Pass `source` for the values without Active
 * Effects.
 */
export function itemOf(ruleset: Ruleset, item: Item.Implementation, values?: "source"): RulesItem | undefined {
  const fields = ruleset.items[item.type];
  if (!fields || !item.id) return undefined;
  const system = filled(fields, values ? item._source.system : item.system) as RulesItem["system"];
  return { id: item.id, type: item.type, name: item.name, system };
}

/** What Foundry keeps on an item beside the rules' data. */
export function hostDataOf(item: Item.Implementation): Json {
  const { img, effects, flags, sort } = item.toObject();
  return JSON.parse(JSON.stringify({ img, effects, flags, sort })) as Json;
}

/** The side that a fighter is on until a fight gives them another. */
export function usualSide(actor: Actor.Implementation, token?: TokenDocument.Implementation | null): Side {
  const { disposition } = token ?? actor.token ?? actor.prototypeToken;
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "friendly";
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "neutral" : "hostile";
}

/** An actor with its Active Effects applied. Without a token it has no place. */
export function fighterOf(actor: Actor.Implementation, token?: TokenDocument.Implementation): Fighter {
  const ruleset = rulesetFor(actor);
  const known = token ?? actor.token;
  return {
    id: actor.uuid,
    name: known?.name ?? actor.name,
    player: actor.type === actorTypes(ruleset)[0],
    side: usualSide(actor, token),
    place: token ? placeOf(token) : null,
    ...(token && facingAndLightOf(token)),
    system: filled(ruleset.fighter, actor.system),
    items: actor.items.contents.flatMap((item) => itemOf(ruleset, item) ?? []),
  };
}

/**
 * Like `fighterOf`, but shares the actor's data, which is quick enough for every actor at start-up. Treat it as read-
 * only.
 */
export function liveFighterOf(actor: Actor.Implementation): Fighter {
  const ruleset = rulesetFor(actor);
  const items = actor.items.contents
    .filter((item) => rulesetOf(item) === ruleset)
    .map(({ id, type, name, system }) => ({ id: id ?? "", type, name, system: system as RulesItem["system"] }));
  const [player, system] = [actor.type === actorTypes(ruleset)[0], actor.system as Fighter["system"]];
  return { id: "", name: actor.name, player, side: "neutral", place: null, system, items };
}

/** A nameless fighter with no items, and with `start`'s stored values or else the initial ones. */
export function blankFighter(ruleset: Ruleset, player: boolean, start?: Actor.Implementation): Fighter {
  const system = filled(ruleset.fighter, start?._source.system);
  return { id: "", name: "", player, side: "neutral", place: null, system, items: [] };
}
