import { describe, expect, test } from "vitest";
import { heldItems, ownHands } from "../../../src/rules/d100/derived/index.ts";
import { d100 } from "../../../src/rules/d100/index.ts";
import { checkTexts } from "../../support/reader.ts";
import { dagger, duel, feature, greatsword, mail, said, shield, sword } from "./support.ts";

const lost = (...limbs) => ({ wounds: limbs.map((location) => ({ location, limb: "lost", healed: true })) });
const held = (game, id = "ann") => heldItems(game.fighter(id)).map((item) => item.id);

function warnings(game) {
  const labels = d100.warnings(game.fighter("ann"), game.state.settings);
  checkTexts(labels);
  return labels.map(({ key }) => key.replace(/.*\./, ""));
}

describe.each([
  ["with both arms lost", { stats: lost("rightArm", "leftArm"), items: {} }],
  ["with no hands by nature", { items: { paws: feature("handless") } }],
])("a fighter %s", (_name, ann) => {
  const game = () =>
    duel({
      ann,
      bob: { items: { sword } },
      others: { cid: { side: "friendly", at: [0, 1], stats: { bleeding: "light" } } },
    });
  test.each([
    ["singleAttack", "bob", "noWeapon"],
    ["feint", "bob", "noWeapon"],
    ["disarm", "bob", "noWeapon"],
    ["grapple", "bob", "noHands"],
    ["bandage", "cid", "noHands"],
    ["pickLock", [], "noHands"],
  ])("is refused %s", (action, on, reason) => expect(game().refused(action, { on })).toBe(reason));
  test("has no attack of opportunity", () => {
    const fight = duel({ ann });
    fight.next();
    expect(said(fight.step({ do: "move", by: "bob", to: [4, 0] }), "opportunity")).toEqual([]);
  });
});

test("a one-armed fighter has one hand", () =>
  expect(ownHands(duel({ ann: { stats: lost("leftArm") } }).fighter("ann"))).toEqual(["right"]));

describe("a hold", () => {
  test("takes a free hand", () =>
    expect(duel({ ann: { items: { sword, shield } } }).refused("grapple")).toBe("noFreeHand"));
  test("keeps that hand when a weapon is drawn", () => {
    const game = duel({ ann: { items: { sword, dagger: { ...dagger, hand: "none" } } } });
    game.act("grapple", [5, 99]);
    game.step({ do: "nextRound" });
    game.own("readyWeapon");
    expect(held(game)).toEqual(["dagger"]);
  });
});

describe("an impossible stored state", () => {
  test.each([
    ["two things in one hand", { items: { sword, axe: sword } }, ["sword"]],
    ["a two-handed weapon beside a shield", { items: { shield, greatsword } }, ["shield"]],
    ["a shield on a lost arm", { stats: lost("leftArm"), items: { sword, shield } }, ["sword"]],
  ])("of %s is reported, and the extra counts as stowed", (_name, ann, kept) => {
    const game = duel({ ann });
    expect([held(game), warnings(game)]).toEqual([kept, ["noHand"]]);
  });
  test("gives no free draw", () => {
    const game = duel({ ann: { items: { sword, axe: sword } } });
    expect(game.refused("singleAttack", { with: { weapon: "axe" } })).toBe("notInHand");
    game.own("stowWeapon", [], { with: { drop: true } });
    expect(held(game)).toEqual([]);
  });
  test("of two suits of armour, or of too much energy, is reported", () => {
    const game = duel({ started: false, ann: { stats: { energy: { value: 9 } }, items: { mail, plate: mail } } });
    expect(warnings(game)).toEqual(["suits", "energy"]);
  });
});

test("armour is taken off outside a fight only", () => {
  const game = duel({ started: false, ann: { items: { mail } } });
  game.own("wear");
  expect(d100.isInUse(game.item("ann", "mail"))).toBe(false);
  game.step({ do: "startFight" });
  expect(game.refused("wear", { on: [] })).toBe("notInFight");
});

describe("a thrown weapon", () => {
  const javelin = { type: "d100Weapon", kind: "thrown", range: 20, hand: "right" };
  const thrower = (quantity, more = {}) =>
    duel({ ann: { items: { javelin: { ...javelin, quantity } } }, bob: { at: [6, 0] }, ...more });
  const stacks = (game) => game.fighter("ann").items.map(({ system }) => [system.quantity, system.dropped]);
  const fetching = (game) => game.refusal({ do: "readyWeapon", by: "ann" });

  test("lies by its target, and has to be reached", () => {
    const game = thrower(1);
    game.act("quickShot", [99]);
    expect(fetching(game)).toBe("lying.far");
    game.own("move", [], { to: [4, 0] });
    game.step({ do: "nextRound" });
    game.own("move", [], { to: [5, 0] });
    game.own("readyWeapon");
    expect(held(game)).toEqual(["javelin"]);
  });
  test("with no map lies as far off as it was thrown", () => {
    const game = thrower(1, { map: false, bob: {} });
    game.act("quickShot", [99], { distance: 5 });
    expect(fetching(game)).toBe("lying.far");
    game.own("move", [], { with: { metres: 4 } });
    game.step({ do: "nextRound" });
    game.own("readyWeapon");
    expect(held(game)).toEqual(["javelin"]);
  });
  test.each([2, 3])("goes back to its stack of %i when the fight ends", (quantity) => {
    const game = thrower(quantity);
    game.act("quickShot", [99]);
    game.act("quickShot", [99]);
    game.step({ do: "endFight" });
    expect(stacks(game)).toEqual([[quantity, false]]);
  });
  test("is left behind by whoever leaves the fight", () => {
    const game = thrower(1);
    game.act("quickShot", [99]);
    game.step({ do: "leaveFight", on: "ann" });
    expect(stacks(game)).toEqual([[1, true]]);
  });
  test("cannot be handed over from afar", () => {
    const game = thrower(1, { others: { cid: { side: "friendly", at: [0, 1] } } });
    game.act("quickShot", [99]);
    expect(game.refusal({ do: "give", by: "ann", on: "cid" })).toBe("lying.far");
  });
});
