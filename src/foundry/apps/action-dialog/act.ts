/** The entry point through which a button, a macro or a module makes a fighter act. */
import type { Command, Value } from "../../../engine/command.ts";
import { type Offer, offerFor } from "../../../engine/offers.ts";
import { actionsOf } from "../../../engine/perform.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { World } from "../../../engine/state.ts";
import { text } from "../../../engine/text.ts";
import { submit } from "../../authority/client.ts";
import type { ActOverrides } from "../../authority/overrides.ts";
import type { Reply } from "../../authority/requests.ts";
import type { RollMode } from "../../host/exchange.ts";
import { notify } from "../../host/i18n.ts";
import { actorOf, rulesetOf } from "../../world/fighters.ts";
import { worldAround } from "../../world/rules-world.ts";
import { seenWorld } from "../../world/seen-world.ts";
import { canAim } from "../aiming/aim.ts";
import { withoutWrongTarget, wrongTargetWarning } from "./wrong-target.ts";
import { lacksDistance, mayCommand, selectedActor, targetsOf } from "./selection.ts";
import { askWhichFight, needsFightChoice } from "./which-fight.ts";

const asksForDialog = (event?: Event): boolean =>
  event !== undefined && (event.type === "contextmenu" || ("shiftKey" in event && event.shiftKey === true));

/** Whether the user must review the command in the dialog before it is sent. */
function needsDialog(world: World, offer: Offer): boolean {
  const { action, command, params, refusal, limits } = offer;
  const { options = {} } = command;
  return (
    params.some(({ param }) => param.prompt && !(param.name in options)) ||
    (refusal !== undefined && (action.targets !== undefined || params.some(({ value }) => value !== undefined))) ||
    lacksDistance(world, offer) ||
    wrongTargetWarning(offer) !== undefined ||
    (game.user.isGM && world.limits === "strict" && limits.length > 0)
  );
}

async function openDialog(
  actor: Actor.Implementation,
  ruleset: Ruleset,
  offer: Offer,
  mode?: RollMode,
): Promise<undefined> {
  const { ActionDialog } = await import("./dialog.ts");
  await new ActionDialog(actor, ruleset, offer, mode).open();
}

/** Has the user aim the action's area on the map, and then takes it. */
async function aimAndAct(
  actor: Actor.Implementation,
  ruleset: Ruleset,
  offer: Offer,
  mode?: RollMode,
): Promise<Reply | undefined> {
  const { aimOnMap } = await import("../aiming/window.ts");
  const aimed = await aimOnMap(actor, ruleset, offer);
  if (!aimed) return undefined;
  const world = seenWorld(actor);
  const placed = aimed.aim && offerFor(ruleset, world, { ...offer.command, targets: [], aim: aimed.aim });
  // The preview has already warned of allies in the area.
  if (placed && !aimed.dialog && !needsDialog(world, { ...placed, misaimed: [] }))
    return submit(placed.command, { mode });
  return openDialog(actor, ruleset, placed ?? offer, mode);
}

/**
 * Takes an action against the user's targets. `who` is an actor, its UUID, or null for the selected token. It gives
 * the reply, or nothing if the action dialog has opened or there is nobody to act.
 */
export async function act(
  who: Actor.Implementation | string | null,
  action: string,
  options: Record<string, Value> = {},
  event?: Event,
  { dialog, mode, ...given }: ActOverrides = {},
): Promise<Reply | undefined> {
  const actor = typeof who === "string" ? actorOf(who) : (who ?? selectedActor());
  const ruleset = rulesetOf(actor);
  if (!actor || !ruleset) return void notify("warn", text(who ? "refused.gone" : "palette.nobody"));
  if (!mayCommand(actor)) return void notify("warn", text("request.notYours"));
  if (needsFightChoice(actor) && !(await askWhichFight(actor))) return undefined;
  const world = worldAround(actor);
  const command: Command = { action, actor: actor.uuid, options, targets: [] };
  if (actionsOf(ruleset).get(action)?.targets) command.targets = targetsOf(actor);
  Object.assign(command, given);
  const offered = offerFor(ruleset, world, command);
  if (!offered) return submit(command, { mode });
  const offer = withoutWrongTarget(ruleset, world, offered);
  const [asked, needed] = [dialog || asksForDialog(event), needsDialog(world, offer)];
  // A macro's command that is complete as it stands is sent at once.
  if (!asked && !given.targets && (event || needed) && canAim(actor, ruleset, world, offer))
    return aimAndAct(actor, ruleset, offer, mode);
  if (asked || needed) return openDialog(actor, ruleset, offer, mode);
  return submit(offer.command, { mode });
}
