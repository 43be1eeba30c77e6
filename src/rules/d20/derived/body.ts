/** What a fighter's body has, and what its injuries have left of it. */
import { type Anatomy, BODIES, type FighterData } from "../fields/index.ts";
import { effectsOfInjury, injuryTotal } from "./injuries.ts";

export const bodyOf = ({ system }: FighterData): Anatomy => system.body ?? BODIES.human;

/** Whether the fighter's body has arms, whatever has become of them. */
export const isHanded = (fighter: FighterData): boolean => bodyOf(fighter).arms > 0;

export const armsLeft = (fighter: FighterData): number =>
  Math.max(0, bodyOf(fighter).arms - injuryTotal(fighter, "lostArm"));

export const legsLeft = (fighter: FighterData): number =>
  Math.max(0, bodyOf(fighter).legs - injuryTotal(fighter, "lostLeg"));

/** Walking takes more than half of the legs. This is how many more the fighter would need. */
export function legsShort(fighter: FighterData): number {
  const { legs } = bodyOf(fighter);
  return legs && Math.max(0, Math.floor(legs / 2) + 1 - legsLeft(fighter));
}

/** Whether injuries have taken the fighter's sight. A body with no eyes senses by other means. */
export function hasLostSight(fighter: FighterData): boolean {
  const [{ eyes }, lost] = [bodyOf(fighter), injuryTotal(fighter, "lostEyes")];
  if (eyes === 0 || lost === 0) return false;
  // An injury that takes both of a human's eyes takes all of anyone's.
  return lost >= eyes || fighter.system.injuries.some((injury) => effectsOfInjury(fighter, injury).lostEyes === 2);
}
