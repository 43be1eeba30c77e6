/** The cover that walls give. */
import { optionsOf } from "../answers.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../state.ts";
import { about, text } from "../text.ts";
import { crossing, distanceToSegment, type Place } from "./geometry.ts";
import { SLACK } from "./grid.ts";
import { type Cover, COVER_SIZES, type SceneMap, type Wall } from "./scene-map.ts";
import { oncePerList, SpatialIndex } from "./spatial-index.ts";
import { faces } from "./walls.ts";

/** A wall covers those whose edge is nearer to it than this many metres. */
const JUST_BEHIND = 1;
/** In metres. An attack from above that passes higher meets no cover. */
const HEIGHT = { half: 1, full: 2 };
const CHOICES = optionsOf("cover.size", ["none", ...COVER_SIZES]);

export type CoverWall = Wall & { cover: Cover };

type WallTest = (wall: CoverWall) => boolean;

const indexOf = oncePerList((walls: readonly Wall[]) => {
  const covering = walls.filter((wall): wall is CoverWall => wall.cover !== undefined);
  return new SpatialIndex(covering, (wall) => wall);
});

const isJustBehind = (place: Place, wall: Wall): boolean =>
  distanceToSegment(place, wall) < place.size / 2 + JUST_BEHIND - SLACK;

const isBetter = (a: Cover, b: Cover): boolean => (a.size === b.size ? a.protection > b.protection : a.size === "full");

/** The wall that best covers `target` against an attack from `source`. */
function coverBetween(map: SceneMap, source: Place, target: Place, isIntact?: WallTest): CoverWall | undefined {
  let best: CoverWall | undefined;
  for (const wall of indexOf(map.walls).near(source, target)) {
    const share = crossing(wall, source, target);
    if (share === undefined || !faces(wall, source) || !isJustBehind(target, wall)) continue;
    if ((source.elevation - target.elevation) * (1 - share) > HEIGHT[wall.cover.size]) continue;
    if ((!best || isBetter(wall.cover, best.cover)) && (isIntact?.(wall) ?? true)) best = wall;
  }
  return best;
}

export const coverOnMap = (
  { map }: Context,
  source: Place | null,
  { place }: Fighter,
  isIntact?: WallTest,
): CoverWall | undefined => (map && source && place ? coverBetween(map, source, place, isIntact) : undefined);

/** The wall that covers a fighter, as the GM rules it. Nothing is asked or logged if the map gives no cover. */
export function ruledCover(
  ctx: Context,
  source: Place | null,
  target: Fighter,
  isIntact?: WallTest,
): CoverWall | undefined {
  const wall = coverOnMap(ctx, source, target, isIntact);
  if (!wall) return undefined;
  const ruled = ctx.ruling<string>(target, {
    purpose: "cover",
    label: text("cover.ruling"),
    value: wall.cover.size,
    options: CHOICES,
  });
  const size = COVER_SIZES.find((one) => one === ruled);
  if (!size) return undefined;
  ctx.log({ text: about("cover.behind", target, { cover: text(`cover.size.${size}`) }) });
  return { ...wall, cover: { ...wall.cover, size } };
}
