/** Plain checks, contests between two fighters, and a save rolled outside the turn order. */
import { triggersOf } from "../../../engine/abilities/triggers.ts";
import type { Param } from "../../../engine/action.ts";
import { type Option, optionsOf } from "../../../engine/answers.ts";
import { inFight, ONE_TARGET, picked } from "../../../engine/params.ts";
import { text } from "../../../engine/text.ts";
import { checkOther } from "../combat/targets.ts";
import { check, contest, roll, type RollSpec, settleRoll } from "../rolls.ts";
import { ACTIVITIES, type Activity, isRollingSaves, skillsOf, traitBasis, waitsFor } from "../derived/index.ts";
import { rollSave } from "../harm/dying.ts";
import { note } from "../log.ts";
import { type Attribute, ATTRIBUTES, type D20, type D20Action, type D20Fighter, type D20Use } from "../fields/index.ts";
import { vocabulary } from "../abilities/vocabulary.ts";

const activities: Partial<Record<Attribute, Activity>> = ACTIVITIES;
const traitOf = ({ ctx, self, values }: D20Use): ReturnType<typeof traitBasis> =>
  traitBasis(self, String(values.trait), ctx.world.definitions);

const traitOptions = ({ ctx, self }: D20Use): Option[] => [
  ...optionsOf("d20.attribute", ATTRIBUTES),
  ...skillsOf(self, ctx.world.definitions).map(({ key, name }) => ({ id: key, label: name })),
];

const traitParam: Param<D20> = {
  name: "trait",
  kind: "pick",
  prompt: true,
  options: traitOptions,
};
const circumstanceParams: Param<D20>[] = [
  {
    name: "matter",
    kind: "pick",
    options(use) {
      const activity = activities[traitOf(use).basis.attribute];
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
  const { label, basis: plain } = traitOf(use);
  const advantageMode = picked(use, "edge", ["none", "advantage", "hindrance"]);
  const activity = use.pick("matter") === "other" ? undefined : activities[plain.attribute];
  const basis = {
    ...plain,
    activity,
    advantageMode: advantageMode === "none" ? undefined : advantageMode,
    apart,
  } as const;
  return { purpose: "test", label, rule: "contest", basis, commanded: true };
}

/** Whether a check may fire a trigger or run a condition down. */
const changesOnRoll = (self: D20Fighter): boolean =>
  triggersOf(vocabulary, self, "rolled").length > 0 || self.system.borne.some(({ rolls }) => rolls !== null);

/** Defines a plain check. A `harmless` check changes nothing, so it neither applies nor uses up pending modifiers. */
const testing = (id: string, harmless: boolean): D20Action => ({
  id,
  harmless,
  group: "check",
  rule: "contest",
  params: [traitParam, { name: "threshold", kind: "number", min: 0, max: 100 }, ...circumstanceParams],
  offered: ({ self }) =>
    harmless || changesOnRoll(self) || self.system.pending.some((one) => waitsFor(one.id, { kind: "other" })),
  run(use) {
    const threshold = use.number("threshold");
    if (threshold > 0) check(use.ctx, use.self, specOf(use, harmless), threshold);
    else settleRoll(use.ctx, roll(use.ctx, use.self, specOf(use, harmless)));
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
      options: (use) => optionsOf("d20.attribute", [...new Set([traitOf(use).basis.attribute, ...ATTRIBUTES])]),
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
