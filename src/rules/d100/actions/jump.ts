import { optionsOf } from "../../../engine/answers.ts";
import { atLeast, type Sum, sum, type Term, term } from "../../../engine/modifiers.ts";
import { AT_MOST_ONE_TARGET } from "../../../engine/params.ts";
import { about } from "../../../engine/text.ts";
import { HALF } from "../budget.ts";
import { strays, travelAlong } from "../combat/travel.ts";
import { bonus, bonusTerm, type Degrees, half } from "../derived/index.ts";
import { knockProne } from "../harm/conditions.ts";
import { test } from "../rolls.ts";
import type { D100Fighter, D100Use } from "../fields/index.ts";
import { metresDetail, note } from "../log.ts";
import { defineAction } from "./define.ts";
import { checkNotProne, checkStanding, directionParam } from "./params.ts";

const STANDING_HEIGHT = 0.5;

/** A run-up gives +10 for every 4 m after the first four. */
const runUpTerm = (use: D100Use, most: number): Term =>
  term("d100.modifier.runUp", Math.min(most, 10 * Math.max(0, Math.floor(use.number("runUp") / 4) - 1)));

function lengthOf(self: D100Fighter, running: boolean, { passed, degrees }: Degrees): Sum {
  const strength = bonus(self, "strength");
  if (passed)
    return sum(bonusTerm(self, "strength"), term("d100.modifier.successDegrees", running ? degrees / 2 : degrees));
  const short = sum(
    term("d100.modifier.halfStrength", running ? Math.ceil(strength / 2) : half(strength)),
    term("d100.modifier.failureDegrees", -Math.max(0, degrees - 1) / 2),
  );
  return atLeast(running ? 0.5 : 0, short);
}

function jumpFar(use: D100Use, running: boolean): void {
  const { ctx, self } = use;
  const length = lengthOf(self, running, test(ctx, self, "agility", "movement", running && runUpTerm(use, 30)));
  if (strays(ctx, self, length.total)) return;
  note(ctx, self, "d100.step.jumpsFar", "movement", { sum: length, detail: metresDetail(length.total) });
  travelAlong(ctx, self, use.number("direction"), length.total);
}

function jumpHigh(use: D100Use): void {
  const { ctx, self } = use;
  const { passed, degrees } = test(ctx, self, "agility", "movement", runUpTerm(use, Infinity));
  const height = sum(
    term("d100.modifier.halfStrength", half(bonus(self, "strength"))),
    term("d100.modifier.successDegrees", degrees / 2),
  );
  if (passed) note(ctx, self, "d100.step.jumpsHigh", "movement", { sum: height, detail: metresDetail(height.total) });
  else if (!test(ctx, self, "agility", "balance").passed) knockProne(ctx, self);
}

export const jump = defineAction({
  id: "jump",
  group: "movement",
  rule: "movement",
  halves: HALF,
  targets: AT_MOST_ONE_TARGET,
  params: [
    {
      name: "jump",
      kind: "pick",
      prompt: true,
      options: () => optionsOf("d100.jump", ["long", "runningLong", "high", "runningHigh"]),
    },
    {
      name: "runUp",
      kind: "number",
      min: 0,
      max: 100,
      initial: ({ ctx, self }) => (ctx.isFighting(self) ? Math.min(100, Math.floor(self.system.runUp)) : 4),
    },
    directionParam(({ targets }) => targets[0]),
  ],
  check(use) {
    const { ctx, self } = use;
    if (!use.pick("jump").startsWith("running")) return checkNotProne(use);
    checkStanding(use);
    const { runUp } = self.system;
    if (ctx.isFighting(self) && (runUp === 0 || use.number("runUp") > runUp))
      ctx.limit(about("d100.refused.shortRunUp", self, { n: runUp }));
  },
  run(use) {
    const kind = use.pick("jump");
    if (kind === "high")
      note(use.ctx, use.self, "d100.step.jumpsHigh", "movement", { detail: metresDetail(STANDING_HEIGHT) });
    else if (kind === "runningHigh") jumpHigh(use);
    else jumpFar(use, kind === "runningLong");
  },
});
