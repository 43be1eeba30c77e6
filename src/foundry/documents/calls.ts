/** What the methods of actors and items share: checking a macro's arguments and turning them into a command. */
import { type Command, readCommand, type Value } from "../../engine/command.ts";
import { decimal, flag, integer } from "../../engine/fields.ts";
import { isRecord } from "../../engine/json.ts";
import type { MacroRules, Order } from "../../engine/macros.ts";
import { offerFor, type ParamView } from "../../engine/offers.ts";
import { type Label, Problem, text } from "../../engine/text.ts";
import { faultsIn } from "../../engine/validation.ts";
import { macrosOf } from "../../rules/macros.ts";
import { submit } from "../authority/client.ts";
import { type RollMode, ROLL_MODES } from "../host/exchange.ts";
import type { Reply } from "../authority/requests.ts";
import { say } from "../host/i18n.ts";
import { actorOf, rulesetFor, rulesetOf } from "../world/fighters.ts";
import { worldAround } from "../world/rules-world.ts";
import { apps } from "./apps.ts";

/** Any key that is not named here is a parameter of the action. */
export interface CommandOptions {
  mode?: RollMode;
  [parameter: string]: unknown;
}

export interface ActOptions extends CommandOptions {
  modifier?: number;
  dialog?: boolean;
  /** The click behind the call: with Shift, or the right button, it opens the dialog. */
  event?: Event;
}

export interface UseOptions extends ActOptions {
  /** In place of the user's own. */
  targets?: readonly (Actor.Implementation | string)[];
}

export function throwTypeError(reason: Label): never {
  throw new TypeError(say(reason));
}

export function checkMode(mode: RollMode | undefined): void {
  if (mode !== undefined && !ROLL_MODES.includes(mode))
    throwTypeError(text("invalid.choice", { value: mode, values: [...ROLL_MODES] }));
}

export function checkOptions(options: CommandOptions): void {
  if (!isRecord(options)) throwTypeError(text("invalid.object", { value: String(options) }));
  checkMode(options.mode);
}

/**
 * The ruleset's macro rules. It throws for an actor that is not in the world: in a compendium, deleted or never stored.
 */
export function rulesForCall(actor: Actor.Implementation, options: CommandOptions): MacroRules {
  checkOptions(options);
  const ruleset = rulesetOf(actor) ?? throwTypeError(text("api.noFighter", { given: actor.name }));
  if (actorOf(actor.uuid) !== actor) throwTypeError(text("api.notInWorld", { name: actor.name }));
  return macrosOf(ruleset);
}

/** Builds the command, and throws if an argument is malformed. A refusal by the rules comes in the reply instead. */
function checkedCommand(actor: Actor.Implementation, raw: Command, parameters: Record<string, unknown>): Command {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const options = { ...raw.options, ...(Object.fromEntries(given) as Record<string, Value>) };
  let command: Command;
  try {
    command = readCommand({ ...raw, options });
  } catch (error) {
    if (error instanceof Problem) throwTypeError(error.reason);
    throw error;
  }
  const params = offerFor(rulesetFor(actor), worldAround(actor), command)?.params ?? [];
  for (const [name, value] of given) {
    const view = params.find(({ param }) => param.name === name);
    if (!view) throwTypeError(text("api.noOption", { name, values: params.map(({ param }) => param.name) }));
    const fault = faultOfValue(view, value);
    if (fault) throwTypeError(text("invalid.at", { path: name, reason: fault }));
  }
  return command;
}

function faultOfValue({ param, options = [] }: ParamView, value: unknown): Label | undefined {
  if (param.kind === "pick") {
    const values = options.map(({ id }) => id);
    const fits = values.length === 0 || values.includes(String(value));
    return fits ? undefined : text("invalid.choice", { value: String(value), values });
  }
  if (param.kind === "text") return undefined;
  if (param.kind === "flag") return faultsIn(flag(), value)[0]?.reason;
  const { min, max, step = 1 } = param;
  return faultsIn((step < 1 ? decimal : integer)(0, { min, max }), value)[0]?.reason;
}

/** Has the actor take an action, as a click in the palette does. */
export function actAs(
  actor: Actor.Implementation,
  order: Order,
  { mode, modifier, dialog, event, ...parameters }: ActOptions,
  targets?: string[],
): Promise<Reply | undefined> {
  const given = { ...(modifier !== undefined && { modifier }), ...(targets && { targets }) };
  const { action, options } = checkedCommand(actor, { ...order, ...given, actor: actor.uuid }, parameters);
  return apps.get().act(actor, action, options, event, { ...given, mode, dialog });
}

/** Sends a command that has the actor as its target and no acting fighter, such as a trap's damage. */
export function actOn(actor: Actor.Implementation, action: string, { mode, ...rest }: CommandOptions): Promise<Reply> {
  return submit(checkedCommand(actor, { action, targets: [actor.uuid] }, rest), { mode });
}

/** Sends the actor's own command, with no dialog. */
export function commandAs(
  actor: Actor.Implementation,
  action: string,
  { mode, ...rest }: CommandOptions,
): Promise<Reply> {
  return submit(checkedCommand(actor, { action, actor: actor.uuid }, rest), { mode });
}
