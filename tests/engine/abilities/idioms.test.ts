import { expect, it } from "vitest";

import { readAbility } from "../../../src/engine/abilities/compile.ts";
import { withIdioms, withoutIdioms } from "../../../src/engine/abilities/idioms.ts";
import { parseAbility } from "../../../src/engine/abilities/parse.ts";
import { printUse } from "../../../src/engine/abilities/print.ts";
import { reworded, speechOf } from "./speech.ts";

it.each(["ru", "en"])("prints every idiom in %s and turns it back", (language) => {
  const speech = speechOf("d20", language);
  for (const line of speech.lookup("ability.idioms").trim().split("\n")) {
    const [exact, idiom] = line.replaceAll("#", "2").replace(/[*…]/g, "x").split(" = ");
    expect([withIdioms(speech, exact), withoutIdioms(speech, idiom)]).toEqual([idiom, exact]);
  }
});

it.each([
  [
    "d20",
    "При применении, занимает: Действие движения, цена: Мана 1, прибавить: Здоровье, в размере 1d6+2",
    "При применении, за действие движения, ценой 1 Маны: восстановить 1d6+2 Здоровья",
  ],
  [
    "d20",
    "При попадании, но не если у противника метка: нежить, прибавить: Здоровье, в размере 0,25 × нанесённый урон",
    "При попадании, если противник — не нежить: восстановить Здоровье (0,25 × нанесённый урон)",
  ],
  [
    "d20",
    "При попадании, цель сопротивляется: Сила, порог: 15, нанести урон: 2, тип: Огненный",
    "При попадании, цель сопротивляется (Сила против 15): нанести 2 урона (Огненный)",
  ],
  [
    "d100",
    "При промахе, если атака: ближняя, сообщить: «Беда, если итог: провал, при успехе, на 2 хода»",
    "При промахе, в ближнем бою, сообщить: «Беда, если итог: провал, при успехе, на 2 хода»",
  ],
])("means by an idiom what the exact clauses mean: %s %#", (ruleset, exact, fluent) => {
  const speech = speechOf(ruleset, "ru");
  expect(reworded(speech, exact)).toBe(fluent);
  expect(parseAbility(speech, fluent)).toEqual(parseAbility(speech, exact));
});

it("keeps the name of a condition that looks like an idiom", () => {
  const speech = speechOf("d20", "ru", ["Сон на 2 хода"]);
  const [step] = parseAbility(speech, "При применении, наложить: Сон на 2 хода").written.do;
  expect(step).not.toHaveProperty("turns");
});

it.each([
  ["При применении, за действие атаки, ценой 2 Маны: восстановить 4 Здоровья", "Восстановить 4 Здоровья"],
  [
    "При применении, название: «Рывок», 1 раз за бой, за действие атаки: стабилизировать",
    "1 раз за бой: стабилизировать",
  ],
])("leaves the name and the cost to the button: %s", (typed, printed) => {
  const speech = speechOf("d20", "ru");
  const { ability } = readAbility(speech.words, "triggers", parseAbility(speech, typed).written);
  expect(printUse(speech, ability)).toBe(printed);
});
