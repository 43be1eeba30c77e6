/** The entries of a fighter's profile, which is the character sheet as lines of text. */
import { type Label, text } from "./text.ts";

/** A name with its number, such as an attribute. */
export const valued = (name: Label, value: number): Label => text("post.valued", { name, value });

/** A name with a remark, such as a skill and its rank. */
export const noted = (name: Label, note: Label | Label[]): Label => text("post.noted", { name, note });
