/** A scene in metres. It is read from documents alone, so the writer need not be looking at the scene. */
import type { Place, Point, Waypoint } from "../../engine/map/geometry.ts";
import type { SceneMap } from "../../engine/map/scene-map.ts";
import { readPath } from "../../engine/json.ts";
import { hundredths } from "../../engine/numbers.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Fighter } from "../../engine/state.ts";
import { setting } from "../host/settings.ts";
import { darknessOf, lights, tokenLightOf } from "./scene/lights.ts";
import { bearingOf, cellOf, metresPerPixel, metresPerUnit, roundMetres, scaled } from "./scene/units.ts";
import { walls } from "./scene/walls.ts";
import { zones } from "./scene/zones.ts";

/** By Foundry's numbers for grid types and diagonal rules. */
const GRIDS: SceneMap["grid"][] = ["gridless", "square", "hexRows", "hexRows", "hexColumns", "hexColumns"];
const DIAGONALS: SceneMap["diagonals"][] = [
  "equal",
  "exact",
  "approximate",
  "double",
  "alternating",
  "alternating",
  "double",
];

export function sceneMapOf(
  scene: Scene.Implementation,
  ruleset: Ruleset,
  fighters: () => TokenDocument.Implementation[],
): SceneMap {
  const { grid } = scene;
  const darkness = darknessOf(scene);
  let occupied: unknown[] | undefined;
  const levels = (): unknown[] =>
    (occupied ??= [...new Set(fighters().map(({ _source }) => readPath(_source, ["level"])))]);
  // Each list is read on first use, since a large map has thousands of walls, and stays the same for this map.
  const read: Partial<Pick<SceneMap, "walls" | "zones" | "lights">> = {};
  return {
    grid: GRIDS[grid.type] ?? "gridless",
    cell: cellOf(scene),
    diagonals: DIAGONALS["diagonals" in grid ? Number(grid.diagonals) : 0] ?? "equal",
    origin: scaled(grid.getCenterPoint({ x: 0, y: 0 }), metresPerPixel(scene)),
    ...(darkness > 0 && { darkness }),
    get walls() {
      return (read.walls ??= walls.on(scene, levels));
    },
    get zones() {
      return (read.zones ??= zones.get(ruleset)?.on(scene, levels));
    },
    get lights() {
      return (read.lights ??= lights.on(scene, levels));
    },
  };
}

/** What a token gives its fighter besides a place. */
export function facingAndLightOf(token: TokenDocument.Implementation): Pick<Fighter, "facing" | "light"> {
  const light = tokenLightOf(token);
  return { ...(setting("facing") && { facing: bearingOf(token._source.rotation) }), ...(light && { light }) };
}

export interface Position extends Point {
  elevation: number;
  /** V14 only. */
  level?: string;
}

function hasSeveralLevels(scene: Scene.Implementation): boolean {
  const levels = readPath(scene._source, ["levels"]);
  return Array.isArray(levels) && levels.length > 1;
}

/** From a token's corner to its centre, in pixels. */
function centreOffset(token: TokenDocument.Implementation): Point {
  return token.getCenterPoint({ x: 0, y: 0 });
}

/**
 * Where a token is, or would be at `position`. It reads the source, since the prepared position changes during an
 * animation.
 */
export function placeOf(
  token: TokenDocument.Implementation,
  position: Position = token._source,
): Omit<Place, "via"> | null {
  const scene = token.parent;
  if (!scene) return null;
  const [scale, offset] = [metresPerPixel(scene), centreOffset(token)];
  return {
    x: roundMetres((position.x + offset.x) * scale),
    y: roundMetres((position.y + offset.y) * scale),
    elevation: roundMetres(position.elevation * metresPerUnit(scene)),
    size: roundMetres(Math.max(token.width, token.height) * cellOf(scene)),
    ...(position.level && hasSeveralLevels(scene) && { level: position.level }),
  };
}

export function positionAt(token: TokenDocument.Implementation, place: Waypoint): Position {
  const scene = token.parent;
  if (!scene) return token._source;
  const [scale, offset] = [metresPerPixel(scene), centreOffset(token)];
  return {
    x: Math.round(place.x / scale - offset.x),
    y: Math.round(place.y / scale - offset.y),
    elevation: hundredths((place.elevation ?? 0) / metresPerUnit(scene)),
    ...(place.level && { level: place.level }),
  };
}
