import {
  choose,
  d100Foe,
  d100Hero,
  d20Foe,
  d20Hero,
  endTurn,
  mainAttack,
  prompt,
  sitDown,
  turnOf,
} from "./fighting.ts";
import { expect, openTab, queueDice, selectToken, targetToken, test } from "./support/index.ts";

const figures = (holder) => holder.locator(".dw-odds > span");

test("odds stand beside attacks and defences, and a player sees only their own @once", async ({ harness }) => {
  const { gm, player } = await sitDown(harness, [d100Hero(), d100Foe()]);
  await turnOf(player, "Ann");
  await targetToken(player, "Orc");
  await expect(figures(mainAttack(player))).toHaveText(["hit 50%"]);

  // 40 + 10 to hit and a defence at 40; 5.5 + 3 + 4 damage, less a mean natural protection of 3.4.
  await gm.evaluate(() => game.settings.set("doomed-world", "enemyNumbers", true));
  await expect(figures(mainAttack(player))).toHaveText(["hit 50%", "lands 30%", "damage 2.7", /^fells \d+%$/]);
  await gm.evaluate(() => game.settings.set("doomed-world", "enemyNumbers", false));
  await expect(figures(mainAttack(player))).toHaveText(["hit 50%"]);

  await endTurn(player);
  await turnOf(gm, "Orc");
  await targetToken(gm, "Ann");
  await queueDice(gm, 46, 30);
  await mainAttack(gm).click();
  await expect(figures(prompt(player).locator("[data-option=dodge]"))).toHaveText(["stops 40%"]);
  await choose(player, "dodge");
});

test("an even d20 contest shows as 50% @once", async ({ harness }) => {
  const { gm, player } = await sitDown(harness, [d20Hero(), d20Foe()]);
  await selectToken(gm, "Ann");
  await gm.evaluate(() => game.system.api.openPalette(canvas.tokens.controlled[0].actor));
  for (const page of [gm, player]) await targetToken(page, "Orc");
  await expect(figures(mainAttack(gm))).toHaveText(["hit 95%", "lands 50%", "damage 5"]);
  await expect(figures(mainAttack(player))).toHaveText(["against an equal 50%"]);
});

test("the GM simulates the encounter in a worker, can cancel, and changes nothing", async ({ harness }) => {
  const { gm, player } = await sitDown(harness, [d100Hero({ name: "<b>Ann</b>" }), d100Foe()]);
  const button = async (page) => (await openTab(page, "combat")).getByRole("button", { name: "Simulate this fight" });
  await expect(await button(player)).toHaveCount(0);
  await harness.network.quiet();
  harness.network.reset();

  const worker = gm.waitForEvent("worker");
  await (await button(gm)).click();
  // A blob has the page's origin wherever the script that it imports is served from.
  const loader = (await worker).url();
  expect(loader).toMatch(/^blob:/);
  expect(await gm.evaluate(async (url) => (await fetch(url)).text(), loader)).toMatch(
    /^import "http:.*\/vtt\/systems\/doomed-world\/scripts\//,
  );
  const simulator = gm.locator(".dw-simulator");
  const run = async (fights) => {
    await simulator.getByRole("combobox").selectOption(fights);
    await simulator.locator("[data-action=run]").click();
  };
  await expect(simulator.locator(".dw-simulator-wins")).toContainText(/The allies win\s*[\d.]+% ±[\d.]+/);
  await expect(simulator).toHaveAttribute("data-state", "done", { timeout: 90_000 });

  await run("100000");
  await expect(simulator).toContainText(/Played [1-9]\d* of 100000/);
  await simulator.getByRole("button", { name: "Cancel" }).click();
  await expect(simulator).toContainText(/Stopped after [1-9]\d* of 100000/);
  await expect.poll(() => gm.workers().length).toBe(0);

  await run("1000");
  await expect(simulator).toContainText("Played 1000 fights");
  await expect(simulator.locator("tbody th")).toHaveText(["<b>Ann</b> (Allies)", "Orc (Enemies)"]);
  expect(await simulator.locator(".dw-simulator-chart li").count()).toBeGreaterThan(3);
  expect(harness.network.writes()).toEqual([]);

  await gm.evaluate(() =>
    canvas.scene.tokens
      .getName("Orc")
      .update({ disposition: 1 })
      .then(() => true),
  );
  await run("1000");
  await expect(simulator.getByRole("alert")).toContainText("Nobody can fight on the side “Enemies”");
});
