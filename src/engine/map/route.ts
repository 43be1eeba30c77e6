/** The cheapest way from one place to another, round walls and across terrain, by A* over the cells. */
import FlatQueue from "flatqueue";

import { between, type Place, type Point, towards } from "./geometry.ts";
import { snapped, span } from "./grid.ts";
import type { SceneMap } from "./scene-map.ts";
import { costFactor, isImpassable, type Terrain } from "./terrain.ts";
import { blocked } from "./walls.ts";

/** The search gives up after this many cells, and leads as near as it got. */
const MOST_SEARCHED = 5000;
/** Simulated fights ask for the same routes again and again. */
const MOST_REMEMBERED = 2000;
/** Of routes that cost the same, this much of a step's true length makes the straighter one win. */
const STRAIGHTNESS = 0.001;

const EIGHT = [0, 45, 90, 135, 180, 225, 270, 315];
const DIRECTIONS = {
  square: EIGHT,
  gridless: EIGHT,
  hexRows: [30, 90, 150, 210, 270, 330],
  hexColumns: [0, 60, 120, 180, 240, 300],
};

interface Cell extends Point {
  cost: number;
  previous?: Cell;
  done?: boolean;
}

/** The offsets to the cells around. A map with no grid is walked as squares. */
function neighboursOf(map: SceneMap): Point[] {
  const lattice = { ...map, grid: map.grid === "gridless" ? "square" : map.grid } as const;
  return DIRECTIONS[map.grid].map((direction) => {
    const { x, y } = towards({ x: 0, y: 0 }, direction, map.cell);
    return snapped(lattice, x, y);
  });
}

function search(map: Terrain, from: Place, to: Place): Point[] {
  const offsets = neighboursOf(map);
  const keyOf = (x: number, y: number): number =>
    Math.round(((x - from.x) / map.cell) * 4) * 2 ** 16 + Math.round(((y - from.y) / map.cell) * 4);
  const start: Cell = { x: from.x, y: from.y, cost: 0 };
  const cells = new Map([[0, start]]);
  const queue = new FlatQueue<Cell>();
  let nearest = start;
  queue.push(start, 0);
  for (let searched = 0, cell = queue.pop(); cell && searched < MOST_SEARCHED; cell = queue.pop()) {
    if (cell.done) continue;
    cell.done = true;
    searched++;
    const arrived = between(cell, to) <= map.cell * 0.75 && !blocked(map, cell, to);
    if (arrived || between(cell, to) < between(nearest, to)) nearest = cell;
    if (arrived) break;
    for (const offset of offsets) {
      const [x, y] = [cell.x + offset.x, cell.y + offset.y];
      const known = cells.get(keyOf(x, y));
      const step = { x, y, elevation: from.elevation, size: from.size };
      if (known?.done || blocked(map, cell, step) || isImpassable(map, step)) continue;
      const length = span(map, offset.x, offset.y, 0) * costFactor(map, step);
      const cost = cell.cost + length + between(cell, step) * STRAIGHTNESS;
      if (known && known.cost <= cost) continue;
      const next = Object.assign(known ?? { x, y }, { cost, previous: cell });
      cells.set(keyOf(x, y), next);
      queue.push(next, cost + span(map, to.x - x, to.y - y, 0));
    }
  }
  const route: Point[] = [];
  for (let cell = nearest; cell.previous; cell = cell.previous) route.push({ x: cell.x, y: cell.y });
  return route.reverse();
}

const routesOn = new WeakMap<SceneMap, Map<string, readonly Point[]>>();

/** Cell by cell, not counting the first. If there is no way to `to`, it ends as near as one can get. */
export function findRoute(map: Terrain, from: Place, to: Place): readonly Point[] {
  const routes = routesOn.get(map) ?? new Map<string, readonly Point[]>();
  routesOn.set(map, routes);
  const key = [from.x, from.y, from.elevation, to.x, to.y].join();
  const route = routes.get(key) ?? search(map, from, to);
  if (routes.size >= MOST_REMEMBERED) routes.clear();
  routes.set(key, route);
  return route;
}
