/** A GM's own conditions on a fighter: their stacks and timers. */
import type { Context } from "../context.ts";
import { copy } from "../json.ts";
import type { Fighter, Item, RulesetTypes, World } from "../state.ts";
import { mention, text } from "../text.ts";
import type { Borne } from "./shapes.ts";
import { nameOf } from "./sources.ts";
import type { Duration } from "./vocabulary.ts";

const SECONDS_IN_HOUR = 3600;

/** What was made by hand has no key, and goes by its name. */
export const keyOf = ({ name, system }: Item): string => system.key || name;

export const definitionOf = <R extends RulesetTypes>(
  world: Pick<World<R>, "definitions">,
  type: string | undefined,
  key: string,
): R["item"] | undefined => world.definitions?.find((item) => item.type === type && keyOf(item) === key);

/** No timer is the longest of all. */
const longer = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? null : Math.max(a, b);
const LENGTH = { actionEnd: 0, sourceTurn: 1, fightEnd: 2, removed: 3 };

/** Those who bear something until the command that is being run ends. */
const passing = new WeakMap<Context, Fighter[]>();

/** Applied again, a condition keeps the longer timer, and gains stacks up to its limit. */
export function bear(
  ctx: Context,
  fighter: Fighter,
  definition: Item,
  duration: Duration = {},
  source?: Fighter,
): void {
  const {
    tags,
    modifiers,
    grants,
    triggers,
    secret,
    stacks: most = 1,
  } = definition.system as Item["system"] & { stacks?: number };
  const { turns = null, rolls = null, hours, until = "removed", stacks = 1 } = duration;
  const key = keyOf(definition);
  const old = fighter.system.borne.find((one) => one.key === key);
  const seconds = hours === undefined ? null : hours * SECONDS_IN_HOUR;
  const borne: Borne = {
    key,
    name: definition.name,
    img: definition.img ?? "",
    source: source?.id ?? "",
    stacks: Math.min(most, (old?.stacks ?? 0) + stacks),
    turns: old ? longer(old.turns, turns) : turns,
    rolls: old ? longer(old.rolls, rolls) : rolls,
    seconds: old ? longer(old.seconds, seconds) : seconds,
    until: old && LENGTH[old.until] > LENGTH[until] ? old.until : until,
    ...copy({ tags, modifiers, grants, triggers, secret }),
  };
  if (old) Object.assign(old, borne);
  else fighter.system.borne.push(borne);
  if (borne.until === "actionEnd") passing.set(ctx, [...(passing.get(ctx) ?? []), fighter]);
  if (borne.until === "sourceTurn" && source && !source.system.sustains.includes(fighter.id))
    source.system.sustains.push(fighter.id);
  ctx.log({
    text: text("ability.log.applied", { who: mention(fighter), name: nameOf(borne, fighter) }),
    of: fighter.id,
    ...(borne.turns !== null && { detail: text("ability.field.turns", { value: borne.turns }) }),
  });
}

export function endBorne(ctx: Context, fighter: Fighter, ends: (borne: Borne) => boolean): void {
  if (fighter.system.borne.length === 0) return;
  const ended = fighter.system.borne.filter(ends);
  fighter.system.borne = fighter.system.borne.filter((one) => !ended.includes(one));
  for (const one of ended)
    ctx.log({ text: text("ability.log.ended", { who: mention(fighter), name: nameOf(one, fighter) }) });
}

export function endPassing(ctx: Context): void {
  passing.get(ctx)?.forEach((fighter) => endBorne(ctx, fighter, ({ until }) => until === "actionEnd"));
}

/** Takes off so many stacks, or the whole condition. */
export function shed(ctx: Context, fighter: Fighter, key: string, stacks = Infinity): void {
  const borne = fighter.system.borne.find((one) => one.key === key);
  if (borne && borne.stacks > stacks) borne.stacks -= stacks;
  else endBorne(ctx, fighter, (one) => one === borne);
}

/** Runs one timer down on each of `running`, and ends those that reach nothing. */
export function runDown(
  ctx: Context,
  fighter: Fighter,
  timer: "turns" | "rolls" | "seconds",
  by: number,
  running: readonly Borne[],
): void {
  for (const borne of running) if (borne[timer] !== null) borne[timer] = Math.max(0, borne[timer] - by);
  endBorne(ctx, fighter, (borne) => borne[timer] === 0);
}
