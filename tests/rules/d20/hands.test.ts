import { describe, expect, it } from "vitest";
import { handsInUse } from "../../../src/rules/d20/derived/index.ts";
import { d20 } from "../../../src/rules/d20/index.ts";
import { armour, bow, consumable, fight, injured, melee, scene, shield, staff, sword } from "./support.ts";

const knife = melee("light", "piercing", { quickDraw: true, held: "stowed" });
const crutch = { type: "d20Gear", kind: "crutch" };
const places = (game, id = "a") => game.fighter(id).items.map(({ system }) => system.held);
const warnings = (game) => d20.warnings(game.fighter("a"), game.state.settings).map(({ key }) => key);

describe("a weapon that needs no equipping", () => {
  it("comes into a free hand, and can then be knocked out of it", () => {
    const game = fight({ a: { items: { sword, knife } }, b: { items: { club: melee("light", "blunt") } } });
    game.hit("jointStrike");
    expect(places(game)).toEqual(["right", "left"]);
    game.next();
    game.hit("armBlow", { by: "b", on: "a" });
    expect(places(game)).toEqual(["right", "dropped"]);
  });

  it("takes the place of a weapon when both hands are full", () => {
    const game = fight({ a: { items: { sword, shield: shield("medium"), knife } } });
    game.hit("jointStrike");
    expect(places(game)).toEqual(["stowed", "left", "right"]);
  });

  it("is not picked before the weapon in hand", () => {
    const game = fight({ a: { items: { knife, sword } } });
    game.hit();
    expect([game.health("b"), places(game)]).toEqual([20, ["stowed", "right"]]);
  });

  it("makes no death grip, parries nothing and stops no runner while stowed", () => {
    const stowed = () =>
      fight({ b: { items: { knife } }, c: { at: [5, 0], items: { knife: { ...knife, thrown: true } } } });
    expect(stowed().act("move", { to: [-3, 0] }).lines).toHaveLength(1);
    expect(() => stowed().hit("strike", { choose: ["parry"] })).toThrow(/parry/);
    const game = stowed();
    game.act("flee", { dice: [18, 2] });
    expect(game.statuses("a")).toEqual(["fled"]);
  });
});

describe("lost arms", () => {
  it("leave no fist, bandage, grapple or quick knife", () => {
    const game = fight({
      a: { stats: injured("lostArm", "lostArm"), items: { knife, bandage: consumable("bandage") } },
    });
    const refusals = [
      game.refused("strike", { on: "b" }),
      game.refused("useItem"),
      game.refused("grapple", { on: "b" }),
    ];
    expect(refusals).toEqual(["noArms", "noArms", "noArms"]);
  });

  it("leave fangs but no claws", () => {
    const items = {
      claws: melee("heavy", "slashing", { natural: true }),
      fangs: { ...knife, quickDraw: false, natural: true },
    };
    const game = fight({ a: { stats: injured("lostArm", "lostArm"), items } });
    game.hit();
    expect(game.health("b")).toBe(22);
  });

  it("leave one hand, for a weapon before a shield, and none for a bow", () => {
    const game = fight({ a: { stats: injured("lostArm"), items: { shield: shield("light"), bow: bow(), sword } } });
    expect(handsInUse(game.fighter("a")).map(({ item }) => item.id)).toEqual(["sword"]);
    expect(game.refused("quickShot", { on: "b" })).toBe("noRangedWeapon");
  });
});

describe("a lost leg", () => {
  const lame = (items, legs = ["lostLeg"]) => fight({ a: { stats: injured(...legs), items }, b: { at: [9, 9] } });

  it.each([
    ["a staff in hand", { staff: { ...staff, twoHanded: true, held: "both" } }],
    ["a crutch in a free hand", { sword, crutch }],
    ["a prosthesis", { sword, shield: shield("light"), leg: { ...crutch, kind: "prosthesis" } }],
  ])("walks with %s", (_, items) => {
    const game = lame(items);
    game.act("move", { to: [2, 0], dice: [19] });
    expect(game.fighter("a").place.x).toBe(2);
  });

  it("needs a hand for the crutch, and a support for each leg", () => {
    const games = [lame({ sword, shield: shield("light"), crutch }), lame({ crutch }, ["lostLeg", "lostLeg"])];
    expect(games.map((game) => game.refused("move", { to: [1, 0] }))).toEqual(["noCrutch", "noCrutch"]);
  });
});

describe("an impossible stored state", () => {
  it("is reported for a crowded hand, of which only the first weapon serves", () => {
    const game = scene({ a: { items: { sword, mace: melee("medium", "blunt") } } });
    expect(warnings(game)).toEqual(["d20.warning.hands"]);
    expect(game.refused("strike", { on: "b", with: { weapon: "mace" } })).toBe("refused.option");
    game.act("equip", { with: { item: "mace", hand: "left" } });
    expect(warnings(game)).toEqual([]);
  });

  it("is reported for two armours, on the card too", () => {
    const game = scene({ a: { items: { leather: armour("light"), plate: armour("heavy") } } });
    const { lines } = game.step({ do: "harm", on: "a", with: { amount: 10, type: "piercing" } });
    expect([warnings(game), game.health("a")]).toEqual([["d20.warning.armour"], 21]);
    expect(lines[0]).toMatch(/several suits/);
  });

  it("is reported for a gauge above its maximum, whose excess does not count", () => {
    const game = scene({ a: { items: { sword }, stats: { health: { base: 10 }, stamina: { base: 2 } } } });
    expect(warnings(game)).toEqual(["d20.warning.gauge", "d20.warning.gauge"]);
    expect(game.refused("cruelStrike", { on: "b" })).toBe("pool");
    game.step({ do: "harm", on: "a", with: { amount: 1 } });
    expect([game.health("a"), game.system("a").stamina.value, warnings(game)]).toEqual([9, 2, []]);
  });
});

it("counts an item as in use while it is held, worn or natural", () => {
  const items = { sword, knife, claws: { ...knife, natural: true }, mail: armour("medium", { worn: false }), crutch };
  expect(
    scene({ a: { items } })
      .fighter("a")
      .items.map((item) => d20.isInUse(item)),
  ).toEqual([true, false, true, false, true]);
});

describe("a weapon on the ground", () => {
  const thrower = (quantity) =>
    fight({
      a: { items: { dart: melee("light", "piercing", { kind: "ranged", thrown: true, quantity }) } },
      b: { at: [5, 0] },
    });

  it("has to be reached after a throw", () => {
    const game = thrower(1);
    game.shoot();
    game.round();
    expect([game.refused("shoot", { on: "b" }), game.refused("equip")]).toEqual(["noRangedWeapon", "lying.far"]);
    game.act("move", { to: [4, 0] });
    game.round();
    game.act("equip");
    expect(places(game)).toEqual(["right"]);
  });

  it("goes back to its stack when the fight ends", () => {
    const game = thrower(3);
    const quantities = () => game.fighter("a").items.map(({ system }) => system.quantity);
    game.shoot();
    expect([quantities(), game.statuses("a")]).toEqual([[2, 1], []]);
    game.step({ do: "endFight" });
    expect(quantities()).toEqual([3]);
  });

  it("stays where it was knocked away", () => {
    const game = fight();
    game.give("a", "disarmed");
    game.act("move", { to: [-4, 0] });
    game.round();
    expect(game.refused("equip")).toBe("lying.far");
  });
});
