import { createFight, expect, openSheet, openTab, queueDice, sourceOf, test, userId } from "./support/index.ts";

const HOSTILE = `<img src=x onerror="console.error('ran')"> & "Co"`;
const ANN = {
  name: "Ann",
  type: "d100Character",
  owner: "player",
  system: { attributes: { melee: 45, strength: 42, toughness: 40, will: 30 } },
  items: [
    { name: HOSTILE, type: "d100Weapon", system: { hand: "right", weight: 2 } },
    { name: "Mail", type: "d100Armour", system: { protection: 3, weight: 9 } },
  ],
} as const;

const turnTo = (sheet, page) => sheet.locator(`[data-page=${page}]`).click();
const toggleMode = (sheet) => sheet.locator(".dw-mode").click();
const systemOf = (page, uuid) => async () => (await sourceOf(page, uuid)).system;
const notices = (page) => page.locator("#notifications");

async function enter(box, text) {
  await box.fill(text);
  await box.press("Enter");
}

function drop(sheet, uuid) {
  return sheet.evaluate((element, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    element.querySelector(".dw-banner").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, uuid);
}

const packed = (page, pack, key) =>
  page.evaluate(
    async ([pack, key]) =>
      (await game.packs.get(`doomed-world.${pack}`).getDocuments()).find(({ system }) => system.key === key).uuid,
    [pack, key],
  );

/** Opens the sheet of a world copy of a shipped document, in place of any other window. */
async function openCopy(page, pack, key, system = {}) {
  const id = await page.evaluate(
    async ([uuid, system]) => {
      for (const window of [...foundry.applications.instances.values()]) if (window.document) await window.close();
      const shipped = await fromUuid(uuid);
      const copy = await shipped.constructor.create(foundry.utils.mergeObject(shipped.toObject(), { system }));
      return (await copy.sheet.render({ force: true })).id;
    },
    [await packed(page, pack, key), system],
  );
  return page.locator(`[id="${id}"]`);
}

test("a player rolls, edits and keeps their place while the GM changes the actor", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const { Ann } = await createFight(gm, [ANN, { name: "Orc", type: "d100Npc" }], { combat: false });
  const stored = systemOf(player, Ann.uuid);
  const sheet = await openSheet(player, "Ann");

  await test.step("numbers explain themselves, and names stay text", async () => {
    await sheet.locator("[data-location=body] .dw-shield").hover();
    await expect(player.getByRole("tooltip")).toContainText(/Mail\+3Total7/);
    await sheet.getByRole("button", { name: /Single attack/i }).focus();
    await player.keyboard.press("Shift+Tab");
    await expect(player.getByRole("tooltip")).toContainText("Total7");
    await expect(sheet.locator(".dw-attack h4")).toHaveText(HOSTILE);
    await turnTo(sheet, "gear");
    await sheet.locator(".dw-load .dw-sum").first().hover();
    await expect(player.getByRole("tooltip")).toContainText(HOSTILE);
  });

  await test.step("a click rolls, and a drag carries the same command", async () => {
    const strength = sheet.locator(".dw-attribute", { hasText: "Strength" });
    await queueDice(gm, 17);
    await strength.click();
    await expect(player.locator("#chat .chat-message").last()).toContainText("17");
    const dragged = await strength.evaluate((button) => {
      const dataTransfer = new DataTransfer();
      button.dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true }));
      return JSON.parse(dataTransfer.getData("text/plain"));
    });
    const command = { action: "test", actor: Ann.uuid, options: { trait: "strength" } };
    expect(dragged).toMatchObject({ type: "doomed-world.command", name: "Strength", command });
  });

  await test.step("gauges, conditions, orders and experience", async () => {
    await enter(sheet.locator("[data-gauge=pain]"), "5");
    await expect.poll(stored).toMatchObject({ pain: { value: 5 } });
    await enter(sheet.locator("[data-gauge=pain]"), "-2");
    await expect(sheet.locator("[data-gauge=pain]")).toHaveValue("3");
    await sheet.locator(".dw-menu summary").click();
    await sheet.locator("[data-status=d100-prone]").click();
    await expect.poll(stored).toMatchObject({ posture: "prone" });
    await sheet.getByRole("button", { name: "Remove: Prone" }).click();
    await sheet.getByRole("tab", { name: "Gear" }).press("ArrowRight");
    await expect(sheet.getByRole("tab", { name: "Traits" })).toBeFocused();
    await turnTo(sheet, "orders");
    await sheet.locator("[data-topic=defence]").selectOption("parry");
    await turnTo(sheet, "notes");
    await expect(sheet.getByRole("button", { name: "Award" })).toHaveCount(0);
    await gm.evaluate(
      (uuid) =>
        game.system.api.submit({ action: "award", targets: [uuid], options: { experience: 100, reason: "Ambush" } }),
      Ann.uuid,
    );
    await expect(sheet.locator(".dw-experience ol")).toContainText("Ambush");
    for (const [amount, note, button] of [
      ["40", "Parry", "Spend"],
      ["61", "Too dear", "Spend"],
    ]) {
      await sheet.getByLabel("Amount").fill(amount);
      await sheet.getByLabel("For what").fill(note);
      await sheet.getByRole("button", { name: button, exact: true }).click();
      await expect(note === "Too dear" ? notices(player) : sheet.locator(".dw-experience ol")).toContainText(
        note === "Too dear" ? "only 60" : note,
      );
    }
    await sheet.locator("prose-mirror .toggle").click();
    await sheet.locator("prose-mirror [contenteditable]").fill("Owes a debt");
    await gm.evaluate(async (uuid) => void (await (await fromUuid(uuid)).update({ name: "Anna" })), Ann.uuid);
    await expect(sheet.locator(".dw-name")).toHaveText("Anna");
    await sheet.locator("prose-mirror .toggle").click();
    await expect.poll(stored).toMatchObject({
      notes: expect.stringContaining("Owes a debt"),
      posture: "standing",
      orders: [{ topic: "defence", order: "parry" }],
      experience: [
        { amount: 100, note: "Ambush" },
        { amount: -40, note: "Parry" },
      ],
    });
  });

  await test.step("inputs hold stored values, and a bad one is refused", async () => {
    await gm.evaluate(async (uuid) => {
      const change = { key: "system.attributes.melee", value: "10" };
      const changes =
        game.release.generation < 14
          ? { changes: [{ ...change, mode: 2 }] }
          : { system: { changes: [{ ...change, type: "add" }] } };
      await (await fromUuid(uuid)).createEmbeddedDocuments("ActiveEffect", [{ name: "Blessing", ...changes }]);
    }, Ann.uuid);
    await expect(sheet.locator(".dw-attribute b").first()).toHaveText("55");
    await toggleMode(sheet);
    const melee = sheet.locator("[name='system.attributes.melee']");
    await expect(melee).toHaveValue("45");
    await enter(melee, "lots");
    await expect(notices(player)).toContainText("a number is needed, not “lots”");
    await expect(melee).toHaveAttribute("aria-invalid", "true");
    await enter(melee, "47");
    await expect.poll(stored).toMatchObject({ attributes: { melee: 47, strength: 42 } });
  });

  await test.step("a redraw keeps focus, scroll and half-typed text", async () => {
    const give = (items) =>
      gm.evaluate(
        async ([uuid, items]) => void (await (await fromUuid(uuid)).createEmbeddedDocuments("Item", items)),
        [Ann.uuid, items],
      );
    await give(Array.from({ length: 14 }, (_, n) => ({ name: `Thing ${n}`, type: "d100Gear", sort: n + 1 })));
    await turnTo(sheet, "gear");
    const [page, box] = [sheet.getByRole("tabpanel"), sheet.getByLabel("Quantity: Thing 12")];
    await box.fill("");
    await box.pressSequentially("13");
    await box.press("ArrowLeft");
    const top = await page.evaluate(({ scrollTop }) => scrollTop);
    expect(top).toBeGreaterThan(100);
    await gm.evaluate(async (uuid) => void (await (await fromUuid(uuid)).update({ system: { money: 9 } })), Ann.uuid);
    await expect(sheet.locator("[name='system.money']")).toHaveValue("9");
    expect(await page.evaluate(({ scrollTop }) => scrollTop)).toBe(top);
    // A new row above moves the one being typed into.
    await give([{ name: "Flint", type: "d100Gear" }]);
    await expect(sheet.getByLabel("Quantity: Flint")).toBeAttached();
    const quantity = async () =>
      (await sourceOf(player, Ann.uuid)).items.find(({ name }) => name === "Thing 12").system.quantity;
    expect(await quantity()).toBe(1);
    await expect(box).toBeFocused();
    await player.keyboard.type("2");
    await player.keyboard.press("Tab");
    await expect.poll(quantity).toBe(123);
  });

  await test.step("an observer reads an NPC's page and changes nothing, and a glimpse shows no number", async () => {
    const show = async (level) => {
      await gm.evaluate(
        ([id, level]) =>
          game.actors
            .getName("Orc")
            .update({ ownership: { [id]: level } })
            .then(() => {}),
        [userId("player"), level],
      );
      await player.waitForFunction((level) => game.actors.getName("Orc").permission === level, level);
      return player.locator(
        `[id="${await player.evaluate(async () => (await game.actors.getName("Orc").sheet.render({ force: true })).id)}"] .dw-sheet`,
      );
    };
    const orc = await show(2);
    await expect(orc.locator(".dw-block-lines")).toContainText("Dodge");
    await expect(orc.locator(".dw-attack .dw-primary")).toBeDisabled();
    await expect(orc.locator("[data-topic=defence]")).toBeDisabled();
    await expect(await show(1)).toHaveText("Orc");
  });
});

test("items are dropped, edited and deleted, and tables and settings are edited", async ({ join }) => {
  const gm = await join("gm");
  const { Ann, Bob } = await createFight(gm, [ANN, { name: "Bob", type: "d100Character", owner: "player" }]);
  const sheet = await openSheet(gm, "Bob");
  const carried = async () => (await sourceOf(gm, Bob.uuid)).items;
  await turnTo(sheet, "gear");

  await drop(sheet, await packed(gm, "d20-items-en", "sword"));
  await expect(notices(gm)).toContainText("d100");
  const arrows = await packed(gm, "d100-items-en", "arrows");
  const { quantity } = (await sourceOf(gm, arrows)).system;
  for (const times of [1, 2]) {
    await drop(sheet, arrows);
    await expect.poll(carried).toMatchObject([{ system: { quantity: quantity * times } }]);
  }
  await drop(sheet, `${Ann.uuid}.Item.${(await sourceOf(gm, Ann.uuid)).items[0]._id}`);
  await expect.poll(carried).toMatchObject([{}, { name: HOSTILE, system: { hand: "none" } }]);
  expect((await sourceOf(gm, Ann.uuid)).items.map(({ name }) => name)).not.toContain(HOSTILE);

  await toggleMode(sheet);
  await sheet.getByRole("button", { name: HOSTILE, exact: true }).click();
  const weapon = gm.locator(".application:has(.dw-item-sheet)");
  await enter(weapon.getByLabel("Damage", { exact: true }), "2к10 + 1");
  await weapon.getByLabel("Two-handed").check();
  await drop(weapon, await packed(gm, "d100-items-en", "quality-bearded"));
  await expect.poll(carried).toMatchObject([{}, { system: { damage: "2d10+1", twoHanded: true, bearded: true } }]);
  await weapon.locator("[data-action=close]").click();
  await sheet.getByRole("button", { name: `Delete: ${HOSTILE}` }).click();
  await expect(gm.locator("dialog")).toContainText(HOSTILE);
  await gm.locator("dialog [data-action=yes]").click();
  await expect.poll(carried).toHaveLength(1);

  await gm.evaluate(() => void new (game.settings.menus.get("doomed-world.d100Rules").type)().render({ force: true }));
  const settings = gm.locator("#dw-settings-d100");
  await enter(settings.locator("[name='values.loadPerPoint']"), "2,5");
  await expect(sheet.locator(".dw-load .dw-sum").last()).toHaveText("10");
  await settings.getByRole("button", { name: "Reset to defaults" }).click();
  await gm.locator("dialog [data-action=yes]").click();
  await expect(sheet.locator(".dw-load .dw-sum").last()).toHaveText("24");
  await settings.locator("[data-action=close]").click();

  await (await openTab(gm, "combat")).getByRole("button", { name: "Surroundings" }).click();
  const surroundings = gm.locator(".dw-values");
  await surroundings.locator("[name='values.difficultGround']").check();
  await expect(sheet.locator(".dw-stat", { hasText: "Dodge" }).locator("b")).toHaveText("−15");
  await surroundings.locator("[data-action=close]").click();

  const rows = [
    { from: 1, to: 10, name: "Bruise", lostArm: true },
    { from: 11, to: 20, name: HOSTILE },
  ];
  const table = await openCopy(gm, "d20-tables-en", "injuries-lasting", { rows });
  await expect(table.locator("tbody tr").last()).toContainText(HOSTILE);
  await expect(table.getByRole("status")).toBeEmpty();
  await toggleMode(table);
  await enter(table.locator("[name='system.rows.0.to']"), "12");
  await expect(table.getByRole("status")).toContainText("11–12");
  await table.locator("[data-remove='1']").click();
  await gm.locator("dialog [data-action=yes]").click();
  await expect(table.getByRole("status")).toContainText("13–20");
  await expect(table.getByRole("status")).toContainText("not in play");
  await table.getByRole("button", { name: "Add a row" }).click();
  await enter(table.locator("[name='system.rows.1.to']"), "20");
  await expect(table.getByRole("status")).toBeEmpty();
  await expect(table.locator("[name='system.rows.0.lostArm']")).toBeChecked();
});

test("people are made from the directory and from a blank sheet", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const actor = (name) => () => gm.evaluate((name) => game.actors.getName(name)?.toObject(), name);
  const holding = (system) =>
    expect.arrayContaining([expect.objectContaining({ system: expect.objectContaining(system) })]);

  await (await openTab(gm, "actors")).getByRole("button", { name: "Quick NPC" }).click();
  await gm.locator("[data-ruleset=d100][data-role=soldier]", { hasText: "Elite" }).click();
  await expect.poll(actor("Soldier (Elite)")).toMatchObject({
    type: "d100Npc",
    system: { class: "elite" },
    prototypeToken: { name: "Soldier", actorLink: false },
    items: holding({ key: "sword", hand: "right" }),
  });
  await gm.locator(".application:has(.dw-actor) [data-action=close]").click();

  await gm.getByRole("button", { name: "Create a character" }).click();
  let creator = gm.locator("#dw-creator-character");
  await creator.getByRole("button", { name: "d20 rules" }).click();
  await creator.getByRole("button", { name: /^Mage/ }).click();
  await creator.getByLabel("Name").fill(HOSTILE);
  await creator.getByRole("button", { name: /Gear/ }).click();
  await creator.getByRole("button", { name: "Create", exact: true }).click();
  await expect.poll(actor(HOSTILE)).toMatchObject({
    type: "d20Character",
    system: { nature: { mage: true } },
    items: holding({ key: "staff", held: "both" }),
  });

  await createFight(gm, [{ name: "New", type: "d100Character", owner: "player", system: { notes: "<p>Kept</p>" } }], {
    combat: false,
  });
  await (await openSheet(player, "New")).getByRole("button", { name: "Create a character" }).click();
  creator = player.locator(".dw-creator");
  const next = () => creator.getByRole("button", { name: "Next" }).click();
  await creator.getByLabel("Name").fill("Olga");
  await next();
  await creator.locator("[data-change=raise][data-value=will]").click();
  await expect(creator.getByRole("status")).toContainText("101 taken, but 100 allowed");
  await queueDice(player, 10, 9, ...Array(14).fill(5), 1, 2, 4);
  await creator.getByRole("button", { name: "Roll 2d10+20" }).click();
  await creator.locator("[data-swap=will]").selectOption("39");
  await creator.getByRole("button", { name: "Roll d5" }).click();
  await expect(gm.locator("#chat .chat-message")).toHaveCount(2);
  await next();
  await creator.getByLabel("Riding").selectOption("untrained");
  await creator.getByRole("button", { name: /Add: Knowledge/i }).click();
  await enter(creator.locator("[name='draft.knowledge.0.name']"), "Heraldry");
  await expect(creator.locator("footer")).toContainText("1 / 4");
  await next();
  await creator.getByRole("searchbox").fill("pist");
  await creator.locator("[data-change=take][data-value=pistol]").click();
  await expect(creator.getByRole("button", { name: "Create", exact: true })).toBeDisabled();
  await creator.locator("[data-change=leave][data-value=pistol]").click();
  await creator.getByRole("button", { name: "Create", exact: true }).click();
  await expect.poll(actor("Olga")).toMatchObject({
    system: {
      notes: "<p>Kept</p>",
      attributes: { will: 39, melee: 30, intellect: 23 },
      pain: { die: 4 },
      knowledge: [{ name: "Heraldry" }],
    },
    items: holding({ key: "round-shield", hand: "left" }),
  });
  const { system, items } = await actor("Olga")();
  expect(items.reduce((all, item) => all + item.system.price * item.system.quantity, system.money)).toBe(200);
});
