import { describe, expect, it } from "vitest";

import { previewAim, previewMove } from "../../../src/engine/map/preview.ts";
import { worldOf } from "../../../src/engine/state.ts";
import { d20 } from "../../../src/rules/d20/index.ts";
import { armour, bow, fight, modifiers, scene, sword } from "./support.ts";

const wall = (x, more = {}) => ({ at: [x, -5, x, 5], ...more });
const range = (map, b = {}, a = {}) =>
  fight({ a: { items: { weapon: bow() }, ...a }, b: { at: [8, 0], ...b } }, { map });
const preview = (call, game, command) => call(d20, worldOf(game.state), { actor: "a", ...command });

describe("a wall", () => {
  it("stops a shot if it stops shots or sight, and not if it stops only movement", () => {
    for (const stops of [["shots"], ["sight"]])
      expect(range({ walls: [wall(4, { stops })] }).refused("shoot", { on: "b" })).toBe("wall");
    expect(range({ walls: [wall(4, { stops: ["move"] })] }).shoot().landed).toEqual(["b"]);
  });
  it.each([
    ["a door", wall(4, { open: true }), wall(4)],
    ["a window", wall(0.5, { openWithin: 1 }), wall(7.5, { openWithin: 1 })],
    ["one-way", [4, -5, 4, 5, 1], [4, -5, 4, 5, 2]],
  ])("that is %s lets one shot through and stops another", (_kind, passing, stopping) => {
    expect(range({ walls: [passing] }).shoot().landed).toEqual(["b"]);
    expect(range({ walls: [stopping] }).refused("shoot", { on: "b" })).toBe("wall");
  });
  it("lets a blow through a curtain, and not through glass", () => {
    const through = (stops) => fight({}, { map: { walls: [wall(0.5, { stops })] } });
    expect(through(["sight"]).hit().landed).toEqual(["b"]);
    expect(through(["move", "shots"]).refused("strike", { on: "b" })).toBe("wall");
  });
  it.each([
    [["move"], ["b"]],
    [["sight"], []],
    [["shots"], []],
  ])("that stops %j leaves the death grip to %j", (stops, expected) => {
    const game = fight({ b: { items: { sword } } }, { map: { walls: [wall(0.5, { stops })] } });
    const { provokes, metres } = preview(previewMove, game, { action: "move", path: [{ x: -3, y: 0 }] });
    expect([provokes.map(({ id }) => id), metres]).toEqual([expected, 3]);
    game.act("move", { to: [-3, 0], choose: expected.map(() => "no") });
  });
});

describe("cover", () => {
  const low = { walls: [wall(7.5, { cover: "half" })] };
  const dive = { choose: ["dive"], dice: [10, 15] };
  it("from a wall allows a dive, and the card names it", () => {
    const { landed, lines } = range(low).shoot("shoot", dive);
    expect(landed).toEqual([]);
    expect(lines).toContain("b: behind half cover.");
  });
  it("from a wall allows none from the other side, in heavy armour, or if the GM overrules it", () => {
    expect(range(low, {}, { at: [16, 0] }).shoot().landed).toEqual(["b"]);
    expect(range(low, { items: { plate: armour("heavy") } }).shoot().landed).toEqual(["b"]);
    expect(range(low).shoot("shoot", { rulings: { cover: "none" } }).landed).toEqual(["b"]);
  });
  it("from a zone is for those inside it", () => {
    const wood = (x) => ({
      zones: [{ outlines: [[x, -2, x + 4, -2, x + 4, 2, x, 2]], surroundings: { cover: true } }],
    });
    expect(range(wood(6)).shoot("shoot", dive).landed).toEqual([]);
    expect(range(wood(-2)).shoot().landed).toEqual(["b"]);
  });
});

describe("an area spell", () => {
  const mage = (more, map = {}) =>
    fight(
      {
        a: { items: { spell: { type: "d20Spell", range: 10, area: 2, ...more } } },
        b: { at: [6, 0] },
        c: { at: [6, 2] },
        d: { at: [2, 0], side: "friendly" },
      },
      { map },
    );
  const caught = (game, aim) => preview(previewAim, game, { action: "cast", aim }).caught;
  it("is aimed at the ground, and attacks everyone in it", () => {
    const game = mage();
    expect(game.act("cast", { aim: [6, 1], dice: [10, 10], choose: ["none", "none"] }).landed).toEqual(["b", "c"]);
  });
  it("may fall on nobody, and still costs its mana", () => {
    const game = mage();
    expect(game.act("cast", { aim: [0, -8] }).lines).toContain("Nobody is in the area.");
    expect(game.system("a").mana.value).toBe(4);
  });
  it("is cut by a wall that stops shots, and not by a fence", () => {
    const across = (stops) => mage({}, { walls: [{ at: [4, 1.5, 8, 1.5], stops }] });
    expect(caught(across(["shots"]), { x: 6, y: 1 })).toEqual(["b"]);
    expect(caught(across(["move"]), { x: 6, y: 1 })).toEqual(["b", "c"]);
  });
  it("as a cone or a line starts at the caster, and can be turned to a target", () => {
    expect(caught(mage({ areaShape: "cone", area: 7 }), { bearing: 90 })).toEqual(["d", "b", "c"]);
    const along = { on: "b", dice: [10, 10], choose: ["none", "none"] };
    expect(mage({ areaShape: "line", area: 7 }).act("cast", along).landed).toEqual(["d", "b"]);
  });
  it("that heals passes over enemies", () => {
    expect(caught(mage({ kind: "support", health: 3 }), { x: 4, y: 0 })).toEqual(["d"]);
  });
  it("cannot be aimed too far or out of sight", () => {
    expect(mage({ areaShape: "cone" }).refused("cast", { on: "b" })).toBe("area.misses");
    expect(mage().refused("cast", { aim: [11, 0] })).toBe("area.tooFar");
    expect(mage({}, { walls: [wall(4, { stops: ["sight"] })] }).refused("cast", { aim: [6, 0] })).toBe("area.wall");
  });
});

describe("facing", () => {
  it("allows a cleave only on those in front", () => {
    const axe = { ...sword, techniques: ["cleave"] };
    const game = (facing) => fight({ a: { facing, items: { weapon: axe } } });
    expect(game(45).hit("cleave").landed).toEqual(["b"]);
    expect(game(0).refused("cleave", { on: "b" })).toBe("notInFront");
  });
  it("makes a grapple from behind a sudden one", () => {
    const grab = (facing) =>
      modifiers(scene({ a: { items: {} }, b: { facing } }).act("grapple", { on: "b", dice: [3, 15] }));
    expect([grab(90), grab(270), grab(undefined)]).toEqual([
      [0, 0],
      [0, 5],
      [0, 5],
    ]);
  });
});

it("a torch shines from when it is lit until it is put out", () => {
  const game = fight({ a: { items: { torch: { type: "d20Gear", glow: 6 } } } });
  const shine = () => (game.act("toggleLight"), d20.carriedLight(game.fighter("a")));
  expect([shine(), shine()]).toEqual([{ bright: 6, dim: 12 }, undefined]);
});

describe("abilities of the place", () => {
  const gift = (more) => ({ gift: { type: "d20Gear", ...more } });
  const steady = (more) => gift({ modifiers: [{ to: "attack", add: 2, ...more }] });
  const zone = (x1, x2, items) => ({ zones: [{ outlines: [[x1, -1, x2, -1, x2, 1, x1, 1]], items }] });
  it("a shrine helps whoever stands in it, and a banner the allies near it", () => {
    expect([0, 8].flatMap((x) => modifiers(range(zone(x - 1, x + 1, steady())).shoot()))).toEqual([2, 0]);
    const bearer = (y) => fight({ c: { at: [0, y], side: "friendly", items: steady({ auraAllies: 3 }) } });
    expect([3, 4].flatMap((y) => modifiers(bearer(y).hit()))).toEqual([2, 0]);
  });
  it("a fire burns whoever walks through it", () => {
    const game = range(zone(-2.5, -0.5, gift({ triggers: [{ on: "enter", do: [{ damage: 4, kind: "fire" }] }] })));
    game.act("move", { to: [-3, 0] });
    expect([game.health("a"), game.fighter("a").place.x]).toEqual([26, -3]);
  });
  it("a bonus from behind goes by facing", () => {
    const a = { items: { weapon: sword, ...steady({ when: ["behind"] }) } };
    expect([90, 270].flatMap((facing) => modifiers(fight({ a, b: { facing } }).hit()))).toEqual([2, 0]);
  });
});
