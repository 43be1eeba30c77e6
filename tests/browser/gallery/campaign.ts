import { expect, openTab, queueDice, selectToken } from "../support/index.ts";
import { cardOf } from "./fights.ts";
import { closeWindows, type Scene, visit, windowOf } from "./stage.ts";

/** Copies a shipped chest or merchant into the world, open to the players. */
const bringIn = (gm, pack: string, merchant: boolean): Promise<string> =>
  gm.evaluate(
    async ([pack, merchant]) => {
      const shipped = await game.packs.get(`doomed-world.${pack}`).getDocuments();
      const found = shipped.find(({ type, system }) => type === "container" && system.merchant === merchant);
      return (await Actor.create({ ...found.toObject(), folder: null, ownership: { default: 1 } })).id;
    },
    [pack, merchant],
  );

async function sheetOf(page, id: string) {
  await closeWindows(page);
  await page.waitForFunction((id) => game.actors.has(id), id);
  await page.evaluate(async (id) => void (await game.actors.get(id).sheet.render({ force: true })), id);
  return page.locator(".application:has(.dw-container)");
}

export const campaign: Scene = async ({ gm, show, harness, language, theme }) => {
  const player = await harness.join("player", { language, theme });
  for (const ruleset of ["d20", "d100"]) {
    const alike = ruleset === "d100";
    await visit(gm, ruleset);
    await gm.evaluate(async () => void (await game.combat?.delete()));
    const hero = await gm.evaluate(async (ruleset) => {
      const { actor, name } = canvas.scene.tokens.find(({ actor }) => actor.type === `${ruleset}Character`);
      await actor.update({ ownership: { default: 3 }, system: { orders: [{ topic: "ignoreInjury", order: "no" }] } });
      await game.system.api.submit({ action: "award", targets: [actor.uuid], options: { experience: 600, coins: 40 } });
      return { name, uuid: actor.uuid };
    }, ruleset);
    await closeWindows(gm);
    await selectToken(gm, hero.name);

    // The GM reads a row of a wound or injury table, and applies it.
    await openTab(gm, "chat");
    await gm.keyboard.press("Shift+G");
    const tools = windowOf(gm, "dw-gm-tools");
    await tools.locator("[name=tool][value=injure]").check();
    if (ruleset === "d100") await queueDice(gm, 4, 3);
    await show(`${ruleset}-injure`, tools, { alike });
    await show(`${ruleset}-card-injure`, await cardOf(gm, () => tools.locator("[type=submit]").click()), { alike });

    const pack = `${ruleset}-actors-${language}`;
    const [chest, merchant] = [await bringIn(gm, pack, false), await bringIn(gm, pack, true)];
    await show(`${ruleset}-merchant-gm`, await sheetOf(gm, merchant), { alike });
    await selectToken(player, hero.name);
    await show(`${ruleset}-chest`, await sheetOf(player, chest), { alike });
    const shop = await sheetOf(player, merchant);
    await show(`${ruleset}-merchant`, shop, { alike });
    const buy = shop.locator("[data-deal=buyItem]:enabled").last();
    await show(`${ruleset}-card-buy`, await cardOf(gm, () => buy.click()), { alike });

    await closeWindows(player);
    await (await openTab(player, "actors")).locator(".dw-party-open button").click();
    await player.locator(`[data-member="${hero.uuid}"] [data-action=advance]`).click();
    const lessons = player.locator(".application:has(.dw-advancement)");
    await cardOf(gm, () => lessons.locator("[data-action=buyAdvance]:enabled").first().click());
    await expect(lessons.locator("[data-action=refund]")).toHaveCount(1);
    const card = await cardOf(gm, () => lessons.locator("[data-action=learn]:enabled").first().click());
    await expect(lessons.locator("[data-action=refund]")).toHaveCount(2);
    await show(`${ruleset}-advancement`, lessons, { alike });
    await show(`${ruleset}-card-learn`, card, { alike });
    await closeWindows(player);
  }
  await player.close();
  await closeWindows(gm);
  await (await openTab(gm, "actors")).locator(".dw-party-open button").click();
  await show("party", windowOf(gm, "dw-party"));
};
