import { call, duel, expectStatus, standStill } from "./duel.ts";
import { expect, MOCK_MODULES, queueDice, targetToken, test } from "./support/index.ts";

test.use({ sandbox: { modules: MOCK_MODULES } });

const animations = (page) => page.evaluate(() => AutomatedAnimations.played);

for (const ruleset of ["d100", "d20"]) {
  test(`${ruleset}: a HUD button strikes, and the blow is animated once @once`, async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player")];
    const fight = await duel(gm, ruleset);
    await targetToken(gm, "Ann");
    await queueDice(gm, ...fight.dice);
    const buttons = await gm.evaluate((uuid) => game.tokenActionHud.build(fromUuidSync(uuid)), fight.uuid("Orc"));
    expect(buttons.map(({ system }) => system.action)).toContain("endTurn");
    const strike = buttons.find(({ system, name }) => system.action === fight.attack && name.includes("Sword"));
    await gm.evaluate((id) => game.tokenActionHud.click(id), strike.id);
    const exchange = await gm.evaluate(() => game.messages.contents.at(-1).id);
    await targetToken(gm, "Imp");
    await standStill(player, exchange);
    await fight.expectBlows(gm, 1);
    await expect.poll(() => animations(gm)).toEqual([{ source: "Orc", item: "Sword", targets: ["Ann"], hit: ["Ann"] }]);
    expect(await animations(player)).toEqual([]);
    expect(await player.evaluate((uuid) => game.tokenActionHud.build(fromUuidSync(uuid)), fight.uuid("Orc"))).toEqual(
      [],
    );

    // Neither a blind blow nor a hidden attacker's is animated, and a module that throws stops nothing.
    await call(gm, "undo", exchange);
    const blow = async (options = {}) => {
      const id = await fight.swing(gm, { options });
      await expectStatus(gm, id, "paused");
      await call(gm, "answer", id, (await call(gm, "exchange", id)).question.key, "none");
      await fight.expectBlows(gm, 1);
      await call(gm, "undo", id);
    };
    const hide = (hidden) =>
      gm.evaluate(
        ([uuid, hidden]) => fromUuidSync(uuid).token.update({ hidden }).then(Boolean),
        [fight.uuid("Orc"), hidden],
      );
    await blow({ mode: "blind" });
    await hide(true);
    await blow();
    await hide(false);
    await gm.evaluate(() => (AutomatedAnimations.broken = true));
    await blow();
    expect(await animations(gm)).toHaveLength(1);
  });
}

test("Item Piles moves loot and money, and Babele's names break no pack @once", async ({ join }) => {
  const gm = await join("gm");
  await gm.waitForFunction(() => game.itempiles.API.VERSION);
  const looted = await gm.evaluate(async () => {
    const sword = { name: "Sword", type: "d100Weapon", system: { hand: "right", price: 12 } };
    const rope = { name: "Rope", type: "d100Gear", system: { quantity: 2 } };
    const own = [
      { name: "Bite", type: "d100Weapon", system: { natural: true } },
      { name: "Spark", type: "d100Spell" },
    ];
    const make = (money, items, type = "d100Npc") => Actor.create({ name: "A", type, system: { money }, items });
    const [dead, looter] = [await make(5, [sword, rope, ...own]), await make(1, [sword, rope])];
    const { API } = game.itempiles;
    const pile = await make(0, [], API.ACTOR_CLASS_TYPE);
    await API.transferEverything(dead, pile);
    await API.transferEverything(pile, looter);
    return {
      left: dead.items.map(({ name }) => name),
      items: looter.items.map((item) => [
        item.name,
        item.system.quantity,
        item.system.hand === "right",
        API.getCostOfItem(item),
      ]),
      money: looter.system.money,
      coin: (await fetch(API.CURRENCIES[0].img)).ok,
    };
  });
  expect(looted).toEqual({
    left: ["Bite", "Spark"],
    items: [
      ["Sword", 1, true, 12],
      ["Rope", 4, false, 0],
      ["Sword", 1, false, 12],
    ],
    money: 6,
    coin: true,
  });

  for (const ruleset of ["d100", "d20"]) expect(await call(gm, "importStarter", ruleset)).toBe(true);
  const imported = await gm.evaluate(() =>
    game.actors
      .filter(({ name }) => name !== "A")
      .flatMap(({ name, system, items }) => [name, system.notes, ...items.map((item) => item.system.description)]),
  );
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter((words) => !words.endsWith("~"))).toEqual([]);
});
