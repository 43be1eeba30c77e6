import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { aimAt, ARROWS, nudged } from "../../src/foundry/apps/aiming/steering.ts";
import { fillOf } from "../../src/foundry/apps/tokens/bar-fill.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { d20 } from "../../src/rules/d20/index.ts";

describe("a token's bar", () => {
  it.each([
    [d100, "pain", 0, 11, 11],
    [d100, "pain", 4, 11, 7],
    [d100, "pain", 23, 11, 0],
    [d100, "fatigue", 1, 8, 7],
    [d100, "energy", 2, 8, 2],
    [d20, "health", 20, 30, 20],
    [d20, "mana", 1, 6, 1],
  ])("%#: shows what is left", (ruleset, attribute, value, max, left) => {
    expect(fillOf(ruleset, { attribute, value, max }, false)).toBe(left);
  });

  it("is empty for the fallen, on the main gauge alone", () => {
    expect(fillOf(d100, { attribute: "pain", value: 2, max: 11 }, true)).toBe(0);
    expect(fillOf(d20, { attribute: "health", value: 1, max: 30 }, true)).toBe(0);
    expect(fillOf(d20, { attribute: "mana", value: 4, max: 6 }, true)).toBe(4);
  });
});

it.each([d100, d20])("$id covers a token only with statuses that it has, death among them", ({ fallen, statuses }) => {
  expect(statuses).toEqual(expect.arrayContaining(fallen));
  expect(fallen).toContain("dead");
});

describe("steering on squares of 2 m and 100 pixels", () => {
  const middle = (pixels) => Math.floor(pixels / 100) * 100 + 50;
  const grid = { size: 100, getCenterPoint: ({ x, y }) => ({ x: middle(x), y: middle(y) }) };
  const [map, from] = [{ cell: 2 }, { x: 1, y: 1 }];
  beforeAll(() => void vi.stubGlobal("canvas", { scene: { grid } }));
  afterAll(() => void vi.unstubAllGlobals());

  it("puts a circle in the middle of a square, and moves it a square at a time", () => {
    const aim = aimAt(map, { shape: "circle" }, from, { x: 4.1, y: 3.9 });
    expect(aim).toEqual({ x: 5, y: 3 });
    expect(nudged(map, aim, ARROWS.ArrowUp)).toEqual({ x: 5, y: 1 });
  });

  it("turns a cone to the pointer, and keeps its bearing below 360", () => {
    expect(aimAt(map, { shape: "cone" }, from, { x: 4, y: 4 })).toEqual({ bearing: 135 });
    expect(aimAt(map, { shape: "line" }, from, { x: 0.9, y: -499 })).toEqual({ bearing: 0 });
    expect(nudged(map, { bearing: 0 }, ARROWS.ArrowLeft)).toEqual({ bearing: 355 });
    expect(nudged(map, { bearing: 355 }, ARROWS.ArrowRight)).toEqual({ bearing: 0 });
  });
});
