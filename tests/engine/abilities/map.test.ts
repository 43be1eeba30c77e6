import { describe, expect, it } from "vitest";

import { stepTo } from "../../../src/engine/entering.ts";
import { pushAway } from "../../../src/engine/map/placement.ts";
import { stepsOfPath } from "../../../src/engine/map/path.ts";
import { play } from "../../support/play.ts";
import { gifted } from "./toy.ts";

const walk = { id: "walk", run: ({ ctx, self }) => stepsOfPath(ctx, self).forEach((step) => stepTo(ctx, self, step)) };
const push = { id: "push", targets: [1, 1], run: ({ ctx, self, target }) => void pushAway(ctx, target, self, 4) };
const ruleset = { ...gifted, actions: [...gifted.actions, walk, push] };

const thing = (more) => ({ gift: { type: "toyThing", ...more } });
const zone = (x1, x2, more) => ({ outlines: [[x1, -2, x2, -2, x2, 2, x1, 2]], items: thing(more) });

/** The ally `a` at (0, 0), the enemy `b` at (1, 0), and the ally `c` at (0, 3). A jab deals 2. */
const fight = ({ a, b, c, map } = {}) =>
  play(ruleset, {
    map,
    fighters: { a: { player: true, at: [0, 0], ...a }, b: { at: [1, 0], ...b }, c: { player: true, at: [0, 3], ...c } },
    order: ["a", "b", "c"],
    steps: [{ do: "startFight" }],
  });
const hurt = (game, id) => game.fighter(id).system.hurt;
const dealt = (game) => (game.step({ do: "jab", by: "a", on: "b", dice: [6] }), hurt(game, "b"));
const BURN = { do: [{ damage: 1 }] };

describe("a zone's abilities", () => {
  const shrine = { modifiers: [{ to: "damage", add: 3 }] };
  it("work on whoever stands inside, once however many zones carry them", () => {
    const zones = [[zone(-0.5, 0.5, shrine)], [zone(0.5, 1.5, shrine)], [zone(-0.5, 0.5, shrine), zone(-1, 1, shrine)]];
    expect(zones.map((some) => dealt(fight({ map: { zones: some } })))).toEqual([5, 2, 5]);
  });
  it("fire at the start of a turn inside", () => {
    const game = fight({ map: { zones: [zone(0.5, 1.5, { triggers: [{ on: "turnStart", ...BURN }] })] } });
    game.step({ do: "nextTurn" });
    expect([hurt(game, "a"), hurt(game, "b")]).toEqual([0, 1]);
  });
  it("fire on entering, on the way through or by a push, and not on each step inside", () => {
    const game = fight({ map: { zones: [zone(1.5, 3.5, { triggers: [{ on: "enter", ...BURN }] })] } });
    game.step({ do: "push", by: "a", on: "b" });
    game.step({
      do: "walk",
      by: "a",
      to: [
        [2, 0],
        [3, 0],
        [4, 0],
        [3, 1],
      ],
    });
    expect([hurt(game, "a"), hurt(game, "b"), game.fighter("b").place.x]).toEqual([2, 1, 5]);
  });
  it("are checked when the scenario is read", () => {
    const zones = [zone(0, 1, { triggers: [{ on: "entre", ...BURN }] })];
    expect(() => fight({ map: { zones } })).toThrow(/map\.zones\.1\.items\.gift.*enter/);
  });
});

describe("an aura", () => {
  const banner = (aura) => ({ items: thing({ modifiers: [{ to: "damage", add: 1, ...aura }] }) });
  it("for allies works on its owner, and on allies within its radius and not behind a wall", () => {
    expect(dealt(fight({ a: banner({ auraAllies: 3 }) }))).toBe(3);
    expect([3, 2].map((metres) => dealt(fight({ c: banner({ auraAllies: metres }) })))).toEqual([3, 2]);
    expect(dealt(fight({ b: banner({ auraAllies: 3 }) }))).toBe(2);
    expect(dealt(fight({ c: banner({ auraAllies: 3 }), map: { walls: [[-2, 1.5, 2, 1.5]] } }))).toBe(2);
  });
  it("for enemies or for all others spares its owner", () => {
    for (const aura of [{ auraEnemies: 3 }, { auraAll: 3 }])
      expect([dealt(fight({ a: banner(aura) })), dealt(fight({ b: banner(aura) }))]).toEqual([2, 3]);
    expect([{ auraEnemies: 3 }, { auraAll: 3 }].map((aura) => dealt(fight({ c: banner(aura) })))).toEqual([2, 3]);
  });
  it("ends when its owner is out of the fight", () => {
    expect(dealt(fight({ c: { ...banner({ auraAllies: 3 }), stats: { out: true } } }))).toBe(2);
  });
  it("can be entered", () => {
    const game = fight({ b: { at: [6, 0], items: thing({ triggers: [{ on: "enter", auraEnemies: 2, ...BURN }] }) } });
    const after = (x) => (game.step({ do: "walk", by: "a", to: [x, 0] }), hurt(game, "a"));
    expect([after(3), after(4), after(5)]).toEqual([0, 1, 1]);
  });
});

describe("an ability that is used on an area", () => {
  const burnt = (trigger, step, map) => {
    const a = { items: thing({ triggers: [{ on: "use", ...trigger, ...BURN }] }) };
    const game = fight({ a, b: { at: [3, 0] }, map });
    game.step({ do: "useAbility", by: "a", ...step });
    return ["a", "b", "c"].filter((id) => hurt(game, id) > 0);
  };
  const walls = [[1.5, -1, 1.5, 1]];
  it("is aimed as a cone, a line or a circle, or turned to a target", () => {
    expect(burnt({ who: { all: 4 }, cone: true }, { aim: { bearing: 180 } })).toEqual(["c"]);
    expect(burnt({ who: { enemies: 4 }, cone: true }, { aim: { bearing: 180 } })).toEqual([]);
    expect(burnt({ who: { all: 4 }, line: true }, { on: "b" })).toEqual(["b"]);
    expect(burnt({ who: { all: 3 }, aroundOther: true, range: 5 }, { aim: [3, 3] })).toEqual(["b", "c"]);
  });
  it("stops at a wall", () => {
    expect(burnt({ who: { all: 4 } }, {}, { walls })).toEqual(["c"]);
    expect(() => burnt({ who: "other", range: 5 }, { on: "b" }, { walls })).toThrow(/wall/);
  });
});

it("the condition “behind” goes by the other's facing", () => {
  const a = { items: thing({ modifiers: [{ to: "damage", add: 4, when: ["behind"] }] }) };
  expect([90, 270, undefined].map((facing) => dealt(fight({ a, b: { facing } })))).toEqual([6, 2, 2]);
});
