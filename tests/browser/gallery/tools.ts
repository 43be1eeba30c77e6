import { expect, openSheet, openTab, queueDice, selectToken } from "../support/index.ts";
import { cardOf } from "./fights.ts";
import { closeWindows, openMenu, type Scene, visit, windowOf } from "./stage.ts";

export const simulator: Scene = async ({ gm, show }) => {
  await visit(gm, "d20");
  await (await openTab(gm, "combat")).locator(".dw-tracker-tools button:has(.fa-chart-column)").click();
  const window = gm.locator(".application:has(.dw-simulator)");
  await window.locator(".dw-simulator-wins").waitFor({ timeout: 60_000 });
  await show("simulator", window);
};

export const gmTools: Scene = async ({ gm, show }) => {
  for (const ruleset of ["d20", "d100"]) {
    const names = Object.values(await visit(gm, ruleset));
    for (const [index, name] of names.slice(-4).entries()) await selectToken(gm, name, { add: index > 0 });
    await closeWindows(gm);
    await gm.keyboard.press("Shift+G");
    await windowOf(gm, "dw-gm-tools").waitFor();
    for (const tool of await gm.locator(".dw-gm [name=tool]").all()) {
      await tool.check();
      const id = await tool.getAttribute("value");
      await show(`${ruleset}-gm-${id}`, windowOf(gm, "dw-gm-tools"), { alike: ruleset === "d20" });
    }
  }
  await openTab(gm, "chat");
  const tools = windowOf(gm, "dw-gm-tools");
  await tools.locator("[name=tool][value=test]").check();
  await tools.locator('[name="option:trait"]').selectOption("toughness");
  const request = await cardOf(gm, () => tools.locator("[type=submit]").click());
  await queueDice(gm, 12, 77);
  for (const count of [1, 2]) {
    await request.locator(".dw-primary").first().click();
    await expect(request.locator(".dw-chip")).toHaveCount(count);
  }
  await show("card-request", request);

  await gm.evaluate(async () => {
    await game.combat?.delete();
    for (const { actor } of canvas.tokens.controlled.slice(0, 2))
      await actor.update({ system: { fatigue: { value: 3 }, pain: { value: 4 } } });
  });
  await tools.locator("[name=tool][value=passTime]").check();
  await tools.locator('[name="option:days"]').fill("1");
  await expect(tools.locator(".dw-notice")).toHaveCount(0);
  await show("gm-time", tools, { alike: true });
  const rest = await cardOf(gm, () => tools.locator("[type=submit]").click());
  await expect(rest).toHaveAttribute("data-status", "done");
  await show("card-time", rest);
};

export const belongings: Scene = async ({ gm, show }) => {
  const { sellsword, poacher } = await visit(gm, "d100");
  await gm.evaluate(async (name) => {
    await game.combat?.delete();
    await canvas.scene.tokens.getName(name).actor.toggleStatusEffect("dead", { active: true });
  }, poacher);
  await openTab(gm, "chat");
  const dialog = gm.locator(".dw-action");
  for (const action of ["give", "loot"]) {
    await closeWindows(gm);
    await gm.evaluate(
      ([name, action]) => game.system.api.act(game.actors.getName(name), action, {}, new MouseEvent("contextmenu")),
      [sellsword, action],
    );
    await dialog.locator("label", { hasText: poacher }).click();
    await show(`dialog-${action}`, dialog, { alike: true });
  }
  const card = await cardOf(gm, () => dialog.locator("[type=submit]").click());
  await expect(card).toHaveAttribute("data-status", "done");
  await show("card-loot", card, { alike: true });
  await (await openSheet(gm, sellsword)).locator("[data-action=copyAsText]").click();
  await show("post-character", gm.locator(".dw-post"), { alike: true });
};

export const importer: Scene = async ({ gm, show }) => {
  await (await openTab(gm, "compendium")).locator(".dw-open-importer").click();
  const window = gm.locator(".application.dw-importer");
  await show("importer", window);
  await window.locator("input[type=file]").setInputFiles("examples/marsh-pack/d100-weapons.csv");
  await window.locator("tbody tr").first().waitFor();
  await show("importer-preview", window);
  await window.locator("[data-do=import]").click();
  await window.locator(".dw-notice.dw-good").waitFor();
  for (const page of ["export", "tables"]) {
    await window.locator(`nav [value=${page}]`).click();
    await window.locator(`[data-key=${page}]`).waitFor();
    await show(`importer-${page}`, window);
  }
};

export const firstRun: Scene = async ({ gm, show, harness, language, theme }) => {
  for (const menu of ["welcome", "selfcheck"]) {
    await openMenu(gm, menu);
    await show(menu, windowOf(gm, `dw-${menu}`));
    await closeWindows(gm);
  }
  const player = await harness.join("player", { language, theme });
  await openMenu(player, "welcome");
  await show("welcome-player", windowOf(player, "dw-welcome"));
  await player.close();
};
