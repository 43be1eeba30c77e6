import { expect, test } from "vitest";

import { applyChanges } from "../../src/engine/changes.ts";
import { resume } from "../../src/engine/exchange.ts";
import { revise, worldBefore } from "../../src/engine/history.ts";
import { momentOf } from "../../src/engine/moment.ts";
import { worldOf } from "../../src/engine/state.ts";
import { play } from "../support/play.ts";
import { toy } from "./toy.ts";

const recovering = { id: "recover", run: ({ self }) => (self.system.hurt = 0) };
const groaning = { id: "groan", run: ({ ctx, self }) => ctx.log({ text: `hurt ${self.system.hurt}` }) };
const ruleset = { ...toy, actions: [...toy.actions, recovering, groaning] };

const poke = (damage) => [
  { key: "dice:aim:a:1", value: [6] },
  { key: "choice:defence:b:1", value: "stand" },
  { key: "dice:damage:a:1", value: [damage] },
];

function table(walls = []) {
  const fighters = { a: { at: [0, 0] }, b: { at: [1, 0] }, far: { at: [90, 0] } };
  const { state } = play(ruleset, { map: { walls }, fighters });
  function run(id, command, answers = []) {
    const { changes, touched } = resume(ruleset, worldOf(state), command, answers, id);
    const moment = momentOf(worldOf(state), touched);
    applyChanges(state, changes);
    return { id, command, answers, changes, moment, inFight: false };
  }
  const first = run("poke", { action: "poke", actor: "a", targets: ["b"] }, poke(2));
  const corrected = (later) => {
    const { changes } = resume(ruleset, worldBefore(state, first, later), first.command, poke(5), first.id);
    return revise(ruleset, state, first, later, changes);
  };
  return { state, run, first, corrected };
}

test("a later command that tells the same story stands, and one that does not is taken back", () => {
  const { run, corrected } = table();
  const later = [run("own", { action: "groan", actor: "a" }), run("victim", { action: "groan", actor: "b" })];
  expect(corrected(later)).toMatchObject({ dependent: ["victim"], net: [{ path: ["hurt"], before: 2, after: 5 }] });
});

test("a later reset is restated, so that undoing it gives the corrected value", () => {
  const { run, corrected } = table();
  const { net, dependent, restated } = corrected([run("recover", { action: "recover", actor: "b" })]);
  expect([net, dependent]).toEqual([[], []]);
  expect(restated.get("recover")).toMatchObject([{ path: ["hurt"], before: 5, after: 0 }]);
});

test("a moment keeps only what was near, and brings back its places, sides and walls", () => {
  const { state, first } = table([
    [2, -1, 2, 1],
    [60, -1, 60, 1],
  ]);
  expect(first.moment.fighters.map(({ id }) => id).sort()).toEqual(["a", "b"]);
  expect(first.moment.ground.walls).toHaveLength(1);

  const [, b, far] = state.fighters;
  const { side } = b;
  Object.assign(b, { side: "neutral", place: { ...b.place, x: 18 } });
  far.place = { ...far.place, x: 3 };
  const then = worldBefore({ ...state, map: { ...state.map, walls: state.map.walls.slice(1) } }, first, []);
  expect(then.fighter("b")).toMatchObject({ side, place: { x: 1 } });
  expect(then.present()).toEqual(["a", "b"]);
  expect(then.map.walls.map(({ from }) => from.x)).toEqual([2, 60]);
});
