import { describe, expect, test } from "vitest";

import { areaOf, previewAim, previewMove, watchedOutline } from "../../../src/engine/map/preview.ts";
import { worldOf } from "../../../src/engine/state.ts";
import { d100 } from "../../../src/rules/d100/index.ts";
import { BODY, bow, duel, feature, LEFT_LEG, said, shield, sword, targets, UNDEFENDED } from "./support.ts";

const wall = (x, more = {}) => ({ at: [x, -5, x, 5], ...more });
const box = (x1, y1, x2, y2, more) => ({ outlines: [[x1, y1, x2, y1, x2, y2, x1, y2]], ...more });
/** Ann has a bow, and Bob stands 10 m off. Her quick shot needs 50. */
const range = (map, { ann = {}, bob = {}, ...more } = {}) =>
  duel({ map, ann: { items: { bow }, ...ann }, bob: { at: [10, 0], ...bob }, ...more });
const aim = (game) => targets(game.act("quickShot", [100]))[0];
const preview = (call, game, command) => call(d100, worldOf(game.state), { actor: "ann", ...command });

describe("a wall", () => {
  test("that stops only movement lets a shot through, and one that stops shots does not", () => {
    expect(aim(range({ walls: [wall(5, { stops: ["move"] })] }))).toBe(50);
    expect(range({ walls: [wall(5, { stops: ["move", "shots"] })] }).refused("quickShot")).toBe("wall");
  });
  test("that stops only sight leaves the shooter to go by ear", () => {
    const [{ sum }] = said(range({ walls: [wall(5, { stops: ["sight"] })] }).act("quickShot", [100]), "failed");
    expect(sum.terms).toContainEqual({ label: { key: "d100.modifier.byEar" }, value: -20 });
  });
  test("that is a door stops a blow until it is opened", () => {
    const game = duel({ map: { walls: [wall(0.5)] } });
    expect(game.refused("singleAttack")).toBe("wall");
    expect(targets(game.act("singleAttack", [100], { map: { walls: [wall(0.5, { open: true })] } }))).toEqual([50]);
  });
  test("just before the target stops a charge", () => {
    expect(duel({ map: { walls: [wall(5.5)] }, bob: { at: [6, 0] } }).refused("charge")).toBe("wall");
  });
  test("that is a window lets through only whoever stands at it", () => {
    expect(aim(range({ walls: [wall(0.5, { openWithin: 1 })] }))).toBe(50);
    expect(range({ walls: [wall(9.5, { openWithin: 1 })] }).refused("quickShot")).toBe("wall");
  });
  test("that is one-way stops shots from one side", () => {
    expect(aim(range({ walls: [[5, -5, 5, 5, 1]] }))).toBe(50);
    expect(range({ walls: [[5, -5, 5, 5, 2]] }).refused("quickShot")).toBe("wall");
  });
  test.each([
    [["move"], ["bob"]],
    [["sight"], []],
    [["shots"], []],
  ])("that stops %j leaves an attack of opportunity to %j", (stops, expected) => {
    const game = duel({ map: { walls: [wall(0.5, { stops })] }, bob: { items: { sword } } });
    const { provokes } = preview(previewMove, game, { action: "move", path: [{ x: -3, y: 0 }] });
    expect(provokes.map(({ id }) => id)).toEqual(expected);
    game.own("move", [], { to: [-3, 0], choose: expected.map(() => "no") });
    expect(game.ann.turn.provoked).toEqual(expected);
  });
});

describe("cover from a wall", () => {
  const low = { walls: [wall(9.5, { cover: "half", protection: 3 })] };
  // The die of 5 and a Strength bonus of 4, less natural protection (4 on the body, 3 on a leg) and the cover.
  const damage = (game, location, more) => {
    const outcome = game.act("quickShot", [5, location, 5], { ...UNDEFENDED, ...more });
    return outcome.steps.find(({ detail }) => detail?.key === "d100.detail.protection").detail.args.damage;
  };
  test("of half height protects the legs, and all of someone who crouches", () => {
    expect([damage(range(low), LEFT_LEG), damage(range(low), BODY)]).toEqual([3, 5]);
    expect(damage(range(low, { bob: { stats: { posture: "crouching" } } }), BODY)).toBe(2);
  });
  test("does nothing from the other side, from above, or for someone who stands back from it", () => {
    expect(damage(range(low, { ann: { at: [20, 0] } }), LEFT_LEG)).toBe(6);
    expect(damage(range(low, { ann: { at: [8, 0, 9] } }), LEFT_LEG)).toBe(6);
    expect(damage(range(low, { bob: { at: [11, 0] } }), LEFT_LEG)).toBe(6);
  });
  test("is named on the card, and the GM can overrule it", () => {
    expect(range(low).act("quickShot", [5, BODY, 5], UNDEFENDED).lines).toContain("bob: behind half cover.");
    expect(damage(range(low), LEFT_LEG, { rulings: { cover: "none" } })).toBe(6);
    expect(damage(range(low), BODY, { rulings: { cover: "full" } })).toBe(2);
  });
  test("gives way to cover set by hand", () => {
    expect(damage(range(low, { bob: { stats: { cover: { size: "full", protection: 1 } } } }), LEFT_LEG)).toBe(5);
  });
  test("wears with each hit, and protects no more at 0", () => {
    const piercing = { items: { bow: { ...bow, penetration: 10 } } };
    const game = range({ walls: [wall(9.5, { cover: "full", protection: 1 })] }, { ann: piercing });
    expect(said(game.act("quickShot", [5, BODY, 1], UNDEFENDED), "coverRuined")).toHaveLength(1);
    expect(damage(game, LEFT_LEG)).toBe(6);
  });
  test.each([
    ["half", 50],
    ["full", 60],
  ])("of %s height makes a dodge in melee %i", (cover, expected) => {
    const game = duel({ map: { walls: [wall(0.5, { cover })] } });
    expect(targets(game.act("singleAttack", [5, 45], { choose: ["dodge"] }))).toEqual([50, expected]);
  });
});

describe("a zone", () => {
  const bog = (x1, x2, more) => box(x1, -5, x2, 5, { surroundings: { difficultGround: true }, ...more });
  const cost = (game) => preview(previewMove, game, { action: "move", path: [{ x: -4, y: 0 }] }).metres;
  test("of difficult ground hinders only whoever stands in it", () => {
    expect([aim(range({ zones: [bog(-1, 1)] })), aim(range({ zones: [bog(9, 11)] }))]).toEqual([30, 50]);
  });
  test("of difficult ground doubles each metre in it, once, and not for the sure-footed", () => {
    expect(cost(range({ zones: [bog(-2.5, -0.5)] }))).toBe(6);
    expect(cost(range({ zones: [bog(-2.5, -0.5, { costs: { walk: 2 } }), bog(-2.6, -0.4)] }))).toBe(6);
    expect(cost(range({ zones: [bog(-2.5, -0.5)] }, { ann: { items: { t: feature("sureFooted") } } }))).toBe(4);
  });
  test("gives way to a smaller one inside it", () => {
    const bridge = box(-9, -0.5, 9, 0.5, { surroundings: { difficultGround: false } });
    const game = range({ zones: [bridge, bog(-9, 9)] });
    expect([cost(game), aim(game)]).toEqual([4, 50]);
  });
  test.each([
    [-1, 1, 30],
    [4, 6, 30],
    [9, 11, 30],
    [12, 14, 50],
  ])("of fog from %i to %i m makes the shot %i", (from, to, expected) => {
    expect(aim(range({ zones: [box(from, -5, to, 5, { surroundings: { fog: true } })] }))).toBe(expected);
  });
});

describe("abilities of the place", () => {
  const gift = (lists) => ({ gift: { type: "d100Feature", ...lists } });
  const steady = (more) => gift({ modifiers: [{ to: "attack", add: 10, ...more }] });
  test("a shrine helps whoever stands in it, and a banner the allies near it", () => {
    expect([0, 10].map((x) => aim(range({ zones: [box(x - 1, -1, x + 1, 1, { items: steady() })] })))).toEqual([
      60, 50,
    ]);
    const bearer = (y) => ({ others: { cid: { at: [0, y], side: "friendly", items: steady({ auraAllies: 3 }) } } });
    expect([3, 4].map((y) => aim(range({}, bearer(y))))).toEqual([60, 50]);
  });
  test("thorns hurt whoever walks through them", () => {
    const items = gift({ triggers: [{ on: "enter", do: [{ gain: "pain", amount: 2 }] }] });
    const game = range({ zones: [box(-2.5, -1, -0.5, 1, { items })] });
    game.own("move", [], { to: [-3, 0] });
    expect([game.ann.pain.value, game.fighter("ann").place.x]).toEqual([2, -3]);
  });
});

describe("light", () => {
  const lamp = (x) => ({ at: [x, 0], bright: 2, dim: 4 });
  test.each([
    [0.1, 50],
    [0.3, 40],
    [0.5, 30],
    [0.8, 20],
  ])("at a darkness of %d makes the shot %i", (darkness, expected) => expect(aim(range({ darkness }))).toBe(expected));
  test("counts where the target stands, and stops at a wall", () => {
    expect([10, 13, 0].map((x) => aim(range({ darkness: 0.8, lights: [lamp(x)] })))).toEqual([50, 40, 20]);
    expect(aim(range({ darkness: 0.8, lights: [lamp(11)], walls: [wall(10.5)] }))).toBe(20);
  });
  test("set by hand or by a zone goes before the scene's darkness", () => {
    expect(aim(range({ darkness: 0.8 }, { surroundings: { light: "dusk" } }))).toBe(40);
    expect(aim(range({ darkness: 0.8, zones: [box(9, -1, 11, 1, { surroundings: { light: "normal" } })] }))).toBe(50);
    expect(aim(range({ zones: [box(9, -1, 11, 1, { darkness: 0.5 })] }))).toBe(30);
  });
  test.each([[{}], [false]])("comes from a torch once it is lit, with the map %j", (map) => {
    const items = { bow, torch: { type: "d100Gear", glow: 6 } };
    const game = () => duel({ map, surroundings: { light: "gloom" }, ann: { items }, bob: map ? { at: [10, 0] } : {} });
    const shot = (one) => targets(one.act("quickShot", [100], { distance: 10 }))[0];
    const lit = game();
    lit.own("toggleLight");
    expect([shot(game()), shot(lit)]).toEqual([20, 40]);
  });
});

describe("an area spell", () => {
  // It deals 5 and a Toughness bonus stops 4.
  const spell = (more) => ({ type: "d100Spell", cost: 0, damage: "5", range: 10, area: 2, ...more });
  const mage = (more, map = {}) =>
    duel({
      map,
      ann: { items: { spell: spell(more) } },
      bob: { at: [6, 0] },
      others: { cid: { at: [6, 2] }, dan: { at: [2, 0], side: "friendly" }, eve: { at: [9, 0] } },
    });
  const caught = (game, aimed) => preview(previewAim, game, { action: "castSpell", aim: aimed }).caught;
  test("is aimed at the ground, and hurts everyone in it", () => {
    const game = mage();
    expect(caught(game, { x: 6, y: 1 })).toEqual(["bob", "cid"]);
    expect(game.own("castSpell", [5, BODY, BODY], { aim: [6, 1] }).lines).toContain("In the area: bob, cid.");
    expect(["bob", "cid", "dan", "eve"].map((id) => game.fighter(id).system.wounds.length)).toEqual([1, 1, 0, 0]);
  });
  test("is cut by a wall", () => {
    expect(caught(mage({}, { walls: [[4, 1.5, 8, 1.5]] }), { x: 6, y: 1 })).toEqual(["bob"]);
  });
  test("as a cone or a line starts at the caster, and warns of allies in it", () => {
    expect(caught(mage({ areaShape: "cone", area: 7 }), { bearing: 90 })).toEqual(["dan", "bob", "cid"]);
    const line = mage({ areaShape: "line", area: 10 });
    expect(caught(line, { x: 3, y: 0 })).toEqual(["dan", "bob", "eve"]);
    expect(preview(previewAim, line, { action: "castSpell", aim: { bearing: 90 } }).offer.misaimed).toEqual(["dan"]);
  });
  test("with no aim falls on its target, and with no range lies around the caster", () => {
    expect(mage().act("castSpell", [5, BODY, BODY]).lines).toContain("In the area: bob, cid.");
    expect(preview(areaOf, mage({ range: 0 }), { action: "castSpell" })).toBeUndefined();
    expect(mage({ range: 0 }).own("castSpell", [5, BODY]).lines).toContain("In the area: dan.");
  });
  test("cannot be aimed too far, behind a wall, or if it has no area", () => {
    const refused = (game, at) => game.refusal({ do: "castSpell", by: "ann", aim: at });
    expect(refused(mage(), [11, 0])).toBe("area.tooFar");
    expect(refused(mage({}, { walls: [wall(4)] }), [6, 0])).toBe("area.wall");
    expect(refused(mage({ area: 0 }), [6, 0])).toBe("area.notAimed");
  });
  test("takes cover from its centre, and not from the caster", () => {
    const game = mage({ missile: true }, { walls: [wall(6.5, { cover: "full" })] });
    game.own("castSpell", [5, BODY], { aim: [7, -1.5], ...UNDEFENDED });
    expect(game.bob.wounds).toEqual([]);
  });
  test("with no map works on those named", () => {
    const game = duel({ map: false, ann: { items: { spell: spell() } }, others: { cid: {} } });
    expect(game.refusal({ do: "castSpell", by: "ann", aim: [1, 0] })).toBe("area.noMap");
    game.act("castSpell", [5, BODY, BODY], { on: ["bob", "cid"] });
    expect(game.fighter("cid").system.wounds).toHaveLength(1);
  });
});

describe("overwatch", () => {
  const watching = (map) => {
    const game = range(map, { bob: { at: [10, 6] } });
    game.own("overwatch", [], { aim: [10, 0] });
    return game;
  };
  const provoked = (game) =>
    preview(previewMove, game, { action: "move", actor: "bob", path: [{ x: 10, y: 3 }] }).provokes.map(({ id }) => id);
  test("is aimed at a point, and its arc ends at a wall", () => {
    const game = watching({ walls: [[20, -50, 20, 50]] });
    expect(game.ann.overwatch.bearing).toBe(90);
    expect(Math.max(...watchedOutline(d100, game.state.map, game.fighter("ann")).map(({ x }) => x))).toBeCloseTo(20);
  });
  test("shows who already stands in the arc", () => {
    const inArc = (bearing) => preview(previewAim, range({}), { action: "overwatch", aim: { bearing } }).caught;
    expect([inArc(110), inArc(115)]).toEqual([["bob"], []]);
  });
  test("needs both sight and a line of fire", () => {
    expect(provoked(watching({ walls: [wall(5, { stops: ["move"] })] }))).toEqual(["ann"]);
    for (const stops of [["sight"], ["shots"]]) expect(provoked(watching({ walls: [wall(5, { stops })] }))).toEqual([]);
  });
});

describe("facing", () => {
  const block = (facing, more) =>
    duel({ bob: { facing, items: { shield } } }).act("singleAttack", [5, 35], { choose: ["block"], ...more });
  test("leaves no block against a blow from behind, unless the attacker says otherwise", () => {
    for (const facing of [270, 0, undefined]) expect(targets(block(facing))).toEqual([50, 40]);
    for (const facing of [45, 90]) expect(() => block(facing)).toThrow(/block/);
    expect(targets(block(90, { with: { behind: false } }))).toEqual([50, 40]);
  });
});
