import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { quantityOf } from "../../../src/engine/common-fields.ts";
import { offerFor } from "../../../src/engine/offers.ts";
import { worldOf } from "../../../src/engine/state.ts";
import { fullDurability, stride, itemsWithoutHand } from "../../../src/rules/d100/derived/index.ts";
import { d100 } from "../../../src/rules/d100/index.ts";
import { randomPlay } from "../../support/random-play.ts";
import { bow, crossbow, dagger, duel, feature, greatsword, helmet, mail, shield, sword, table } from "./support.ts";

const potion = {
  type: "d100Gear",
  kind: "consumable",
  quantity: 2,
  painRelief: "1d5",
  boost: "strength",
  boostValue: 10,
};
const bolt = { type: "d100Spell", damage: "1d10", missile: true, stun: 1, resist: "will", castingTime: 3 };
const hex = { type: "d100Spell", disorient: 3, blindness: 1, castingTime: 1, cost: 0, boost: "will", boostValue: -30 };
const javelin = { type: "d100Weapon", name: "Javelin", kind: "thrown", quantity: 3, hand: "left" };

const javelins = ({ fighters }) =>
  quantityOf(fighters.flatMap(({ items }) => items.filter(({ name }) => name === "Javelin")));

function brawl(map, limits) {
  const at = (x, y) => (map ? { at: [x, y] } : {});
  return duel({
    map,
    limits,
    ann: {
      player: true,
      items: { sword, shield: { ...shield, light: true }, mail, potion, dagger: { ...dagger, hand: "none" } },
    },
    bob: { items: { greatsword, helmet, potion, bow: { ...bow, hand: "none" }, talent: feature("swiftFlurry") } },
    others: {
      cid: {
        side: "friendly",
        ...at(0, 6),
        stats: { class: "master", energy: { value: 4 } },
        items: { crossbow, bolt, hex },
      },
      dan: {
        ...at(5, 5),
        stats: { class: "pawn", pain: { homeland: 3 } },
        items: { sword: { ...sword, durability: 0.1, bearded: true }, javelin },
      },
    },
    tables: [
      table("arm", { limb: "lost", bleeding: "deadly", lastingPain: 2 }),
      table("leg", { crawl: true, bleeding: "light", disorient: 2 }),
      table("head", { stun: 2, severeStun: true, daze: 1, drop: true }),
      table("body", { bleeding: "heavy", penalty: -10 }),
    ],
  }).state;
}

function checkInvariants(state) {
  for (const fighter of state.fighters) {
    const { turn, grapple } = fighter.system;
    // The stored shapes already refuse a negative budget.
    expect(turn.halves).toBeLessThanOrEqual(2);
    if (grapple)
      expect(state.fighters.find(({ id }) => id === grapple.with).system.grapple).toMatchObject({
        with: fighter.id,
        holding: !grapple.holding,
      });
    for (const { system, type } of fighter.items.filter((item) => "wear" in item.system)) {
      const worst = typeof system.wear === "number" ? system.wear : Math.max(...Object.values(system.wear));
      expect(worst).toBeLessThanOrEqual(fullDurability({ type, system }));
    }
    expect(itemsWithoutHand(fighter)).toEqual([]);
    // Pain and fatigue overflow by the book.
    const { value, max } = d100.gauges(fighter, state.settings).energy;
    if (max > 0) expect(value).toBeLessThanOrEqual(max);
  }
}

const HALVES = { "d100.cost.half": 1, "d100.cost.full": 2 };

/** Under strict limits, what the palette says an action costs was there to be spent. */
function checkBudget(before, command) {
  if (before.limits !== "strict" || before.fight.phase !== "running" || !command.actor) return;
  const { cost } = offerFor(d100, worldOf(before), command);
  const { halves } = before.fighters.find(({ id }) => id === command.actor).system.turn;
  expect(HALVES[cost?.key] ?? cost?.args?.n ?? 0).toBeLessThanOrEqual(halves);
}

/** Under strict limits, all that is done between two of a fighter's turns comes to two half actions. */
function turnLedger() {
  const spent = new Map();
  return ({ before, state, command, outcome }) => {
    if (before.limits !== "strict" || before.fight.phase !== "running") return;
    const [was, is] = [before, state].map(({ fighters }) => fighters.find(({ id }) => id === command.actor));
    // Overwatch and waiting put the turn off, and cost none of it.
    if (was && !["overwatch", "wait"].includes(command.action)) {
      const { cost } = offerFor(d100, worldOf(before), command);
      const turn = `${was.id}:${before.fight.seats.find(({ id }) => id === was.id).acted}`;
      spent.set(turn, (spent.get(turn) ?? 0) + (HALVES[cost?.key] ?? 0));
      expect(spent.get(turn), command.action).toBeLessThanOrEqual(2);
    }
    if (command.action !== "move" || outcome.steps.some(({ text }) => text.key === "d100.step.strays")) return;
    const { halves, metres, freeMetres } = was.system.turn;
    const gone = Math.max(Math.abs(is.place.x - was.place.x), Math.abs(is.place.y - was.place.y));
    const paid = (halves - is.system.turn.halves) * stride(was).total;
    expect(gone).toBeLessThanOrEqual((paid + metres + freeMetres) * 1.02);
  };
}

describe.each([
  ["on a map, with strict limits", true, "strict", false],
  ["on a map, with limits waived and every switch in the settings flipped", true, "warn", true],
  ["with no map", false, "warn", false],
])("random play %s", (_name, map, limits, flipped) => {
  test("keeps every invariant, and its end leaves nobody bleeding or dying", { timeout: 120_000 }, () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const state = brawl(map, limits);
        for (const [key, value] of Object.entries(state.settings))
          if (flipped && typeof value === "boolean") state.settings[key] = !value;
        const checkLedger = turnLedger();
        const game = randomPlay(d100, state, seed, (played) => {
          checkInvariants(state);
          checkBudget(played.before, played.command);
          checkLedger(played);
          expect(javelins(state)).toBe(3);
        });
        game.play(60);
        game.run({ action: "endFight" });
        for (const one of state.fighters)
          expect(d100.statusesOf(one).join()).not.toMatch(/Bleeding|dying|held|holding/);
        game.play(10);
      }),
      { seed: 100, numRuns: 4, endOnFailure: true },
    );
  });
});
