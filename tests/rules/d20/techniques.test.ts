import { describe, expect, it } from "vitest";

import { movement } from "../../../src/rules/d20/derived/index.ts";
import { TECHNIQUES } from "../../../src/rules/d20/fields/index.ts";
import { say } from "../../support/reader.ts";
import { armour, bow, consumable, dagger, fight, melee, modifiers, scene, shield, sword } from "./support.ts";

/** A medium weapon that knows every technique, of a type that is effective against no armour: 4 + 6 = 10. */
const tool = melee("medium", "holy", { techniques: [...TECHNIQUES] });
const gun = bow({ damageType: "holy", techniques: [...TECHNIQUES] });
const armed = (b, others, rest) => fight({ a: { items: { tool, poison: consumable("poison") } }, b, ...others }, rest);
const shooting = (b, others) => fight({ a: { items: { gun } }, b: { at: [10, 0], ...b }, ...others });
const speed = (game, id) => movement(game.fighter(id), game.state.settings).total;
const again = { force: true };

describe("the book’s lists", () => {
  const names = (game) =>
    game
      .offers("a", ["b"])
      .filter(({ action }) => action.group === "technique")
      .map(({ name }) => say(name, "ru"));

  it.each([
    ["light", "blunt", false, "Удар по голове, Удар по руке, Вмять в доспех, Отложенный взмах, Угрожающие удары"],
    ["light", "slashing", false, "Режущий выпад, Быстро смазать, Неумелые удары, Круговой удар, Разрыв сухожилий"],
    ["light", "piercing", false, "Колющий выпад, Удар в сочленения, Быстро смазать, Накинуться, Быстрый удар"],
    ["medium", "blunt", false, "Вмять в доспех, Удар по руке, Разбить щит, Дезориентирующий удар, Сбивающий удар"],
    ["medium", "slashing", false, "Удар гардой, Удар по пальцам, Защитная стойка, Жестокий удар, Удар плашмя лезвием"],
    ["medium", "piercing", false, "Колющий выпад, Удар в сочленения, Заколоть ногу, Заколоть, Быстрый удар"],
    [
      "medium",
      "slashing",
      true,
      "Досягаемый удар, Разрубающий удар, Удар по пальцам, Подготовить удар, Удар с разбега",
    ],
    [
      "medium",
      "piercing",
      true,
      "Досягаемый удар, Колющий выпад, Удар в сочленения, Отвлекающий удар, Подготовить удар",
    ],
    ["heavy", "blunt", false, "Разбить щит, Мощный удар, Пробить броню, Толкающий выпад, Удар с двух рук"],
    ["heavy", "slashing", false, "Разрубающий удар, Разбить щит, Глубокий выпад, Разрыв сухожилий, Безрассудная атака"],
    ["heavy", "piercing", false, "Удар по голове, Заколоть ногу, Заколоть, Отвлекающий удар, Пробивающий удар"],
    ["heavy", "piercing", true, "Досягаемый удар, Разбить щит, Заколоть, Подготовить удар, Пробивающий удар"],
    ["heavy", "blunt", true, "Досягаемый удар, Разбить щит, Пробить броню, Подготовить удар, Пробивающий удар"],
  ])("%s %s, polearm %s", (size, type, polearm, list) => {
    expect(names(fight({ a: { items: { weapon: melee(size, type, { polearm }) } } })).sort()).toEqual(
      list.split(", ").sort(),
    );
  });

  it("adds a carried technique to weapons of its range only", () => {
    const card = (technique) => ({ type: "d20Technique", technique });
    const game = fight({ a: { items: { bow: bow(), one: card("snapShot"), two: card("stab") } } });
    expect([names(game), game.refused("stab", { on: "b" })]).toEqual([["Выстрел навскидку"], "noWeaponFor"]);
  });
});

describe("melee techniques", () => {
  // Technique, stamina, modifier, damage, the target's effects, what waits on the target and on the attacker.
  it.each([
    ["headBlow", 1, 0, 6, [], ["headBlow"], []],
    ["dentArmour", 1, 0, 10, [], [], []],
    ["cuttingLunge", 1, 0, 10, [], [], []],
    ["quickCoat", 1, 4, 6, ["poisoned"], [], []],
    ["clumsyBlows", 1, 0, 4, [], [], []],
    ["circularStrike", 1, 0, 14, [], [], ["circularStrike"]],
    ["hamstring", 3, 0, 6, [], [], []],
    ["piercingLunge", 1, 0, 10, [], [], []],
    ["jointStrike", 1, 0, 10, [], [], []],
    ["quickStrike", 3, 3, 10, [], [], []],
    ["disorientingStrike", 3, 0, 10, ["disoriented"], [], []],
    ["topplingStrike", 3, 0, 4, [], [], []],
    ["crossguardStrike", 1, 0, 8, [], [], []],
    ["cruelStrike", 3, 0, 13, [], [], []],
    ["flatStrike", 3, 0, 6, [], [], []],
    ["legStab", 1, 4, 6, [], [], []],
    ["stab", 3, 0, 10, ["pierced"], [], []],
    ["cleave", 1, 0, 8, [], [], []],
    ["runningStrike", 3, 0, 10, [], [], []],
    ["distractingStrike", 3, 0, 8, [], ["distractingStrike"], []],
    ["mightyStrike", 1, -4, 14, [], [], []],
    ["sunderArmour", 3, 0, 10, ["sundered"], [], []],
    ["shovingLunge", 3, 0, 10, ["knockedBack"], [], []],
    ["twoHandedStrike", 3, 0, 10, ["dominated"], [], []],
    ["deepLunge", 3, 0, 10, ["bleeding"], [], []],
    ["recklessAttack", 3, 0, 10, [], [], ["recklessAttack"]],
    ["penetratingStrike", 3, 0, 13, [], [], []],
  ])("%s costs %i, is at %i and deals %i", (id, cost, hit, damage, effects, onTarget, onSelf) => {
    const game = armed();
    expect(modifiers(game.hit(id))).toEqual([hit]);
    expect([30 - game.health("b"), game.effects("b"), game.pending("b")]).toEqual([damage, effects, onTarget]);
    const missed = armed();
    missed.hit(id, { dice: [1] });
    expect([missed.health("b"), missed.effects("b"), missed.pending("b")]).toEqual([30, [], []]);
    for (const one of [game, missed]) {
      expect([6 - one.system("a").stamina.value, one.pending("a")]).toEqual([cost, onSelf]);
      expect(one.system("a").turn).toMatchObject({ move: true, attack: false });
    }
  });

  // Light, medium and heavy armour stop 1, 2 and 3; innate armour is 1 here.
  it.each([
    ["dentArmour", [9, 9, 6]],
    ["jointStrike", [8, 7, 9]],
    ["legStab", [5, 5, 2]],
    ["mightyStrike", [13, 12, 14]],
    ["cruelStrike", [8, 7, 6]],
    ["crossguardStrike", [6, 5, 6]], // 8, and blunt ignores 2 of heavy armour
    ["flatStrike", [4, 3, 4]],
  ])("%s against each armour deals %j", (id, expected) => {
    const dealt = ["light", "medium", "heavy"].map((size) => {
      const game = armed({ stats: { armour: { innate: 1 } }, items: { suit: armour(size) } });
      game.hit(id);
      return 30 - game.health("b");
    });
    expect(dealt).toEqual(expected);
  });

  it("cruelStrike gains nothing against innate armour, and piercingLunge 4 against bleeding", () => {
    const game = armed({ stats: { armour: { innate: 1 }, effects: [{ id: "bleeding", turns: 3 }] } });
    game.hit("cruelStrike");
    game.hit("piercingLunge", again);
    expect(game.health("b")).toBe(8); // 30 − 9 − 13
  });

  it("headBlow hinders the next dodge, and not a parry", () => {
    const game = armed({ items: { sword } });
    game.hit("headBlow");
    game.hit("strike", { dice: [5, 15], choose: ["parry"], ...again });
    game.hit("strike", { dice: [15, 19, 3], choose: ["dodge"], ...again });
    expect([game.health("b"), game.pending("b")]).toEqual([14, []]);
  });

  it("circularStrike hinders the attacker’s next melee defence, and distractingStrike takes 4 from a roll", () => {
    const game = armed();
    game.hit("circularStrike");
    game.hit("distractingStrike", again);
    game.next();
    expect(modifiers(game.act("strike", { by: "b", on: "a", dice: [14, 18, 9], choose: ["parry"] }))).toEqual([-4, 0]);
    expect(game.health("a")).toBe(26);
  });

  it("armBlow knocks away a light weapon, which takes a full action to pick up", () => {
    expect(armed({ items: { sword } }).refused("armBlow", { on: "b" })).toBe("nothingToKnock.light");
    const game = armed({ items: { dagger } });
    game.hit("armBlow");
    expect([game.health("b"), game.statuses("b"), game.system("a").stamina.value]).toEqual([30, ["disarmed"], 5]);
    game.next();
    game.act("equip", { by: "b" });
    expect([game.statuses("b"), game.system("b").turn.move]).toEqual([[], false]);
  });

  it("fingerStrike knocks away a medium weapon, but not from medium armour", () => {
    expect(armed({ items: { sword, mail: armour("medium") } }).refused("fingerStrike", { on: "b" })).toBe(
      "nothingToKnock.medium",
    );
    const game = armed({ items: { sword, vest: armour("light") } });
    game.hit("fingerStrike");
    expect([game.health("b"), game.item("b", "sword").system.held, game.system("a").stamina.value]).toEqual([
      30,
      "dropped",
      5,
    ]);
  });

  it("breakShield takes 1 durability a hit, until the shield is gone", () => {
    const game = armed({ items: { shield: shield("light") } });
    game.hit("breakShield");
    game.hit("breakShield", again);
    expect([game.health("b"), game.item("b", "shield").system.wear, game.system("a").stamina.value]).toEqual([
      30, 2, 4,
    ]);
    game.round();
    expect(game.refused("breakShield", { on: "b" })).toBe("noShield");
  });

  it("delayedSwing pays for both, and strikes as a reaction within the round", () => {
    const delaying = () => {
      const game = armed();
      game.act("delayedSwing", { with: { technique: "deepLunge" } });
      game.next();
      return game;
    };
    const game = delaying();
    game.hit("releaseSwing");
    expect([game.health("b"), game.effects("b"), game.system("a").stamina.value]).toEqual([20, ["bleeding"], 2]);
    expect(game.system("a").turn.reaction).toBe(false);
    const late = delaying();
    late.next();
    expect(late.refused("releaseSwing", { on: "b" })).toBe("nothingDelayed");
  });

  it("menacingBlows is the fight’s demoralise", () => {
    const game = armed();
    game.act("menacingBlows", { on: "b", dice: [12, 11] });
    game.round();
    expect([game.pending("b"), game.system("a").stamina.value]).toEqual([["demoralised"], 3]);
    expect(game.refused("demoralise", { on: "b" })).toBe("oncePerFight");
  });

  it("quickCoat needs poison, which lasts until one hit", () => {
    const game = armed();
    game.hit("quickCoat", { dice: [1] });
    game.round();
    expect(game.refused("quickCoat", { on: "b" })).toBe("noPoison");
    game.hit();
    expect([game.effects("b"), game.item("a", "tool").system.coating]).toEqual([["poisoned"], "none"]);
  });

  it.each([
    ["parry", false],
    ["dodge", true],
  ])("clumsyBlows met by a %s leaves the reaction: %s", (defence, left) => {
    const game = armed({ items: { sword } });
    game.hit("clumsyBlows", { dice: [5, 15], choose: [defence] });
    expect(game.system("b").turn.reaction).toBe(left);
  });

  it.each([
    ["hamstring", 4],
    ["topplingStrike", 5],
    ["legStab", 5],
  ])("%s leaves a move of %i m for one turn", (id, metres) => {
    const game = armed();
    game.hit(id);
    game.next();
    expect(speed(game, "b")).toBe(metres);
    game.next();
    expect(speed(game, "b")).toBe(6);
  });

  it("pounce strikes twice and loses the next turn", () => {
    const game = armed();
    game.hit("pounce", { dice: [10, 10], choose: ["none", "none"] });
    game.next();
    game.next();
    expect([game.health("b"), game.system("a").stamina.value, game.state.fight.current]).toEqual([10, 5, "b"]);
  });

  it("pounce holds its second blow from someone whom the first knocks out", () => {
    const game = armed({ stats: { health: { value: 5 } } });
    game.hit("pounce", { choose: ["none", "knockOut"] });
    expect(game.statuses("b")).toEqual(["knockedOut"]);
  });

  it("defensiveStance gives the next parry +2", () => {
    const game = armed();
    game.act("defensiveStance");
    game.next();
    expect(modifiers(game.act("strike", { by: "b", on: "a", dice: [5, 15], choose: ["parry"] }))).toEqual([0, 2]);
    expect([game.pending("a"), game.system("a").stamina.value]).toEqual([[], 5]);
  });

  it("prepareStrike gives advantage on two strikes", () => {
    const game = armed();
    game.act("prepareStrike");
    for (const dice of [[1, 10], [10, 1], [1]]) game.hit("strike", { dice, ...again });
    expect([game.health("b"), game.system("a").stamina.value]).toEqual([10, 3]);
  });

  it("reachStrike carries a technique half a move, pays for both, and hinders the next attack", () => {
    const game = armed({ at: [3, 0] }, { c: { at: [4, 0] } });
    const carrying = { with: { technique: "penetratingStrike" } };
    expect(game.refused("reachStrike", { on: "c", ...carrying })).toBe("outOfReach");
    game.hit("reachStrike", carrying);
    expect([game.health("b"), game.system("a").stamina.value, game.pending("a")]).toEqual([17, 2, ["reachStrike"]]);
  });

  it("cleave strikes three in front, and nobody behind", () => {
    const game = armed({}, { c: { at: [1, 1] }, d: { at: [1, -1] }, e: { at: [-1, 0] } });
    expect(game.refused("cleave", { on: ["b", "e"] })).toBe("notInFront");
    game.hit("cleave", { on: ["b", "c", "d"], dice: [10, 1, 10], choose: ["none", "none", "none"] });
    expect(["b", "c", "d"].map(game.health)).toEqual([22, 30, 22]);
  });

  it("runningStrike runs two moves and provokes nothing", () => {
    const game = armed({ at: [13, 0] }, { c: { at: [0, 1], items: { sword } }, d: { at: [-14, 0] } });
    expect(game.refused("runningStrike", { on: "d" })).toBe("noRunUp");
    game.hit("runningStrike");
    expect([game.fighter("a").place.x, game.health("b")]).toEqual([12, 20]);
  });

  it("runningStrike needs a way clear of walls and enemies", () => {
    const b = { at: [8, 0] };
    expect(armed(b, { c: { at: [7, 0] } }).refused("runningStrike", { on: "b" })).toBe("noRunUp");
    expect(armed(b, {}, { map: { walls: [[4.5, -5, 4.5, 5]] } }).refused("runningStrike", { on: "b" })).toBe("noRunUp");
  });

  it("shovingLunge runs one move and pushes 3 m, or up to a wall", () => {
    const places = (rest) => {
      const game = armed({ at: [7, 0] }, {}, rest);
      game.hit("shovingLunge");
      return [game.fighter("a").place.x, game.fighter("b").place.x];
    };
    expect([places(), places({ map: { walls: [[8.5, -5, 8.5, 5]] } })]).toEqual([
      [6, 10],
      [6, 8],
    ]);
    expect(armed({ at: [8, 0] }).refused("shovingLunge", { on: "b" })).toBe("noRunUp");
  });

  it("runs up with no map too", () => {
    const game = armed({}, {}, { noMap: true });
    expect(game.refused("runningStrike", { on: "b", distance: 15 })).toBe("noRunUp");
    game.hit("runningStrike", { distance: 12 });
    expect(game.health("b")).toBe(20);
  });
});

describe("combos", () => {
  it.each([
    ["cuttingLunge", "cuttingLunge", "exposed"],
    ["hamstring", "hamstring", "bleeding"],
    ["crossguardStrike", "crossguardStrike", "stunned"],
    ["topplingStrike", "flatStrike", "dominated"],
  ])("%s, then %s a turn later, applies %s", (opener, finisher, effect) => {
    const game = armed();
    game.hit(opener);
    game.round();
    expect(game.effects("b")).toEqual([]);
    game.hit(finisher);
    expect([game.effects("b"), game.system("b").marks]).toEqual([[effect], []]);
  });

  it("can be finished by someone else, from afar", () => {
    const game = armed({}, { c: { side: "friendly", at: [9, 0], items: { gun } } });
    game.hit("cuttingLunge");
    game.shoot("rendingThrow", { by: "c", ...again });
    expect(game.effects("b")).toEqual(["exposed"]);
  });

  it("closes at the end of the opener’s next turn", () => {
    const game = armed();
    game.hit("cuttingLunge");
    game.round();
    game.next();
    expect([game.system("b").marks, game.system("a").marked]).toEqual([[], []]);
  });

  it("is barred to the disoriented for three turns", () => {
    const game = armed({ items: { tool } });
    game.hit("disorientingStrike");
    const opened = [1, 2, 3, 4].map(() => {
      game.next();
      game.hit("crossguardStrike", { by: "b", on: "a" });
      game.step({ do: "heal", on: "a", with: { amount: 8 } });
      game.next();
      return game.system("a").marks.length;
    });
    expect(opened).toEqual([0, 0, 0, 1]);
  });
});

describe("ranged techniques", () => {
  it.each([
    ["skewShot", 1, -4, 14, 10, []],
    ["longThrow", 1, 0, 10, 24, []],
    ["rendingThrow", 1, 0, 10, 10, []],
    ["limitShot", 1, 0, 14, 1, []],
    ["thighShot", 1, 0, 10, 10, []],
    ["hipShot", 1, 0, 10, 1, []],
    ["snapShot", 3, -2, 10, 10, ["snapShot"]],
  ])("%s costs %i, is at %i and deals %i at %i m", (id, cost, hit, damage, metres, onTarget) => {
    const game = shooting({ at: [metres, 0] });
    expect(modifiers(game.shoot(id))).toEqual([hit]);
    expect([30 - game.health("b"), 6 - game.system("a").focus.value, game.pending("b")]).toEqual([
      damage,
      cost,
      onTarget,
    ]);
    expect(game.system("a").turn).toMatchObject({ move: true, attack: false });
  });

  it("longThrow goes one move farther and no more", () => {
    expect(shooting({ at: [25, 0] }).refused("longThrow", { on: "b" })).toBe("outOfReach");
  });

  it("rendingThrow deals 2 more to the exposed", () => {
    const game = shooting({ stats: { effects: [{ id: "exposed", turns: 2 }] } });
    game.shoot("rendingThrow");
    expect(game.health("b")).toBe(18);
  });

  it("limitShot is point-blank only, and wears the weapon even on a miss", () => {
    expect(shooting().refused("limitShot", { on: "b" })).toBe("pointBlank");
    const game = shooting({ at: [1, 0] });
    game.shoot("limitShot", { dice: [1] });
    expect(game.item("a", "gun").system.wear).toBe(1);
  });

  it("thighShot takes 1 m, and snapShot 5 from the next action", () => {
    const game = shooting();
    game.shoot("thighShot");
    game.shoot("snapShot", again);
    game.next();
    expect(speed(game, "b")).toBe(5);
    expect(modifiers(game.act("demoralise", { by: "b", on: "a", dice: [9, 9] }))).toEqual([-5, 0]);
  });

  it("armShot knocks away a light weapon", () => {
    const game = shooting({ items: { dagger } });
    game.shoot("armShot");
    expect([game.health("b"), game.statuses("b"), game.system("a").focus.value]).toEqual([30, ["disarmed"], 5]);
  });

  it("burst shoots twice and loses the next turn, and needs two shots loaded", () => {
    const game = shooting({}, { c: { at: [0, 10] } });
    game.shoot("burst", { on: ["b", "c"], dice: [10, 10] });
    game.round();
    expect([game.health("b"), game.health("c"), game.system("a").focus.value, game.state.fight.current]).toEqual([
      20,
      20,
      3,
      "b",
    ]);
    expect(scene({ a: { items: { gun: { ...gun, shots: 1 } } } }).refused("burst", { on: "b" })).toBe("oneShot");
  });

  it("twoArrows hits two adjacent enemies", () => {
    const game = shooting({ at: [1, 0] }, { c: { at: [-1, 0] }, d: { at: [5, 0] } });
    expect([["b"], ["b", "d"]].map((on) => game.refused("twoArrows", { on }))).toEqual([
      "refused.fewTargets",
      "pointBlank",
    ]);
    game.shoot("twoArrows", { on: ["b", "c"], dice: [10, 10] });
    expect([game.health("b"), game.health("c"), game.system("a").focus.value]).toEqual([20, 20, 3]);
  });

  it("takeAim gives two shots advantage and one more move of range", () => {
    const game = shooting({ at: [24, 0] });
    game.act("takeAim");
    for (let i = 0; i < 2; i++) {
      game.round();
      game.shoot("shoot", { dice: [1, 10] });
    }
    game.round();
    expect([game.health("b"), game.system("a").focus.value, game.refused("shoot", { on: "b" })]).toEqual([
      10,
      3,
      "outOfReach",
    ]);
  });
});
