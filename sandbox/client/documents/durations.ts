/** How long effects last. Only time in seconds is counted down, and only V14 ends an effect by itself. */
import type { Data, Loose } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { game, isV14 } from "../core/host.ts";

const SECONDS: Record<string, number> = { seconds: 1, minutes: 60, hours: 3600, days: 86400 };

/** Null for an effect that is not timed by the clock. */
function secondsLeft({ duration, start }: Loose): number | null {
  const length = (duration.value ?? NaN) * (SECONDS[duration.units] ?? NaN);
  return Number.isFinite(length) ? (start?.time ?? game.time.worldTime) + length - game.time.worldTime : null;
}

function isDue(effect: Loose, event: string): boolean {
  const { expired, expiry, value } = effect.duration;
  const left = secondsLeft(effect);
  if (expired || (expiry ?? "updateWorldTime") !== event) return false;
  return left === null ? Boolean(expiry) && !value : left <= 0;
}

export const effectRegistry = {
  /** The active GM marks what has run out. */
  async refresh(event: string, { combat }: Data = {}): Promise<void> {
    if (!game.user.isActiveGM) return;
    const actors: Loose[] = combat ? combat.combatants.map(({ actor }: Loose) => actor) : game.actors.contents;
    const effects = [...new Set(actors)].flatMap((actor) => actor?.effects.contents ?? []);
    for (const effect of effects) if (isDue(effect, event)) await effect.update({ duration: { expired: true } });
  },
};

Hooks.on("updateWorldTime", () => void (isV14() && effectRegistry.refresh("updateWorldTime")));
