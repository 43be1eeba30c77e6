import { call, duel, exchangesOf } from "./duel.ts";
import { createFight, expect, queueDice, selectToken, sourceOf, test } from "./support/index.ts";

const DAY = 86_400;

async function tool(gm, name) {
  await gm.keyboard.press("Shift+G");
  const tools = gm.locator(".dw-gm");
  await tools.getByRole("radio", { name }).check();
  return tools;
}

test("the GM asks for a test and sees the results on one card, then harms the selected tokens", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const fight = await duel(gm, "d100", { start: false });
  await selectToken(gm, "Ann");
  await selectToken(gm, "Orc", { add: true });
  const tools = await tool(gm, "Ask for a test");
  await tools.locator('[name="option:trait"]').selectOption("toughness");
  await tools.locator('[name="option:difficulty"]').selectOption("10");
  await tools.getByRole("button", { name: "Ask" }).click();

  await queueDice(gm, 32, 77);
  await player.locator("#chat .dw-request").getByRole("button", { name: "Roll" }).dblclick();
  await expect(gm.locator("#chat .dw-request li", { hasText: "Ann" })).toContainText(/32 against 50.*2 DoS/);
  await gm.locator("#chat .dw-request").getByRole("button", { name: "Roll" }).click();
  await expect(gm.locator("#chat .dw-request li", { hasText: "Orc" })).toContainText(/77 against 50.*2 DoF/);
  await expect(player.locator("#chat .dw-request")).not.toContainText("77");
  await expect(gm.locator("#chat .dw-card:visible")).toHaveCount(1);

  await tools.locator('[name=tool][value="harm"]').check();
  await tools.locator('[name="option:amount"]').fill("7");
  await tools.locator('[name="option:location"]').selectOption("body");
  await tools.getByRole("button", { name: "Apply" }).click();
  // 7 less a Toughness bonus of 4.
  await expect.poll(() => Promise.all(["Ann", "Orc", "Imp"].map((name) => fight.gauge(gm, name)))).toEqual([3, 3, 0]);
});

test("time passes for a mixed party once, can be undone, and no day is lived twice @once", async ({ join }) => {
  const gm = await join("gm");
  const party = [
    { name: "Ann", type: "d100Character", owner: "player", system: { fatigue: { value: 3 } } },
    { name: "Bo", type: "d20Character", owner: "player", system: { injuries: [{ injury: "festeringWound" }] } },
  ];
  const { Ann, Bo } = await createFight(gm, party, { combat: false });
  const now = async () => [
    await gm.evaluate(() => game.time.worldTime / 86_400),
    (await sourceOf(gm, Ann.uuid)).system.fatigue.value,
    await gm.evaluate((uuid) => fromUuidSync(uuid).system.health.max, Bo.uuid),
  ];
  const tools = await tool(gm, "Time passes");
  await tools.getByLabel("Days").fill("2");
  await tools.getByRole("button", { name: "Apply" }).click();
  await expect.poll(now).toEqual([2, 0, 28]);

  const advance = (days) => gm.evaluate((seconds) => game.time.advance(seconds), days * DAY);
  await advance(-2);
  await advance(3);
  await expect.poll(now).toEqual([3, 0, 27]);

  await advance(-1);
  const passed = [...(await exchangesOf(gm, "passTime")), ...(await exchangesOf(gm, "followClock"))];
  for (const { id } of passed.reverse()) expect(await call(gm, "undo", id)).toMatchObject({ ok: true });
  expect(await now()).toEqual([0, 3, 30]);
});

test("a player loots the fallen and hands an item over, picture and wear included", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const fight = await duel(gm, "d100", { start: false });
  const [ann, orc, imp] = ["Ann", "Orc", "Imp"].map(fight.uuid);
  await gm.evaluate(async (uuid) => {
    const actor = fromUuidSync(uuid);
    await actor.items.contents[0].update({ name: "Cleaver", img: "icons/svg/blood.svg", system: { wear: 4 } });
    await actor.update({ system: { money: 12 } });
    await actor.toggleStatusEffect("dead");
  }, orc);
  const cleaverOf = async (uuid) => (await sourceOf(gm, uuid)).items.find(({ name }) => name === "Cleaver");

  const looted = await call(player, "submit", { action: "loot", actor: ann, targets: [orc] });
  expect(await cleaverOf(ann)).toMatchObject({ img: "icons/svg/blood.svg", system: { wear: 4, hand: "none" } });
  expect([await cleaverOf(orc), (await sourceOf(gm, ann)).system.money]).toEqual([undefined, 12]);
  const given = await call(player, "submit", {
    action: "give",
    actor: ann,
    targets: [imp],
    options: { item: (await cleaverOf(ann))._id },
  });
  expect(await cleaverOf(imp)).toMatchObject({ img: "icons/svg/blood.svg" });

  // Undoing the looting now would make a second cleaver.
  expect(await call(gm, "undo", looted.exchange)).toMatchObject({ ok: false, overtaken: [{ now: null }] });
  for (const { exchange } of [given, looted]) await call(gm, "undo", exchange);
  expect(await cleaverOf(orc)).toMatchObject({ img: "icons/svg/blood.svg", system: { wear: 4 } });
  expect([await cleaverOf(ann), await cleaverOf(imp)]).toEqual([undefined, undefined]);
});

test("a mixed party's days are one step, which waits whole for the GM's answer @once", async ({ join }) => {
  const gm = await join("gm");
  const party = [
    { name: "Ann", type: "d100Character", owner: "player", system: { conditions: [{ id: "dying", rounds: 1 }] } },
    {
      name: "Bo",
      type: "d20Character",
      owner: "player",
      system: { injuries: [{ injury: "festeringWound" }], settledAt: 0 },
    },
  ];
  const { Bo } = await createFight(gm, party, { combat: false });
  const tools = await tool(gm, "Time passes");
  await tools.getByLabel("Days").fill("2");
  await tools.getByRole("button", { name: "Apply" }).click();
  await expect.poll(() => call(gm, "openExchanges")).toMatchObject([{ status: "paused" }]);
  await gm.locator("#chat [data-option=yes]").click();
  await expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.health.max, Bo.uuid)).toBe(28);
});
