/** Which effects and injuries a creature can suffer, given its nature and what it has already lost. */
import { armsLeft, bodyOf, legsLeft } from "./body.ts";
import { total } from "../../../engine/numbers.ts";
import type { BorneEffect, D20Occasion, FighterData, InjuryId } from "../fields/index.ts";
import { effectsOfInjury, type InjuryRow, injuryTotal } from "./injuries.ts";
import { grantOf, hasNature } from "./abilities.ts";

type Proof = readonly (BorneEffect | InjuryId | "none")[];

const BLOODLESS: Proof = ["bleeding", "pierced", "poisoned", "festeringWound"];
const FLESHLESS: Proof = [...BLOODLESS, "brokenRibs", "internalInjury"];

export function isProofAgainst(fighter: FighterData, id: Proof[number], occasion?: D20Occasion): boolean {
  if (grantOf(fighter, "immune", id, occasion)) return true;
  return hasNature(fighter, "construct")
    ? FLESHLESS.includes(id)
    : BLOODLESS.includes(id) && hasNature(fighter, "undead");
}

/** Counts the eyes physically lost. Artificial blindness does not count. */
export function eyesGone(fighter: FighterData): number {
  const all = fighter.system.injuries.map((injury) => effectsOfInjury(fighter, injury));
  return total(all.map(({ lostEyes, willSave }) => (willSave ? 0 : lostEyes)));
}

export function canSuffer(fighter: FighterData, row: InjuryRow): boolean {
  if (isProofAgainst(fighter, row.injury)) return false;
  const { lostArm, lostLeg, lostEyes, magicBlock, willSave } = effectsOfInjury(fighter, row);
  if (lostArm && armsLeft(fighter) === 0) return false;
  if ((lostLeg || row.injury === "limp") && legsLeft(fighter) === 0) return false;
  if (magicBlock && injuryTotal(fighter, "magicBlock") > 0) return false;
  return lostEyes === 0 || (willSave ? injuryTotal(fighter, "lostEyes") : eyesGone(fighter)) < bodyOf(fighter).eyes;
}
