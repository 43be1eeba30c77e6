import { call, card, duel, exchangesOf, expectStatus, standStill } from "./duel.ts";
import { expect, openSheet, queueDice, sourceOf, test } from "./support/index.ts";

for (const id of ["d100", "d20"]) {
  test.describe(id, () => {
    test("an exchange finishes whole wherever the GM is cut off in writing it", async ({ join, harness }) => {
      harness.allowErrors(/WebSocket|connection/i);
      const [gm, player] = [await join("gm"), await join("player")];
      const fight = await duel(gm, id);
      const systems = () =>
        Promise.all(["Ann", "Orc"].map(async (name) => (await sourceOf(player, fight.uuid(name))).system));
      let whole;
      for (const writes of [0, 1, 2, 3]) {
        const exchange = await fight.swing();
        if (writes === 1) await harness.reload(player);
        const cut = writes > 0 && harness.network.cutAfter(gm, writes);
        await standStill(player, exchange);
        if (cut) await cut.then(() => harness.reload(gm));
        await expectStatus(player, exchange, "done");
        await fight.expectBlows(player, 1);
        whole ??= await systems();
        expect(await systems()).toEqual(whole);
        await call(gm, "undo", exchange);
        await fight.expectBlows(player, 0);
      }
    });

    test("another GM takes over a paused exchange, and with none a player is told what waits @once", async ({
      join,
    }) => {
      const [gm, player] = [await join("gm"), await join("player")];
      const fight = await duel(gm, id);
      const exchange = await fight.swing();
      await gm.close();
      await expect.poll(() => player.evaluate(() => game.users.activeGM)).toBeNull();

      const { question } = await call(player, "exchange", exchange);
      expect(await call(player, "answer", exchange, question.key, "none")).toMatchObject({
        reason: { key: "request.noGm" },
      });
      await expect(player.locator("#notifications")).toContainText("This needs a GM online");
      const test = await call(player, "submit", { action: "test", actor: fight.uuid("Ann") });
      await expect(card(player, test.exchange)).toHaveAttribute("data-status", "done");
      await expect(await openSheet(player, "Ann")).toBeVisible();
      await player.evaluate(
        (uuid) =>
          fromUuidSync(uuid)
            .update({ system: { money: 7 } })
            .then(() => true),
        fight.uuid("Ann"),
      );

      const other = await join("gm2");
      await queueDice(other, ...fight.dice.slice(1));
      await standStill(other, exchange);
      await fight.expectBlows(player, 1);
      expect((await sourceOf(player, fight.uuid("Ann"))).system.money).toBe(7);
    });

    test("deleting what an exchange needs ends it and changes nothing", async ({ join }) => {
      const gm = await join("gm");
      const fight = await duel(gm, id);
      const deletions = [
        ["Orc", () => game.messages.contents.at(-1).delete(), undefined],
        ["Orc", (uuid) => fromUuidSync(uuid).items.contents[0].delete(), "refused"],
        ["Imp", () => game.combat.delete(), "cancelled"],
        ["Imp", (uuid) => fromUuidSync(uuid).token.delete(), "cancelled"],
      ];
      for (const [by, deletion, status] of deletions) {
        await gm.evaluate(() => foundry.dice.terms.Die.queued?.splice(0));
        const exchange = await fight.swing(gm, { by });
        await gm.evaluate(`(${deletion})(${JSON.stringify(fight.uuid(by))}).then(() => true)`);
        await expectStatus(gm, exchange, status);
        await expect.poll(() => call(gm, "openExchanges")).toEqual([]);
        await fight.expectBlows(gm, 0);
      }
    });

    test("a correction or an undo that cannot be carried out says so, and the blow stands @once", async ({ join }) => {
      const gm = await join("gm");
      const fight = await duel(gm, id);
      const exchange = await fight.swing();
      await standStill(gm, exchange);
      await expectStatus(gm, exchange, "done");

      const veto = await gm.evaluate(() => Hooks.on("preUpdateActor", (actor) => actor.name !== "Ann"));
      expect(await call(gm, "undo", exchange)).toMatchObject({ reason: { key: "request.notWritten" } });
      await gm.evaluate((veto) => Hooks.off("preUpdateActor", veto), veto);

      await gm.evaluate((uuid) => fromUuidSync(uuid).items.contents[0].delete().then(Boolean), fight.uuid("Orc"));
      const { key } = (await call(gm, "exchange", exchange)).asked.find(({ kind }) => kind === "dice");
      expect(await call(gm, "correct", exchange, key, [12])).toMatchObject({ ok: false });
      expect([(await call(gm, "exchange", exchange)).status, await fight.gauge(gm)]).toEqual(["done", fight.after(1)]);
    });

    test("a restart, new settings and a cleared chat lose nothing; a module's veto rolls back whole @once", async ({
      join,
      harness,
    }) => {
      harness.allowErrors(/broken module/);
      const gm = await join("gm");
      const fight = await duel(gm, id);
      const exchange = await fight.swing();
      await gm.evaluate(() => game.settings.set("doomed-world", "contentLanguage", "ru"));
      await harness.restart({ generation: 13 });
      await queueDice(gm, ...fight.dice.slice(1));
      await standStill(gm, exchange);
      await expectStatus(gm, exchange, "done");
      await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => true));
      await fight.expectBlows(gm, 1);

      const veto = await gm.evaluate(() => Hooks.on("preUpdateActor", (actor) => actor.name !== "Ann"));
      await gm.evaluate(() => game.combat.update({ turn: 2 }).then(() => true));
      await expect.poll(() => exchangesOf(gm, "goToTurn")).toMatchObject([{ status: "done" }]);
      const imp = (await sourceOf(gm, fight.uuid("Imp"))).system;
      const vetoed = await fight.swing(gm, { by: "Imp" });
      await standStill(gm, vetoed);
      await expectStatus(gm, vetoed, "cancelled");
      expect((await sourceOf(gm, fight.uuid("Imp"))).system).toEqual(imp);

      await gm.evaluate((veto) => {
        Hooks.off("preUpdateActor", veto);
        for (const hook of ["doomed-world.preAction", "doomed-world.action", "updateActor"]) {
          Hooks.on(hook, () => {
            throw new Error("broken module");
          });
        }
      }, veto);
      await standStill(gm, await fight.swing(gm, { by: "Imp" }));
      await expect.poll(() => fight.gauge(gm)).toBe(fight.after(2));
    });
  });
}

test("hours that pass under a paused exchange all wait, and a fight cut off as it ended is cleared away @once", async ({
  join,
  harness,
}) => {
  const gm = await join("gm");
  const fight = await duel(gm, "d20");
  const exchange = await fight.swing();
  for (const from of [0, 3600]) {
    const hour = { action: "followClock", targets: [fight.uuid("Ann")], options: { from, to: from + 3600 } };
    expect(await call(gm, "submit", hour)).toMatchObject({ ok: true });
  }
  await call(gm, "cancel", exchange);
  await expect.poll(() => call(gm, "openExchanges")).toEqual([]);

  await gm.evaluate(() =>
    game.combat.update({ flags: { "doomed-world": { fight: { phase: "over" } } } }).then(Boolean),
  );
  await harness.reload(gm);
  await expect.poll(() => gm.evaluate(() => game.combats.size)).toBe(0);
});
