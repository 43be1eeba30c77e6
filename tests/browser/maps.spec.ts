import { call, duel, exchangesOf } from "./duel.ts";
import { d100Foe, d100Hero } from "./fighting.ts";
import { createFight, dragToken, expect, openHud, queueDice, sourceOf, test } from "./support/index.ts";

const cornerOf = (page, name) =>
  page.evaluate((name) => {
    const { x, y } = canvas.scene.tokens.getName(name)._source;
    return [x, y];
  }, name);

test("a push of 4 m goes as far as each kind of map lets it, and undo brings the token back", async ({ join }) => {
  const gm = await join("gm");
  const shield = { name: "Shield", type: "d100Shield", system: { hand: "left" } };
  const maps = [
    ["metres", { grid: { type: 1, distance: 1, units: "m" } }, 400],
    ["5-foot squares, of which 4 m holds two", { grid: { type: 1, distance: 5, units: "ft" } }, 200],
    ["hexes", { grid: { type: 2, distance: 1, units: "м" } }, 400],
    ["no grid", { grid: { type: 0, distance: 2, units: "m" } }, 200],
    ["a wall", { walls: [{ c: [800, 0, 800, 1000] }] }, 200],
    ["an open door", { walls: [{ c: [800, 0, 800, 1000], door: 1, ds: 1 }] }, 400],
  ];
  for (const [name, scene, pixels] of maps) {
    const fighters = [d100Hero({ items: [shield], at: [4, 4] }), d100Foe({ at: [5, 4] })];
    const { Ann, Orc } = await createFight(gm, fighters, { combat: false, scene });
    // Strength 40 + 10 against 40: 45 wins with no degrees to knock down, and the Strength bonus is 4.
    await queueDice(gm, 45, 90);
    const { exchange } = await call(gm, "submit", { action: "shieldPush", actor: Ann.uuid, targets: [Orc.uuid] });
    expect(await cornerOf(gm, "Orc"), name).toEqual([500 + pixels, 400]);
    await call(gm, "undo", exchange);
    expect(await cornerOf(gm, "Orc"), name).toEqual([500, 400]);
  }
});

test("reach counts diagonals, large tokens and height @once", async ({ join }) => {
  const gm = await join("gm");
  const foes = [
    ["Diagonal", [5, 5], {}, true],
    ["Far", [7, 4], {}, false],
    ["Giant", [1, 2], { width: 3, height: 3 }, true],
    ["Bat", [5, 4], { elevation: 15 }, false],
  ];
  const fighters = [d100Hero({ at: [4, 4] }), ...foes.map(([name, at, token]) => d100Foe({ name, at, token }))];
  const placed = await createFight(gm, fighters, { combat: false, scene: { grid: { distance: 5, units: "фт" } } });
  for (const [name, , , inReach] of foes) {
    const rows = await call(gm, "actions", placed.Ann.uuid, [placed[name].uuid]);
    const { refusal, limits } = rows.find(({ action }) => action === "singleAttack");
    expect(refusal === null && limits.length === 0, name).toBe(inReach);
  }
});

for (const id of ["d100", "d20"]) {
  test(`${id}: a player's drag is a move that provokes, and the GM's is free`, async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player")];
    const fight = await duel(gm, id);
    await gm.evaluate(() => game.combat.nextTurn().then(() => true));
    const before = await sourceOf(gm, fight.uuid("Ann"));

    for (const page of [gm, player]) await page.addStyleTag({ content: ".dw-palette { display: none !important }" });
    await dragToken(gm, "Imp", 3, 0);
    await expect.poll(() => cornerOf(player, "Imp")).toEqual([1200, 400]);
    await dragToken(gm, "Ann", 0, 1);
    await expect.poll(() => cornerOf(player, "Ann")).toEqual([800, 500]);
    expect(await exchangesOf(gm, "move")).toEqual([]);
    expect((await sourceOf(gm, fight.uuid("Ann"))).system).toEqual(before.system);

    await queueDice(gm, ...fight.dice);
    await dragToken(player, "Ann", 0, 2);
    await player.locator("#chat [data-option=none]").click();
    await fight.expectBlows(player, 1);
    await expect.poll(() => cornerOf(gm, "Ann")).toEqual([800, 700]);
    expect((await sourceOf(gm, fight.uuid("Ann"))).system.turn).toMatchObject(
      id === "d100" ? { halves: 1 } : { move: false },
    );
  });
}

test("a token's statuses and bars are the fighter's data, and effects change what is read, not what is stored", async ({
  join,
  generation,
}) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const fight = await duel(gm, "d20");
  const ann = () => sourceOf(gm, fight.uuid("Ann"));
  const statuses = () => player.evaluate((uuid) => [...fromUuidSync(uuid).statuses], fight.uuid("Ann"));

  await (await openHud(player, "Ann")).locator('[data-status-id="d20-blind"]').click();
  await expect.poll(statuses).toEqual(["d20-blind"]);
  expect((await ann()).system.effects).toMatchObject([{ id: "blind" }]);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .update({ system: { effects: [] } })
        .then(() => true),
    fight.uuid("Ann"),
  );
  await expect.poll(statuses).toEqual([]);

  const add = (key, value) => ({ key, value, ...(generation === 13 ? { mode: 2 } : { type: "add" }) });
  const changes = [add("system.health.value", "5"), add("system.health.base", "5"), add("system.armour.innate", "2")];
  const effect = { name: "Blessing", ...(generation === 13 ? { changes } : { system: { changes } }) };
  await gm.evaluate(
    ([uuid, effect]) =>
      fromUuidSync(uuid)
        .createEmbeddedDocuments("ActiveEffect", [effect])
        .then(() => true),
    [fight.uuid("Ann"), effect],
  );
  const exchange = await fight.swing();
  await player.locator(`#chat [data-exchange="${exchange}"] [data-option=none]`).click();
  // 10 damage less the effect's 2 armour, off the stored 30. The effect raises the maximum, and not the value.
  await expect.poll(() => fight.gauge(gm)).toBe(22);
  expect((await ann()).system).toMatchObject({ health: { base: 30 }, armour: { innate: 0 } });
  expect(await gm.evaluate((uuid) => ({ ...fromUuidSync(uuid).system.health }), fight.uuid("Ann"))).toEqual({
    value: 22,
    base: 35,
    max: 35,
  });

  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .modifyTokenAttribute("health", 0, false, true)
        .then(() => true),
    fight.uuid("Orc"),
  );
  expect((await sourceOf(gm, fight.uuid("Orc"))).system).toMatchObject({ health: { value: 0 }, state: "dying" });
});

test("ending or deleting a fight settles the dying, and the ending can be undone @once", async ({ join }) => {
  const gm = await join("gm");
  const fight = await duel(gm, "d20");
  const state = async () => (await sourceOf(gm, fight.uuid("Imp"))).system.state;
  await call(gm, "submit", {
    action: "setGauge",
    targets: [fight.uuid("Imp")],
    options: { gauge: "health", value: 0 },
  });

  await queueDice(gm, 15, 15, 15);
  const ended = gm.evaluate(() => game.combat.endCombat().then(() => game.combats.size));
  await gm.getByRole("button", { name: "Yes" }).click();
  expect([await ended, await state()]).toEqual([0, "stable"]);

  await call(gm, "undo", (await exchangesOf(gm, "endFight"))[0].id);
  expect([await gm.evaluate(() => game.combat.combatant.name), await state()]).toEqual(["Orc", "dying"]);

  await queueDice(gm, 2, 2, 2);
  await gm.evaluate(() => game.combat.delete().then(() => true));
  await expect.poll(state).toBe("dead");
});
