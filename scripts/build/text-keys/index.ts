/** Compares the text keys that the system uses with those in lang/. */
import { readFileSync } from "node:fs";

import { zoneType } from "../../../src/engine/scene-marks.ts";
import { RULESETS } from "../../../src/rules/index.ts";
import { filesUnder } from "../files.ts";
import { readKeyFiles } from "../lang.ts";
import { keysInCode } from "./in-code.ts";
import { keysOfRuleset } from "./in-rulesets.ts";
import { keysInTemplate } from "./in-templates.ts";
import { ANY, type Reference } from "./reference.ts";

/** The strings that no code uses, but that chat cards stored by a released version still show. */
const RETIRED = "lang/retired.yaml";

/** An unknown beginning is one name, such as a ruleset's id. Any other unknown part may be a dotted path. */
function patternOf(key: string): RegExp {
  const fixed = key.split(/\*+/).map((part) => part.replace(/\W/g, "\\$&"));
  return new RegExp(`^${fixed.join("(.+)").replace(/^\(\.\+\)/, "([^.]+)")}$`);
}

/**
 * One message for each key that is missing or unused. `files` gives the file of each key. A key that fits a reference
 * with an unknown part counts as used only if that part is among `words`.
 */
export function compareKeys(files: Map<string, string>, references: Reference[], words: Set<string>): string[] {
  const keys = [...files.keys()];
  const used = new Set<string>();
  const faults: string[] = [];
  const isWritten = (part: string): boolean => part.split(/\W/).every((word) => words.has(word));
  const requiredLast = references.toSorted((a, b) => Number(a.required) - Number(b.required));

  for (const { key, where, required } of new Map(requiredLast.map((one) => [one.key, one])).values()) {
    if (!/\w/.test(key) || /[^\w.*-]/.test(key)) continue;
    let found = files.has(key);
    used.add(key);
    if (key.includes(ANY)) {
      const pattern = patternOf(key);
      const matches = keys.filter((one) => pattern.test(one));
      for (const one of matches) if (pattern.exec(one)?.slice(1).every(isWritten)) used.add(one);
      found = matches.length > 0 || key.startsWith(ANY);
    }
    if (required && !found) faults.push(`Missing: ${key}, used by ${where}`);
  }
  for (const [key, file] of files) if (!used.has(key) && file !== RETIRED) faults.push(`Unused: ${key}, in ${file}`);
  return faults;
}

export function textKeyFaults(): string[] {
  const files = readKeyFiles();
  const code = filesUnder("src").filter((file) => file.endsWith(".ts"));
  const templates = filesUnder("templates");
  const scripts = filesUnder("scripts/build/packs").concat("scripts/build/packs.ts", "scripts/build/formats.ts");
  const references = [
    ...keysInCode([...code, ...scripts]),
    { key: `TYPES.ChatMessage.${ANY}`, where: "Foundry", required: false },
    ...RULESETS.map(zoneType).flatMap((type) =>
      [`TYPES.RegionBehavior.${type}`, `TYPES.HINTS.RegionBehavior.${type}`].map((key) => ({
        key,
        where: "Foundry",
        required: true,
      })),
    ),
    ...templates.flatMap(keysInTemplate),
    ...RULESETS.flatMap((ruleset) => keysOfRuleset(ruleset, (key) => files.has(key))),
  ];
  const sources = [...code, ...templates, ...scripts, ...filesUnder("packs").filter((file) => file.endsWith(".yaml"))];
  const words = new Set(sources.flatMap((file) => readFileSync(file, "utf8").match(/\w+/g) ?? []));
  // Some keys name an item type without its ruleset.
  for (const { id, items } of RULESETS) for (const type of Object.keys(items)) words.add(type.slice(id.length));
  return compareKeys(files, references, words);
}

const ADVICE = `
For a missing key, add its ru and en strings under lang/. If that key can never occur, narrow the type of the value
that it is composed from.
For an unused key, delete it. If a released version could have written it into a chat card, move it to ${RETIRED}.
If it is in use, write the key out in full, or as a template that starts with its group: \`group.\${name}\`.`;

export function checkTextKeys(): void {
  const faults = textKeyFaults();
  if (faults.length > 0) throw new Error(["The text keys and lang/ disagree.", ...faults, ADVICE].join("\n"));
}
