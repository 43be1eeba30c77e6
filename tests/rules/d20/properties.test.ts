import fc from "fast-check";
import { describe, expect, it } from "vitest";

import { applyChanges } from "../../../src/engine/changes.ts";
import { attempt } from "../../../src/engine/exchange.ts";
import { copy } from "../../../src/engine/json.ts";
import { offerFor, offersTo } from "../../../src/engine/offers.ts";
import { seededDice } from "../../../src/engine/random.ts";
import { worldOf } from "../../../src/engine/state.ts";
import { text } from "../../../src/engine/text.ts";
import { defenceModifiers, movement } from "../../../src/rules/d20/derived/index.ts";
import { d20 } from "../../../src/rules/d20/index.ts";
import {
  CONSUMABLES,
  DAMAGE_TYPES,
  INJURIES,
  PENDING,
  SIZES,
  TECHNIQUES,
} from "../../../src/rules/d20/fields/index.ts";
import { checkOutcome } from "../../support/play.ts";
import { randomPlay } from "../../support/random-play.ts";
import { checkTexts } from "../../support/reader.ts";
import { armour, bow, consumable, melee, modifiers, scene, shield, waiting } from "./support.ts";

const RUNS = 30;
const GM_ACTIONS = d20.actions.filter(({ impersonal }) => impersonal);

function randomScene(dice, world = {}) {
  const any = (list) => list[dice.rollDie(list.length) - 1];
  const coin = () => dice.rollDie(2) === 1;
  const fighter = (side, at) => ({
    side,
    at,
    player: coin(),
    stats: {
      attributes: { str: dice.rollDie(10), ref: dice.rollDie(10), end: dice.rollDie(10) },
      health: { value: dice.rollDie(30) },
      nature: { mage: coin(), undead: coin(), construct: coin() },
      aspect: any(["none", "light", "dark"]),
      injuries: dice.rollDie(4) === 1 ? [{ injury: any(INJURIES.slice(0, -2)) }] : [],
    },
    items: {
      weapon: melee(any(SIZES), any(DAMAGE_TYPES), {
        techniques: [...TECHNIQUES],
        silver: coin(),
        held: any(["right", "stowed"]),
      }),
      gun: bow({
        techniques: [...TECHNIQUES],
        shots: dice.rollDie(3) - 1,
        ammunition: "arrows",
        twoHanded: false,
        size: "light",
        held: any(["left", "stowed"]),
      }),
      arrows: { type: "d20Gear", kind: "ammunition", quantity: 3 },
      knives: melee("light", "piercing", {
        thrown: true,
        quickDraw: true,
        quantity: dice.rollDie(3),
        techniques: ["burst", "armShot"],
        held: "stowed",
      }),
      shield: shield(any(SIZES), { held: "stowed" }),
      suit: armour(any(SIZES), { worn: coin() }),
      item: consumable(any(CONSUMABLES), { quantity: 2 }),
      spell: {
        type: "d20Spell",
        kind: any(["attack", "support"]),
        area: dice.rollDie(3) - 1,
        health: 4,
        effect: any(["none", "knockedBack", "blind"]),
      },
    },
  });
  const fighters = {
    a: fighter("friendly", [0, 0]),
    b: fighter("hostile", [1, 0]),
    c: fighter("friendly", [0, 1]),
    d: fighter("hostile", [4, 1]),
  };
  for (const { stats, items } of Object.values(fighters))
    if (stats.injuries[0]?.injury === "lostArm") items.gun.held = "stowed";
  return scene(fighters, {
    noMap: coin(),
    limits: any(["strict", "warn", "off"]),
    surroundings: { cover: coin() },
    ...world,
  });
}

function randomCommand(state, dice) {
  const any = (list) => list[dice.rollDie(list.length) - 1];
  const ids = state.fighters.map(({ id }) => id);
  const actor = (dice.rollDie(4) > 1 && state.fight.current) || any(ids);
  const others = ids.filter((id) => id !== actor);
  const targets = dice.rollDie(6) === 1 ? others.slice(0, 2) : [any(others)];
  const kind = dice.rollDie(12);
  if (kind <= 2) return { action: state.fight.phase === "running" ? "nextTurn" : "startFight" };
  if (kind === 3) return { action: "move", actor, path: [{ x: dice.rollDie(5) - 2, y: dice.rollDie(4) - 2 }] };
  if (kind === 4) {
    const { id } = any(GM_ACTIONS);
    return {
      action: id,
      targets,
      options: id === "setStatus" ? { status: any(d20.statuses), active: dice.rollDie(3) > 1 } : {},
    };
  }
  const offers = offersTo(d20, worldOf(state), { actor, targets }).filter(({ refusal }) => !refusal);
  // By group first, or the techniques would crowd out the rest.
  const { group } = any([...new Map(offers.map(({ action }) => [action.group, action])).values()]);
  return any(offers.filter(({ action }) => action.group === group)).command;
}

function checkFighter(state, fighter) {
  const { system } = fighter;
  for (const { value, max } of Object.values(d20.gauges(fighter, state.settings)))
    expect(value >= 0 && value <= max).toBe(true);
  expect(system.state === "standing").toBe(system.health.value > 0);
  for (const list of [system.effects, system.pending]) expect(new Set(list.map(({ id }) => id)).size).toBe(list.length);
  expect(system.pending.every(({ uses }) => uses > 0)).toBe(true);
  if (system.grapple) {
    const other = state.fighters.find(({ id }) => id === system.grapple.with).system.grapple;
    expect([other.with, other.role === system.grapple.role, system.state]).toEqual([fighter.id, false, "standing"]);
  }
  checkTexts([d20.pending(fighter), d20.budget(fighter), d20.profile(fighter)]);
  checkTexts([defenceModifiers(fighter, state.settings), movement(fighter, state.settings)]);
}

function run(state, command, dice) {
  let asked = 0;
  const oracle = {
    roll(request) {
      if (++asked > 500) throw new Error(`${command.action} does not end`);
      checkTexts(request);
      return dice.roll(request);
    },
    choose(question) {
      checkTexts(question);
      expect(question.options.map(({ id }) => id)).toContain(question.best);
      expect(question.gm || d20.topics.some(({ id }) => id === question.purpose)).toBe(true);
      return question.options[dice.rollDie(question.options.length) - 1].id;
    },
  };
  const before = copy({ fighters: state.fighters, fight: state.fight, time: state.time });
  const outcome = attempt(d20, worldOf(state), command, oracle);
  checkTexts([outcome.steps, outcome.reason]);
  if (outcome.status !== "done") return;
  applyChanges(state, outcome.changes);
  checkOutcome(d20, before, state, outcome.changes);
  for (const fighter of state.fighters) checkFighter(state, fighter);
}

/** Counts what each fighter does in a turn from the commands and the map, and not from the stored budget. */
function turnKeeper() {
  let turn = { key: "" };
  return ({ before, state, command, outcome }) => {
    const { phase, round, current } = before.fight;
    const self = before.fighters.find(({ id }) => id === command.actor);
    if (phase !== "running" || !self) return;
    if (turn.key !== `${round}:${current}`)
      turn = { key: `${round}:${current}`, actions: 0, attacks: 0, metres: 0, speed: 0 };
    const cost = JSON.stringify(offerFor(d20, worldOf(before), command).cost ?? "");
    const [full, attack, move] = ["full", "attack", "move"].map((id) => Number(cost.includes(`"d20.cost.${id}"`)));
    if (self.id !== current) return expect([full, attack, move, command.action === "move"]).toEqual([0, 0, 0, false]);
    turn.actions += 2 * full + attack + move;
    turn.attacks += full + attack;
    turn.speed = Math.max(turn.speed, movement(self, state.settings).total);
    if (command.action === "move")
      turn.metres += outcome.steps.find((step) => step.text.key === "d20.log.moves")?.text.args.n ?? 0;
    expect(turn.actions).toBeLessThanOrEqual(2);
    expect(turn.attacks).toBeLessThanOrEqual(1);
    expect(turn.metres).toBeLessThanOrEqual(2 * turn.speed + 0.02);
  };
}

function checkHandsAndGauges(state, fighter) {
  const { system, items } = fighter;
  const hands = items.flatMap(
    ({ system: { held } }) => ({ right: [held], left: [held], both: ["right", "left"] })[held] ?? [],
  );
  expect(new Set(hands).size).toBe(hands.length);
  expect(hands.length).toBeLessThanOrEqual(2 - system.injuries.filter(({ injury }) => injury === "lostArm").length);
  for (const [name, { max }] of Object.entries(d20.gauges(fighter, state.settings)))
    expect(system[name].value).toBeLessThanOrEqual(max);
  expect(d20.warnings(fighter, state.settings)).toEqual([]);
}

describe("random play", () => {
  it("stays within the turn, the hands and the gauges, and logs every item", { timeout: RUNS * 3000 }, () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { state } = randomScene(seededDice(seed), { limits: "strict" });
      const checkTurn = turnKeeper();
      const game = randomPlay(d20, state, seed, (played) => {
        checkTurn(played);
        for (const fighter of state.fighters) checkHandsAndGauges(state, fighter);
      });
      game.run({ action: "startFight" });
      game.play(50);
      game.run({ action: "endFight" });
    });
    fc.assert(property, { seed: 20, numRuns: 12, endOnFailure: true });
  });

  it("keeps every invariant, undoes exactly, and ends with everyone settled", { timeout: RUNS * 3000 }, () => {
    const property = fc.property(fc.nat(), (seed) => {
      const dice = seededDice(seed);
      const { state } = randomScene(dice);
      for (let step = 0; step < 50; step++) run(state, randomCommand(state, dice), dice);
      run(state, { action: "endFight", targets: state.fighters.map(({ id }) => id) }, dice);
      for (const { system } of state.fighters) {
        expect(["dying", "maiming"]).not.toContain(system.state);
        expect([system.pending, system.marks, system.mending, system.grapple]).toEqual([[], [], [], null]);
      }
    });
    fc.assert(property, { seed: 20, numRuns: RUNS, endOnFailure: true });
  });

  it("uses each pending modifier on one roll", () => {
    // What the book gives an ordinary strike; the rest wait for some other roll.
    const onStrike = {
      dodged: 5,
      parried: -5,
      flurry: 5,
      aimedShot: 5,
      piercingShot: -5,
      demoralised: -10,
      motivated: 10,
      distractingStrike: -4,
      snapShot: -5,
    };
    const flat = PENDING.filter((id) => !["reachStrike", "prepareStrike", "recklessAttack"].includes(id));
    const property = fc.property(fc.subarray(flat), (ids) => {
      const game = scene({ a: { stats: waiting(...ids) } });
      const total = ids.reduce((sum, id) => sum + (onStrike[id] ?? 0), 0);
      expect([modifiers(game.hit()), modifiers(game.hit())]).toEqual([[total], [0]]);
      expect(game.pending("a")).toEqual(ids.filter((id) => !(id in onStrike)));
    });
    fc.assert(property, { seed: 20, numRuns: 50 });
  });
});

describe("the catalogue", () => {
  it("has words for every action, parameter, status and topic", () => {
    const keys = [
      ...d20.actions.flatMap(({ id, group, params = [] }) => [
        `action.${id}.name`,
        `action.${id}.rule`,
        ...(group ? [`group.${group}`] : []),
        ...params.map(({ name }) => `param.${name}`),
      ]),
      ...d20.statuses.map((id) => `status.${id}`),
      ...d20.topics.map(({ id }) => `topic.${id}`),
    ];
    expect(() => checkTexts([keys.map((key) => text(`d20.${key}`)), d20.topics])).not.toThrow();
    expect(new Set(d20.actions.map(({ id }) => id)).size).toBe(d20.actions.length);
  });
});
