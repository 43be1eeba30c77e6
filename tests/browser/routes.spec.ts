import { call, duel, exchangesOf } from "./duel.ts";
import { d100Foe, d100Hero } from "./fighting.ts";
import { createFight, dragTokenThrough, expect, queueDice, sourceOf, test } from "./support/index.ts";

const cornerOf = (page, name) =>
  page.evaluate((name) => {
    const { x, y } = canvas.scene.tokens.getName(name)._source;
    return [x, y];
  }, name);

const moveBy = (page, name, method, waypoints) =>
  page.evaluate(
    ([name, method, waypoints]) => canvas.scene.tokens.getName(name).move(waypoints, { method }),
    [name, method, waypoints],
  );

const swamp = (x, y, width, height) => ({
  name: "Swamp",
  shapes: [{ type: "rectangle", x, y, width, height }],
  behaviors: [{ type: "modifyMovementCost", system: { difficulties: { walk: 2, fly: 1 } } }],
});

/** A d20 fight on Ann's turn, with the enemies far off. She stands at 800, 400. */
async function annAlone(gm) {
  const fight = await duel(gm, "d20");
  await gm.evaluate(async () => {
    await canvas.scene.tokens.getName("Imp").update({ x: 1500, y: 100 });
    await canvas.scene.tokens.getName("Orc").update({ x: 100, y: 100 });
    while (game.combat.combatant.name !== "Ann") await game.combat.nextTurn();
  });
  return async () => (await sourceOf(gm, fight.uuid("Ann"))).system.turn;
}

test("a drag round a corner is walked leg by leg, pays for terrain, and Ctrl+Z refunds it", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const turn = await annAlone(gm);
  const before = await turn();
  await gm.evaluate(
    async (region) => {
      await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [900, 300, 900, 500] }]);
      await canvas.scene.createEmbeddedDocuments("Region", [region]);
      globalThis.legs = [];
      Hooks.on("moveToken", (_token, { passed }) =>
        legs.push(...passed.waypoints.map(({ x, y, action }) => [x, y, action])),
      );
    },
    swamp(800, 500, 100, 100),
  );
  await player.addStyleTag({ content: ".dw-palette { display: none !important }" });

  await dragTokenThrough(player, "Ann", [
    [0, 1],
    [1, 1],
    [1, 0],
  ]);
  await expect.poll(() => cornerOf(player, "Ann")).toEqual([900, 400]);
  await expect(player.locator("#chat")).toContainText("3 m of the way cost 4 m");
  expect(await gm.evaluate(() => legs.splice(0))).toEqual([
    [800, 500, "walk"],
    [900, 500, "walk"],
    [900, 400, "walk"],
  ]);
  expect(await turn()).not.toEqual(before);

  await expect.poll(async () => (await exchangesOf(gm, "move"))[0].status).toBe("done");
  expect(await moveBy(player, "Ann", "undo", [{ x: 900, y: 500 }])).toBe(false);
  await moveBy(gm, "Ann", "undo", [{ x: 900, y: 500 }]);
  await expect.poll(() => cornerOf(player, "Ann")).toEqual([800, 400]);
  expect(await gm.evaluate(() => legs)).toEqual([[800, 400, "displace"]]);
  expect(await turn()).toEqual(before);
});

test("a player's paste, config and HUD are moves that keep their action and level; a macro's is not", async ({
  join,
}) => {
  const [gm, player] = [await join("gm"), await join("player")];
  await annAlone(gm);
  const v14 = await gm.evaluate(async () => {
    if (game.release.generation < 14) return false;
    await canvas.scene.update({ levels: [{ _id: "defaultLevel0000" }, { _id: "upstairs00000000" }] });
    return true;
  });
  const done = async () => (await exchangesOf(gm, "move")).filter(({ status }) => status === "done");
  await moveBy(player, "Ann", "api", [{ y: 500 }]);
  expect(await cornerOf(player, "Ann")).toEqual([800, 500]);
  await moveBy(player, "Ann", "config", [{ width: 2 }, { width: 1 }]);
  const upstairs = { elevation: 1, action: "fly", ...(v14 && { level: "upstairs00000000" }) };
  const moves = [
    ["paste", { y: 600 }],
    ["config", { y: 700 }],
    ["hud", upstairs],
  ];
  for (const [index, [method, waypoint]] of moves.entries()) {
    await moveBy(player, "Ann", method, [waypoint]);
    await expect.poll(done).toHaveLength(index + 1);
  }
  const last = (await done()).at(-1);
  expect(last.command.path).toMatchObject([upstairs]);
  const level = () => gm.evaluate(() => canvas.scene.tokens.getName("Ann")._source.level);
  expect(await level()).toBe(upstairs.level);
  await call(gm, "undo", last.id);
  expect(await level()).toBe(v14 ? "defaultLevel0000" : undefined);
});

test("the clock runs with the rounds, goes back on undo, and its new hour settles bystanders alone", async ({
  join,
}) => {
  const gm = await join("gm");
  const { Ann } = await createFight(gm, [d100Hero({ at: [4, 4] }), d100Foe({ at: [9, 4] })]);
  const clock = () => gm.evaluate(() => game.time.worldTime);
  await gm.evaluate(async (uuid) => {
    await game.time.advance(3597);
    const calm = { name: "Calm", duration: { expiry: "combatStart" } };
    await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [calm]);
    await Actor.create({ name: "Bystander", type: "d100Npc", system: { pain: { value: 3 } } });
  }, Ann.uuid);
  await queueDice(gm, 9, 1);
  await gm.evaluate(() => game.combat.startCombat().then(() => true));
  expect(await clock()).toBe(3597);
  const [expired, v14] = await gm.evaluate(
    (uuid) => [fromUuidSync(uuid).effects.getName("Calm").duration.expired === true, game.release.generation >= 14],
    Ann.uuid,
  );
  expect(expired).toBe(v14);

  await gm.evaluate(() => game.combat.nextRound().then(() => true));
  expect(await clock()).toBe(3603);
  const settled = async () => (await exchangesOf(gm, "followClock")).map(({ cast }) => cast.map(({ name }) => name));
  await expect.poll(settled).toEqual([["Bystander"]]);
  await call(gm, "undo", (await exchangesOf(gm, "nextRound"))[0].id);
  expect(await clock()).toBe(3597);
  // The hour that comes round again has been counted.
  await gm.evaluate(() => game.combat.nextRound().then(() => true));
  expect(await clock()).toBe(3603);
  expect(await settled()).toEqual([["Bystander"]]);
});

test("a one-way wall and a small token are read from the scene @once", async ({ join }) => {
  const gm = await join("gm");
  const small = { width: 0.5, height: 0.5 };
  const fighters = [d100Hero({ at: [4, 4], token: small }), d100Foe({ at: [4, 5] })];
  // It runs south, so its left is the east.
  const scene = { walls: [{ c: [500, 0, 500, 1000], dir: 1 }] };
  const { Ann, Orc } = await createFight(gm, fighters, { combat: false, scene });
  const rows = await call(gm, "actions", Ann.uuid, [Orc.uuid]);
  expect(rows.find(({ action }) => action === "singleAttack")).toMatchObject({ refusal: null, limits: [] });
  const walk = (x) => call(gm, "submit", { action: "move", actor: Ann.uuid, path: [{ x, y: 4.25 }] });
  await walk(6.25);
  await expect(gm.locator("#chat")).not.toContainText("A wall is in the way");
  await walk(4.25);
  await expect(gm.locator("#chat")).toContainText("A wall is in the way");
});
