import { describe, expect, test } from "vitest";

import { SHIPPED_FILES, shippedLibrary } from "../../src/content/shipped/library.ts";
import { readRoles } from "../../src/content/shipped/roles.ts";
import { Sources } from "../../src/content/shipped/sources.ts";
import { filled } from "../../src/engine/fields.ts";
import { copy } from "../../src/engine/json.ts";
import { total } from "../../src/engine/numbers.ts";
import { faultsIn } from "../../src/engine/validation.ts";
import { allot, arranged } from "../../src/rules/creation.ts";
import { creation as d20Creation } from "../../src/rules/d20/creation.ts";
import { readyWeapons as d20Ready } from "../../src/rules/d20/derived/index.ts";
import { d20 } from "../../src/rules/d20/index.ts";
import { creation as d100Creation } from "../../src/rules/d100/creation.ts";
import { weaponsInHand as d100Ready } from "../../src/rules/d100/derived/index.ts";
import { d100 } from "../../src/rules/d100/index.ts";

const shipped = Object.fromEntries([d100, d20].map((ruleset) => [ruleset.id, shippedLibrary(ruleset, "en").items]));

function fighterWith(ruleset, keys, player = true) {
  const items = keys.map(
    (key) => copy(shipped[ruleset.id].find(({ id }) => id === key)) ?? expect.fail(`No item ${key}`),
  );
  return { id: "a", name: "A", player, side: "neutral", place: null, system: filled(ruleset.fighter), items };
}

test("points go to the first most, and never past the room", () => {
  expect(allot(["a", "b", "c"], 6, 9)).toEqual([
    ["a", 3],
    ["b", 2],
    ["c", 1],
  ]);
  expect(allot(["a", "b"], 9, 2)).toEqual([
    ["a", 2],
    ["b", 2],
  ]);
  expect(arranged({ order: ["b", "a"] }, [9, 30])).toEqual({ b: 30, a: 9 });
});

describe.each([
  { ruleset: d100, creation: d100Creation, ready: (fighter) => d100Ready(fighter) },
  { ruleset: d20, creation: d20Creation, ready: d20Ready },
])("$ruleset.id", ({ ruleset, creation, ready }) => {
  const settings = filled(ruleset.settings);
  const roles = readRoles(new Sources(SHIPPED_FILES, ruleset, "en"), shipped[ruleset.id]);

  test.each(roles.filter(({ wild }) => !wild))("a suggested $id is lawful and spends every point", (role) => {
    const fighter = fighterWith(ruleset, role.kits[1]);
    creation.suggest(fighter.system, role, settings);
    const allowances = creation.allowances(fighter, settings, false);
    expect(allowances.filter(({ used, of }) => used > of)).toEqual([]);
    expect(allowances[0].used).toBe(settings.creation.points);
    expect(Math.max(...Object.values(fighter.system.attributes))).toBeLessThanOrEqual(settings.creation.most);
    expect(creation.faults(fighter)).toEqual([]);
    expect(fighter.items.filter((item) => !creation.offers(item))).toEqual([]);
  });

  test.each(roles)("an NPC $id is valid, armed, and better at each strength", (role) => {
    expect(role.order.toSorted()).toEqual(Object.keys(filled(ruleset.fighter).attributes).toSorted());
    const [weak, middling, strong] = role.kits.map((kit, strength) => {
      const fighter = fighterWith(ruleset, kit, false);
      creation.npc(fighter.system, role, strength);
      creation.equip(fighter);
      expect(faultsIn(ruleset.fighter, fighter.system)).toEqual([]);
      expect(ready(fighter, settings).length).toBeGreaterThan(0);
      return total(Object.values(fighter.system.attributes));
    });
    expect(weak).toBeLessThan(middling);
    expect(middling).toBeLessThan(strong);
  });
});

test("a d100 character knows at most 2 + the Intellect bonus, and no skill starts above +10", () => {
  const fighter = fighterWith(d100, []);
  fighter.system.attributes.intellect = 39;
  fighter.system.knowledge = [{ name: "Heraldry", rank: "expert", medicine: false }];
  const [points, knowledge] = d100Creation.allowances(fighter, filled(d100.settings), true);
  expect([points.used, knowledge.used, knowledge.of]).toEqual([3, 1, 5]);
  expect(d100Creation.faults(fighter).map(({ reason }) => reason.key)).toEqual(["creator.fault.rank"]);
});

test("a two-handed weapon leaves the shield stowed", () => {
  const [first, second] = [fighterWith(d100, ["greatsword", "buckler"]), fighterWith(d20, ["bow", "buckler"])];
  d100Creation.equip(first);
  d20Creation.equip(second);
  expect(first.items.map(({ system }) => system.hand)).toEqual(["right", "none"]);
  expect(second.items.map(({ system }) => system.held)).toEqual(["both", "stowed"]);
});
