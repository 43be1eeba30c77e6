import { describe, expect, it } from "vitest";

import { resume } from "../../../src/engine/exchange.ts";
import { worldOf } from "../../../src/engine/state.ts";
import { d20 } from "../../../src/rules/d20/index.ts";
import { say } from "../../support/reader.ts";
import { armour, bow, fight, modifiers, shield, staff, sword } from "./support.ts";

const WEAPONS = { strike: sword, shoot: bow(), magicAttack: staff };
const against = (action, b = {}, rest = {}) =>
  fight(
    {
      a: { items: { weapon: WEAPONS[action] } },
      b: { at: [action === "strike" ? 1 : 5, 0], player: true, side: "hostile", ...b },
    },
    rest,
  );

function question(game, action) {
  const answers = [{ key: "dice:attack:a:1", value: [10] }];
  return resume(d20, worldOf(game.state), { action, actor: "a", targets: ["b"] }, answers).question;
}
const offered = (action, b, rest) => question(against(action, b, rest), action)?.options.map(({ id }) => id);
const defend = (game, action, defence) => game.act(action, { on: "b", dice: [5, 15], choose: [defence] });
const nearCover = { stance: { nearCover: true } };

describe("what is on offer", () => {
  it.each([
    ["strike", "bare hands", {}, ["dodge", "none"]],
    ["strike", "a weapon", { items: { sword } }, ["dodge", "parry", "none"]],
    ["strike", "a light shield", { items: { shield: shield("light") } }, ["dodge", "parry", "none"]],
    ["strike", "a heavy shield", { items: { shield: shield("heavy") } }, ["dodge", "shieldParry", "none"]],
    ["strike", "both", { items: { sword, shield: shield("medium") } }, ["dodge", "parry", "shieldParry", "none"]],
    ["strike", "a broken shield", { items: { shield: shield("light", { wear: 2 }) } }, ["dodge", "none"]],
    ["shoot", "nothing", {}, undefined],
    [
      "shoot",
      "a shield and cover",
      { items: { shield: shield("light") }, stats: nearCover },
      ["block", "dive", "none"],
    ],
    ["shoot", "cover in heavy armour", { items: { plate: armour("heavy") }, stats: nearCover }, undefined],
    ["magicAttack", "nothing", {}, ["counterspell", "none"]],
    ["magicAttack", "cover", { stats: nearCover }, ["counterspell", "dive", "none"]],
    ["magicAttack", "the caster adjacent", { at: [1, 0] }, ["dodge", "counterspell", "none"]],
  ])("against %s with %s", (action, _with, b, ids) => expect(offered(action, b)).toEqual(ids));

  it("finds cover in the surroundings, or where the fighter marks it until they move", () => {
    expect(offered("shoot", {}, { surroundings: { cover: true } })).toEqual(["dive", "none"]);
    const game = fight();
    game.act("markCover");
    expect(game.statuses("a")).toEqual(["nearCover"]);
    game.act("move", { to: [-1, 0] });
    expect(game.statuses("a")).toEqual([]);
  });

  it("takes the best chance as best, and shows each modifier", () => {
    const b = { stats: { attributes: { ref: 4, end: 3 } }, items: { sword, shield: shield("medium") } };
    const { best, options } = question(against("strike", b), "strike");
    expect(best).toBe("shieldParry");
    expect(options.slice(0, 3).map(({ hint }) => say(hint).slice(0, 2))).toEqual(["+4", "+3", "+5"]);
  });

  it("lets bare hands parry in a fist fight", () => {
    const game = fight({ a: { items: {} } });
    defend(game, "strike", "parry");
    expect(game.pending("a")).toEqual(["parried"]);
  });
});

describe("what a success earns", () => {
  const stats = { attributes: { ref: 1, end: 2, wil: 3 }, ...nearCover };
  it.each([
    ["strike", "dodge", { mail: armour("light") }, {}, 1, [], ["dodged"]],
    ["strike", "dodge", { mail: armour("medium") }, {}, 1, [], []],
    ["strike", "parry", { sword, shield: shield("heavy") }, {}, 2, ["parried"], []],
    ["strike", "parry", { shield: shield("light") }, {}, 3, ["parried"], []],
    ["strike", "shieldParry", { sword, shield: shield("heavy") }, {}, 5, [], []],
    ["shoot", "block", { shield: shield("medium") }, {}, 4, [], []],
    ["shoot", "dive", {}, {}, 1, [], []],
    ["magicAttack", "counterspell", {}, {}, 3, [], []],
    ["magicAttack", "counterspell", {}, { mage: true }, 3, ["countered"], []],
    ["magicAttack", "counterspell", {}, { counterspeller: true }, 3, ["countered"], []],
  ])("%s met by %s (%#)", (action, defence, items, nature, modifier, onAttacker, onDefender) => {
    const game = against(action, { items, stats: { ...stats, nature } });
    expect(modifiers(defend(game, action, defence))).toEqual([0, modifier]);
    expect([game.health("b"), game.pending("a"), game.pending("b")]).toEqual([30, onAttacker, onDefender]);
  });

  it("spends a dodge’s +5 on the next action, and a counterspell’s −5 only on a spell", () => {
    const game = fight({
      a: { items: { sword, staff: { ...staff, held: "left" } } },
      b: { stats: { nature: { mage: true } } },
    });
    defend(game, "magicAttack", "counterspell");
    game.round();
    expect(modifiers(defend(game, "strike", "dodge"))).toEqual([0, 0]);
    game.next();
    expect(modifiers(game.act("strike", { by: "b", on: "a", dice: [9], choose: ["none"] }))).toEqual([5]);
    game.next();
    expect(modifiers(game.hit("magicAttack"))).toEqual([-5]);
  });

  it("is missed with no defence only on a critical failure, unless a bare d20 defends", () => {
    const game = against("shoot");
    game.shoot("shoot", { dice: [1] });
    game.shoot("shoot", { dice: [2], force: true });
    expect(game.health("b")).toBe(20);
    const bare = against(
      "shoot",
      { stats: { attributes: { ref: 9 } } },
      { settings: { contest: { bareDefence: true } } },
    );
    expect([modifiers(bare.shoot("shoot", { dice: [9, 10] })), bare.health("b")]).toEqual([[0, 0], 30]);
  });
});

describe("two melee defences", () => {
  function afterTwo(b) {
    const game = fight({ b });
    for (let i = 0; i < 2; i++) game.hit("strike", { dice: [5, 15], choose: ["dodge"], force: true });
    return game;
  }

  it("lets the third through for ordinary damage and no technique", () => {
    const game = afterTwo();
    game.hit("flatStrike", { force: true });
    expect([game.health("b"), game.system("b").marks]).toEqual([20, []]);
    game.hit("flurry", { force: true });
    game.hit("strike", { dice: [1], force: true });
    expect(game.health("b")).toBe(10);
  });

  it("or defends on, as often as needed, and forfeits the next turn", () => {
    const game = afterTwo();
    for (let i = 0; i < 4; i++) game.hit("strike", { dice: [5, 15], choose: ["dodge"], force: true });
    game.next();
    expect([game.health("b"), game.state.fight.current]).toEqual([30, "a"]);
    game.next();
    expect(game.state.fight.current).toBe("b");
  });

  it("forfeits by “best” only to stay standing", () => {
    const forfeits = (value, dice) => {
      const game = afterTwo({ stats: { health: { value } } });
      game.hit("strike", { dice, choose: ["best"], force: true });
      return game.system("b").turn.losesNext;
    };
    expect([forfeits(11, [5]), forfeits(10, [5, 15])]).toEqual([false, true]);
  });

  it("counts neither a failed nor a declined defence, nor one against a shot, and starts afresh each turn", () => {
    const game = fight({
      a: { items: { sword, pistol: bow({ held: "left", twoHanded: false }) } },
      b: { items: { shield: shield("light") } },
    });
    game.hit("strike", { dice: [15, 5], choose: ["dodge"] });
    game.hit("strike", { force: true });
    game.hit("quickShot", { dice: [5, 15], choose: ["block"], force: true });
    expect(game.system("b").turn.defences).toBe(0);
    const tired = afterTwo();
    tired.next();
    expect(tired.system("b").turn.defences).toBe(0);
  });
});

describe("stances", () => {
  function taking(action, attack, b) {
    const game = against(attack, b);
    game.next();
    game.act(action, { by: "b" });
    game.next();
    return game;
  }

  it("total defence gives +5 until the next turn and bars the dive and the death grip", () => {
    expect(question(taking("totalDefence", "shoot", { stats: nearCover }), "shoot")).toBeUndefined();
    const game = taking("totalDefence", "strike", { items: { sword } });
    expect(modifiers(defend(game, "strike", "parry"))).toEqual([0, 5]);
    game.act("move", { to: [-3, 0] });
    game.next();
    expect(game.statuses("b")).toEqual([]);
  });

  it("taking cover gives +5 at range and a dive in heavy armour, and bars the dodge and the death grip", () => {
    const b = { items: { sword, plate: armour("heavy") } };
    expect(modifiers(defend(taking("takeCover", "shoot", b), "shoot", "dive"))).toEqual([0, 5]);
    const game = taking("takeCover", "strike", b);
    expect(question(game, "strike").options.map(({ id }) => id)).toEqual(["parry", "none"]);
    expect(modifiers(defend(game, "strike", "parry"))).toEqual([0, 0]);
    game.act("move", { to: [-3, 0] });
    game.act("leaveCover", { by: "b" });
    expect(game.statuses("b")).toEqual(["nearCover"]);
  });

  it("a guard rolls for the ally, cannot dodge, and stops at their own turn", () => {
    const game = fight({ c: { at: [2, 0], stats: { attributes: { end: 7 } }, items: { sword } } });
    game.next();
    game.next();
    game.act("guard", { by: "c", on: "b" });
    game.next();
    expect(() => defend(game, "strike", "dodge")).toThrow("not an option");
    expect(modifiers(defend(game, "strike", "parry"))).toEqual([0, 7]);
    game.hit("strike", { dice: [19, 2], choose: ["parry"], force: true });
    expect([game.health("b"), game.health("c")]).toEqual([20, 30]);
    game.next();
    game.next();
    expect(game.system("b").stance.guardedBy).toBe("");
  });
});
