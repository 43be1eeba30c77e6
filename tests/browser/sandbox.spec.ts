/** The sandbox must refuse what Foundry refuses. These tests run a tiny system of their own. */
import { fileURLToPath } from "node:url";
import {
  createFight,
  dragToken,
  expect,
  openHud,
  openSheet,
  openTab,
  queueDice,
  selectToken,
  sourceOf,
  targetToken,
  test,
  userId,
} from "./support/index.ts";

test.use({ sandbox: { systemDir: fileURLToPath(new URL("support/probe", import.meta.url)) } });

const PAIR = [
  { name: "Ann", type: "person", owner: "player" as const, linked: true, initiative: 12 },
  { name: "Orc", type: "person", linked: false, initiative: 7, items: [{ name: "Axe", type: "thing" }] },
];

/** The message of the error that the code throws in the page. */
const failure = (page, code, arg?) =>
  page.evaluate(code, arg).then(
    () => "no error",
    (error) => error.message,
  );

test("it throws on what it lacks, and each generation has only its own names", async ({ join, generation }) => {
  const gm = await join("gm");
  expect(await failure(gm, () => game.audio)).toContain("game.audio is not implemented");
  expect(await failure(gm, () => foundry.data.fields.ColorField)).toContain("not implemented");
  const names = await gm.evaluate(() => ({
    absent: [game.dice3d, crypto.randomUUID, navigator.locks, navigator.clipboard, globalThis.mergeObject].filter(
      Boolean,
    ),
    route: foundry.utils.getRoute("systems/probe"),
    v14: [
      "_del" in globalThis,
      "applyMode" in ChatMessage,
      Boolean(CONFIG.statusEffects.dead),
      !game.settings.get("core", "rollMode"),
    ],
  }));
  expect(names).toEqual({ absent: [], route: "/vtt/systems/probe", v14: Array(4).fill(generation === 14) });
  expect(await failure(gm, () => game.user.getFlag("stranger", "x"))).toContain("is not valid");

  const render = (name) => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class Probe extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = { body: { template: `systems/probe/${name}.hbs` } };
    }
    return new Probe().render({ force: true });
  };
  expect(await failure(gm, render, "two-roots")).toContain("must render a single HTML element");
  expect(await failure(gm, render, "unknown-helper")).toContain('Missing helper: "getProperty"');
});

test("data is cleaned, checked and changed by effects", async ({ join, harness }) => {
  harness.allowErrors(/sad is not a valid choice/, /hooked function/);
  const gm = await join("gm");
  const seen = await gm.evaluate(async () => {
    Hooks.on("createActor", () => null.broken);
    const actor = await Actor.create({
      name: " Ann ",
      type: "person",
      system: { scars: [{ place: "leg", depth: 4 }] },
    });
    await actor.update({ "system.health.value": "99", system: { might: 4.4 } });
    await actor.update({
      system: { scars: [{ depth: 2 }], stray: 1, story: "<b onclick='x()'>a</b><script>x()</script>" },
    });
    const refused = [await actor.update({ system: { mood: "sad" } }), await actor.update({ name: "Ann" })];
    await actor.createEmbeddedDocuments("ActiveEffect", [
      { name: "Rage", changes: [{ key: "system.might", mode: 2, value: "2" }] },
    ]);
    await actor.toggleStatusEffect("dead");
    return {
      name: actor.name,
      source: actor.toObject().system,
      might: actor.system.might,
      refused,
      statuses: [...actor.statuses],
    };
  });
  expect(seen).toEqual({
    name: "Ann",
    source: {
      health: { value: 10, max: 10 },
      might: 4,
      mood: "calm",
      scars: [{ place: "arm", depth: 2 }],
      story: "<b>a</b>",
    },
    might: 6,
    refused: [undefined, undefined],
    statuses: ["dead"],
  });
});

test("the server judges permissions and names the true sender", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const { Ann, Orc } = await createFight(gm, PAIR);
  await gm.evaluate(() => ChatMessage.create({ content: "Mine" }));
  await player.waitForFunction(() => game.messages.size);
  const forbidden = [
    ({ Orc }) => fromUuidSync(Orc.uuid).update({ name: "Mine" }),
    ({ Orc }) => fromUuidSync(Orc.uuid).items.contents[0].delete(),
    ({ Orc }) => canvas.scene.tokens.get(Orc.tokenId).update({ x: 0 }),
    ({ Ann }) => fromUuidSync(Ann.uuid).update({ system: { secret: "known" } }),
    () => game.messages.contents[0].update({ content: "Yours" }),
    () => game.combat.setFlag("probe", "x", 1),
    () => game.time.advance(6),
    () => Actor.create({ name: "New", type: "person" }),
  ];
  for (const write of forbidden) expect(await failure(player, write, { Ann, Orc })).toContain("lacks permission");
  await player.evaluate((uuid) => fromUuidSync(uuid).update({ system: { mood: "angry" } }), Ann.uuid);
  await expect.poll(async () => (await sourceOf(gm, Ann.uuid)).system.mood).toBe("angry");

  for (const page of [gm, player])
    await page.evaluate(() => game.socket.on("system.probe", (...args) => (globalThis.heard = args)));
  await player.evaluate(() =>
    game.socket.emit("system.probe", { set: new Set([1]), gone: undefined }, "gamemaster000001"),
  );
  await expect.poll(() => gm.evaluate(() => globalThis.heard)).toEqual([{ set: {} }, userId("player")]);
  expect(await player.evaluate(() => globalThis.heard)).toBeUndefined();
});

test("an unlinked token keeps its own changes, through a restart", async ({ join, harness }) => {
  const gm = await join("gm");
  const { Orc } = await createFight(gm, PAIR);
  await gm.evaluate(async ({ uuid, actorId }) => {
    const orc = fromUuidSync(uuid);
    await orc.update({ system: { health: { value: 4 } } });
    await orc.items.getName("Axe").delete();
    await orc.createEmbeddedDocuments("Item", [{ name: "Club", type: "thing" }]);
    await orc.items.getName("Club").update({ name: "Big club" });
    await game.actors.get(actorId).update({ system: { might: 8, health: { value: 9 } } });
  }, Orc);
  const both = ({ uuid, actorId }) =>
    [fromUuidSync(uuid), game.actors.get(actorId)].map(({ system, items }) => [
      system.health.value,
      system.might,
      ...items.map((item) => item.name),
    ]);
  const expected = [
    [4, 8, "Big club"],
    [9, 8, "Axe"],
  ];
  expect(await gm.evaluate(both, Orc)).toEqual(expected);
  await harness.restart();
  expect(await gm.evaluate(both, Orc)).toEqual(expected);
});

test("rolls come back by class name, and a blind one stays hidden", async ({ join, generation }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  await queueDice(player, 3, 17);
  const mode = generation === 14 ? { messageMode: "blind" } : { rollMode: "blindroll" };
  await player.evaluate((mode) => new Roll("2d20kh + @bonus - 1", { bonus: 4 }).toMessage({}, mode), mode);
  await expect(gm.locator(".dice-total")).toHaveText("20");
  await expect(player.locator(".dice-total")).toHaveText("?");
  const revive = async () => {
    class Stranger extends Roll {}
    return Roll.fromJSON(JSON.stringify(await new Stranger("1d6").evaluate()));
  };
  expect(await failure(gm, revive)).toContain("Unable to recreate Stranger");

  await gm.evaluate(() => game.settings.set("core", "diceConfiguration", { default: "manual" }));
  await gm.evaluate(() => new Roll("1d6").evaluate({ allowInteractive: false }));
  const typed = gm.evaluate(async () => (await new Roll("1d100").evaluate()).total);
  await gm.locator(".roll-resolver input").fill("42");
  await gm.keyboard.press("Enter");
  expect(await typed).toBe(42);
});

test("the tracker, the board and a sheet work by hand", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  await gm.evaluate(() => {
    globalThis.events = [];
    for (const event of ["StartTurn", "EndTurn", "StartRound", "EndRound"]) {
      Combat.prototype[`_on${event}`] = async (about) => events.push(`${event} ${about.name ?? about.round}`);
    }
    class Sheet extends foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2) {
      static DEFAULT_OPTIONS = { form: { submitOnChange: true } };
      static PARTS = { body: { template: "systems/probe/sheet.hbs" } };
    }
    foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "probe", Sheet);
  });
  const { Ann, Orc } = await createFight(gm, PAIR);
  const tracker = await openTab(gm, "combat");
  await tracker.locator("[data-action=startCombat]").click();
  await (await openTab(player, "combat")).locator("[data-action=nextTurn]").click();
  for (const [action, active] of [
    ["nextTurn", "Orc"],
    ["previousTurn", "Ann"],
  ]) {
    await expect(tracker.locator(".combatant.active .name")).toHaveText(active);
    await tracker.locator(`[data-action=${action}]`).click();
  }
  await expect(tracker.locator(".combatant.active .name")).toHaveText("Orc");
  expect((await gm.evaluate(() => events)).join(", ")).toBe(
    "StartRound 1, StartTurn Ann, EndTurn Ann, StartTurn Orc, EndTurn Orc, EndRound 1, StartRound 2, StartTurn Ann",
  );

  await targetToken(player, "Orc");
  expect(await player.evaluate(() => game.user.targets.ids)).toEqual([Orc.tokenId]);
  await player.evaluate(() => Hooks.on("preMoveToken", (_token, movement) => movement.passed.distance <= 2));
  await dragToken(player, "Ann", -3, 0);
  await dragToken(player, "Ann", -2, 1);
  await expect
    .poll(() => gm.evaluate((id) => canvas.tokens.get(id).center, Ann.tokenId))
    .toMatchObject({ x: 450, y: 350 });

  await (await openHud(gm, "Orc")).locator("[name=bar1]").fill("-3");
  await gm.keyboard.press("Enter");
  await (await openSheet(gm, "Orc")).locator("input").fill("7");
  await gm.keyboard.press("Tab");
  await expect
    .poll(async () => (await sourceOf(player, Orc.uuid)).system)
    .toMatchObject({ health: { value: 7 }, might: 7 });
});

test("a world's pack is written, locked and kept @once", async ({ join, harness }) => {
  const gm = await join("gm");
  const uuid = await gm.evaluate(async () => {
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
      label: "Gear",
      type: "Item",
    });
    const [rope] = await Item.createDocuments([{ name: "Rope", type: "thing" }], { pack: pack.collection });
    await rope.update({ name: "Long rope" });
    await pack.configure({ locked: true });
    return rope.uuid;
  });
  await harness.restart();
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid), uuid)).toMatchObject({
    name: "Long rope",
    pack: "world.gear",
  });
  expect(await failure(gm, async (uuid) => (await fromUuid(uuid)).delete(), uuid)).toContain("locked compendium");
});

test("the harness repeats messages, counts round trips and cuts a page off @once", async ({ join, harness }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const { network } = harness;
  network.disturb = (_message, direction) => (direction === "down" ? { delay: 50, copies: 2 } : undefined);
  await gm.evaluate(() => game.socket.on("system.probe", (content) => ChatMessage.create({ content })));
  network.reset();
  await player.evaluate(() => game.socket.emit("system.probe", "Twice"));
  await expect(player.locator(".chat-message")).toHaveCount(2);
  expect([network.writes(gm).length, network.roundTrips]).toEqual([2, 2]);

  const cut = network.cutAfter(gm, 2);
  await gm.evaluate(() => ["a", "b", "c"].forEach((content) => ChatMessage.create({ content })));
  await cut;
  await player.waitForFunction(() => !game.users.activeGM);
  await harness.reload(gm);
  expect(await gm.evaluate(() => game.messages.map((message) => message.content))).toEqual([
    "Twice",
    "Twice",
    "a",
    "b",
  ]);
});

test("drops, macros, links, tooltips, the editor and a tour work by hand @once", async ({ join }) => {
  const gm = await join("gm");
  await createFight(gm, PAIR, { scene: { grid: { type: 2 } } });
  const row = (await openTab(gm, "actors")).locator(".directory-item").first();
  await row.dragTo(gm.locator("#board"), { targetPosition: { x: 600, y: 480 } });
  await expect(gm.locator("#board .token")).toHaveCount(3);

  await gm.evaluate(() =>
    Hooks.on("hotbarDrop", (_bar, { uuid }, slot) => {
      const command = `await ChatMessage.create({ content: '@UUID[${uuid}]{Link} <i data-tooltip="<b>Bold</b>">a</i> <u data-tooltip-text="<b>Plain</b>">b</u>' })`;
      Macro.create({ name: "Say", type: "script", command }).then((macro) => game.user.assignHotbarMacro(macro, slot));
      return false;
    }),
  );
  await row.dragTo(gm.locator('[data-slot="2"]'));
  await gm.locator('[data-slot="2"] img').waitFor();
  await gm.keyboard.press("2");
  await (await openTab(gm, "chat")).locator(".message-content > i").hover();
  await expect(gm.locator("#tooltip")).toHaveText("Bold");
  await gm.locator("#chat .message-content > u").hover();
  await expect(gm.locator("#tooltip")).toHaveText("<b>Plain</b>");
  await expect(gm.locator("#chat .content-link:not(.broken)")).toHaveText("Link");

  const content = '<prose-mirror name="story" value="Old" toggled>Old</prose-mirror>';
  const typed = gm.evaluate((content) => foundry.applications.api.DialogV2.input({ content }), content);
  await gm.locator("prose-mirror button").click();
  await gm.locator(".editor-content").fill("New");
  await gm.getByRole("button", { name: "Confirm" }).click();
  expect(await typed).toEqual({ story: "New" });

  await gm.evaluate(() =>
    game.tours.register(
      "probe",
      "tour",
      new foundry.nue.Tour({ title: "Tour", steps: [{ selector: "#hotbar", title: "Macros", content: "Here" }] }),
    ),
  );
  await gm.evaluate(() => game.tours.get("probe.tour").start());
  await gm.locator(".tour").getByRole("button", { name: "Next" }).click();
  expect(await gm.evaluate(() => game.tours.get("probe.tour").status)).toBe("completed");
});

test("typed, inline and macro rolls read the speaker's data @once", async ({ join }) => {
  const gm = await join("gm");
  await createFight(gm, PAIR);
  await selectToken(gm, "Ann");
  await queueDice(gm, 4, 5, 6);
  const totals = () => gm.evaluate(() => game.messages.map(({ rolls, alias }) => `${alias} ${rolls[0].total}`));
  await gm.fill("#chat-message", "/r 1d10 + @might");
  await gm.press("#chat-message", "Enter");
  await gm.evaluate(async () => {
    const content = "[[/r 1d10 + @health.max]]{Endure} [[2 + 5]] [[/other]]";
    const journal = await JournalEntry.create({ name: "Notes", pages: [{ name: "One", text: { content } }] });
    await journal.sheet.render({ force: true });
  });
  await expect(gm.locator(".journal-page-content")).toHaveText("Endure 7 [[/other]]");
  await gm.getByText("Endure").click();
  await expect.poll(totals).toEqual(["Ann 7", "Ann 15"]);
  await gm.evaluate(async () => {
    const command = "await new Roll('1d10 - @might', actor.getRollData()).toMessage({ speaker })";
    await (await Macro.create({ name: "Strain", type: "script", command })).execute();
  });
  expect(await totals()).toEqual(["Ann 7", "Ann 15", "Ann 3"]);
});

test("a sheet built from its schema saves its fields and takes a dropped item @once", async ({ join }) => {
  const gm = await join("gm");
  await gm.evaluate(async () => {
    const { api, sheets } = foundry.applications;
    class Form extends api.HandlebarsApplicationMixin(sheets.ActorSheet) {
      static DEFAULT_OPTIONS = { classes: ["form"], form: { submitOnChange: true } };
      static PARTS = { fields: { template: "systems/probe/fields.hbs" } };
    }
    foundry.documents.collections.Actors.registerSheet("probe", Form, { makeDefault: true });
    await Item.create({ name: Item.defaultName(), type: "thing" });
    await (await Actor.create({ name: "Ann", type: "person" })).sheet.render({ force: true });
  });
  const ann = () =>
    gm.evaluate(() =>
      game.actors.map(({ system, items }) => [system.might, system.mood, items.map(({ name }) => name)]),
    );
  await expect(gm.locator(".form label")).toHaveText("Might");
  await gm.fill('[name="system.might"]', "7");
  await gm.keyboard.press("Tab");
  await expect.poll(ann).toEqual([[7, "calm", []]]);
  await gm.selectOption('[name="system.mood"]', "angry");
  await (await openTab(gm, "items")).locator(".directory-item").dragTo(gm.locator(".form .window-content"));
  await expect.poll(ann).toEqual([[7, "angry", ["Item"]]]);
});

test("template.json gives a type its initial data, and an old global warns @once", async ({ join, harness }) => {
  const gm = await join("gm");
  const coin = await gm.evaluate(async () => (await Item.create({ name: "Coin", type: "coin" })).system);
  expect(coin).toEqual({ price: { value: 5, unit: "gp" } });
  expect(await gm.evaluate(() => globalThis.TextEditor === foundry.applications.ux.TextEditor)).toBe(true);
  await expect.poll(() => harness.errors).toEqual([expect.stringContaining('"TextEditor" is deprecated')]);
  harness.errors.length = 0;
});
