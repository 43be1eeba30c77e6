import { describe, expect, test } from "vitest";
import { d100 } from "../../../src/rules/d100/index.ts";
import { bow, dagger, duel, targets } from "./support.ts";

/** Bob's Perception bonus is 2, so Ann may start 6 m away, and a roll of 1 takes her all the way. */
const stalk = (more = {}) =>
  duel({
    ann: { stats: { skills: { stealth: "known" } }, items: { dagger } },
    bob: { at: [6, 0], stats: { attributes: { perception: 25 }, skills: { observation: "known" } } },
    ...more,
  });
const round = (game) => game.step({ do: "nextRound" });

describe("a victim", () => {
  test.each([
    ["singleAttack", [99]],
    ["feint", [99, 1]],
  ])("who has turned on the stalker with %s cannot have their throat cut", (action, dice) => {
    const game = stalk();
    game.act("sneak", [1]);
    game.next();
    game.answer(action, dice);
    game.next();
    expect(game.refused("cutThroat")).toBe("notSneaked");
  });
  test("who has seen the stalker cannot be sneaked up on until the fight is over", () => {
    const game = stalk();
    game.act("sneak", [99, 1]);
    round(game);
    expect(game.refused("sneak")).toBe("inPlainSight");
    game.step({ do: "endFight" });
    expect(targets(game.act("sneak", [1]))).toEqual([40]);
  });
  test("who has lost sight of the stalker opposes the next try", () => {
    const game = stalk();
    game.act("sneak", [99, 1]);
    round(game);
    game.set("bob", "blinded");
    expect(targets(game.act("sneak", [1, 99]))).toEqual([40, 25]);
  });
  test("stays wary while the stalker does something else", () => {
    const game = stalk();
    game.act("sneak", [41, 99]);
    round(game);
    game.own("defensiveStance");
    game.next();
    expect(targets(game.act("sneak", [1, 99]))).toEqual([40, 25]);
  });
  test("is forgotten with every other link", () => {
    const game = stalk();
    game.act("sneak", [41, 99]);
    d100.unlink(game.fighter("ann"), (id) => id === "bob");
    expect(JSON.stringify(game.ann)).not.toContain("bob");
  });
});

test.each([
  ["gloom", 16],
  ["gloom", 17],
  ["dark", 17],
])("in fog and %s a shot at %i m is no easier than the faintest sight of the target", (light, x) => {
  const game = duel({
    surroundings: { light, fog: true },
    ann: { stats: { skills: { observation: "known" } }, items: { bow } },
    bob: { at: [x, 0] },
  });
  expect(targets(game.act("aimedShot", [99]))).toEqual([40 + 20 - 30 - 20]);
});
