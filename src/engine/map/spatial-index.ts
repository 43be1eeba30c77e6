/** Finds the walls, zones or lights near a line without looking at the rest. */
import Flatbush from "flatbush";

import type { Point, Segment } from "./geometry.ts";

/** A list this short is quicker to read whole. */
const SHORT = 4;
/** Most lines are a blow or a step long. Those within a tile's width share one remembered answer for each tile. */
const TILE = 2;
const MOST_TILES = 20_000;

export class SpatialIndex<T> {
  private readonly tree?: Flatbush;
  private readonly tiles = new Map<number, readonly T[]>();

  constructor(
    private readonly all: readonly T[],
    boxOf: (one: T) => Segment,
  ) {
    if (all.length <= SHORT) return;
    this.tree = new Flatbush(all.length);
    for (const { from, to } of all.map(boxOf))
      this.tree.add(Math.min(from.x, to.x), Math.min(from.y, to.y), Math.max(from.x, to.x), Math.max(from.y, to.y));
    this.tree.finish();
  }

  /** In the list's order, everything whose box comes within `margin` of the box around `a` and `b`, and maybe more. */
  near(a: Point, b = a, margin = 0): readonly T[] {
    if (!this.tree) return this.all;
    const left = Math.min(a.x, b.x) - margin;
    const top = Math.min(a.y, b.y) - margin;
    const right = Math.max(a.x, b.x) + margin;
    const bottom = Math.max(a.y, b.y) + margin;
    if (right - left > TILE || bottom - top > TILE) return this.search(left, top, right, bottom);
    const column = Math.floor(left / TILE);
    const row = Math.floor(top / TILE);
    const key = column * 2 ** 21 + row;
    let found = this.tiles.get(key);
    if (!found) {
      if (this.tiles.size >= MOST_TILES) this.tiles.clear();
      found = this.search(column * TILE, row * TILE, (column + 2) * TILE, (row + 2) * TILE);
      this.tiles.set(key, found);
    }
    return found;
  }

  private search(left: number, top: number, right: number, bottom: number): T[] {
    const found = this.tree?.search(left, top, right, bottom) ?? [];
    return found.sort((a, b) => a - b).map((index) => this.all[index] as T);
  }
}

/** A function that runs `build` once for each list, and keeps the result for as long as the list lives. */
export function oncePerList<T, V>(build: (list: readonly T[]) => V): (list: readonly T[]) => V {
  const built = new WeakMap<readonly T[], V>();
  return (list) => {
    let value = built.get(list);
    if (value === undefined) built.set(list, (value = build(list)));
    return value;
  };
}
