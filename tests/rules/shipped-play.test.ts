/** Random play by fighters with every shipped body and with random shipped abilities. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";

import { shippedLibrary } from "../../src/content/shipped/library.ts";
import { FIGURES } from "../../src/engine/bodies.ts";
import { total } from "../../src/engine/numbers.ts";
import { seededDice } from "../../src/engine/random.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { play } from "../support/play.ts";
import { randomPlay } from "../support/random-play.ts";

const PLACES = { a: [0, 0], b: [1, 0], c: [0, 1], d: [2, 1] };
const isHeld = ({ system }) => ["right", "left", "both"].includes(system.hand ?? system.held);
const hasAbilities = ({ system }) => system.modifiers.length + system.grants.length + system.triggers.length > 0;

function brawl(ruleset, library, seed) {
  const dice = seededDice(seed);
  const any = (list) => list[dice.rollDie(list.length) - 1];
  const gifts = library.items.filter(
    (item) => /Feature|Gear/.test(item.type) && item.system.kind !== "quality" && hasAbilities(item),
  );
  const active = gifts.filter(({ system }) => system.triggers.length > 0);
  const people = library.fighters.filter(({ system }) => system.body === null);
  const fighters = Object.entries(PLACES).map(([id, at], index) => {
    const items = Object.fromEntries([active, active, active, gifts, gifts].map(any).map(({ id: key }) => [key, key]));
    const stats = { body: index < 2 ? "human" : any(FIGURES), money: 10 };
    return [
      id,
      { from: any(people).id, side: index % 2 ? "hostile" : "friendly", player: index === 0, at, stats, items },
    ];
  });
  const map = { walls: [[2.5, 1.5, 2.5, 4]] };
  const { state } = play(ruleset, { fighters: Object.fromEntries(fighters), map }, library);
  // What a creature came with may suit neither its new body nor its new talents.
  for (const fighter of state.fighters)
    if (ruleset.warnings(fighter, state.settings).length > 0) fighter.items.filter(isHeld).forEach(ruleset.release);
  return state;
}

/** Counts how often each ability with a daily or a per-fight limit fires, by the cards and not by the stored counts. */
function useLedger({ fighters }) {
  const allowed = new Map();
  for (const { name, system } of fighters.flatMap(({ items }) => items)) {
    const { uses } = system.triggers.length === 1 ? system.triggers[0] : {};
    if (uses && uses.per !== "turn") allowed.set(name, (allowed.get(name) ?? 0) + uses.n);
  }
  return ({ steps }) => {
    for (const { key, args } of steps.map(({ text }) => text)) {
      if (key !== "ability.log.fired" || !allowed.has(args.name)) continue;
      expect(allowed.get(args.name), args.name).toBeGreaterThan(0);
      allowed.set(args.name, allowed.get(args.name) - 1);
    }
  };
}

describe.each(RULESETS)("random play with the shipped abilities and bodies of $id", (ruleset) => {
  const library = shippedLibrary(ruleset, "en");

  it("reaches no impossible state, makes no money and overdraws no uses", { timeout: 120_000 }, () => {
    const property = fc.property(fc.nat(), (seed) => {
      const state = brawl(ruleset, library, seed);
      const checkUses = useLedger(state);
      const game = randomPlay(ruleset, state, seed, ({ before, command, outcome }) => {
        checkUses(outcome);
        expect(total(state.fighters.map(({ system }) => system.money))).toBeCloseTo(40);
        state.fighters.forEach((fighter, index) => {
          const was = before.fighters[index];
          if (ruleset.warnings(was, state.settings).length === 0)
            expect(ruleset.warnings(fighter, state.settings), command.action).toEqual([]);
          if ([was, fighter].every((one) => ruleset.statusesOf(one).includes("dead")))
            expect(fighter.system.borne.length).toBeLessThanOrEqual(was.system.borne.length);
        });
      });
      game.run({ action: "startFight" });
      game.play(60);
    });
    fc.assert(property, { seed: 13, numRuns: 5, endOnFailure: true });
  });
});
