import { describe, expect, it } from "vitest";
import { d20 } from "../../../src/rules/d20/index.ts";
import { bow, dagger, fight, injured, modifiers, scene, staff, sword } from "./support.ts";

const ally = { side: "friendly", at: [0, 1] };

describe("a wall", () => {
  const map = { walls: [[0.5, -20, 0.5, 20]] };

  it("stops a blow, a shot, a spell and a grapple", () => {
    const refused = (weapon, action) => fight({ a: { items: { weapon } } }, { map }).refused(action, { on: "b" });
    const refusals = [
      refused(sword, "strike"),
      refused(bow(), "shoot"),
      refused(staff, "magicAttack"),
      refused(dagger, "grapple"),
    ];
    expect(refusals).toEqual(["wall", "wall", "wall", "wall"]);
  });

  it("stops both reactions", () => {
    const game = fight({ a: { items: { bow: bow() } }, b: { items: { sword } }, c: { at: [-10, 0] } }, { map });
    expect(modifiers(game.shoot("shoot", { on: "c" }))).toEqual([0]);
    game.act("move", { to: [-4, 0] });
    expect(game.system("b").turn.reaction).toBe(true);
  });

  it("shelters from an area", () => {
    const items = { blast: { type: "d20Spell", area: 3 } };
    const game = fight({ a: { at: [-9, 0], items }, c: { at: [0, 0] } }, { map });
    game.hit("cast", { on: "c" });
    expect([game.health("b"), game.health("c")]).toEqual([30, 26]);
  });

  it("lets a shot over if it is low", () => {
    const game = fight({ a: { items: { bow: bow() } }, b: { at: [5, 0] } }, { map });
    game.state.map.walls[0].low = true;
    game.shoot();
    expect(game.health("b")).toBe(20);
  });
});

describe("fleeing from an adjacent archer", () => {
  const archer = () => fight({ b: { stats: { attributes: { ref: 8, per: 2 } }, items: { bow: bow() } } });

  it("through him is a contest of REF at −5", () => {
    expect(modifiers(archer().act("flee", { with: { direction: "east" }, dice: [10, 5] }))).toEqual([-5, 8]);
  });

  it("away from him is that, and then one against his aim", () => {
    expect(modifiers(archer().act("flee", { dice: [19, 2, 19, 2] }))).toEqual([-5, 8, 0, 2]);
  });
});

describe("a use made before the fight", () => {
  it("counts as that fight's while its modifier waits", () => {
    const game = scene({ c: ally, d: { ...ally, at: [0, 2] } });
    game.act("motivate", { on: "c" });
    expect(game.refused("motivate", { on: "d" })).toBe("oncePerFight");
    game.step({ do: "startFight" });
    game.act("testWithPending", { by: "c", dice: [10] });
    expect(game.refused("motivate", { on: "d" })).toBe("oncePerFight");
  });

  it("does not count if it was used up beforehand", () => {
    const game = scene();
    game.act("demoralise", { on: "b", dice: [15, 5] });
    game.act("testWithPending", { by: "b", dice: [10] });
    game.step({ do: "startFight" });
    game.act("demoralise", { on: "b", dice: [15, 5] });
    expect(game.pending("b")).toEqual(["demoralised"]);
  });
});

describe("a turn given up", () => {
  function pounced() {
    const game = fight({ a: { items: { dagger } }, c: { at: [0, 1] }, d: { at: [1, 1] } });
    game.act("pounce", { on: "b", choose: ["none", "none"], dice: [1, 1] });
    return game;
  }
  const firstOfRounds = (game) => [2, 3, 4].map(() => (game.round(), game.state.fight.current));

  it("for a pounce does not pay for a third defence", () => {
    const game = pounced();
    for (const by of ["b", "c", "d"]) {
      game.next();
      game.act("strike", { by, on: "a", choose: ["dodge"], dice: [2, 19] });
    }
    expect(firstOfRounds(game)).toEqual(["b", "b", "a"]);
  });

  it("is not paid by a daze", () => {
    const game = pounced();
    game.give("a", "dazed");
    expect(firstOfRounds(game)).toEqual(["b", "b", "a"]);
  });
});

describe("a grapple from stealth", () => {
  const sneak = { on: "b", with: { stealth: true } };

  it("is ruled out against someone who has attacked the grappler", () => {
    const game = scene({ a: { items: {} } });
    game.hit("strike", { by: "b", on: "a" });
    expect(game.refused("grapple", sneak)).toBe("noticed");
  });

  it("gets no second try, until time has passed", () => {
    const game = scene({ a: { items: {} } });
    game.act("grapple", { ...sneak, dice: [5, 15] });
    expect(game.refused("grapple", sneak)).toBe("noticed");
    game.wait(["a", "b"], 1);
    expect(modifiers(game.act("grapple", { ...sneak, dice: [15, 5] }))).toEqual([0, 0]);
  });

  it("is ruled out for someone who has fought openly in the same fight", () => {
    const game = fight({ a: { items: {} }, c: { at: [0, 1] } });
    game.hit("strike", { on: "c" });
    game.round();
    expect(game.refused("grapple", sneak)).toBe("noticed");
  });
});

describe("what a creature is", () => {
  it.each(["construct", "undead"])("keeps bleeding, piercing and poison off the %s, but not fire", (nature) => {
    const game = fight({ b: { stats: { nature: { [nature]: true } } } });
    game.hit("strike", { dice: [20] });
    for (const status of ["pierced", "poisoned", "burning"]) game.give("b", status);
    expect(game.effects("b")).toEqual(["burning"]);
  });

  it("makes stored bleeding harmless to a construct", () => {
    const game = fight({ b: { stats: { nature: { construct: true }, effects: [{ id: "bleeding", turns: 3 }] } } });
    game.next();
    expect(game.health("b")).toBe(30);
  });

  it.each(["lostEye", "lostArm", "lostLeg"])("allows no third %s", (injury) => {
    const game = scene({ b: { stats: injured(injury, injury) } });
    game.step({ do: "injure", on: "b", with: { injury } });
    expect(game.system("b").injuries).toHaveLength(2);
  });

  it("has an injury rolled again that the target cannot suffer", () => {
    const game = fight({ b: { stats: { health: { value: 1 }, nature: { construct: true } } } });
    game.hit("strike", { choose: ["none", "maim", "roll"], dice: [10, 2, 4, 8] });
    expect(game.system("b").saves.injury.injury).toBe("limp");
  });
});

it("ends every link to a fighter who is gone", () => {
  const game = fight({ a: { items: {} } });
  game.act("grapple", { on: "b", dice: [19, 2] });
  d20.unlink(game.fighter("a"), (id) => id === "b");
  expect(JSON.stringify(game.system("a"))).not.toContain('"b"');
});

it("says of every action with targets whether it helps or harms them", () => {
  const silent = d20.actions.filter(({ targets, impersonal, intent }) => targets && !impersonal && !intent);
  expect(silent.map(({ id }) => id)).toEqual(["flee", "opposedTest"]);
});
