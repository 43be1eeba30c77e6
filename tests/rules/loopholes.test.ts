import { describe, expect, it } from "vitest";

import { pricesOf } from "../../src/engine/trade.ts";
import { creation as d100Creation } from "../../src/rules/d100/creation.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { creation as d20Creation } from "../../src/rules/d20/creation.ts";
import { d20 } from "../../src/rules/d20/index.ts";
import { play } from "../support/play.ts";

const said = (say, more = {}) => ({ on: "use", do: [{ say }], ...more });
const once = (per) => [said("Ha!", { uses: { n: 1, per } })];
const DEAD = { d100: { dead: true }, d20: { state: "dead", health: { value: 0 } } };

describe.each([d100, d20])("in $id", (ruleset) => {
  const gear = (more = {}) => ({ type: `${ruleset.id}Gear`, ...more });
  const mail = { type: `${ruleset.id}Armour`, name: "Mail", worn: true };

  /** The players `a` and `b` side by side, and the enemy `c` beside both. */
  function party({ a = {}, b = {}, c = {}, ...others } = {}, rest = {}) {
    const fighters = {
      a: { player: true, at: [0, 0], ...a },
      b: { player: true, at: [0, 1], ...b },
      c: { at: [1, 0], ...c },
      ...others,
    };
    return play(ruleset, { fighters, order: ["a", "b", "c"], ...rest });
  }
  function fight(fighters, rest) {
    const game = party(fighters, rest);
    game.step({ do: "startFight" });
    return game;
  }
  const use = (by) => ({ do: "useAbility", by });

  describe("limited uses", () => {
    it("stay spent when the item changes hands, and return with the day", () => {
      const game = party({ a: { items: { horn: gear({ triggers: once("day") }) } } });
      game.step(use("a"));
      game.step({ do: "give", by: "a", on: "b" });
      expect(game.refusal(use("b"))).toBe("ability.refused.spent");
      game.step({ do: "passTime", on: "b", with: { days: 1 } });
      expect(game.step(use("b")).status).toBe("done");
    });

    it("are counted apart for two items", () => {
      const horn = gear({ triggers: once("day") });
      const game = party({ a: { items: { one: horn, two: horn } } });
      game.step({ ...use("a"), with: { ability: "one" } });
      expect(game.step({ ...use("a"), with: { ability: "two" } }).status).toBe("done");
    });

    it("of a fight run out between fights too, until time passes or a fight starts", () => {
      const game = party({ a: { items: { trick: gear({ triggers: once("fight") }) } } });
      for (const renewal of [{ do: "passTime", on: "a", with: { hours: 1 } }, { do: "startFight" }]) {
        game.step(use("a"));
        expect(game.refusal(use("a"))).toBe("ability.refused.spent");
        game.step(renewal);
      }
      expect(game.step(use("a")).status).toBe("done");
    });

    it("count as the fight's own if their condition lasts into it", () => {
      const triggers = [{ on: "use", uses: { n: 1, per: "fight" }, do: [{ apply: "rage", turns: 3 }] }];
      const definitions = [{ type: `${ruleset.id}Condition`, key: "rage" }];
      const game = party({ a: { items: { brew: gear({ triggers }) } } }, { definitions });
      game.step(use("a"));
      game.step({ do: "startFight" });
      expect(game.refusal(use("a"))).toBe("ability.refused.spent");
    });

    it("of an aura are shared by its owner and the others", () => {
      const triggers = [said("Ha!", { on: "turnStart", auraAllies: 5, uses: { n: 1, per: "fight" } })];
      const game = party({ a: { items: { banner: gear({ triggers }) } } });
      const heard = ["startFight", "nextTurn"].map((action) => game.step({ do: action }).lines.includes("Ha!"));
      expect(heard).toEqual([true, false]);
    });

    it("do not return by refunding a talent and buying it again", () => {
      const game = party({ a: { stats: { experience: [{ amount: 300 }] } } });
      const talent = { type: `${ruleset.id}Feature`, name: "Luck", system: { kind: "talent", triggers: once("day") } };
      game.step({ do: "learn", by: "a", with: { lesson: JSON.stringify(talent) } });
      game.step(use("a"));
      expect(game.refusal({ do: "refund", by: "a" })).toBe("advancement.inUse");
    });
  });

  describe("a trigger", () => {
    const items = { cry: gear({ triggers: [said("Ha!", { on: "fightStart" })] }) };

    it("for the start of a fight does not fire for the dead, or on coming back to the same fight", () => {
      const game = party({ a: { items }, c: { items, stats: DEAD[ruleset.id] } });
      const cries = (step) => game.step(step).lines.filter((line) => line === "Ha!").length;
      expect(cries({ do: "startFight" })).toBe(1);
      game.step({ do: "leaveFight", on: "a" });
      expect(cries({ do: "joinFight", on: "a" })).toBe(0);
    });

    it("asks no roll of a corpse and puts no condition on it", () => {
      const resist = { trait: ruleset === d20 ? "wil" : "will" };
      const curse = gear({ triggers: [{ on: "use", who: "other", resist, do: [{ apply: "hex" }] }] });
      const definitions = [{ type: `${ruleset.id}Condition`, key: "hex" }];
      const game = party({ a: { items: { curse } }, c: { stats: DEAD[ruleset.id] } }, { definitions });
      game.step({ ...use("a"), on: "c" });
      expect(game.fighter("c").system.borne).toEqual([]);
    });
  });

  it("a body with no hands gets no abilities from a shield", () => {
    const shield = {
      type: `${ruleset.id}Shield`,
      [ruleset === d20 ? "held" : "hand"]: "left",
      triggers: [said("Ha!")],
    };
    const game = party({ a: { stats: { body: "fourLegged" }, items: { shield } }, b: { items: { shield } } });
    expect([game.refusal(use("a")), game.step(use("b")).status]).toEqual(["ability.refused.none", "done"]);
  });

  it("a body with no hands uses no flask and lights no torch", () => {
    const items = { flask: gear({ triggers: [said("Ha!")] }), torch: gear({ glow: 6 }) };
    const game = party({ a: { stats: { body: "serpent" }, items } });
    for (const step of [use("a"), { do: "toggleLight", by: "a" }]) expect(game.refusal(step)).toMatch(/noArms|noHands/);
  });

  it("the creators put nothing in hands that a body lacks", () => {
    const items = { blade: { type: `${ruleset.id}Weapon` }, shield: { type: `${ruleset.id}Shield` } };
    const game = party({ a: { stats: { body: "fourLegged" }, items }, b: { items } });
    const hands = (id) => {
      (ruleset === d20 ? d20Creation : d100Creation).equip(game.fighter(id));
      return game.fighter(id).items.map(({ system }) => system.hand ?? system.held);
    };
    expect([hands("a"), hands("b")]).toEqual([Array(2).fill(ruleset === d20 ? "stowed" : "none"), ["right", "left"]]);
  });

  it("someone who is held turns an ability on the holder alone", () => {
    const spit = { type: `${ruleset.id}Feature`, triggers: [{ on: "use", who: "other", do: [{ disarm: true }] }] };
    const game = party({ a: { items: { spit } } });
    game.step({ do: "grapple", by: "c", on: "a", dice: ruleset === d20 ? [18, 2] : [5, 99] });
    expect(game.refusal({ ...use("a"), on: "b" })).toMatch(/onlyHolder|grappling/);
    expect(game.step({ ...use("a"), on: "c" }).status).toBe("done");
  });

  describe("handing over in a fight", () => {
    const items = { rope: gear({ name: "Rope" }) };
    const give = (by, on, options = {}) => ({ do: "give", by, on, with: options });

    it("takes one's own turn", () => {
      const game = fight({ b: { items } });
      expect(game.refusal(give("b", "a"))).toBe("handover.notYourTurn");
      game.step({ do: "nextTurn" });
      expect(game.step(give("b", "a")).status).toBe("done");
    });

    it("passes no wall, and comes from no bystander far off", () => {
      const game = fight({ a: { items }, far: { at: [40, 0], items } }, { map: { walls: [[-3, 0.5, 3, 0.5]] } });
      expect([game.refusal(give("a", "b")), game.refusal(give("far", "a"))]).toEqual(["path.wall", "handover.far"]);
    });

    it("takes no armour off the living or the dead", () => {
      const game = fight({ a: { items: { mail } }, c: { stats: DEAD[ruleset.id], items: { mail, ...items } } });
      expect(game.refusal(give("a", "b"))).toBe("handover.worn");
      game.step({ do: "loot", by: "a", on: "c" });
      expect(game.fighter("c").items.map(({ name }) => name)).toEqual(["Mail"]);
    });
  });

  describe("a character's own rest", () => {
    const rest = { do: "rest", by: "a" };

    it("is not for the dead, or for one who has stepped out of a fight that goes on", () => {
      expect(party({ a: { stats: DEAD[ruleset.id] } }).refusal(rest)).toBe("time.dead");
      const game = fight();
      game.step({ do: "leaveFight", on: "a" });
      game.state.fight.seats.shift();
      expect(game.refusal(rest)).toBe("time.fighting");
    });

    it("is no way out of a hold", () => {
      const game = party();
      game.step({ do: "grapple", by: "c", on: "a", dice: ruleset === d20 ? [18, 2] : [5, 99] });
      expect(game.refusal(rest)).toBe("time.held");
    });

    it("is named on the GM's card when it has already covered those hours", () => {
      const game = party({ a: { stats: { settledAt: 8 * 3600 } } });
      const { steps } = game.step({ do: "passTime", on: "a", with: { hours: 8 } });
      expect(steps.at(-1).text.key).toBe("time.ahead");
    });
  });
});

it("haggling never lets one customer sell for more than another pays", () => {
  const [bare, best] = [30, 60].map((percent) => pricesOf(90, { merchant: true, sellsAt: 100, buysAt: 50 }, percent));
  // The prices meet at a third off: 90 × 2/3 = 45 × 4/3.
  expect([bare, best]).toEqual([
    { buy: 63, sell: 58.5 },
    { buy: 60, sell: 60 },
  ]);
});

it("a shapeless body has no neck to squeeze", () => {
  const game = play(d100, { fighters: { a: { player: true }, b: { stats: { body: "shapeless" } } } });
  game.step({ do: "grapple", by: "a", on: "b", dice: [5, 99] });
  expect(game.refusal({ do: "choke", by: "a" })).toBe("d100.refused.noNeck");
});
