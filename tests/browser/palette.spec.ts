import {
  choose,
  d100Foe,
  d100Hero,
  d20Foe,
  d20Hero,
  dialog,
  lastCard,
  mainAttack,
  palette,
  played,
  prompt,
  seat,
  sitDown,
  stateOf,
  turnOf,
} from "./fighting.ts";
import { createFight, expect, openTab, targetToken, test } from "./support/index.ts";

test("a turn is played from the keyboard, and from the hotbar", async ({ harness }) => {
  const { gm, player } = await sitDown(harness, [
    d20Hero(),
    d20Foe(),
    d20Foe({ name: "Lurker", token: { hidden: true } }),
  ]);
  await turnOf(player, "Ann");
  await player.keyboard.press("p");
  await expect(palette(player)).toBeHidden();
  await player.keyboard.press("Shift+P");
  await expect(palette(player).getByRole("searchbox")).toBeFocused();

  // With no target the dialog offers those whom she knows of. The precise strike has +4, and she adds 3.
  const card = await played(gm, [5, 11], async () => {
    await player.keyboard.type("precise");
    await player.keyboard.press("Enter");
    await expect(dialog(player).locator(".dw-action-targets label")).toHaveText([/Orc/]);
    await expect(dialog(player).getByRole("radio")).toBeFocused();
    await dialog(player).getByLabel("Situational modifier").fill("3");
    await player.keyboard.press("Enter");
  });
  await expect(card).toContainText("= 12");
  expect((await stateOf(gm, "Orc")).health.value).toBe(24);
  await expect(palette(player).getByRole("searchbox")).toBeFocused();
  await expect(mainAttack(player).locator(".dw-offer-reason")).toBeVisible();

  await mainAttack(player).dragTo(player.locator("#hotbar .slot").first());
  await expect
    .poll(() => player.evaluate(() => game.macros.contents.map(({ name }) => name)))
    .toEqual(["Ordinary strike: Sword"]);
  await player.evaluate(() => document.activeElement.blur());
  await targetToken(player, "Orc");
  await played(gm, [15, 5], () => player.keyboard.press("1"));
  expect((await stateOf(gm, "Orc")).health.value).toBe(14);

  await played(gm, [], () => player.keyboard.press("Shift+N"));
  await expect(lastCard(player)).toHaveText("Orc’s turn");
});

test("with no map the dialog asks for the target and the distance @once", async ({ join }) => {
  const gm = await join("gm");
  const bow = { name: "Bow", type: "d100Weapon", system: { kind: "bow", range: 30, hand: "right" } };
  await gm.evaluate(
    async (actors) => game.system.api.openPalette((await Actor.createDocuments(actors))[0]),
    [d100Hero({ items: [bow] }), d100Foe()].map(({ name, type, system, items }) => ({ name, type, system, items })),
  );
  await mainAttack(gm).click();
  const distance = dialog(gm).getByLabel("Distance to the target");
  await distance.fill("61");
  await distance.blur();
  await expect(dialog(gm).locator(".dw-bad")).toContainText("Orc");

  // 40 m is within one and a half times the range: −10.
  await distance.fill("40");
  const card = await played(gm, [41], () => distance.press("Enter"));
  await expect(card).toContainText("40 + 10 − 10 = 40");
  await mainAttack(gm).press("Enter");
  await expect(distance).toHaveValue("40");
  await gm.keyboard.press("Escape");
  await expect(dialog(gm)).toBeHidden();
  await expect(mainAttack(gm)).toBeFocused();
});

test("the GM passes a strict limit, answers for a player, cancels, and undoes what has moved on @once", async ({
  harness,
}) => {
  const { gm, player } = await sitDown(harness, [d20Hero(), d20Foe()]);
  await gm.evaluate(() => game.settings.set("doomed-world", "limits", "strict"));
  await (await openTab(gm, "combat")).getByRole("button", { name: "Actions: Orc" }).click();
  await targetToken(gm, "Ann");
  async function strikeOutOfTurn() {
    await mainAttack(gm).click();
    await dialog(gm).getByLabel("Pass the limits").check();
    await dialog(gm).getByRole("button", { name: "Do it" }).click();
  }

  await strikeOutOfTurn();
  await expect(seat(gm, "Ann")).toContainText("Awaited");
  await openTab(gm, "chat");
  await lastCard(gm).getByRole("button", { name: "Cancel" }).click();
  await expect(lastCard(player)).toHaveAttribute("data-status", "cancelled");
  await expect(prompt(player)).toBeEmpty();

  const card = await played(gm, [15, 5], async () => {
    await strikeOutOfTurn();
    await prompt(gm).getByText("Answer for them").click();
    await choose(gm, "parry");
  });
  await expect(prompt(player)).toBeEmpty();
  await player.evaluate(() => game.actors.getName("Ann").update({ system: { health: { value: 23 } } }));
  await card.getByRole("button", { name: "Undo" }).click();
  await expect(gm.locator(".dw-overtaken li")).toHaveText(/^Ann — Health.*: was 30, became 20, is now 23$/);
  await gm.getByRole("button", { name: "Restore the rest" }).click();
  await expect(card).toHaveAttribute("data-status", "undone");
  expect((await stateOf(gm, "Ann")).health.value).toBe(23);
  expect((await stateOf(gm, "Orc")).turn.attack).toBe(true);

  await card.getByRole("button", { name: "Open the rule" }).first().click();
  await expect(gm.locator(".journal-sheet")).toBeVisible();
});

test("the tracker opens with an ambush and shows what each has left, and the palette redraws only on a change", async ({
  join,
}) => {
  const [gm, player] = await Promise.all([join("gm"), join("player")]);
  await createFight(gm, [d100Hero(), d100Foe()]);
  const tracker = await openTab(gm, "combat");
  await openTab(player, "combat");
  await tracker.getByText("Begin with an ambush").click();
  await tracker.getByRole("button", { name: "The allies spring it" }).click();
  await turnOf(player, "Ann");
  await expect(seat(gm, "Orc")).toContainText("Surprised");
  await expect(seat(player, "Orc")).toBeHidden();
  const halves = seat(player, "Ann").locator(".dw-pips").first();
  await expect(halves).toHaveAccessibleName("Half actions: 2 of 2");

  await targetToken(player, "Orc");
  await expect(palette(player)).toContainText("Target: Orc, 1 m");
  await player.evaluate(() => {
    window.draws = 0;
    Hooks.on("renderPalette", () => window.draws++);
  });
  await gm.evaluate(() => game.actors.getName("Ann").update({ system: { notes: "Nothing that the palette shows" } }));
  await played(gm, [99], () => mainAttack(player).click());
  await expect(halves).toHaveAccessibleName("Half actions: 1 of 2");
  await expect(palette(player).locator(".dw-pips").first()).toHaveAccessibleName("Half actions: 1 of 2");
  expect(await player.evaluate(() => window.draws)).toBe(1);

  const reposition = tracker.getByRole("button", { name: /^Reposition/ });
  await reposition.click();
  await expect(reposition).toHaveAttribute("aria-pressed", "true");
  expect(await gm.evaluate(() => game.settings.get("doomed-world", "reposition"))).toBe(true);
});

test("after a reload the newest card is in view, and old ones are drawn when scrolled to @once", async ({
  join,
  harness,
}) => {
  const gm = await join("gm");
  await createFight(gm, [d20Hero()], { combat: false });
  await gm.evaluate(async () => {
    for (let n = 0; n < 24; n++)
      await game.system.api.act(game.actors.getName("Ann"), "test", { trait: "str", threshold: 10 });
  });
  await harness.reload(gm);
  const messages = gm.locator("#chat .chat-message");
  await expect(messages).toHaveCount(24);
  await expect(messages.last().locator(".dw-card")).toBeInViewport();
  await expect(messages.first().locator(".dw-card")).toHaveCount(0);
  await messages.first().scrollIntoViewIfNeeded();
  await expect(messages.first().locator(".dw-die")).toBeVisible();
});

test("a fight with no map is gathered from the sheets, and its turns go round @once", async ({ join }) => {
  const gm = await join("gm");
  const people = [d20Hero(), d20Foe()].map(({ name, type, items }) => ({ name, type, items }));
  await gm.evaluate(async (people) => void (await Actor.createDocuments(people)), people);
  for (const { name } of people) {
    await (await openTab(gm, "actors")).getByText(name, { exact: true }).click();
    const join = gm.getByRole("button", { name: "Add to the fight without a map" });
    await join.click();
    await expect(join).toBeHidden();
    await gm.locator(".application:has(.dw-actor) [data-action=close]").click();
  }
  await played(gm, [15, 5], async () => (await openTab(gm, "combat")).locator("[data-action=startCombat]").click());
  await turnOf(gm, "Ann");
  await mainAttack(gm).click();
  await played(gm, [15, 5], () => dialog(gm).getByRole("button", { name: "Do it" }).click());
  expect(await gm.evaluate(() => game.actors.getName("Orc").system.health.value)).toBe(20);
  await palette(gm).locator(".dw-palette-end").click();
  await turnOf(gm, "Orc");
});

for (const [hero, foe, actions] of [
  [d100Hero, d100Foe, ["give", "pay", "inspire"]],
  [d20Hero, d20Foe, ["give", "pay", "motivate", "guard"]],
]) {
  test(`${actions} start from an ally who stands, though a fallen enemy is targeted @once`, async ({ harness }) => {
    const { gm, player, placed } = await sitDown(harness, [
      hero({ at: [5, 5] }),
      foe({ at: [6, 5] }),
      foe({ name: "Imp", at: [6, 4] }),
      hero({ name: "Bob", at: [4, 5] }),
      hero({ name: "Eve", at: [4, 4] }),
    ]);
    await gm.evaluate(
      async (fallen) => {
        for (const { uuid } of fallen) await fromUuidSync(uuid).toggleStatusEffect("dead");
      },
      [placed.Orc, placed.Bob],
    );
    await expect.poll(async () => (await stateOf(player, "Bob")).statuses).toContain("dead");
    await targetToken(player, "Orc");
    for (const action of actions) {
      await player.evaluate(([uuid, action]) => game.system.api.act(uuid, action), [placed.Ann.uuid, action]);
      await expect(dialog(player).locator("[name=target]:checked")).toHaveValue(placed.Eve.uuid);
      await player.keyboard.press("Escape");
      await expect(dialog(player)).toHaveCount(0);
    }
  });
}
