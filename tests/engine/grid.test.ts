import { describe, expect, it } from "vitest";

import { bearing } from "../../src/engine/map/geometry.ts";
import { distance, pathLength, withinReach } from "../../src/engine/map/grid.ts";
import { stepsThrough } from "../../src/engine/map/steps.ts";
import { play } from "../support/play.ts";
import { toy } from "./toy.ts";

const map = (grid, cell = 1, diagonals = "equal") => ({ grid, cell, diagonals, walls: [] });
const at = (x, y, size = 1, elevation = 0) => ({ x, y, size, elevation });
const PITCH = Math.sqrt(3) / 2;

describe("distance", () => {
  it.each([
    ["equal", 4],
    ["exact", 5.24],
    ["approximate", 5.5],
    ["double", 7],
    ["alternating", 5],
  ])("counts 4 by 3 squares with %s diagonals as %d", (diagonals, metres) => {
    expect(distance(map("square", 1, diagonals), at(0, 0), at(4, 3))).toBe(metres);
  });

  it("is a straight line with no grid, height included", () => {
    expect(distance(map("gridless"), at(0, 0), at(3, 4))).toBe(5);
    expect(distance(map("gridless"), at(0, 0), at(3, 4, 1, 12))).toBe(13);
  });

  it("counts hexes in rows and in columns", () => {
    expect(distance(map("hexRows"), at(0, 0), at(2.5, PITCH))).toBe(3);
    expect(distance(map("hexColumns"), at(0, 0), at(2 * PITCH, 1))).toBe(2);
  });

  it("runs from the nearest cell of a large token", () => {
    expect(distance(map("square"), at(1.5, 1.5, 3), at(3.5, 0.5))).toBe(1);
  });

  it("adds up the legs of a path", () => {
    expect(pathLength(map("square", 1.5), at(0, 0), [at(3, 0), at(3, 4.5)])).toBe(7.5);
  });
});

describe("reach", () => {
  it("covers a diagonal neighbour, whatever the cell and the diagonal rule", () => {
    expect(withinReach(map("square", 2, "double"), at(0, 0, 2), at(2, 2, 2), 1.5)).toBe(true);
    expect(withinReach(map("square", 2, "double"), at(0, 0, 2), at(4, 0, 2), 1.5)).toBe(false);
  });

  it("does not cover someone high above, unless the striker is as tall", () => {
    expect(withinReach(map("square"), at(0, 0), at(1, 0, 1, 3), 1.5)).toBe(false);
    expect(withinReach(map("square"), at(0, 0, 3), at(2, 0, 1, 3), 1.5)).toBe(true);
  });
});

describe("movement", () => {
  const shoved = (map, more = {}) =>
    play(toy, {
      map,
      fighters: { a: { at: [0, 0] }, b: { at: [1, 0] }, ...more },
      steps: [{ do: "shove", by: "a", on: "b" }],
    }).fighter("b").place.x;

  it("pushes the whole way on every kind of grid", () => {
    expect(["square", "hexRows", "gridless"].map((grid) => shoved({ grid }))).toEqual([5, 5, 5]);
  });

  it("stops a push at a wall, and short of an occupied cell", () => {
    expect(shoved({ walls: [[3.5, -5, 3.5, 5]] })).toBe(3);
    expect(shoved({}, { c: { at: [5, 0] } })).toBe(4);
  });

  it("lists each cell passed", () => {
    const steps = stepsThrough(map("square"), at(0, 0), [
      { x: 2, y: 0 },
      { x: 2, y: 2 },
    ]);
    expect(steps.map(({ x, y }) => `${x},${y}`)).toEqual(["1,0", "2,0", "2,1", "2,2"]);
  });

  it("takes bearings clockwise from the top", () => {
    expect([at(0, -1), at(1, 0), at(0, 1), at(-1, 0)].map((to) => bearing(at(0, 0), to))).toEqual([0, 90, 180, 270]);
  });
});
