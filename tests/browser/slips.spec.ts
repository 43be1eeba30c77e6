/** Easy slips between fights: each is asked about, warned of or refused with the reason. */
import { call, duel, exchangesOf } from "./duel.ts";
import { stateOf } from "./fighting.ts";
import { closeWindows, openMenu } from "./gallery/stage.ts";
import { createFight, expect, openSheet, queueDice, selectToken, test } from "./support/index.ts";

const answer = (page, action) => page.locator(`dialog [data-action=${action}]`).click();
const notices = (page) => page.locator("#notifications");
const party = [
  { name: "Ann", type: "d100Character", owner: "player", system: { fatigue: { value: 3 } } },
  { name: "Bo", type: "d20Character", owner: "player", system: { health: { value: 20 } } },
];

async function enter(box, typed) {
  await box.fill(typed);
  await box.press("Enter");
}

async function tool(gm, name) {
  await gm.keyboard.press("Shift+G");
  const tools = gm.locator(".dw-gm");
  await tools.getByRole("radio", { name }).check();
  return tools;
}

test("a party of both rulesets rests on one card, and after one undo can rest again @once", async ({ join }) => {
  const gm = await join("gm");
  await createFight(gm, party, { combat: false });
  const now = async () => [(await stateOf(gm, "Ann")).fatigue.value, (await stateOf(gm, "Bo")).health.value];
  const tools = await tool(gm, "Time passes");
  await tools.getByLabel("Days").fill("1");
  await tools.getByRole("button", { name: "Apply" }).click();
  await expect.poll(now).toEqual([0, 25]);
  const cards = await exchangesOf(gm, "passTime");
  expect(cards).toHaveLength(1);
  expect(await call(gm, "undo", cards[0].id)).toMatchObject({ ok: true });
  expect([...(await now()), await gm.evaluate(() => game.time.worldTime)]).toEqual([3, 20, 0]);
  await tools.getByRole("button", { name: "Apply" }).click();
  await expect.poll(now).toEqual([0, 25]);
});

test("passing time for someone in a fight warns first @once", async ({ join }) => {
  const gm = await join("gm");
  await duel(gm, "d20");
  await selectToken(gm, "Ann");
  const tools = await tool(gm, "Time passes");
  await tools.getByLabel("Days").fill("1");
  await expect(tools.locator(".dw-notice")).toContainText("Ann");
  await tools.getByRole("button", { name: "Apply" }).click();
  await answer(gm, "no");
  expect([await exchangesOf(gm, "passTime"), await gm.evaluate(() => game.time.worldTime)]).toEqual([[], 0]);
});

test("a request opens ready, shows d20 totals, and keeps a hidden NPC's test from players @once", async ({
  join,
  harness,
}) => {
  const [gm, player] = [await join("gm"), await join("player")];
  await createFight(gm, [...party.toReversed(), { name: "Spy", type: "d20Npc", token: { hidden: true } }], {
    combat: false,
  });
  const tools = await tool(gm, "Ask for a test");
  await expect(tools.locator("[name=fighter]:checked")).toHaveCount(1);
  await expect(tools.locator(".dw-notice")).toHaveCount(0);
  await tools.getByRole("button", { name: "Ask" }).click();
  await queueDice(gm, 13);
  await player.locator("#chat .dw-request").getByRole("button", { name: "Roll" }).click();
  await expect(gm.locator("#chat .dw-request .dw-chip")).toContainText("13");

  await selectToken(gm, "Spy");
  await expect(tools.getByLabel("Spy")).toBeChecked();
  await tools.getByRole("button", { name: "Ask" }).click();
  await gm.locator("#chat .dw-request").getByRole("button", { name: "Roll" }).click();
  await expect(gm.locator("#chat .dw-request .dw-chip")).toHaveCount(2);
  await harness.network.quiet();
  await expect(player.locator("#chat .chat-message:visible")).toHaveCount(1);
  expect((await exchangesOf(gm, "test")).map(({ mode }) => mode)).toEqual(["public", "gm"]);
});

test("a sheet adds a signed number to a counter, and asks before a twin or a deletion @once", async ({ join }) => {
  const gm = await join("gm");
  const system = { health: { value: 20 }, money: 10, experience: [{ amount: 100, note: "Ambush" }] };
  await createFight(gm, [{ name: "Bo", type: "d20Character", system }], { combat: false });
  const stored = () => stateOf(gm, "Bo");
  const sheet = await openSheet(gm, "Bo");
  await sheet.locator("[data-action=toggleMode]").click();
  const health = sheet.locator("[name='system.health.value']");
  await enter(health, "+5");
  await expect(health).toHaveValue("25");
  await sheet.getByRole("tab", { name: "Gear" }).click();
  await enter(sheet.locator("[name='system.money']"), "−2,5");
  await expect.poll(stored).toMatchObject({ health: { value: 25 }, money: 7.5 });

  await sheet.getByRole("tab", { name: "Notes" }).click();
  await sheet.getByRole("button", { name: "Remove: Ambush" }).click();
  await answer(gm, "no");
  expect((await stored()).experience).toHaveLength(1);
  await sheet.getByRole("button", { name: "Remove: Ambush" }).click();
  await answer(gm, "yes");
  await expect.poll(stored).toMatchObject({ experience: [] });

  const uuid = await gm.evaluate(async () => (await Item.create({ name: "Knack", type: "d20Feature" })).uuid);
  const drop = async () => {
    const dataTransfer = await gm.evaluateHandle((uuid) => {
      const data = new DataTransfer();
      data.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      return data;
    }, uuid);
    await sheet.locator(".dw-sheet").dispatchEvent("drop", { dataTransfer });
  };
  const talents = async () => (await stored()).items.length;
  await drop();
  await expect.poll(talents).toBe(1);
  await drop();
  await answer(gm, "no");
  await drop();
  await answer(gm, "yes");
  await expect.poll(talents).toBe(2);
});

test("heavy wounds cannot be set to begin above mortal ones @once", async ({ join }) => {
  const gm = await join("gm");
  await openMenu(gm, "d100Rules");
  const heavy = gm.locator("[name='values.heavyFrom']");
  await enter(heavy, "17");
  await expect(notices(gm)).toContainText(/\(17\) cannot be above .*\(16\)/);
  await enter(gm.locator("[name='values.mortalFrom']"), "5");
  await expect(notices(gm)).toContainText(/\(6\) cannot be above .*\(5\)/);
  await enter(heavy, "9");
  await expect(heavy).not.toHaveAttribute("aria-invalid");
});

test("a wound table with gaps leaves the shipped one in play until it is whole @once", async ({ join }) => {
  const gm = await join("gm");
  await createFight(gm, [party[0]], { combat: false });
  const rowsOffered = async () => {
    await closeWindows(gm);
    return (await tool(gm, "Give an injury")).locator("select").last();
  };
  await gm.evaluate(async () => {
    const system = { damageKind: "cutting", location: "head", rows: [{ from: 1, to: 1, name: "Graze" }] };
    await Item.create({ name: "Own cuts", type: "d100WoundTable", system });
  });
  const offered = await rowsOffered();
  await expect(offered).toContainText("Beheaded");
  await expect(offered).not.toContainText("Graze");
  await gm.evaluate(async () => {
    await game.items.getName("Own cuts").update({ system: { rows: [{ from: 1, to: 20, name: "Graze" }] } });
  });
  await expect(await rowsOffered()).toContainText("Graze");
});

test.describe(() => {
  test.use({ sandbox: { seed: true, language: "en" } });

  test("in the starter world a request opens ready @once", async ({ join }) => {
    const gm = await join("gm");
    const tools = await tool(gm, "Ask for a test");
    await expect(tools.locator("[name=fighter]")).toHaveCount(8);
    await expect(tools.locator("[name=fighter]:checked")).toHaveCount(4);
    await tools.getByRole("button", { name: "Ask" }).click();
    await expect(gm.locator("#chat .dw-request li")).toHaveCount(4);
  });
});
