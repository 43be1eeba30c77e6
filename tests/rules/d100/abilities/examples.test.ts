import { readFileSync } from "node:fs";

import { expect, it } from "vitest";
import { parse } from "yaml";

import { shippedLibrary } from "../../../../src/content/shipped/library.ts";
import { d100 } from "../../../../src/rules/d100/index.ts";
import { play } from "../../../support/play.ts";
import { targets } from "../support.ts";

const library = shippedLibrary(d100, "en");
const pain = (value, more) => ({ pain: { value }, ...more });
const fatigue = (value, more) => ({ fatigue: { value }, ...more });

it.each([
  ["duellist-homeland", [40, 50, 50], { ann: pain(0) }],
  ["poisoned-blade", [50, 30], { bob: pain(1, fatigue(1, { borne: [{ key: "venom", turns: 3 }] })) }],
  ["howling-wolf", [35], { ann: { borne: [{ key: "afraid", turns: 3 }] }, bob: { borne: [] } }],
  ["banner-aura", [40, 30, 40], {}],
  ["ice-zone", [30, 30], { ann: { posture: "prone" }, bob: { posture: "standing" } }],
  [
    "wave-of-weariness",
    [50, 30, 30],
    { mage: { energy: { value: 1 } }, ann: fatigue(2), bob: fatigue(1), cid: fatigue(0) },
  ],
  ["cracked-ribs", [40], { ann: pain(3) }],
  ["sailing", [50, 20], {}],
  ["creeping-frost", [25], { ann: { borne: [{ key: "frost", stacks: 2 }] } }],
  ["werewolf", [50, 50], { werewolf: pain(2) }],
  ["lunge", [40], { ann: fatigue(1), bob: pain(3) }],
  ["spiked-armour", [50], { ann: pain(1), bob: pain(0) }],
])("the homebrew example %s tests against %j, and ends as its comments say", (name, numbers, expected) => {
  const { steps, ...scenario } = parse(readFileSync(`examples/homebrew/d100-${name}.yaml`, "utf8"));
  const game = play(d100, scenario, library);
  const tested = steps.flatMap(({ refused, ...step }) => {
    if (!refused) return targets(game.step(step));
    expect(game.refusal(step)).toBe("d100.abilityLog.forbidden");
    return [];
  });
  expect(tested).toEqual(numbers);
  expect(Object.fromEntries(game.state.fighters.map(({ id, system }) => [id, system]))).toMatchObject(expected);
});
