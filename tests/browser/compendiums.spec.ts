import { expect, openTab, test, token } from "./support/index.ts";

const setting = (page, key, value) =>
  page.evaluate(([key, value]) => game.settings.set("doomed-world", key, value), [key, value]);

test("a world lists the packs of its language and rulesets, and rules open at their page", async ({ join }) => {
  const gm = await join("gm", { language: "ru" });
  const player = await join("player");
  const listed = async (page) => (await openTab(page, "compendium")).locator("li[data-pack]");

  await expect(await listed(gm)).toHaveCount(12);
  await expect((await listed(gm)).filter({ hasText: "d20: правила" })).toHaveCount(1);
  await setting(gm, "rulesets", "d100");
  await setting(gm, "contentLanguage", "ru");
  await expect(gm.locator("#compendium li[data-pack]")).toHaveCount(6);
  await expect(await listed(player)).toHaveText([/d100: правила/, /d100: снаряжение/, /d100: таблицы/]);

  await player.evaluate(() => game.system.api.openRule("d100", "pain"));
  await expect(player.getByText("болевой шок")).toBeInViewport();
});

for (const { ruleset, scene, hero, foe, page } of [
  { ruleset: "d100", scene: "Crow Ford", hero: "Radomir the sellsword", foe: "Bandit 1", page: "The gang" },
  {
    ruleset: "d20",
    scene: "The Old Churchyard",
    hero: "Yaroslava the shield-bearer",
    foe: "Skeleton 1",
    page: "The opposition",
  },
]) {
  test(`the ${ruleset} starter imports in one step, and asks before it overwrites`, async ({ join }) => {
    const gm = await join("gm");
    const importStarter = () => gm.evaluate((ruleset) => game.system.api.importStarter(ruleset), ruleset);
    expect(await importStarter()).toBe(true);
    await expect(gm.getByRole("heading", { name: page })).toBeAttached();
    await expect(await token(gm, foe)).toBeVisible();
    expect(await gm.evaluate(() => canvas.scene.name)).toBe(scene);

    const unserved = await gm.evaluate(async (ruleset) => {
      const packs = game.packs.filter(({ collection }) => collection.includes(`.${ruleset}-`));
      const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const paths = new Set(JSON.stringify(documents.map((one) => one.toObject())).match(/systems\/[^"]+\.svg/g));
      const replies = await Promise.all([...paths].map((path) => fetch(foundry.utils.getRoute(path))));
      return { many: paths.size > 50, missing: replies.filter(({ ok }) => !ok).map(({ url }) => url) };
    }, ruleset);
    expect(unserved).toEqual({ many: true, missing: [] });

    await gm.evaluate((hero) => game.actors.getName(hero).update({ name: "Mine" }), hero);
    for (const [button, kept] of [
      ["no", true],
      ["yes", false],
    ]) {
      const imported = importStarter();
      await gm.locator(`.application [data-action="${button}"]`).click();
      expect(await imported).toBe(!kept);
      expect(await gm.evaluate(() => game.actors.some(({ name }) => name === "Mine"))).toBe(kept);
    }
    expect(await gm.evaluate(() => game.scenes.size)).toBe(1);
  });
}
