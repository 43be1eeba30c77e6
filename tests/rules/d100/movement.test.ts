import { describe, expect, test } from "vitest";

import { speed } from "../../../src/rules/d100/derived/index.ts";
import { bow, dagger, duel, feature, said, targets } from "./support.ts";

const open = (ann = {}, more = {}) => duel({ ann, bob: { at: [40, 0] }, ...more });
const go = (game, x, dice = []) => game.own("move", dice, { to: [x, 0] });

describe("moving", () => {
  test.each([
    [4, 1],
    [5, 0],
    [8, 0],
  ])("%i m leaves %i half actions", (metres, left) => {
    const game = open();
    go(game, metres);
    expect([game.x("ann"), game.ann.turn.halves]).toEqual([metres, left]);
  });
  test("is refused past a run, or through a wall", () => {
    expect(open().refused("move", { to: [9, 0] })).toBe("tooFar");
    expect(open({}, { map: { walls: [[1.5, -1, 1.5, 1]] } }).refused("move", { to: [3, 0] })).toBe("wall");
  });
  test("can be done in several drags, until another action comes between", () => {
    const game = open();
    go(game, 1);
    go(game, 3);
    expect(game.ann.turn).toMatchObject({ halves: 1, metres: 1 });
    game.own("useSkill", [5]);
    expect(game.refused("move", { to: [4, 0] })).toBe("tooFar");
  });
  test("counts two five-foot cells as 3 m", () => {
    const game = open({ stats: { attributes: { agility: 30 } } }, { map: { cell: 1.524 } });
    go(game, 3.048);
    expect(game.ann.turn.halves).toBe(1);
  });
  test("with no map spends the metres named", () => {
    const game = duel({ map: false });
    game.own("move", [], { with: { metres: 6 } });
    expect(game.ann.turn).toMatchObject({ halves: 0, metres: 2 });
  });
  test.each([
    [{}, false, [5, 10, 15, 30]],
    [{ stats: { posture: "crouching" } }, false, [4, 8, 12, 24]],
    [{ stats: { posture: "prone" } }, false, [2, 4, 6, 12]],
    [{}, true, [2, 4, 6, 12]],
    [{ items: { trait: feature("sureFooted") } }, true, [5, 10, 15, 30]],
  ])("speeds with an Agility bonus of 5: %j, difficult ground %s", (ann, difficultGround, expected) => {
    const game = open(
      { ...ann, stats: { attributes: { agility: 50 }, ...ann.stats } },
      { surroundings: { difficultGround } },
    );
    expect(
      ["walk", "run", "charge", "sprint"].map(
        (pace) => speed(game.fighter("ann"), pace, game.state.surroundings).total,
      ),
    ).toEqual(expected);
  });
  test("a sprint covers 6 × the bonus, at −20 to be shot and +20 to be struck until one's next turn", () => {
    const game = duel({ bob: { at: [34, 0], items: { bow } }, others: { cid: { at: [25, 0] } } });
    game.own("sprint");
    go(game, 24);
    game.next();
    expect(targets(game.answer("quickShot", [99]))).toEqual([30]);
    game.next();
    expect(targets(game.answer("singleAttack", [99], { by: "cid" }))).toEqual([70]);
    game.next();
    expect(game.statuses("ann")).toEqual([]);
  });
  test("the disoriented test Toughness, or go the same metres in the d10's direction", () => {
    const [steady, lost] = [open(), open()];
    for (const game of [steady, lost]) game.set("ann", "disoriented");
    go(steady, 2, [40]);
    go(steady, 4);
    go(lost, 3, [41, 5]);
    expect(steady.x("ann")).toBe(4);
    expect(lost.fighter("ann").place).toMatchObject({ x: 0, y: 3 });
  });
});

describe("posture", () => {
  test.each([
    ["standing", "prone", 2],
    ["standing", "crouching", 1],
    ["prone", "crouching", 1],
    ["crouching", "standing", 1],
    ["prone", "standing", 0],
  ])("from %s to %s leaves %i half actions", (from, posture, left) => {
    const game = open({ stats: { posture: from } });
    game.own("changePosture", [], { with: { posture } });
    expect([game.ann.posture, game.ann.turn.halves]).toEqual([posture, left]);
  });
  test("a leg injury leaves only crawling", () => {
    const game = open({ stats: { posture: "prone", wounds: [{ location: "leftLeg", crawl: true }] } });
    expect(["changePosture", "sprint", "jump"].map((action) => game.refused(action, { on: [] }))).toEqual([
      "mustCrawl",
      "notStanding",
      "notStanding",
    ]);
    expect(game.refused("move", { to: [5, 0] })).toBe("tooFar");
  });
  test("mounting takes a half action", () => {
    const game = open();
    game.own("mount");
    expect([game.statuses("ann"), game.ann.turn.halves]).toEqual([["mounted"], 1]);
  });
});

describe("a jump with a Strength bonus of 5", () => {
  function strong(runUp = 0) {
    const game = open({ stats: { attributes: { strength: 50 } } });
    game.ann.runUp = runUp;
    return game;
  }
  test.each([
    ["long", 4, [25], 40, 7],
    ["long", 4, [55], 40, 2],
    ["long", 4, [75], 40, 1],
    ["long", 4, [100], 40, 0],
    ["runningLong", 7, [15], 40, 6.5],
    ["runningLong", 8, [50], 50, 5],
    ["runningLong", 24, [85], 70, 3],
    ["runningLong", 4, [65], 40, 2.5],
    ["runningLong", 4, [100], 40, 0.5],
    ["high", 4, [], undefined, 0.5],
    ["runningHigh", 12, [35], 60, 3.5],
  ])("%s after %i m, rolling %j against %s, is %d m", (jump, runUp, dice, target, metres) => {
    const outcome = strong(runUp).own("jump", dice, { with: { jump, runUp } });
    expect([targets(outcome)[0], outcome.steps.at(-1).detail.args.n]).toEqual([target, metres]);
  });
  test("moves the token for a half action", () => {
    const game = strong();
    game.act("jump", [25]);
    expect([game.x("ann"), game.ann.turn.halves]).toEqual([7, 1]);
  });
  test("that fails in height calls for Agility or a fall", () => {
    const game = strong(4);
    game.own("jump", [41, 40], { with: { jump: "runningHigh" } });
    expect(game.ann.posture).toBe("standing");
    game.ann.runUp = 4;
    game.own("jump", [41, 41], { with: { jump: "runningHigh" } });
    expect(game.ann.posture).toBe("prone");
  });
});

describe("sneaking", () => {
  const stalk = (x, more = {}) =>
    duel({ started: false, ann: { stats: { skills: { stealth: "known" } } }, bob: { at: [x, 0] }, ...more });
  test("starts no nearer than 3 × the target's Perception bonus", () =>
    expect(stalk(11).refused("sneak")).toBe("sneakTooClose"));
  test("covers a walk and a metre for each DoS after the first, up to the target", () => {
    const game = stalk(12);
    game.act("sneak", [35]);
    expect(game.x("ann")).toBe(4);
    game.act("sneak", [15]);
    expect([game.x("ann"), game.ann.sneak.arrived]).toEqual([10, false]);
    game.act("sneak", [15]);
    expect([game.x("ann"), game.ann.sneak.arrived]).toEqual([11, true]);
    expect(targets(game.act("singleAttack", [5, 15], { choose: ["dodge"] }))).toEqual([50, 20]);
    expect(game.ann.sneak).toBeNull();
  });
  test("a failure lets the target notice, at +10 for every 2 DoF", () => {
    const game = stalk(12);
    expect(targets(game.act("sneak", [95, 40]))).toEqual([40, 40]);
    expect([game.x("ann"), game.ann.sneak]).toEqual([0, null]);
  });
  test("a target who does not is wary, and the next try is opposed", () => {
    const game = stalk(12);
    game.act("sneak", [45, 21]);
    expect(targets(game.act("sneak", [35, 90]))).toEqual([40, 20]);
    expect(said(game.act("sneak", [90, 5]), "noticed")).toHaveLength(1);
  });
  test("is +10 in a crouch", () => {
    expect(targets(stalk(12, { ann: { stats: { posture: "crouching" } } }).act("sneak", [5]))).toEqual([30]);
  });
});

describe("cutting a throat", () => {
  const killer = { items: { dagger }, stats: { sneak: { target: "bob", arrived: true } } };
  const scene = (bob = {}) => duel({ ann: killer, bob, others: { cid: { at: [51, 0] }, dan: { at: [52, 0] } } });

  test("needs a dagger and a finished sneak", () => {
    expect([duel().refused("cutThroat"), duel({ ann: { items: { dagger } } }).refused("cutThroat")]).toEqual([
      "noDagger",
      "notSneaked",
    ]);
  });
  test("1 is the dagger's damage to the head", () => {
    const game = scene();
    game.act("cutThroat", [2, 4]);
    expect(game.bob.wounds).toMatchObject([{ location: "head", severity: 5 }]);
  });
  test("2 is heavy bleeding tested at −20, and one half action at the end of the order", () => {
    const game = scene();
    game.act("cutThroat", [3]);
    for (let turn = 0; turn < 3; turn++) game.next();
    expect([game.current(), game.bob.turn.halves]).toEqual(["bob", 1]);
    expect(targets(game.next(21))).toEqual([20]);
    game.next();
    expect([game.current(), game.bob.turn.halves, game.bob.fatigue.value]).toEqual(["bob", 2, 2]);
  });
  test("3 kills a Pawn after one last half action", () => {
    const game = scene({ stats: { class: "pawn" } });
    game.act("cutThroat", [5]);
    for (let turn = 0; turn < 3; turn++) game.next();
    expect([game.current(), game.bob.turn.halves, game.bob.dead]).toEqual(["bob", 1, false]);
    game.next();
    expect(game.bob.dead).toBe(true);
  });
  test("3 lets anyone better bleed instead, on Toughness −20", () => {
    const [saved, doomed] = [scene(), scene()];
    saved.act("cutThroat", [6, 20]);
    doomed.act("cutThroat", [6, 21]);
    expect([saved.statuses("bob"), doomed.statuses("bob")]).toEqual([
      ["slowed", "reeling", "heavyBleeding"],
      ["dying", "slowed", "reeling"],
    ]);
  });
  test("4 kills, and a body not caught can be heard by allies within 50 m", () => {
    const game = scene();
    const outcome = game.act("cutThroat", [7, 41, 30], { choose: ["yes"], with: { noise: "quiet" } });
    expect([targets(outcome), said(outcome, "hears").map(({ of }) => of), game.bob.dead]).toEqual([
      [40, 30],
      ["cid"],
      true,
    ]);
  });
  test("5 kills in silence, and the body is carried a walk for a full action", () => {
    const game = scene();
    game.act("cutThroat", [10]);
    for (let turn = 0; turn < 3; turn++) game.next();
    go(game, -4);
    expect([game.x("bob"), game.ann.turn.halves]).toEqual([-3, 0]);
    game.own("lowerBody");
    expect(game.ann.carrying).toBe("");
  });
});
