import { readFileSync } from "node:fs";

import { describe, expect, it } from "vitest";

import { stemOf } from "../../../src/engine/abilities/phrases.ts";
import { reworded, speechOf } from "./speech.ts";

const RULESETS = ["d100", "d20"];
const PARTS = ["selector", "grant", "event", "condition", "quantity", "operation"];

describe.each([
  ["docs/abilities.md", "en", ["Venom", "Quarry", "Reckless"], ["Sailing"]],
  ["docs/ru/abilities.md", "ru", ["Яд", "Добыча", "Безрассудство"], ["Мореходство"]],
])("%s", (file, language, conditions, skills) => {
  const guide = readFileSync(file, "utf8");
  const speeches = RULESETS.map((ruleset) => speechOf(ruleset, language, conditions, skills));

  it("quotes only sentences that can be read, in the ruleset that their row names or else in both", () => {
    const read = guide.split("\n").flatMap((line) => {
      const only = /\| (d100|d20) +\|/.exec(line)?.[1];
      const fitting = speeches.filter((_, index) => !only || only === RULESETS[index]);
      return [...line.matchAll(/`([^`]+)`/g)].flatMap(([, typed]) =>
        fitting.map((one) => [typed, reworded(one, typed)]),
      );
    });
    expect(read.length).toBeGreaterThan(50);
    expect(read.filter(([, printed]) => printed.startsWith("Refused"))).toEqual([]);
  });

  it("lists every word", () => {
    const list = guide.slice(guide.lastIndexOf("\n## ")).replace(/\s+/g, " ");
    const phrases = speeches.flatMap((speech) =>
      PARTS.flatMap((part) =>
        [...speech.lexicon[part].values()].flatMap(({ id, label }) =>
          label ? [] : speech.lookup(`ability.${part}.${id}`),
        ),
      ),
    );
    expect(phrases.map((one) => stemOf(one).replace(/:? …$/, "")).filter((one) => !list.includes(one))).toEqual([]);
  });
});
