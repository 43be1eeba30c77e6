/** Tests and opposed tests. */
import { type Sum, sum, type Term, term } from "../../engine/modifiers.ts";
import { type Label, type Text, text } from "../../engine/text.ts";
import {
  attributeOf,
  bonus,
  carries,
  copyOf,
  type Degrees,
  degreesOf,
  figureOf,
  fromOtherSide,
  hasCondition,
  isHelpless,
  occasionOfTest,
  PLAIN,
  selectorsOf,
  swapDigits,
  testTarget,
  type Trait,
  traitName,
  withAbilities,
  withStandIn,
} from "./derived/index.ts";
import type { D100Context, D100Fighter, D100Occasion } from "./fields/index.ts";
import { note, type Page } from "./log.ts";
import { surroundingsOf } from "./surroundings.ts";
import { countRoll, hasTriggers, raise, readingsOfRoll } from "./events.ts";

/** Why a test is made, labelled `d100.roll.<purpose>`, with the journal's page on it. */
const PAGES = {
  test: "tests",
  opposed: "tests",
  attack: "melee",
  shot: "ranged",
  defence: "defence",
  hearing: "surroundings",
  manoeuvre: "melee",
  grapple: "grapple",
  movement: "movement",
  balance: "movement",
  direction: "conditions",
  stealth: "movement",
  notice: "movement",
  overwatch: "ranged",
  spell: "magic",
  resist: "magic",
  pain: "pain",
  ignoreInjury: "wounds",
  survival: "wounds",
  bleeding: "conditions",
  bandage: "conditions",
  knockout: "conditions",
  shakeOff: "conditions",
  sight: "tests",
  listening: "tests",
} satisfies Record<string, Page>;
type Purpose = keyof typeof PAGES;

/** Reduces a result to what the rules go on to use. The odds try only one roll for each distinct value. */
type Reading = (result: Degrees) => number;
const IN_FULL: Reading = ({ passed, degrees }) => degrees * 2 + Number(passed);
const PASS_OR_FAIL: Reading = ({ passed }) => Number(passed);
const withMark =
  (mark: number): Reading =>
  ({ passed, degrees }) =>
    passed ? 1 + Number(degrees >= mark) : 0;

const READINGS: Partial<Record<Purpose, Reading>> = {
  defence: withMark(3),
  bleeding: withMark(2),
  hearing: PASS_OR_FAIL,
  spell: PASS_OR_FAIL,
  pain: PASS_OR_FAIL,
  ignoreInjury: PASS_OR_FAIL,
  survival: PASS_OR_FAIL,
  knockout: PASS_OR_FAIL,
};

/** Tests that are forced on a fighter, even during their own action. The command's modifier does not apply to them. */
const INVOLUNTARY: readonly Purpose[] = [
  "defence",
  "hearing",
  "overwatch",
  "direction",
  "resist",
  "pain",
  "ignoreInjury",
  "survival",
  "bleeding",
  "knockout",
];

interface Attempt {
  who: D100Fighter;
  purpose: Purpose;
  label: Text;
  target: Sum;
  trait: Trait;
  occasion: D100Occasion;
}

/** A test that has been rolled, with its die. */
export interface Tested extends Degrees {
  face: number;
}

function prepare(
  ctx: D100Context,
  who: D100Fighter,
  trait: Trait,
  purpose: Purpose,
  terms: readonly Term[],
  given = PLAIN,
  subject = traitName(who, trait),
): Attempt {
  const label = text(`d100.roll.${purpose}`, { subject });
  const forced = INVOLUNTARY.includes(purpose);
  const value = forced
    ? ctx.ruling<number>(who, {
        purpose: `${purpose}Modifier`,
        label: text("card.modifierOn", { roll: label }),
        value: 0,
      })
    : ctx.situational(who, purpose, label);
  const all = value === 0 ? terms : [...terms, { label: text("modifier.situational"), value }];
  const { actor, action, targets } = ctx.command;
  const acts = !forced && who.id === actor;
  const occasion = copyOf(given);
  occasion.ctx = ctx;
  occasion.purpose ??= purpose === "listening" ? "hearing" : purpose;
  if (acts) occasion.action ??= action;
  if (acts && targets?.[0] !== actor) occasion.other ??= ctx.find(targets?.[0]);
  const aimedAt = purpose === "attack" || purpose === "shot" ? given.other : undefined;
  const target = testTarget(who, trait, surroundingsOf(ctx, who, aimedAt), all, occasion);
  const attempt = { who, purpose, label, target, trait, occasion };
  if (who.system.borne.length > 0 || occasion.other?.system.borne.length) countAgainstConditions(ctx, attempt);
  return attempt;
}

function countAgainstConditions(ctx: D100Context, { who, trait, occasion: given }: Attempt): void {
  const occasion = occasionOfTest(who, trait, given);
  const { own, theirs } = selectorsOf(occasion);
  countRoll(ctx, who, own, occasion);
  countRoll(ctx, occasion.other, theirs, fromOtherSide(who, occasion));
}

/** A test and how it went, for abilities. */
export function outcomeOf(occasion: D100Occasion, { passed, degrees, face }: Tested): D100Occasion {
  const outcome = copyOf(occasion);
  outcome.result = passed ? "success" : "failure";
  outcome.face = face;
  outcome.degrees = degrees;
  return outcome;
}

/** Logs a die's result. Abilities may add degrees to a success. */
function read(ctx: D100Context, attempt: Attempt, face: number, target = attempt.target): Tested {
  const { who, trait, purpose, label, occasion } = attempt;
  const { passed, degrees: own } = degreesOf(face, target.total);
  const degrees =
    passed && carries(who, "modifiers", occasion)
      ? figureOf(who, "degrees", occasionOfTest(who, trait, occasion), own)
      : own;
  if (ctx.logging) {
    const outcome = passed ? "passed" : "failed";
    note(ctx, who, `d100.step.${outcome}`, PAGES[purpose], {
      args: { test: label },
      detail: text(`d100.detail.${outcome}`, { roll: face, target: target.total, n: degrees }),
      sum: target,
      dice: { faces: 100, values: [face] },
      tone: passed ? "good" : "bad",
    });
    if (degrees !== own)
      note(ctx, who, "d100.abilityLog.degrees", "tests", {
        sum: withAbilities(who, "degrees", occasionOfTest(who, trait, occasion), {
          total: own,
          terms: [{ label: text("d100.modifier.base"), value: own }],
        }),
      });
  }
  return { passed, degrees, face };
}

/** The odds take `Again` for a tied contest that starts over, so an ability's reroll has another name. */
type Repeat = "" | "Again" | "Reroll";

/** The odds tell more rolls apart than the book's `reading` does, if an ability reads more. */
function throwDie(ctx: D100Context, attempt: Attempt, reading: Reading, suffix: Repeat = ""): Tested {
  const { who, purpose, label, occasion } = attempt;
  const target = attempt.target.total;
  let reads: ReturnType<typeof readingsOfRoll> | undefined;
  const face = ctx.rollDie(who, {
    purpose: purpose + suffix,
    label,
    faces: 100,
    roll: { kind: "test", target },
    alike([die = 1]) {
      reads ??= readingsOfRoll(ctx, who, occasion);
      return reads.has("face") ? die : (reads.has("degrees") ? IN_FULL : reading)(degreesOf(die, target));
    },
  });
  return read(ctx, attempt, face);
}

/** Fires the roller's `rolled` triggers, and returns the result that stands. */
function settle(ctx: D100Context, attempt: Attempt, thrown: Tested, reading: Reading): Tested {
  const { who, trait, occasion, target } = attempt;
  if (!hasTriggers(ctx, who, occasion.through)) return thrown;
  const { reroll, amends } = raise(ctx, who, "rolled", outcomeOf(occasionOfTest(who, trait, occasion), thrown)) ?? {};
  if (reroll) note(ctx, who, "d100.abilityLog.reroll", "tests");
  const result = reroll ? throwDie(ctx, attempt, reading, "Reroll") : thrown;
  if (!amends) return result;
  const { adjust = 0, swap, succeed } = amends;
  const face = swap ? swapDigits(result.face) : result.face;
  // A roll that is made to succeed passes with no degrees.
  const by = succeed ? Math.max(adjust, face - target.total) : adjust;
  return read(ctx, attempt, face, sum(...target.terms, term("d100.modifier.abilities", by)));
}

const roll = (ctx: D100Context, attempt: Attempt, reading = READINGS[attempt.purpose] ?? IN_FULL): Tested =>
  settle(ctx, attempt, throwDie(ctx, attempt, reading), reading);

/** Tests exactly this trait, on an occasion that abilities may ask about. */
export const testOn = (
  ctx: D100Context,
  who: D100Fighter,
  trait: Trait,
  purpose: Purpose,
  occasion: D100Occasion,
  ...terms: Term[]
): Tested => roll(ctx, prepare(ctx, who, trait, purpose, terms, occasion));

/** Tests exactly this trait, with no stand-in skill. */
export const exactTest = (
  ctx: D100Context,
  who: D100Fighter,
  trait: Trait,
  purpose: Purpose,
  ...terms: Term[]
): Degrees => roll(ctx, prepare(ctx, who, trait, purpose, terms));

/** Tests a trait, or its stand-in skill if that is better. */
export const test = (ctx: D100Context, who: D100Fighter, trait: Trait, purpose: Purpose, ...terms: Term[]): Degrees =>
  exactTest(ctx, who, withStandIn(who, trait), purpose, ...terms);

/** Rolls to hit. The odds tell degrees of success apart only if the attack is `graded`. */
export const attackTest = (
  ctx: D100Context,
  who: D100Fighter,
  trait: Trait,
  purpose: Purpose,
  terms: Term[],
  item: Label,
  graded = false,
  occasion = PLAIN,
): Tested =>
  roll(
    ctx,
    prepare(ctx, who, trait, purpose, terms, occasion, item),
    graded ? ({ passed, degrees }) => (passed ? degrees : -1) : PASS_OR_FAIL,
  );

export type Contender = [who: D100Fighter, trait: Trait, ...terms: Term[]];

export interface Opposed {
  won: boolean;
  /** The degrees of success of the actor, and `against` of the defender. A failed roll has 0. */
  degrees: number;
  against: number;
}

/** Positive if the actor wins, negative if the defender does, 0 to roll again. */
function marginOf(ctx: D100Context, mine: Degrees, theirs: Degrees, tieBreak: number, hopeless: boolean): number {
  if (mine.passed !== theirs.passed) return mine.passed ? 1 : -1;
  if (mine.passed) return mine.degrees - theirs.degrees || tieBreak;
  if (hopeless) return theirs.degrees - mine.degrees || -1;
  return ctx.settings.bothFail === "fewerDegrees" ? theirs.degrees - mine.degrees || tieBreak : 0;
}

/** Abilities can make both sides tie every time. The defender then holds. */
const MOST_TRIES = 100;

export function opposed(
  ctx: D100Context,
  purpose: Purpose,
  actor: Contender,
  defender: Contender,
  given = PLAIN,
): Opposed {
  const occasion = { action: ctx.command.action, ...given, other: defender[0] };
  const attempts = [actor, defender].map(([who, trait, ...terms], index) =>
    prepare(
      ctx,
      who,
      withStandIn(who, trait),
      purpose,
      terms,
      index === 0 ? occasion : fromOtherSide(actor[0], occasion),
    ),
  );
  const tieBreak = bonus(actor[0], attributeOf(actor[1])) - bonus(defender[0], attributeOf(defender[1]));
  const hopeless = attempts.every(({ target }) => target.total < 1);
  for (let tries = 1; ; tries++) {
    const thrown: [Attempt, Tested][] = [];
    ctx.together(attempts, (attempt) =>
      thrown.push([attempt, throwDie(ctx, attempt, IN_FULL, tries > 1 ? "Again" : "")]),
    );
    const [mine, theirs] = thrown.map((one) => settle(ctx, ...one, IN_FULL)) as [Tested, Tested];
    const margin = marginOf(ctx, mine, theirs, tieBreak, hopeless) || -Number(tries >= MOST_TRIES);
    if (margin !== 0) {
      note(ctx, margin > 0 ? actor[0] : defender[0], "d100.step.wins", "tests", { tone: "good" });
      return { won: margin > 0, degrees: mine.passed ? mine.degrees : 0, against: theirs.passed ? theirs.degrees : 0 };
    }
    ctx.log({ text: text("d100.step.again"), rule: "tests" });
  }
}

/** Tells the odds of a success that allows the target no defence. */
export function tallyLanded(ctx: D100Context, target: D100Fighter): void {
  ctx.tally("hit", target);
  ctx.tally("landed", target);
}

/** An opposed physical test. A helpless target loses with no roll, and against a dazed one only the actor rolls. */
export function physicalContest(ctx: D100Context, purpose: Purpose, actor: Contender, defender: Contender): Opposed {
  const [target] = defender;
  const [who, trait, ...terms] = actor;
  let result: Opposed;
  if (isHelpless(target) || hasCondition(target, "dazed")) {
    note(ctx, target, "d100.step.unresisting", "conditions");
    const { passed, degrees } = isHelpless(target)
      ? { passed: true, degrees: 0 }
      : test(ctx, who, trait, purpose, ...terms, term("d100.modifier.targetDazed", 20));
    result = { won: passed, degrees: passed ? degrees : 0, against: 0 };
  } else result = opposed(ctx, purpose, actor, defender);
  if (result.won) tallyLanded(ctx, target);
  return result;
}
