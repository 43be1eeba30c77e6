/** A scene's walls by what they stop, with the cover that the GM has marked on them. */
import { filled } from "../../../engine/fields.ts";
import { readPath } from "../../../engine/json.ts";
import { type WallMarks, wallMarks } from "../../../engine/scene-marks.ts";
import { type Passage, PASSAGES, type Wall, WALL_SIDES } from "../../../engine/map/scene-map.ts";
import { faultsIn } from "../../../engine/validation.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { Kept } from "./kept.ts";
import { metresPerPixel, metresPerUnit, roundMetres, scaled } from "./units.ts";

const DOOR_OPEN = 1;
const SIGHT = { limited: 10, proximity: 30, distance: 40 };
const UNMARKED = filled(wallMarks);

/** Nothing checks a flag when it is written, so a value that makes no sense counts as left out. */
export function marksOf(wall: { flags: object }): WallMarks {
  const stored = readPath(wall.flags, [SYSTEM_ID]);
  if (!stored) return UNMARKED;
  const sound = Object.entries(wallMarks.shape).flatMap(([key, field]) => {
    const value = readPath(stored, [key]);
    return value === undefined || value === null || faultsIn(field, value).length > 0 ? [] : [[key, value] as const];
  });
  return { ...UNMARKED, ...Object.fromEntries(sound) };
}

const segmentAt = ([x = 0, y = 0, toX = 0, toY = 0]: readonly number[], scale: number): Wall => ({
  from: scaled({ x, y }, scale),
  to: scaled({ x: toX, y: toY }, scale),
});

/** How sight gets through a wall that does not always stop it. */
function gapsIn({ sight, threshold }: WallDocument.Implementation, unit: number): Partial<Wall> | undefined {
  const [kind, metres] = [Number(sight), roundMetres((threshold.sight ?? 0) * unit)];
  if (kind === SIGHT.limited) return { limited: true };
  if (metres <= 0) return undefined;
  if (kind === SIGHT.proximity) return { openWithin: metres };
  return kind === SIGHT.distance ? { openBeyond: metres } : undefined;
}

function wallsOf(wall: WallDocument.Implementation, scale: number, unit: number): Wall[] {
  if (wall.door && wall.ds === DOOR_OPEN) return [];
  const { cover, protection, shots } = marksOf(wall);
  const side = WALL_SIDES[Number(wall.dir) - 1];
  const line = { ...segmentAt(wall.c, scale), ...(side && { side }) };
  const gaps = gapsIn(wall, unit);
  // A window that is marked as stopping shots is glazed: its gaps are for sight alone.
  const pane: Wall[] = gaps && shots === "stopped" ? [{ ...line, stops: ["shots"] }] : [];
  const stopped: Record<Passage, unknown> = {
    move: wall.move,
    sight: wall.sight,
    shots: shots === "auto" ? wall.move && wall.sight && cover === "none" : shots === "stopped",
  };
  const stops = PASSAGES.filter((passage) => stopped[passage]);
  if (stops.length === 0 && cover === "none") return [];
  return [
    {
      ...line,
      ...(stops.length < PASSAGES.length && { stops }),
      ...gaps,
      ...(cover !== "none" && { cover: { size: cover, protection } }),
    },
    ...pane,
  ];
}

export const walls = new Kept<Wall>((scene) => {
  const [scale, unit, { width, height }] = [metresPerPixel(scene), metresPerUnit(scene), scene.dimensions];
  const edges = [
    [0, 0, width, 0],
    [width, 0, width, height],
    [width, height, 0, height],
    [0, height, 0, 0],
  ];
  return [
    ...scene.walls.contents.map((document) => ({ document, found: wallsOf(document, scale, unit) })),
    { document: {}, found: edges.map((ends) => segmentAt(ends, scale)) },
  ];
});
