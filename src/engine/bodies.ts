/** What the rulesets' bodies share. A fighter bears a copy of its body, so a deleted definition breaks nothing. */
import { choice, line, type ValueOf, type object } from "./fields.ts";

/** `body.figure`: the shipped bodies, each of which is also a drawing that a GM's own body can borrow. */
export const FIGURES = ["human", "fourLegged", "winged", "serpent", "shapeless"] as const;
export type Figure = (typeof FIGURES)[number];

export const figureField = choice("body.figure", FIGURES);

/** The definition that a fighter's body was copied from. A shipped body has neither key nor name, and goes by its figure. */
export const bodySourceFields = { key: line(), name: line() };

export type CommonAnatomy = ValueOf<ReturnType<typeof object<typeof bodySourceFields>>> & { figure: Figure };
