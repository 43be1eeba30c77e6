/** What the system keeps right beside the main path of a fight. */
import { writeFileSync, mkdirSync } from "node:fs";
import { call, duel, exchangesOf, standStill } from "./duel.ts";
import { fixture, readWorld } from "./saved-world.ts";
import { createFight, expect, MOCK_MODULES, sourceOf, test } from "./support/index.ts";

test.use({ sandbox: { modules: MOCK_MODULES } });

test("a round's new hour reaches a bystander, one tab animates, and a macro's double click acts once @once", async ({
  join,
  harness,
}) => {
  const gm = await join("gm");
  const [other, player] = [await join("gm", { beside: gm }), await join("player")];
  const fight = await duel(gm, "d100");
  await standStill(player, await fight.swing());
  await fight.expectBlows(gm, 1);
  await harness.network.quiet();
  const animations = (page) => page.evaluate(() => AutomatedAnimations.played.length);
  expect([await animations(gm), await animations(other)]).toEqual([1, 0]);

  const bystander = await gm.evaluate(async () => {
    await game.time.advance(3599 - game.time.worldTime);
    const { uuid } = await Actor.create({ name: "Bea", type: "d100Npc", system: { pain: { value: 3 } } });
    while (game.combat.round < 2) await game.combat.nextTurn();
    return uuid;
  });
  await expect.poll(() => exchangesOf(gm, "followClock")).toMatchObject([{ command: { targets: [bystander] } }]);

  await gm.evaluate(async (uuid) => {
    const command = `fromUuidSync("${uuid}").rollAttribute("will");`;
    await game.user.assignHotbarMacro(await Macro.create({ name: "Will", type: "script", command }), 1);
  }, bystander);
  await gm.locator("#hotbar .slot").first().hover();
  for (const clickCount of [1, 2]) {
    await gm.mouse.down({ clickCount });
    await gm.mouse.up({ clickCount });
    await expect.poll(() => exchangesOf(gm, "test")).toMatchObject([{ status: "done" }]);
    await harness.network.quiet();
  }
  expect(await exchangesOf(gm, "test")).toHaveLength(1);
});

test("an effect lights its condition's icon, and a copy made with no GM holds nobody @once", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player")];
  const fighters = [
    { name: "Ann", type: "d20Character", owner: "player" },
    { name: "Orc", type: "d20Npc" },
  ];
  const { Ann, Orc } = await createFight(gm, fighters, { combat: false });
  const statuses = () => gm.evaluate((uuid) => [...fromUuidSync(uuid).statuses], Orc.uuid);
  const effect = await gm.evaluate(async (uuid) => {
    const changes = [{ key: "system.state", type: "override", value: "dead" }];
    return (await ActiveEffect.create({ name: "Curse", system: { changes } }, { parent: fromUuidSync(uuid) })).uuid;
  }, Orc.uuid);
  await expect.poll(statuses).toEqual(["dead"]);
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ disabled: true }).then(Boolean), effect);
  await expect.poll(statuses).toEqual([]);

  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  await player.evaluate(
    async ([uuid, orc]) => {
      const ann = fromUuidSync(uuid);
      const file = foundry.utils.mergeObject(ann.toObject(), { name: "Copy", system: { grapple: { with: orc } } });
      await ann.importFromJSON(JSON.stringify({ name: file.name, system: file.system }));
    },
    [Ann.uuid, Orc.uuid],
  );
  await expect.poll(() => sourceOf(player, Ann.uuid)).toMatchObject({ name: "Copy", system: { grapple: null } });
});

test("a world of format 1 warns of two armours, fills in its log, and stores no translation @once", async ({
  join,
  harness,
}, info) => {
  const world = readWorld(fixture(1));
  const ann = world.documents.Actor.find(({ type }) => type === "d20Character");
  const armour = world.documents.Item.find(({ type }) => type === "d20Armour");
  for (const [index, name] of ["Mail", "Plate"].entries()) {
    const changes = [{ key: "system.attributes.str", mode: 2, value: String(index + 1) }];
    const effects = [{ _id: `wornEffect00000${index}`, name, transfer: true, changes }];
    ann.items.push({
      ...armour,
      _id: `wornArmour00000${index}`,
      name,
      effects,
      system: { ...armour.system, worn: true },
    });
  }
  const worldDir = info.outputPath("world");
  mkdirSync(worldDir);
  writeFileSync(`${worldDir}/world.json`, JSON.stringify(world));
  await harness.restart({ worldDir, generation: 13 });
  const gm = await join("gm");
  await gm.waitForFunction(() => game.settings.get("doomed-world", "format") > 1);

  await gm.evaluate((id) => game.actors.get(id).sheet.render({ force: true }).then(Boolean), ann._id);
  await expect(gm.locator(".dw-actor .dw-warnings")).toContainText("Only the first counts: Mail. Left out: Plate.");
  const { system, items } = await call(gm, "fighter", `Actor.${ann._id}`);
  expect(items.filter((item) => item.system.worn)).toHaveLength(2);
  expect(system.attributes.str).toBe(ann.system.attributes.str + 1);

  await expect
    .poll(() => gm.evaluate(() => game.messages.contents.map((message) => message.export()).join("\n")))
    .toContain("Orc → Ann");
  await harness.network.quiet();
  await harness.restart();
  expect(readWorld(worldDir).packs[0].documents.map(({ name }) => name)).toEqual(["Sentry"]);
});
