import { describe, expect, test } from "vitest";

import { BODY, bow, dagger, duel, greatsword, said, shield, sword, table, targets, UNDEFENDED } from "./support.ts";

const [WIN, MISS] = [[25, 90], 99];
const pistol = { type: "d100Weapon", kind: "firearm", pistol: true, reload: 4, hand: "left" };

function remove(game, id) {
  game.state.fighters = game.state.fighters.filter((one) => one.id !== id);
  game.state.fight.seats = game.state.fight.seats.filter((one) => one.id !== id);
}

describe("the modifier on an action", () => {
  test("waits for the shot, past the shooter's dodge of a free attack", () => {
    const game = duel({ ann: { items: { bow } }, bob: { items: { sword } } });
    const outcome = game.act("quickShot", [30, 30, MISS], { modifier: 30, choose: ["yes", "dodge"] });
    expect(targets(outcome)).toEqual([40, 40, 60]); // 40 + 10 − 20 + 30
  });
  test("waits for the charge's blow, past a test against disorientation", () => {
    const game = duel({ bob: { at: [6, 0] } });
    game.set("ann", "disoriented");
    expect(targets(game.act("charge", [30, MISS], { modifier: -30 }))).toEqual([40, 30]);
  });
  test("falls on listening that was asked for", () => {
    expect(targets(duel().own("observe", [MISS], { modifier: 30, with: { sense: "hearing" } }))).toEqual([50]);
  });
  test("is no bar to a GM's correction of the defence", () => {
    const outcome = duel().act("singleAttack", [30, 30], { choose: ["dodge"], rulings: { defenceModifier: 20 } });
    expect(targets(outcome)).toEqual([50, 60]);
  });
});

describe("a grapple whose holder has been deleted", () => {
  function orphaned() {
    const game = duel({ others: { cid: { side: "friendly", at: [2, 0], items: { sword } } } });
    game.act("grapple", WIN);
    game.next();
    game.next();
    remove(game, "ann");
    return game;
  }
  test("leaves the other free to defend", () => {
    const outcome = orphaned().step({ do: "singleAttack", by: "cid", on: "bob", dice: [30, 30], choose: ["dodge"] });
    expect(targets(outcome)).toEqual([50, 40]);
  });
  test("leaves the other free to be grappled", () => {
    const game = orphaned();
    game.step({ do: "grapple", by: "cid", on: "bob", dice: WIN });
    expect(game.bob.grapple.with).toBe("cid");
  });
  test("is gone from the token by its next turn", () => {
    const game = orphaned();
    game.next();
    expect(game.statuses("bob")).toEqual([]);
  });
});

test("a copy of a held token is held by nobody", () => {
  const game = duel({ ann: { stats: { grapple: { with: "bob" } } } });
  expect(targets(game.act("singleAttack", [MISS]))).toEqual([50]);
});

test("a watcher whose weapon has been deleted takes their next turn", () => {
  const game = duel({ ann: { items: { bow } }, bob: { at: [20, 0] } });
  game.own("overwatch");
  game.step({ do: "nextTurn", edit: { ann: { items: { bow: null } } } });
  expect([game.current(), game.fighter("ann").system.turn.halves, game.statuses("ann")]).toEqual(["ann", 2, []]);
});

describe("the dazed do not defend", () => {
  test.each([
    ["grapple", 60],
    ["shieldPush", 70],
    ["disarm", 50],
    ["feint", 60],
  ])("%s is a plain test at %i", (action, target) => {
    const game = duel({ ann: { items: { shield } }, bob: { items: { sword } } });
    game.set("bob", "dazed");
    const outcome = game.act(action, [target + 1]);
    expect([targets(outcome), game.statuses("bob")]).toEqual([[target], ["dazed"]]);
  });
  test("and the actor's DoS count as usual", () => {
    const game = duel({ ann: { items: { shield } } });
    game.set("bob", "dazed");
    game.act("shieldPush", [45]);
    expect([game.x("bob"), game.bob.posture]).toEqual([5, "prone"]);
  });
});

describe("a wall between neighbours", () => {
  const walled = () =>
    duel({
      map: { walls: [[0.5, -5, 0.5, 5]] },
      ann: { items: { bow } },
      bob: { items: { sword } },
      others: { cid: { at: [-20, 0] } },
    });
  test("leaves a shooter unhindered", () => {
    expect(targets(walled().act("quickShot", [MISS], { on: "cid" }))).toEqual([50]);
  });
  test("gives no attack of opportunity", () => {
    expect(said(walled().own("move", [], { to: [-3, 0] }), "opportunity")).toEqual([]);
  });
});

test("hooking a shield is an attack, with all that changes one", () => {
  const game = duel({ ann: { items: { sword, shield } }, bob: { stats: { posture: "prone" }, items: { shield } } });
  game.set("bob", "stunned");
  game.own("tacticalAdvance");
  expect(targets(game.act("hookShield", [MISS]))).toEqual([30]); // 40 − 10 − 20 + 10 + 10
});

test.each([
  ["feint", 20],
  ["disarm", 10],
])("in darkness a %s is Observation at %i against Observation", (action, target) => {
  const game = duel({ surroundings: { light: "dark" }, bob: { items: { sword } } });
  expect(targets(game.act(action, [MISS, 1]))).toEqual([target, 20]);
});

test("a feint opens the target to a pistol too", () => {
  const game = duel({ ann: { items: { sword, pistol } }, bob: { items: { shield } } });
  game.act("feint", WIN);
  expect(targets(game.act("quickShot", [50, 30], { choose: ["dodge"] }))).toEqual([80, 30]);
});

test("a target that has not noticed the shooter gets no free attack", () => {
  const game = duel({ ann: { items: { bow }, stats: { sneak: { target: "bob", arrived: true } } } });
  expect(targets(game.act("quickShot", [MISS]))).toEqual([30]);
});

test("taking the same cover again does not mend it", () => {
  const game = duel({ ann: { stats: { cover: { size: "half", protection: 2, wear: 7 } } } });
  game.own("takeCover");
  expect(game.ann.cover.wear).toBe(7);
  game.own("takeCover", [], { with: { coverProtection: 9 } });
  expect(game.ann.cover.wear).toBe(0);
});

test("deadly bleeding cuts a saved full action to a half", () => {
  const game = duel({ tables: [table("body", { bleeding: "deadly" })] });
  game.own("wait");
  game.harm("ann", 1);
  expect([game.ann.turn.halves, game.refused("powerAttack")]).toEqual([1, "needsFull"]);
});

test("a player character spared from bleeding out sleeps until their fatigue is gone", () => {
  const game = duel({ ann: { player: true, stats: { bleeding: "heavy", fatigue: { value: 10 } } } });
  game.step({ do: "nextTurn", dice: [MISS], choose: ["no"] });
  game.step({ do: "endFight" });
  game.step({ do: "passTime", on: "ann", with: { hours: 11 } });
  expect(game.statuses("ann")).toContain("unconscious");
  game.step({ do: "passTime", on: "ann", with: { hours: 1 } });
  expect(game.ann.down).toBe("none");
});

describe("a blow with no roll to hit names its weapon", () => {
  const named = (outcome) => said(outcome, "strikesWith").map(({ text }) => text.args.item);
  test("a coup de grâce", () => {
    const game = duel({ ann: { items: { greatsword } } });
    game.set("bob", "helpless");
    expect(named(game.act("coupDeGrace", [1, 1, 1, 1]))).toEqual(["greatsword"]);
  });
  test("a slipped cut", () => {
    const game = duel({ ann: { items: { dagger }, stats: { sneak: { target: "bob", arrived: true } } } });
    expect(named(game.act("cutThroat", [1, 1]))).toEqual(["dagger"]);
  });
});

test("déjà vu follows one hit of a flurry into the next", () => {
  const game = duel();
  game.act("flurry", [15, BODY, 4, BODY, 4], UNDEFENDED);
  expect([game.bob.wounds.map(({ severity }) => severity), game.bob.pain.value]).toEqual([[7, 9], 14]);
});
