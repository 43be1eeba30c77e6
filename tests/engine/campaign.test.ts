import { describe, expect, it } from "vitest";

import { play } from "../support/play.ts";
import { toy } from "./toy.ts";

const thing = (name, more = {}) => ({ type: "toyThing", name, ...more });
const bag = (game, id) => game.fighter(id).items.map(({ name, system }) => `${name} ${system.quantity}`);
const HOUR = 3600;

describe("handing over", () => {
  const party = (b = {}) =>
    play(toy, {
      fighters: {
        a: {
          stats: { money: 0.3 },
          items: { sword: thing("Sword", { held: true }), arrows: thing("Arrow", { quantity: 10 }) },
        },
        b: { items: { sword: thing("Sword"), arrows: thing("Arrow", { quantity: 2 }) }, ...b },
      },
    });

  it("splits and joins piles, and keeps single things apart and out of the hand", () => {
    const game = party();
    game.step({ do: "give", by: "a", on: "b", with: { item: "arrows", quantity: 4 } });
    game.step({ do: "give", by: "a", on: "b", with: { item: "sword" } });
    expect(bag(game, "a")).toEqual(["Arrow 6"]);
    expect(bag(game, "b")).toEqual(["Sword 1", "Arrow 6", "Sword 1"]);
    expect(game.fighter("b").items[2].system.held).toBe(false);
  });

  it("pays to the coin, and never more than there is", () => {
    const game = party();
    game.step({ do: "pay", by: "a", on: "b", with: { amount: 0.1 } });
    expect(game.state.fighters.map(({ system }) => system.money)).toEqual([0.2, 0.1]);
    expect(game.refusal({ do: "pay", by: "a", on: "b", with: { amount: 1 } })).toBe("handover.poor");
    expect(game.refusal({ do: "give", by: "a", on: "b", with: { item: "arrows", quantity: 11 } })).toBe(
      "handover.quantity",
    );
  });

  it("gives each looted thing the same id in whatever order it was carried", () => {
    const looted = (reorder) => {
      const game = party({ stats: { out: true } });
      game.fighter("a").items = [];
      reorder(game.fighter("b").items);
      game.step({ do: "loot", by: "a", on: "b" });
      return Object.fromEntries(game.fighter("a").items.map(({ name, id }) => [name, id]));
    };
    expect(looted((items) => items.reverse())).toEqual(looted(() => {}));
  });

  it("says that a deleted item is gone, and spells out any other bad option", () => {
    const giving = (item) => party().refusal({ do: "give", by: "a", on: "b", with: { item } });
    expect([giving("Qsd1DyfrM1K6Fy8z"), giving("axe")]).toEqual(["refused.itemGone", "refused.option"]);
  });

  it("loots only the fallen", () => {
    expect(party().refusal({ do: "loot", by: "a", on: "b" })).toBe("handover.standing");
    const game = party({ stats: { out: true, money: 5 } });
    game.step({ do: "loot", by: "a", on: "b" });
    expect(bag(game, "a")).toEqual(["Sword 1", "Arrow 12", "Sword 1"]);
    expect(game.state.fighters.map(({ system }) => system.money)).toEqual([5.3, 0]);
  });
});

describe("time", () => {
  const hurt = () => play(toy, { fighters: { a: { stats: { hurt: 100 } } } });

  it("moves the clock and the fighters together", () => {
    const game = hurt();
    game.step({ do: "passTime", on: "a", with: { days: 1, hours: 2 } });
    expect([game.state.time, game.fighter("a").system.hurt]).toEqual([26 * HOUR, 74]);
  });

  it("lets a character rest ahead of the clock, and counts those hours once", () => {
    const game = play(toy, { fighters: { a: { player: true, stats: { hurt: 100 } } } });
    const rest = (hours) => ({ do: "rest", by: "a", with: { hours } });
    game.step(rest(8));
    expect([game.state.time ?? 0, game.fighter("a").system.hurt]).toEqual([0, 92]);
    expect(game.refusal(rest(8))).toBe("away.rested");
    game.step({ do: "passTime", on: "a", with: { hours: 10 } });
    expect(game.fighter("a").system.hurt).toBe(90);
  });

  it("does not live a stretch again after the clock is set back", () => {
    const game = hurt();
    game.step({ do: "passTime", on: "a", with: { hours: 10 } });
    game.state.time = 0;
    game.step({ do: "followClock", on: "a", with: { from: 0, to: 6 * HOUR } });
    game.state.time = 6 * HOUR;
    game.step({ do: "passTime", on: "a", with: { hours: 5 } });
    expect(game.fighter("a").system.hurt).toBe(89);
  });
});
