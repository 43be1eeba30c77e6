/** Guarding, waiting and pulling oneself together. */
import { allowance, checkAble, checkSteppingIn, deed, endTurnNow, FREE, FULL, HALF, stepIn } from "../budget.ts";
import { conditionOf, shieldOf } from "../derived/index.ts";
import { lowerShield } from "../hands.ts";
import { COVERS, type D100Action, type D100Use } from "../shapes/index.ts";
import { raiseShield, shakeOffStun } from "../turns.ts";
import { metresDetail, note, optionsOf, reason, words } from "../words.ts";
import { ownShield } from "./manoeuvres.ts";
import { picked } from "./params.ts";

export const inFight = ({ t, self }: D100Use): boolean => t.isFighting(self);

const defensiveStance = deed({
  id: "defensiveStance",
  group: "defence",
  rule: "defence",
  halves: FULL,
  offered: inFight,
  run({ t, self }) {
    const { turn } = self.system;
    if (!turn.guarding) turn.reactions++;
    turn.guarding = true;
    note(t, self, "guards", "defence");
    endTurnNow(t, self);
  },
});

const tacticalAdvance = deed({
  id: "tacticalAdvance",
  group: "defence",
  rule: "defence",
  halves: HALF,
  offered: (use) => inFight(use) && shieldOf(use.self) !== undefined && !use.self.system.turn.advancing,
  check: ownShield,
  run({ t, self }) {
    raiseShield(t, self);
    note(t, self, "advances", "defence", { detail: metresDetail(self.system.turn.metres) });
  },
});

const endAdvance = deed({
  id: "lowerShield",
  group: "defence",
  rule: "defence",
  halves: FREE,
  role: "notHeld",
  offered: ({ self }) => self.system.turn.advancing,
  run({ t, self }) {
    const { turn } = self.system;
    // The half action that keeping it up took at the turn's start comes back, if nothing has been done with it.
    if (turn.upkeep && !turn.acted) turn.halves = Math.min(allowance(self), turn.halves + HALF);
    turn.upkeep = false;
    turn.metres = 0;
    lowerShield(self);
    note(t, self, "lowersShield", "defence");
  },
});

const takeCover = deed({
  id: "takeCover",
  group: "defence",
  rule: "surroundings",
  halves: FREE,
  params: [
    { name: "cover", kind: "pick", prompt: true, options: () => optionsOf("cover", ["half", "full", "none"]) },
    { name: "coverProtection", kind: "number", min: 0, max: 100, initial: ({ self }) => self.system.cover.protection },
  ],
  run(use) {
    const { t, self } = use;
    const size = picked(use, "cover", COVERS) ?? "none";
    const { cover } = self.system;
    const protection = use.number("coverProtection");
    // Naming the same cover again does not mend it.
    self.system.cover = { size, protection, wear: size !== "none" && protection === cover.protection ? cover.wear : 0 };
    note(t, self, "cover", "surroundings", { args: { cover: words(`cover.${size}`) } });
  },
});

const shakeOff = deed({
  id: "shakeOff",
  group: "other",
  rule: "conditions",
  halves: HALF,
  offered: (use) =>
    conditionOf(use.self, "stunned") !== undefined &&
    (conditionOf(use.self, "stunned")?.bash === true || !inFight(use)),
  run: ({ t, self }) => shakeOffStun(t, self),
});

const wait: D100Action = {
  ...deed({
    id: "wait",
    group: "other",
    rule: "turns",
    halves: FREE,
    offered: ({ t, self }) => t.isTurnOf(self),
    check({ t, self }) {
      if (self.system.turn.halves === 0) t.refuse(reason("noActions", self));
    },
    run({ t, self }) {
      self.system.turn.waiting = true;
      note(t, self, "waits", "turns");
      endTurnNow(t, self);
    },
  }),
  cost: ({ self }) => words(self.system.turn.halves === HALF ? "cost.half" : "cost.full"),
};

const cutIn: D100Action = {
  id: "stepIn",
  group: "timing",
  rule: "turns",
  offered: ({ t, self }) => self.system.overwatch !== null || (self.system.turn.waiting && t.isFighting(self)),
  check({ t, self }) {
    checkAble(t, self);
    if (t.isFighting(self)) checkSteppingIn(t);
  },
  run({ t, self }) {
    const { system } = self;
    if (system.overwatch) system.turn.halves = allowance(self);
    system.overwatch = null;
    note(t, self, "stepsIn", "turns");
    stepIn(t, self);
  },
};

export const defenceActions = [defensiveStance, tacticalAdvance, endAdvance, takeCover];
export const timingActions = [cutIn, shakeOff, wait];
