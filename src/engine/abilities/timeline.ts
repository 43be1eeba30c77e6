/** What turns, fights and days do to abilities. The engine calls these after the book's own steps. */
import type { Context } from "../context.ts";
import { isDead, isFallen } from "../fallen.ts";
import type { Fighter } from "../state.ts";
import { mention, text } from "../text.ts";
import { endBorne, runDown } from "./borne.ts";
import type { Spent } from "./shapes.ts";
import { fire, labelOf, spentOf, topicOf, type Trigger, triggersOf } from "./triggers.ts";
import { hasLeftFight } from "../aftermath.ts";

function restore(fighter: Fighter, returns: (spent: Spent) => boolean): void {
  const clear = ({ system }: { system: { usesSpent: Spent[] } }): void => {
    if (system.usesSpent.length > 0) system.usesSpent = system.usesSpent.filter((spent) => !returns(spent));
  };
  clear(fighter);
  fighter.items.forEach(clear);
}

function recharge(ctx: Context, fighter: Fighter): void {
  const words = ctx.ruleset.vocabulary;
  for (const trigger of words ? triggersOf(words, fighter) : []) {
    const waiting = spentOf(trigger, "recharge");
    if (!waiting) continue;
    const name = labelOf(trigger, fighter);
    const face = ctx.rollDie(fighter, { purpose: `${topicOf(trigger)}-recharge`, label: name, faces: 6 });
    if (face < Number(trigger.ability.written.recharge)) continue;
    restore(fighter, (spent) => spent === waiting);
    ctx.log({
      text: text("ability.log.recharged", { who: mention(fighter), name }),
      of: fighter.id,
      dice: { faces: 6, values: [face] },
    });
  }
}

export function abilitiesAtTurnStart(ctx: Context, fighter: Fighter): void {
  for (const id of fighter.system.sustains.splice(0)) {
    const bearer = ctx.find(id);
    if (bearer) endBorne(ctx, bearer, ({ until, source }) => until === "sourceTurn" && source === fighter.id);
  }
  restore(fighter, ({ per }) => per === "turn");
  // The unconscious still regenerate and still suffer poison.
  if (ctx.ruleset.vocabulary === undefined || isDead(ctx, fighter)) return;
  recharge(ctx, fighter);
  fire(ctx, fighter, "turnStart");
}

export function abilitiesAtTurnEnd(ctx: Context, fighter: Fighter): void {
  const running = [...fighter.system.borne];
  if (ctx.ruleset.vocabulary && !isDead(ctx, fighter)) fire(ctx, fighter, "turnEnd");
  runDown(ctx, fighter, "turns", 1, running);
}

const renew = (fighter: Fighter): void => restore(fighter, ({ per }) => per !== "day");

/** A use made before a fight is that fight's own, if a condition that it gave still lies on someone there. */
export function renewForFight(ctx: Context, fighter: Fighter): void {
  const words = ctx.ruleset.vocabulary;
  const lingers = ({ ability }: Trigger): boolean =>
    (ctx.fight?.seats ?? []).some(({ id }) =>
      ctx
        .find(id)
        ?.system.borne.some(
          ({ key, source }) =>
            source === fighter.id && [...ability.do, ...ability.else].some(({ written }) => written.apply === key),
        ),
    );
  const kept = (words ? triggersOf(words, fighter) : []).flatMap((trigger) => {
    const spent = spentOf(trigger, "fight");
    return spent && lingers(trigger) ? spent : [];
  });
  restore(fighter, (spent) => spent.per !== "day" && !kept.includes(spent));
}

/** A fight starts once for each fighter, however often they leave it and come back. */
export function abilitiesAtFightStart(ctx: Context, fighter: Fighter): void {
  if (!isFallen(ctx, fighter) && !hasLeftFight(ctx, fighter)) fire(ctx, fighter, "fightStart");
}

export function abilitiesAtFightEnd(ctx: Context, fighter: Fighter): void {
  if (!ctx.ruleset.isOut(fighter)) fire(ctx, fighter, "fightEnd");
  fighter.system.sustains = [];
  if (!hasLeftFight(ctx, fighter)) renew(fighter);
  endBorne(ctx, fighter, ({ turns, until }) => turns !== null || until !== "removed");
}

/** Daily uses return when `newDay` has come; what is counted in turns outlasts no span of hours. */
export function abilitiesOverTime(ctx: Context, fighter: Fighter, seconds: number, newDay: boolean): void {
  if (newDay) restore(fighter, ({ per }) => per === "day");
  if (!ctx.isFighting(fighter) && !hasLeftFight(ctx, fighter)) renew(fighter);
  runDown(ctx, fighter, "seconds", seconds, fighter.system.borne);
  if (!ctx.isFighting(fighter)) endBorne(ctx, fighter, ({ turns, until }) => turns !== null || until === "sourceTurn");
}
