import { duel, exchangesOf } from "./duel.ts";
import { expect, openTab, selectToken, test } from "./support/index.ts";

const setting = (page, key) => page.evaluate((key) => game.settings.get("doomed-world", key), key);

test("a GM is greeted once, picks a ruleset and starts its adventure; a player learns to attack @once", async ({
  join,
  harness,
}) => {
  const gm = await join("gm", { firstRun: true, language: "ru" });
  const welcome = gm.locator("#dw-welcome");
  await expect(welcome.locator("[data-starter]")).toHaveCount(2);
  expect(await setting(gm, "contentLanguage")).toBe("ru");
  await welcome.locator("[name=rulesets]").selectOption("d20");
  await expect(welcome.locator("[data-starter]")).toHaveCount(1);
  await welcome.locator("[data-starter=d20]").dblclick();
  await expect(welcome).toHaveCount(0);
  expect(await gm.evaluate(() => game.scenes.active.tokens.map(({ name }) => name))).toContain("Щитоносица Ярослава");
  await expect(gm.locator('[data-dw-link="test str 18"]')).toHaveCount(2);

  await harness.reload(gm);
  await gm.waitForFunction(() => game.tours.has("doomed-world.welcome"));
  await (await openTab(gm, "settings")).locator("[data-action=configure]").click();
  await expect(welcome).toHaveCount(0);
  await gm.locator('[data-key="doomed-world.welcome"]').click();
  await welcome.locator("[data-button=tour]").click();
  for (const title of ["Библиотеки", "Персонажи", "Бой", "Палитра", "Карточки", "Вопросы и макросы", "Настройки"]) {
    await expect(gm.locator(".tour .step-title")).toHaveText(title);
    await expect(gm.locator(".tour")).not.toContainText("DOOMED");
    await gm.locator(".tour [data-action=next]").click();
  }
  await expect(gm.locator(".tour")).toHaveCount(0);

  const player = await join("player", { firstRun: true, theme: "light" });
  await expect(player.locator("#dw-welcome")).toContainText("How to attack");
  await expect(player.locator("#dw-welcome :is(select, [data-starter], [data-button=tools])")).toHaveCount(0);
});

test("roll links roll, act and ask, and their labels stay text @once", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const { uuid } = await duel(gm, "d100", { start: false });
  const content = `<p>[[/test agility −10]]{&lt;img src=x&gt; Leap} [[/test will]] [[/test str 18]]{Heave}
    [[/act test difficulty=20 trait=strength]]{Lift} [[/act fly]]</p>`;
  const id = await gm.evaluate(async (content) => {
    const pages = [{ name: "Page", type: "text", text: { content } }];
    return (await JournalEntry.create({ name: "Notes", ownership: { default: 2 }, pages })).id;
  }, content);
  const open = async (page) => {
    await page.waitForFunction((id) => game.journal.has(id), id);
    await page.evaluate(
      (id) =>
        game.journal
          .get(id)
          .sheet.render({ force: true })
          .then(() => true),
      id,
    );
    return page.locator("p", { has: page.locator(".dw-roll-link") });
  };
  const tests = async () => (await exchangesOf(gm, "test")).map(({ command }) => [command.actor, command.options]);

  const page = await open(player);
  await expect(page).toContainText(/<img src=x> Leap Test: Will Heave\s+Lift \[\[\/act fly]]/);
  await expect(page.locator("img, [data-dw-ask]")).toHaveCount(0);
  await selectToken(player, "Ann");
  await page.getByText("Leap").click();
  await expect.poll(tests).toMatchObject([[uuid("Ann"), { trait: "agility", difficulty: -10 }]]);
  await page.getByText("Lift").press("Enter");
  await expect.poll(async () => (await tests())[1]).toMatchObject([uuid("Ann"), { trait: "strength", difficulty: 20 }]);

  const asks = (await open(gm)).locator("[data-dw-ask]");
  await asks.nth(2).click();
  await expect(gm.locator("#notifications")).toContainText("str");
  await asks.nth(1).click();
  await player.locator("#chat .dw-request button").click();
  await expect.poll(async () => (await tests())[2]).toMatchObject([uuid("Ann"), { trait: "will" }]);
  await expect(player.locator("#chat .dw-request")).toHaveCount(1);
});
