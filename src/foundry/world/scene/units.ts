/** A scene's pixels, units and angles in the rules' metres and bearings. */
import type { Point } from "../../../engine/map/geometry.ts";

/** A 5-foot square counts as 1.5 m, as tables that use both do. */
const UNITS: [RegExp, number][] = [
  [/^(ft|feet|foot|'|фт|фут)/, 0.3],
  [/^(yd|yard|ярд)/, 0.9],
  [/^(km|kilom|км|килом)/, 1000],
  [/^(mi\b|mile|мил[ьяи])/, 1600],
];

export const roundMetres = (metres: number): number => Math.round(metres * 1e4) / 1e4 + 0;

export function metresPerUnit(scene: Scene.Implementation): number {
  const units = scene.grid.units.trim().toLowerCase();
  return UNITS.find(([pattern]) => pattern.test(units))?.[1] ?? 1;
}

export const cellOf = (scene: Scene.Implementation): number => roundMetres(scene.grid.distance * metresPerUnit(scene));
export const metresPerPixel = (scene: Scene.Implementation): number => cellOf(scene) / scene.grid.size;

export const scaled = ({ x, y }: Point, scale: number): Point => ({
  x: roundMetres(x * scale),
  y: roundMetres(y * scale),
});

/** Foundry's rotation of 0 faces the bottom of the map, and a bearing of 0 the top. */
export const bearingOf = (rotation: number): number => (((rotation + 180) % 360) + 360) % 360;
