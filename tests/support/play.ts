import { applyChanges, planUndo, valueIn } from "../../src/engine/changes.ts";
import { copy, same } from "../../src/engine/json.ts";
import { offersTo } from "../../src/engine/offers.ts";
import { playStep } from "../../src/engine/scenario/play.ts";
import { readScenario, readStep } from "../../src/engine/scenario/read.ts";
import { worldOf } from "../../src/engine/state.ts";
import { Problem } from "../../src/engine/text.ts";
import { faultsIn } from "../../src/engine/validation.ts";
import { checkTexts, say } from "./reader.ts";

function inWords(procedure) {
  try {
    return procedure();
  } catch (error) {
    throw error instanceof Problem ? new Error(say(error.reason), { cause: error }) : error;
  }
}

const comparable = ({ fighters, fight, time }) => ({
  fighters: fighters.map((fighter) => ({
    ...fighter,
    items: fighter.items.toSorted((a, b) => a.id.localeCompare(b.id)),
  })),
  fight,
  time,
});

/** Fails unless `state` is one that Foundry would store, and undoing `changes` gives back `before` exactly. */
export function checkOutcome(ruleset, before, state, changes) {
  for (const fighter of state.fighters) {
    const [fault] = [
      ...faultsIn(ruleset.fighter, fighter.system, [fighter.id]),
      ...fighter.items.flatMap((item) => faultsIn(ruleset.items[item.type], item.system, [fighter.id, item.id])),
    ];
    if (fault) throw new Error(`${fault.path.join(".")}: ${say(fault.reason)}`);
  }
  const undone = { ...state, ...copy(comparable(state)) };
  applyChanges(undone, planUndo(changes, (change) => valueIn(undone, change)).restore);
  if (!same(comparable(undone), comparable(before))) throw new Error("Undo did not restore the state");
}

/**
 * Plays a scenario, in the format that `doomed-world replay` reads, and lets a test go on step by step.
 * Each step also checks its strings in both languages, the stored shapes, and undo.
 */
export function play(ruleset, scenario, library = { items: [], fighters: [] }) {
  const { state, steps } = inWords(() => readScenario({ ruleset: ruleset.id, ...scenario }, [ruleset], () => library));
  let played = 0;
  const run = (step) => {
    inWords(() => step.edit(state));
    const before = copy(comparable(state));
    const outcome = inWords(() => playStep(ruleset, state, step, ++played));
    checkTexts([outcome.steps, outcome.reason]);
    if (outcome.status === "done") checkOutcome(ruleset, before, state, outcome.changes);
    const lines = outcome.steps.map(({ text, detail }) =>
      [text, detail]
        .filter(Boolean)
        .map((label) => say(label))
        .join(" "),
    );
    return { ...outcome, lines };
  };
  steps.forEach(run);
  const fighter = (id) => state.fighters.find((one) => one.id === id);
  const step = (raw) => run(inWords(() => readStep(ruleset, state, raw, ["step"])));
  return {
    state,
    fighter,
    step,
    item: (id, item) => fighter(id).items.find((one) => one.id === item),
    /** The key of the reason why a step is refused. */
    refusal: (raw) => step({ ...raw, refused: true }).reason.key,
    offers(actor, targets = []) {
      const offers = offersTo(ruleset, worldOf(state), { actor, targets });
      checkTexts(offers);
      return offers;
    },
  };
}
