import { readFileSync } from "node:fs";

import { describe, expect, it } from "vitest";
import { parse } from "yaml";

import { shippedLibrary } from "../../src/content/shipped/library.ts";
import { bodyChoices, FIGURES } from "../../src/engine/bodies.ts";
import { locationOf, rangeFaults } from "../../src/rules/d100/derived/index.ts";
import { BODIES } from "../../src/rules/d100/fields/index.ts";
import { d100 } from "../../src/rules/d100/index.ts";
import { canWalk, isBlind, weaponsInHand } from "../../src/rules/d20/derived/index.ts";
import { d20 } from "../../src/rules/d20/index.ts";
import { play } from "../support/play.ts";
import { duel, HEAD, LEFT_LEG, RIGHT_ARM, table, UNDEFENDED } from "./d100/support.ts";
import { fight, injured, scene, sword } from "./d20/support.ts";

const example = (name) => parse(readFileSync(`examples/homebrew/${name}.yaml`, "utf8"));
const offered = (game, id) => game.offers(id).map((offer) => offer.action.id);

describe("d100", () => {
  const library = shippedLibrary(d100, "en");
  const tables = [table("arm", { name: "Arm wound" }), table("leg", { name: "Leg wound", crawl: true })];
  const wolf = () => duel({ bob: { stats: { body: "fourLegged" } }, tables });
  const maim = (game, location) =>
    game.step({ do: "harm", on: "bob", with: { amount: 3, location, ignores: "everything", kind: "cutting" } });

  it.each(FIGURES)("each result of the location roll has one place on the %s body", (figure) => {
    expect(rangeFaults(BODIES[figure])).toEqual({});
  });

  it.each([
    ["human", ["head", "rightArm", "leftLeg"]],
    ["serpent", ["head", "head", "rightLeg"]],
    ["shapeless", ["body", "body", "body"]],
  ])("05, 15 and 95 are read on the %s body's own table", (figure, locations) => {
    expect([HEAD, RIGHT_ARM, LEFT_LEG].map((roll) => locationOf(roll, BODIES[figure]))).toEqual(locations);
  });

  it("a wolf is hit in a foreleg, which is read on the leg's table", () => {
    const game = wolf();
    const { lines } = game.act("singleAttack", [10, RIGHT_ARM, 5], UNDEFENDED);
    expect(lines.join()).toMatch(/right foreleg/i);
    expect(game.fighter("bob").system.wounds).toMatchObject([{ location: "rightArm", name: "Leg wound" }]);
  });

  it("a wolf stands on three legs and falls on two", () => {
    const game = wolf();
    maim(game, "rightArm");
    expect(game.fighter("bob").system.posture).toBe("standing");
    maim(game, "leftLeg");
    expect(game.fighter("bob").system.posture).toBe("prone");
  });

  it.each(["wolf", "bear"])("the bestiary's %s is not offered what takes hands", (from) => {
    const game = play(d100, { fighters: { beast: { from }, man: { from: "bandit" } } }, library);
    expect(offered(game, "man")).toContain("pickLock");
    expect(offered(game, "beast")).toContain("singleAttack");
    for (const id of ["pickLock", "bandage", "useItem"]) expect(offered(game, "beast")).not.toContain(id);
  });

  it("the crab of the examples ends as its comments say", () => {
    const { steps, ...scenario } = example("d100-giant-crab");
    const game = play(d100, scenario, library);
    const [, shell, , pincer] = steps.map((step) => game.step(step).lines.join());
    expect(shell).toContain("Shell");
    expect(pincer).toContain("Great pincer");
    expect(game.fighter("crab").system.wounds).toMatchObject([{ location: "rightArm", severity: 1 }]);
  });

  it("a body that nothing defines is refused, with those that there are", () => {
    expect(() => duel({ bob: { stats: { body: "spider" } } })).toThrow(/spider.*fourLegged/s);
  });
});

describe("d20", () => {
  const items = { sword, spare: { ...sword, held: "stowed" } };
  const withBody = (body, ...injuries) => scene({ a: { stats: { body, ...injured(...injuries) }, items } });

  it("a body with no arms holds no weapon and is not offered what takes hands", () => {
    const [beast, man] = [withBody("fourLegged"), withBody("human")];
    const held = (game) => weaponsInHand(game.fighter("a"), game.state.settings).length;
    expect([held(man), held(beast)]).toEqual([1, 0]);
    expect(offered(man, "a")).toContain("equip");
    expect(offered(beast, "a")).not.toContain("equip");
  });

  it("a serpent still strikes, with nothing in hand", () => {
    const game = fight({ a: { stats: { body: "serpent" }, items: {} } });
    game.hit();
    expect(game.health("b")).toBe(26);
  });

  it.each([
    ["human", 1, false],
    ["fourLegged", 1, true],
    ["fourLegged", 2, false],
    ["serpent", 0, true],
  ])("a %s body that has lost %i legs walks: %s", (body, lost, walks) => {
    expect(canWalk(withBody(body, ...Array(lost).fill("lostLeg")).fighter("a"))).toBe(walks);
  });

  it("sight goes with the last eye, and a body with none is not blind", () => {
    const blind = (body, lost) => isBlind(withBody(body, ...Array(lost).fill("lostEye")).fighter("a"));
    expect([blind("human", 2), blind({ eyes: 8 }, 2), blind("shapeless", 0)]).toEqual([true, false, false]);
  });

  it("the centaur of the examples ends as its comments say", () => {
    const game = play(d20, example("d20-centaur"), shippedLibrary(d20, "en"));
    expect(game.fighter("nessus").place.x).toBe(2);
    expect(game.fighter("wolf").system).toMatchObject({ health: { value: 6 }, body: { arms: 0, legs: 4 } });
  });
});

it("of two definitions with one key the first wins, even over a shipped body", () => {
  const own = (name, legs) => ({
    type: "d20Body",
    name,
    system: { key: "serpent", body: { figure: "serpent", legs } },
  });
  const choices = bodyChoices(d20.bodies, [own("World's", 2), own("Module's", 4)]);
  expect(choices.map(({ id }) => id)).toEqual(FIGURES);
  expect(choices.find(({ id }) => id === "serpent").body).toMatchObject({ name: "World's", legs: 2 });
});
