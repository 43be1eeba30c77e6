/** The abilities that a fighter has by standing somewhere: those of zones, and the auras of others. */
import type { Context } from "../context.ts";
import type { Written } from "../fields.ts";
import type { Place } from "../map/geometry.ts";
import { isWalledOff } from "../map/walls.ts";
import { zonesAt } from "../map/zones.ts";
import { areAllies, areEnemies, type Fighter } from "../state.ts";
import { bearsAura, isAura, WIDEST_AURA } from "./auras.ts";
import { type List, sourcesIn, sourcesOf } from "./sources.ts";
import type { Occasion, Source, Words } from "./vocabulary.ts";

const NONE: readonly never[] = Object.freeze([]);

/** One command asks about the same place many times. */
const neighbours = new WeakMap<Context, Map<Place | string, Fighter[]>>();

function auraBearersNear(ctx: Context, fighter: Fighter): readonly Fighter[] {
  if (ctx.world.hasAuras?.() === false) return NONE;
  const known = neighbours.get(ctx) ?? new Map<Place | string, Fighter[]>();
  const key = fighter.place ?? fighter.id;
  const found = known.get(key) ?? ctx.near(fighter, WIDEST_AURA).filter(bearsAura);
  neighbours.set(ctx, known.set(key, found));
  return found;
}

export const auraPrefix = (owner: { id: string }): string => `aura-${owner.id}-`;

function aurasOn(ctx: Context, words: Words, fighter: Fighter, list: List): Source[] {
  return auraBearersNear(ctx, fighter).flatMap((owner) => {
    if (ctx.ruleset.isOut(owner) || isWalledOff(ctx, owner, fighter)) return [];
    const side = areAllies(owner, fighter) ? "auraAllies" : areEnemies(owner, fighter) ? "auraEnemies" : "auraAll";
    const reaches = (written: Written): boolean =>
      [written[side], written.auraAll].some(
        (metres) => typeof metres === "number" && ctx.inReach(owner, fighter, metres),
      );
    return sourcesOf(words, owner, list)
      .filter((source) => source.scope !== "used" && source[list]?.some(reaches))
      .map((source): Source => ({
        ...source,
        id: auraPrefix(owner) + source.id,
        scope: "always",
        borne: undefined,
        aura: { owner, reaches },
      }));
  });
}

/** A zone's item is shared, so its uses are counted on each fighter. */
export function sourcesAround(ctx: Context, words: Words, fighter: Fighter, list: List): readonly Source[] {
  const zones = zonesAt(ctx.map, fighter.place);
  if (zones.length === 0 && auraBearersNear(ctx, fighter).length === 0) return NONE;
  // Two zones that carry the same item give it once.
  const items = new Map(zones.flatMap((zone) => zone.items ?? []).map((item) => [item.id, item]));
  const inZones = [...items.values()].flatMap((item) =>
    sourcesIn({ ...item, id: `zone-${item.id}` }, list, "always", fighter.system),
  );
  return [...inZones, ...aurasOn(ctx, words, fighter, list)].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The fighter's own sources, and then those of the place. */
export function sourcesAt(
  words: Words,
  fighter: Fighter,
  list: List,
  { ctx, through }: Occasion = {},
): readonly Source[] {
  const own = sourcesOf(words, fighter, list, through);
  const around = ctx ? sourcesAround(ctx, words, fighter, list) : NONE;
  return around.length === 0 ? own : [...own, ...around];
}

/** Whether an ability of the source works on the fighter for whom it was found. An aura for allies includes its owner. */
export const worksHere = ({ aura }: Source, written: Written): boolean =>
  aura ? aura.reaches(written) : !isAura(written) || written.auraAllies !== undefined;
