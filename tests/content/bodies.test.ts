import { expect, test } from "vitest";

import { gridOf } from "../../src/content/export.ts";
import { writeGrid } from "../../src/content/files/index.ts";
import { kindOf } from "../../src/content/kinds.ts";
import { LANGUAGES } from "../../src/engine/text.ts";
import { itemsIn, problemsIn, readers } from "./spreadsheets.ts";

const library = async () => [];
const CRAB =
  "Название;Рисунок;Правая рука: Часть тела;Правая рука: Назначение;Тело: Защита\nКраб;Четвероногое;Клешня;Держит;4";
const CENTAUR = "Name,Figure,Arms\nCentaur,Four-legged,2";

test("a row starts as the body of its figure, and its cells change that", async () => {
  const [[crab], [centaur]] = await Promise.all([itemsIn(CRAB), itemsIn(CENTAUR)]);
  expect(crab.type).toBe("d100Body");
  expect(crab.system.body).toMatchObject({
    rightArm: { name: "Клешня", role: "holds", part: "leg" },
    leftArm: { role: "walks" },
    body: { protection: 4 },
  });
  expect([centaur.type, centaur.system.body]).toEqual(["d20Body", { figure: "fourLegged", arms: 2, legs: 4, eyes: 2 }]);
});

test.each(LANGUAGES)("a body comes back the same from an export in %s", async (language) => {
  for (const source of [CRAB, CENTAUR]) {
    const entries = await itemsIn(source);
    const file = await writeGrid(gridOf(kindOf(entries[0].type), entries, readers, language), "csv", language);
    expect(await itemsIn(file)).toEqual(entries);
  }
});

test("a creature names a shipped body, or one of the same file", async () => {
  const creatures = "Name,HP,Nature,Body\nAdder,5,,Змея\nNessus,40,,Centaur\nThug,20,,";
  const [adder, nessus, thug] = await itemsIn(`${creatures}\n\n${CENTAUR}`, { library });
  expect(adder.system.body).toMatchObject({ figure: "serpent", arms: 0, legs: 0 });
  expect(nessus.system.body).toMatchObject({ name: "Centaur", arms: 2, legs: 4 });
  expect(thug.system.body).toBeNull();
});

test("an unknown body is refused by name", async () => {
  const problems = await problemsIn("Name,HP,Nature,Body\nAdder,5,,Worm", { library, kind: "d20Npc" });
  expect(problems).toEqual([expect.stringContaining("there is no body “Worm”")]);
});
