/** A fighter's body: where a hit lands, what the place is called, and what it is for. */
import type { Option } from "../../../engine/answers.ts";
import type { Figure } from "../../../engine/bodies.ts";
import { type Label, text } from "../../../engine/text.ts";
import {
  type Anatomy,
  BODIES,
  type BodyLocation,
  type D100Fighter,
  type Hand,
  type Location,
  LOCATIONS,
} from "../fields/index.ts";

export const bodyOf = ({ system }: D100Fighter): Anatomy => system.body ?? BODIES.human;

/** The trunk is always there, since a hit that finds nothing else lands on it. */
export const hasLocation = (body: Anatomy, at: Location): boolean => at === "body" || body[at].to > 0;
export const locationsIn = (body: Anatomy): Location[] => LOCATIONS.filter((at) => hasLocation(body, at));

export const swapDigits = (roll: number): number => (roll === 100 ? 100 : (roll % 10) * 10 + Math.floor(roll / 10));

const takes = ({ from, to }: BodyLocation, result: number): boolean => from <= result && result <= to;

/** Reads the body's hit location table, with the roll's digits swapped. */
export function locationOf(roll: number, body = BODIES.human): Location {
  const result = swapDigits(roll);
  for (const at of LOCATIONS) if (takes(body[at], result)) return at;
  return "body";
}

/** The first result of the location roll that no location takes, and the first that several take. */
export function rangeFaults(body: Anatomy): { gap?: number; overlap?: number } {
  const results = Array.from({ length: 100 }, (_, index) => index + 1);
  const takers = (result: number): number => LOCATIONS.filter((at) => takes(body[at], result)).length;
  return { gap: results.find((one) => takers(one) === 0), overlap: results.find((one) => takers(one) > 1) };
}

type Limb = Exclude<Location, "head" | "body">;

function limbName(figure: Figure, at: Limb): Label {
  if (figure === "fourLegged" || figure === "winged") return text(`d100.locationOn.${figure}.${at}`);
  return figure === "serpent" && at === "rightLeg"
    ? text("d100.locationOn.serpent.rightLeg")
    : text(`d100.location.${at}`);
}

/** A location's own name, or else the one that the body's figure gives it. */
export const locationName = (body: Anatomy, at: Location): Label =>
  body[at].name || (at === "head" || at === "body" ? text(`d100.location.${at}`) : limbName(body.figure, at));

export const locationOptions = (body: Anatomy): Option[] =>
  locationsIn(body).map((at) => ({ id: at, label: locationName(body, at) }));

/** The body that all the targets' locations are named by: a lone target's own, or else the human one. */
export const bodyAmong = ([target, ...others]: readonly D100Fighter[]): Anatomy =>
  target && others.length === 0 ? bodyOf(target) : BODIES.human;

export const serves = (body: Anatomy, at: Location, role: BodyLocation["role"]): boolean =>
  body[at].role === role && hasLocation(body, at);

const NOT_ARMS = LOCATIONS.filter((at) => at !== "rightArm" && at !== "leftArm");

/** The location that is this hand. Where the arm does not hold, any other that does, such as a trunk, stands in. */
export function armOf(body: Anatomy, hand: Hand): Location | undefined {
  const arm = hand === "right" ? "rightArm" : "leftArm";
  if (body === BODIES.human || serves(body, arm, "holds")) return arm;
  const others = NOT_ARMS.filter((at) => serves(body, at, "holds"));
  return others[hand === "left" && !serves(body, "rightArm", "holds") ? 1 : 0];
}

/** Whether the fighter's body has hands, whatever has become of them. */
export const isHanded = ({ system: { body } }: D100Fighter): boolean =>
  !body || LOCATIONS.some((at) => serves(body, at, "holds"));

const DONE_BY_HAND: readonly string[] = ["lockpicking", "thievery", "riding"];

/** Whether the fighter's body allows a skill at all. */
export const suitsBody = (fighter: D100Fighter, trait: string): boolean =>
  !DONE_BY_HAND.includes(trait) || isHanded(fighter);

/** How many legs the fighter was born with, and how many of them no longer carry it. */
function legsOf(fighter: D100Fighter): { all: number; out: number } {
  const body = bodyOf(fighter);
  const legs = LOCATIONS.filter((at) => serves(body, at, "walks"));
  const isOut = (at: Location): boolean =>
    fighter.system.wounds.some(({ location, limb, crawl }) => location === at && (crawl || limb === "lost"));
  return { all: legs.length, out: legs.filter(isOut).length };
}

const isDisabling = ({ crawl, limb }: D100Fighter["system"]["wounds"][number]): boolean => crawl || limb === "lost";

/** The share of its legs that the fighter cannot use. */
export function lameness(fighter: D100Fighter): number {
  if (!fighter.system.wounds.some(isDisabling)) return 0;
  const { all, out } = legsOf(fighter);
  return out && out / all;
}

/** A fighter crawls with half its legs out, or with a wound elsewhere that says so. A tail is no leg to lose. */
export function mustCrawl(fighter: D100Fighter): boolean {
  const body = bodyOf(fighter);
  for (const { crawl, location } of fighter.system.wounds)
    if (crawl && body[location].role !== "walks" && body[location].part !== "leg") return true;
  return lameness(fighter) >= 0.5;
}
