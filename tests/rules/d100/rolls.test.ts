import { describe, expect, test } from "vitest";

import { degreesOf, knowledgeLimit, loadLimit, testTarget } from "../../../src/rules/d100/derived/index.ts";
import { d100 } from "../../../src/rules/d100/index.ts";
import { SKILLS } from "../../../src/rules/d100/fields/index.ts";
import { say } from "../../support/reader.ts";
import { duel, said, targets } from "./support.ts";

const idle = (stats = {}, more = {}) => duel({ started: false, ann: { stats }, ...more });
const target = (game, options, more = {}) => targets(game.own("test", [50], { with: options, ...more }))[0];

describe("a test", () => {
  test.each([
    [46, 57, true, 1],
    [58, 57, false, 0],
    [57, 57, true, 0],
    [32, 51, true, 2],
    [28, 51, true, 3],
    [67, 36, false, 3],
    [46, 47, true, 0],
    [100, 99, false, 1],
    [100, 100, true, 0],
    [1, 0, false, 0],
    [5, 130, true, 13],
  ])("%i against %i: passed %s, %i degrees", (roll, against, passed, degrees) => {
    expect(degreesOf(roll, against)).toEqual({ passed, degrees });
  });

  test.each([
    ["untrained", 20],
    ["known", 40],
    ["trained", 50],
    ["expert", 60],
    ["master", 70],
  ])("a %s skill makes 40 into %i", (rank, expected) => {
    expect(target(idle({ skills: { riding: rank } }), { trait: "riding" })).toBe(expected);
  });

  test("each of the 17 skills uses the book's attribute", () => {
    const game = idle({
      attributes: { melee: 21, strength: 23, agility: 24, intellect: 26, perception: 28, charisma: 29 },
      skills: Object.fromEntries(SKILLS.map((id) => [id, "known"])),
    });
    expect(Object.fromEntries(SKILLS.map((id) => [id, testTarget(game.fighter("ann"), id).total]))).toEqual({
      acrobatics: 24,
      athletics: 23,
      riding: 24,
      thievery: 24,
      lockpicking: 26,
      observation: 28,
      stealth: 24,
      block: 23,
      command: 29,
      parry: 21,
      dodge: 24,
      intimidate: 23,
      deceive: 29,
      rumours: 29,
      trade: 26,
      persuade: 29,
      insight: 28,
    });
  });

  test("difficulty runs from +60 to −60, and adds to the modifier with no cap", () => {
    expect(target(idle(), { trait: "will", difficulty: 60 }, { modifier: 25 })).toBe(125);
    expect(target(idle(), { trait: "will", difficulty: -60 })).toBe(-20);
    expect(idle().refused("test", { on: [], with: { difficulty: 70 } })).toBe("option");
  });

  test("Acrobatics and Athletics stand in only when they are better", () => {
    const game = idle({ skills: { acrobatics: "expert" } });
    expect(target(game, { trait: "agility" })).toBe(60);
    expect(target(game, { trait: "agility", standIn: false })).toBe(40);
    expect(target(game, { trait: "strength" })).toBe(40);
    expect(target(idle({ skills: { athletics: "trained" } }), { trait: "strength" })).toBe(50);
  });

  test("knowledge uses Intellect, up to 2 + its bonus of them", () => {
    const game = idle({ attributes: { intellect: 37 }, knowledge: [{ name: "Heraldry", rank: "trained" }] });
    expect(target(game, { trait: "knowledge:0" })).toBe(47);
    expect(knowledgeLimit(game.fighter("ann")).total).toBe(5);
  });

  test("load is 6 kg for each point of the two bonuses", () => {
    const game = idle({ attributes: { strength: 59 } });
    expect(loadLimit(game.fighter("ann"), game.state.settings).total).toBe(54);
  });

  test("it changes nothing", () => {
    expect(idle().own("test", [1]).changes).toEqual([]);
  });
});

describe("an opposed test", () => {
  const winner = (dice, stats = {}, more = {}) =>
    said(idle(stats, more).act("opposedTest", dice, { with: { trait: "will" } }), "wins")[0].of;

  test("goes to more DoS, and a success of 0 DoS beats a failure", () => {
    expect(winner([15, 25])).toBe("ann");
    expect(winner([25, 15])).toBe("bob");
    expect(winner([40, 41])).toBe("ann");
  });
  test("with equal DoS goes to the higher bonus", () => {
    expect(winner([35, 25], { attributes: { will: 50 } })).toBe("ann");
    expect(winner([15, 25], { attributes: { will: 30 } })).toBe("bob");
  });
  test("is rolled again on a full tie, and when both fail", () => {
    expect(winner([21, 29, 50, 90, 90, 10])).toBe("bob");
  });
  test("can go to fewer DoF by the setting", () => {
    expect(winner([50, 90], {}, { settings: { bothFail: "fewerDegrees" } })).toBe("ann");
  });
  test("that nobody can pass goes to fewer DoF, then to the defender", () => {
    const hopeless = { attributes: { will: 0 } };
    expect(winner([20, 30], hopeless, { bob: { stats: hopeless } })).toBe("ann");
    expect(winner([21, 29], hopeless, { bob: { stats: hopeless } })).toBe("bob");
  });
  test("gives the modifier to the actor alone, on every repeat", () => {
    expect(targets(idle().act("opposedTest", [90, 90, 5, 90], { modifier: 10 }))).toEqual([50, 40, 50, 40]);
  });
});

describe("skills with rules of their own", () => {
  test("lockpicking without picks caps the rank at +10", () => {
    const stats = { skills: { lockpicking: "master" } };
    expect(targets(idle(stats).own("pickLock", [1]))).toEqual([50]);
    const items = { picks: { type: "d100Gear", aids: "lockpicking" } };
    expect(targets(duel({ ann: { stats, items } }).own("pickLock", [1]))).toEqual([70]);
  });

  test("a tool helps when it is picked", () => {
    const game = duel({ ann: { items: { rope: { type: "d100Gear", aids: "athletics", aidBonus: 10 } } } });
    expect(target(game, { trait: "athletics", tool: "rope" })).toBe(30);
  });

  test.each([
    [40, false, 180],
    [35, false, 180],
    [25, false, 170],
    [5, true, 250],
    [41, false, 200],
  ])("haggling over 200 with a roll of %i, selling %s, gives %i", (roll, selling, price) => {
    const { steps } = idle({ skills: { trade: "known" } }).own("trade", [roll], { with: { price: 200, selling } });
    expect(steps.at(-1).detail.args.after).toBe(price);
  });

  test("Deceive is opposed by Insight", () => {
    const outcome = idle({ skills: { deceive: "trained" } }).act("deceive", [45, 25]);
    expect(targets(outcome)).toEqual([50, 20]);
    expect(said(outcome, "believes")).toHaveLength(1);
  });

  test("in darkness Observation works only by ear", () => {
    const game = idle({}, { surroundings: { light: "dark" } });
    expect(game.refused("observe", { on: [] })).toBe("cannotSee");
    expect(targets(game.own("observe", [5], { with: { sense: "hearing" } }))).toEqual([20]);
  });

  test("inspiring gives an ally +10 for half the Charisma bonus in rounds, once a fight", () => {
    const game = duel({ ann: { stats: { attributes: { charisma: 50 } } }, bob: { side: "friendly" } });
    game.act("inspire", [30]);
    const will = () => testTarget(game.fighter("bob"), "will").total;
    expect(will()).toBe(50);
    game.next();
    game.next();
    expect(game.refused("inspire")).toBe("inspiredAlready");
    game.next();
    expect(will()).toBe(50);
    game.next();
    expect(will()).toBe(40);
  });

  test("using a skill in a fight takes the time that the GM names", () => {
    const game = duel();
    game.own("useSkill", [10], { with: { trait: "athletics", effort: "half" } });
    expect(game.ann.turn.halves).toBe(1);
  });
});

test("a fighter's profile lists attributes, known skills, protection and wounds", () => {
  const game = idle({ knowledge: [{ name: "Heraldry" }], wounds: [{ name: "Gash", location: "leftArm" }] });
  const lines = d100
    .profile(game.fighter("ann"))
    .map(({ title, entries }) => `${say({ key: title })}: ${say(entries)}`);
  expect(lines.slice(1)).toEqual([
    "Skills: Block (Known), Parry (Known), Dodge (Known)",
    "Knowledge skills: Heraldry (Known)",
    "Protection: Head 2, Right arm 3, Left arm 3, Body 4, Right leg 3, Left leg 3",
    "Wounds: Gash (Left arm)",
  ]);
  expect(lines[0]).toMatch(/^Attributes: Melee 40, .* Charisma 40$/);
});
