/** Sneaking up, cutting a throat, and carrying off the body. */
import { sum } from "../../../engine/modifiers.ts";
import { wayTo } from "../../../engine/placement.ts";
import { mention } from "../../../engine/text.ts";
import { isWalledOff } from "../../../engine/walls.ts";
import { hasNoticed, hasSneakedUp, isWaryOf, notice, suspect } from "../awareness.ts";
import { deed, FREE, FULL } from "../budget.ts";
import { sees } from "../combat/defence.ts";
import { strays, travel } from "../combat/travel.ts";
import { bleeds, bonus, half, isOut, isPawn, stride } from "../derived/index.ts";
import { startBleeding } from "../harm/bleeding.ts";
import { addCondition, die } from "../harm/conditions.ts";
import { sureHit } from "../harm/hit.ts";
import { D5, opposed, rollDice, tallyLanded, test } from "../rolls.ts";
import type { D100Fighter, D100Table, D100Use, Weapon } from "../shapes/index.ts";
import { reseat } from "../turns.ts";
import { metresDetail, note, optionsOf, reason, term, words } from "../words.ts";
import {
  checkOther,
  checkStrike,
  countAttack,
  difficultyParam,
  difficultyTerm,
  ONE,
  picker,
  takeUp,
  weaponsOf,
} from "./params.ts";

const EARSHOT = 50;
const NOISE: Record<string, number> = { usual: 0, quiet: 10, loud: -10 };

/** The sneak's DoS if it gains ground; otherwise what the target makes of it. */
function creep(use: D100Use, alerted: boolean): number | "alerted" | "noticed" {
  const { t, self, target } = use;
  if (alerted) {
    const { won, degrees } = opposed(t, "stealth", [self, "stealth", difficultyTerm(use)], [target, "observation"]);
    return won ? degrees : "noticed";
  }
  const { passed, degrees } = test(t, self, "stealth", "stealth", difficultyTerm(use));
  if (passed) return degrees;
  return !isOut(target) && test(t, target, "observation", "notice", term("noise", 10 * half(degrees))).passed
    ? "noticed"
    : "alerted";
}

const sneak = deed({
  id: "sneak",
  group: "movement",
  rule: "movement",
  halves: FULL,
  keeps: "sneak",
  targets: ONE,
  params: [difficultyParam],
  check(use) {
    const { t, self, target } = use;
    checkOther(use);
    if (hasNoticed(target, self) && sees(t, target, self) && !isWalledOff(t, target, self))
      t.limit(reason("inPlainSight", target));
    if (self.system.sneak?.target !== target.id && t.distance(self, target) < bonus(target, "perception") * 3)
      t.limit(reason("sneakTooClose"));
  },
  run(use) {
    const { t, self, target } = use;
    const { system } = self;
    const alerted = isWaryOf(target, self);
    const pace = stride(self, t.surroundings).total;
    system.sneak = null;
    if (alerted) suspect(target, self);
    if (strays(t, self, pace)) return;
    const result = creep(use, alerted);
    if (typeof result === "string") {
      if (result === "noticed") notice(target, self);
      else {
        suspect(target, self);
        system.sneak = { target: target.id, alerted: true, arrived: false };
      }
      return note(t, target, result, "movement");
    }
    const gap = t.distance(self, target);
    const metres = Math.min(pace + Math.max(0, result - 1), Math.max(0, gap - 1));
    const { halted } = travel(t, self, wayTo(t, self, target, metres, 1), Infinity);
    if (halted || hasNoticed(target, self)) return;
    const arrived = self.place && target.place ? t.inReach(self, target, 1) : gap - metres <= 1;
    system.sneak = { target: target.id, alerted, arrived };
    note(t, self, arrived ? "sneaksUp" : "sneaks", "movement", { detail: metresDetail(metres), tone: "good" });
  },
});

function stagger(t: D100Table, victim: D100Fighter): void {
  addCondition(t, victim, "slowed", 1);
  addCondition(t, victim, "reeling", 1);
  reseat(t, victim);
}

function openThroat(t: D100Table, victim: D100Fighter): void {
  startBleeding(t, victim, "heavy");
  victim.system.throatCut = victim.system.bleeding !== "none";
  stagger(t, victim);
}

function catches({ t, self }: D100Use): boolean {
  const label = words("ask.catchBody", { who: mention(self) });
  return t.confirm(self, { purpose: "catchBody", label, best: true }) && test(t, self, "agility", "balance").passed;
}

function thud(use: D100Use): void {
  const { t, self, target } = use;
  note(t, target, "thud", "melee");
  const allies = t
    .near(target, EARSHOT)
    .filter((other) => other !== self && other.side === target.side && !isOut(other));
  t.together(allies, (ally) => {
    if (test(t, ally, "observation", "hearing", term("noise", NOISE[use.pick("noise")] ?? 0)).passed)
      note(t, ally, "hears", "melee");
  });
}

function cut(use: D100Use, weapon: Weapon, outcome: number): void {
  const { t, self, target } = use;
  if (outcome === 1) return sureHit(t, self, target, weapon, { location: "head" });
  if (outcome === 2) return openThroat(t, target);
  if (outcome === 3) {
    if (!isPawn(target) && test(t, target, "toughness", "survival", term("throatCut", -20)).passed)
      return openThroat(t, target);
    addCondition(t, target, "dying", 1);
    return stagger(t, target);
  }
  die(t, target);
  if (outcome === 4 && !catches(use)) return thud(use);
  self.system.carrying = target.id;
  note(t, self, "catchesBody", "melee", { tone: "good" });
}

const dagger = picker("weapon", "noDagger", (use) => weaponsOf(use, ({ system }) => system.dagger));

const cutThroat = deed({
  id: "cutThroat",
  group: "attack",
  rule: "melee",
  halves: FULL,
  keeps: "sneak",
  attack: true,
  intent: "harm",
  targets: ONE,
  params: [dagger.param, { name: "noise", kind: "pick", options: () => optionsOf("noise", Object.keys(NOISE)) }],
  offered: dagger.any,
  check(use) {
    checkStrike(use, dagger.of(use));
    if (!bleeds(use.target)) use.t.refuse(reason("noThroat", use.target));
    if (!hasSneakedUp(use.self, use.target)) use.t.limit(reason("notSneaked"));
  },
  run(use) {
    const { t, self, target } = use;
    const weapon = takeUp(use, dagger.of(use));
    countAttack(use, weapon);
    self.system.sneak = null;
    tallyLanded(t, target);
    const { total, dice, term: rolled } = rollDice(t, self, "cutThroat", D5);
    note(t, self, `throat.${total}`, "melee", { dice, sum: sum(rolled) });
    cut(use, weapon, total);
  },
});

const lowerBody = deed({
  id: "lowerBody",
  group: "movement",
  rule: "melee",
  halves: FREE,
  offered: ({ self }) => self.system.carrying !== "",
  run({ t, self }) {
    self.system.carrying = "";
    note(t, self, "lowersBody", "melee");
  },
});

export const stealthActions = [sneak, cutThroat, lowerBody];
