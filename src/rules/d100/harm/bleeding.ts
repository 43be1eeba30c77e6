import { term } from "../../../engine/modifiers.ts";
import { mention, text } from "../../../engine/text.ts";
import { halvesPerTurn } from "../budget.ts";
import {
  betterOf,
  bleeds,
  isHelpless,
  soundHands,
  testTarget,
  toolsFor,
  toolTerm,
  type Trait,
} from "../derived/index.ts";
import { test } from "../rolls.ts";
import { BLEEDING, type Bleeding, type D100Fighter, type D100Context } from "../fields/index.ts";
import { note } from "../log.ts";
import { isImmune, raiseAfflicted, stopBleeding } from "./conditions.ts";
import { kill } from "./dying.ts";
import { gainFatigue } from "./gauges.ts";

const GRADES = {
  light: { modifier: 10, fatigue: 1 },
  heavy: { modifier: 0, fatigue: 2 },
  deadly: { modifier: -10, fatigue: 3 },
};
/** The most rounds of bleeding played out after a fight. A fighter who survives them stops bleeding. */
const MOST_ROUNDS = 20;

/** Only the worst bleeding applies. */
export function startBleeding(ctx: D100Context, fighter: D100Fighter, grade: Bleeding): void {
  const { system } = fighter;
  if (system.dead || BLEEDING.indexOf(grade) <= BLEEDING.indexOf(system.bleeding) || !bleeds(fighter)) return;
  if (isImmune(ctx, fighter, `${grade}Bleeding`, "bleeding")) return;
  system.bleeding = grade;
  if (system.turn.waiting) system.turn.halves = Math.min(system.turn.halves, halvesPerTurn(fighter, ctx));
  note(ctx, fighter, "d100.step.gains", "conditions", {
    args: { status: text(`d100.status.${grade}Bleeding`) },
    tone: "bad",
  });
  raiseAfflicted(ctx, fighter, `${grade}Bleeding`, "bleeding");
}

/** Rolls the bleeding test at the end of a turn. */
export function bleed(ctx: D100Context, fighter: D100Fighter): void {
  const { bleeding, throatCut } = fighter.system;
  if (bleeding === "none") return;
  if (!bleeds(fighter)) return stopBleeding(ctx, fighter);
  const { modifier, fatigue } = GRADES[bleeding];
  const { passed, degrees } = test(
    ctx,
    fighter,
    "toughness",
    "bleeding",
    throatCut ? term("d100.modifier.throatCut", -20) : term("d100.modifier.bleeding", modifier),
  );
  if (!passed) gainFatigue(ctx, fighter, fatigue, "bleeding");
  else if (bleeding === "light" && degrees >= 2) stopBleeding(ctx, fighter);
}

const firstAid = (healer: D100Fighter): Trait => betterOf(healer, "intellect", "medicine");

export function bandage(ctx: D100Context, healer: D100Fighter, patient: D100Fighter): void {
  if (test(ctx, healer, firstAid(healer), "bandage", toolTerm(toolsFor(healer, "medicine")[0])).passed)
    stopBleeding(ctx, patient);
}

const canBandage = (healer: D100Fighter): boolean => !isHelpless(healer) && soundHands(healer).length > 0;

/** Resolves bleeding outside a fight. Each round the side's best healer tries to bandage, and then the wound bleeds. */
export function settleBleeding(ctx: D100Context, fighter: D100Fighter, company: readonly D100Fighter[]): void {
  const { system } = fighter;
  const skill = (healer: D100Fighter): number =>
    testTarget(healer, firstAid(healer), undefined, [toolTerm(toolsFor(healer, "medicine")[0])]).total;
  const rounds = ctx.settings.bleedingOutlastsFight && bleeds(fighter) ? MOST_ROUNDS : 0;
  for (let round = 0; system.bleeding !== "none" && round < rounds; round++) {
    const [healer] = company
      .filter((one) => (one.side === fighter.side || (one.player && fighter.player)) && canBandage(one))
      .sort((a, b) => skill(b) - skill(a));
    if (healer) {
      if (round === 0) note(ctx, healer, "d100.step.tends", "conditions", { args: { target: mention(fighter) } });
      bandage(ctx, healer, fighter);
    } else if (system.bleeding !== "light" && isHelpless(fighter)) {
      note(ctx, fighter, "d100.step.untended", "conditions", { tone: "bad" });
      return kill(ctx, fighter);
    }
    bleed(ctx, fighter);
  }
  stopBleeding(ctx, fighter);
}
