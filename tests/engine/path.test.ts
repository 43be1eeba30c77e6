import { describe, expect, test } from "vitest";

import { shippedLibrary } from "../../src/content/shipped/library.ts";
import { readCommand } from "../../src/engine/command.ts";
import { distance, withinReach } from "../../src/engine/map/grid.ts";
import { blocked } from "../../src/engine/map/walls.ts";
import { offerFor } from "../../src/engine/offers.ts";
import { Simulation } from "../../src/engine/simulation/simulate.ts";
import { worldOf } from "../../src/engine/state.ts";
import { pathCost } from "../../src/engine/map/terrain.ts";
import { d20 } from "../../src/rules/d20/index.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { policyOf } from "../../src/rules/policies.ts";
import { play } from "../support/play.ts";
import { say } from "../support/reader.ts";

const libraries = { d100: shippedLibrary(d100, "en"), d20: shippedLibrary(d20, "en") };
const game = (ruleset, fighters, more = {}) => play(ruleset, { fighters, ...more }, libraries[ruleset.id]);
const SQUARES = { grid: "square", cell: 1, diagonals: "equal", walls: [] };
const at = (x, y, size = 1) => ({ x, y, elevation: 0, size });
const box = (left, right) => [left, -9, right, -9, right, 9, left, 9];

describe.each([
  ["d100", d100, { dead: true }],
  ["d20", d20, { state: "dead", health: { value: 0 } }],
])("a move under %s", (_id, ruleset, dead) => {
  const ann = { player: true, at: [0, 0] };
  const refusal = (table, to) => say(table.step({ do: "move", by: "ann", to, refused: true }).reason);

  test("keeps its route, and stores a plain place", () => {
    const table = game(ruleset, { ann });
    const { changes } = table.step({
      do: "move",
      by: "ann",
      to: [
        [0, 2, 1],
        [3, 2],
      ],
    });
    const { route, after } = changes.find(({ subject }) => subject.kind === "place");
    expect(route).toEqual([
      { x: 0, y: 2, elevation: 1 },
      { x: 3, y: 2, elevation: 1 },
    ]);
    expect(after).toEqual({ x: 3, y: 2, elevation: 1, size: 1 });
  });

  test("is made up to 10,000 squares, and refused beyond", () => {
    for (const grid of ["square", "hexRows", "gridless"]) {
      const table = game(ruleset, { ann }, { map: { grid } });
      expect(refusal(table, [200000, 0])).toMatch(/too long/);
      expect(refusal(table, [0, 0, 1e6])).toMatch(/too long/);
      table.step({ do: "move", by: "ann", to: [10000, 0] });
      expect(table.fighter("ann").place.x).toBe(10000);
    }
  });

  test("may end on the fallen, but not on someone standing", () => {
    const table = game(ruleset, {
      ann,
      bob: { at: [2, 0] },
      giant: { at: [6.5, 6.5], size: 4 },
      body: { at: [0, 2], stats: dead },
    });
    expect(refusal(table, [2, 0])).toMatch(/already standing/);
    expect(refusal(table, [5, 5])).toMatch(/already standing/);
    expect(table.step({ do: "move", by: "ann", to: [0, 2] }).status).toBe("done");
  });

  test("passes a one-way wall from one side only", () => {
    const table = game(ruleset, { ann }, { map: { walls: [[1.5, -5, 1.5, 5, 1]] } });
    table.step({ do: "move", by: "ann", to: [3, 0] });
    expect(refusal(table, [0, 0])).toMatch(/wall/);
  });

  test("pays for terrain, and does not enter what is impassable", () => {
    const zones = [
      { outlines: [box(0.5, 2.5)], costs: { walk: 50 } },
      { outlines: [box(-2.5, -0.5)], costs: { walk: null } },
    ];
    const table = game(ruleset, { ann, bob: { at: [20, 0] } }, { map: { zones }, order: ["ann", "bob"] });
    expect(refusal(table, [-1, 0])).toMatch(/impassable/);
    table.step({ do: "startFight" });
    expect(table.step({ do: "move", by: "ann", to: [1, 0], refused: true }).passable).toBe(true);
    expect(table.step({ do: "move", by: "ann", to: [0, 1] }).status).toBe("done");
  });
});

test("terrain goes by action and height, has holes, and multiplies", () => {
  const outline = (left, right) =>
    [
      [left, -9],
      [right, -9],
      [right, 9],
      [left, 9],
    ].map(([x, y]) => ({ x, y }));
  const swamp = { outlines: [outline(0.5, 5.5), outline(2.5, 3.5)], bottom: null, top: 1, costs: { walk: 2, fly: 1 } };
  const cost = (zones, waypoint, from = at(0, 0)) =>
    pathCost({ ...SQUARES, zones }, from, [{ x: 6, y: 0, ...waypoint }]);
  expect(cost([swamp])).toBe(10);
  expect(cost([swamp], { action: "crawl" })).toBe(10);
  expect(cost([swamp], { action: "fly" })).toBe(6);
  expect(cost([swamp], {}, { ...at(0, 0), elevation: 2 })).toBe(6);
  expect(cost([swamp, swamp])).toBe(18);
});

test("a one-way wall's other side is the mirror image", () => {
  const map = { ...SQUARES, walls: [{ from: { x: 1, y: -5 }, to: { x: 1, y: 5 }, side: "right" }] };
  expect([blocked(map, at(0, 0), at(2, 0)), blocked(map, at(2, 0), at(0, 0))]).toEqual([true, false]);
});

test("a small token is one square from each neighbour, wherever in its own it stands", () => {
  const map = { ...SQUARES, origin: { x: 0.5, y: 0.5 } };
  for (const small of [at(4.25, 4.25, 0.5), at(4.75, 4.75, 0.5), at(4.25, 4.75, 0.5)]) {
    for (const other of [at(3.5, 3.5), at(5.5, 4.5), at(4.5, 5.5), at(5.75, 5.75, 0.5)]) {
      expect([distance(map, small, other), withinReach(map, other, small, 1)]).toEqual([1, true]);
    }
    expect(withinReach(map, small, at(6.25, 4.25, 0.5), 1)).toBe(false);
  }
});

test("a path of more than 1,000 waypoints is refused", () => {
  const path = (length) => Array.from({ length }, (_, x) => ({ x, y: 0 }));
  expect(readCommand({ action: "move", path: path(1000) }).path).toHaveLength(1000);
  expect(() => readCommand({ action: "move", path: path(1001) })).toThrow();
});

test("healing of a billion turns is played out for a thousand", () => {
  const stats = { health: { base: 5000, value: 1 }, mending: [{ health: 1, turns: 1e9 }] };
  const table = game(d20, { ann: { stats } });
  table.step({ do: "endFight", on: "ann" });
  expect(table.fighter("ann").system).toMatchObject({ health: { value: 1001 }, mending: [] });
});

describe("who is in the way", () => {
  const charger = { player: true, at: [0, 0], stats: { attributes: { agility: 40 } } };
  const charges = (between, more) => {
    const table = game(d100, { ann: charger, between, foe: { from: "cultist", at: [8, 0] } }, more);
    return offerFor(d100, worldOf(table.state), { action: "charge", actor: "ann", targets: ["foe"] }).limits.map(
      ({ key }) => key,
    );
  };

  test("a body does not stop a charge, but a fighter or a swamp does", () => {
    const body = { from: "wolf", at: [3, 0], stats: { dead: true, posture: "prone" } };
    const swamp = { map: { zones: [{ outlines: [box(0.5, 7.5)], costs: { walk: 4 } }] } };
    expect(charges(body)).toEqual([]);
    expect(charges({ from: "wolf", at: [3, 0] })).toEqual([expect.stringContaining("wayBlocked")]);
    expect(charges(body, swamp)).toEqual([expect.stringContaining("chargeTooFar")]);
  });

  test.each([
    [{}, 2],
    [{ dead: true }, 5],
  ])("a push stops short of someone on their feet: %#", (stats, x) => {
    const table = game(d100, {
      bob: {
        player: true,
        at: [0, 0],
        stats: { attributes: { strength: 40 } },
        items: { shield: { from: "round-shield", hand: "left" } },
      },
      bandit: { from: "bandit", at: [1, 0] },
      watchman: { from: "watchman", at: [3, 0], stats },
    });
    table.step({ do: "shieldPush", by: "bob", on: "bandit", dice: [45, 99] });
    expect(table.fighter("bandit").place.x).toBe(x);
  });
});

describe("the simulator", () => {
  const report = (ruleset, fighters) =>
    new Simulation(ruleset, policyOf(ruleset), game(ruleset, fighters).state, 1).play(20).report();

  test("closes in when spells cannot harm", () => {
    const { wins } = report(d20, {
      one: { from: "vampire", side: "friendly", at: [0, 0] },
      two: { from: "vampire", at: [5, 0] },
    });
    expect(wins.nobody.chance).toBeLessThan(0.2);
  });

  test("draws the weapon that can harm", () => {
    const { wins } = report(d20, {
      ann: {
        from: "soldier",
        side: "friendly",
        at: [0, 0],
        items: { club: { type: "d20Weapon", damageType: "blunt" } },
      },
      foe: { at: [1, 0], stats: { health: { value: 3 }, resistances: { slashing: "immune", piercing: "immune" } } },
    });
    expect(wins.friendly.chance).toBeGreaterThan(0.8);
  });

  test("leaves an enemy who cannot be harmed for last", () => {
    const proof = { slashing: "immune", piercing: "immune", blunt: "immune" };
    const { fighters } = report(d20, {
      ann: { from: "soldier", side: "friendly", at: [0, 0] },
      ghost: { at: [1, 0], stats: { resistances: proof } },
      imp: { at: [0, 3], stats: { health: { value: 1 } } },
    });
    expect(fighters[2].down.chance).toBeGreaterThan(0.8);
  });

  test("puts aside a d100 bow that cannot wound", () => {
    const toy = { from: "short-bow", damage: "0", penetration: 0, ammunition: "", hand: "right" };
    const { wins } = report(d100, {
      ann: { player: true, at: [0, 0], items: { toy, maul: { type: "d100Weapon", damage: "5d10" } } },
      foe: { at: [12, 0], stats: { attributes: { toughness: 60 } } },
    });
    expect(wins.friendly.chance).toBeGreaterThan(0.5);
  });
});
