import { actorTypes, type Ruleset } from "../../../engine/ruleset.ts";
import { offeredRulesets } from "../../host/settings.ts";
import { rulesetFor } from "../../world/fighters.ts";

export type Kind = "character" | "npc";

async function open(kind: Kind, [first, ...others]: Ruleset[], target?: Actor.Implementation): Promise<void> {
  if (!first) return;
  const id = `dw-creator-${target?.uuid.replaceAll(".", "-") ?? kind}`;
  const Maker =
    kind === "npc" ? (await import("./npc.ts")).NpcMaker : (await import("./character.ts")).CharacterCreator;
  await (foundry.applications.instances.get(id) ?? new Maker(id, [first, ...others], target)).render({ force: true });
}

/** Makes a new actor. */
export const startCreator = (kind: Kind): void => void open(kind, offeredRulesets());

/** Opens the creator on an existing blank actor, so the user needs no permission to create actors. */
export function openCreator(actor: Actor.Implementation): void {
  const ruleset = rulesetFor(actor);
  void open(actor.type === actorTypes(ruleset)[0] ? "character" : "npc", [ruleset], actor);
}
