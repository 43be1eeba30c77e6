/** Seeded fights that use all the shipped content, written out as lines that can be compared between versions. */
import { hash } from "node:crypto";

import { applyChanges } from "../../src/engine/changes.ts";
import { attempt } from "../../src/engine/exchange.ts";
import { isRecord } from "../../src/engine/json.ts";
import { offerFor, offersTo } from "../../src/engine/offers.ts";
import { seededDice } from "../../src/engine/random.ts";
import { readScenario } from "../../src/engine/scenario/read.ts";
import { worldOf } from "../../src/engine/state.ts";

const COMMANDS = 70;
const PLACES = [
  [0, 0],
  [1, 0],
  [0, 2],
  [7, 1],
];

/** Sorts keys and leaves out empty values, so that a new field with an empty initial value changes no line. */
function withoutEmpty(_key, value) {
  if (!isRecord(value)) return value;
  const filled = Object.entries(value).filter(([, inner]) => inner && inner.length !== 0);
  return Object.fromEntries(filled.sort(([a], [b]) => (a < b ? -1 : 1)));
}

const itemInBrief = (item) => item && [item.type, item.system.key, item.system.quantity];

const changeInBrief = (change) =>
  change.subject.kind === "item" && change.path.length === 0
    ? { ...change, before: itemInBrief(change.before), after: itemInBrief(change.after) }
    : change;

/** Picks by a hash of each candidate's name, so that a new action changes only the steps that it wins. */
function pickByHash(candidates, nameOf, salt) {
  const ranks = candidates.map((candidate) => hash("md5", `${salt} ${nameOf(candidate)}`));
  return candidates[ranks.indexOf(ranks.toSorted()[0])];
}

/** One scenario for each shipped fighter, with three others. The shipped items are dealt out among them. */
export function scenariosOf(ruleset, { fighters, items }) {
  // Items are dealt by their place in the list, so house talents and conditions would reshuffle every fight.
  const undealt = [...ruleset.tableTypes, "d20Feature", "d20Condition"];
  const carried = items.filter(({ type }) => !undealt.includes(type));
  return fighters.map((first, n) => {
    const dealt = carried.filter((_, index) => index % fighters.length === n);
    const fighterAt = (place, index) => ({
      from: fighters[(n + index * 5) % fighters.length].system.key,
      side: index % 2 === 0 ? "friendly" : "hostile",
      ...(n % 4 !== 3 && { at: place }),
      ...(index === 0 && { items: Object.fromEntries(dealt.map(({ id }) => [`extra-${id}`, id])) }),
    });
    const scenario = {
      ruleset: ruleset.id,
      limits: n % 3 === 0 ? "warn" : "strict",
      fighters: Object.fromEntries(PLACES.map((place, index) => ["abcd"[index], fighterAt(place, index)])),
      order: [..."abcd"],
    };
    return [first.system.key, scenario];
  });
}

function nextCommand(ruleset, state, salt) {
  const dice = seededDice(Number.parseInt(hash("md5", salt).slice(0, 7), 16));
  const self = state.fighters.find(({ id }) => id === state.fight.current);
  if (!self || dice.rollDie(ruleset.budget(self)[0]?.left > 0 ? 10 : 2) === 1) return { action: "nextTurn" };
  const target = state.fighters.filter((other) => other !== self)[dice.rollDie(3) - 1];
  const world = worldOf(state);
  if (dice.rollDie(6) === 1 && target.place) {
    return {
      action: "move",
      actor: self.id,
      path: [{ x: target.place.x + 1, y: target.place.y + dice.rollDie(3) - 2 }],
    };
  }
  const usable =
    dice.rollDie(12) === 1
      ? ruleset.actions
          .filter(({ gm }) => gm)
          .map(({ id }) => offerFor(ruleset, world, { action: id, targets: [target.id] }))
      : offersTo(ruleset, world, { actor: self.id, targets: [target.id] }).filter(({ refusal }) => !refusal);
  const attacks = usable.filter(({ action }) => action.attack);
  const candidates = attacks.length > 0 && dice.rollDie(2) === 1 ? attacks : usable;
  const offer = pickByHash(candidates, ({ command }) => JSON.stringify([command.action, command.options]), salt);
  if (!offer) return { action: "nextTurn" };
  const varied = offer.params.flatMap(({ param, options }) =>
    param.kind === "pick" && !param.spread && options.length > 1
      ? [[param.name, pickByHash(options, ({ id }) => id, salt).id]]
      : [],
  );
  return dice.rollDie(2) === 1
    ? offer.command
    : { ...offer.command, options: { ...offer.command.options, ...Object.fromEntries(varied) } };
}

/** For each command: its dice and questions with their purposes, its log, and its changes or its refusal. */
export function transcriptOf(ruleset, library, name, scenario) {
  const { state } = readScenario(scenario, [ruleset], () => library);
  const dice = seededDice(Number.parseInt(hash("md5", name).slice(0, 7), 16));
  const lines = [];
  const write = (...parts) => lines.push(JSON.stringify(parts, withoutEmpty));
  const oracle = {
    roll(request) {
      const faces = dice.roll(request);
      write("dice", request.who, request.purpose, request.faces, faces);
      return faces;
    },
    choose({ who, purpose, options, best }) {
      const chosen = dice.rollDie(2) === 1 ? best : options[dice.rollDie(options.length) - 1].id;
      write(
        "choice",
        who,
        purpose,
        options.map(({ id }) => id),
        best,
        chosen,
      );
      return chosen;
    },
  };
  function run(command, id) {
    write("command", command);
    const outcome = attempt(ruleset, worldOf(state), command, oracle, id);
    for (const step of outcome.steps) write("step", step);
    if (outcome.status !== "done") return write("refused", outcome.reason);
    for (const change of outcome.changes) write("change", changeInBrief(change));
    applyChanges(state, outcome.changes);
  }
  run({ action: "startFight" }, "start");
  for (let n = 0; n < COMMANDS; n++) run(nextCommand(ruleset, state, `${name} ${n}`), String(n));
  run({ action: "endFight" }, "end");
  run({ action: "passTime", targets: [..."abcd"], options: { hours: 30 } }, "rest");
  return lines.join("\n");
}
