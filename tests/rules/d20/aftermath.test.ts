import { describe, expect, it } from "vitest";
import { resume } from "../../../src/engine/exchange.ts";
import { worldOf } from "../../../src/engine/state.ts";
import { d20 } from "../../../src/rules/d20/index.ts";
import { consumable, fight, sword } from "./support.ts";

const bandages = { bandage: consumable("bandage", { quantity: 2 }) };

function bleeding(items = bandages) {
  const game = fight({ a: { items }, b: { side: "friendly", stats: { health: { value: 4 } } } });
  game.give("b", "bleeding");
  return game;
}

describe("when the turns stop", () => {
  it.each([{ do: "endFight" }, { do: "leaveFight", on: "b" }])("$do lets an ally bandage the bleeding", (step) => {
    const game = bleeding();
    game.step({ ...step, choose: ["bandage"] });
    expect([game.health("b"), game.item("a", "bandage").system.quantity]).toEqual([6, 1]);
  });

  it("an ally who declined is asked again at the fall", () => {
    const game = bleeding();
    game.step({ do: "endFight", choose: ["none", "bandage"] });
    expect([game.system("b").state, game.health("b")]).toEqual(["standing", 2]);
  });

  it("a healing spell serves, for its mana", () => {
    const game = bleeding({ mend: { type: "d20Spell", kind: "support", health: 5, mana: 2 } });
    game.step({ do: "endFight", choose: ["mend"] });
    // The last turn of bleeding is still to come.
    expect([game.health("b"), game.system("a").mana.value]).toEqual([3, 4]);
  });

  it("an enemy's bandages are not asked for, and the GM has the last word on a hero", () => {
    const game = fight({ a: { player: true, stats: { health: { value: 2 } } }, b: { items: bandages } });
    game.give("a", "bleeding");
    game.step({ do: "endFight", dice: [10, 10, 10], choose: ["no"] });
    expect(game.system("a").state).toBe("stable");
  });
});

describe("a creature that fells a hero", () => {
  function fell(order) {
    const orders = order ? [{ topic: "zeroHealth", order }] : [];
    const b = {
      player: true,
      side: "friendly",
      stats: { health: { value: 1 }, orders: [{ topic: "defence", order: "none" }] },
    };
    const { state } = fight({ a: { side: "hostile", items: { sword }, stats: { orders } }, b });
    const answers = [{ key: "dice:attack:a:1", value: [10] }];
    return resume(d20, worldOf(state), { action: "strike", actor: "a", targets: ["b"] }, answers);
  }

  it.each([undefined, "best", "maimElemental"])("leaves the choice to the GM under the order %s", (order) => {
    expect(fell(order).question).toMatchObject({ purpose: "zeroHealth", gm: true });
  });

  it("follows an order that says which", () => {
    expect(fell("knockOut").asked.at(-1)).toMatchObject({ purpose: "zeroHealth", value: "knockOut" });
  });
});
