import fc from "fast-check";
import { describe, expect, it } from "vitest";

import { parseAbility } from "../../../src/engine/abilities/parse.ts";
import { Speech } from "../../../src/engine/abilities/phrases.ts";
import { printAbility } from "../../../src/engine/abilities/print.ts";
import { say, strings } from "../../support/reader.ts";
import { anyAbility } from "./arbitrary.ts";
import { vocabulary } from "./toy.ts";

const NAMES = {
  en: { parry: "Parry", toughness: "Toughness", sword: "sword" },
  ru: { parry: "Парирование", toughness: "Телосложение", sword: "меч" },
};
const words = {
  ...vocabulary,
  terms: { ...vocabulary.terms, tag: { labels: "toy.tag", values: ["sword"], open: true } },
};

function speechIn(language) {
  const toyName = (id) => NAMES[language][id] ?? id;
  const lookup = (key) =>
    key.startsWith("toy.") ? toyName(key.split(".")[2]) : (strings[language][key] ?? expect.unreachable(key));
  return new Speech(words, { language, lookup }, [
    { type: "toyCondition", name: language === "ru" ? "Яд" : "Venom", system: { key: "venom" } },
  ]);
}

function complaint(sentence, language = "en") {
  try {
    return parseAbility(speechIn(language), sentence);
  } catch (error) {
    return say(error.reason, language);
  }
}

describe("an ability's sentence", () => {
  it.each([
    [
      "modifiers",
      { to: "roll", add: 10, when: [{ trait: "parry" }, { weapon: "sword" }] },
      "Parry +10, if weapon: sword",
      "Парирование +10, если оружие: меч",
    ],
    [
      "triggers",
      { on: "rolled", when: [{ result: "failure" }], ask: true, uses: { n: 1, per: "fight" }, do: [{ reroll: true }] },
      "After a roll, if result: failure, by choice, 1 per fight: reroll",
      "После броска, при провале, по выбору, 1 раз за бой: переброс",
    ],
    [
      "triggers",
      {
        on: "hit",
        when: [{ dealt: 1 }],
        who: "other",
        resist: { trait: "toughness", add: -10 },
        do: [{ apply: "venom", turns: 3 }],
      },
      "On a hit, if damage: 1+, target resists: Toughness −10, apply: Venom, 3 turns",
      "При попадании, если нанесён урон, цель сопротивляется (Телосложение −10), наложить: Яд на 3 хода",
    ],
  ])("reads naturally: %s %#", (list, written, en, ru) => {
    for (const [language, sentence] of Object.entries({ en, ru })) {
      expect(printAbility(speechIn(language), list, written)).toBe(sentence);
      expect(parseAbility(speechIn(language), sentence)).toEqual({ list, written });
    }
  });

  it.each(["en", "ru"])("gives back every random ability in %s", (language) => {
    const speech = speechIn(language);
    const property = fc.property(anyAbility(words, ["venom"]), (ability) => {
      const sentence = printAbility(speech, ability.list, ability.written);
      expect(sentence).toMatch(/^[\p{L}«“]/u);
      expect(complaint(sentence, language), sentence).toEqual(ability);
    });
    fc.assert(property, { seed: 15, numRuns: 300, endOnFailure: true });
  });

  it("forgives case, spacing and a typed minus", () => {
    expect(complaint("  урон -1к6 ,ЕСЛИ оружие :Меч.", "ru").written).toEqual({
      to: "damage",
      add: "-1d6",
      when: [{ weapon: "sword" }],
    });
  });

  it.each([
    ["Pary +10", /“Pary”.*“Parry”/],
    ["Damage +1, if wepon: sword", /wepon.*“if weapon: …”/],
    ["On a hit, apply: Venon", /“Venon”.*“Venom”/],
    ["After a roll: rerol", /“rerol”.*“reroll”/],
    ["On a hit: reroll", /“reroll” does not fit/],
  ])("names what is wrong in %s", (sentence, message) => expect(complaint(sentence)).toMatch(message));

  it("carries an ability that is off there and back", () => {
    const written = { on: "eclipse", do: ["howl"] };
    expect(complaint(printAbility(speechIn("en"), "triggers", written))).toEqual({ list: "triggers", written });
  });
});
