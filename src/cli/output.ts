import { readFileSync } from "node:fs";

import { readPath } from "../engine/json.ts";
import { type Argument, format, type Language, LANGUAGES, type Reader, text } from "../engine/text.ts";
import { packaged } from "./package.ts";

/** `--lang`, else the locale. It is read before the arguments are parsed, since the help is in that language too. */
function chosenLanguage(): Language {
  const { argv, env } = process;
  const flagged = /(?:^|\0)--lang[=\0]([^\0]*)/.exec(argv.join("\0"))?.[1];
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return LANGUAGES.find((one) => one === flagged) ?? (/^ru(?![a-z])/i.test(locale) ? "ru" : "en");
}

const files: Partial<Record<Language, unknown>> = {};

/** The built system's own strings. */
export function readerIn(language: Language): Reader {
  return {
    language,
    lookup(key) {
      const file = (files[language] ??= JSON.parse(readFileSync(packaged(`dist/lang/${language}.json`), "utf8")));
      const found = readPath(file, (key.startsWith("TYPES.") ? key : `DOOMED.${key}`).split("."));
      return typeof found === "string" ? found : key;
    },
  };
}

export const reader = readerIn(chosenLanguage());

export const say = (label: Argument): string => format(label, reader);
export const tr = (key: string, args?: Record<string, Argument>): string => say(text(key, args));

/** Names come from users' files, and must not drive the terminal or break a line. */
export const printable = (line: string): string => line.replace(/\p{Cc}+/gu, " ");

export function print(...lines: (string | string[])[]): void {
  for (const line of lines.flat()) console.log(printable(line));
}

/** Names the GM's own files that a replaced folder still holds. */
export function printKept(files: readonly string[]): void {
  if (files.length > 0)
    print(tr("cli.kept", { n: files.length, files: files.length > 10 ? [...files.slice(0, 10), "…"] : [...files] }));
}

export const printJson = (value: unknown): void => console.log(JSON.stringify(value));
