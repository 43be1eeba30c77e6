import { readStrings } from "../../scripts/build/lang.ts";
import { format, LANGUAGES } from "../../src/engine/text.ts";

export const strings = readStrings();

/** Formats a label, and fails on a missing string or a placeholder left unfilled. */
export function say(label, language = "en", nameOf = (id) => id, maySeeNumbers = () => false) {
  const lookup = (key) => {
    if (!(key in strings[language])) throw new Error(`No string ${key}`);
    return strings[language][key];
  };
  const said = format(label, { language, lookup, nameOf, maySeeNumbers });
  if (/\{\+?\w+(\|[^}]*)?\}/.test(said)) throw new Error(`Unfilled placeholder in: ${said}`);
  return said;
}

/** Fails unless every text anywhere in `value` can be said in both languages. */
export function checkTexts(value) {
  if (typeof value !== "object" || value === null) return;
  const isText = typeof value.key === "string" && Object.keys(value).every((name) => name === "key" || name === "args");
  if (isText) for (const language of LANGUAGES) say(value, language);
  else Object.values(value).forEach(checkTexts);
}
