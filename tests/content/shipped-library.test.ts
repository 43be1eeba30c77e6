import { describe, expect, test } from "vitest";

import { keyedIcons } from "../../scripts/build/icons.ts";
import { readItems } from "../../src/content/shipped/entries.ts";
import { SHIPPED_FILES, shippedLibrary } from "../../src/content/shipped/library.ts";
import { Sources } from "../../src/content/shipped/sources.ts";
import { parseFormula } from "../../src/engine/dice.ts";
import { LANGUAGES } from "../../src/engine/text.ts";
import { CONSUMABLES, RANGED_TECHNIQUES, TECHNIQUES } from "../../src/rules/d20/fields/index.ts";
import { RULESETS } from "../../src/rules/index.ts";

function shelf(id: string, language = "en") {
  const { items, fighters } = shippedLibrary(
    RULESETS.find((ruleset) => ruleset.id === id)!,
    language,
  );
  const all = (kind: string) => items.filter(({ type }) => type === id + kind).map(({ system }) => system);
  return { all, party: fighters.filter(({ player }) => player), foes: fighters.filter(({ player }) => !player) };
}
const valuesOf = (entries, field: string) => new Set(entries.map((entry) => entry[field]));

describe("d100", () => {
  const { all, party, foes } = shelf("d100");
  const weapons = all("Weapon").filter(({ natural }) => !natural);

  test("has enough of everything, with what the book does not give marked as a house default", () => {
    expect(weapons.length).toBeGreaterThanOrEqual(30);
    expect(valuesOf(weapons, "kind")).toEqual(new Set(["melee", "bow", "crossbow", "sling", "thrown", "firearm"]));
    expect(all("Armour").length + all("Shield").length).toBeGreaterThanOrEqual(15);
    expect(all("Spell").length).toBeGreaterThanOrEqual(10);
    const idle = all("Feature").filter(
      ({ mechanic, attribute, modifiers, grants, triggers }) =>
        mechanic === "none" && attribute === "none" && [...modifiers, ...grants, ...triggers].length === 0,
    );
    expect([all("Feature").length >= 20, idle]).toEqual([true, []]);
    expect(party).toHaveLength(4);
    expect(foes.length).toBeGreaterThanOrEqual(15);
    expect(new Set(foes.map(({ system }) => system.class))).toEqual(new Set(["pawn", "elite", "master"]));
    expect(valuesOf(["Weapon", "Armour", "Shield", "Spell", "Gear", "WoundTable"].flatMap(all), "house")).toEqual(
      new Set([true]),
    );
  });

  test("every fighter has a weapon ready, two hands at most, and something to shoot", () => {
    for (const { name, items } of [...party, ...foes]) {
      const held = items.map(({ system }) => system).filter(({ hand }) => hand && hand !== "none");
      expect(held.length > 0 || items.some(({ system }) => system.natural), name).toBe(true);
      expect(held.flatMap(({ hand, twoHanded }) => (twoHanded ? ["right", "left"] : hand)).join(), name).toMatch(
        /^(right(,left)?)?$/,
      );
      for (const { ammunition } of held.filter((one) => one.ammunition)) {
        expect(valuesOf(items, "id"), name).toContain(ammunition);
      }
    }
  });

  /** The mean damage past `armour`, when the Strength and Toughness bonuses cancel. */
  function through({ damage }, armour: number): number {
    const { count, faces, bonus } = parseFormula(damage)!;
    let totals = [bonus - armour];
    for (let die = 0; die < count; die++) {
      totals = totals.flatMap((total) => Array.from({ length: faces }, (_, face) => total + face + 1));
    }
    return totals.reduce((sum, total) => sum + Math.max(total, 0), 0) / totals.length;
  }

  test.each([
    ["one-handed", ({ twoHanded, dagger }) => !twoHanded && !dagger],
    ["two-handed", ({ twoHanded }) => twoHanded],
    ["dagger", ({ dagger }) => dagger],
  ])("no %s weapon deals more than all the rest through every armour", (_size, fits) => {
    const rivals = weapons.filter((weapon) => weapon.kind === "melee" && fits(weapon));
    const beats = (one, other) => [0, 1, 2, 3, 4, 5].every((armour) => through(one, armour) > through(other, armour));
    expect(rivals.length).toBeGreaterThan(3);
    expect(rivals.filter((one) => rivals.every((other) => one === other || beats(one, other)))).toEqual([]);
  });

  test("there is a wound table for each kind of damage and part of the body", () => {
    expect(new Set(all("WoundTable").map(({ damageKind, location }) => `${damageKind} ${location}`)).size).toBe(16);
  });

  test.each(LANGUAGES)("no two injuries share a name or a text in %s", (language) => {
    const rows = shelf("d100", language)
      .all("WoundTable")
      .flatMap((table) => table.rows);
    expect(valuesOf(rows, "name").size).toBe(16 * 9);
    expect(valuesOf(rows, "text").size).toBe(16 * 9);
  });

  test.each(all("WoundTable"))("$key runs from a scratch to the worst, and no row straddles two grades", (table) => {
    const { rows, location } = table;
    const limb = location === "arm" || location === "leg";
    expect(rows[0]).toMatchObject({ bleeding: "none", stun: 0, penalty: 0, days: 1 });
    expect(rows.at(-1)).toMatchObject({ from: 17, to: null, ...(limb ? { limb: "lost" } : { death: true }) });
    expect(rows.map(({ from }) => from)).toEqual(expect.arrayContaining([6, 16]));
    for (const row of rows) {
      if (row.limb !== "none")
        expect(row, row.name).toMatchObject(location === "arm" ? { drop: true } : { crawl: true });
      if (row.from < 16) expect(row.death || row.limb === "lost", row.name).toBe(false);
    }
  });
});

describe("d20", () => {
  const { all, party, foes } = shelf("d20");
  const weapons = (kind: string) => all("Weapon").filter((weapon) => weapon.kind === kind && !weapon.natural);

  test("has a weapon for each of the 13 lists of techniques", () => {
    const lists = weapons("melee").map(
      ({ size, polearm, damageType }) => `${size}${polearm ? " polearm" : ""} ${damageType}`,
    );
    expect(new Set(lists)).toEqual(
      new Set([
        ...["light", "medium", "heavy"].flatMap((size) =>
          ["blunt", "slashing", "piercing"].map((type) => `${size} ${type}`),
        ),
        "medium polearm slashing",
        "medium polearm piercing",
        "heavy polearm piercing",
        "heavy polearm blunt",
      ]),
    );
  });

  test("has enough of everything else", () => {
    expect(weapons("ranged").length).toBeGreaterThanOrEqual(6);
    expect(new Set(weapons("ranged").flatMap(({ techniques }) => techniques))).toEqual(new Set(RANGED_TECHNIQUES));
    expect(weapons("focus").length).toBeGreaterThan(1);
    expect([all("Armour"), all("Shield")].map((kit) => valuesOf(kit, "size").size)).toEqual([3, 3]);
    expect(all("Technique")).toHaveLength(47);
    expect(valuesOf(all("Technique"), "technique")).toEqual(new Set(TECHNIQUES));
    expect(valuesOf(all("Consumable"), "kind")).toEqual(new Set(CONSUMABLES));
    expect(all("Spell").length).toBeGreaterThanOrEqual(6);
    expect(party).toHaveLength(4);
    expect(foes.length).toBeGreaterThanOrEqual(10);
  });

  test("a technique’s card has the picture of its action", () => {
    const icons = keyedIcons();
    const cards = readItems(new Sources(SHIPPED_FILES, RULESETS[1]!, "en")).filter(
      ({ type }) => type === "d20Technique",
    );
    expect(cards.map(({ icon }) => icon)).toEqual(
      cards.map(({ system }) => icons.get(`d20.action.${system.technique}`)),
    );
  });

  test("the injury tables have the book’s rows, with 3 given to the plain burn", () => {
    expect(all("InjuryTable").map(({ rows }) => rows.map(({ to, injury }) => `${to} ${injury}`).join(", "))).toEqual([
      "1 minorScar, 2 festeringWound, 3 horribleScar, 4 brokenRibs, 7 internalInjury, 10 limp, 13 lostLeg, 16 lostArm, 20 lostEye",
      "3 burn, 6 magicalDisorder, 10 horribleBurn, 13 artificialBlindness, 18 searing, 20 silverSearing",
    ]);
  });

  test("every fighter starts unhurt, with at most two kinds of consumable", () => {
    for (const { name, system, items } of [...party, ...foes]) {
      expect(system.health.value, name).toBe(system.health.base);
      const kinds = items.filter(({ type }) => type === "d20Consumable").map((item) => item.system.kind);
      expect(new Set(kinds).size, name).toBeLessThanOrEqual(2);
    }
  });
});
