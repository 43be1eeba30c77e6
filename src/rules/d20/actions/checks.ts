/** Plain checks, contests between two fighters, and a save rolled outside the turn order. */
import type { Param } from "../../../engine/action.ts";
import { optionsOf } from "../../../engine/answers.ts";
import { inFight, ONE_TARGET, picked } from "../../../engine/params.ts";
import { text } from "../../../engine/text.ts";
import { checkOther } from "../combat/targets.ts";
import { check, contest, roll, type RollSpec } from "../rolls.ts";
import { isRollingSaves, type Activity, ACTIVITIES, waitsFor } from "../derived/index.ts";
import { rollSave } from "../harm/dying.ts";
import { note } from "../log.ts";
import { type Attribute, ATTRIBUTES, type D20, type D20Action, type D20Use } from "../fields/index.ts";

const activities: Partial<Record<Attribute, Activity>> = ACTIVITIES;
const traitOf = (use: D20Use): Attribute => picked(use, "trait", ATTRIBUTES);

const traitParam: Param<D20> = {
  name: "trait",
  kind: "pick",
  prompt: true,
  options: () => optionsOf("d20.attribute", ATTRIBUTES),
};
const circumstanceParams: Param<D20>[] = [
  {
    name: "matter",
    kind: "pick",
    options(use) {
      const activity = activities[traitOf(use)];
      // Most Perception checks use sight, so that is the default.
      return optionsOf(
        "d20.matter",
        activity === "sight" ? [activity, "other"] : activity ? ["other", activity] : ["other"],
      );
    },
  },
  { name: "edge", kind: "pick", options: () => optionsOf("d20.edgeChoice", ["none", "advantage", "hindrance"]) },
];

function specOf(use: D20Use, apart: boolean): RollSpec {
  const attribute = traitOf(use);
  const advantageMode = picked(use, "edge", ["none", "advantage", "hindrance"]);
  const activity = use.pick("matter") === "other" ? undefined : activities[attribute];
  const basis = {
    kind: "other",
    attribute,
    activity,
    advantageMode: advantageMode === "none" ? undefined : advantageMode,
    apart,
  } as const;
  return { purpose: "test", label: text(`d20.attribute.${attribute}`), rule: "contest", basis, commanded: true };
}

/** Defines a plain check. A `harmless` check changes nothing, so it neither applies nor uses up pending modifiers. */
const testing = (id: string, harmless: boolean): D20Action => ({
  id,
  harmless,
  group: "check",
  rule: "contest",
  params: [traitParam, { name: "threshold", kind: "number", min: 0, max: 100 }, ...circumstanceParams],
  offered: ({ self }) => harmless || self.system.pending.some((one) => waitsFor(one.id, { kind: "other" })),
  run(use) {
    const threshold = use.number("threshold");
    if (threshold > 0) check(use.ctx, use.self, specOf(use, harmless), threshold);
    else roll(use.ctx, use.self, specOf(use, harmless));
  },
});

const opposedTest: D20Action = {
  id: "opposedTest",
  group: "check",
  rule: "contest",
  targets: ONE_TARGET,
  params: [
    traitParam,
    {
      name: "against",
      kind: "pick",
      options: (use) => optionsOf("d20.attribute", [...new Set([traitOf(use), ...ATTRIBUTES])]),
    },
    ...circumstanceParams,
  ],
  check: ({ ctx, self, target }) => checkOther(ctx, self, target),
  run(use) {
    const { ctx, self, target } = use;
    const attribute = picked(use, "against", ATTRIBUTES);
    const first = roll(ctx, self, specOf(use, false));
    const basis = { kind: "other", attribute, activity: attribute === "per" ? "sight" : undefined } as const;
    const { won } = contest(ctx, first, target, {
      purpose: "resist",
      label: text(`d20.attribute.${attribute}`),
      rule: "contest",
      basis,
    });
    note(ctx, won ? self : target, "d20.log.wins", "contest", { tone: "good" });
  },
};

export const save: D20Action = {
  id: "rollSave",
  group: "check",
  rule: "dying",
  offered: (use) => isRollingSaves(use.self) && !inFight(use),
  run: ({ ctx, self }) => rollSave(ctx, self, true),
};

export const checkActions = [save, testing("test", true), testing("testWithPending", false), opposedTest];
