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
const { state } = readScenario({ ruleset: "d100", fighters, order: ["a", "b"] }, [d100], () =>
  shippedLibrary(d100, "en"),
);

/** By the clock or, if that is less because the machine is busy, by the processor time of all this process's threads. */
function timed(count, step) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  for (let i = 0; i < count; i++) step();
  const { user, system } = process.cpuUsage(used);
  return Math.round((count * 1000) / Math.min(performance.now() - start, (user + system) / 1000));
}

function perSecond(count, step) {
  timed(count / 5, step);
  return timed(count, step);
}

/** Single attacks on a veteran who always has a dodge ready. A fresh one, copied on the clock, replaces him when he falls. */
function attacks() {
  const counts = { attacks: 0, hit: 0, landed: 0, damage: 0, injury: 0 };
  const arena = new FightRunner(d100, policy, seededDice(1), { tally: (what) => void counts[what]++ });
  const world = worldOf(state);
  const [attacker, target] = state.fighters;
  target.system.orders = [{ topic: "defence", order: "dodge" }];
  arena.act(world, { action: "startFight" });
  const fresh = copy(target);
  const command = { action: "singleAttack", actor: "a", targets: ["b"] };
  const attacksPerSecond = perSecond(500_000, () => {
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
  const fightsPerSecond = timed(count, () => simulation.play(1));
  const peakBytes = process.resourceUsage().maxRSS * 1024;
  globalThis.gc();
  return { heapBytes: process.memoryUsage().heapUsed, peakBytes, fightsPerSecond, fights: simulation.runs };
}

const [measure, count] = process.argv.slice(2);
console.log(JSON.stringify({ attacks, fights }[measure](Number(count))));
