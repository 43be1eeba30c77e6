/** Circles, cones and lines that are aimed on the map, and whom they catch. */
import type { Aim } from "../command.ts";
import type { Context } from "../context.ts";
import type { Fighter } from "../state.ts";
import { about, mention, text } from "../text.ts";
import { angleBetween, bearing, between, distanceToSegment, type Place, towards } from "./geometry.ts";
import { distance, SLACK } from "./grid.ts";
import type { Area, SceneMap } from "./scene-map.ts";
import { blocked, hasLine } from "./walls.ts";

const CONE_ANGLE = 60;
const LINE_WIDTH = 1;

export interface PlacedArea extends Required<Omit<Area, "range">> {
  origin: Place;
  bearing: number;
}

/** A bearing leaves a circle around whoever aims it. A point turns a cone or a line towards itself. */
export function placeArea(area: Area, from: Place, aim: Aim): PlacedArea {
  const { shape, size, angle = CONE_ANGLE, width = LINE_WIDTH } = area;
  const isPoint = "x" in aim;
  const origin = shape === "circle" && isPoint ? { ...from, via: undefined, x: aim.x, y: aim.y } : from;
  return { shape, size, angle, width, origin, bearing: isPoint ? bearing(from, aim) : (aim.bearing + 360) % 360 };
}

/** Whether the shape overlaps the circle that a fighter takes up, and no wall stops it on the way there. */
export function covers(map: SceneMap, area: PlacedArea, place: Place): boolean {
  const { shape, size, origin } = area;
  const radius = Math.max(0, place.size / 2 - SLACK);
  const flat = between(origin, place);
  // A point on the map has no height, so a circle takes in everything above and below it on its level.
  const height = shape === "circle" ? 0 : place.elevation - origin.elevation;
  if (place.level !== origin.level || Math.hypot(flat, height) > size + radius) return false;
  const off = angleBetween(area.bearing, bearing(origin, place));
  const gapFrom = (direction: number): number =>
    distanceToSegment(place, { from: origin, to: towards(origin, direction, size) });
  const edges = [area.bearing - area.angle / 2, area.bearing + area.angle / 2];
  if (shape === "line" && (off >= 90 || gapFrom(area.bearing) > area.width / 2 + radius)) return false;
  if (shape === "cone" && off > area.angle / 2 && edges.every((edge) => gapFrom(edge) > radius)) return false;
  return !blocked(map, origin, place, "shots");
}

/** The area where the command aims it, or else on its first target. Undefined with neither, or with no map. */
export function aimedArea({ map, world, command }: Context, self: Fighter, area?: Area): PlacedArea | undefined {
  const [first] = command.targets ?? [];
  const aim = command.aim ?? (first ? world.placeOf(first) : undefined);
  return area && aim && map && self.place ? placeArea(area, self.place, aim) : undefined;
}

/** Everyone in the area, the nearest to its origin first. A cone or a line spares whoever aims it. */
export function caughtIn<F extends Fighter>(
  ctx: Pick<Context, "map" | "world"> & { find(id: string): F | undefined },
  self: F,
  area: PlacedArea,
): F[] {
  const { map, world } = ctx;
  return (world.around?.(area.origin, area.size) ?? world.present())
    .flatMap((id) => {
      const place = id === self.id && area.shape !== "circle" ? null : world.placeOf(id);
      return map && place && covers(map, area, place) ? { id, metres: between(area.origin, place) } : [];
    })
    .sort((a, b) => a.metres - b.metres || (a.id < b.id ? -1 : 1))
    .flatMap(({ id }) => ctx.find(id) ?? []);
}

/**
 * Refuses an aim with no map. A circle's centre must be in range, and where the fighter can see and shoot.
 * An area that is turned to a target must reach it.
 */
export function checkAim(ctx: Context, self: Fighter, area: Area): void {
  const { map } = ctx;
  const placed = aimedArea(ctx, self, area);
  if (!map || !self.place || !placed) return ctx.refuse(text("area.noMap"));
  const metres = distance(map, self.place, { ...placed.origin, size: map.cell });
  const most = area.range ?? Infinity;
  if (metres > most + SLACK) ctx.limit(text("area.tooFar", { metres, most }));
  if (!hasLine(map, self.place, placed.origin)) ctx.limit(text("area.wall"));
  const target = ctx.command.aim ? undefined : ctx.find(ctx.command.targets?.[0]);
  if (target?.place && target !== self && !covers(map, placed, target.place)) ctx.limit(about("area.misses", target));
}

export function logCaught(ctx: Context, caught: readonly Fighter[]): void {
  ctx.log({ text: caught.length > 0 ? text("area.catches", { who: caught.map(mention) }) : text("area.empty") });
}
