import { describe, expect, test } from "vitest";

import { shippedLibrary } from "../../src/content/shipped/library.ts";
import { draftOf } from "../../src/engine/changes.ts";
import { resume } from "../../src/engine/exchange.ts";
import { copy } from "../../src/engine/json.ts";
import { finish } from "../../src/engine/odds/average.ts";
import { oddsOf } from "../../src/engine/odds/odds.ts";
import { percent } from "../../src/engine/odds/percent.ts";
import { seededDice } from "../../src/engine/random.ts";
import { FightRunner } from "../../src/engine/simulation/fight.ts";
import { worldOf } from "../../src/engine/state.ts";
import { d20 } from "../../src/rules/d20/index.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { play } from "../support/play.ts";
import { say } from "../support/reader.ts";

const exactly = (value) => ({ value: expect.closeTo(value, 10), exact: true });
const libraries = { d100: shippedLibrary(d100, "en"), d20: shippedLibrary(d20, "en") };

function duel(ruleset, a, b) {
  const fighters = { a: { at: [0, 0], side: "friendly", ...a }, b: { at: [1, 0], ...b } };
  const { state } = play(
    ruleset,
    { fighters, order: ["a", "b"], steps: [{ do: "startFight" }] },
    libraries[ruleset.id],
  );
  const request = (action, more = {}) => ({
    ruleset,
    world: worldOf(state),
    command: { action, actor: "a", targets: ["b"] },
    ...more,
  });
  const odds = (action, { knows = ["a", "b"], ...more } = {}) =>
    finish(oddsOf(request(action, more), (id) => knows.includes(id)));
  /** The answers of an attack whose first die has been rolled. */
  const after = (action, die) => {
    const { world, command } = request(action);
    return [{ key: resume(ruleset, world, command, []).dice[0].key, value: [die] }];
  };
  return { state, request, odds, after };
}

describe("d100", () => {
  const sword = { type: "d100Weapon", damage: "1d10+3", hand: "right" };
  const attacker = { stats: { attributes: { melee: 47, strength: 30 } }, items: { sword } };
  const stats = { attributes: { agility: 40, toughness: 30 }, skills: { dodge: "known" }, class: "pawn" };

  test("a single attack, against the sum on paper", () => {
    const { odds, state } = duel(d100, attacker, { stats });
    const before = copy(state);
    const { hit, landed, damage } = odds("singleAttack");
    expect(hit).toEqual(exactly(0.57));
    expect(landed).toEqual(exactly(0.57 * 0.6));
    // 5.5 + 3 + 3, less 3 on the body (half of hits), 2 on a limb (two fifths) and 1 on the head.
    expect(damage).toEqual(exactly(0.57 * 0.6 * (11.5 - 2.4)));
    expect(state).toEqual(before);
  });

  test("a pawn with a full pain pool falls to any hit that lands", () => {
    const { odds } = duel(d100, attacker, { stats: { ...stats, pain: { value: 9, die: 3, homeland: 3 } } });
    expect(odds("singleAttack").down).toEqual(exactly(0.57 * 0.6));
  });

  test("an even opposed test, with its ties and double failures rolled again, is exactly 50%", () => {
    const { odds } = duel(d100, attacker, attacker);
    expect(odds("feint").landed).toEqual({ value: 0.5, exact: true });
    expect(odds("feint", { knows: ["a"] })).toEqual({ landed: exactly(0.5), againstEqual: true });
  });

  test("one who is already down cannot be put down", () => {
    const { landed, down } = duel(d100, attacker, { stats: { ...stats, down: "knockout" } }).odds("singleAttack");
    expect([landed.value > 0, down]).toEqual([true, exactly(0)]);
  });

  test("each defence against a hit already rolled", () => {
    const { odds, after } = duel(d100, attacker, { stats, player: true, side: "hostile" });
    const answers = after("singleAttack", 46);
    expect(odds("singleAttack", { answers, option: "dodge" })).toMatchObject({
      landed: exactly(0.6),
      damage: exactly(0.6 * 9.1),
    });
    expect(odds("singleAttack", { answers, option: "none" })).toMatchObject({
      landed: exactly(1),
      damage: exactly(9.1),
    });
    expect(odds("singleAttack", { answers, option: "parry" })).toEqual({});
    expect(odds("singleAttack", { answers, option: "dodge", knows: ["b"] })).toEqual({ landed: exactly(0.6) });
  });

  test("who may not know the target's numbers gets only their own chance to hit", () => {
    expect(duel(d100, attacker, { stats }).odds("singleAttack", { knows: ["a"] })).toEqual({ hit: exactly(0.57) });
    expect(duel(d100, attacker, { stats }).odds("singleAttack", { knows: [] })).toEqual({});
  });
});

describe("d20", () => {
  const able = (n) => ({
    stats: { attributes: { str: n, ref: n, end: n } },
    items: { sword: { from: "sword", held: "right", accuracy: 0 } },
  });

  test("an even contest is exactly 50%", () => {
    const { landed, damage, down } = duel(d20, able(5), able(5)).odds("strike");
    expect(landed).toEqual({ value: 0.5, exact: true });
    expect([damage, down]).toEqual([exactly((4 + 6) / 2), exactly(0)]);
  });

  test("a precise strike, against the sum on paper", () => {
    // Among faces 2–19 at +4, 14 pairs tie and 13 + … + 1 = 91 lose. Of the rest, a 20 or a 1 loses 19 + 18 pairs.
    expect(duel(d20, able(5), able(5)).odds("preciseStrike").landed).toEqual(exactly(1 - (91 + 37) / (400 - 14)));
  });

  test("a defence against a roll already made, its tie rolled again", () => {
    const { odds, after } = duel(d20, able(5), { ...able(5), player: true, side: "hostile" });
    const answers = after("strike", 15);
    expect(odds("strike", { answers, option: "dodge" }).landed).toEqual(exactly((14 + 0.5) / 20));
    expect(odds("strike", { answers, option: "dodge", knows: ["b"] })).toEqual({});
  });

  test("a spell that attacks nobody has no odds", () => {
    const { odds } = duel(
      d20,
      { items: { cure: { type: "d20Spell", kind: "support", health: 5 } } },
      { side: "friendly" },
    );
    expect([odds("cast"), odds("cast", { knows: ["a"] })]).toEqual([{}, {}]);
  });

  test("a secret target's numbers leave no trace in the odds", () => {
    for (const foe of [able(0), able(10)]) {
      expect(duel(d20, able(5), foe).odds("strike", { knows: ["a"] })).toEqual({
        landed: exactly(0.5),
        againstEqual: true,
      });
    }
  });
});

test.each([
  [d100, "sellsword", "bandit", "powerAttack", true],
  [d100, "sellsword", "assassin", "flurry", false],
  [d100, "veteran", "assassin", "measuredStrike", true],
  [d20, "breaker", "thug", "strongStrike", true],
  [d20, "guardian", "wolf", "flurry", true],
])("the odds agree with 10,000 seeded attacks: %# ", (ruleset, a, b, action, exact) => {
  const runs = 10_000;
  const { odds, request } = duel(ruleset, { from: a }, { from: b });
  const { world, command } = request(action);
  const totals = { hit: 0, landed: 0, damage: 0, down: 0 };
  let counts;
  const arena = new FightRunner(ruleset, { plans: () => [] }, seededDice(3), {
    tally: (what, id, n) => id === "b" && (counts[what] += n),
  });
  for (let run = 0; run < runs; run++) {
    const draft = draftOf(world);
    counts = { hit: 0, landed: 0, damage: 0 };
    arena.act(draft, command);
    totals.hit += Math.min(1, counts.hit);
    totals.landed += Math.min(1, counts.landed);
    totals.damage += counts.damage;
    totals.down += Number(ruleset.isOut(draft.fighter("b")));
  }
  const found = odds(action);
  expect(found.landed.value).toBeGreaterThan(0);
  expect([found.hit.exact, found.landed.exact, found.damage.exact]).toEqual([true, true, exact]);
  // Four standard errors.
  for (const [figure, within] of Object.entries({ hit: 0.02, landed: 0.02, damage: 0.25, down: 0.02 })) {
    expect(Math.abs(found[figure].value - totals[figure] / runs), figure).toBeLessThan(within);
  }
});

test("a chance is never rounded to impossible or certain", () => {
  expect([0, 0.001, 0.57, 0.999, 1].map((chance) => say(percent(chance)))).toEqual([
    "0%",
    "<1%",
    "57%",
    ">99%",
    "100%",
  ]);
});
