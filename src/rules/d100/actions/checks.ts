/** Tests, and the skills with rules of their own. */
import type { Intent } from "../../../engine/action.ts";
import { type Option, optionsOf } from "../../../engine/answers.ts";
import { AT_MOST_ONE_TARGET, itemOption, ONE_TARGET } from "../../../engine/params.ts";
import { areEnemies } from "../../../engine/state.ts";
import { about, text } from "../../../engine/text.ts";
import { noticeEachOther } from "../awareness.ts";
import { halvesPerTurn, FREE, FULL, hasInspired } from "../budget.ts";
import {
  bonus,
  daysToHeal,
  type Degrees,
  half,
  sight,
  suitsBody,
  toolsFor,
  toolSkill,
  toolTerm,
  type Trait,
  traitId,
  traitName,
  traitsOf,
  traitWithId,
  withStandIn,
  woundName,
} from "../derived/index.ts";
import { tradePercent } from "../haggling.ts";
import { bandage } from "../harm/bleeding.ts";
import { addCondition } from "../harm/conditions.ts";
import { exactTest, opposed, test } from "../rolls.ts";
import type { D100Action, D100Fighter, D100Param, D100Use } from "../fields/index.ts";
import { note } from "../log.ts";
import { surroundingsOf } from "../surroundings.ts";
import { defineAction } from "./define.ts";
import { checkHand, checkOther, checkPatient, difficultyParam, difficultyTerm, effortOf, patientOf } from "./params.ts";

const SKILL = { group: "skill", rule: "tests" } as const;

const traitOptions = ({ ctx }: D100Use, fighter: D100Fighter): Option[] =>
  traitsOf(fighter, ctx.world.definitions)
    .filter((trait) => suitsBody(fighter, traitId(trait)))
    .map((trait) => ({ id: traitId(trait), label: traitName(fighter, trait) }));
const traitOf = (use: D100Use, name = "trait", fighter = use.self): Trait =>
  traitWithId(fighter, use.pick(name), use.ctx.world.definitions) ?? "melee";
const traitParam: D100Param = {
  name: "trait",
  kind: "pick",
  prompt: true,
  options: (use) => traitOptions(use, use.self),
};

const toolsOf = (use: D100Use): ReturnType<typeof toolsFor> => toolsFor(use.self, toolSkill(use.self, traitOf(use)));

const TEST_PARAMS: D100Param[] = [
  traitParam,
  difficultyParam,
  {
    name: "tool",
    kind: "pick",
    options: (use) => [{ id: "none", label: text("d100.trait.none") }, ...toolsOf(use).map(itemOption)],
  },
  { name: "standIn", kind: "flag", initial: () => true },
];

function runTest(use: D100Use): void {
  const { ctx, self } = use;
  const trait = use.flag("standIn") ? withStandIn(self, traitOf(use)) : traitOf(use);
  exactTest(
    ctx,
    self,
    trait,
    "test",
    difficultyTerm(use),
    toolTerm(toolsOf(use).find(({ id }) => id === use.pick("tool"))),
  );
}

/** Tests a skill, with the best tool that the fighter has for it. */
const skillTest = (use: D100Use, skill: Trait): Degrees =>
  test(use.ctx, use.self, skill, "test", difficultyTerm(use), toolTerm(toolsFor(use.self, traitId(skill))[0]));

const plainTest: D100Action = {
  ...SKILL,
  id: "test",
  harmless: true,
  params: TEST_PARAMS,
  run: runTest,
};

const opposedTest: D100Action = {
  ...SKILL,
  id: "opposedTest",
  targets: ONE_TARGET,
  params: [
    traitParam,
    {
      name: "against",
      kind: "pick",
      // The trait that the actor tests is the default for the target too.
      options: (use) =>
        traitOptions(use, use.target).sort(
          (a, b) => Number(b.id === use.pick("trait")) - Number(a.id === use.pick("trait")),
        ),
    },
    difficultyParam,
  ],
  check: checkOther,
  run: (use) =>
    void opposed(
      use.ctx,
      "opposed",
      [use.self, traitOf(use), difficultyTerm(use)],
      [use.target, traitOf(use, "against", use.target)],
    ),
};

const useSkill = defineAction({
  ...SKILL,
  id: "useSkill",
  halves: effortOf,
  params: [
    ...TEST_PARAMS,
    { name: "effort", kind: "pick", options: () => optionsOf("d100.cost", ["half", "full", "free"]) },
  ],
  offered: ({ ctx, self }) => ctx.isFighting(self),
  run: runTest,
});

const observe: D100Action = {
  ...SKILL,
  id: "observe",
  harmless: true,
  params: [
    { name: "sense", kind: "pick", prompt: true, options: () => optionsOf("d100.sense", ["sight", "hearing"]) },
    difficultyParam,
  ],
  check(use) {
    if (use.pick("sense") === "sight" && sight(use.self, surroundingsOf(use.ctx, use.self)) === 0)
      use.ctx.refuse(about("d100.refused.cannotSee", use.self));
  },
  run: (use) =>
    void test(
      use.ctx,
      use.self,
      "observation",
      use.pick("sense") === "sight" ? "sight" : "listening",
      difficultyTerm(use),
    ),
};

const pickLock: D100Action = {
  ...SKILL,
  id: "pickLock",
  harmless: true,
  params: [{ ...difficultyParam, prompt: true }],
  check: checkHand,
  run: (use) => void skillTest(use, "lockpicking"),
};

const trade: D100Action = {
  ...SKILL,
  id: "trade",
  harmless: true,
  params: [
    { name: "price", kind: "number", prompt: true, min: 0, max: 1e9, step: 0.01, initial: () => 100 },
    { name: "selling", kind: "flag" },
    difficultyParam,
  ],
  run(use) {
    const result = skillTest(use, "trade");
    const { passed } = result;
    const percent = passed ? tradePercent(result) * (use.flag("selling") ? 1 : -1) : 0;
    const before = use.number("price");
    const after = Math.max(0, Math.round(before * (100 + percent))) / 100;
    note(use.ctx, use.self, passed ? "d100.step.bargains" : "d100.step.noBargain", "tests", {
      detail: text("d100.detail.price", { before, after, percent }),
    });
  },
};

const deceive: D100Action = {
  ...SKILL,
  id: "deceive",
  targets: ONE_TARGET,
  params: [difficultyParam],
  check: checkOther,
  run(use) {
    const { ctx, self, target } = use;
    noticeEachOther(ctx, self, target);
    const { won } = opposed(ctx, "opposed", [self, "deceive", difficultyTerm(use)], [target, "insight"]);
    note(ctx, target, won ? "d100.step.believes" : "d100.step.seesThrough", "tests");
  },
};

const helpsPatient = (use: D100Use): Intent | undefined => (patientOf(use) === use.self ? undefined : "help");

const inspire = defineAction({
  ...SKILL,
  id: "inspire",
  intent: "help",
  halves: FULL,
  targets: ONE_TARGET,
  check(use) {
    const { ctx, self } = use;
    if (hasInspired(ctx, self)) ctx.limit(about("d100.refused.inspiredAlready", self));
    if (bonus(self, "charisma") < 2) ctx.refuse(about("d100.refused.noCharisma", self));
    checkOther(use);
    if (areEnemies(self, use.target)) ctx.limit(about("d100.refused.notAlly", use.target));
  },
  run(use) {
    const { ctx, self, target } = use;
    if (!skillTest(use, "command").passed) return;
    if (ctx.isFighting(self)) self.system.hasInspired = true;
    else self.system.inspiredAlly = target.id;
    addCondition(ctx, target, "inspired", half(bonus(self, "charisma")));
  },
});

export const bindWound = defineAction({
  id: "bandage",
  intent: helpsPatient,
  group: "other",
  rule: "conditions",
  // A fighter with deadly bleeding has only a half action, which is enough to bandage their own wound.
  halves: (use) =>
    use.self.system.bleeding === "deadly" && patientOf(use) === use.self ? halvesPerTurn(use.self) : FULL,
  targets: AT_MOST_ONE_TARGET,
  offered: (use) => [use.self, patientOf(use)].some(({ system }) => system.bleeding !== "none"),
  check(use) {
    checkHand(use);
    if (patientOf(use).system.bleeding === "none") use.ctx.refuse(about("d100.refused.notBleeding", patientOf(use)));
    checkPatient(use);
  },
  run: (use) => bandage(use.ctx, use.self, patientOf(use)),
});

function woundOptions(use: D100Use): Option[] {
  return patientOf(use).system.wounds.flatMap((wound, index) =>
    wound.healed || wound.treatment !== "none" ? [] : { id: String(index), label: woundName(wound, use.ctx.settings) },
  );
}

const treatWound = defineAction({
  id: "treatWound",
  intent: helpsPatient,
  group: "skill",
  rule: "rest",
  halves: FREE,
  leisurely: true,
  targets: AT_MOST_ONE_TARGET,
  params: [
    { name: "wound", kind: "pick", prompt: true, options: woundOptions, none: text("d100.refused.nothingToTreat") },
    difficultyParam,
  ],
  offered: (use) => woundOptions(use).length > 0,
  check(use) {
    checkHand(use);
    checkPatient(use);
  },
  run(use) {
    const patient = patientOf(use);
    const wound = patient.system.wounds[use.number("wound")];
    if (!wound) return;
    const { passed } = skillTest(use, "medicine");
    wound.treatment = passed ? "treated" : "failed";
    const detail = text("d100.detail.days", { n: daysToHeal(wound) });
    note(use.ctx, patient, passed ? "d100.step.treated" : "d100.step.notTreated", "rest", {
      args: { injury: woundName(wound, use.ctx.settings) },
      detail,
      tone: passed ? "good" : "bad",
    });
  },
});

export const skillActions = [plainTest, opposedTest, useSkill, inspire, observe, treatWound, pickLock, deceive, trade];
