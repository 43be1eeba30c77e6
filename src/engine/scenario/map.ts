/** A scenario's `map`, read and written. The format is in docs/scenarios.md. */
import { choice, count, decimal, flag, line, list, nullable, object } from "../fields.ts";
import { type Point, pointsOf } from "../map/geometry.ts";
import {
  COVER_SIZES,
  DIAGONALS,
  GRIDS,
  type Light,
  PASSAGES,
  type SceneMap,
  type Wall,
  WALL_SIDES,
  type Zone,
} from "../map/scene-map.ts";
import type { Ruleset } from "../ruleset.ts";
import type { Item } from "../state.ts";
import { text } from "../text.ts";
import { checked, problemAt } from "../validation.ts";
import { coordinates, type Data, degrees, itemData, listAt, pointsAt, recordAt } from "./values.ts";

const share = decimal(0, { min: 0, max: 1 });
const metres = decimal(0, { min: 0, max: 1e6 });

const MAP = object({
  grid: choice("grid", GRIDS),
  cell: decimal(1, { min: 0.01 }),
  diagonals: choice("diagonals", DIAGONALS),
  barriers: list(coordinates),
  origin: nullable(coordinates),
  darkness: nullable(share),
  lights: list(
    object({
      at: coordinates,
      bright: metres,
      dim: metres,
      angle: decimal(360, { min: 0, max: 360 }),
      bearing: degrees,
      negative: flag(),
      throughWalls: flag(),
    }),
  ),
});
const WALL = object({
  at: coordinates,
  stops: nullable(list(choice("passage", PASSAGES))),
  open: flag(),
  limited: flag(),
  openWithin: nullable(metres),
  openBeyond: nullable(metres),
  cover: nullable(choice("cover.size", COVER_SIZES)),
  protection: count(2, 100),
});
const ZONE = object({
  name: line(),
  outlines: list(coordinates),
  bottom: nullable(decimal(0, {})),
  top: nullable(decimal(0, {})),
  darkness: nullable(share),
});
const COST = nullable(decimal(1, { min: 0, max: 1000 }));

type ItemReader = (id: string, raw: unknown, path: string[]) => Item;

/** A fifth number makes it one-way, as Foundry's `dir` does. */
function wallAt(numbers: number[], path: string[]): Wall {
  const [from, to] = pointsAt(path, numbers, [4, 5]);
  const side = WALL_SIDES[checked(object({ side: count(0, 2) }), { side: numbers[4] }, path).side - 1];
  return { from, to, ...(side && { side }) };
}

function readWall(raw: unknown, path: string[]): Wall {
  if (Array.isArray(raw)) return wallAt(checked(coordinates, raw, path), path);
  const { at, stops, open, limited, openWithin, openBeyond, cover, protection } = checked(WALL, raw, path);
  const stopped: Wall["stops"] | null = open ? [] : (stops ?? (cover && ["move"]));
  return {
    ...wallAt(at, [...path, "at"]),
    ...(stopped && { stops: stopped }),
    ...(limited && { limited }),
    ...(openWithin !== null && { openWithin }),
    ...(openBeyond !== null && { openBeyond }),
    ...(cover && !open && { cover: { size: cover, protection } }),
  };
}

function readZone(raw: unknown, path: string[], ruleset: Ruleset, readItem: ItemReader): Zone {
  const { costs, surroundings, items, ...rest } = recordAt(path, raw);
  const { name, outlines, bottom, top, darkness } = checked(ZONE, rest, path);
  if (outlines.length === 0 || outlines.some(({ length }) => length < 6 || length % 2 > 0))
    throw problemAt([...path, "outlines"], text("path.outline"));
  const prices = Object.entries(recordAt([...path, "costs"], costs)).map(
    ([action, cost]) => [action, checked(COST, cost, [...path, "costs", action])] as const,
  );
  checked(ruleset.surroundings, surroundings, [...path, "surroundings"]);
  const own = Object.entries(recordAt([...path, "items"], items));
  return {
    ...(name && { name }),
    outlines: outlines.map(pointsOf),
    bottom,
    top,
    costs: Object.fromEntries(prices),
    ...(surroundings !== undefined && { surroundings: recordAt(path, surroundings) }),
    ...(darkness !== null && { darkness }),
    ...(own.length > 0 && { items: own.map(([id, item]) => readItem(id, item, [...path, "items", id])) }),
  };
}

export function readMap(raw: unknown, path: string[], ruleset: Ruleset, readItem: ItemReader): SceneMap {
  const { walls, zones, ...rest } = recordAt(path, raw);
  const { barriers, origin, darkness, lights, ...grid } = checked(MAP, rest, path);
  const nth = (key: string, index: number): string[] => [...path, key, String(index + 1)];
  const lit = lights.map(({ at, ...light }, index): Light => {
    return { ...pointsAt([...nth("lights", index), "at"], at, [2])[0], ...light };
  });
  return {
    ...grid,
    walls: [
      ...listAt([...path, "walls"], walls).map((wall, index) => readWall(wall, nth("walls", index))),
      ...barriers.map((numbers, index) => ({ ...wallAt(numbers, nth("barriers", index)), low: true })),
    ],
    ...(zones !== undefined && {
      zones: listAt([...path, "zones"], zones).map((zone, at) => readZone(zone, nth("zones", at), ruleset, readItem)),
    }),
    ...(lit.length > 0 && { lights: lit }),
    ...(darkness !== null && { darkness }),
    ...(origin && { origin: pointsAt([...path, "origin"], origin, [2])[0] }),
  };
}

const numbersOf = (points: readonly Point[]): number[] => points.flatMap(({ x, y }) => [x, y]);

const endsOf = ({ from, to, side }: Wall): number[] => [
  ...numbersOf([from, to]),
  ...(side ? [WALL_SIDES.indexOf(side) + 1] : []),
];

function wallData(wall: Wall): number[] | Data {
  const { stops = PASSAGES, limited, openWithin, openBeyond, cover } = wall;
  const details = {
    ...((cover || stops.length < PASSAGES.length) && { stops }),
    ...(limited && { limited }),
    ...(openWithin !== undefined && { openWithin }),
    ...(openBeyond !== undefined && { openBeyond }),
    ...(cover && { cover: cover.size, protection: cover.protection }),
  };
  return Object.keys(details).length > 0 ? { at: endsOf(wall), ...details } : endsOf(wall);
}

const zoneData = ({ outlines, items, ...zone }: Zone): Data => ({
  ...zone,
  outlines: outlines.map(numbersOf),
  ...(items && { items: Object.fromEntries(items.map((item) => [item.id, itemData(item)])) }),
});

export function mapData({ walls, zones = [], lights = [], origin, ...grid }: SceneMap): Data {
  const barriers = walls.filter(({ low }) => low).map(endsOf);
  return {
    ...grid,
    walls: walls.filter(({ low }) => !low).map(wallData),
    ...(barriers.length > 0 && { barriers }),
    ...(zones.length > 0 && { zones: zones.map(zoneData) }),
    ...(lights.length > 0 && { lights: lights.map(({ x, y, ...light }) => ({ at: [x, y], ...light })) }),
    ...(origin && { origin: numbersOf([origin]) }),
  };
}
