/** Turns the pointer's place and the arrow keys into an aim. */
import type { Aim } from "../../../engine/command.ts";
import { bearing, type Point } from "../../../engine/map/geometry.ts";
import type { Area, SceneMap } from "../../../engine/map/scene-map.ts";
import { hundredths } from "../../../engine/numbers.ts";
import { pixelsPerMetre } from "../../ui/map-drawing.ts";

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Degrees for one press of a key. */
const TURN = 5;

function cellCentre(map: SceneMap, point: Point): Point {
  const scale = pixelsPerMetre(map);
  const pixels = { x: point.x * scale, y: point.y * scale };
  const { x, y } = canvas?.scene?.grid.getCenterPoint(pixels) ?? pixels;
  return { x: hundredths(x / scale), y: hundredths(y / scale) };
}

/** A circle goes to the middle of the cell under the point, and a cone or a line turns towards the point. */
export const aimAt = (map: SceneMap, area: Area, from: Point, point: Point): Aim =>
  area.shape === "circle" ? cellCentre(map, point) : { bearing: Math.round(bearing(from, point)) % 360 };

/** An arrow moves a circle by a cell. Right and down turn a cone or a line clockwise. */
export const nudged = (map: SceneMap, aim: Aim, { x, y }: Point): Aim =>
  "bearing" in aim
    ? { bearing: (aim.bearing + (x + y) * TURN + 360) % 360 }
    : cellCentre(map, { x: aim.x + x * map.cell, y: aim.y + y * map.cell });
