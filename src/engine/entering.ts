/** The event of coming into a zone or an aura. */
import type { Context } from "./context.ts";
import type { Place } from "./map/geometry.ts";
import type { Fighter } from "./state.ts";
import { fire } from "./abilities/triggers.ts";
import { sourcesAround } from "./abilities/zones-and-auras.ts";

/** Moves a fighter to `place`, and fires `enter` for the zones and auras that are new there. True if there are any. */
export function stepTo(ctx: Context, mover: Fighter, place: Place): boolean {
  const words = ctx.ruleset.vocabulary;
  const before = words ? sourcesAround(ctx, words, mover, "triggers") : [];
  mover.place = place;
  const after = words ? sourcesAround(ctx, words, mover, "triggers") : [];
  const entered = after.filter(({ id }) => !before.some((source) => source.id === id));
  if (entered.length > 0) fire(ctx, mover, "enter", undefined, entered);
  return entered.length > 0;
}
