import { expect, test } from "vitest";

import { shippedLibrary } from "../../src/content/shipped/library.ts";
import { d20 } from "../../src/rules/d20/index.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { play } from "../support/play.ts";

const alone = (ruleset) => play(ruleset, { fighters: { bob: {} } }, shippedLibrary(ruleset, "en"));

test("a GM picks or rolls a row of a d100 wound table, which brings no pain", () => {
  const { step, fighter } = alone(d100);
  step({ do: "injure", on: "bob", with: { kind: "blunt", location: "leftArm", row: "1" } });
  step({ do: "injure", on: "bob", with: { kind: "cutting", location: "rightLeg" }, dice: [1, 2] });
  expect(fighter("bob").system).toMatchObject({
    pain: { value: 0 },
    wounds: [
      { damageKind: "blunt", location: "leftArm", severity: 1 },
      { damageKind: "cutting", location: "rightLeg", severity: 3 },
    ],
  });
});

test("a GM rolls on a d20 injury table, and again for a row that is only for the undead", () => {
  const { step, fighter } = alone(d20);
  step({ do: "rollInjury", on: "bob", with: { table: "lasting" }, dice: [9] });
  step({ do: "rollInjury", on: "bob", with: { table: "elemental" }, dice: [15, 2] });
  expect(fighter("bob").system.injuries.map(({ injury }) => injury)).toEqual(["limp", "burn"]);
});
