import { describe, expect, test } from "vitest";
import { dagger, duel, feature, said, table } from "./support.ts";

const skeleton = { items: { painless: feature("painless"), bloodless: feature("bloodless") } };

describe("the undead", () => {
  test("cannot be choked", () => {
    const game = duel({ bob: skeleton });
    game.act("grapple", [5, 99]);
    game.step({ do: "nextRound" });
    expect(game.refused("choke", { on: [] })).toBe("noBreath");
  });
  test("have no throat to cut", () =>
    expect(duel({ ann: { items: { dagger } }, bob: skeleton }).refused("cutThroat")).toBe("noThroat"));
  test("do not tire, sleep or bleed", () => {
    const curse = { type: "d100Spell", cost: 0, fatigue: 20, sleep: 3, bleeding: "heavy" };
    const game = duel({ ann: { items: { curse } }, bob: skeleton });
    game.act("castSpell", [1]);
    game.set("bob", "deadlyBleeding");
    expect([game.statuses("bob"), game.bob.fatigue.value]).toEqual([[], 0]);
  });
  test.each([
    [15, "none"],
    [16, "knockout"],
  ])("after a knockout wound of severity %i are down with %s", (severity, down) => {
    const game = duel({ bob: skeleton, tables: [table("body", { unconscious: true })] });
    game.harm("bob", severity);
    expect(game.bob.down).toBe(down);
  });
});

describe("what is destroyed", () => {
  const wounded = (row) => duel({ tables: [table("body", { permanent: true, penalty: -20, ...row })] });
  const penalties = (game) => game.bob.wounds.map(({ penalty }) => penalty);
  test("is two eyes at most, and the second blinds", () => {
    const game = wounded({ organ: "eye" });
    game.harm("bob", 2);
    expect(game.statuses("bob")).toEqual([]);
    game.harm("bob", 2);
    expect(game.statuses("bob")).toEqual(["blinded"]);
    game.harm("bob", 2);
    expect([penalties(game), game.bob.pain.value]).toEqual([[-20, -20, 0], 6]);
  });
  test("for good is not destroyed again", () => {
    const game = wounded();
    game.harm("bob", 2);
    game.harm("bob", 2);
    expect(penalties(game)).toEqual([-20, 0]);
  });
});

describe("someone who bleeds", () => {
  const fallen = { stats: { bleeding: "heavy", down: "knockout" } };
  test("and leaves the fight is tended by an ally who fights on", () => {
    const game = duel({ others: { cid: { ...fallen, side: "friendly", at: [0, 1] } } });
    game.step({ do: "leaveFight", on: "cid", dice: [1] });
    expect(game.fighter("cid").system).toMatchObject({ dead: false, bleeding: "none" });
  });
  test("is not bandaged by a beast", () => {
    const game = duel({ bob: { items: { paws: feature("handless") } }, others: { cid: { ...fallen, at: [2, 0] } } });
    expect(said(game.step({ do: "endFight" }), "untended")).toHaveLength(1);
  });
});
