import type { Aim } from "../../../engine/command.ts";
import { areaOf } from "../../../engine/map/preview.ts";
import type { Offer } from "../../../engine/offers.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { World } from "../../../engine/state.ts";
import { tokenInView } from "../../world/seen-world.ts";

/** Where the user has aimed, and whether they ask for the action dialog. With no aim, they will name targets there. */
export interface Aimed {
  aim?: Aim;
  dialog: boolean;
}

export const canAim = (actor: Actor.Implementation, ruleset: Ruleset, world: World, { command }: Offer): boolean =>
  command.aim === undefined && areaOf(ruleset, world, command) !== undefined && tokenInView(actor) !== undefined;
