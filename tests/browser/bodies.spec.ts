import { d100Foe, d100Hero, mainAttack, palette, played, sitDown, stateOf, turnOf } from "./fighting.ts";
import { expect, openSheet, selectToken, targetToken, test } from "./support/index.ts";

test("a GM builds a body by form, and a fighter who takes it is hit, drawn and offered to match @once", async ({
  harness,
}) => {
  const orc = d100Foe({ system: { class: "elite", orders: [{ topic: "defence", order: "none" }] } });
  const { gm, player } = await sitDown(harness, [d100Hero(), orc]);
  const stored = () => gm.evaluate(() => game.items.getName("Hound").toObject().system.body);
  const id = await gm.evaluate(async () => {
    const item = await Item.implementation.create({ name: "Hound", type: "d100Body" });
    return (await item.sheet.render({ force: true })).id;
  });
  const form = gm.locator(`[id="${id}"]`);
  await form.locator(".dw-mode").click();
  await form.getByLabel("Start from").selectOption({ label: "Four-legged" });
  await form.getByLabel("Right foreleg: Location").fill("Iron paw");
  await gm.keyboard.press("Tab");
  await expect.poll(stored).toMatchObject({ figure: "fourLegged", rightArm: { name: "Iron paw", role: "walks" } });
  await form.getByLabel("Head: To").fill("8");
  await gm.keyboard.press("Tab");
  await expect(form).toContainText("No location takes a result of 9");
  await form.locator("[data-action=close]").click();

  const sheet = await openSheet(gm, "Orc");
  await sheet.locator(".dw-mode").click();
  await sheet.locator("[role=tab][data-page=traits]").click();
  await sheet.locator("[data-body-choice]").selectOption({ label: "Hound" });
  await expect.poll(async () => (await stateOf(gm, "Orc")).body?.name).toBe("Hound");
  await gm.evaluate(() => game.items.getName("Hound").delete());
  await sheet.locator("[role=tab][data-page=combat]").click();
  await expect(sheet.locator(".dw-beast [data-location=leftLeg]")).toContainText("Left hind leg");
  await sheet.locator("[data-action=close]").click();

  // The location's 51 is read as 15, and 1 + 3 + 4 damage gets through a protection of 4 − 1.
  await turnOf(player, "Ann");
  await targetToken(player, "Orc");
  const card = await played(gm, [10, 51, 1], () => mainAttack(player).click());
  await expect(card).toContainText(/iron paw/i);
  expect((await stateOf(gm, "Orc")).wounds).toMatchObject([{ location: "rightArm" }]);

  await selectToken(gm, "Orc");
  await expect(palette(gm).locator(".window-title")).toHaveText("Orc");
  for (const page of [player, gm]) await palette(page).getByRole("searchbox").fill("lock");
  await expect(palette(player).locator(".dw-palette-list")).toContainText(/Pick a lock/i);
  await expect(palette(gm).getByText(/Pick a lock/i)).toHaveCount(0);
});

test("a compendium's body is offered by the creators, and can be dropped on a sheet @once", async ({ join }) => {
  const gm = await join("gm");
  const uuid = await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const { collection: pack } = await CompendiumCollection.createCompendium({ type: "Item", label: "Myths" });
    const system = { body: { figure: "fourLegged", arms: 2, legs: 4 } };
    return (await Item.implementation.create({ name: "Centaur", type: "d20Body", system }, { pack })).uuid;
  });
  const bodyOf = (name) => gm.evaluate((name) => game.actors.getName(name).toObject().system.body, name);
  const creator = gm.locator("[id^=dw-creator-].application");
  async function begin(name, type) {
    const id = await gm.evaluate(
      async (data) => (await (await Actor.implementation.create(data)).sheet.render({ force: true })).id,
      { name, type },
    );
    const sheet = gm.locator(`[id="${id}"]`);
    await sheet.locator("[data-action=openCreator]").click();
    return sheet;
  }

  await begin("Nessus", "d20Character");
  await creator.getByRole("button", { name: "Centaur" }).click();
  await creator.getByRole("button", { name: /Gear/ }).click();
  await creator.locator("[data-action=finish]").click();
  await expect.poll(() => bodyOf("Nessus")).toMatchObject({ name: "Centaur", arms: 2, legs: 4 });
  await expect(creator).toHaveCount(0);

  const sheet = await begin("Fang", "d20Npc");
  await expect(creator.getByLabel("Body")).toContainText("Centaur");
  await creator.getByRole("group", { name: "Beast" }).getByRole("button").first().click();
  await expect.poll(() => bodyOf("Fang")).toMatchObject({ figure: "fourLegged", arms: 0 });

  await sheet.evaluate((element, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    element.querySelector(".dw-banner").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, uuid);
  await expect.poll(() => bodyOf("Fang")).toMatchObject({ name: "Centaur", arms: 2 });
  await expect(sheet.getByRole("group", { name: "Centaur" }).locator(".dw-figure")).toBeVisible();
});
