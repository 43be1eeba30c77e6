/** A scene's darkness and its lights. */
import type { Glow, Light } from "../../../engine/map/scene-map.ts";
import { Kept } from "./kept.ts";
import { bearingOf, metresPerPixel, metresPerUnit, roundMetres, scaled } from "./units.ts";

/** From the source, since the prepared level changes during a transition. */
export const darknessOf = (scene: Scene.Implementation): number => scene._source.environment.darknessLevel ?? 0;

/** What an ambient light and a token's light share. */
interface LightData {
  bright: number | null;
  dim: number | null;
  negative: boolean;
  darkness: { min: number | null; max: number | null };
}

/** Nothing if it has no radius, or does not shine at the scene's darkness. */
function glowIn(scene: Scene.Implementation, { bright, dim, darkness: { min, max } }: LightData): Glow | undefined {
  if (!bright && !dim) return undefined;
  const metres = (units: number | null): number => roundMetres(Math.max(0, units ?? 0) * metresPerUnit(scene));
  const darkness = darknessOf(scene);
  return darkness >= (min ?? 0) && darkness <= (max ?? 1) ? { bright: metres(bright), dim: metres(dim) } : undefined;
}

/** The light that was set in the token's configuration. A carried torch is not in the source. */
export function tokenLightOf({ parent, _source: { light, hidden } }: TokenDocument.Implementation): Glow | undefined {
  return parent && !hidden && !light.negative ? glowIn(parent, light) : undefined;
}

function lightsOf(scene: Scene.Implementation, light: AmbientLightDocument.Implementation): Light[] {
  const { angle, negative } = light.config;
  const glow = light.hidden ? undefined : glowIn(scene, light.config);
  if (!glow) return [];
  return [
    {
      ...scaled(light, metresPerPixel(scene)),
      ...glow,
      ...(angle > 0 && angle < 360 && { angle, bearing: bearingOf(light.rotation) }),
      ...(negative && { negative }),
      ...(!light.walls && { throughWalls: true }),
    },
  ];
}

export const lights = new Kept<Light>((scene) =>
  scene.lights.contents.map((document) => ({ document, found: lightsOf(scene, document) })),
);
