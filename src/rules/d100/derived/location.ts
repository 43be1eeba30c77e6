import { type Location, LOCATIONS } from "../fields/index.ts";

/** The hit location table. It is read with the roll's digits swapped. */
export const LOCATION_RANGES: Record<Location, readonly [from: number, to: number]> = {
  head: [1, 10],
  rightArm: [11, 20],
  leftArm: [21, 30],
  body: [31, 80],
  rightLeg: [81, 90],
  leftLeg: [91, 100],
};

export const swapDigits = (roll: number): number => (roll === 100 ? 100 : (roll % 10) * 10 + Math.floor(roll / 10));

export const locationOf = (roll: number): Location =>
  LOCATIONS.find((at) => swapDigits(roll) <= LOCATION_RANGES[at][1]) ?? "body";
