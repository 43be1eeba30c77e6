/** Plain checks, contests between any two, and a save rolled with no turn to prompt it. */
import type { Param } from "../../../engine/action.ts";
import { optionsOf } from "../../../engine/answers.ts";
import { text } from "../../../engine/text.ts";
import { checkOther } from "../attack/reach.ts";
import { check, contest, roll, type RollSpec } from "../contest.ts";
import { isRollingSaves, type Matter, MATTERS, waitsFor } from "../derived/index.ts";
import { rollSave } from "../dying.ts";
import { note } from "../log.ts";
import { type Attribute, ATTRIBUTES, type D20, type D20Action, type D20Use } from "../shapes/index.ts";
import { inFight, picked } from "./define.ts";

const matters: Partial<Record<Attribute, Matter>> = MATTERS;
const traitOf = (use: D20Use): Attribute => picked(use, "trait", ATTRIBUTES);

const traitParam: Param<D20> = {
  name: "trait",
  kind: "pick",
  prompt: true,
  options: () => optionsOf("d20.attribute", ATTRIBUTES),
};
const manner: Param<D20>[] = [
  {
    name: "matter",
    kind: "pick",
    options(use) {
      const matter = matters[traitOf(use)];
      // Most looking is done with the eyes.
      return optionsOf("d20.matter", matter === "sight" ? [matter, "other"] : matter ? ["other", matter] : ["other"]);
    },
  },
  { name: "edge", kind: "pick", options: () => optionsOf("d20.edgeChoice", ["none", "advantage", "hindrance"]) },
];

function specOf(use: D20Use, apart: boolean): RollSpec {
  const attribute = traitOf(use);
  const edge = picked(use, "edge", ["none", "advantage", "hindrance"]);
  const matter = use.pick("matter") === "other" ? undefined : matters[attribute];
  const basis = { kind: "other", attribute, matter, edge: edge === "none" ? undefined : edge, apart } as const;
  return { purpose: "test", label: text(`d20.attribute.${attribute}`), rule: "contest", basis, commanded: true };
}

/** A harmless one changes nothing, and so leaves pending modifiers alone. */
const testing = (id: string, harmless: boolean): D20Action => ({
  id,
  harmless,
  group: "check",
  rule: "contest",
  params: [traitParam, { name: "threshold", kind: "number", min: 0, max: 100 }, ...manner],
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
  targets: [1, 1],
  params: [
    traitParam,
    {
      name: "against",
      kind: "pick",
      options: (use) => optionsOf("d20.attribute", [...new Set([traitOf(use), ...ATTRIBUTES])]),
    },
    ...manner,
  ],
  check: ({ ctx, self, target }) => checkOther(ctx, self, target),
  run(use) {
    const { ctx, self, target } = use;
    const attribute = picked(use, "against", ATTRIBUTES);
    const first = roll(ctx, self, specOf(use, false));
    const basis = { kind: "other", attribute, matter: attribute === "per" ? "sight" : undefined } as const;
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

export const checks = [save, testing("test", true), testing("testWithPending", false), opposedTest];
