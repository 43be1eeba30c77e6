/** The special actions that need no item, and getting up or putting out a fire. */
import { surroundingsAt } from "../../../engine/map/zones.ts";
import { inFight, ONE_TARGET } from "../../../engine/params.ts";
import { areEnemies } from "../../../engine/state.ts";
import { about, mention, text } from "../../../engine/text.ts";
import { nextTurn } from "../../../engine/turns.ts";
import { checkOther, checkReach } from "../combat/targets.ts";
import { noticeEachOther } from "../awareness.ts";
import { startGuarding } from "../links.ts";
import { checkPrice } from "../budget.ts";
import { contest, roll, tallyAttempt } from "../rolls.ts";
import { hasEffect, isGrounded, isStable, isStanding } from "../derived/index.ts";
import { heal } from "../harm/dying.ts";
import { addPending, removeEffect } from "../harm/conditions.ts";
import { checkArms } from "../hands.ts";
import { note } from "../log.ts";
import { isUsed, type Once, useUp } from "../once-per-fight.ts";
import { restore } from "../harm/gauges.ts";
import { type D20Action, type D20Use, POOLS } from "../fields/index.ts";
import { checkFree } from "../combat/travel.ts";
import { type ActionDefinition, defineAction } from "./define.ts";
import { eitherAction, spendParam } from "./params.ts";

const RESTS = 2;

const special = (definition: Omit<ActionDefinition, "rule"> & Partial<ActionDefinition>): D20Action =>
  defineAction({ group: "special", rule: "special", ...definition });

function checkAdjacent({ ctx, self, target }: D20Use): void {
  checkOther(ctx, self, target);
  checkReach(ctx, self, target, ctx.settings.reach.melee);
}

/** Guards against helping an enemy, who is often still targeted from the last attack. */
function checkAlly({ ctx, self, target }: D20Use): void {
  if (areEnemies(self, target)) ctx.limit(about("d20.refused.notAlly", target));
}

function checkOncePerFight(use: D20Use, what: Once): void {
  if (isUsed(use.ctx, use.self, what)) use.ctx.limit(text("d20.refused.oncePerFight"));
  checkOther(use.ctx, use.self, use.target);
}

/** The Demoralise action. The Menacing Blows technique reuses it, and shares its limit of once a fight. */
export const demoralising: Pick<ActionDefinition, "attack" | "targets" | "check" | "run"> = {
  attack: true,
  targets: ONE_TARGET,
  check(use) {
    checkOncePerFight(use, "demoralised");
    if (!isStanding(use.target)) use.ctx.refuse(about("d20.refused.down", use.target));
  },
  run(use) {
    const { ctx, self, target } = use;
    useUp(ctx, self, target, "demoralised");
    noticeEachOther(self, target);
    const threat = roll(ctx, self, {
      purpose: "demoralise",
      label: text("d20.action.demoralise.name"),
      rule: "special",
      basis: { kind: "other", attribute: "det", activity: "intimidation", action: true },
    });
    const basis = { kind: "other", attribute: "det", occasion: { status: "demoralised" } } as const;
    const result = contest(ctx, threat, target, {
      purpose: "resist",
      label: text("d20.roll.resist"),
      rule: "special",
      basis,
    });
    tallyAttempt(ctx, target, result);
    if (!result.won && !ctx.isFighting(self)) self.system.bout.early.failedAt = ctx.world.time;
    if (result.won) addPending(ctx, target, "demoralised", self);
    else note(ctx, target, "d20.log.unshaken", "special", { tone: "good" });
  },
};

const quickRest = special({
  id: "quickRest",
  price: "attack",
  offered: inFight,
  check({ ctx, self }) {
    const { rests, spent } = self.system.bout;
    if (rests >= RESTS) ctx.limit(text("d20.refused.twicePerFight"));
    else if (POOLS.every((pool) => spent[pool] < 2)) ctx.limit(text("d20.refused.nothingToRegain"));
  },
  run({ ctx, self }) {
    const { bout } = self.system;
    bout.rests++;
    note(ctx, self, "d20.log.rests", "special");
    for (const pool of POOLS) {
      restore(ctx, self, pool, Math.floor(bout.spent[pool] / 2));
      bout.spent[pool] = 0;
    }
  },
});

const motivate = special({
  id: "motivate",
  intent: "help",
  price: "attack",
  targets: ONE_TARGET,
  check(use) {
    checkOncePerFight(use, "motivated");
    checkAlly(use);
  },
  run(use) {
    useUp(use.ctx, use.self, use.target, "motivated");
    addPending(use.ctx, use.target, "motivated");
  },
});

const help = special({
  id: "help",
  intent: "help",
  price: eitherAction,
  params: [spendParam],
  targets: ONE_TARGET,
  check(use) {
    const { ctx, self, target } = use;
    checkArms(ctx, self);
    checkAdjacent(use);
    if (!isStable(target) && !(isStanding(target) && hasEffect(target, "dominated")))
      ctx.refuse(text("d20.refused.noHelpNeeded"));
  },
  run({ ctx, self, target }) {
    note(ctx, self, "d20.log.helps", "special", { args: { target: mention(target) } });
    removeEffect(ctx, target, "dominated");
    if (isStable(target)) heal(ctx, target, ctx.settings.recovery.helped);
  },
});

const callForHelp = special({
  id: "callForHelp",
  intent: "help",
  rule: "turns",
  price: "full",
  targets: [0, Infinity],
  offered: inFight,
  run({ ctx, self, targets }) {
    note(ctx, self, "d20.log.calls", "turns");
    for (const called of targets.filter(({ system: { bout } }) => bout.frozen || bout.waiting > 0)) {
      Object.assign(called.system.bout, { frozen: false, waiting: 0 });
      note(ctx, called, "d20.log.comesIn", "turns");
    }
  },
});

/** Skipping a turn needs no check against pain, so it does not use `defineAction`. */
const skipTurn: D20Action = {
  id: "skipTurn",
  group: "special",
  rule: "special",
  offered: ({ ctx, self }) => ctx.isTurnOf(self) && isStanding(self),
  cost: () => text("d20.cost.turn"),
  check({ ctx, self }) {
    checkPrice(ctx, self, { cost: "free" });
    if (!self.system.turn.move || !self.system.turn.attack) ctx.limit(text("d20.refused.alreadyActed"));
  },
  run({ ctx, self }) {
    const { system } = self;
    system.pending = system.pending.filter(({ id }) => id !== "parried" && id !== "countered" && id !== "dodged");
    system.turn.move = system.turn.attack = false;
    note(ctx, self, "d20.log.skips", "special");
    if (ctx.fight) nextTurn(ctx, ctx.fight);
  },
};

function stance(id: string, flag: "totalDefence" | "inCover"): D20Action {
  return special({
    id,
    price: "full",
    group: "defence",
    offered: (use) => !use.self.system.stance[flag] && (flag === "inCover" || inFight(use)),
    check({ ctx, self }) {
      if (flag === "inCover") checkFree(ctx, self);
    },
    run({ ctx, self }) {
      self.system.stance[flag] = true;
      note(ctx, self, `d20.log.${flag}`, "special");
    },
  });
}

const guard = special({
  id: "guard",
  intent: "help",
  group: "defence",
  price: "attack",
  targets: ONE_TARGET,
  offered: inFight,
  check(use) {
    checkFree(use.ctx, use.self);
    checkAdjacent(use);
    checkAlly(use);
  },
  run: ({ ctx, self, target }) => startGuarding(ctx, self, target),
});

const markCover = special({
  id: "markCover",
  group: "defence",
  rule: "defence",
  price: "free",
  offered: ({ ctx, self: { system, place } }) =>
    !surroundingsAt(ctx, place).cover && !system.stance.nearCover && !system.stance.inCover,
  run({ ctx, self }) {
    self.system.stance.nearCover = true;
    note(ctx, self, "d20.log.nearCover", "defence");
  },
});

const leaveCover = special({
  id: "leaveCover",
  group: "defence",
  price: "free",
  offered: ({ self }) => self.system.stance.inCover,
  run({ ctx, self }) {
    Object.assign(self.system.stance, { inCover: false, nearCover: true });
    note(ctx, self, "d20.log.leavesCover", "special");
  },
});

export const standUp = special({
  id: "standUp",
  group: "movement",
  rule: "effects",
  price: ({ self }) => ({ cost: hasEffect(self, "dominated") ? "full" : "move" }),
  offered: ({ self }) => isGrounded(self),
  run({ ctx, self }) {
    removeEffect(ctx, self, "dominated");
    removeEffect(ctx, self, "prone");
  },
});

const putOut = special({
  id: "putOut",
  rule: "effects",
  price: "attack",
  offered: ({ self }) => hasEffect(self, "burning"),
  run: ({ ctx, self }) => removeEffect(ctx, self, "burning"),
});

export const defenceActions = [
  stance("totalDefence", "totalDefence"),
  guard,
  stance("takeCover", "inCover"),
  markCover,
  leaveCover,
];

export const specialActions = [
  putOut,
  quickRest,
  special({ id: "demoralise", price: "attack", ...demoralising }),
  motivate,
  help,
  callForHelp,
  skipTurn,
];
