import { describe, expect, it } from "vitest";

import { turnOrder } from "../../src/engine/initiative.ts";
import { offerFor } from "../../src/engine/offers.ts";
import { worldOf } from "../../src/engine/state.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { play } from "../support/play.ts";

const hero = { player: true };
const sides = ({ state }) => state.fighters.map(({ id }) => worldOf(state).fighter(id).side);
const DUEL = { do: "startFight", with: { duel: true } };

describe.each(RULESETS)("sides in $id", (ruleset) => {
  const gathered = (fighters) => play(ruleset, { fighters, order: Object.keys(fighters) });
  const misaimed = ({ state }, action, target) =>
    offerFor(ruleset, worldOf(state), { action, actor: "a", targets: [target] }).misaimed;

  it.each([
    [{ a: hero, b: hero }, ["friendly", "hostile"]],
    [{ a: {}, b: {} }, ["friendly", "hostile"]],
    [{ a: { side: "friendly" }, b: hero }, ["hostile", "friendly"]],
    [{ a: {}, b: { side: "neutral" } }, ["hostile", "friendly"]],
    [{ a: hero, b: hero, c: hero }, ["friendly", "friendly", "friendly"]],
  ])("opposes two who are alone in a fight (%j)", (fighters, expected) => {
    const game = gathered(fighters);
    game.step(DUEL);
    expect(sides(game)).toEqual(expected);
  });

  it("leaves two on one side if the GM put them there, or if no duel is asked for", () => {
    const [set, plain] = [gathered({ a: hero, b: hero }), gathered({ a: hero, b: hero })];
    set.step({ do: "setSide", on: "b", with: { side: "friendly" } });
    set.step(DUEL);
    plain.step({ do: "startFight" });
    expect([...sides(set), ...sides(plain)]).toEqual(Array(4).fill("friendly"));
  });

  it("marks help for an enemy and harm for an ally, by the sides of the fight", () => {
    const game = gathered({ a: hero, b: hero, c: {} });
    const attack = ruleset.actions.find((action) => action.attack).id;
    const marked = () => [misaimed(game, attack, "b"), misaimed(game, "pay", "b")];
    expect(marked()).toEqual([["b"], []]);
    game.step({ do: "setSide", on: "b", with: { side: "hostile" } });
    expect(marked()).toEqual([[], ["b"]]);
    game.step({ do: "setSide", on: "b", with: { side: "neutral" } });
    expect(marked()).toEqual([[], []]);
    expect(game.fighter("b").side).toBe("friendly");
  });
});

it("keeps the ambushers first when initiative is rolled in the surprise round", () => {
  const d100 = RULESETS.find(({ id }) => id === "d100");
  const game = play(d100, { fighters: { a: hero, b: {} } });
  game.step({ do: "startFight", with: { ambush: "hostile" } });
  game.step({ do: "rollInitiative", on: ["a", "b"], dice: [10, 1] });
  expect(turnOrder(game.state.fight).map(({ id }) => id)).toEqual(["b", "a"]);
});

it("marks an ally whom a blast would catch", () => {
  const d20 = RULESETS.find(({ id }) => id === "d20");
  const items = { blast: { type: "d20Spell", kind: "attack", area: 2, range: 20 } };
  const { state } = play(d20, {
    fighters: {
      a: { ...hero, at: [0, 0], items },
      near: { ...hero, at: [6, 0] },
      far: { ...hero, at: [9, 0] },
      foe: { at: [5, 0] },
    },
  });
  expect(offerFor(d20, worldOf(state), { action: "cast", actor: "a", targets: ["foe"] }).misaimed).toEqual(["near"]);
});
