import { optionsOf } from "../../../engine/answers.ts";
import { metresLeft } from "../../../engine/map/grid.ts";
import { walkTowardsLying } from "../../../engine/dropped-items.ts";
import { checkPath, costOfPath, stepsOfPath } from "../../../engine/map/path.ts";
import { inFight, pickedIfAny } from "../../../engine/params.ts";
import { about, text } from "../../../engine/text.ts";
import { checkAble, checkAllowed, checkBudget, costLabel, FREE, FULL, HALF, interruptTasks, spend } from "../budget.ts";
import { leaveSpot, provoke, provokedBy, strays, travel } from "../combat/travel.ts";
import { isAlert, mustCrawl, speed, stride } from "../derived/index.ts";
import { knockProne } from "../harm/conditions.ts";
import { grappleOf } from "../links.ts";
import { test } from "../rolls.ts";
import { type D100Action, type D100Use, type Posture, POSTURES } from "../fields/index.ts";
import { metresDetail, note } from "../log.ts";
import { defineAction } from "./define.ts";
import { checkCanRun, effortOf, effortParam } from "./params.ts";
import { raise } from "../events.ts";

/** Tolerance on distances, because the cells of a map in feet are slightly over 1.5 m. */
const SLACK = 1.02;

const metresOf = (use: D100Use): number => costOfPath(use.ctx, use.self) ?? use.number("metres");

/** How many strides the move costs, beyond the metres already paid for or granted. A stride is a half action's move. */
function stridesFor({ ctx, self }: D100Use, metres: number): number {
  const { turn } = self.system;
  return Math.max(
    0,
    Math.ceil((metres / SLACK - turn.metres - turn.freeMetres) / stride(self, ctx.surroundings, ctx).total),
  );
}

const halvesFor = (use: D100Use, metres: number): number =>
  stridesFor(use, metres) * (use.self.system.carrying ? FULL : HALF);

function pay(use: D100Use, metres: number): void {
  const { ctx, self } = use;
  const { turn } = self.system;
  if (!ctx.isFighting(self)) return;
  const bought = stridesFor(use, metres) * stride(self, ctx.surroundings, ctx).total;
  const free = Math.min(metres, turn.freeMetres);
  const halves = halvesFor(use, metres);
  const affordable = halves <= turn.halves;
  spend(ctx, self, halves);
  turn.acted ||= ctx.isTurnOf(self);
  turn.freeMetres = metresLeft(turn.freeMetres - free);
  turn.metres = affordable ? metresLeft(turn.metres + bought - (metres - free)) : 0;
}

/** How many of a move's steps lie within its first `safe` metres. */
const safeSteps = (steps: number, safe: number, metres: number): number =>
  metres > 0 ? Math.floor((steps * safe) / metres) : 0;

const move: D100Action = {
  id: "move",
  group: "movement",
  rule: "movement",
  targets: [0, Infinity],
  params: [
    {
      name: "metres",
      kind: "number",
      prompt: true,
      min: 0,
      max: 10000,
      step: 0.5,
      initial: ({ ctx, self }) =>
        self.system.turn.freeMetres + self.system.turn.metres || stride(self, ctx.surroundings, ctx).total,
    },
    { name: "leaving", kind: "flag" },
  ],
  cost: (use) =>
    use.self.place && !use.ctx.command.path ? text("d100.cost.move") : costLabel(halvesFor(use, metresOf(use))),
  provokes(use) {
    const { ctx, self } = use;
    const steps = stepsOfPath(ctx, self);
    return provokedBy(ctx, self, steps, safeSteps(steps.length, self.system.turn.freeMetres * SLACK, metresOf(use)));
  },
  check(use) {
    const { ctx, self } = use;
    checkAble(ctx, self);
    checkAllowed(ctx, self, "moving");
    if (grappleOf(ctx, self)) ctx.refuse(about("d100.refused.grappling", self));
    if (ctx.map && self.place && !ctx.command.path) ctx.refuse(text("d100.refused.dragToken"));
    checkPath(ctx, self, ctx.find(self.system.carrying));
    const halves = halvesFor(use, metresOf(use));
    if (ctx.isTurnOf(self) && halves > self.system.turn.halves) ctx.limit(about("d100.refused.tooFar", self));
    else checkBudget(ctx, self, halves);
  },
  run(use) {
    const { ctx, self } = use;
    const { system } = self;
    const { turn } = system;
    const metres = metresOf(use);
    const steps = stepsOfPath(ctx, self);
    const from = self.place;
    const safe = turn.freeMetres * SLACK;
    // A side-step is part of a dodge, so it interrupts nothing.
    if (metres > safe) interruptTasks(ctx, self, "carrying");
    if (halvesFor(use, metres) > FREE) turn.steadied = false;
    if (mustCrawl(self)) knockProne(ctx, self);
    pay(use, metres);
    if (strays(ctx, self, metres)) return;
    note(ctx, self, `d100.step.moves.${system.posture}`, "movement", { detail: metresDetail(metres) });
    if (!from && use.flag("leaving") && metres > safe) for (const enemy of use.targets) provoke(ctx, enemy, self);
    const { taken, halted } = travel(ctx, self, steps, safeSteps(steps.length, safe, metres));
    if (ctx.isTurnOf(self))
      system.runUp = halted || system.posture !== "standing" ? 0 : metresLeft(system.runUp + metres);
    if (!from) walkTowardsLying(self, metres);
    const body = ctx.find(system.carrying);
    if (body?.place && from && taken > 0) body.place = { ...(steps[taken - 2] ?? from), size: body.place.size };
    if (!halted) return void raise(ctx, self, "moved");
    note(ctx, self, "d100.step.halts", "movement", { tone: "bad" });
    // A fighter who was halted but is still standing keeps the metres not yet covered.
    if (ctx.isFighting(self) && isAlert(self) && system.posture !== "prone")
      turn.metres = metresLeft(turn.metres + metres * (1 - taken / steps.length));
  },
};

const sprint = defineAction({
  id: "sprint",
  group: "movement",
  rule: "movement",
  halves: FULL,
  offered: inFight,
  check: checkCanRun,
  run({ ctx, self }) {
    const metres = speed(self, "sprint", ctx.surroundings, ctx).total;
    Object.assign(self.system.turn, { sprinting: true, metres });
    note(ctx, self, "d100.step.sprints", "movement", { detail: metresDetail(metres) });
  },
});

const disengage = defineAction({
  id: "disengage",
  group: "defence",
  rule: "defence",
  halves: effortOf,
  params: [effortParam],
  offered: inFight,
  run(use) {
    const { ctx, self } = use;
    const { turn } = self.system;
    const metres = stride(self, ctx.surroundings, ctx).total;
    const clean = effortOf(use) === FULL || turn.escaped || test(ctx, self, "acrobatics", "movement").passed;
    turn[clean ? "freeMetres" : "metres"] += metres;
    note(ctx, self, clean ? "d100.step.disengages" : "d100.step.disengagesBadly", "defence", {
      detail: metresDetail(metres),
      tone: clean ? "good" : "bad",
    });
  },
});

const postureOf = (use: D100Use): Posture => pickedIfAny(use, "posture", POSTURES) ?? "standing";

const changePosture = defineAction({
  id: "changePosture",
  group: "movement",
  rule: "surroundings",
  role: "notHeld",
  halves: (use) =>
    postureOf(use) === "prone"
      ? FREE
      : postureOf(use) === "standing" && use.self.system.posture === "prone"
        ? FULL
        : HALF,
  params: [
    {
      name: "posture",
      kind: "pick",
      spread: true,
      options: ({ self }) =>
        optionsOf(
          "d100.posture",
          POSTURES.filter((one) => one !== self.system.posture),
        ),
    },
  ],
  check(use) {
    if (postureOf(use) === "standing" && mustCrawl(use.self)) use.ctx.limit(about("d100.refused.mustCrawl", use.self));
  },
  run(use) {
    const { ctx, self } = use;
    Object.assign(self.system, { posture: postureOf(use), mounted: false, runUp: 0 });
    Object.assign(self.system.turn, { metres: 0, freeMetres: 0 });
    note(ctx, self, `d100.step.posture.${postureOf(use)}`, "surroundings");
  },
});

const mount = defineAction({
  id: "mount",
  group: "movement",
  rule: "movement",
  halves: HALF,
  offered: ({ self }) => self.system.posture === "standing",
  run({ ctx, self }) {
    self.system.mounted = !self.system.mounted;
    leaveSpot(self);
    note(ctx, self, self.system.mounted ? "d100.step.mounts" : "d100.step.dismounts", "movement");
  },
});

export const movementActions = [move, changePosture, sprint, disengage, mount];
