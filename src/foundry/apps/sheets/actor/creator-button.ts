import { filled } from "../../../../engine/fields.ts";
import { readPath, same } from "../../../../engine/json.ts";
import { rulesetFor } from "../../../world/fighters.ts";
/** A blank actor's sheet has a button for the creator. The creator imports the sheets, so it hands its function in. */
type Opener = (actor: Actor.Implementation) => void;

let opener: Opener | undefined;

export function setCreatorOpener(open: Opener): void {
  opener = open;
}

export const openCreator: Opener = (actor) => opener?.(actor);

/** Whether no attribute has been entered yet, so that the creator has nothing to overwrite. */
export function hasBlankAttributes(actor: Actor.Implementation): boolean {
  const attributes = (system: unknown): unknown => readPath(filled(rulesetFor(actor).fighter, system), ["attributes"]);
  return same(attributes(actor._source.system), attributes({}));
}
