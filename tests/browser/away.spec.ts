import { call, card, duel, exchangesOf, expectStatus } from "./duel.ts";
import { d20Foe, d20Hero, dialog, endTurn, lastCard, mainAttack, stateOf, turnOf, use } from "./fighting.ts";
import { createFight, dragToken, expect, targetToken, test } from "./support/index.ts";

const waiting = (page, id) => page.locator(`#chat [data-waiting="${id}"]`);

async function leave(gm, ...players) {
  await gm.close();
  for (const player of players) await player.waitForFunction(() => !game.users.activeGM);
}

const submitted = async (page, command, options) => (await call(page, "submit", command, options)).exchange;

const potion = { name: "Potion", type: "d20Consumable", system: { health: 5, charges: 1, quantity: 2 } };
const mail = { name: "Mail", type: "d20Armour", system: { worn: false } };
const hurtHero = () => d20Hero({ system: { health: { value: 10 }, money: 10 }, items: [potion, mail] });

test("with no GM, a player equips, drinks and rests at once, and can undo it", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const { Ann } = await createFight(gm, [hurtHero()], { combat: false });
  await leave(gm, player);
  const health = async (page = player) => (await stateOf(page, "Ann")).health.value;
  const useItem = (name) =>
    player.evaluate(([uuid, name]) => fromUuidSync(uuid).items.getName(name).use(), [Ann.uuid, name]);

  await useItem("Mail");
  const drunk = await useItem("Potion");
  expect(await stateOf(player, "Ann")).toMatchObject({
    health: { value: 15 },
    items: [{ quantity: 1 }, { worn: true }],
  });
  await card(player, drunk.exchange).locator("[data-tool=undo]").click();
  await expectStatus(player, drunk.exchange, "undone");
  expect(await stateOf(player, "Ann")).toMatchObject({
    health: { value: 10 },
    items: [{ quantity: 2 }, { worn: true }],
  });

  await player.evaluate((uuid) => void game.system.api.openPalette(uuid), Ann.uuid);
  await use(player, "Rest");
  await dialog(player).getByRole("spinbutton").first().fill("24");
  await dialog(player).locator("[type=submit]").click();
  await expect(lastCard(player)).toContainText("Rest");
  await expect(lastCard(player)).toHaveAttribute("data-status", "done");
  const rested = await lastCard(player).getAttribute("data-exchange");
  const healed = await health();
  expect(healed).toBeGreaterThan(10);
  const again = await player.evaluate((uuid) => fromUuidSync(uuid).rest(), Ann.uuid);
  expect(again).toMatchObject({ reason: { key: "away.rested" } });

  // The GM's own day does not count those hours again, and the GM can undo what the player did.
  const back = await join("gm");
  const day = await submitted(back, { action: "passTime", targets: [Ann.uuid], options: { days: 1 } });
  expect(await health(back)).toBe(healed);
  for (const id of [day, rested]) expect(await call(back, "undo", id)).toMatchObject({ ok: true });
  expect(await health(back)).toBe(10);
});

test("other commands wait through a reload, and are carried out once and in order", async ({ join, harness }) => {
  harness.allowErrors(/WebSocket|connection/i);
  const [gm, player, other] = [await join("gm"), await join("player"), await join("player2")];
  const fighters = [hurtHero(), d20Hero({ name: "Bob", owner: "player2" })];
  const { Ann, Bob } = await createFight(gm, fighters, { combat: false });
  await leave(gm, player, other);
  const pay = (amount, narration) => ({
    action: "pay",
    actor: Ann.uuid,
    targets: [Bob.uuid],
    options: { amount },
    narration,
  });

  expect(await call(player, "submit", pay(11))).toMatchObject({ ok: false });
  expect(await call(player, "submit", pay(6))).toMatchObject({ ok: true, waiting: true });
  const [withdrawn, tooMuch] = [await submitted(player, pay(1)), await submitted(player, pay(5))];
  const secret = await submitted(player, pay(4, "Under the table"), { mode: "gm" });
  await harness.reload(player);
  await expect(waiting(player, secret)).toContainText("Under the table");
  await expect(waiting(other, tooMuch)).toContainText("Waiting for a GM · no. 3");
  await expect(other.locator("#chat")).not.toContainText("Under the table");
  await expect(other.locator("#chat [data-tool=withdraw]")).toHaveCount(0);
  expect(await call(other, "cancel", withdrawn)).toMatchObject({ ok: false });
  await waiting(player, withdrawn).locator("[data-tool=withdraw]").click();
  await expect(waiting(other, withdrawn)).toContainText("Withdrawn");
  expect((await stateOf(player, "Ann")).money).toBe(10);

  const back = await join("gm");
  await expectStatus(player, secret, "done");
  await expect(player.locator("#notifications")).toContainText("was not carried out");
  await expect(waiting(player, tooMuch)).toContainText("Not carried out.");
  await expect(waiting(other, tooMuch).locator(".dw-notice")).toHaveText("Not carried out");
  await harness.reload(back);
  await harness.network.quiet();
  expect((await exchangesOf(back, "pay")).map(({ command }) => command.options.amount)).toEqual([6, 4]);
  expect([(await stateOf(back, "Ann")).money, (await stateOf(back, "Bob")).money]).toEqual([0, 10]);
  await expect(other.locator("#chat")).not.toContainText("Under the table");
});

for (const id of ["d100", "d20"]) {
  test(`${id}: a whole turn waits, and its end waits for the defence @once`, async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player")];
    const fight = await duel(gm, id);
    await call(gm, "submit", { action: "endTurn", actor: fight.uuid("Orc") });
    await gm.evaluate((uuid) => fromUuidSync(uuid).token.update({ hidden: true }).then(Boolean), fight.uuid("Imp"));
    await leave(gm, player);
    const blow = await submitted(player, fight.command("Ann", "Imp"));
    const end = await submitted(player, { action: "endTurn", actor: fight.uuid("Ann") });
    await expect(waiting(player, blow)).toContainText("Ann → Someone");
    expect(await player.evaluate(() => JSON.stringify(game.messages.contents.at(-2).content))).not.toContain("Imp");

    const back = await join("gm");
    await expect
      .poll(async () => {
        for (const { id, question } of await call(back, "openExchanges"))
          if (question) await call(back, "answer", id, question.key, question.options[0].id);
        return (await call(back, "exchange", end))?.status;
      })
      .toBe("done");
    const [first, second] = [await call(back, "exchange", blow), await call(back, "exchange", end)];
    expect(first.status).toBe("done");
    expect(first.closed).toBeLessThan(second.opened);
    await expect(player.locator("#chat .dw-waiting")).toHaveCount(0);
  });
}

test("a step, a blow that needs it and the turn's end are given from the screen, and wait", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  await createFight(gm, [d20Hero({ at: [6, 2], initiative: 20 }), d20Foe({ at: [9, 2], initiative: 10 })]);
  await gm.evaluate(() => game.combat.startCombat().then(Boolean));
  await turnOf(player, "Ann");
  await leave(gm, player);
  const line = player.locator("#chat .dw-waiting");
  const cornerOf = () => player.evaluate(() => canvas.scene.tokens.getName("Ann").x);

  await dragToken(player, "Ann", 2, 0);
  await expect(player.locator("#notifications")).toContainText("The action will wait in the chat");
  expect(await cornerOf()).toBe(600);
  await targetToken(player, "Orc");
  await mainAttack(player).click({ modifiers: ["Shift"] });
  await expect(dialog(player)).toContainText("The action will join the line");
  await dialog(player).locator("[type=submit]").click();
  await expect(line).toHaveCount(2);
  await endTurn(player);
  await expect(line.last()).toContainText("no. 3");
  const [, blow, end] = await line.evaluateAll((all) => all.map(({ dataset }) => dataset.waiting));

  const back = await join("gm");
  await expect
    .poll(async () => {
      for (const { id, question } of await call(back, "openExchanges"))
        if (question) await call(back, "answer", id, question.key, question.options[0].id);
      return (await call(back, "exchange", end)).status;
    })
    .toBe("done");
  await expectStatus(player, blow, "done");
  await expect(line).toHaveCount(0);
  expect(await cornerOf()).toBe(800);
  expect(await player.evaluate(() => game.combat.combatant.name)).toBe("Orc");
});

test("a player who is cut off in mid-write drinks once, whoever finishes it @once", async ({ join, harness }) => {
  harness.allowErrors(/WebSocket|connection/i);
  const [gm, player] = [await join("gm"), await join("player")];
  const { Ann } = await createFight(gm, [hurtHero()], { combat: false });
  await leave(gm, player);
  // The claim, the plan and the first of the changes.
  const drinkAndDrop = async () => {
    const cut = harness.network.cutAfter(player, 3);
    await player.evaluate((uuid) => void fromUuidSync(uuid).items.getName("Potion").use(), Ann.uuid);
    await cut;
  };
  await drinkAndDrop();
  await harness.reload(player);
  await expect(lastCard(player)).toHaveAttribute("data-status", "done");
  expect(await stateOf(player, "Ann")).toMatchObject({ health: { value: 15 }, items: [{ quantity: 1 }, {}] });

  await drinkAndDrop();
  const back = await join("gm");
  await expect(lastCard(back)).toHaveAttribute("data-status", "done");
  expect((await stateOf(back, "Ann")).health.value).toBe(20);
});

test("a lesson is learnt at once, or behind what waits, and a chest waits for the GM @once", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const ann = { name: "Ann", type: "d20Character", owner: "player", system: { experience: [{ amount: 900 }] } };
  const chest = { name: "Chest", type: "container", system: { money: 7 } };
  const { Ann, Chest } = await createFight(gm, [ann, chest], { combat: false });
  const [first, second] = await gm.evaluate(async () => {
    await game.actors.getName("Chest").update({ ownership: { default: 1 } });
    const talent = (name) => ({ name, type: "d20Feature", system: { kind: "talent" }, ownership: { default: 2 } });
    return (await Item.createDocuments([talent("First"), talent("Second")])).map(({ uuid }) => uuid);
  });
  await leave(gm, player);
  const learn = (lesson) => submitted(player, { action: "learn", actor: Ann.uuid, options: { lesson } });

  await learn(first);
  await submitted(player, { action: "takeAll", actor: Ann.uuid, targets: [Chest.uuid] });
  const later = await learn(second);
  await expect(waiting(player, later)).toContainText("no. 2");
  expect(await stateOf(player, "Ann")).toMatchObject({ money: 0, items: [{ name: "First" }] });
  await join("gm");
  await expectStatus(player, later, "done");
  expect(await stateOf(player, "Ann")).toMatchObject({ money: 7, items: [{ name: "First" }, { name: "Second" }] });
});

test("a hold on a token that the GM deleted as they dropped out ends when one returns", async ({ join, harness }) => {
  harness.allowErrors(/WebSocket|connection/i);
  const [gm, player] = [await join("gm"), await join("player")];
  const { Ann, Orc } = await createFight(gm, [d20Hero(), d20Foe()], { combat: false });
  await gm.evaluate(
    async ([ann, orc]) => {
      await fromUuidSync(ann).update({ system: { grapple: { with: orc } } });
      await fromUuidSync(orc).update({ system: { grapple: { with: ann } } });
    },
    [Ann.uuid, Orc.uuid],
  );
  await harness.network.quiet();
  const cut = harness.network.cutAfter(gm, 1);
  await gm.evaluate((uuid) => void fromUuidSync(uuid).token.delete(), Orc.uuid);
  await cut;
  await leave(gm, player);
  expect((await stateOf(player, "Ann")).grapple).toMatchObject({ with: Orc.uuid });
  await join("gm");
  await expect.poll(async () => (await stateOf(player, "Ann")).grapple).toBeNull();
});
