import { call, DUELS } from "./duel.ts";
import { mainAttack, stateOf, turnOf } from "./fighting.ts";
import { closeWindows } from "./gallery/stage.ts";
import { createFight, expect, openSheet, openTab, queueDice, targetToken, test } from "./support/index.ts";

/** The blow is that of `DUELS`. The first step of Strength costs 10 × 5 points × 2 tens in d100, and 50 × 1 in d20. */
const EVENINGS = {
  d100: {
    notes:
      "Name\tDamage\tPenetration\tPrice\nPick\t1d10+3\t0\t40\nMaul\t2d10\t0\t30\n\nName\tToughness\tAgility\tGear\nBoar\t40\t20\tPick",
    attribute: "strength",
    raised: 25 + 5,
    price: 100,
    tired: { fatigue: { value: 3 } },
    rested: { fatigue: { value: 0 } },
  },
  d20: {
    notes:
      "Name\tClass\tDamage type\tPrice\nPick\tmedium\tpiercing\t40\nMaul\theavy\tpiercing\t30\n\nName\tHP\tStrength\tGear\nBoar\t30\t0\tPick",
    attribute: "str",
    raised: 1,
    price: 50,
    tired: { health: { value: 20 } },
    rested: { health: { value: 25 } },
  },
};

const imported = (gm) =>
  gm.evaluate(async () => {
    const packs = game.packs.filter(({ metadata }) => metadata.packageType === "world");
    const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    return Object.fromEntries(documents.map((document) => [document.name, document.toObject()]));
  });

const row = (sheet, name) => sheet.locator("li", { hasText: name });
const bag = async (page, name) => {
  const { money, items } = await stateOf(page, name);
  return [money, ...items.map((item) => item.name).sort()];
};
const openParty = async (page) => {
  await closeWindows(page);
  await (await openTab(page, "actors")).getByRole("button", { name: "Party" }).click();
  await openTab(page, "chat");
  return page.locator(".dw-party");
};

for (const [id, evening] of Object.entries(EVENINGS)) {
  test(`${id}: an evening from the GM's notes to a rest is unchanged after a restart`, async ({ harness, join }) => {
    test.setTimeout(120_000);
    const [gm, player] = [await join("gm"), await join("player")];
    await (await openTab(gm, "compendium")).locator(".dw-open-importer").click();
    const importer = gm.locator(".dw-importer");
    await importer.locator("textarea").fill(evening.notes);
    await expect(importer.locator("footer")).toContainText("New: 3");
    await importer.locator("[data-do=import]").click();
    await expect(importer.locator(".dw-notice.dw-good")).toContainText("New: 3");
    await closeWindows(gm);
    const library = await imported(gm);
    const { Boar, Pick, Maul } = library;
    expect([Boar.type, Pick.type]).toEqual([`${id}Npc`, `${id}Weapon`]);

    const duel = DUELS[id];
    const orders = [
      { topic: "defence", order: "none" },
      { topic: "ignoreInjury", order: "no" },
    ];
    const boar = { ...Boar.system, ...duel.system, orders };
    await createFight(gm, [
      {
        name: "Ann",
        type: `${id}Character`,
        owner: "player",
        system: evening.tired,
        items: [duel.weapon],
        initiative: 20,
      },
      { name: "Boar", type: Boar.type, system: boar, items: Boar.items, initiative: 10 },
      { name: "Chest", type: "container", system: { money: 15 }, items: [Pick] },
      { name: "Smith", type: "container", system: { money: 100, merchant: true }, items: [Maul] },
    ]);
    // The GM put every token in the fight, and the containers stayed out of it.
    expect(await gm.evaluate(() => game.combat.combatants.size)).toBe(2);
    await (await openTab(gm, "combat")).locator("[data-action=startCombat]").click();
    await openTab(gm, "chat");
    await turnOf(player, "Ann");
    await targetToken(player, "Boar");
    await queueDice(gm, ...duel.dice);
    await mainAttack(player).click();
    await expect.poll(async () => (await stateOf(gm, "Boar"))[duel.gauge].value).toBe(duel.after(1));
    await gm.evaluate(async () => void (await game.combat.delete()));

    for (const name of ["Chest", "Smith"]) {
      await (await openSheet(gm, name)).getByLabel("Open to players").check();
      await player.waitForFunction((name) => game.actors.getName(name).visible, name);
    }
    await (await openSheet(player, "Chest")).getByRole("button", { name: "Take everything" }).click();
    await expect.poll(() => bag(gm, "Ann")).toEqual([15, "Pick", "Sword"]);
    await closeWindows(player);
    const shop = await openSheet(player, "Smith");
    await row(shop, "Pick").getByRole("button", { name: "Sell" }).click();
    await expect.poll(() => bag(gm, "Ann")).toEqual([15 + 20, "Sword"]);
    await row(shop, "Maul").getByRole("button", { name: "Buy" }).click();
    await expect.poll(() => bag(gm, "Ann")).toEqual([35 - 30, "Maul", "Sword"]);
    expect(await bag(gm, "Smith")).toEqual([110, "Pick"]);

    const party = await openParty(gm);
    const tools = gm.locator(".dw-gm");
    await party.getByRole("button", { name: "Award" }).click();
    await tools.getByLabel("Experience each").fill("500");
    await tools.getByRole("button", { name: "Apply" }).click();
    await (await openParty(player)).getByRole("button", { name: "Spend experience: 500" }).click();
    const lessons = player.locator(".dw-advancement");
    await lessons.locator(`[data-action=buyAdvance][data-id=${evening.attribute}]`).click();
    await expect(lessons).toContainText(`Experience to spend: ${500 - evening.price}`);
    await lessons.locator("[data-action=learn]:enabled").first().click();
    await expect(lessons.locator("[data-action=refund]")).toHaveCount(2);

    await (await openParty(gm)).getByRole("button", { name: "Rest" }).click();
    await tools.getByLabel("Days").fill("1");
    await tools.getByRole("button", { name: "Apply" }).click();
    await expect.poll(() => stateOf(gm, "Ann")).toMatchObject(evening.rested);
    expect(await stateOf(gm, "Ann")).toMatchObject({ attributes: { [evening.attribute]: evening.raised } });
    await expect.poll(() => call(gm, "openExchanges")).toEqual([]);

    const everything = (page) => Promise.all(["Ann", "Boar", "Chest", "Smith"].map((name) => stateOf(page, name)));
    await harness.network.quiet();
    const before = await everything(gm);
    await harness.restart();
    await gm.waitForFunction(() => canvas.ready);
    expect(await everything(gm)).toEqual(before);
    expect(await imported(gm)).toEqual(library);

    // What was learnt can still be given back.
    await (await openParty(player)).locator("[data-action=advance]").click();
    await lessons.locator("[data-action=refund]").first().click();
    await expect.poll(() => bag(gm, "Ann")).toEqual([5, "Maul", "Sword"]);
    await expect(lessons).toContainText(`Experience to spend: ${500 - evening.price}`);
  });
}

test("two hands on the last item get one item, a closed chest gives none, and taking is undone", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const gem = { name: "Gem", type: "d20Gear", img: "icons/svg/aura.svg" };
  const { Ann, Bo, Chest } = await createFight(
    gm,
    [
      { name: "Ann", type: "d20Character", owner: "player" },
      { name: "Bo", type: "d20Character" },
      { name: "Chest", type: "container", items: [gem, { name: "Rope", type: "d100Gear" }] },
    ],
    { combat: false },
  );
  const item = await gm.evaluate(() => game.actors.getName("Chest").items.getName("Gem").id);
  const take = (page, { uuid }) =>
    call(page, "submit", { action: "takeItem", actor: uuid, targets: [Chest.uuid], options: { item } });
  expect(await take(player, Ann)).toMatchObject({ ok: false, reason: { key: "trade.closed" } });
  await gm.evaluate(async () => void (await game.actors.getName("Chest").update({ ownership: { default: 1 } })));

  const replies = await Promise.all([take(player, Ann), take(gm, Bo)]);
  expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
  expect([await bag(gm, "Ann"), await bag(gm, "Bo")].flat().filter(Boolean)).toEqual(["Gem"]);
  expect(await call(gm, "undo", replies.find(({ ok }) => ok).exchange)).toMatchObject({ ok: true });
  expect([await bag(gm, "Ann"), await bag(gm, "Bo"), await bag(gm, "Chest")]).toEqual([[0], [0], [0, "Gem", "Rope"]]);
  expect(await gm.evaluate(() => game.actors.getName("Chest").items.getName("Gem").img)).toBe(gem.img);
});

test("the party shares a stash, which the GM makes with one click @once", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const ann = {
    name: "Ann",
    type: "d100Character",
    owner: "player",
    system: { money: 30 },
    items: [DUELS.d100.weapon],
  };
  await createFight(gm, [ann], { combat: false });
  const party = await openParty(player);
  await expect(party.locator("footer button")).toHaveCount(0);
  await (await openParty(gm)).getByRole("button", { name: "Shared stash" }).click();
  await party.getByRole("button", { name: "Shared stash" }).click();
  const stash = player.locator(".dw-container");
  await row(stash, "Sword").getByRole("button", { name: "Put in" }).click();
  await stash.locator(".dw-container-purse", { hasText: "Money: 30" }).getByRole("textbox").fill("12");
  await stash.getByRole("button", { name: "Put money in" }).click();
  await expect.poll(() => bag(gm, "Ann")).toEqual([18]);
  await expect(party).toContainText("Money in all: 30");
});

test("a player can learn only what the GM offers, and cannot award experience @once", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const ann = { name: "Ann", type: "d20Character", owner: "player", system: { experience: [{ amount: 900 }] } };
  const { Ann } = await createFight(gm, [ann], { combat: false });
  const [open, secret, trait] = await gm.evaluate(async () => {
    const feature = (name, kind, level) => ({
      name,
      type: "d20Feature",
      system: { kind },
      ownership: { default: level },
    });
    const items = [feature("Open", "talent", 2), feature("Secret", "talent", 0), feature("Scales", "trait", 2)];
    return (await Item.createDocuments(items)).map(({ uuid }) => uuid);
  });
  const learn = (lesson) => call(player, "submit", { action: "learn", actor: Ann.uuid, options: { lesson } });
  const homemade = JSON.stringify({ name: "Mine", type: "d20Technique", system: {} });
  for (const lesson of [homemade, secret, trait])
    expect(await learn(lesson)).toMatchObject({ ok: false, reason: { key: "advancement.notForSale" } });
  const award = { action: "award", targets: [Ann.uuid], options: { experience: 5 } };
  expect(await call(player, "submit", award)).toMatchObject({ ok: false, reason: { key: "request.gmOnly" } });

  const { exchange } = await learn(open);
  expect(await stateOf(gm, "Ann")).toMatchObject({ items: [{ name: "Open" }], experience: [{}, { amount: -300 }] });
  await call(gm, "undo", exchange);
  expect(await stateOf(gm, "Ann")).toMatchObject({ items: [], experience: [{ amount: 900 }] });
});

test("a customer sees what they hold and carry, and haggles once a day @once", async ({ join }) => {
  const gm = await join("gm");
  const sword = { ...DUELS.d100.weapon, system: { hand: "right", weight: 1.5 } };
  const rope = { name: "Rope", type: "d100Gear", system: { price: 10, weight: 2 } };
  await createFight(
    gm,
    [
      { name: "Ann", type: "d100Character", owner: "player", system: { money: 9 }, items: [sword] },
      { name: "Smith", type: "container", system: { merchant: true }, items: [rope] },
    ],
    { combat: false },
  );
  const shop = await openSheet(gm, "Smith");
  await expect(row(shop, "Sword")).toContainText("Sword held");
  // 6 kg for each point of the Strength and Toughness bonuses, 2 + 2.
  await expect(shop).toContainText("Load: 1.5 of 24 kg");
  await queueDice(gm, 4);
  await shop.getByRole("button", { name: "Haggle" }).click();
  await expect(shop).toContainText("Haggled: 10%");
  await expect(shop.getByRole("button", { name: "Haggle" })).toHaveCount(0);
  await row(shop, "Rope").getByRole("button", { name: "Buy" }).click();
  await expect.poll(() => bag(gm, "Ann")).toEqual([0, "Rope", "Sword"]);
  await expect(shop).toContainText("Load: 3.5 of 24 kg");
  await expect(row(shop, "Rope")).not.toContainText("held");
});

test("the GM reads a loot table, and gives by hand a wound that the party sheet shows @once", async ({ join }) => {
  const gm = await join("gm");
  await createFight(gm, [{ name: "Ann", type: "d20Character", owner: "player" }], { combat: false });
  const party = await openParty(gm);
  await expect(party.locator(".dw-party-state")).toHaveText("Well");
  await gm.keyboard.press("Shift+G");
  const tools = gm.locator(".dw-gm");
  await tools.getByRole("radio", { name: "Give an injury" }).check();
  const injury = (await tools.locator("select option:checked").first().innerText()).trim();
  await tools.getByRole("button", { name: "Apply" }).click();
  await expect(party.locator(".dw-party-state")).toContainText(injury);

  await closeWindows(gm);
  const linked = await gm.evaluate(async () => {
    const tables = await game.packs.get("doomed-world.d20-random-en").getDocuments();
    const loot = tables.find(({ name }) => name.startsWith("Loot"));
    await loot.sheet.render({ force: true });
    return (await fromUuid(loot.results.find(({ documentUuid }) => documentUuid).documentUuid)).name;
  });
  await expect(gm.locator(".application table")).toContainText(linked);
});
