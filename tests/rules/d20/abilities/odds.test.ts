import fc from "fast-check";
import { expect, it } from "vitest";

import { finish } from "../../../../src/engine/odds/average.ts";
import { offerFor } from "../../../../src/engine/offers.ts";
import { Simulation } from "../../../../src/engine/simulation/simulate.ts";
import { worldOf } from "../../../../src/engine/state.ts";
import { d20 } from "../../../../src/rules/d20/index.ts";
import { policy } from "../../../../src/rules/d20/policy.ts";
import { anyLists } from "../../../engine/abilities/arbitrary.ts";
import { everyFace, grouped, within } from "../../../engine/abilities/full-odds.ts";
import { scene, sword } from "../support.ts";

const command = { action: "strike", actor: "a", targets: ["b"], force: true };
const feature = (lists) => ({ items: { sword, feat: { type: "d20Feature", ...lists } } });
const stateOf = (a, b, rest) => scene({ a: feature(a), b: feature(b) }, rest).state;

const attackIn = (world) => ({ ruleset: d20, world, command, target: "b" });
const ungrouped = (world) => finish(everyFace(attackIn(world)));

// The attacker is so far ahead that only criticals and fumbles tie, which keeps the full tree small.
const sure = { to: "attack", add: 30 };
const sting = { damage: 3, kind: "pure" };

it.each([
  ["the attacker's face", { modifiers: [{ to: "damage", add: 3, when: [{ face: 15 }] }] }, {}],
  [
    "a wider critical",
    {
      modifiers: [
        { to: "critical", add: 2 },
        { to: "damage", times: 2, when: ["critical"] },
      ],
    },
    {},
  ],
  ["the defender's face", {}, { triggers: [{ on: "rolled", when: [{ faceAtMost: 6 }], do: [sting] }] }],
  [
    "harm to the attacker first",
    { triggers: [{ on: "hit", who: "other", do: [{ ...sting, onSelf: true }, sting] }] },
    {},
  ],
  [
    "a saving throw's face",
    { triggers: [{ on: "hit", when: [{ face: 19 }], who: "other", resist: { trait: "end" }, do: [sting] }] },
    { triggers: [{ on: "rolled", when: [{ purpose: "resist" }, { face: 18 }], do: [sting] }] },
  ],
])("grouped odds equal the full ones with %s", (_, a, b) => {
  const world = worldOf(stateOf({ ...a, modifiers: [sure, ...(a.modifiers ?? [])] }, b));
  expect(grouped(attackIn(world)).damage).toBeCloseTo(ungrouped(world).means[0], 1);
});

it("a reroll of a lost contest is counted against the defender's very die", () => {
  const lucky = {
    modifiers: [{ to: "attack", add: 10 }],
    triggers: [{ on: "rolled", when: [{ result: "failure" }], do: ["reroll"] }],
  };
  const world = worldOf(stateOf(lucky, {}));
  expect(Math.abs(grouped(attackIn(world)).damage - ungrouped(world).means[0])).toBeLessThan(0.15);
});

const lists = anyLists(d20.vocabulary);

it("random abilities never break a simulated fight or the palette", () => {
  const property = fc.property(lists, lists, (a, b) => {
    const state = stateOf(a, b);
    expect(offerFor(d20, worldOf(state), command).action.id).toBe("strike");
    expect(new Simulation(d20, policy, state, 1).play(2).runs).toBe(2);
  });
  fc.assert(property, { seed: 20, numRuns: 15 });
});

it("grouped odds equal the full ones over random abilities", () => {
  let compared = 0;
  const property = fc.property(lists, lists, (a, b) => {
    const world = worldOf(stateOf(a, b));
    const full = within(1_500, everyFace(attackIn(world)));
    if (!full?.exact) return;
    compared++;
    expect(grouped(attackIn(world)).damage).toBeCloseTo(full.means[0], 2);
  });
  fc.assert(property, { seed: 20, numRuns: 16 });
  expect(compared).toBeGreaterThan(5);
});

it("the simulator uses an ability and an own technique", () => {
  const bolt = {
    triggers: [{ on: "use", who: "other", uses: { n: 1, per: "fight" }, do: [{ damage: 99, kind: "pure" }] }],
  };
  const wins = (state) => new Simulation(d20, policy, state, 1).play(40).wins.friendly;
  expect(wins(stateOf(bolt, {}))).toBe(40);
  const smite = { type: "d20Technique", cost: 0, blow: { hit: 30, bonus: 99 } };
  const club = { ...sword, damageType: "pure", damage: 0 };
  expect(wins(scene({ a: { items: { club, smite } }, b: { items: { club } } }).state)).toBeGreaterThan(36);
});
