import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { parse } from "yaml";

import { isRecord, writePath } from "../../src/engine/json.ts";
import { type Language, LANGUAGES } from "../../src/engine/text.ts";

export type Strings = Record<Language, Record<string, string>>;

function collect(strings: Strings, node: unknown, path: string[], file: string): void {
  const key = path.join(".");
  if (!isRecord(node)) throw new Error(`${file}: ${key} needs both ru and en`);
  if (!LANGUAGES.some((language) => typeof node[language] === "string")) {
    for (const [name, child] of Object.entries(node)) collect(strings, child, [...path, name], file);
    return;
  }
  if (Object.keys(node).length > LANGUAGES.length) throw new Error(`${file}: ${key} has a stray key; quote its commas`);
  for (const language of LANGUAGES) {
    const value = node[language];
    if (typeof value !== "string" || value === "") throw new Error(`${file}: ${key} has no ${language}`);
    if (key in strings[language]) throw new Error(`${file}: ${key} is defined twice`);
    strings[language][key] = value;
  }
}

function readFile(strings: Strings, root: string, file: string): Strings {
  collect(strings, parse(readFileSync(join(root, file), "utf8")) ?? {}, [], file);
  return strings;
}

const languageFiles = (root: string): string[] =>
  readdirSync(join(root, "lang"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".yaml"))
    .sort()
    .map((name) => `lang/${name}`);

/** The file that defines each key. */
export const readKeyFiles = (root = "."): Map<string, string> =>
  new Map(
    languageFiles(root).flatMap((file) =>
      Object.keys(readFile({ ru: {}, en: {} }, root, file).en).map((key) => [key, file] as const),
    ),
  );

/** Every string under lang/, by dotted key. Both languages stand side by side there, so neither can fall behind. */
export function readStrings(root = "."): Strings {
  const strings: Strings = { ru: {}, en: {} };
  for (const file of languageFiles(root)) readFile(strings, root, file);
  for (const key of Object.keys(strings.en)) {
    const parent = key.slice(0, key.lastIndexOf("."));
    if (parent in strings.en) throw new Error(`lang: ${parent} is both a string and a group`);
  }
  return strings;
}

/** A language file as Foundry loads it: our keys under DOOMED, and document type names where it looks for them. */
export function foundryStrings(strings: Record<string, string>): Record<string, unknown> {
  const file = {};
  for (const [key, value] of Object.entries(strings)) {
    writePath(file, (key.startsWith("TYPES.") ? key : `DOOMED.${key}`).split("."), value);
  }
  return file;
}
