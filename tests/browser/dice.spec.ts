import { call, card, duel, expectStatus, standStill } from "./duel.ts";
import { expect, queueDice, test, userId } from "./support/index.ts";

test("a macro's rolls come back from chat with their outcome", async ({ join, harness }) => {
  const gm = await join("gm");
  await queueDice(gm, 32, 10, 11, 20, 19);
  await gm.evaluate(async () => {
    const { D100TestRoll, D20ContestRoll } = game.system.api;
    await (await D100TestRoll.against(51).evaluate()).toMessage();
    await (await D20ContestRoll.contest({ modifier: 3 }, { modifier: 2 })).toMessage();
  });
  await harness.reload(gm);
  expect(
    await gm.evaluate(() => game.messages.map(({ rolls: [roll] }) => [roll.constructor.name, roll.outcome])),
  ).toMatchObject([
    ["D100TestRoll", { passed: true, degrees: 2 }],
    ["D20ContestRoll", { total: 23, critical: "success", won: true, ties: [[{ total: 13 }, { total: 13 }]] }],
  ]);
  await expect(gm.locator("#chat")).toContainText("Success against 51: 2 DoS");
  await expect(gm.locator("#chat")).toContainText("Won: 23 (critical success) against 21");
});

test("a die typed in by hand is a stored pause that holds nobody else up @once", async ({ join, harness }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const fight = await duel(gm, "d100");
  await player.evaluate(() => game.settings.set("doomed-world", "manualDice", true));
  await expect
    .poll(() => gm.evaluate((id) => game.users.get(id).flags["doomed-world"]?.manualDice, userId("player")))
    .toBe(true);
  const { exchange } = await call(player, "submit", {
    action: "test",
    actor: fight.uuid("Ann"),
    options: { trait: "toughness" },
  });
  await expectStatus(gm, (await call(gm, "submit", { action: "test", actor: fight.uuid("Orc") })).exchange, "done");

  await harness.reload(player);
  await card(player, exchange).getByRole("spinbutton").fill("17");
  await card(player, exchange).getByRole("spinbutton").press("Enter");
  await expect(card(gm, exchange)).toContainText("17 against 40");
});

test("with Dice So Nice, a die is its owner's and nothing shows before it lands @once", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const fight = await duel(gm, "d20");
  const exchange = await fight.swing();
  await gm.evaluate(() => {
    game.dice3d = {
      showForRoll: (roll, user, everyone, whisper) =>
        new Promise(
          (land) => (globalThis.thrown = { land, seen: [roll.constructor.name, user.id, everyone, whisper] }),
        ),
    };
  });
  await queueDice(gm, 2);
  await card(player, exchange).locator("[data-option=dodge]").click();
  await expect
    .poll(() => gm.evaluate(() => globalThis.thrown?.seen))
    .toEqual(["D20ContestRoll", userId("player"), true, null]);
  expect([(await call(gm, "exchange", exchange)).status, await fight.gauge(gm)]).toEqual(["paused", 30]);
  await gm.evaluate(() => globalThis.thrown.land());
  await fight.expectBlows(player, 1);

  // An enemy's die is thrown for the GMs alone, and a throw that never lands is given up on.
  await standStill(player, await fight.swing(gm, { by: "Imp" }));
  expect((await gm.evaluate(() => globalThis.thrown.seen))[3]).not.toContain(userId("player"));
  await fight.expectBlows(player, 2);
});
