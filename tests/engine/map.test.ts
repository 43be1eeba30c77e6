import { readFileSync } from "node:fs";

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";

import { shippedLibrary } from "../../src/content/shipped/library.ts";
import { readCommand } from "../../src/engine/command.ts";
import { covers, placeArea } from "../../src/engine/map/areas.ts";
import { crossing } from "../../src/engine/map/geometry.ts";
import { sceneLightAt } from "../../src/engine/map/light.ts";
import { outlineOf } from "../../src/engine/map/outline.ts";
import { findRoute } from "../../src/engine/map/route.ts";
import { pathCost } from "../../src/engine/map/terrain.ts";
import { blocked } from "../../src/engine/map/walls.ts";
import { isInside } from "../../src/engine/map/zones.ts";
import { momentOf, worldAt } from "../../src/engine/moment.ts";
import { seededDice } from "../../src/engine/random.ts";
import { mapData } from "../../src/engine/scenario/map.ts";
import { readScenario } from "../../src/engine/scenario/read.ts";
import { Crowd } from "../../src/engine/simulation/crowd.ts";
import { FightRunner } from "../../src/engine/simulation/fight.ts";
import { Simulation } from "../../src/engine/simulation/simulate.ts";
import { worldOf } from "../../src/engine/state.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { d20 } from "../../src/rules/d20/index.ts";
import { policyOf } from "../../src/rules/policies.ts";
import { play } from "../support/play.ts";

const at = (x, y, size = 1) => ({ x, y, elevation: 0, size });
const stateOf = (ruleset, scenario) =>
  readScenario({ ruleset: ruleset.id, ...scenario }, [ruleset], () => shippedLibrary(ruleset, "en")).state;
const mapOf = (map) => stateOf(d100, { map, fighters: { a: { at: [0, 0] } } }).map;
const box = (x1, y1, x2, y2, more) => ({ outlines: [[x1, y1, x2, y1, x2, y2, x1, y2]], ...more });
const SEEDED = { seed: 1, numRuns: 60 };
const spot = fc.record({ x: fc.integer({ min: -20, max: 20 }), y: fc.integer({ min: -20, max: 20 }) });
const offset = fc.integer({ min: -3, max: 3 });
const walls = fc.array(
  fc.tuple(spot, offset, offset).map(([{ x, y }, dx, dy]) => [x + 0.37, y + 0.41, x + dx + 0.37, y + dy + 0.41]),
  { minLength: 100, maxLength: 200 },
);

describe("walls", () => {
  test("are found by the index as they are by looking at each", () => {
    const property = fc.property(walls, fc.array(fc.tuple(spot, offset, offset), { minLength: 20 }), (drawn, lines) => {
      const map = mapOf({ walls: drawn });
      for (const [a, dx, dy] of lines) {
        const b = { x: a.x + dx, y: a.y + dy };
        expect(blocked(map, a, b)).toBe(map.walls.some((wall) => crossing(wall, a, b) !== undefined));
      }
    });
    fc.assert(property, SEEDED);
  });
  test("that are limited stop sight at the second, and count once at a corner", () => {
    const edges = [
      [2, -5, 2, 0],
      [2, 0, 2, 5],
      [4, -5, 4, 5],
    ];
    const map = mapOf({ walls: edges.map((ends) => ({ at: ends, limited: true })) });
    expect([3, 5].map((x) => blocked(map, at(0, 0), at(x, 0), "sight"))).toEqual([false, true]);
    expect(blocked(map, at(0, 0), at(3, 0), "move")).toBe(true);
  });
});

test("a light can be a beam, and darkness prevails over it", () => {
  const beam = { at: [0, 0], bright: 3, dim: 6, angle: 90, bearing: 90 };
  const map = mapOf({ lights: [beam, { at: [2, 1], dim: 0.5, negative: true }] });
  const shines = [at(2, 0), at(5, 0), at(7, 0), at(-2, 0), at(2, 1)].map((place) => sceneLightAt(map, place));
  expect(shines).toEqual(["bright", "dim", "none", "none", "darkness"]);
});

test("whoever stands inside an area's outline is caught, and nobody behind a wall is", () => {
  const shape = fc.constantFrom("circle", "cone", "line");
  const property = fc.property(walls, shape, spot, fc.array(spot, { minLength: 40 }), (drawn, kind, aim, points) => {
    const map = mapOf({ walls: drawn.slice(0, 30) });
    const area = placeArea({ shape: kind, size: 15, width: 5 }, at(0.2, 0.1), aim);
    const zone = { outlines: [outlineOf(map, area)], bottom: null, top: null };
    for (const place of points.map(({ x, y }) => at(x + 0.013, y + 0.007))) {
      if (blocked(map, area.origin, place, "shots")) expect(covers(map, area, place)).toBe(false);
      else if (isInside(zone, place)) expect(covers(map, area, place)).toBe(true);
    }
  });
  fc.assert(property, SEEDED);
});

describe("a route", () => {
  test.each(["square", "hexRows", "hexColumns", "gridless"])("on a %s map goes round a wall", (grid) => {
    const map = mapOf({ grid, walls: [[2.3, -4.3, 2.3, 4.3]] });
    const route = findRoute(map, at(0, 0), at(6, 0));
    expect(route.some((point, index) => blocked(map, route[index - 1] ?? at(0, 0), point))).toBe(false);
    expect(Math.hypot(route.at(-1).x - 6, route.at(-1).y)).toBeLessThan(0.75);
  });
  test("goes round a small bog and through a wide one", () => {
    const cost = (half) => {
      const map = mapOf({ zones: [box(1.5, -half, 4.5, half, { costs: { walk: 2 } })] });
      return pathCost(map, at(0, 0), findRoute(map, at(0, 0), at(6, 0)));
    };
    expect([cost(1.5), cost(20.5)]).toEqual([6, 9]);
  });
});

describe.each([
  [d100, "veteran", "bandit"],
  [d20, "guardian", "thug"],
])("the simulator %#", (ruleset, hero, foe) => {
  const fighters = { a: { from: hero, side: "friendly", at: [0, 0] }, b: { from: foe, at: [6, 0] } };
  const report = (map) =>
    new Simulation(ruleset, policyOf(ruleset), stateOf(ruleset, { map, fighters }), 1).play(5).report();
  const cell = [
    [4.5, -1.5, 7.5, -1.5],
    [7.5, -1.5, 7.5, 1.5],
    [7.5, 1.5, 4.5, 1.5],
    [4.5, 1.5, 4.5, -1.5],
  ];
  test("walks round a wall, and leaves alone an enemy who is walled in", () => {
    expect(report({ walls: [[3.5, -9.5, 3.5, 9.5]] }).wins.nobody.chance).toBe(0);
    expect(report({ walls: cell }).wins.nobody.chance).toBe(1);
  });
  test("goes for a farther enemy if the nearest is walled in", () => {
    const three = { ...fighters, c: { from: foe, at: [-9, 0] } };
    const state = stateOf(ruleset, { map: { walls: cell }, fighters: three, order: ["a", "b", "c"] });
    const { down } = new FightRunner(ruleset, policyOf(ruleset), seededDice(1)).play(state);
    expect(down.map(({ id }) => id)).toEqual(["c"]);
  });
  test("takes longer over dear ground", () => {
    const state = (walk) =>
      stateOf(ruleset, {
        map: { zones: [box(-50, -50, 90, 50, { costs: { walk } })] },
        fighters: { ...fighters, b: { from: foe, at: [40, 0] } },
      });
    const rounds = (walk) => new FightRunner(ruleset, policyOf(ruleset), seededDice(1)).play(state(walk)).rounds;
    expect(rounds(3)).toBeGreaterThan(rounds(1));
  });
});

test.each([
  [d100, "witch", "cinder-burst", "bandit"],
  [d20, "mage", "fireball", "thug"],
])("the simulator casts an area spell only where it spares allies %#", (ruleset, caster, spell, other) => {
  const opensWithIt = (y) => {
    const idle = { from: other, side: "friendly", at: [8, y] };
    const fighters = {
      a: { from: caster, at: [0, 0], items: { [spell]: spell } },
      b: { from: other, at: [8, 0] },
      idle,
    };
    const state = stateOf(ruleset, { fighters, order: Object.keys(fighters) });
    const [mage] = state.fighters;
    mage.items = mage.items.filter(({ id, type }) => id === spell || !type.endsWith("Spell"));
    if (mage.system.energy) mage.system.energy.value = 4;
    const runner = new FightRunner(ruleset, policyOf(ruleset), seededDice(1));
    const tried = [];
    const act = runner.act.bind(runner);
    runner.act = (world, command) => (tried.push(command), act(world, command));
    runner.play(state);
    return tried.find(({ actor }) => actor === "a").options?.spell === spell;
  };
  expect([opensWithIt(1), opensWithIt(6)]).toEqual([false, true]);
});

test("a crowd finds the fighters near a place after they have moved", () => {
  const line = Array.from({ length: 40 }, (_, index) => [`f${index}`, { at: [index * 3, 0] }]);
  const state = stateOf(d20, { fighters: Object.fromEntries(line) });
  const { world } = new Crowd(d20, state);
  world.fighter("f39").place = at(1, 1);
  expect(world.around(at(0, 0), 1)).toEqual(["f0", "f39"]);
});

const RICH = {
  darkness: 0.5,
  walls: [[1, 1, 2, 2, 1], { at: [3, 0, 3, 1], cover: "half", protection: 9 }, { at: [4, 0, 4, 1], openWithin: 2 }],
  barriers: [[0, 3, 1, 3]],
  lights: [{ at: [20, 0], dim: 18 }],
  zones: [box(0, 0, 2, 2, { name: "Shrine", surroundings: { fog: true }, items: { gift: { type: "d100Feature" } } })],
};

test("a map that is written out reads back the same", () => {
  expect(mapOf(mapData(mapOf(RICH)))).toEqual(mapOf(RICH));
});

test("a moment keeps the cover, zones, lights and facing that it had", () => {
  const then = stateOf(d100, { map: RICH, fighters: { a: { at: [0, 0], facing: 90 } } });
  const now = stateOf(d100, { fighters: { a: { at: [0, 0], facing: 270 } } });
  const world = worldAt(now, momentOf(worldOf(then), ["a"]));
  expect([world.map, world.fighter("a").facing]).toEqual([then.map, 90]);
});

test("a mistake in a map or an aim is named with its place", () => {
  const reading = (map) => () => play(d100, { map, fighters: { a: { at: [0, 0] } } });
  expect(reading({ walls: [{ at: [0, 0, 1, 1], stops: ["arrows"] }] })).toThrow(/map\.walls\.1\.stops\.1.*shots/);
  expect(reading({ zones: [box(0, 0, 1, 1, { surroundings: { mud: true } })] })).toThrow(/zones\.1\.surroundings\.mud/);
  expect(() => readCommand({ action: "cast", aim: { x: 1 } })).toThrow();
});

test("the example of a night raid plays as its comments say", () => {
  const { steps, ...scenario } = parse(readFileSync("examples/d100-night-camp.yaml", "utf8"));
  const game = play(d100, scenario, shippedLibrary(d100, "en"));
  const [, shot, , burst, , move] = steps.map((step) => game.step(step).lines.join("\n"));
  expect(shot).toMatch(/behind half cover/);
  expect(move).toMatch(/4 m of the way cost 5 m/);
  expect(burst).toMatch(/In the area: [^,]*\.\n/);
  expect(burst).not.toMatch(/cover/);
});
