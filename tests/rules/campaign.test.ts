import { describe, expect, it } from "vitest";

import { experienceLeft } from "../../src/engine/common-fields.ts";
import { pricesOf } from "../../src/engine/trade.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { d20 } from "../../src/rules/d20/index.ts";
import { play } from "../support/play.ts";

const bag = (game, id) => game.fighter(id).items.map(({ name, system }) => `${name} ${system.quantity}`);
const purses = (game) => game.state.fighters.map(({ system }) => system.money);

function market(ruleset, merchant) {
  const rope = { type: `${ruleset.id}Gear`, name: "Rope", price: 10, quantity: 3 };
  const game = play(ruleset, {
    fighters: { a: { stats: { money: 25 } }, b: { stats: { money: 4 }, items: { rope } } },
  });
  game.fighter("b").container = { merchant, sellsAt: 100, buysAt: 50 };
  return game;
}
const deal = (action, options = {}) => ({ do: action, by: "a", on: "b", with: options });

describe.each([d100, d20])("containers in $id", (ruleset) => {
  it("buys at the price and sells at half, as far as each purse goes", () => {
    const game = market(ruleset, true);
    expect(game.refusal(deal("buyItem", { quantity: 3 }))).toBe("trade.short.buy");
    expect(game.refusal(deal("takeItem"))).toBe("trade.noChest");
    game.step(deal("buyItem", { quantity: 2 }));
    game.step(deal("sellItem", { quantity: 1 }));
    expect([bag(game, "a"), bag(game, "b"), purses(game)]).toEqual([["Rope 1"], ["Rope 2"], [10, 19]]);
    game.fighter("b").system.money = 4;
    expect(game.refusal(deal("sellItem"))).toBe("trade.short.sell");
  });

  it("empties a chest once", () => {
    const game = market(ruleset, false);
    game.step(deal("takeAll"));
    expect([bag(game, "a"), purses(game)]).toEqual([["Rope 3"], [29, 0]]);
    expect(game.refusal(deal("takeAll"))).toBe("handover.nothing");
  });
});

it("never pays more for an item than it asks", () => {
  expect(pricesOf(100, { merchant: true, sellsAt: 100, buysAt: 50 }, 15)).toEqual({ buy: 85, sell: 57.5 });
  expect(pricesOf(100, { merchant: true, sellsAt: 100, buysAt: 100 }, 20)).toEqual({ buy: 100, sell: 100 });
});

it("moves prices by 10% for a bare success in Trade, once a day", () => {
  const game = market(d100, true);
  game.fighter("a").system.skills.trade = "known";
  game.step({ ...deal("bargain"), dice: [25] });
  game.step(deal("buyItem", { quantity: 1 }));
  expect(purses(game)).toEqual([16, 13]);
  expect(game.refusal(deal("bargain"))).toBe("trade.haggled");
});

it("sells no d20 trait, homeland or quality for experience", () => {
  const game = play(d20, { fighters: { a: { stats: { experience: [{ amount: 900 }] } } } });
  const refusal = (kind) =>
    game.refusal({
      do: "learn",
      by: "a",
      with: { lesson: JSON.stringify({ name: "X", type: "d20Feature", system: { kind } }) },
    });
  expect(["trait", "homeland", "quality"].map(refusal)).toEqual(Array(3).fill("advancement.notForSale"));
});

it("prices d100 skill ranks by their number, and refunds the last step at the price that was paid", () => {
  const game = play(d100, { fighters: { a: { stats: { experience: [{ amount: 1000 }] } } } });
  const state = () => [game.fighter("a").system.skills.trade, experienceLeft(game.fighter("a").system)];
  for (let n = 0; n < 2; n++) game.step({ do: "buyAdvance", by: "a", with: { advance: "trade" } });
  expect(state()[1]).toBe(1000 - 100 - 200);
  game.state.settings.advancement.rank = 1;
  game.step({ do: "refund", by: "a", with: { purchase: "trade" } });
  expect(state()).toEqual(["known", 900]);
});

it.each([
  [d100, "strength", 70],
  [d20, "str", 10],
])("stops an attribute at the house limit %#", (ruleset, advance, most) => {
  const stats = { attributes: { [advance]: most }, experience: [{ amount: 9000 }] };
  const game = play(ruleset, { fighters: { a: { stats } } });
  expect(game.refusal({ do: "buyAdvance", by: "a", with: { advance } })).toBe("advancement.highest");
});

describe.each([
  [d100, "strength", 100, 5, { type: "d100Feature", system: { kind: "talent" } }, 300],
  [d20, "str", 50, 1, { type: "d20Technique", system: {} }, 200],
])("advancement %#", (ruleset, attribute, price, steps, item, itemPrice) => {
  it("buys, refuses what is too dear or already known, and refunds the price paid", () => {
    const game = play(ruleset, { fighters: { a: {} } });
    const own = (action, options) => ({ do: action, by: "a", with: options });
    const state = () => [game.fighter("a").system.attributes[attribute], experienceLeft(game.fighter("a").system)];
    const [start] = state();
    const lesson = JSON.stringify({ ...item, name: "Knack" });
    expect(game.refusal(own("buyAdvance", { advance: attribute }))).toBe("advancement.short");
    game.step({ do: "award", on: "a", with: { experience: 1000 } });
    game.step(own("buyAdvance", { advance: attribute }));
    game.step(own("learn", { lesson }));
    expect(state()).toEqual([start + steps, 1000 - price - itemPrice]);
    expect(game.refusal(own("learn", { lesson }))).toBe("advancement.known");
    expect(game.refusal(own("learn", { lesson: "{" }))).toBe("advancement.notForSale");
    game.step(own("refund", { purchase: attribute }));
    game.step(own("refund", {}));
    expect([...state(), game.fighter("a").items]).toEqual([start, 1000, []]);
  });
});
