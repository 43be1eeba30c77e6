/** The fighters that the GM's tools and test requests apply to. */
import { actorTypes } from "../../../engine/ruleset.ts";
import { offeredRulesets } from "../../host/settings.ts";
import { rulesetOf } from "../../world/fighters.ts";

export const selected = (): string[] =>
  canvas?.tokens?.controlled.flatMap(({ actor }) => (actor && rulesetOf(actor) ? actor.uuid : [])) ?? [];

export const party = (): string[] =>
  game.actors
    .filter(
      (actor) => offeredRulesets().some((ruleset) => actorTypes(ruleset)[0] === actor.type) && actor.hasPlayerOwner,
    )
    .map(({ uuid }) => uuid);
