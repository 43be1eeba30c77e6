/** Forgets what was read from a scene when it changes. */
import { lights } from "./lights.ts";
import { walls } from "./walls.ts";
import { zones } from "./zones.ts";

function forgetZones(scene: Scene.Implementation | null | undefined): void {
  for (const kept of zones.values()) kept.forget(scene);
}

const CHANGES = ["create", "update", "delete"] as const;

/** Calls back when a wall, a light or a region of any scene changes, as when a door opens. */
export function onSceneryChange(listener: () => void): void {
  for (const change of CHANGES)
    for (const kind of ["Wall", "AmbientLight", "Region", "RegionBehavior"] as const)
      Hooks.on(`${change}${kind}`, () => listener());
}

export function watchScenes(): void {
  for (const change of CHANGES) {
    Hooks.on(`${change}Wall`, ({ parent }: WallDocument.Implementation) => walls.forget(parent));
    Hooks.on(`${change}AmbientLight`, ({ parent }: AmbientLightDocument.Implementation) => lights.forget(parent));
    Hooks.on(`${change}Region`, ({ parent }: RegionDocument.Implementation) => forgetZones(parent));
    Hooks.on(`${change}RegionBehavior`, ({ parent }: RegionBehavior.Implementation) => forgetZones(parent?.parent));
  }
  // The grid scales everything, the darkness switches lights, and an import replaces whole collections.
  Hooks.on("updateScene", (scene) => {
    walls.forget(scene);
    lights.forget(scene);
    forgetZones(scene);
  });
}
