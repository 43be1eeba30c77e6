/** Follows a world clock that a calendar module, a macro or a fight's round has moved, a whole hour at a time. */
import type { Command } from "../../engine/command.ts";
import { resume } from "../../engine/exchange.ts";
import { HOUR, ROUND } from "../../engine/time.ts";
import { RULESETS } from "../../rules/index.ts";
import { openExchanges, submit } from "./client.ts";
import { isWriter } from "./election.ts";
import { isFighting } from "../world/fight.ts";
import { rulesetOf } from "../world/fighters.ts";
import { worldOn } from "../world/rules-world.ts";

/**
 * True if one of our commands moved the clock, so the rules have already counted that time. It reads the stored plan,
 * since nothing confirms that Foundry hands a write's options to this hook.
 */
const isOwnAdvance = (now: number): boolean =>
  openExchanges().some(({ plan }) =>
    plan?.changes.some(({ subject, after }) => subject.kind === "time" && after === now),
  );

const wholeHour = (seconds: number): number => Math.floor(seconds / HOUR) * HOUR;

async function follow(from: number, to: number): Promise<void> {
  const actors = new Set([
    ...game.actors,
    ...(game.scenes.current?.tokens.contents.flatMap(({ actor }) => actor ?? []) ?? []),
  ]);
  const command = (targets: string[]): Command => ({ action: "followClock", targets, options: { from, to } });
  for (const ruleset of RULESETS) {
    const world = worldOn(ruleset, { scene: null, combat: null });
    const affected = [...actors].filter((actor) => {
      const outcome = rulesetOf(actor) === ruleset && resume(ruleset, world, command([actor.uuid]), []);
      // For those in a running fight, time is counted by its turns.
      return outcome && (outcome.status !== "done" || outcome.changes.length > 0) && !isFighting(actor.uuid);
    });
    if (affected.length > 0) await submit(command(affected.map(({ uuid }) => uuid)), { mode: "gm" });
  }
}

export function register(): void {
  CONFIG.time.roundTime = ROUND;
  let following = Promise.resolve();
  Hooks.on("updateWorldTime", (now, delta) => {
    const [from, to] = [wholeHour(now - delta), wholeHour(now)];
    if (isWriter() && to > from && !isOwnAdvance(now))
      following = following.then(() => follow(from, to)).catch(console.error);
  });
}
