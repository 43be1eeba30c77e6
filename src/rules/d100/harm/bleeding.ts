import { mention } from "../../../engine/text.ts";
import { allowance } from "../budget.ts";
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
import { BLEEDING, type Bleeding, type D100Fighter, type D100Table } from "../shapes/index.ts";
import { note, term, words } from "../words.ts";
import { die, stopBleeding } from "./conditions.ts";
import { gainFatigue } from "./gauges.ts";

const GRADES = {
  light: { modifier: 10, fatigue: 1 },
  heavy: { modifier: 0, fatigue: 2 },
  deadly: { modifier: -10, fatigue: 3 },
};
/** A bleeder who outlasts this many rounds after a fight has been saved one way or another. */
const MOST_ROUNDS = 20;

/** Only the worst bleeding applies. */
export function startBleeding(t: D100Table, fighter: D100Fighter, grade: Bleeding): void {
  const { system } = fighter;
  if (system.dead || BLEEDING.indexOf(grade) <= BLEEDING.indexOf(system.bleeding) || !bleeds(fighter)) return;
  system.bleeding = grade;
  if (system.turn.waiting) system.turn.halves = Math.min(system.turn.halves, allowance(fighter));
  note(t, fighter, "gains", "conditions", { args: { status: words(`status.${grade}Bleeding`) }, tone: "bad" });
}

/** The test at the end of a turn. */
export function bleed(t: D100Table, fighter: D100Fighter): void {
  const { bleeding, throatCut } = fighter.system;
  if (bleeding === "none") return;
  if (!bleeds(fighter)) return stopBleeding(t, fighter);
  const { modifier, fatigue } = GRADES[bleeding];
  const { passed, degrees } = test(
    t,
    fighter,
    "toughness",
    "bleeding",
    throatCut ? term("throatCut", -20) : term("bleeding", modifier),
  );
  if (!passed) gainFatigue(t, fighter, fatigue, "bleeding");
  else if (bleeding === "light" && degrees >= 2) stopBleeding(t, fighter);
}

const firstAid = (healer: D100Fighter): Trait => betterOf(healer, "intellect", "medicine");

export function bandage(t: D100Table, healer: D100Fighter, patient: D100Fighter): void {
  if (test(t, healer, firstAid(healer), "bandage", toolTerm(toolsFor(healer, "medicine")[0])).passed)
    stopBleeding(t, patient);
}

const canBandage = (healer: D100Fighter): boolean => !isHelpless(healer) && soundHands(healer).length > 0;

/** Plays out a bleeding with no fight running: each round the side's best healer bandages, then the wound bleeds. */
export function settleBleeding(t: D100Table, fighter: D100Fighter, company: readonly D100Fighter[]): void {
  const { system } = fighter;
  const skill = (healer: D100Fighter): number =>
    testTarget(healer, firstAid(healer), undefined, [toolTerm(toolsFor(healer, "medicine")[0])]).total;
  const rounds = t.settings.bleedingOutlastsFight && bleeds(fighter) ? MOST_ROUNDS : 0;
  for (let round = 0; system.bleeding !== "none" && round < rounds; round++) {
    const [healer] = company
      .filter((one) => (one.side === fighter.side || (one.player && fighter.player)) && canBandage(one))
      .sort((a, b) => skill(b) - skill(a));
    if (healer) {
      if (round === 0) note(t, healer, "tends", "conditions", { args: { target: mention(fighter) } });
      bandage(t, healer, fighter);
    } else if (system.bleeding !== "light" && isHelpless(fighter)) {
      note(t, fighter, "untended", "conditions", { tone: "bad" });
      return die(t, fighter);
    }
    bleed(t, fighter);
  }
  stopBleeding(t, fighter);
}
