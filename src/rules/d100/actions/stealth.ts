/** Sneaking up, cutting a throat, and carrying off the body. */
import { optionsOf } from "../../../engine/answers.ts";
import { sum, term } from "../../../engine/modifiers.ts";
import { wayTo } from "../../../engine/map/placement.ts";
import { ONE_TARGET } from "../../../engine/params.ts";
import { about, mention, text } from "../../../engine/text.ts";
import { isWalledOff } from "../../../engine/map/walls.ts";
import { hasNoticed, hasSneakedUp, isWaryOf, notice, suspect } from "../awareness.ts";
import { FREE, FULL } from "../budget.ts";
import { sees } from "../combat/defence.ts";
import { strays, travel } from "../combat/travel.ts";
import { bleeds, bonus, half, isOut, isPawn, stride } from "../derived/index.ts";
import { startBleeding } from "../harm/bleeding.ts";
import { addCondition } from "../harm/conditions.ts";
import { sureHit } from "../harm/damage.ts";
import { kill } from "../harm/dying.ts";
import { D5, rollDice } from "../dice.ts";
import { opposed, tallyLanded, test } from "../rolls.ts";
import type { D100Fighter, D100Context, D100Use, Weapon } from "../fields/index.ts";
import { updateTurnOrder } from "../turns.ts";
import { metresDetail, note } from "../log.ts";
import { defineAction } from "./define.ts";
import {
  checkNeck,
  checkOther,
  checkStrike,
  countAttack,
  difficultyParam,
  difficultyTerm,
  draw,
  itemChoice,
  weaponChoices,
} from "./params.ts";

const EARSHOT = 50;
const NOISE: Record<string, number> = { usual: 0, quiet: 10, loud: -10 };

/** Returns the degrees of success if the fighter gets closer, and otherwise how the target reacts. */
function creep(use: D100Use, alerted: boolean): number | "alerted" | "noticed" {
  const { ctx, self, target } = use;
  if (alerted) {
    const { won, degrees } = opposed(ctx, "stealth", [self, "stealth", difficultyTerm(use)], [target, "observation"]);
    return won ? degrees : "noticed";
  }
  const { passed, degrees } = test(ctx, self, "stealth", "stealth", difficultyTerm(use));
  if (passed) return degrees;
  return !isOut(target) &&
    test(ctx, target, "observation", "notice", term("d100.modifier.noise", 10 * half(degrees))).passed
    ? "noticed"
    : "alerted";
}

const sneak = defineAction({
  id: "sneak",
  group: "movement",
  rule: "movement",
  halves: FULL,
  keeps: "sneak",
  targets: ONE_TARGET,
  params: [difficultyParam],
  check(use) {
    const { ctx, self, target } = use;
    checkOther(use);
    if (hasNoticed(target, self) && sees(ctx, target, self) && !isWalledOff(ctx, target, self, "sight"))
      ctx.limit(about("d100.refused.inPlainSight", target));
    if (self.system.sneak?.target !== target.id && ctx.distance(self, target) < bonus(target, "perception") * 3)
      ctx.limit(text("d100.refused.sneakTooClose"));
  },
  run(use) {
    const { ctx, self, target } = use;
    const { system } = self;
    const alerted = isWaryOf(target, self);
    const pace = stride(self, ctx.surroundings, ctx).total;
    system.sneak = null;
    if (alerted) suspect(target, self);
    if (strays(ctx, self, pace)) return;
    const result = creep(use, alerted);
    if (typeof result === "string") {
      if (result === "noticed") notice(target, self);
      else {
        suspect(target, self);
        system.sneak = { target: target.id, alerted: true, arrived: false };
      }
      return note(ctx, target, `d100.step.${result}`, "movement");
    }
    const gap = ctx.distance(self, target);
    const metres = Math.min(pace + Math.max(0, result - 1), Math.max(0, gap - 1));
    const { halted } = travel(ctx, self, wayTo(ctx, self, target, metres, 1), Infinity);
    if (halted || hasNoticed(target, self)) return;
    const arrived = self.place && target.place ? ctx.inReach(self, target, 1) : gap - metres <= 1;
    system.sneak = { target: target.id, alerted, arrived };
    note(ctx, self, arrived ? "d100.step.sneaksUp" : "d100.step.sneaks", "movement", {
      detail: metresDetail(metres),
      tone: "good",
    });
  },
});

function stagger(ctx: D100Context, victim: D100Fighter): void {
  addCondition(ctx, victim, "slowed", 1);
  addCondition(ctx, victim, "reeling", 1);
  updateTurnOrder(ctx, victim);
}

function openThroat(ctx: D100Context, victim: D100Fighter): void {
  startBleeding(ctx, victim, "heavy");
  victim.system.throatCut = victim.system.bleeding !== "none";
  stagger(ctx, victim);
}

function catches({ ctx, self }: D100Use): boolean {
  const label = text("d100.ask.catchBody", { who: mention(self) });
  return ctx.confirm(self, { purpose: "catchBody", label, best: true }) && test(ctx, self, "agility", "balance").passed;
}

function dropBodyLoudly(use: D100Use): void {
  const { ctx, self, target } = use;
  note(ctx, target, "d100.step.thud", "melee");
  const allies = ctx
    .near(target, EARSHOT)
    .filter((other) => other !== self && other.side === target.side && !isOut(other));
  ctx.together(allies, (ally) => {
    if (test(ctx, ally, "observation", "hearing", term("d100.modifier.noise", NOISE[use.pick("noise")] ?? 0)).passed)
      note(ctx, ally, "d100.step.hears", "melee");
  });
}

function cut(use: D100Use, weapon: Weapon, outcome: number): void {
  const { ctx, self, target } = use;
  if (outcome === 1) return sureHit(ctx, self, target, weapon, { location: "head" });
  if (outcome === 2) return openThroat(ctx, target);
  if (outcome === 3) {
    if (!isPawn(target) && test(ctx, target, "toughness", "survival", term("d100.modifier.throatCut", -20)).passed)
      return openThroat(ctx, target);
    addCondition(ctx, target, "dying", 1);
    return stagger(ctx, target);
  }
  kill(ctx, target);
  if (outcome === 4 && !catches(use)) return dropBodyLoudly(use);
  self.system.carrying = target.id;
  note(ctx, self, "d100.step.catchesBody", "melee", { tone: "good" });
}

const dagger = itemChoice("weapon", text("d100.refused.noDagger"), (use) =>
  weaponChoices(use, ({ system }) => system.dagger),
);

const cutThroat = defineAction({
  id: "cutThroat",
  group: "attack",
  rule: "melee",
  halves: FULL,
  keeps: "sneak",
  attack: true,
  intent: "harm",
  targets: ONE_TARGET,
  params: [dagger.param, { name: "noise", kind: "pick", options: () => optionsOf("d100.noise", Object.keys(NOISE)) }],
  offered: dagger.any,
  check(use) {
    checkStrike(use, dagger.of(use));
    if (!bleeds(use.target)) use.ctx.refuse(about("d100.refused.noThroat", use.target));
    checkNeck(use, use.target);
    if (!hasSneakedUp(use.self, use.target)) use.ctx.limit(text("d100.refused.notSneaked"));
  },
  run(use) {
    const { ctx, self, target } = use;
    const weapon = draw(use, dagger.of(use));
    countAttack(use, weapon);
    self.system.sneak = null;
    tallyLanded(ctx, target);
    const { total, dice, term: rolled } = rollDice(ctx, self, "cutThroat", D5);
    note(ctx, self, `d100.step.throat.${total}`, "melee", { dice, sum: sum(rolled) });
    cut(use, weapon, total);
  },
});

const lowerBody = defineAction({
  id: "lowerBody",
  group: "movement",
  rule: "melee",
  halves: FREE,
  offered: ({ self }) => self.system.carrying !== "",
  run({ ctx, self }) {
    self.system.carrying = "";
    note(ctx, self, "d100.step.lowersBody", "melee");
  },
});

export const stealthActions = [sneak, cutThroat, lowerBody];
