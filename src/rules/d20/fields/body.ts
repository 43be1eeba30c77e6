import { bodySourceFields, type Figure, figureField } from "../../../engine/bodies.ts";
import { count, filled, object, type ValueOf } from "../../../engine/fields.ts";

export const shapeFields = { figure: figureField, arms: count(2, 100), legs: count(2, 100), eyes: count(2, 100) };

export const anatomyFields = object({ ...bodySourceFields, ...shapeFields });
export type Anatomy = ValueOf<typeof anatomyFields>;

const shipped = (figure: Figure, counts = {}): Anatomy => filled(anatomyFields, { figure, ...counts });

/** The book has only the human body. The others are this project's. */
export const BODIES: Readonly<Record<Figure, Anatomy>> = {
  human: shipped("human"),
  fourLegged: shipped("fourLegged", { arms: 0, legs: 4 }),
  winged: shipped("winged", { arms: 0 }),
  serpent: shipped("serpent", { arms: 0, legs: 0 }),
  shapeless: shipped("shapeless", { arms: 0, legs: 0, eyes: 0 }),
};
