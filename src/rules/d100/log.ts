/** Shorthand for this ruleset's texts and log lines. */
import type { Step } from "../../engine/log.ts";
import type { Modifier } from "../../engine/modifiers.ts";
import { type Option, optionsOf as labelled } from "../../engine/answers.ts";
import { type Argument, mention, type Text, text } from "../../engine/text.ts";
import type { D100Fighter, D100Context } from "./shapes/index.ts";

type Args = Record<string, Argument>;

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

export type Term = Modifier | false | null | undefined;

export const words = (key: string, args?: Args): Text => text(`d100.${key}`, args);

/** A modifier labelled `d100.modifier.<name>`, or nothing when it is 0. */
export const term = (name: string, value: number): Term => value !== 0 && { label: words(`modifier.${name}`), value };

export const optionsOf = (group: string, ids: readonly string[]): Option[] => labelled(`d100.${group}`, ids);

/** Why something may not be done. */
export const reason = (key: string, who?: D100Fighter, args?: Args): Text =>
  words(`refused.${key}`, who ? { who: mention(who), ...args } : args);

export const roundsDetail = (n: number): Text => words("detail.rounds", { n });
export const metresDetail = (n: number): Text => words("detail.metres", { n });

export const gaugeDetail = (change: number, value: number, max: number): Text =>
  words("detail.gauge", { change, value, max });

/** Logs `d100.step.<key>` about one fighter. */
export function note(
  ctx: D100Context,
  who: D100Fighter,
  key: string,
  rule: Page,
  more?: Pick<Step, "tone" | "detail" | "sum" | "dice"> & { args?: Args },
): void {
  if (!ctx.logging) return;
  const { args, ...rest } = more ?? {};
  ctx.log({ text: words(`step.${key}`, { who: mention(who), ...args }), of: who.id, rule, ...rest });
}
