/** Defensive stances, cover, waiting, and shaking off a stun. */
import { optionsOf } from "../../../engine/answers.ts";
import { inFight, pickedIfAny } from "../../../engine/params.ts";
import { about, text } from "../../../engine/text.ts";
import { halvesPerTurn, checkAble, checkSteppingIn, endTurnNow, FREE, FULL, HALF, stepIn } from "../budget.ts";
import { conditionOf, shieldOf } from "../derived/index.ts";
import { lowerShield } from "../hands.ts";
import { COVERS, type D100Action } from "../fields/index.ts";
import { raiseShield, shakeOffStun } from "../turns.ts";
import { metresDetail, note } from "../log.ts";
import { defineAction } from "./define.ts";
import { ownShield } from "./manoeuvres.ts";

const defensiveStance = defineAction({
  id: "defensiveStance",
  group: "defence",
  rule: "defence",
  halves: FULL,
  offered: inFight,
  run({ ctx, self }) {
    const { turn } = self.system;
    if (!turn.guarding) turn.reactions++;
    turn.guarding = true;
    note(ctx, self, "d100.step.guards", "defence");
    endTurnNow(ctx, self);
  },
});

const tacticalAdvance = defineAction({
  id: "tacticalAdvance",
  group: "defence",
  rule: "defence",
  halves: HALF,
  offered: (use) => inFight(use) && shieldOf(use.self) !== undefined && !use.self.system.turn.advancing,
  check: ownShield,
  run({ ctx, self }) {
    raiseShield(ctx, self);
    note(ctx, self, "d100.step.advances", "defence", { detail: metresDetail(self.system.turn.metres) });
  },
});

const endAdvance = defineAction({
  id: "lowerShield",
  group: "defence",
  rule: "defence",
  halves: FREE,
  role: "notHeld",
  offered: ({ self }) => self.system.turn.advancing,
  run({ ctx, self }) {
    const { turn } = self.system;
    // Refund the half action paid for the advance at the turn's start, if the fighter has not acted since.
    if (turn.upkeep && !turn.acted) turn.halves = Math.min(halvesPerTurn(self), turn.halves + HALF);
    turn.upkeep = false;
    turn.metres = 0;
    lowerShield(self);
    note(ctx, self, "d100.step.lowersShield", "defence");
  },
});

const takeCover = defineAction({
  id: "takeCover",
  group: "defence",
  rule: "surroundings",
  halves: FREE,
  params: [
    { name: "cover", kind: "pick", prompt: true, options: () => optionsOf("d100.cover", ["half", "full", "none"]) },
    { name: "coverProtection", kind: "number", min: 0, max: 100, initial: ({ self }) => self.system.cover.protection },
  ],
  run(use) {
    const { ctx, self } = use;
    const size = pickedIfAny(use, "cover", COVERS) ?? "none";
    const { cover } = self.system;
    const protection = use.number("coverProtection");
    // Choosing the same cover again keeps its wear.
    self.system.cover = { size, protection, wear: size !== "none" && protection === cover.protection ? cover.wear : 0 };
    note(ctx, self, "d100.step.cover", "surroundings", { args: { cover: text(`d100.cover.${size}`) } });
  },
});

const shakeOff = defineAction({
  id: "shakeOff",
  group: "other",
  rule: "conditions",
  halves: HALF,
  offered: (use) =>
    conditionOf(use.self, "stunned") !== undefined &&
    (conditionOf(use.self, "stunned")?.bash === true || !inFight(use)),
  run: ({ ctx, self }) => shakeOffStun(ctx, self),
});

const wait: D100Action = {
  ...defineAction({
    id: "wait",
    group: "other",
    rule: "turns",
    halves: FREE,
    offered: ({ ctx, self }) => ctx.isTurnOf(self),
    check({ ctx, self }) {
      if (self.system.turn.halves === 0) ctx.refuse(about("d100.refused.noActions", self));
    },
    run({ ctx, self }) {
      self.system.turn.waiting = true;
      note(ctx, self, "d100.step.waits", "turns");
      endTurnNow(ctx, self);
    },
  }),
  cost: ({ self }) => text(self.system.turn.halves === HALF ? "d100.cost.half" : "d100.cost.full"),
};

const stepInAction: D100Action = {
  id: "stepIn",
  group: "timing",
  rule: "turns",
  offered: ({ ctx, self }) => self.system.overwatch !== null || (self.system.turn.waiting && ctx.isFighting(self)),
  check({ ctx, self }) {
    checkAble(ctx, self);
    if (ctx.isFighting(self)) checkSteppingIn(ctx);
  },
  run({ ctx, self }) {
    const { system } = self;
    if (system.overwatch) system.turn.halves = halvesPerTurn(self);
    system.overwatch = null;
    note(ctx, self, "d100.step.stepsIn", "turns");
    stepIn(ctx, self);
  },
};

export const defenceActions = [defensiveStance, tacticalAdvance, endAdvance, takeCover];
export const timingActions = [stepInAction, shakeOff, wait];
