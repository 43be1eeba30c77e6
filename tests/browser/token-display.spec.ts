import { call, duel, exchangesOf, expectStatus, standStill } from "./duel.ts";
import { choose, d100Foe, d100Hero, lastCard, sitDown } from "./fighting.ts";
import { barOf, moveLabel, pointAt, watchFloats } from "./map-display.ts";
import { expect, queueDice, test, token } from "./support/index.ts";

/** The harm of the duel's blow, and the status of a fighter who is senseless. */
const BOOK = {
  d100: { damage: "−3", senseless: "d100-unconscious" },
  d20: { damage: "−10", senseless: "d20-knockedOut" },
};

for (const [id, { damage, senseless }] of Object.entries(BOOK)) {
  test(`${id}: a blow floats over its target as each user's card tells it, and empties the bar`, async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player")];
    const fight = await duel(gm, id);
    await gm.evaluate(async (imp) => {
      const orders = [
        { topic: "defence", order: "none" },
        { topic: "ignoreInjury", order: "no" },
      ];
      await fromUuidSync(imp).update({ "system.orders": orders });
      await game.settings.set("doomed-world", "enemyNumbers", false);
    }, fight.uuid("Imp"));
    const [gmSaw, playerSaw] = [await watchFloats(gm), await watchFloats(player)];
    expect(await barOf(player, "Ann")).toBe(1);

    const blow = await fight.swing();
    await standStill(player, blow);
    for (const saw of [gmSaw, playerSaw]) await expect.poll(saw).toContain(`Ann: ${damage}`);
    const max = await gm.evaluate(
      ([uuid, name]) => fromUuidSync(uuid).system[name].max,
      [fight.uuid("Ann"), fight.gaugeName],
    );
    await expect.poll(() => barOf(player, "Ann")).toBeCloseTo(id === "d100" ? 1 - 3 / max : 20 / 30);
    await call(gm, "undo", blow);
    await expect.poll(() => barOf(player, "Ann")).toBe(1);

    // The Imp's numbers are the GM's, and so is the whole of a private blow.
    for (const mode of ["gm", "public"]) {
      await queueDice(gm, ...fight.dice);
      const { exchange } = await call(gm, "submit", { ...fight.command("Orc", "Imp"), force: true }, { mode });
      await expectStatus(gm, exchange, "done");
      await call(gm, "undo", exchange);
    }
    const overImp = (saw) => async () => (await saw()).filter((line) => /^Imp: (−|Hit)/.test(line));
    await expect.poll(overImp(gmSaw)).toEqual([`Imp: ${damage}`, `Imp: ${damage}`]);
    await expect.poll(overImp(playerSaw)).toEqual(["Imp: Hit"]);
  });

  test(`${id}: the senseless and the dead are covered by their icon and have an empty bar`, async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player")];
    const fight = await duel(gm, id);
    const overlay = (await token(player, "Ann")).locator(".overlay");
    for (const status of [senseless, "dead"]) {
      await gm.evaluate(
        ([uuid, status]) =>
          fromUuidSync(uuid)
            .toggleStatusEffect(status)
            .then(() => true),
        [fight.uuid("Ann"), status],
      );
      await expect(overlay).toHaveAttribute("data-status", status);
      expect(await barOf(player, "Ann")).toBe(0);
      const last = await gm.evaluate(() => game.messages.contents.at(-1).id);
      await expectStatus(gm, last, "done");
      await call(gm, "undo", last);
      await expect(overlay).toHaveCount(0);
      await expect.poll(() => barOf(player, "Ann")).toBe(1);
    }
  });

  test(`${id}: a drag shows its price and whom it provokes, but no hidden foe`, async ({ join }) => {
    const [gm, player] = [await join("gm"), await join("player")];
    await duel(gm, id);
    await gm.evaluate(async () => {
      await canvas.scene.tokens.getName("Imp").update({ hidden: true });
      await game.combat.nextTurn();
    });
    await expect(await token(player, "Imp")).toBeHidden();
    await expect(player.locator(".dw-palette-end")).toBeVisible();
    await player.addStyleTag({ content: ".dw-palette { display: none !important }" });
    await pointAt(player, "Ann");
    await player.mouse.down();
    await expect(async () => {
      await pointAt(player, "Orc", 1, 2);
      await expect(moveLabel(player).locator("b")).toHaveText(/^2 m · /, { timeout: 1000 });
    }).toPass();
    await expect(moveLabel(player).locator(".dw-move-provokes")).toHaveText([/: Orc$/]);
    await pointAt(player, "Orc", 1, 0);
    await player.mouse.up();
    await expect(moveLabel(player)).toHaveCount(0);
    expect(await exchangesOf(gm, "move")).toEqual([]);
  });
}

test("a miss, a parry and a wound float in the card's words", async ({ harness }) => {
  const orders = [
    { topic: "counter", order: "none" },
    { topic: "ignoreInjury", order: "no" },
  ];
  const hero = d100Hero();
  const { gm, player, placed } = await sitDown(harness, [d100Foe(), { ...hero, system: { ...hero.system, orders } }]);
  const saw = await watchFloats(player);
  const command = { action: "singleAttack", actor: placed.Orc.uuid, targets: [placed.Ann.uuid] };
  // Every test is at 40 or so. The last blow is 2 + 3 + 4 − 4 to the body.
  const blows = [
    [[95], undefined, /^Ann: Miss$/],
    [[35, 2], "parry", /^Ann: Parr/],
    [[35, 55, 2], "none", /^Ann: −5$/],
  ];
  for (const [dice, defence, word] of blows) {
    await queueDice(gm, ...dice);
    const { exchange } = await call(gm, "submit", command);
    if (defence) await choose(player, defence);
    await expectStatus(gm, exchange, "done");
    await expect.poll(saw).toContainEqual(expect.stringMatching(word));
    if (defence !== "none") await call(gm, "undo", exchange);
  }
  await expect.poll(async () => (await saw()).length).toBeGreaterThan(3);
  const wound = (await saw())[3].replace("Ann: ", "");
  await expect(lastCard(player)).toContainText(wound, { ignoreCase: true });
});
