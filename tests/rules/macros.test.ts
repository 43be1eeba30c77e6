import { describe, expect, it } from "vitest";

import { fieldAt, filled } from "../../src/engine/fields.ts";
import { faultOfEffectKey, spentPaths } from "../../src/engine/macros.ts";
import { actionsOf } from "../../src/engine/perform.ts";
import { d20 } from "../../src/rules/d20/index.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { macrosOf } from "../../src/rules/macros.ts";

const rulesOf = (type) => (type.startsWith("d100") ? d100 : d20);
const item = (type, system = {}) => ({ id: type, type, name: type, system: filled(rulesOf(type).items[type], system) });
const fighter = (ruleset, system = {}, items = [], side = "friendly") => ({
  id: side,
  name: side,
  player: true,
  side,
  place: null,
  system: filled(ruleset.fighter, system),
  items,
});

describe.each(RULESETS)("$id", (ruleset) => {
  const [rules, settings] = [macrosOf(ruleset), filled(ruleset.settings)];

  it("raises each gauge's maximum one for one through a stored number", () => {
    const mage = fighter(ruleset, {}, [item(`${ruleset.id}Spell`)]);
    const before = ruleset.gauges(mage, settings);
    expect(Object.keys(rules.gauges)).toEqual(Object.keys(before));
    for (const [name, { raisedBy }] of Object.entries(rules.gauges)) {
      mage.system[name][raisedBy] += 7;
      expect(ruleset.gauges(mage, settings)[name].max, name).toBe(before[name].max + 7);
    }
  });

  it("calls only stored fields spent, and hides from formulas only the ranks of skills", () => {
    expect(spentPaths(rules).filter((path) => !fieldAt(ruleset.fighter, path.split(".")))).toEqual([]);
    const names = [...Object.keys(rules.rollData(fighter(ruleset), settings)), "derived", "item", "name", "statuses"];
    expect(names.filter((name) => name in ruleset.fighter.shape)).toEqual(ruleset === d100 ? ["skills"] : []);
  });
});

it("gives d100 formulas attributes, bonuses and target numbers", () => {
  const ann = fighter(d100, { attributes: { strength: 47, agility: 35 }, skills: { dodge: "trained" } });
  expect(macrosOf(d100).rollData(ann, filled(d100.settings))).toMatchObject({
    strength: 47,
    bonus: { strength: 4 },
    tests: { agility: 35 },
    skills: { dodge: 45, stealth: 15 },
    speed: { walk: 3, run: 6 },
  });
});

it("finds a knowledge by its place, its name or as Medicine", () => {
  const ann = fighter(d100, { knowledge: [{ name: "Травы" }, { name: "Лекарство", medicine: true }] });
  const skills = macrosOf(d100).skills(ann);
  expect(["Травы", "knowledge:0", "medicine", "dodge", "strength"].map((id) => skills.get(id))).toEqual([
    "knowledge:0",
    "knowledge:0",
    "knowledge:1",
    "dodge",
    undefined,
  ]);
});

it.each(RULESETS)("finds a GM's own skill in $id by its key or its name", (ruleset) => {
  const attribute = ruleset === d100 ? "agility" : "ref";
  const skill = { ...item(`${ruleset.id}Feature`, { key: "sailing", attribute }), name: "Мореходство" };
  const skills = macrosOf(ruleset).skills(fighter(ruleset, {}, [skill]));
  expect([skills.get("sailing"), skills.get("Мореходство")]).toEqual(["sailing", "sailing"]);
});

it.each([
  ["d100Weapon", {}, "readyWeapon"],
  ["d100Weapon", { hand: "right" }, "singleAttack"],
  ["d100Weapon", { natural: true }, "singleAttack"],
  ["d100Weapon", { hand: "right", kind: "bow" }, "quickShot"],
  ["d100Weapon", { hand: "right", kind: "crossbow", loading: 2 }, "reload"],
  ["d100Shield", {}, "readyWeapon"],
  ["d100Shield", { hand: "left" }, "stowWeapon"],
  ["d100Armour", {}, "wear"],
  ["d100Spell", {}, "castSpell"],
  ["d100Gear", { kind: "consumable" }, "useItem"],
  ["d100Gear", { aids: "lockpicking" }, "test"],
  ["d100Gear", {}, undefined],
  ["d100Feature", {}, undefined],
  ["d20Weapon", {}, "equip"],
  ["d20Weapon", { quickDraw: true }, "strike"],
  ["d20Weapon", { held: "right" }, "strike"],
  ["d20Weapon", { held: "right", kind: "focus" }, "magicAttack"],
  ["d20Weapon", { held: "both", kind: "ranged" }, "shoot"],
  ["d20Weapon", { held: "both", kind: "ranged", shots: 1, fired: 1 }, "reload"],
  ["d20Shield", {}, "equip"],
  ["d20Shield", { held: "left" }, "stow"],
  ["d20Armour", {}, "wear"],
  ["d20Consumable", { health: 5 }, "useItem"],
  ["d20Consumable", { health: 5 }, "useItemOn", "friendly"],
  ["d20Consumable", { health: 5 }, "useItem", "hostile"],
  ["d20Consumable", { damage: 5 }, "useItemOn"],
  ["d20Spell", {}, "cast"],
  ["d20Technique", { technique: "cleave" }, "cleave"],
  ["d20Gear", {}, undefined],
])("uses a %s with %j through %s", (type, system, action, side = undefined) => {
  const [ruleset, used] = [rulesOf(type), item(type, system)];
  const target = side && fighter(ruleset, {}, [], side);
  const order = macrosOf(ruleset).orderFor(used, filled(ruleset.settings), fighter(ruleset, {}, [used]), target);
  expect(order?.action).toBe(action);
  if (!order) return;
  const taken = actionsOf(ruleset)
    .get(action)
    .params.map(({ name }) => name);
  expect(taken).toEqual(expect.arrayContaining(Object.keys(order.options)));
});

it.each([
  [d20, "system.health.max", undefined],
  [d20, "system.health.base", undefined],
  [d20, "system.attributes.str", undefined],
  [d20, "flags.module.anything", undefined],
  [d20, "system.health.value", "effect.gaugeValue"],
  [d20, "system.turn.attack", "effect.spent"],
  [d20, "system.attributes.strength", "effect.unknownKey"],
  [d100, "system.energy.max", undefined],
  [d100, "system.pain.value", "effect.gaugeValue"],
  [d100, "system.money", "effect.spent"],
  [d100, "system.derived.bonus.strength", "effect.unknownKey"],
])("judges an effect's key, case %#", (ruleset, key, fault) => {
  expect(faultOfEffectKey(ruleset, macrosOf(ruleset), key)?.key).toBe(fault);
});
