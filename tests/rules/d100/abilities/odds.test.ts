import fc from "fast-check";
import { expect, it } from "vitest";

import { parseAbility } from "../../../../src/engine/abilities/parse.ts";
import { Speech } from "../../../../src/engine/abilities/phrases.ts";
import { printAbility } from "../../../../src/engine/abilities/print.ts";
import { offerFor } from "../../../../src/engine/offers.ts";
import { Simulation } from "../../../../src/engine/simulation/simulate.ts";
import { worldOf } from "../../../../src/engine/state.ts";
import { d100 } from "../../../../src/rules/d100/index.ts";
import { policy } from "../../../../src/rules/d100/policy.ts";
import { anyAbility, anyLists } from "../../../engine/abilities/arbitrary.ts";
import { everyFace, grouped, within } from "../../../engine/abilities/full-odds.ts";
import { strings } from "../../../support/reader.ts";
import { blade, mod, on, pair } from "./support.ts";
import { merged } from "../../../../src/engine/json.ts";

const command = { action: "singleAttack", actor: "ann", targets: ["bob"], force: true };
const attackOf = (ann, bob, more) => ({
  ruleset: d100,
  world: worldOf(pair(ann, bob, { ...more, started: false }).state),
  command,
  target: "bob",
});

// With no defence, no damage die and a fixed location, the full tree is the hundred faces of the attack.
const flat = { ...blade, damage: "6" };
const simple = (grants = [{ hitsAt: "body" }]) => ({
  ann: { items: { weapon: { ...flat, grants } } },
  bob: { items: { open: { type: "d100Feature", grants: [{ forbid: "defence" }] } } },
});
// Where a second d100 follows, the attack is made to hit on five faces only.
const rare = (grants) => merged(simple(grants), { ann: { items: { weapon: mod("attack", -45) } } });
const sting = { pureDamage: 3, location: "body" };

it("counts +3 damage on 3 or more degrees: 6 on 50 faces, and 3 more on the 29 below 30", () => {
  const { damage, exact } = grouped(attackOf(mod("damage", 3, { when: [{ degrees: 3 }] }), {}, simple()));
  expect([damage, exact]).toEqual([expect.closeTo(3.87), true]);
});

it.each([
  ["doubles", mod("damage", 3, { when: ["doubles"] }), {}, simple()],
  [
    "added degrees",
    {
      modifiers: [
        { to: "degrees", add: 1 },
        { to: "damage", add: { of: "degrees" } },
      ],
    },
    {},
    simple(),
  ],
  [
    "degrees added to a parry",
    {},
    { modifiers: [{ to: "degrees", add: 1 }], ...on("defended", sting, { when: [{ degrees: 2 }] }) },
    { ann: rare().ann },
  ],
  ["the location", mod("damage", 3, { when: [{ location: "leftLeg" }] }), {}, rare([])],
  ["swapped digits", on("rolled", "swapDigits", { when: [{ result: "failure" }] }), {}, simple()],
  ["a late bonus", on("rolled", { adjust: 7 }), {}, simple()],
  ["a reroll", on("rolled", "reroll", { when: [{ face: 96 }] }), {}, simple()],
  ["a miss by degrees", on("missed", sting, { who: "other", when: [{ degrees: 2 }] }), {}, simple()],
  [
    "a resistance by degrees",
    on("hit", { ...sting, pureDamage: { of: "degrees" } }, { who: "other", resist: { trait: "will" } }),
    {},
    rare(),
  ],
  ["the defender's die", {}, on("rolled", sting, { when: [{ face: 77 }] }), { ann: rare().ann }],
])("grouped odds equal the full ones with %s", (_, ...sides) => {
  const attack = attackOf(...sides);
  const full = within(12_000, everyFace(attack));
  expect([grouped(attack).damage, full.exact]).toEqual([expect.closeTo(full.means[0]), true]);
});

const lists = anyLists(d100.vocabulary);

it("grouped odds equal the full ones over random abilities", () => {
  let compared = 0;
  const property = fc.property(lists, lists, (ann, bob) => {
    const attack = attackOf(ann, bob, simple());
    const full = within(300, everyFace(attack));
    if (!full?.exact) return;
    compared++;
    expect(grouped(attack).damage).toBeCloseTo(full.means[0], 2);
  });
  fc.assert(property, { seed: 100, numRuns: 20, endOnFailure: true });
  expect(compared).toBeGreaterThan(10);
});

it("random abilities never break a simulated fight or the palette", () => {
  const property = fc.property(lists, lists, (ann, bob) => {
    const { state } = pair(ann, bob, { started: false });
    expect(offerFor(d100, worldOf(state), command).action.id).toBe("singleAttack");
    expect(new Simulation(d100, policy, state, 1).play(2).runs).toBe(2);
  });
  fc.assert(property, { seed: 100, numRuns: 10, endOnFailure: true });
});

it("the simulator uses an ability", () => {
  const doom = on("use", { apply: "dead" }, { who: "other", uses: { n: 1, per: "fight" } });
  expect(new Simulation(d100, policy, pair(doom).state, 1).play(20).wins.friendly).toBeGreaterThan(18);
});

it.each(["en", "ru"])("every random ability is read back from its sentence in %s", (language) => {
  const speech = new Speech(
    d100.vocabulary,
    { language, lookup: (key) => strings[language][key] ?? expect.unreachable(key) },
    [],
  );
  const property = fc.property(anyAbility(d100.vocabulary), (ability) => {
    const sentence = printAbility(speech, ability.list, ability.written);
    expect(parseAbility(speech, sentence), sentence).toEqual(ability);
  });
  fc.assert(property, { seed: 100, numRuns: 160, endOnFailure: true });
});
