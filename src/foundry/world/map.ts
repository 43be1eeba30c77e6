/** A scene in metres. It is read from documents alone, so the writer need not be looking at the scene. */
import { type Place, type Point, pointsOf, type Waypoint } from "../../engine/map/geometry.ts";
import { type SceneMap, type Wall, WALL_SIDES, type Zone } from "../../engine/map/scene-map.ts";
import { isRecord, readPath } from "../../engine/json.ts";
import { hundredths } from "../../engine/numbers.ts";

/** A 5-foot square counts as 1.5 m, as tables that use both do. */
const UNITS: [RegExp, number][] = [
  [/^(ft|feet|foot|'|фт|фут)/, 0.3],
  [/^(yd|yard|ярд)/, 0.9],
  [/^(km|kilom|км|килом)/, 1000],
  [/^(mi\b|mile|мил[ьяи])/, 1600],
];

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

const DOOR_OPEN = 1;

const roundMetres = (metres: number): number => Math.round(metres * 1e4) / 1e4 + 0;

function metresPerUnit(scene: Scene.Implementation): number {
  const units = scene.grid.units.trim().toLowerCase();
  return UNITS.find(([pattern]) => pattern.test(units))?.[1] ?? 1;
}

const cellOf = (scene: Scene.Implementation): number => roundMetres(scene.grid.distance * metresPerUnit(scene));
const metresPerPixel = (scene: Scene.Implementation): number => cellOf(scene) / scene.grid.size;

/**
 * On V14 a wall or a region may exist on some levels only. The rules' map is flat, so it counts only if it is on every
 * fighter's level.
 */
function isOnLevelsOf(fighters: () => TokenDocument.Implementation[]): (wall: object) => boolean {
  let known: unknown[] | undefined;
  const occupied = (): unknown[] =>
    (known ??= [...new Set(fighters().map(({ _source }) => readPath(_source, ["level"])))]);
  return ({ levels }: { levels?: Set<unknown> }) => !levels?.size || occupied().every((level) => levels.has(level));
}

function wallsOf(scene: Scene.Implementation, fighters: () => TokenDocument.Implementation[]): Wall[] {
  const scale = metresPerPixel(scene);
  const { width, height } = scene.dimensions;
  const solid = scene.walls.contents
    .filter(({ move, door, ds }) => move && !(door && ds === DOOR_OPEN))
    .filter(isOnLevelsOf(fighters));
  const edges = [
    [0, 0, width, 0],
    [width, 0, width, height],
    [width, height, 0, height],
    [0, height, 0, 0],
  ];
  const wallAt = ([x1 = 0, y1 = 0, x2 = 0, y2 = 0]: readonly number[]): Wall => ({
    from: { x: roundMetres(x1 * scale), y: roundMetres(y1 * scale) },
    to: { x: roundMetres(x2 * scale), y: roundMetres(y2 * scale) },
  });
  const drawn = solid.map(({ c, dir, sight }) => {
    const side = WALL_SIDES[Number(dir) - 1];
    return { ...wallAt(c), ...(side && { side }), ...(!sight && { low: true }) };
  });
  return [...drawn, ...edges.map(wallAt)];
}

function costsOf(behaviour: RegionBehavior.Implementation): Zone["costs"][] {
  const difficulties = readPath(behaviour, ["system", "difficulties"]);
  if (behaviour.disabled || behaviour.type !== "modifyMovementCost" || !isRecord(difficulties)) return [];
  const finite = (value: unknown): number | null => (Number.isFinite(value) ? Number(value) : null);
  return [Object.fromEntries(Object.entries(difficulties).map(([action, cost]) => [action, finite(cost)]))];
}

/** One zone for each behaviour that changes the cost of movement. */
function zonesOf(scene: Scene.Implementation, fighters: () => TokenDocument.Implementation[]): Zone[] {
  const scale = metresPerPixel(scene);
  const height = (units: number | null): number | null =>
    Number.isFinite(units) ? roundMetres(Number(units) * metresPerUnit(scene)) : null;
  return scene.regions.contents.filter(isOnLevelsOf(fighters)).flatMap((region) =>
    region.behaviors.contents.flatMap(costsOf).map((costs) => ({
      outlines: region.polygons.map(({ points }) => pointsOf(points.map((pixels) => roundMetres(pixels * scale)))),
      bottom: height(region.elevation.bottom),
      top: height(region.elevation.top),
      costs,
    })),
  );
}

export function sceneMapOf(scene: Scene.Implementation, fighters: () => TokenDocument.Implementation[]): SceneMap {
  const { grid } = scene;
  const [scale, centre] = [metresPerPixel(scene), grid.getCenterPoint({ x: 0, y: 0 })];
  let walls: Wall[] | undefined;
  let zones: Zone[] | undefined;
  return {
    grid: GRIDS[grid.type] ?? "gridless",
    cell: cellOf(scene),
    diagonals: DIAGONALS["diagonals" in grid ? Number(grid.diagonals) : 0] ?? "equal",
    origin: { x: roundMetres(centre.x * scale), y: roundMetres(centre.y * scale) },
    // Walls and zones are read on first use: few rules need them, and a large map has thousands.
    get walls() {
      return (walls ??= wallsOf(scene, fighters));
    },
    get zones() {
      return (zones ??= zonesOf(scene, fighters));
    },
  };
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
