import { describe, expect, it } from "vitest";

import { consumable, dagger, fight, scene, sword } from "./support.ts";

const trick = { type: "d20Feature", triggers: [{ on: "use", uses: { n: 1, per: "fight" }, do: [{ say: "Ha!" }] }] };
const FAILS = { on: "b", dice: [2, 19] };

describe("what is allowed once a fight", () => {
  it("stays used after leaving the fight and coming back, and returns with the next fight", () => {
    const game = fight({ a: { items: { sword, trick } } });
    game.act("useAbility");
    game.act("demoralise", FAILS);
    for (const action of ["leaveFight", "joinFight"]) game.step({ do: action, on: "a" });
    expect(game.refused("demoralise", { on: "b" })).toBe("oncePerFight");
    expect(game.refused("useAbility")).toBe("ability.refused.spent");
    game.step({ do: "leaveFight", on: "a" });
    game.state.fight.phase = "gathering";
    game.step({ do: "startFight" });
    expect([game.act("useAbility").status, game.act("demoralise", FAILS).status]).toEqual(["done", "done"]);
  });

  it.each([
    [0, true],
    [61, false],
  ])("a demoralise that failed %d seconds before the fight counts: %s", (seconds, counts) => {
    const game = scene();
    game.act("demoralise", FAILS);
    game.state.time += seconds;
    game.step({ do: "startFight" });
    expect(game.system("a").bout.usedDemoralise).toBe(counts);
  });

  it("a pounce just before the fight costs its first turn", () => {
    const game = scene({ a: { items: { dagger } } });
    game.act("pounce", { on: "b", dice: [1, 1], choose: ["none", "none"] });
    game.step({ do: "startFight" });
    expect(game.state.fight.current).toBe("b");
  });
});

describe("aid after a fight", () => {
  const CELL = [
    [-1, -1, 1, -1],
    [1, -1, 1, 1],
    [1, 1, -1, 1],
    [-1, 1, -1, -1],
  ];
  const end = (at, walls, answers) => {
    const a = { stats: { effects: [{ id: "bleeding", turns: 3 }] } };
    const c = { side: "friendly", at, items: { bandage: consumable("bandage") } };
    const game = scene({ a, b: { at: [0, 9] }, c }, { map: { walls } });
    game.step({ do: "endFight", on: ["a", "b", "c"], ...answers });
    return game.item("c", "bandage") === undefined || game.item("c", "bandage").system.used > 0;
  };

  it("comes from an ally within six moves, round a wall if need be", () => {
    expect(end([36, 0], [], { choose: ["bandage"] })).toBe(true);
    expect(end([4, 0], [[2, -3, 2, 3]], { choose: ["bandage"] })).toBe(true);
  });

  it("does not come from farther off, or into a sealed cell", () => {
    expect([end([37, 0], []), end([4, 0], CELL)]).toEqual([false, false]);
  });
});
