import type { Context } from "./context.ts";
import type { Step } from "./log.ts";
import type { Fighter, RulesetTypes } from "./state.ts";
import { about, type Argument } from "./text.ts";

export interface NoteExtras extends Pick<Step, "tone" | "detail" | "sum" | "dice"> {
  args?: Record<string, Argument>;
}

/** Logs the text `key` about one fighter, who is its `{who}`. `rule` is the rules journal's page on the step. */
export function noteAbout<R extends RulesetTypes, Page extends string>(
  ctx: Context<R>,
  who: Fighter,
  key: string,
  rule: Page,
  extras: NoteExtras = {},
): void {
  if (!ctx.logging) return;
  const { args, ...rest } = extras;
  ctx.log({ text: about(key, who, args), of: who.id, rule, ...rest });
}
