/** The measures that need no browser. It is bundled as the simulator is, and each measure gets a process of its own. */
import { shippedLibrary } from "../../src/content/shipped/library.ts";
import { copy } from "../../src/engine/json.ts";
import { seededDice } from "../../src/engine/random.ts";
import { readScenario } from "../../src/engine/scenario/read.ts";
import { FightRunner } from "../../src/engine/simulation/fight.ts";
import { Simulation } from "../../src/engine/simulation/simulate.ts";
import { worldOf } from "../../src/engine/state.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { policy } from "../../src/rules/d100/policy.ts";

const fighters = { a: { from: "veteran", side: "friendly", at: [0, 0] }, b: { from: "veteran", at: [1, 0] } };
const scenario = (more) =>
  readScenario({ ruleset: "d100", fighters, order: ["a", "b"], ...more }, [d100], () => shippedLibrary(d100, "en"))
    .state;
const state = scenario();

/** By the clock or, if that is less because the machine is busy, by the processor time of all this process's threads. */
function timed(count, step) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  for (let i = 0; i < count; i++) step();
  const { user, system } = process.cpuUsage(used);
  return (count * 1000) / Math.min(performance.now() - start, (user + system) / 1000);
}

function perSecond(count, step) {
  timed(count / 5, step);
  return Math.round(timed(count, step));
}

/** Single attacks on a veteran who always has a dodge ready. A fresh one, copied on the clock, replaces him when he falls. */
function attacks(count, { map } = state) {
  const counts = { attacks: 0, hit: 0, landed: 0, damage: 0, injury: 0 };
  const arena = new FightRunner(d100, policy, seededDice(1), { tally: (what) => void counts[what]++ });
  const { fighters, fight } = copy(state);
  const world = worldOf({ ...state, fighters, fight, map });
  const [attacker, target] = fighters;
  target.system.orders = [{ topic: "defence", order: "dodge" }];
  arena.act(world, { action: "startFight" });
  const fresh = copy(target);
  const command = { action: "singleAttack", actor: "a", targets: ["b"] };
  const attacksPerSecond = perSecond(count || 500_000, () => {
    if (d100.isOut(target)) Object.assign(target, copy(fresh));
    attacker.system.turn.halves = 2;
    attacker.system.turn.attacks.length = 0;
    target.system.turn.reactions = 1;
    if (!arena.act(world, command)) throw new Error("The attack was refused.");
    counts.attacks++;
  });
  return { attacksPerSecond, shareWounding: Number((counts.damage / counts.attacks).toFixed(3)) };
}

/** Peak resident memory, and the heap that is still in use at the end. */
function fights(count) {
  const simulation = new Simulation(d100, policy, state, 1);
  const fightsPerSecond = Math.round(timed(count, () => simulation.play(1)));
  const peakBytes = process.resourceUsage().maxRSS * 1024;
  globalThis.gc();
  return { heapBytes: process.memoryUsage().heapUsed, peakBytes, fightsPerSecond, fights: simulation.runs };
}

/** A town of 200 by 200 m with 2,000 walls, a tenth of them cover, and 50 zones. The two fight in one, beside a fence. */
function town() {
  const dice = seededDice(1);
  const somewhere = () => [dice.rollDie(200) - 100.5, dice.rollDie(200) - 100.5];
  const walls = Array.from({ length: 1999 }, (_, index) => {
    const [x, y] = somewhere();
    const at = index % 2 ? [x, y, x + 3, y] : [x, y, x, y + 3];
    return index % 10 ? at : { at, cover: "half" };
  });
  const zones = Array.from({ length: 50 }, (_, index) => {
    const [x, y] = index === 0 ? [-5, -5] : somewhere();
    return { outlines: [[x, y, x + 10, y, x + 10, y + 10, x, y + 10]], costs: { walk: 2 } };
  });
  return scenario({ map: { walls: [...walls, { at: [-2, 0.5, 2, 0.5], cover: "half" }], zones } }).map;
}

/** The same attacks in the town and on an empty map, by turns; the best of five rounds of each. */
function walls() {
  const maps = [state.map, town()];
  const rounds = Array.from({ length: 5 }, () => maps.map((map) => attacks(100_000, { map }).attacksPerSecond));
  return maps.map((_, index) => 1000 / Math.max(...rounds.map((round) => round[index])));
}

/** Milliseconds a turn when two lines of 15, and then of 150, fight to the end; the best of five rounds of each. */
function crowd(itemsOf = () => ({}), fighters = 3000) {
  const turnAmong = (count) => {
    const line = Array.from({ length: count }, (_, index) => [
      `f${index}`,
      {
        from: "veteran",
        side: index % 2 ? "hostile" : "friendly",
        at: [(index % 2) * 6, Math.floor(index / 2)],
        items: itemsOf(index),
      },
    ]);
    let turns = 0;
    const endTurn = (...args) => (turns++, d100.turns.endTurn(...args));
    const counting = { ...d100, turns: { ...d100.turns, endTurn } };
    const simulation = new Simulation(counting, policy, scenario({ fighters: Object.fromEntries(line), order: [] }), 1);
    return () => {
      turns = 0;
      const fights = fighters / count;
      return (1000 * fights) / timed(fights, () => simulation.play(1)) / turns;
    };
  };
  const measures = [30, 300].map(turnAmong);
  const rounds = Array.from({ length: 5 }, () => measures.map((measure) => measure()));
  return measures.map((_, index) => Math.min(...rounds.map((round) => round[index])));
}

/** The same, where everyone has two shipped talents, and one in five is a Leader, which is an aura. */
function giftedCrowd() {
  const talentsOf = (index) => ["fencer", "frenzy", ...(index % 10 < 2 ? ["leader"] : [])];
  return crowd((index) => Object.fromEntries(talentsOf(index).map((key) => [key, key])), 300);
}

const [measure, count] = process.argv.slice(2);
console.log(JSON.stringify({ attacks, fights, walls, crowd: () => crowd(), giftedCrowd }[measure](Number(count))));
