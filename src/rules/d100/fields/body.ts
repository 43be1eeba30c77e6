import { bodySourceFields, type Figure, figureField } from "../../../engine/bodies.ts";
import { choice, count, type Field, filled, integer, line, object, type ValueOf } from "../../../engine/fields.ts";
import { type Part, PARTS } from "./terms.ts";

/** `d100.role`: what a location does for its owner. */
export const ROLES = ["neither", "holds", "walks"] as const;
type Role = (typeof ROLES)[number];

export interface BodyLocation {
  name: string;
  from: number;
  to: number;
  part: Part;
  protection: number;
  role: Role;
}

const location = (from: number, to: number, part: Part, protection: number, role: Role): Field<BodyLocation> =>
  object({
    /** Left empty, the location has the name that the figure gives it. */
    name: line(),
    /** The results of the location roll that land here. A body lacks a location whose `to` is 0. */
    from: count(from, 100),
    to: count(to, 100),
    /** The wound table that it is read on, and the piece of armour that covers it. */
    part: choice("d100.part", PARTS, part),
    /** Added to the Toughness bonus, which it cannot take below 0. */
    protection: integer(protection, { min: -20, max: 100 }),
    role: choice("d100.role", ROLES, role),
  });

/** The initial values are the book's hit location table. */
export const shapeFields = {
  figure: figureField,
  head: location(1, 10, "head", -2, "neither"),
  rightArm: location(11, 20, "arm", -1, "holds"),
  leftArm: location(21, 30, "arm", -1, "holds"),
  body: location(31, 80, "body", 0, "neither"),
  rightLeg: location(81, 90, "leg", -1, "walks"),
  leftLeg: location(91, 100, "leg", -1, "walks"),
};

export const anatomyFields = object({ ...bodySourceFields, ...shapeFields });
export type Anatomy = ValueOf<typeof anatomyFields>;

const ABSENT = { from: 0, to: 0, role: "neither" };
const FORELEG = { part: "leg", role: "walks" };
const WING = { role: "neither" };

const shipped = (figure: Figure, locations = {}): Anatomy => filled(anatomyFields, { figure, ...locations });

/** The book has only the human body. The others are this project's. */
export const BODIES: Readonly<Record<Figure, Anatomy>> = {
  human: shipped("human"),
  fourLegged: shipped("fourLegged", { rightArm: FORELEG, leftArm: FORELEG }),
  winged: shipped("winged", {
    rightArm: { ...WING, from: 11, to: 30 },
    leftArm: { ...WING, from: 31, to: 50 },
    body: { from: 51, to: 80 },
  }),
  serpent: shipped("serpent", {
    head: { from: 1, to: 20 },
    rightArm: ABSENT,
    leftArm: ABSENT,
    body: { from: 21, to: 80 },
    rightLeg: { from: 81, to: 100, role: "neither" },
    leftLeg: ABSENT,
  }),
  shapeless: shipped("shapeless", {
    head: ABSENT,
    rightArm: ABSENT,
    leftArm: ABSENT,
    body: { from: 1, to: 100 },
    rightLeg: ABSENT,
    leftLeg: ABSENT,
  }),
};
