/** Plays random commands from the palette, in any ruleset, and holds what must be true after every one. */
import { expect } from "vitest";
import { applyChanges } from "../../src/engine/changes.ts";
import { attempt } from "../../src/engine/exchange.ts";
import { copy } from "../../src/engine/json.ts";
import { offerFor, offersTo } from "../../src/engine/offers.ts";
import { seededDice } from "../../src/engine/random.ts";
import { worldOf } from "../../src/engine/state.ts";
import { checkOutcome } from "./play.ts";
import { checkTexts, say } from "./reader.ts";

/** How many of each thing there are, by owner and name, and whether it is on the ground. */
function belongings({ fighters }) {
  const counts = new Map();
  for (const { id, items } of fighters) {
    for (const { name, system } of items) {
      const key = JSON.stringify([name, id, Boolean(system.lies)]);
      counts.set(key, (counts.get(key) ?? 0) + (system.quantity ?? 1));
    }
  }
  return counts;
}

function checkBelongings(before, state, { steps }) {
  const [was, is] = [belongings(before), belongings(state)];
  const story = steps.map(({ text }) => say(text)).join("\n");
  for (const key of new Set([...was.keys(), ...is.keys()])) {
    if ((was.get(key) ?? 0) !== (is.get(key) ?? 0)) expect(story, `no step for ${key}`).toContain(JSON.parse(key)[0]);
  }
}

/**
 * `check({ before, state, command, outcome })` adds the ruleset's own invariants, after each command that is done.
 * Always held: texts in both languages, no empty line, the stored shapes, undo, and a step for each item made or lost.
 */
export function randomPlay(ruleset, state, seed, check) {
  const dice = seededDice(seed);
  const pick = (list) => list[dice.rollDie(list.length) - 1];

  function anyValue({ param, options, value }) {
    if (param.kind === "pick") return options.length > 0 ? pick(options).id : undefined;
    if (param.kind === "flag") return dice.rollDie(2) === 1;
    return param.kind === "text" || dice.rollDie(2) === 1
      ? value
      : Math.min(param.max, Math.max(param.min, dice.rollDie(8)));
  }

  /** Half of the moves are short enough to be legal. */
  function anyPath({ place }) {
    if (place && dice.rollDie(2) === 1) return [{ x: place.x + dice.rollDie(7) - 4, y: place.y + dice.rollDie(7) - 4 }];
    return [{ x: dice.rollDie(6) - 1, y: dice.rollDie(6) - 1 }];
  }

  function anyCommand() {
    const { fighters, fight } = state;
    const running = fight.phase === "running";
    const self = (running && dice.rollDie(6) > 1 && fighters.find(({ id }) => id === fight.current)) || pick(fighters);
    if (running && dice.rollDie(ruleset.budget(self)[0]?.left > 0 ? 12 : 2) === 1) return { action: "nextTurn" };
    const targets = [pick(fighters.filter((other) => other !== self)).id];
    const usable = offersTo(ruleset, worldOf(state), { actor: self.id, targets, distance: pick([1, 1, 5, 20]) }).filter(
      ({ refusal, action }) =>
        action.id === "move" || (!refusal && (action.group !== "skill" || dice.rollDie(4) === 1)),
    );
    const ofGm = () => ({ action: pick(ruleset.actions.filter(({ gm }) => gm)).id, targets });
    const offer =
      dice.rollDie(10) === 1 || usable.length === 0 ? offerFor(ruleset, worldOf(state), ofGm()) : pick(usable);
    checkTexts(offer);
    const options = Object.fromEntries(offer.params.map((view) => [view.param.name, anyValue(view)]));
    const path = offer.action.id === "move" ? anyPath(self) : undefined;
    return { ...offer.command, path, ...(dice.rollDie(2) === 1 && { options }) };
  }

  function run(command) {
    let rolls = 0;
    const oracle = {
      roll(request) {
        if (++rolls > 1000) throw new Error(`${command.action} does not end`);
        checkTexts(request.label);
        return dice.roll(request);
      },
      choose(question) {
        checkTexts(question);
        return pick(question.options).id;
      },
    };
    const before = copy(state);
    const outcome = attempt(ruleset, worldOf(state), command, oracle, String(dice.rollDie(1e9)));
    checkTexts([outcome.steps, outcome.reason]);
    // A refusal comes before any die.
    if (outcome.status !== "done") return expect(rolls, command.action).toBe(0);
    applyChanges(state, outcome.changes);
    checkOutcome(ruleset, before, state, outcome.changes);
    for (const { text } of outcome.steps) expect(say(text), command.action).toMatch(/[^\s:]\s*$/);
    checkBelongings(before, state, outcome);
    for (const fighter of state.fighters) checkTexts([ruleset.pending(fighter), ruleset.budget(fighter)]);
    check({ before, state, command, outcome });
  }

  return {
    run,
    play(commands) {
      for (let n = 0; n < commands; n++) run(anyCommand());
    },
  };
}
