import { describe, expect, it } from "vitest";

import { readAbility } from "../../../src/engine/abilities/compile.ts";
import { granted, modifiersOf, readingsOf } from "../../../src/engine/abilities/passive.ts";
import { play } from "../../support/play.ts";
import { say } from "../../support/reader.ts";
import { gifted, vocabulary } from "./toy.ts";

const thing = (more) => ({ type: "toyThing", ...more });
const blade = (more) => ({ type: "toyWeapon", ...more });
const condition = (key, more) => ({ type: "toyCondition", key, ...more });

const duel = (mine, theirs = {}, definitions = []) =>
  play(gifted, {
    definitions,
    fighters: { a: { player: true, items: mine }, b: { items: theirs } },
    order: ["a", "b"],
    steps: [{ do: "startFight" }],
  });

const jab = (game, dice = [6], more = {}) => game.step({ do: "jab", by: "a", on: "b", dice, ...more });
const hurts = (game) => game.state.fighters.map(({ system }) => system.hurt);
const borne = (game, id) => game.fighter(id).system.borne.map(({ key, stacks, turns }) => [key, stacks, turns]);
const pass = (game, dice = []) => game.step({ do: "nextTurn", dice });

describe("modifiers and grants", () => {
  const terms = (modifiers, base = 0) =>
    modifiersOf(vocabulary, duel({ gift: thing({ modifiers }) }).fighter("a"), "damage", {}, base).map(
      ({ value }) => value,
    );

  it("adds, then halves once, doubles once and keeps to bounds", () => {
    const scaled = [2, 0.5, 0.5].map((times) => ({ to: "damage", times }));
    expect(terms([{ to: "damage", atMost: 7 }, ...scaled, { to: "damage", add: 4 }], 5)).toEqual([4, -5, 4, -1]);
  });

  it("counts the best bonus and the worst penalty of a group", () => {
    expect(terms([1, 3, -1, -2].map((add) => ({ to: "damage", add, group: "luck" })))).toEqual([3, -2]);
  });

  it("keeps a weapon's abilities and qualities to its own blows", () => {
    const adding = (add, more) => ({ modifiers: [{ to: "damage", add, ...more }] });
    const game = duel({
      blade: blade({ tags: ["Sword"], qualities: [{ key: "keen", value: 2, ...adding({ of: "value" }) }] }),
      other: blade(adding(100)),
      charm: blade(adding("1d6", { always: true, when: [{ weapon: "sword" }] })),
      stowed: blade({ held: false, ...adding(100, { always: true }) }),
    });
    jab(game, [6, 5]);
    expect(hurts(game)).toEqual([0, 9]);
  });

  it("turns off only the ability with an unknown word, and keeps it", () => {
    const fighter = duel({ gift: thing() }).fighter("a");
    const odd = { to: "damage", add: 9, when: [{ wepon: "sword" }] };
    fighter.items[0].system.modifiers = [odd, { to: "damage", add: 1 }];
    expect(modifiersOf(vocabulary, fighter, "damage").map(({ value }) => value)).toEqual([1]);
    expect(say(readAbility(vocabulary, "modifiers", odd).faults[0].reason)).toMatch(/wepon.*weapon/);
  });

  it("refuses an unknown key in a scenario, naming its place", () => {
    const gift = thing({ triggers: [{ on: "hit", do: [{ apply: "venon" }] }] });
    expect(() => duel({ gift }, {}, [condition("venom")])).toThrow(/gift.triggers.1.do.1.apply.*venon.*venom/);
  });

  it("hides a secret name from all but those who may see its bearer", () => {
    const fighter = duel({ ring: thing({ name: "Ring", secret: true, grants: [{ forbid: "charge" }] }) }).fighter("a");
    const label = granted(vocabulary, fighter, "forbid", "charge");
    expect([false, true].map((sees) => say(label, "en", undefined, () => sees))).toEqual(["a hidden ability", "Ring"]);
  });

  it("tells the odds what is read", () => {
    const game = duel({ gift: thing({ modifiers: [{ to: "damage", add: 3, when: [{ degrees: 3 }] }] }) });
    expect([...readingsOf(vocabulary, game.state.fighters)]).toEqual(["degrees"]);
  });
});

describe("triggers", () => {
  it("rerolls by choice, once a fight", () => {
    const luck = {
      on: "rolled",
      when: [{ result: "failure" }],
      ask: true,
      uses: { n: 1, per: "fight" },
      do: ["reroll"],
    };
    const game = duel({ home: thing({ triggers: [luck] }) });
    jab(game, [1, 5], { choose: ["yes"] });
    jab(game, [1]);
    expect(hurts(game)).toEqual([0, 2]);
    game.step({ do: "endFight" });
    expect(game.fighter("a").items[0].system.usesSpent).toEqual([]);
  });

  it("poisons whoever fails to resist, stacks to the limit, and wears off", () => {
    const venom = condition("venom", {
      stacks: 2,
      triggers: [{ on: "turnStart", do: [{ gain: "hurt", amount: { of: "stacks" } }] }],
    });
    const sting = {
      on: "hit",
      who: "other",
      resist: { trait: "toughness" },
      do: [{ apply: "venom", turns: { of: "degrees" } }],
    };
    const game = duel({ blade: blade({ triggers: [sting] }) }, {}, [venom]);
    jab(game, [6, 4]);
    expect(borne(game, "b")).toEqual([]);
    for (const face of [2, 3, 3]) jab(game, [6, face]);
    expect(borne(game, "b")).toEqual([["venom", 2, 2]]);
    for (let turn = 0; turn < 6; turn++) pass(game);
    expect([hurts(game), borne(game, "b")]).toEqual([[0, 12], []]);
  });

  it("never fires within its own chain", () => {
    const thorns = { thorns: thing({ triggers: [{ on: "hurt", who: "other", do: [{ damage: 1 }] }] }) };
    const game = duel(thorns, thorns);
    jab(game);
    expect(hurts(game)).toEqual([1, 3]);
  });

  it("stops a chain at the fourth link", () => {
    const link = (dealt) => ({
      on: "hurt",
      when: [{ dealt }, { dealt: dealt + 1, not: true }],
      do: [{ damage: dealt + 1 }],
    });
    const game = duel({}, { curse: thing({ triggers: [2, 3, 4, 5, 6].map(link) }) });
    jab(game);
    expect(hurts(game)).toEqual([0, 2 + 3 + 4 + 5 + 6]);
  });

  it("is used on an area, pays, spares the immune and recharges", () => {
    const howl = {
      on: "use",
      recharge: 5,
      cost: { hurt: 1 },
      who: { enemies: 5 },
      do: [{ apply: "afraid", until: "sourceTurn" }],
    };
    const use = { do: "useAbility", by: "a", on: "b", with: { ability: "howl" } };
    const [game, brave] = [{}, { calm: thing({ grants: [{ immune: "afraid" }] }) }].map((theirs) =>
      duel({ howl: thing({ triggers: [howl] }) }, theirs, [condition("afraid")]),
    );
    for (const one of [game, brave]) one.step(use);
    expect([hurts(game), borne(game, "b"), borne(brave, "b")]).toEqual([[1, 0], [["afraid", 1, null]], []]);
    pass(game);
    pass(game, [4]);
    expect([borne(game, "b"), game.refusal(use)]).toEqual([[], "ability.refused.spent"]);
    pass(game);
    pass(game, [5]);
    game.step(use);
    expect(hurts(game)).toEqual([2, 0]);
  });

  it("ends a condition with the roll that it modified", () => {
    const aimed = condition("aimed", { modifiers: [{ to: "attack", add: 3 }] });
    const game = duel({ eye: thing({ triggers: [{ on: "fightStart", do: [{ apply: "aimed", rolls: 1 }] }] }) }, {}, [
      aimed,
    ]);
    jab(game, [1]);
    jab(game, [1]);
    expect(hurts(game)).toEqual([0, 2]);
  });
});
