/** What the rules tell a fighter's abilities, and what the odds must know of them. */
import { readingsOf, spendRoll } from "../../engine/abilities/passive.ts";
import { fire } from "../../engine/abilities/triggers.ts";
import type { Outcome, Reading } from "../../engine/abilities/vocabulary.ts";
import { carries, PLAIN } from "./derived/index.ts";
import { words } from "./derived/words.ts";
import type { D100Context, D100Fighter, D100Occasion } from "./fields/index.ts";

export const hasTriggers = (ctx: D100Context, fighter: D100Fighter, through?: D100Occasion["through"]): boolean =>
  carries(fighter, "triggers", { ctx, through });

export function raise(ctx: D100Context, fighter: D100Fighter, event: string, occasion = PLAIN): Outcome | undefined {
  return hasTriggers(ctx, fighter, occasion.through) ? fire(ctx, fighter, event, occasion) : undefined;
}

/** Counts a roll or a blow against the conditions that last so many rolls. */
export function countRoll(
  ctx: D100Context,
  fighter: D100Fighter | undefined,
  selectors: string | readonly string[],
  occasion: D100Occasion,
): void {
  if (fighter?.system.borne.length) spendRoll(ctx, fighter, selectors, occasion);
}

/** What the abilities of a roll's two sides read. A trigger may bring in any of the world's conditions. */
export function readingsOfRoll(
  ctx: D100Context,
  who: D100Fighter,
  { other, through = [] }: D100Occasion,
): Set<Reading> {
  const sides = other ? [who, other] : [who];
  const read = readingsOf(words, sides, through, ctx);
  if (!read.has("triggers")) return read;
  const conditions = (ctx.world.definitions ?? []).filter(({ type }) => type === "d100Condition");
  return readingsOf(words, sides, [...through, ...conditions], ctx);
}

/** Who caused an event, where the rule does not say: whoever is acting, unless that is the fighter or the turn passes. */
export const opponentOf = (ctx: D100Context, { id }: D100Fighter): D100Fighter | undefined =>
  ctx.command.actor === id || ctx.command.action === "endTurn" ? undefined : ctx.find(ctx.command.actor);
