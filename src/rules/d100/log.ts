import { noteAbout } from "../../engine/note.ts";
import { type Text, text } from "../../engine/text.ts";
import type { D100 } from "./fields/index.ts";

/** The pages of the rules journal. */
export type Page =
  | "tests"
  | "turns"
  | "melee"
  | "grapple"
  | "ranged"
  | "defence"
  | "movement"
  | "magic"
  | "damage"
  | "armour"
  | "pain"
  | "wounds"
  | "fatigue"
  | "conditions"
  | "surroundings"
  | "creatures"
  | "rest";

/** Logs a line about one fighter, linked to a page of the rules journal. */
export const note = noteAbout<D100, Page>;

export const roundsDetail = (n: number): Text => text("d100.detail.rounds", { n });
export const metresDetail = (n: number): Text => text("d100.detail.metres", { n });

export const gaugeDetail = (change: number, value: number, max: number): Text =>
  text("d100.detail.gauge", { change, value, max });
