import { describe, expect, test } from "vitest";
import { bow, duel, shield, targets } from "./support.ts";

const apart = (ann = {}, more = {}) => duel({ ann, bob: { at: [0, 20], items: { bow } }, ...more });
const go = (game, x) => game.own("move", [], { to: [x, 0] });
const round = (game) => game.step({ do: "nextRound" });
const refusedAlone = (game, action, more) => game.refused(action, { on: [], ...more });

describe("lowering the shield", () => {
  test("gives nothing back for an advance that was walked, after a wait", () => {
    const game = apart({ items: { shield } });
    game.own("tacticalAdvance");
    go(game, 4);
    for (const action of ["wait", "stepIn", "lowerShield"]) game.own(action);
    expect(game.ann.turn.halves).toBe(1);
  });
  test("gives nothing back for an upkeep that covered a wait", () => {
    const game = apart({ items: { shield } });
    game.own("tacticalAdvance");
    round(game);
    for (const action of ["wait", "stepIn", "lowerShield"]) game.own(action);
    expect(game.ann.turn.halves).toBe(1);
  });
});

describe("a run-up", () => {
  const jump = (runUp) => ({ with: { jump: "runningLong", runUp, direction: 90 } });
  test("must have been covered", () => {
    const game = apart();
    expect(refusedAlone(game, "jump", jump(16))).toBe("shortRunUp");
    go(game, 4);
    expect(refusedAlone(game, "jump", jump(8))).toBe("shortRunUp");
  });
  test("goes on from the last turn, and serves one jump", () => {
    const game = apart();
    go(game, 8);
    round(game);
    expect(targets(game.own("jump", [50], jump(8)))).toEqual([50]);
    expect(refusedAlone(game, "jump", jump(8))).toBe("shortRunUp");
  });
  test("is lost by standing for a turn", () => {
    const game = apart();
    go(game, 8);
    round(game);
    round(game);
    expect(refusedAlone(game, "jump", jump(8))).toBe("shortRunUp");
  });
});

describe("a sprint", () => {
  test("cannot be made in a crouch", () =>
    expect(refusedAlone(apart({ stats: { posture: "crouching" } }), "sprint")).toBe("notStanding"));
  test("does not add its −20 to that of lying down", () => {
    const game = apart();
    game.own("sprint");
    game.own("changePosture", [], { with: { posture: "prone" } });
    game.next();
    expect(targets(game.answer("aimedShot", [99]))).toEqual([40]);
  });
});

test("a hold ends with a turn that has none of the grapple's options in it", () => {
  const game = duel();
  game.act("grapple", [5, 99]);
  round(game);
  game.own("takeDown", [5, 99]);
  round(game);
  expect(game.statuses("ann")).toEqual(["holding"]);
  game.own("changePosture", [], { with: { posture: "crouching" } });
  game.next();
  expect([game.ann.grapple, game.bob.grapple]).toEqual([null, null]);
});

test("an inspiration that lasts into a fight is the one use in it", () => {
  const game = duel({ started: false, others: { cid: { side: "friendly", at: [0, 1] } } });
  game.act("inspire", [1], { on: "cid" });
  expect(game.refused("inspire", { on: "cid" })).toBe("inspiredAlready");
  game.step({ do: "startFight" });
  expect(game.refused("inspire", { on: "cid" })).toBe("inspiredAlready");
});

describe("energy", () => {
  const drain = { type: "d100Spell", cost: 0, boost: "will", boostValue: -20, castingTime: 1 };
  const mage = (value) => ({ stats: { energy: { value } }, items: { drain } });
  test("follows a limit that has fallen", () => {
    const game = duel({ ann: mage(0), bob: mage(8) });
    game.act("castSpell", [1]);
    expect(game.bob.energy.value).toBe(4);
  });
  test("stored above the limit cannot be spent", () => {
    const game = duel({ started: false, ann: { ...mage(30), items: { drain: { ...drain, cost: 9 } } } });
    expect(game.refused("castSpell")).toBe("noEnergy");
  });
});
