import { describe, expect, test } from "vitest";

import { shippedLibrary } from "../../src/content/shipped/library.ts";
import { copy } from "../../src/engine/json.ts";
import { seededDice } from "../../src/engine/random.ts";
import { FightRunner } from "../../src/engine/simulation/fight.ts";
import { nextCommands } from "../../src/engine/simulation/next-command.ts";
import { newFight, newSeat, worldOf } from "../../src/engine/state.ts";
import { d20 } from "../../src/rules/d20/index.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { policyOf } from "../../src/rules/policies.ts";
import { play } from "../support/play.ts";

describe.each([
  [d100, "veteran", "arquebusier"],
  [d20, "soldier", "crossbowman"],
])("an NPC's next command: %#", (ruleset, swordsman, shooter) => {
  const library = shippedLibrary(ruleset, "en");
  /** It is the NPC's turn. `near` stands beside it and `far` 5 m off, unless there is no map. */
  function fightOf(from, { map = true } = {}) {
    const fighters = {
      npc: { from, side: "hostile", at: [0, 0] },
      far: { from: swordsman, side: "friendly", at: [5, 0] },
      near: { from: swordsman, side: "friendly", at: [0, 1] },
    };
    const start = copy(play(ruleset, { fighters }, library).state);
    const seats = start.fighters.map(({ id }, index) => ({ ...newSeat(id), initiative: 30 - index }));
    const state = { ...start, fight: newFight(seats) };
    if (!map) Object.assign(state, { map: null, fighters: state.fighters.map((one) => ({ ...one, place: null })) });
    new FightRunner(ruleset, policyOf(ruleset), seededDice(1)).act(worldOf(state), { action: "startFight" });
    return state;
  }
  const next = (state, orders = {}, seed = 1) =>
    nextCommands(ruleset, policyOf(ruleset), state, seededDice(seed), orders);

  test("goes for the nearest enemy whom it can see, and changes nothing", () => {
    const state = fightOf(swordsman);
    const before = copy(state);
    expect(next(state)[0]).toMatchObject({ actor: "npc", targets: ["near"] });
    expect(next(state, { unseen: ["near"] }).flatMap(({ targets = [] }) => targets)).not.toContain("near");
    expect(next(state, { unseen: ["near", "far"] })).toBeUndefined();
    expect(state).toEqual(before);
  });

  test("keeps to its budget even where the world has no limits", () => {
    const state = { ...fightOf(swordsman), limits: "off" };
    const runner = new FightRunner(ruleset, policyOf(ruleset), seededDice(1));
    let actions = 0;
    for (let [command] = next(state); command && actions < 9; [command] = next(state) ?? []) {
      expect(runner.act(worldOf({ ...state, limits: "strict" }), command)).toBe(true);
      actions++;
    }
    expect(actions).toBeGreaterThan(0);
    expect(actions).toBeLessThan(4);
  });

  test("with no map spreads its blows, unless the GM has targeted someone", () => {
    const state = fightOf(swordsman, { map: false });
    const struck = (orders) => new Set([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => next(state, orders, seed)[0].targets[0]));
    expect(struck({})).toEqual(new Set(["near", "far"]));
    expect(struck({ targets: ["far"] })).toEqual(new Set(["far"]));
  });

  test("with no map shoots from a distance", () => {
    const [command] = next(fightOf(shooter, { map: false }));
    expect(command.action).toMatch(/^(aimedShot|shoot)$|Shot$/);
    expect(command.distance).toBeGreaterThan(1.5);
  });
});
