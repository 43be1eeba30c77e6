/**
 * The golden master guards a refactoring: it says that play is unchanged, not that it is right.
 * docs/development.md says how to see what differs, and how to record it again.
 */
import { hash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";

import { expect, test } from "vitest";

import { shippedLibrary } from "../../src/content/shipped/library.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { scenariosOf, transcriptOf } from "./transcript.ts";

test.each(RULESETS)("the shipped $id content plays as recorded", async (ruleset) => {
  const library = shippedLibrary(ruleset, "en");
  mkdirSync("build/golden", { recursive: true });
  const digests = scenariosOf(ruleset, library).map(([name, scenario]) => {
    const transcript = transcriptOf(ruleset, library, name, scenario);
    writeFileSync(`build/golden/${ruleset.id}-${name}.txt`, transcript);
    return `${name} ${hash("sha256", transcript).slice(0, 16)}\n`;
  });
  await expect(digests.join("")).toMatchFileSnapshot(`${ruleset.id}.txt`);
});
