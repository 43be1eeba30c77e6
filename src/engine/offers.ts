/** What a fighter can do now, and why not, found by running the actions' own checks. */
import { type Action, type Intent, type Param, resolveParams, type Use, checkUse } from "./action.ts";
import { draftOf } from "./changes.ts";
import type { Command, Value } from "./command.ts";
import { type Option, NO_ANSWERS, Refusal } from "./answers.ts";
import { actionKey, actionsOf, scopeOf, useOf } from "./perform.ts";
import type { Ruleset } from "./ruleset.ts";
import { areAllies, areEnemies, type World } from "./state.ts";
import { Context } from "./context.ts";
import { type Label, type Text, text } from "./text.ts";

export interface ParamView {
  param: Param;
  label: Text;
  value: Value | undefined;
  options?: Option[];
}

export interface Offer {
  action: Action;
  command: Command;
  icon: string;
  name: Text;
  /** The weapon, spell or item that this row is for. */
  variant?: Label;
  rule: Text;
  group?: Text;
  cost?: Label;
  params: ParamView[];
  /** Why it cannot be done at all. */
  refusal?: Label;
  /** It is refused only for want of a target. */
  needsTarget: boolean;
  /** The limits that it would break. */
  limits: Label[];
  intent?: Intent;
  /** The enemies whom it would help, or the allies whom it would harm. */
  misaimed: string[];
}

function unlessRefused<T>(procedure: () => T): T | Refusal {
  try {
    return procedure();
  } catch (signal) {
    if (signal instanceof Refusal) return signal;
    throw signal;
  }
}

function optionsOf(use: Use, param: Param): Option[] | undefined {
  if (param.kind !== "pick") return undefined;
  const options = unlessRefused(() => param.options(use));
  return options instanceof Refusal ? [] : options;
}

function aimOf(use: Use): Pick<Offer, "intent" | "misaimed"> {
  const { action } = use;
  const declared = action.intent ?? (action.attack ? "harm" : undefined);
  const intent = typeof declared === "function" ? declared(use) : declared;
  if (!intent || action.impersonal) return { intent, misaimed: [] };
  const affected = unlessRefused(() => action.affects?.(use));
  const wrong = intent === "help" ? areEnemies : areAllies;
  const reached = Array.isArray(affected) ? affected : use.targets;
  return { intent, misaimed: reached.filter((other) => wrong(use.self, other)).map(({ id }) => id) };
}

function inspect(ruleset: Ruleset, world: World, action: Action, command: Command): Offer {
  const limits: Label[] = [];
  const use = useOf(new Context(ruleset, world, command, NO_ANSWERS, { limit: (reason) => limits.push(reason) }));
  const unsettled = unlessRefused(() => resolveParams(use));
  const cost = unsettled ? undefined : unlessRefused(() => action.cost?.(use));
  const refusal = (unsettled ?? unlessRefused(() => checkUse(use)))?.reason;
  const aim = unlessRefused(() => aimOf(use));
  const [scope, key] = [scopeOf(ruleset, action), actionKey(ruleset, action)];
  const params = (action.params ?? []).map((param) => ({
    param,
    label: text(`${scope}.param.${param.name}`),
    value: use.values[param.name],
    options: optionsOf(use, param),
  }));
  return {
    action,
    command,
    icon: key,
    name: text(`${key}.name`),
    rule: text(`${key}.rule`),
    group: action.group === undefined ? undefined : text(`${scope}.group.${action.group}`),
    cost: cost instanceof Refusal ? undefined : cost,
    params,
    refusal,
    needsTarget:
      typeof refusal === "object" && "key" in refusal && /^refused\.(noTarget|fewTargets)$/.test(refusal.key),
    limits: world.limits === "off" ? [] : limits,
    ...(aim instanceof Refusal ? { misaimed: [] } : aim),
  };
}

/** The offer for one command, for the dialog that sets its parameters. Nothing if the ruleset has no such action. */
export function offerFor(ruleset: Ruleset, world: World, command: Command): Offer | undefined {
  const action = actionsOf(ruleset).get(command.action);
  return action && inspect(ruleset, draftOf(world), action, command);
}

/**
 * Every palette action that applies to `base.actor`. Targets are passed only to actions that take them. With
 * `anyTarget`, an action that only needs another target is listed too, as refused.
 */
export function offersTo(
  ruleset: Ruleset,
  world: World,
  base: Omit<Command, "action">,
  { anyTarget = false } = {},
): Offer[] {
  const draft = draftOf(world);
  const isHidden = (action: Action, command: Command): boolean =>
    unlessRefused(() => action.offered?.(useOf(new Context(ruleset, draft, command, NO_ANSWERS)))) === false;
  return [...actionsOf(ruleset).values()].flatMap((action) => {
    if (action.group === undefined || action.impersonal) return [];
    const command = { ...base, action: action.id, targets: action.targets ? base.targets : [] };
    if (isHidden(action, command) && (!anyTarget || isHidden(action, { ...command, targets: [] }))) return [];
    const offer = inspect(ruleset, draft, action, command);
    const spread = offer.params.find(({ param }) => param.kind === "pick" && param.spread);
    if (!spread?.options?.length) return [offer];
    return spread.options.map(({ id, label }) => ({
      ...inspect(ruleset, draft, action, { ...command, options: { ...command.options, [spread.param.name]: id } }),
      variant: label,
    }));
  });
}

/** Reads something from a command with its parameters settled. Undefined if the command is refused on the way. */
export function readUse<T>(ruleset: Ruleset, world: World, command: Command, read: (use: Use) => T): T | undefined {
  const result = unlessRefused(() => {
    const use = useOf(new Context(ruleset, draftOf(world), command, NO_ANSWERS, { limit: () => undefined }));
    resolveParams(use);
    return read(use);
  });
  return result instanceof Refusal ? undefined : result;
}
