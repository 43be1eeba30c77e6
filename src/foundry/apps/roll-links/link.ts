/** Parses a roll link into a command. */
import type { Command, Value } from "../../../engine/command.ts";
import { actionsOf } from "../../../engine/perform.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";

function valueOf(word: string): Value {
  if (word === "true" || word === "false") return word === "true";
  const number = Number(word.replace("−", "-"));
  return word === "" || Number.isNaN(number) ? word : number;
}

/** The words are the action's id, then its values in parameter order or as `name=value`. The rules validate them. */
export function commandIn(
  ruleset: Ruleset,
  [action = "", ...words]: readonly string[],
): Required<Pick<Command, "action" | "options">> {
  const params = actionsOf(ruleset).get(action)?.params ?? [];
  const options = words.map((word, index) => {
    const [, name = params[index]?.name ?? word, value = ""] = /^(?:(\w+)=)?(.*)/.exec(word) ?? [];
    return [name, valueOf(value)] as const;
  });
  return { action, options: Object.fromEntries(options) };
}
