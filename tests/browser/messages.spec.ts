import { call, card, duel, expectStatus } from "./duel.ts";
import { expect, queueDice, test } from "./support/index.ts";

const stored = (page, id) =>
  page.evaluate((id) => {
    const message = game.messages.get(id);
    const { alias, speakerActor, sound, visible } = message;
    const rolls = message.rolls.map((roll) => [roll.constructor.name, roll.total]);
    return { alias, actor: speakerActor?.uuid, sound, visible, rolls, text: message.export() };
  }, id);

const update = (page, uuid, data) =>
  page.evaluate(([uuid, data]) => fromUuidSync(uuid).update(data).then(Boolean), [uuid, data]);

test("a card has a speaker, text, rolls and sound, which follow corrections, undo and secrets", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const fight = await duel(gm, "d100");
  await queueDice(gm, 17);
  const command = { action: "test", actor: fight.uuid("Ann"), options: { trait: "toughness" } };
  const { exchange } = await call(player, "submit", command);
  await expect
    .poll(() => stored(player, exchange))
    .toEqual({
      alias: "Ann",
      actor: fight.uuid("Ann"),
      sound: "sounds/dice.wav",
      visible: true,
      rolls: [["D100TestRoll", 17]],
      text: expect.stringContaining("17 against 40"),
    });
  const decisions = await player.evaluate(
    (id) =>
      ["diceSoNiceMessagePreProcess", "diceSoNiceMessageProcessed"].map((hook) => {
        const decision = { willTrigger3DRoll: true };
        Hooks.callAll(hook, id, decision);
        return decision.willTrigger3DRoll;
      }),
    exchange,
  );
  expect(decisions).toEqual([false, false]);

  const die = (await call(gm, "exchange", exchange)).asked.find(({ kind }) => kind === "dice");
  await call(gm, "correct", exchange, die.key, [71]);
  expect(await stored(gm, exchange)).toMatchObject({
    rolls: [["D100TestRoll", 71]],
    text: expect.stringMatching(/71 against 40/),
  });
  expect(await gm.evaluate((id) => game.messages.get(id).rolls[0].outcome.passed, exchange)).toBe(false);

  // The result comes after a question, while the player is on another tab.
  const blow = await fight.swing();
  await expect(card(player, blow)).toBeVisible();
  await player.evaluate(() => ui.sidebar.changeTab("combat", "primary"));
  await call(gm, "answer", blow, (await call(gm, "exchange", blow)).question.key, "none");
  await expect(player.locator(`#chat-notifications [data-exchange="${blow}"]`)).toHaveAttribute("data-status", "done");
  expect(await stored(player, blow)).toMatchObject({ alias: "Orc", actor: fight.uuid("Orc"), rolls: [] });
  expect((await stored(player, blow)).text).not.toContain("10 against");

  await gm.evaluate(() => game.settings.set("doomed-world", "enemyNumbers", true));
  await expect.poll(async () => (await stored(player, blow)).rolls.map(([, total]) => total)).toEqual(fight.dice);
  await update(gm, fight.uuid("Orc").split(".Actor")[0], { hidden: true });
  await expect.poll(async () => (await stored(player, blow)).text).not.toContain("Orc");
  expect(await stored(player, blow)).toMatchObject({ alias: "Doomed World", actor: undefined });
  await call(gm, "undo", blow);
  expect(await stored(gm, blow)).toMatchObject({ rolls: [], text: expect.stringMatching(/Undone$/) });
});

test("a card is read by whom its message is addressed to @once", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const fight = await duel(gm, "d20");
  const roll = async (page, mode) => {
    await queueDice(gm, 13);
    const command = { action: "test", actor: fight.uuid("Ann") };
    const { exchange } = await call(page, "submit", command, { mode });
    for (const one of [gm, player]) await expectStatus(one, exchange, "done");
    return exchange;
  };
  const secret = { rolls: [], text: expect.stringMatching(/\nA hidden roll$/) };
  const rolls = [["D20ContestRoll", expect.any(Number)]];

  // The GM is the author of a player's own roll, and must learn nothing from that.
  expect(await stored(gm, await roll(player, "self"))).toMatchObject({ ...secret, alias: "Doomed World" });
  expect(await stored(player, await roll(gm, "gm"))).toMatchObject({ visible: false, rolls });

  const blind = await roll(player, "blind");
  expect(await stored(player, blind)).toMatchObject({ ...secret, alias: "Ann" });
  const press = (name) => gm.locator(`#chat [data-message-id="${blind}"]`).getByRole("button", { name }).click();
  await press("Reveal to Everyone");
  await expect(card(player, blind)).toContainText("13");
  await expect.poll(() => stored(player, blind)).toMatchObject({ rolls, text: expect.stringMatching(/Ann/) });

  await press("Make Private");
  await expect(card(player, blind)).toHaveCount(0);
  await card(gm, blind).locator("[data-tool=post]").click();
  await expect(gm.locator(".dw-post")).toBeVisible();
  expect(
    await gm.locator(".dw-post").evaluate((post) => post.querySelector("textarea")?.value ?? post.textContent),
  ).not.toContain("Ann");
});
