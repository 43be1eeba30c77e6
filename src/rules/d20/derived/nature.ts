/** What a creature can suffer, by what it is and by what it has already lost. */
import { total } from "../../../engine/numbers.ts";
import type { Body, BorneEffect, InjuryId } from "../shapes/index.ts";
import { effectsOfInjury, type InjuryRow, injuryTotal } from "./injuries.ts";

type Proof = readonly (BorneEffect | InjuryId | "none")[];

const BLOODLESS: Proof = ["bleeding", "pierced", "poisoned", "festeringWound"];
const FLESHLESS: Proof = [...BLOODLESS, "brokenRibs", "internalInjury"];

export function isProofAgainst({ system: { nature } }: Body, id: Proof[number]): boolean {
  return nature.construct ? FLESHLESS.includes(id) : nature.undead && BLOODLESS.includes(id);
}

/** Artificial blindness leaves the eyes in place. */
export function eyesGone(body: Body): number {
  const all = body.system.injuries.map((injury) => effectsOfInjury(body, injury));
  return total(all.map(({ lostEyes, willSave }) => (willSave ? 0 : lostEyes)));
}

export function canSuffer(body: Body, row: InjuryRow): boolean {
  if (isProofAgainst(body, row.injury)) return false;
  const { lostArm, lostLeg, lostEyes, magicBlock, willSave } = effectsOfInjury(body, row);
  if (lostArm && injuryTotal(body, "lostArm") >= 2) return false;
  if ((lostLeg || row.injury === "limp") && injuryTotal(body, "lostLeg") >= 2) return false;
  if (magicBlock && injuryTotal(body, "magicBlock") > 0) return false;
  return lostEyes === 0 || (willSave ? injuryTotal(body, "lostEyes") : eyesGone(body)) < 2;
}
