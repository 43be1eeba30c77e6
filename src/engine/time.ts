/** Hours and days between fights. Each fighter stores the time it is updated to, so no period counts twice. */
import { abilitiesOverTime } from "./abilities/timeline.ts";
import type { Action } from "./action.ts";
import { hasLeftFight } from "./aftermath.ts";
import { isDead } from "./fallen.ts";
import { copy, same } from "./json.ts";
import type { Fighter } from "./state.ts";
import type { Context } from "./context.ts";
import { mention, text } from "./text.ts";

/** The d100 book's round, in seconds. The d20 book names no length, and takes the same. */
export const ROUND = 6;
export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const NIGHT_HOURS = 8;
const MOST_HOURS = 24 * 3650;
const CLOCK = { kind: "number", min: -1e15, max: 1e15, step: 0.001 } as const;

/** Passes time for one fighter. Returns false if nothing changed. */
function live(ctx: Context, fighter: Fighter, from: number, to: number, resting: boolean): boolean {
  const start = Math.max(from, fighter.system.settledAt ?? from);
  if (start >= to) return false;
  const before = copy(fighter);
  ctx.ruleset.passTime(ctx, fighter, to - start, resting);
  abilitiesOverTime(ctx, fighter, to - start, Math.floor(to / DAY) > Math.floor(start / DAY));
  if (same(before, fighter)) return false;
  fighter.system.settledAt = to;
  return true;
}

export const timeActions: Action[] = [
  {
    id: "passTime",
    group: "gm",
    gm: true,
    impersonal: true,
    acrossRulesets: true,
    targets: [0, Infinity],
    params: [
      { name: "days", kind: "number", prompt: true, min: 0, max: MOST_HOURS / 24 },
      { name: "hours", kind: "number", min: 0, max: MOST_HOURS, step: 0.25 },
      { name: "resting", kind: "flag", initial: () => true },
      // Off for a span that has just gone by.
      { name: "clock", kind: "flag", initial: () => true },
    ],
    check(use) {
      if (use.number("days") + use.number("hours") === 0) use.ctx.refuse(text("time.none"));
      if (use.targets.some((fighter) => use.ctx.isFighting(fighter))) use.ctx.limit(text("time.fighting"));
    },
    run(use) {
      const { ctx } = use;
      const [days, hours] = [use.number("days"), use.number("hours")];
      const seconds = (days * 24 + hours) * HOUR;
      if (use.flag("clock")) ctx.world.time += seconds;
      const from = ctx.world.time - seconds;
      const span = [days > 0 ? text("time.days", { days }) : [], hours > 0 ? text("time.hours", { hours }) : []].flat();
      ctx.log({ text: text(use.flag("resting") ? "time.rest" : "time.passes", { span }), tone: "heading" });
      for (const fighter of use.targets) {
        if ((fighter.system.settledAt ?? -Infinity) >= ctx.world.time)
          ctx.log({ text: text("time.ahead", { who: mention(fighter) }) });
        else if (!live(ctx, fighter, from, ctx.world.time, use.flag("resting")))
          ctx.log({
            text: text(ctx.isFighting(fighter) ? "time.noRest" : "time.unchanged", { who: mention(fighter) }),
          });
      }
    },
  },
  // A character's own rest leaves the clock alone, so it runs ahead of it: the GM's night then counts only the rest.
  {
    id: "rest",
    group: "rest",
    params: [{ name: "hours", kind: "number", prompt: true, min: 1, max: 24, initial: () => NIGHT_HOURS }],
    offered: ({ ctx, self }) => self.player && !ctx.isFighting(self),
    check({ ctx, self }) {
      if (isDead(ctx, self)) ctx.refuse(text("time.dead"));
      if (ctx.isFighting(self)) ctx.refuse(text("time.fighting"));
      if (hasLeftFight(ctx, self)) ctx.limit(text("time.fighting"));
      if (ctx.ruleset.statusesOf(self).includes("held")) ctx.limit(text("time.held"));
    },
    run(use) {
      const { ctx, self } = use;
      const hours = use.number("hours");
      const until = ctx.world.time + hours * HOUR;
      if ((self.system.settledAt ?? -Infinity) >= until) ctx.refuse(text("away.rested"));
      ctx.log({ text: text("time.rest", { span: text("time.hours", { hours }) }), tone: "heading" });
      if (!live(ctx, self, ctx.world.time, until, true))
        ctx.log({ text: text("time.unchanged", { who: mention(self) }) });
    },
  },
  // Updates fighters after Foundry or a module has moved the world's clock.
  {
    id: "followClock",
    gm: true,
    impersonal: true,
    targets: [1, Infinity],
    params: [
      { name: "from", ...CLOCK },
      { name: "to", ...CLOCK },
    ],
    run(use) {
      for (const fighter of use.targets) live(use.ctx, fighter, use.number("from"), use.number("to"), false);
    },
  },
];
