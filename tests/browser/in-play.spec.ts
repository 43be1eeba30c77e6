import { cards, d100Foe, d100Hero, d20Foe, d20Hero, dialog, lastCard, mainAttack, seat, sitDown } from "./fighting.ts";
import { createFight, expect, openTab, targetToken, test } from "./support/index.ts";

const lastExchange = (page) => page.evaluate(() => game.system.api.exchange(game.messages.contents.at(-1).id));
const act = (page, ...args) => page.evaluate((args) => void game.system.api.act(...args), args);

test("a duel has two sides, the GM changes them, and a blow at an ally asks first @once", async ({ harness }) => {
  const { gm, player } = await sitDown(harness, [d100Hero(), d100Hero({ name: "Bob" })]);
  await openTab(gm, "combat");
  const side = seat(gm, "Bob").getByRole("combobox");
  await expect(side).toHaveValue("hostile");
  await side.selectOption("friendly");
  await expect(side).toHaveAccessibleName(/Allies/);

  const before = await cards(gm).count();
  await targetToken(player, "Bob");
  await mainAttack(player).click();
  await expect(dialog(player)).toContainText("This harms your own side: Bob.");
  await expect(dialog(player).getByRole("button", { name: "Do it anyway" })).toBeVisible();
  await expect(cards(gm)).toHaveCount(before);

  await openTab(gm, "chat");
  await lastCard(gm).locator("[data-tool=undo]").click();
  await openTab(gm, "combat");
  await expect(side).toHaveValue("hostile");
});

test("the tracker names a surprise round, and a double click passes one turn @once", async ({ join }) => {
  const gm = await join("gm");
  const foes = ["Orc", "Imp"].map((name, n) => d100Foe({ name, initiative: 9 - n }));
  const { Imp } = await createFight(gm, [d100Hero({ initiative: 20 }), ...foes]);
  const tracker = await openTab(gm, "combat");
  await tracker.getByText("Begin with an ambush").click();
  await tracker.getByRole("button", { name: "The enemies spring it" }).click();
  await expect(tracker.locator(".encounter-title")).toHaveText("Surprise round");

  const current = () => gm.evaluate(() => game.combat.combatant.actor.uuid);
  const box = await tracker.locator("[data-action=nextTurn]").boundingBox();
  await gm.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  for (const clickCount of [1, 2]) {
    await gm.mouse.down({ clickCount });
    await gm.mouse.up({ clickCount });
    await expect.poll(current).toBe(Imp.uuid);
  }
  expect(await gm.evaluate(() => document.activeElement.localName)).toBe("body");
  await gm.evaluate(() => game.system.api.submit({ action: "setSide" }, { combat: game.combat, quiet: true }));
  expect(await current()).toBe(Imp.uuid);
});

test("a hidden token and a private stance stay out of a player's tracker and off the map", async ({ harness }) => {
  const { gm, player, placed } = await sitDown(harness, [d20Foe(), d20Foe({ name: "Imp" }), d20Hero()]);
  const [own, theirs] = [await openTab(gm, "combat"), await openTab(player, "combat")];
  await gm.evaluate((uuid) => fromUuidSync(uuid).token.update({ hidden: true }).then(Boolean), placed.Imp.uuid);
  await expect(theirs.locator(".combatant .name")).toHaveText(["Orc", "Ann"]);

  const stance = (mode) =>
    gm.evaluate(
      ([actor, mode]) => game.system.api.submit({ action: "totalDefence", actor }, { mode }),
      [placed.Orc.uuid, mode],
    );
  const icons = player.locator(`#board [data-token-id="${placed.Orc.tokenId}"] .statuses img`);
  const { exchange } = await stance("gm");
  await expect(seat(gm, "Orc")).toContainText(/total defence/i);
  await harness.network.quiet();
  await expect(theirs).not.toContainText(/total defence/i);
  await expect(theirs.locator(".token-effect")).toHaveCount(0);
  await expect(icons).toHaveCount(0);

  await gm.evaluate((id) => game.messages.get(id).update({ whisper: [] }).then(Boolean), exchange);
  await expect(icons).toHaveCount(1);
  await gm.evaluate((id) => game.system.api.undo(id), exchange);
  await expect(icons).toHaveCount(0);
  await stance("public");
  for (const tracker of [own, theirs]) await expect(tracker.locator(".token-effect")).toHaveCount(1);
});

test("the fight is found from the token's scene, one with no map keeps none, and a tie is asked @once", async ({
  join,
}) => {
  const gm = await join("gm");
  const { Ann } = await createFight(gm, [d20Hero({ initiative: 9 }), d20Foe({ initiative: 1 })]);
  await gm.evaluate(async (uuid) => {
    await game.combat.startCombat();
    const scene = await Scene.create({ name: "Inn" });
    await scene.createEmbeddedDocuments("Token", [await fromUuidSync(uuid).getTokenDocument({ x: 100, y: 100 })]);
    await scene.activate();
  }, Ann.uuid);
  await expect.poll(() => gm.evaluate(() => canvas.scene.name)).toBe("Inn");
  await gm.evaluate((actor) => game.system.api.submit({ action: "test", actor }), Ann.uuid);
  expect((await lastExchange(gm)).stage.combat).toBeNull();

  const fightWithNoMap = () =>
    gm.evaluate(async () => {
      const combat = await Combat.create({ active: true });
      const seats = ["Ann", "Orc"].map((name, n) => ({ actorId: game.actors.getName(name).id, initiative: 9 - n }));
      await combat.createEmbeddedDocuments("Combatant", seats);
      await combat.startCombat();
      return combat.id;
    });
  await fightWithNoMap();
  const second = await fightWithNoMap();
  await act(gm, Ann.uuid, "flee");
  await gm.getByRole("button", { name: "2. No map: Orc" }).click();
  await expect(dialog(gm).getByLabel("Distance to the enemy, m")).toHaveValue("1");
  await dialog(gm).getByRole("button", { name: "Do it" }).click();
  await expect
    .poll(() => lastExchange(gm))
    .toMatchObject({ stage: { scene: null, combat: second }, command: { action: "flee", distance: 1 } });
});
