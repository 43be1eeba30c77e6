/** The abilities that a fighter has by standing somewhere: those of zones, and the auras of others. */
import type { Context } from "../context.ts";
import type { Written } from "../fields.ts";
import type { Place } from "../map/geometry.ts";
import { isWalledOff } from "../map/walls.ts";
import { zonesAt } from "../map/zones.ts";
import { areAllies, areEnemies, type Fighter } from "../state.ts";
import { auraHoldersOf, bearsAura, isAura, WIDEST_AURA } from "./auras.ts";
import { EVERY, type List, LISTS, listIn, type Sieve, sourcesIn, sourcesOf } from "./sources.ts";
import type { Occasion, Source, Words } from "./vocabulary.ts";

const NONE: readonly never[] = [];

/** A fighter nearby, and the lists of abilities of whatever gives them an aura. */
interface Neighbour {
  owner: Fighter;
  lists: (readonly Written[])[];
}
type Neighbours = Record<List, Neighbour[]>;

/** One command asks about the same place many times. */
const neighbours = new WeakMap<Context, Map<Place | string, Neighbours>>();

function findNeighbours(ctx: Context, fighter: Fighter): Neighbours {
  const found: Neighbours = { modifiers: [], grants: [], triggers: [] };
  for (const owner of ctx.near(fighter, WIDEST_AURA).filter(bearsAura)) {
    const holders = auraHoldersOf(owner);
    for (const list of LISTS)
      if (holders.some((holder) => listIn(holder, list).some(isAura)))
        found[list].push({ owner, lists: holders.map((holder) => listIn(holder, list)) });
  }
  return found;
}

function auraBearersNear(ctx: Context, fighter: Fighter, list: List, sieve: Sieve): readonly Neighbour[] {
  if (ctx.world.hasAuras?.() === false) return NONE;
  let known = neighbours.get(ctx);
  if (!known) neighbours.set(ctx, (known = new Map<Place | string, Neighbours>()));
  const key = fighter.place ?? fighter.id;
  let found = known.get(key);
  if (!found) known.set(key, (found = findNeighbours(ctx, fighter)));
  return found[list].filter(({ lists }) => lists.some(sieve));
}

export const auraPrefix = (owner: { id: string }): string => `aura-${owner.id}-`;

function aurasOn(ctx: Context, words: Words, fighter: Fighter, list: List, sieve: Sieve): Source[] {
  return auraBearersNear(ctx, fighter, list, sieve).flatMap(({ owner }) => {
    if (ctx.ruleset.isOut(owner) || isWalledOff(ctx, owner, fighter)) return [];
    const side = areAllies(owner, fighter) ? "auraAllies" : areEnemies(owner, fighter) ? "auraEnemies" : "auraAll";
    const reaches = (written: Written): boolean =>
      [written[side], written.auraAll].some(
        (metres) => typeof metres === "number" && ctx.inReach(owner, fighter, metres),
      );
    return sourcesOf(words, owner, list, NONE, (stored) => stored.some(reaches) && sieve(stored))
      .filter((source) => source.scope !== "used")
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
export function sourcesAround(
  ctx: Context,
  words: Words,
  fighter: Fighter,
  list: List,
  sieve = EVERY,
): readonly Source[] {
  const zones = zonesAt(ctx.map, fighter.place);
  if (!zones.some(({ items }) => items?.length) && auraBearersNear(ctx, fighter, list, sieve).length === 0) return NONE;
  // Two zones that carry the same item give it once.
  const items = new Map(zones.flatMap((zone) => zone.items ?? []).map((item) => [item.id, item]));
  const inZones = [...items.values()].flatMap((item) =>
    sourcesIn({ ...item, id: `zone-${item.id}` }, list, "always", fighter.system, sieve),
  );
  return [...inZones, ...aurasOn(ctx, words, fighter, list, sieve)].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The fighter's own sources, and then those of the place. */
export function sourcesAt(
  words: Words,
  fighter: Fighter,
  list: List,
  { ctx, through }: Occasion = {},
  sieve = EVERY,
): readonly Source[] {
  const own = sourcesOf(words, fighter, list, through, sieve);
  const around = ctx?.mayLend ? sourcesAround(ctx, words, fighter, list, sieve) : NONE;
  return around.length === 0 ? own : [...own, ...around];
}

/** Whether an ability of the source works on the fighter for whom it was found. An aura for allies includes its owner. */
export const worksHere = ({ aura }: Source, written: Written): boolean =>
  aura ? aura.reaches(written) : !isAura(written) || written.auraAllies !== undefined;
