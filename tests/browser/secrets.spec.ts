import { readFile } from "node:fs/promises";

import { playStep } from "../../src/engine/scenario/play.ts";
import { readScenario } from "../../src/engine/scenario/read.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { call, card, duel, expectStatus, standStill } from "./duel.ts";
import { dragToken, expect, openSheet, openTab, queueDice, test } from "./support/index.ts";

const HOSTILE = `<img src=x onerror="window.ran=1">[b]*x*`;

async function postOf(page, exchange, ...choices) {
  await card(page, exchange).getByRole("button", { name: "Copy as text" }).click();
  const post = page.locator(".dw-post").last();
  for (const choice of choices) await post.getByLabel(choice).check();
  return post;
}

for (const id of ["d100", "d20"]) {
  test.describe(id, () => {
    test("a player sees neither an enemy's numbers, a hidden name, nor a blind or private card", async ({
      join,
      generation,
    }) => {
      const [gm, player] = [await join("gm"), await join("player")];
      const fight = await duel(gm, id, { orc: { token: { hidden: true } } });
      const exchange = await fight.swing();
      await standStill(player, exchange);
      await expectStatus(player, exchange, "done");
      const attackDie = (page) => card(page, exchange).getByRole("img", { name: new RegExp(`: ${fight.dice[0]}$`) });
      // Once with the outcome, and once in the working.
      await expect(attackDie(gm)).toHaveCount(2);
      await expect(attackDie(player)).toHaveCount(0);
      await expect(card(player, exchange)).toContainText("Someone");
      expect(await player.locator("#chat").innerHTML()).not.toMatch(/\bOrc\b/);

      const modes = generation === 13 ? ["rollMode", "blindroll", "gmroll"] : ["messageMode", "blind", "gm"];
      const rolled = async (page, mode, name) => {
        await page.evaluate(([key, mode]) => game.settings.set("core", key, mode), [modes[0], mode]);
        await queueDice(gm, 13);
        return (await call(page, "submit", { action: "test", actor: fight.uuid(name) })).exchange;
      };
      const blind = await rolled(player, modes[1], "Ann");
      await expect(card(player, blind).locator(".dw-empty")).toBeVisible();
      for (const secret of [blind, await rolled(gm, modes[2], "Ann")]) {
        await expect(card(gm, secret).locator(".dw-die")).toHaveText("13");
        await expect(card(player, secret).locator(".dw-step")).toHaveCount(0);
      }

      const post = await postOf(gm, exchange, "The whole fight");
      await expect(post.locator("pre")).toContainText("Someone");
      await expect(post.locator("pre")).not.toContainText(/Orc|\b13\b/);
      await post.getByLabel("Include what I can see").check();
      await expect(post.locator("pre")).toContainText(/Orc[^]*\b13\b/);

      await gm.evaluate(() => game.settings.set("doomed-world", "enemyNumbers", true));
      await expect(attackDie(player)).toHaveCount(2);

      // A linked actor goes by its token's name, and stays hidden once its hidden token is gone.
      const count = await gm.evaluate(async (type) => {
        const actor = await Actor.create({ name: "Count", type });
        const token = await actor.getTokenDocument({ name: "Stranger", actorLink: true });
        await canvas.scene.createEmbeddedDocuments("Token", [token]);
        return actor.uuid;
      }, `${id}Npc`);
      await expect.poll(() => call(player, "say", { fighter: count })).toBe("Stranger");
      await gm.evaluate(() => canvas.scene.tokens.getName("Stranger").update({ hidden: true }).then(Boolean));
      const unseen = await call(gm, "submit", { action: "test", actor: count }, { mode: "public" });
      await gm.evaluate(() => canvas.scene.tokens.getName("Stranger").delete().then(Boolean));
      await expect((await postOf(gm, unseen.exchange)).locator("pre")).toContainText("Someone");
    });

    test("names stay text on cards, sheets, the tracker, tooltips, notices and exports @once", async ({ join }) => {
      const gm = await join("gm");
      const fight = await duel(gm, id, { orc: { token: { name: HOSTILE } }, start: false });
      const orc = fight.uuid(HOSTILE);
      await gm.evaluate(
        ([uuid, name]) =>
          fromUuidSync(uuid)
            .items.contents[0].update({ name })
            .then(() => game.combat.startCombat())
            .then(() => true),
        [orc, HOSTILE],
      );
      await queueDice(gm, ...fight.dice);
      const { exchange } = await call(gm, "submit", { action: fight.attack, actor: orc, targets: [fight.uuid("Ann")] });
      await standStill(gm, exchange);
      await expect(card(gm, exchange)).toContainText(HOSTILE);
      for (const sum of await card(gm, exchange).locator("[data-dw-sum]").all()) await sum.hover();
      await call(gm, "submit", { action: "loot", actor: fight.uuid("Ann"), targets: [orc] });
      await expect(gm.locator("#notifications")).toContainText(HOSTILE);

      const post = await postOf(gm, exchange, "BBCode");
      await expect(post.locator("pre")).toContainText("［b］*x*");
      await post.getByLabel("Markdown").check();
      await expect(post.locator("pre")).toContainText(String.raw`\<img src=x onerror="window.ran=1"\>\[b\]\*x\*`);
      await expect(await openSheet(gm, HOSTILE)).toContainText(HOSTILE);
      await openTab(gm, "combat");
      expect(await gm.evaluate(() => [window.ran, document.querySelectorAll('img[src="x"]').length])).toEqual([
        undefined,
        0,
      ]);
    });

    test("a fight saved as a file replays to the same end, edits by hand included @once", async ({ join }) => {
      const gm = await join("gm");
      const fight = await duel(gm, id);
      await standStill(gm, await fight.swing());
      await fight.expectBlows(gm, 1);
      await dragToken(gm, "Imp", 0, 1);
      await gm.evaluate(
        ([uuid, gauge]) =>
          fromUuidSync(uuid)
            .update({ system: { [gauge]: { value: 25 } } })
            .then(() => true),
        [fight.uuid("Ann"), fight.gaugeName],
      );
      const last = await fight.swing(gm, { by: "Imp" });
      await standStill(gm, last);
      await expectStatus(gm, last, "done");
      const { system } = await call(gm, "fighter", fight.uuid("Ann"));
      await gm.evaluate(() => game.system.api.submit({ action: "endFight" }, { combat: game.combat }));

      const download = gm.waitForEvent("download");
      await (await postOf(gm, last)).getByRole("button", { name: "Save the fight as a file" }).click();
      const file = JSON.parse(await readFile(await (await download).path(), "utf8"));
      const { ruleset, state, steps } = readScenario(file, RULESETS, () => ({ items: [], fighters: [] }));
      const ann = () => ({ ...state.fighters.find((one) => one.name === "Ann").system, orders: system.orders });
      steps.slice(0, -1).forEach((step, index) => playStep(ruleset, state, step, index + 1));
      expect(ann()).toEqual(system);
      playStep(ruleset, state, steps.at(-1), steps.length);
      expect(ann()).toEqual((await call(gm, "fighter", fight.uuid("Ann"))).system);
    });
  });
}
