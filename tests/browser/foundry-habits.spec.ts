/** Where Foundry does something of its own that the system must allow for; docs/foundry-api.md has the sources. */
import { call, card, duel, exchangesOf, expectStatus, standStill } from "./duel.ts";
import { d100Foe, d100Hero } from "./fighting.ts";
import { createFight, expect, openTab, queueDice, test } from "./support/index.ts";

const cornerOf = (page, name) =>
  page.evaluate((name) => {
    const { x, y } = canvas.scene.tokens.getName(name)._source;
    return [x, y];
  }, name);

test("a move round a corner arrives, and a wall on another level stops nobody", async ({ join, generation }) => {
  const gm = await join("gm");
  const upstairs = generation === 14 ? [{ c: [700, 0, 700, 1000], levels: ["upstairs00000000"] }] : [];
  const shield = { name: "Shield", type: "d100Shield", system: { hand: "left" } };
  const fighters = [d100Hero({ items: [shield], at: [4, 4] }), d100Foe({ at: [5, 4] })];
  const scene = { walls: [{ c: [400, 400, 400, 500] }, ...upstairs] };
  const { Ann, Orc } = await createFight(gm, fighters, { combat: false, scene });

  const path = [4.5, 3.5].map((x) => ({ x, y: 3.5, elevation: 0 })).concat({ x: 3.5, y: 4.5, elevation: 0 });
  const { exchange } = await call(gm, "submit", { action: "move", actor: Ann.uuid, path });
  expect(await cornerOf(gm, "Ann")).toEqual([300, 400]);
  await call(gm, "undo", exchange);
  expect(await cornerOf(gm, "Ann")).toEqual([400, 400]);

  // Strength 40 + 10 against 40, and a Strength bonus of 4 m.
  await queueDice(gm, 45, 90);
  await call(gm, "submit", { action: "shieldPush", actor: Ann.uuid, targets: [Orc.uuid] });
  expect(await cornerOf(gm, "Orc")).toEqual([900, 400]);
});

test("the tracker's own controls and hooks keep to the rules' turn @once", async ({ join, harness }) => {
  const gm = await join("gm");
  const fight = await duel(gm, "d20", { start: false });
  const heard = await gm.evaluate(async () => {
    const heard = [];
    for (const hook of ["combatStart", "combatTurn", "combatRound"])
      Hooks.on(hook, (_combat, { round, turn }, { direction }) => heard.push([hook, round, turn, direction]));
    for (const step of ["startCombat", "nextTurn", "nextTurn", "nextTurn", "nextTurn"]) await game.combat[step]();
    return heard;
  });
  expect(heard).toEqual([
    ["combatStart", 1, 0, 1],
    ["combatTurn", 1, 1, 1],
    ["combatTurn", 1, 2, 1],
    ["combatRound", 2, 0, 1],
    ["combatTurn", 2, 1, 1],
  ]);

  await gm.evaluate(() => game.combat.resetAll().then(() => true));
  await harness.network.quiet();
  await expect.poll(() => gm.evaluate(() => game.combat.combatant.name)).toBe("Ann");
  expect(await exchangesOf(gm, "goToTurn")).toEqual([]);

  const imp = (await openTab(gm, "combat")).locator(".combatant", { hasText: "Imp" });
  await imp.locator("[data-action=toggleDefeated]").click();
  await expect.poll(async () => (await exchangesOf(gm, "setStatus"))[0]?.status).toBe("done");
  await expect(imp).toHaveClass(/defeated/);
  await call(gm, "undo", (await exchangesOf(gm, "setStatus"))[0].id);
  await expect(imp).not.toHaveClass(/defeated/);

  await gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("invisible").then(Boolean), fight.uuid("Imp"));
  expect(await gm.evaluate((uuid) => [...fromUuidSync(uuid).statuses], fight.uuid("Imp"))).toEqual(["invisible"]);

  await gm.evaluate(() => canvas.scene.tokens.getName("Imp").update({ actorLink: true }).then(Boolean));
  expect(await call(gm, "submit", { action: "test", actor: fight.uuid("Imp") })).toMatchObject({ ok: false });
});

test("Foundry's own dice configuration has those dice typed in @once", async ({ join, harness }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const fight = await duel(gm, "d100");
  for (const [methods, status] of [
    [{ d20: "manual" }, "done"],
    [{ d100: "manual" }, "paused"],
    [{ default: "manual", d100: "mersenne" }, "done"],
    [{ default: "manual", d100: "" }, "paused"],
  ]) {
    await player.evaluate((methods) => game.settings.set("core", "diceConfiguration", methods), methods);
    await harness.network.quiet();
    const { exchange } = await call(player, "submit", { action: "test", actor: fight.uuid("Ann") });
    await expectStatus(gm, exchange, status);
    if (status === "paused") await call(gm, "cancel", exchange);
  }
});

test("the log follows a card that grows, and Tab walks the palette @once", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  await gm.evaluate(() => ChatMessage.create(Array(30).fill({ content: "…" })).then(Boolean));
  const fight = await duel(gm, "d100");
  const exchange = await fight.swing();
  await standStill(player, exchange);
  await fight.expectBlows(gm, 1);
  await expect(card(gm, exchange).locator("[data-tool=undo]")).toBeInViewport({ ratio: 1 });

  await gm.locator(".dw-palette [data-button=use]").first().press("Tab");
  await expect(gm.locator(".dw-palette [data-button=adjust]").first()).toBeFocused();
});
