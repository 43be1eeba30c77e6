/** What items store for the map: the area of a spell, and the light of a torch. */
import { choice, decimal, flag, integer, type object, type ValueOf } from "../fields.ts";
import { type Area, AREA_SHAPES, type Glow } from "./scene-map.ts";

/** Nobody's torch is looked for farther off than this many metres. */
export const FARTHEST_CARRIED_LIGHT = 30;

export const areaFields = {
  /** A circle's radius, or the length of a cone or a line, in metres; 0 is no area. */
  area: decimal(),
  areaShape: choice("area.shape", AREA_SHAPES),
  coneAngle: integer(60, { min: 1, max: 360 }),
  lineWidth: decimal(1, { min: 0.1, max: 100 }),
};

type Stored<S extends Parameters<typeof object>[0]> = ValueOf<ReturnType<typeof object<S>>>;

export function areaFrom(system: Stored<typeof areaFields>, range: number): Area | undefined {
  const { area: size, areaShape: shape, coneAngle: angle, lineWidth: width } = system;
  return size > 0 ? { shape, size, angle, width, range } : undefined;
}

export const glowFields = {
  /** The radius of its bright light, in metres. Dim light reaches twice as far. */
  glow: decimal(0, { min: 0, max: FARTHEST_CARRIED_LIGHT / 2 }),
  lit: flag(),
};

export type Lamp = { system: Stored<typeof glowFields> & { quantity: number } };

export const canShine = ({ system }: Lamp): boolean => system.glow > 0 && system.quantity > 0;

/** The light of the brightest that is lit. */
export function glowOf(items: readonly Lamp[]): Glow | undefined {
  const bright = Math.max(0, ...items.map((item) => (item.system.lit && canShine(item) ? item.system.glow : 0)));
  return bright > 0 ? { bright, dim: 2 * bright } : undefined;
}
