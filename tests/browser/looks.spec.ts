import {
  cards,
  d100Foe,
  d100Hero,
  endTurn,
  mainAttack,
  palette,
  prompt,
  sitDown,
  stateOf,
  turnOf,
} from "./fighting.ts";
import { axeFaults, layoutFaults } from "./gallery/faults.ts";
import { SCENES } from "./gallery/index.ts";
import { play } from "./gallery/stage.ts";
import { expect, queueDice, targetToken, test } from "./support/index.ts";

// The language decides what fits and the theme decides contrast, so two sessions cover both of each.
for (const look of [
  { language: "ru", theme: "dark" },
  { language: "en", theme: "light" },
] as const) {
  test.describe(() => {
    test.use({ sandbox: { seed: true, language: look.language } });

    test(`every window and card fits and passes axe in ${look.language}, ${look.theme} @once`, async ({ harness }) => {
      test.setTimeout(Object.keys(SCENES).length * 60_000);
      const gm = await harness.join("gm", look);
      async function show(name, what, { alike = false } = {}) {
        await what.waitFor();
        await what.page().mouse.move(0, 0);
        expect.soft([...(await layoutFaults(what)), ...(alike ? [] : await axeFaults(what))], name).toEqual([]);
      }
      for (const [name, scene] of Object.entries(SCENES)) {
        await test.step(name, () => play(scene, { ...look, harness, gm, show }));
      }
    });
  });
}

test("the gallery's checks find planted faults @once", async ({ page }) => {
  await page.setContent(`<div class="doomed-world">
    <p style="width: 20px; overflow: hidden">Телосложение</p>
    <select aria-label="Order" style="width: 40px"><option>Best chance</option></select>
    <button aria-label="DOOMED.sheet.edit">Actor.abcdefgh12345678</button><button></button></div>`);
  const planted = page.locator("div");
  expect((await layoutFaults(planted)).join()).toMatch(/Телосложение.*Best chance.*Actor\.abc.*DOOMED\.sheet\.edit/);
  expect((await axeFaults(planted)).join()).toContain("button-name");
});

async function tabTo(control) {
  await control.waitFor();
  for (let presses = 0; presses < 150; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

test("a player defends, attacks and uses the sheet with the keyboard alone @once", async ({ harness }) => {
  const { gm, player } = await sitDown(harness, [d100Foe(), d100Hero()]);
  const { keyboard } = player;
  await turnOf(gm, "Orc");
  await targetToken(gm, "Ann");
  await queueDice(gm, 30, 5);
  await mainAttack(gm).click();
  await keyboard.press(await prompt(player).locator("[data-option=dodge] kbd").innerText());
  await expect(cards(player).last()).toContainText("Dodge — success");
  await endTurn(gm);

  // Nobody is targeted, so the dialog offers the nearest enemy. 1 + 3 + 4 damage meets 4 on the body.
  await turnOf(player, "Ann");
  await queueDice(gm, 30, 90, 55, 1);
  await keyboard.press("Shift+P");
  await expect(palette(player).getByRole("searchbox")).toBeFocused();
  await keyboard.type("single");
  await keyboard.press("Enter");
  await expect(player.locator(".dw-action").getByRole("radio")).toBeFocused();
  await keyboard.press("Enter");
  await expect.poll(async () => (await stateOf(gm, "Orc")).pain.value).toBe(4);

  // Opening a sheet is Foundry's own gesture.
  await player.evaluate(async () => void (await game.actors.getName("Ann").sheet.render({ force: true })));
  const sheet = player.locator(".dw-actor");
  await tabTo(sheet.locator(".dw-attribute", { hasText: "Strength" }));
  await queueDice(gm, 17);
  await keyboard.press("Enter");
  await expect(cards(player).last()).toContainText("17 against 40");
  await tabTo(sheet.getByRole("tab", { name: "Combat" }));
  for (const name of ["Skills", "Gear"]) {
    await keyboard.press("ArrowRight");
    await expect(sheet.getByRole("tab", { name })).toBeFocused();
  }
  await tabTo(sheet.locator("[name='system.money']"));
  await keyboard.type("25");
  await keyboard.press("Enter");
  await expect.poll(async () => (await stateOf(gm, "Ann")).money).toBe(25);
});
