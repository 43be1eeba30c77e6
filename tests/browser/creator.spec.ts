import { expect, test } from "./support/index.ts";

const openCreator = async (page, id) => {
  await page.evaluate((id) => void game.actors.get(id).sheet.render({ force: true }), id);
  await page.locator("[data-action=openCreator]").click();
  return page.locator("[id^=dw-creator-].application");
};

test("the creators keep drafts, names and money, finish once, and offer the world's items @once", async ({
  join,
  harness,
}) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const [hero, captain] = await gm.evaluate(async () => {
    const gear = (name, level) => ({ name, type: "d100Gear", system: { price: 1 }, ownership: { default: level } });
    await Item.implementation.createDocuments([gear("Marsh whistle", 2), gear("Marsh relic", 0)]);
    const actors = await Actor.implementation.createDocuments([
      { name: "Ann", type: "d100Character", system: { money: 1000 }, ownership: { default: 3 } },
      { name: "Captain Borislav", type: "d100Npc", system: { money: 7 } },
    ]);
    return actors.map(({ id }) => id);
  });
  const stored = (id) => gm.evaluate((id) => game.actors.get(id).toObject(), id);

  const own = await openCreator(player, hero);
  await own.getByRole("button", { name: /Gear/ }).click();
  await own.locator("[name=search]").fill("Marsh");
  await own.getByRole("button", { name: /Marsh whistle/ }).click();
  await expect(own).not.toContainText("Marsh relic");

  await own.locator("[data-change=step][data-value=who]").first().click();
  await own.locator("[data-change=role][aria-pressed=true]").click();
  await own.locator("[data-change=role][aria-pressed=false]").first().click();
  await player.locator(".dialog [data-action=no]").click();
  await own.locator("[data-action=close]").click();
  await player.locator(".dialog [data-action=no]").click();
  await player.keyboard.press("Escape");
  await player.locator(".dialog [data-action=no]").click();
  await own.getByRole("button", { name: /Gear/ }).click();
  await expect(own.locator("[data-change=leave]").last()).toHaveAccessibleName(/Marsh whistle/);

  const other = await openCreator(gm, hero);
  await other.getByRole("button", { name: /Gear/ }).click();
  harness.allowErrors(/already/);
  await Promise.all([own, other].map((creator) => creator.locator("[data-action=finish]").click()));
  await expect.poll(async () => (await own.count()) + (await other.count())).toBe(1);
  const { items, system } = await stored(hero);
  expect(items.map(({ name }) => name)).toEqual([...new Set(items.map(({ name }) => name))]);
  expect(system.money).toBeGreaterThanOrEqual(1000);

  await harness.reload(gm);
  await (await openCreator(gm, captain)).locator("[data-action=make]").first().click();
  await expect.poll(async () => (await stored(captain)).img).toContain("creator.role");
  expect(await stored(captain)).toMatchObject({ name: "Captain Borislav", system: { money: 7 } });
});
