import { noteAbout } from "../../engine/note.ts";
import type { D20 } from "./fields/index.ts";

/** The pages of the rules journal. */
export type Page =
  | "contest"
  | "turns"
  | "melee"
  | "ranged"
  | "magic"
  | "techniques"
  | "defence"
  | "special"
  | "reactions"
  | "fleeing"
  | "damage"
  | "effects"
  | "grapple"
  | "consumables"
  | "dying"
  | "injuries";

/** Logs a line about one fighter, linked to a page of the rules journal. */
export const note = noteAbout<D20, Page>;
