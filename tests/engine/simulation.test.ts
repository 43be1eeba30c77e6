import { expect, test } from "vitest";

import { shippedLibrary } from "../../src/content/shipped/library.ts";
import { copy } from "../../src/engine/json.ts";
import { estimate, Simulation } from "../../src/engine/simulation/simulate.ts";
import { columnsOf } from "../../src/engine/simulation/wording.ts";
import { d20 } from "../../src/rules/d20/index.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { policyOf } from "../../src/rules/policies.ts";
import { checkOutcome, play } from "../support/play.ts";
import { seededDice } from "../../src/engine/random.ts";
import { FightRunner } from "../../src/engine/simulation/fight.ts";

const libraries = { d100: shippedLibrary(d100, "en"), d20: shippedLibrary(d20, "en") };
const stateOf = (ruleset, fighters, more = {}) => play(ruleset, { fighters, ...more }, libraries[ruleset.id]).state;
const simulation = (ruleset, state, seed = 1) => new Simulation(ruleset, policyOf(ruleset), state, seed);
const mirror = (from, metres) => ({
  a: { from, side: "friendly", at: [0, 0] },
  b: { from, side: "hostile", at: [metres, 0] },
});

/** Every action that the rules accepted from the policy in some fights. */
function actionsTaken(ruleset, state, fights = 100) {
  const taken = new Set();
  const arena = new FightRunner(ruleset, policyOf(ruleset), seededDice(1));
  const act = arena.act.bind(arena);
  arena.act = (world, command) => act(world, command) && Boolean(taken.add(command.action));
  for (let fight = 0; fight < fights; fight++) {
    const end = { ...state, fighters: arena.play(state).fighters };
    checkOutcome(ruleset, end, end, []);
  }
  return [...taken];
}

test.each([
  [d100, "veteran"],
  [d20, "soldier"],
])("a mirror duel is even, adds up and changes nothing: %#", (ruleset, from) => {
  const state = stateOf(ruleset, mirror(from, 1));
  const before = copy(state);
  const { wins, rounds, fighters } = simulation(ruleset, state).play(2000).report();
  expect(Math.abs(wins.friendly.chance - 0.5)).toBeLessThan(2 * wins.friendly.margin);
  expect(wins.friendly.chance + wins.hostile.chance + wins.nobody.chance).toBeCloseTo(1);
  expect(rounds.counts.reduce((sum, count) => sum + count)).toBe(2000);
  expect(fighters[0].down.chance).toBeCloseTo(wins.hostile.chance, 1);
  expect(fighters[0].death.chance).toBeGreaterThan(0);
  expect(state).toEqual(before);
});

test("the report does not depend on how the fights are batched", () => {
  const state = stateOf(d100, mirror("bandit", 6));
  expect(simulation(d100, state, 5).play(30).play(70).report()).toEqual(simulation(d100, state, 5).play(100).report());
});

test("a fight under way goes on from where it stands", () => {
  const fighters = { a: { player: true, stats: { attributes: { str: 10 } } }, b: { stats: { health: { value: 1 } } } };
  const steps = [{ do: "startFight" }, { do: "nextRound" }, { do: "nextRound" }];
  const { rounds, wins } = simulation(d20, stateOf(d20, fighters, { order: ["a", "b"], steps }))
    .play(200)
    .report();
  expect(rounds.median).toBe(1);
  expect(wins.friendly.chance).toBeGreaterThan(0.95);
});

test("fighters who cannot hurt each other draw after 50 rounds", () => {
  const stats = { armour: { innate: 100 }, resistances: { blunt: "immune" } };
  const { wins, rounds } = simulation(d20, stateOf(d20, { a: { player: true, stats }, b: { stats } }))
    .play(5)
    .report();
  expect([wins.nobody.chance, rounds.median]).toEqual([1, 50]);
});

test("a crowd gets round its own front rank, and a wall does not stall it", () => {
  const thugs = Object.fromEntries([1, 2, 3, 4].map((n) => [`t${n}`, { from: "thug", at: [n, 0] }]));
  const state = stateOf(
    d20,
    { hero: { from: "guardian", at: [-8, 0] }, ...thugs },
    { map: { walls: [[-4, -9, -4, 9]] } },
  );
  const { fighters } = new FightRunner(d20, policyOf(d20), seededDice(1)).play({
    ...state,
  });
  const [hero, ...others] = fighters;
  const beside = others.filter(
    ({ place }) => Math.max(Math.abs(place.x - hero.place.x), Math.abs(place.y - hero.place.y)) === 1,
  );
  expect(beside).toHaveLength(4);
  expect(simulation(d20, state).play(50).report().wins.nobody.chance).toBe(0);
});

const line = (keys, x) => Object.fromEntries(keys.map((from, y) => [from, { from, at: [x, y * 2] }]));

test("d100 fighters close in, shoot, reload, cast and bandage", () => {
  const state = stateOf(d100, {
    ...line(["sellsword", "huntress", "witch"], 0),
    ...line(["veteran", "arquebusier", "bandit"], 30),
  });
  expect(actionsTaken(d100, state)).toEqual(
    expect.arrayContaining([
      "sprint",
      "move",
      "charge",
      "feint",
      "powerAttack",
      "quickShot",
      "aimedShot",
      "reload",
      "castSpell",
      "gatherEnergy",
      "bandage",
      "readyWeapon",
    ]),
  );
});

test("d20 fighters close in, shoot, reload, cast, use techniques and heal", () => {
  const state = stateOf(d20, {
    ...line(["guardian", "ranger", "mage"], 0),
    ...line(["knight", "crossbowman", "duellist"], 30),
  });
  expect(actionsTaken(d20, state)).toEqual(
    expect.arrayContaining(["move", "strike", "shoot", "reload", "cast", "magicAttack", "crossguardStrike", "useItem"]),
  );
});

test.each([
  [d100, "veteran"],
  [d20, "soldier"],
])("every shipped fighter brings a fight to an end: %#", (ruleset, foe) => {
  const stalled = libraries[ruleset.id].fighters
    .map(({ system }) => system.key)
    .filter(
      (key) =>
        simulation(ruleset, stateOf(ruleset, { ...mirror(key, 12), b: { from: foe, at: [12, 0] } }))
          .play(40)
          .report().wins.nobody.chance > 0.25,
    );
  expect(stalled).toEqual([]);
});

test("the margin is Wilson's at 95%", () => {
  // 50 of 100 gives 0.404 to 0.596, and 0 of 100 gives 0 to 0.037.
  expect(estimate(50, 100)).toEqual({ chance: 0.5, margin: expect.closeTo(0.096, 3) });
  expect(estimate(0, 100)).toEqual({ chance: 0, margin: expect.closeTo(0.037, 3) });
});

test("the chart gathers a thin tail and widens for long fights", () => {
  const labels = (counts) =>
    columnsOf({ runs: 1000, rounds: { counts, median: 2 } }).map(({ label, chance }) => `${label} ${chance}`);
  expect(labels([300, 600, 96, 3, 0, 1])).toEqual(["1 0.3", "2 0.6", "3+ 0.1"]);
  expect(labels(Array(20).fill(50)).slice(0, 2)).toEqual(["1–2 0.1", "3–4 0.1"]);
});
