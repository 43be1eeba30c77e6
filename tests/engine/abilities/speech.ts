import { parseAbility } from "../../../src/engine/abilities/parse.ts";
import { Speech } from "../../../src/engine/abilities/phrases.ts";
import { printAbility } from "../../../src/engine/abilities/print.ts";
import { Problem } from "../../../src/engine/text.ts";
import { RULESETS } from "../../../src/rules/index.ts";
import { say, strings } from "../../support/reader.ts";

/** A shipped ruleset's words, with the conditions and skills named. */
export const speechOf = (ruleset, language, conditions = [], skills = []) =>
  new Speech(
    RULESETS.find(({ id }) => id === ruleset).vocabulary,
    { language, lookup: (key) => strings[language][key] ?? key },
    [
      ...conditions.map((name) => ({ type: `${ruleset}Condition`, name, system: { key: "" } })),
      ...skills.map((name) => ({ type: `${ruleset}Feature`, name, system: { key: "" } })),
    ],
  );

/** The sentence as a sheet would print it, or the complaint about it. */
export function reworded(speech, typed) {
  try {
    const { list, written } = parseAbility(speech, typed);
    return printAbility(speech, list, written);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return `Refused: ${say(error.reason, "en")}`;
  }
}
