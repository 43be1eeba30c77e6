import type { Step } from "../../engine/log.ts";
import { type Argument, mention, text } from "../../engine/text.ts";
import type { D20Fighter, D20Context } from "./shapes/index.ts";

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

interface Extras extends Pick<Step, "tone" | "detail" | "sum"> {
  args?: Record<string, Argument>;
}

/** Logs the line `d20.log.<key>` about one fighter, who is its `{who}`. */
export function note(ctx: D20Context, who: D20Fighter, key: string, rule: Page, extras: Extras = {}): void {
  if (!ctx.logging) return;
  const { args, ...rest } = extras;
  ctx.log({ text: text(`d20.log.${key}`, { who: mention(who), ...args }), of: who.id, rule, ...rest });
}
