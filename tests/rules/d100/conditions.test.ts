import { describe, expect, test } from "vitest";

import { testTarget } from "../../../src/rules/d100/derived/index.ts";
import { d100 } from "../../../src/rules/d100/index.ts";
import { BODY, duel, feature, mail, said, sword, table, targets } from "./support.ts";

const gauge = (game, name, value, dice = []) =>
  game.step({ do: "setGauge", on: "bob", with: { gauge: name, value }, dice });
const pass = (game, options) => game.step({ do: "passTime", on: "bob", with: options });
const minutes = (game, n) =>
  game.step({
    do: "followClock",
    on: "bob",
    with: { from: game.bob.settledAt ?? 0, to: (game.bob.settledAt ?? 0) + n * 60 },
  });
const idle = (stats, more = {}) => duel({ started: false, bob: { stats }, ...more });

describe("fatigue", () => {
  test.each([
    [1, 25, 40],
    [2, 15, 40],
    [4, 15, 30],
    [7, 15, 30],
    [8, 5, 20],
  ])("of %i makes Charisma 25 into %i and Will 40 into %i", (value, charisma, will) => {
    const bob = idle({ attributes: { charisma: 25 }, fatigue: { value } }).fighter("bob");
    expect([testTarget(bob, "charisma").total, testTarget(bob, "will").total]).toEqual([charisma, will]);
  });
  test("at one and a half times the limit, rounded up, fells until it is all rested off", () => {
    const game = idle({ attributes: { will: 30 } });
    gauge(game, "fatigue", 10);
    expect(game.bob.down).toBe("none");
    gauge(game, "fatigue", 11);
    pass(game, { hours: 10 });
    expect([game.bob.down, game.bob.fatigue.value]).toEqual(["fatigue", 1]);
    pass(game, { hours: 1 });
    expect(game.bob.down).toBe("none");
  });
  test("goes at 1 an hour of rest, and not otherwise", () => {
    const game = idle({ fatigue: { value: 5 } });
    pass(game, { hours: 3, resting: false });
    pass(game, { hours: 1.5 });
    pass(game, { hours: 0.5 });
    expect(game.bob.fatigue.value).toBe(3);
  });
});

describe("a stun", () => {
  test("is −10 to the bearer and +10 to attackers, and covers the bearer's next turns", () => {
    const game = duel();
    game.set("bob", "stunned", 2);
    expect(targets(game.act("singleAttack", [5, 25], { choose: ["dodge"] }))).toEqual([60, 30]);
    game.next(31);
    game.next();
    game.next(31);
    expect([game.statuses("bob"), game.bob.turn.halves]).toEqual([["stunned"], 2]);
    game.next();
    expect(game.statuses("bob")).toEqual([]);
  });
  test("is shaken off for free at the turn's start, a severe one at −10 on top of its −20", () => {
    const game = duel();
    game.set("bob", "severeStun");
    expect(targets(game.next(10))).toEqual([10]);
    expect(game.statuses("bob")).toEqual([]);
  });
});

describe("a daze", () => {
  test("is +20 to attackers, no defence, and a lost turn", () => {
    const game = duel();
    game.set("bob", "dazed", 1);
    expect(targets(game.act("singleAttack", [5, BODY, 1]))).toEqual([70]);
    game.next();
    expect([game.current(), game.statuses("bob")]).toEqual(["ann", []]);
  });
  test("can be shaken off with the talent", () => {
    const game = duel({ bob: { items: { talent: feature("shakeOffDaze") } } });
    game.set("bob", "dazed", 3);
    game.next(40);
    expect([game.current(), game.bob.turn.halves]).toEqual(["bob", 2]);
  });
});

test("the disoriented are +10 to hit", () => {
  const game = duel();
  game.set("bob", "disoriented");
  expect(targets(game.act("singleAttack", [99]))).toEqual([60]);
});

describe("bleeding", () => {
  /** It is Bob's turn. */
  function bleeding(grade, stats = {}, more = {}) {
    const game = duel({ bob: { stats: { bleeding: grade, ...stats } }, ...more });
    game.next();
    return game;
  }
  test.each([
    ["light", 50, 1],
    ["heavy", 40, 2],
    ["deadly", 30, 3],
  ])("that is %s is tested at %i at the turn's end, for %i fatigue", (grade, target, fatigue) => {
    const game = bleeding(grade);
    expect([targets(game.next(target + 1)), game.bob.fatigue.value]).toEqual([[target], fatigue]);
  });
  test.each([
    ["light", 39, "none"],
    ["light", 40, "light"],
    ["heavy", 1, "heavy"],
  ])("that is %s, on a roll of %i, is then %s", (grade, roll, after) => {
    const game = bleeding(grade);
    game.next(roll);
    expect(game.bob.bleeding).toBe(after);
  });
  test("is the worst one only, and none for the bloodless", () => {
    const tables = [table("body", { bleeding: "light" })];
    const [worse, dry] = [
      bleeding("heavy", {}, { tables }),
      duel({ tables, bob: { items: { trait: feature("bloodless") } } }),
    ];
    for (const game of [worse, dry]) game.harm("bob", 1);
    expect([worse.bob.bleeding, dry.bob.bleeding]).toEqual(["heavy", "none"]);
  });
  test("is bandaged in a full action, by Intellect or better Medicine", () => {
    const game = bleeding("heavy", { knowledge: [{ name: "Leechcraft", rank: "expert", medicine: true }] });
    // An enemy who is still targeted is not the patient.
    expect(targets(game.answer("bandage", [60]))).toEqual([60]);
    expect([game.bob.bleeding, game.bob.turn.halves]).toEqual(["none", 0]);
  });
  test("that is deadly leaves one half action, or a bandaging", () => {
    const game = bleeding("deadly");
    expect(game.refusal({ do: "powerAttack", by: "bob", on: "ann" })).toBe("d100.refused.needsFull");
    game.step({ do: "bandage", by: "bob", dice: [40] });
    expect(game.bob.bleeding).toBe("none");
  });
  test("kills the one who passes out from it", () => {
    const game = bleeding("heavy", { fatigue: { value: 10 } });
    game.next(99);
    expect(game.statuses("bob")).toEqual(["dead"]);
  });
  test("is played out when the fight ends, with the side's best healer", () => {
    const game = duel({
      bob: { stats: { bleeding: "heavy" } },
      others: { cid: { at: [9, 9], stats: { attributes: { intellect: 55 } } } },
    });

    expect(targets(game.step({ do: "endFight", dice: [56, 41, 55] }))).toEqual([55, 40, 55]);
    expect([game.bob.bleeding, game.bob.fatigue.value]).toEqual(["none", 2]);
  });
  test("kills the unconscious whom nobody can tend", () => {
    const game = duel({ bob: { stats: { bleeding: "heavy", down: "knockout" } } });
    expect(said(game.step({ do: "endFight" }), "untended")).toHaveLength(1);
    expect(game.bob.dead).toBe(true);
  });
});

describe("coming round", () => {
  test("from pain takes a minute for each point over the pool; the rest then turns to fatigue", () => {
    const game = duel({ bob: { stats: { class: "pawn", pain: { homeland: 3 } } } });
    game.harm("bob", 13);
    game.step({ do: "endFight" });
    minutes(game, 2);
    expect([game.bob.down, game.bob.pain.value]).toEqual(["pain", 11]);
    minutes(game, 1);
    expect(game.bob).toMatchObject({ down: "none", pain: { value: 0 }, fatigue: { value: 2 } });
  });
  test("in a fight, a point drains every ten rounds", () => {
    const game = duel({ bob: { stats: { down: "pain", pain: { value: 31 } } } });
    for (let round = 0; round < 9; round++) game.next();
    expect(game.bob.down).toBe("pain");
    game.next();
    expect([game.current(), game.bob.pain.value]).toEqual(["bob", 30]);
  });
  test("from a knockout takes ten minutes", () => {
    const game = idle({ down: "knockout" });
    minutes(game, 9);
    expect(game.bob.down).toBe("knockout");
    minutes(game, 1);
    expect(game.bob.down).toBe("none");
  });
});

describe("healing", () => {
  const wound = { name: "Gash", severity: 8, days: 6, lastingPain: 2, penalty: -10 };
  test("takes the injury's days of rest, and its lasting pain goes with it", () => {
    const game = idle({ wounds: [wound], pain: { value: 2 } });
    pass(game, { days: 5, hours: 23 });
    expect([game.bob.wounds.length, game.bob.pain.value]).toEqual([1, 2]);
    pass(game, { hours: 1 });
    expect([game.bob.wounds, game.bob.pain.value]).toEqual([[], 0]);
  });
  test("is halved by Medicine, with one try for each wound", () => {
    const game = idle({ wounds: [wound, wound] });
    expect(targets(game.act("treatWound", [20]))).toEqual([20]);
    game.act("treatWound", [21]);
    expect(game.refused("treatWound")).toBe("nothingToTreat");
    pass(game, { days: 3 });
    expect(game.bob.wounds).toMatchObject([{ treatment: "failed" }]);
  });
  test("leaves a lost limb and what is permanent", () => {
    const game = idle({
      wounds: [
        { ...wound, limb: "lost", location: "leftArm" },
        { ...wound, permanent: true },
      ],
    });
    pass(game, { days: 6 });
    expect(game.bob.wounds).toMatchObject([
      { healed: true, limb: "lost", penalty: 0 },
      { healed: true, penalty: -10, lastingPain: 0 },
    ]);
  });
  test("comes to the same in many short spans as in one long", () => {
    const stats = {
      down: "knockout",
      pain: { value: 37 },
      fatigue: { value: 6 },
      wounds: [{ ...wound, days: 1 }, wound],
    };
    const [long, short] = [idle(stats), idle(stats)];
    pass(long, { hours: 30.25 });
    for (const hours of [0.25, 0.5, 3.75, 20, 5.75]) pass(short, { hours });
    expect(short.bob).toEqual(long.bob);
    expect(long.bob).toMatchObject({ down: "none", pain: { value: 2 }, wounds: [{ days: 6 }] });
  });
  test("leaves the healthy untouched", () => {
    expect(pass(idle({}), { days: 1, clock: false }).changes).toEqual([]);
  });
  test("can be done by the GM at once", () => {
    const game = idle({ wounds: [wound], pain: { value: 35 }, down: "pain", fatigue: { value: 3 }, bleeding: "light" });
    game.step({ do: "heal", on: "bob", with: { pain: 10, fatigue: 5, bleeding: true, wounds: true } });
    expect(game.bob).toMatchObject({
      wounds: [],
      pain: { value: 23 },
      down: "none",
      fatigue: { value: 0 },
      bleeding: "none",
    });
  });
});

test("repair restores durability, out of a fight, to what is not destroyed", () => {
  const ann = { items: { mail: { ...mail, wear: { body: 7, leftArm: 2 } }, sword: { ...sword, wear: 20 } } };
  expect(duel({ ann }).refused("repair", { on: [] })).toBe("notInFight");
  const game = duel({ ann, started: false });
  game.own("repair", [], { with: { tenths: 5 } });
  expect(game.item("ann", "mail").system.wear).toMatchObject({ body: 2, leftArm: 0 });
  expect(game.refused("repair", { on: [], with: { item: "sword" } })).toBe("ruined");
});

test("a fall or a trap goes through location and protection", () => {
  const game = idle({});
  game.step({ do: "harm", on: "bob", with: { amount: 2, dice: 2 }, dice: [BODY, 3, 4] });
  expect(game.bob.wounds).toMatchObject([{ location: "body", damageKind: "blunt", severity: 5 }]);
});

test("every status is set and removed by hand, but for those that only the rules bring about", () => {
  const refused = d100.statuses.flatMap((id) => {
    const game = duel();
    const step = { do: "setStatus", on: "bob", with: { status: id } };
    if (["agony", "exhausted", "holding", "held", "overwatch", "casting", "sneaking"].includes(id))
      return game.refusal(step);
    game.step(step);
    expect(game.statuses("bob")).toContain(id);
    game.step({ ...step, with: { status: id, active: false } });
    expect(game.statuses("bob")).not.toContain(id);
    return [];
  });
  expect(refused).toEqual(Array(7).fill("d100.refused.derivedStatus"));
});
