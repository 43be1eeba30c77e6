import { describe, expect, test } from "vitest";

import {
  locationOf,
  painPool,
  protection,
  protectionFrom,
  swapDigits,
  testTarget,
} from "../../../src/rules/d100/derived/index.ts";
import { LOCATIONS } from "../../../src/rules/d100/fields/index.ts";
import {
  BODY,
  dagger,
  duel,
  feature,
  greatsword,
  HEAD,
  LEFT_ARM,
  mail,
  RIGHT_ARM,
  RIGHT_LEG,
  said,
  shield,
  sword,
  table,
  targets,
} from "./support.ts";

/** Out of a fight, so that Ann can strike as often as a test needs. */
const range = (bob = {}, more = {}) => duel({ started: false, bob, ...more });
const strike = (game, dice, choose = [], more = {}) =>
  game.act("singleAttack", [10, ...dice], { choose: ["none", ...choose], ...more });

describe("location", () => {
  test.each([
    [93, 39],
    [5, 50],
    [10, 1],
    [100, 100],
  ])("%i is read as %i", (roll, read) => expect(swapDigits(roll)).toBe(read));
  test("follows the book's table", () => {
    // Swapped: 1, 10, 11, 20, 21, 30, 31, 39, 80, 81, 90, 91, 100.
    expect([10, 1, 11, 2, 12, 3, 13, 93, 8, 18, 9, 19, 100].map((roll) => locationOf(roll)).join(" ")).toBe(
      "head head rightArm rightArm leftArm leftArm body body body rightLeg rightLeg leftLeg leftLeg",
    );
  });
  test("can be overruled, as can the injury", () => {
    const rows = [
      { from: 1, to: 5, name: "Scratch" },
      { from: 6, to: null, name: "Gash" },
    ];
    const game = range({}, { tables: [{ ...table("head", {}), rows }] });
    strike(game, [BODY, 9], [], { rulings: { location: "head", injury: "0" } });
    expect(game.bob).toMatchObject({
      wounds: [{ location: "head", name: "Scratch", severity: 1 }],
      pain: { value: 14 },
    });
  });
});

describe("protection", () => {
  const byLocation = (toughness) =>
    LOCATIONS.map((at) => protection(range({ stats: { attributes: { toughness } } }).fighter("bob"), at).total);
  test("is the Toughness bonus, less 1 on limbs and 2 on the head, never below 0", () => {
    expect([byLocation(40), byLocation(10)]).toEqual([
      [2, 3, 3, 4, 3, 3],
      [0, 0, 0, 1, 0, 0],
    ]);
  });
  test("durability 3.5 protects 3, 2.9 protects 2, and 4.5 no more than the rating", () => {
    expect([protectionFrom(3, 35), protectionFrom(3, 29), protectionFrom(3, 45)]).toEqual([3, 2, 3]);
  });
  test("counts the best worn layer", () => {
    const items = {
      mail,
      jack: { ...mail, protection: 1 },
      plate: { ...mail, protection: 5, worn: false },
      hide: feature("naturalArmour", 1),
    };
    expect(protection(range({ items }).fighter("bob"), "body").total).toBe(8);
  });
  test("that stops everything leaves no wound and no pain", () => {
    const game = range({ items: { mail: { ...mail, protection: 4 } } });
    strike(game, [BODY, 1]);
    expect(game.bob).toMatchObject({ wounds: [], pain: { value: 0 } });
  });
  test("is lowered by penetration only under the setting", () => {
    const [usual, house] = [false, true].map((penetrationIgnoresArmour) =>
      range({ items: { mail } }, { settings: { penetrationIgnoresArmour } }),
    );
    for (const game of [usual, house]) strike(game, [BODY, 2]);
    expect([usual.bob.pain.value, house.bob.pain.value]).toEqual([2, 4]);
  });
});

describe("a crushing blow", () => {
  const wear = (weapon, dice, armour = mail) => {
    const game = range({ items: { armour } }, { ann: { items: { weapon } } });
    strike(game, [BODY, ...dice]);
    return [game.item("bob", "armour").system.wear, game.bob.pain.value];
  };
  test("wears that location by twice the penetration, after the damage", () => {
    expect(wear({ ...sword, penetration: 3 }, [10])).toMatchObject([{ body: 6, leftArm: 0 }, 10]);
  });
  test("wears 2 with no penetration, once for two tens", () => expect(wear(greatsword, [10, 10])[0].body).toBe(2));
  test("needs a 10 on a d10", () => expect([wear(sword, [9])[0].body, wear(dagger, [10])[0].body]).toEqual([0, 0]));
  test("stops at 0", () => expect(wear(sword, [10], { ...mail, wear: { body: 34 } })[0].body).toBe(35));
});

describe("déjà vu", () => {
  test("adds half the Strength bonus to severity and nothing to pain", () => {
    const game = range();
    for (const dice of [
      [BODY, 1],
      [HEAD, 1],
      [BODY, 1],
      [BODY, 2],
    ])
      strike(game, dice);
    expect([game.bob.wounds.map(({ severity }) => severity), game.bob.pain.value]).toEqual([[4, 6, 6, 5], 19]);
  });
  test("sends a hit on a lost limb to the body", () => {
    const game = range({ stats: { wounds: [{ location: "leftArm", limb: "lost" }] } });
    strike(game, [LEFT_ARM, 1]);
    expect(game.bob.wounds[1]).toMatchObject({ location: "body", severity: 4 });
  });
});

describe("an injury", () => {
  test("comes from the first table of its kind and part", () => {
    const rows = [
      { from: 1, to: 4, name: "Cut" },
      { from: 5, to: 6, name: "Gash" },
    ];
    const game = range(
      {},
      {
        tables: [
          table("body", { name: "Bruise" }, "blunt"),
          { ...table("body", {}), rows },
          table("body", { name: "Shipped" }),
        ],
      },
    );
    for (const die of [1, 2, 9]) strike(game, [BODY, die]);
    expect(game.bob.wounds.map(({ name }) => name)).toEqual(["Cut", "Gash", "Gash"]);
  });
  test("with no table is still a wound, and the card says so", () => {
    const game = range();
    expect(said(strike(game, [BODY, 1]), "noTable")).toHaveLength(1);
    expect(game.bob.wounds).toMatchObject([{ severity: 4, days: 4 }]);
  });
  test("applies its effects", () => {
    const row = {
      bleeding: "heavy",
      stun: 2,
      severeStun: true,
      daze: 1,
      disorient: 1,
      fatigue: 2,
      crawl: true,
      penalty: -10,
      penaltyTo: "agility",
    };
    const game = range({}, { tables: [table("leg", row)] });
    strike(game, [RIGHT_LEG, 1]);
    expect(game.statuses("bob")).toEqual(["severeStun", "dazed", "disoriented", "heavyBleeding", "prone"]);
    expect([
      game.bob.fatigue.value,
      ...["dodge", "will"].map((trait) => testTarget(game.fighter("bob"), trait).total),
    ]).toEqual([2, 10, 20]);
  });
  test("to an arm drops what that arm holds, and a useless one holds nothing more", () => {
    const game = range(
      { items: { sword, shield, greatsword: { ...greatsword, hand: "none" } } },
      { tables: [table("arm", { limb: "useless" })] },
    );
    strike(game, [RIGHT_ARM, 1]);
    expect([game.item("bob", "sword").system.dropped, game.item("bob", "shield").system.hand]).toEqual([true, "left"]);
    expect(game.refusal({ do: "readyWeapon", by: "bob", with: { item: "greatsword" } })).toBe(
      "d100.refused.cannotHold",
    );
  });
  test("can be made graver or lighter by a quality or a talent, with the same pain", () => {
    const game = range({}, { ann: { items: { sword: { ...sword, severity: 3 }, talent: feature("severity", -1) } } });
    strike(game, [BODY, 1]);
    expect([game.bob.wounds[0].severity, game.bob.pain.value]).toEqual([6, 4]);
  });
  test("that kills a player character waits for the GM", () => {
    const [dead, spared] = [0, 1].map(() =>
      range({ player: true, stats: { ignored: 2 } }, { tables: [table("body", { death: true, bleeding: "deadly" })] }),
    );
    strike(dead, [BODY, 1], ["yes"]);
    strike(spared, [BODY, 1], ["no"]);
    expect([dead.statuses("bob"), spared.statuses("bob")]).toEqual([["dead"], ["unconscious", "prone"]]);
  });
});

describe("ignoring an injury", () => {
  const master = (more) => range({ stats: { class: "master" } }, more);
  test.each([
    [5, 50, 2],
    [6, 30, 3],
    [15, 30, 7],
    [16, 20, 8],
  ])("of severity %i needs %i, and leaves %i pain", (amount, target, pain) => {
    const game = master();
    expect(targets(game.harm("bob", amount, [target], { choose: ["yes"] }))).toEqual([target]);
    expect(game.bob).toMatchObject({ wounds: [], pain: { value: pain }, ignored: 1 });
  });
  test("works half the Toughness bonus times a session, failures not counted", () => {
    const game = master();
    for (const die of [99, 1, 1]) game.harm("bob", 2, [die], { choose: ["yes"] });
    game.harm("bob", 2);
    expect(game.bob.wounds).toHaveLength(2);
    game.step({ do: "newSession" });
    expect(game.bob.ignored).toBe(0);
  });
  test("can follow the book's own limit", () => {
    const game = range({ player: true, stats: { ignored: 19 } }, { settings: { ignoreLimit: "halfAttribute" } });
    game.harm("bob", 2, [1], { choose: ["yes"] });
    game.harm("bob", 2);
    expect(game.bob.ignored).toBe(20);
  });
});

test("one heavy wound over the Toughness bonus ends the fight, and each after it calls for Toughness −20 or death", () => {
  const game = range({ stats: { attributes: { toughness: 25 } }, items: { trait: feature("painless") } });
  for (const amount of [6, 16, 5]) game.harm("bob", amount);
  expect(game.bob.down).toBe("none");
  game.harm("bob", 6);
  expect(game.bob.down).toBe("wounds");
  expect(targets(game.harm("bob", 6, [5]))).toEqual([5]);
  game.harm("bob", 6, [6]);
  expect(game.bob).toMatchObject({ dead: true, pain: { value: 0 } });
});

describe("pain", () => {
  /** A pool of 3 + 3 + 4 = 10. */
  const frail = (rank) => duel({ bob: { stats: { class: rank, pain: { homeland: 3 } } } });
  test("has a pool of d5 + homeland + Toughness bonus, and what talents add", () => {
    expect(
      painPool(
        range({ stats: { pain: { die: 5, homeland: 2 } }, items: { talent: feature("painPool", 3) } }).fighter("bob"),
      ).total,
    ).toBe(14);
  });
  test("fells a Pawn above the pool, not at it", () => {
    const game = frail("pawn");
    game.harm("bob", 10);
    expect(game.bob.down).toBe("none");
    game.harm("bob", 1);
    game.next();
    expect([game.statuses("bob"), game.current()]).toEqual([["unconscious", "agony", "prone"], "ann"]);
  });
  test("has an Elite test at 0, then at −10, −20 at each turn's start", () => {
    const game = frail("elite");
    const rolled = [game.harm("bob", 11, [40]), game.next(30), game.next(), game.next(21)].flatMap(targets);
    expect([rolled, game.bob.down]).toEqual([[40, 30, 20], "pain"]);
  });
  test("then brings shock from a hit of twice the Toughness bonus", () => {
    const game = frail("elite");
    game.harm("bob", 11, [40]);
    game.harm("bob", 7);
    expect(game.bob.down).toBe("none");
    game.harm("bob", 8);
    expect(game.bob.down).toBe("pain");
  });
  test("turns to fatigue after the fight, a point for each Toughness bonus, but for lasting pain", () => {
    const game = duel({
      tables: [table("body", { lastingPain: 1 })],
      ann: { items: { sword: { ...sword, lastingPain: 1 } } },
    });
    strike(game, [BODY, 10]);
    game.step({ do: "endFight" });
    expect([game.bob.pain.value, game.bob.fatigue.value]).toEqual([2, 2]); // (13 − 2) / 4
  });
});
