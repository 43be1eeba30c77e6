import { call, card, duel, exchangesOf, expectStatus, standStill } from "./duel.ts";
import { expect, queueDice, test } from "./support/index.ts";

const RULES = {
  d100: { miss: 95, hold: (other) => ({ with: other }) },
  d20: { miss: 1, hold: (other) => ({ with: other, role: "held" }) },
};

async function landed(gm, fight, by = "Orc") {
  await queueDice(gm, ...fight.dice);
  const { exchange } = await call(gm, "submit", { ...fight.command(by), force: by !== "Orc" });
  await standStill(gm, exchange);
  await expectStatus(gm, exchange, "done");
  return exchange;
}

async function nextTurn(gm) {
  return (await gm.evaluate(() => game.system.api.submit({ action: "nextTurn" }, { combat: game.combat }))).exchange;
}

async function correctDie(gm, exchange, value) {
  await card(gm, exchange).locator("[data-tool=correct]").click();
  await gm.locator('.dw-correction [name^="dice:"]').first().fill(String(value));
  await gm.locator(".dw-correction [type=submit]").click();
  await expect(gm.locator(".dw-correction")).toBeHidden();
}

const acting = (gm) => gm.evaluate(() => game.combat.combatant.name);
const seated = (gm) => gm.evaluate(() => game.combat?.turns.map(({ name, initiative }) => `${name} ${initiative}`));
const deleteToken = (gm, name) => gm.evaluate((name) => canvas.scene.tokens.getName(name).delete().then(Boolean), name);

for (const [id, { miss, hold }] of Object.entries(RULES)) {
  test.describe(id, () => {
    test("a die is corrected after the turn has ended, in the places of that moment @once", async ({ join }) => {
      const gm = await join("gm");
      const fight = await duel(gm, id);
      const blow = await landed(gm, fight);
      const { steps, asked } = await call(gm, "exchange", blow);
      const turn = await nextTurn(gm);
      await gm.evaluate(async () => {
        await canvas.scene.tokens.getName("Ann").update({ x: 1400, y: 900 }, { doomedWorld: true });
        await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [800, 300, 800, 600] }]);
        await canvas.scene.setFlag("doomed-world", "surroundings", { d100: { light: "dark" }, d20: { cover: true } });
      });

      await correctDie(gm, blow, miss);
      await fight.expectBlows(gm, 0);
      const { key, value } = asked.find(({ kind }) => kind === "dice");
      expect(await call(gm, "correct", blow, key, value)).toMatchObject({ ok: true });
      await fight.expectBlows(gm, 1);
      expect((await call(gm, "exchange", blow)).steps).toEqual(steps);
      expect([await acting(gm), (await call(gm, "exchange", turn)).status]).toEqual(["Ann", "done"]);

      for (const exchange of [turn, blow]) expect(await call(gm, "undo", exchange)).toMatchObject({ ok: true });
      await fight.expectBlows(gm, 0);
    });

    test("a correction and an undo offer to take back what depends on them, and a part says what is left @once", async ({
      join,
    }) => {
      const gm = await join("gm");
      const fight = await duel(gm, id);
      const first = await landed(gm, fight);
      const second = await landed(gm, fight, "Imp");
      const { key, value } = (await call(gm, "exchange", first)).asked.find(({ kind }) => kind === "dice");
      expect(await call(gm, "correct", first, key, [miss])).toMatchObject({ ok: false, later: [second] });

      await correctDie(gm, first, miss);
      await card(gm, first).locator("[data-option=keep]").click();
      await expectStatus(gm, first, "done");
      expect(await call(gm, "exchange", first)).toMatchObject({ corrected: false });
      await fight.expectBlows(gm, 2);
      await correctDie(gm, first, miss);
      await card(gm, first).locator("[data-option=undo]").click();
      await expectStatus(gm, second, "undone");
      await fight.expectBlows(gm, 0);

      await call(gm, "correct", first, key, value);
      const third = await landed(gm, fight, "Imp");
      await card(gm, first).locator("[data-tool=undo]").click();
      await expect(gm.locator(".dw-overtaken ol li")).toHaveText([/Imp/]);
      await gm.locator(".dw-overtaken [data-later]").click();
      for (const exchange of [first, third]) await expectStatus(gm, exchange, "undone");
      await fight.expectBlows(gm, 0);

      const fourth = await landed(gm, fight, "Imp");
      await gm.evaluate(
        ([ann, gauge]) =>
          fromUuidSync(ann)
            .update({ [`system.${gauge}.value`]: 7 })
            .then(Boolean),
        [fight.uuid("Ann"), fight.gaugeName],
      );
      await card(gm, fourth).locator("[data-tool=undo]").click();
      await gm.locator(".dw-overtaken [type=submit]").click();
      await expect(card(gm, fourth)).toContainText(/Partly undone.*Left as it is: Ann — (Pain|Health)/);
    });

    test("seats follow an undone leave or join, and links end with a copy or a deletion @once", async ({ join }) => {
      const gm = await join("gm");
      const fight = await duel(gm, id);
      const order = await seated(gm);
      const undoLast = async (action) => {
        await expect.poll(async () => (await exchangesOf(gm, action)).at(-1)?.status).toBe("done");
        const { id } = (await exchangesOf(gm, action)).at(-1);
        await card(gm, id).locator("[data-tool=undo]").click();
        await expectStatus(gm, id, "undone");
      };
      await gm.evaluate(() => game.combat.combatants.getName("Imp").delete().then(Boolean));
      await undoLast("leaveFight");
      expect(await seated(gm)).toEqual(order);
      await gm.evaluate(() => game.combat.delete().then(Boolean));
      await undoLast("endFight");
      expect(await seated(gm)).toEqual(order);

      const [ann, imp] = [fight.uuid("Ann"), fight.uuid("Imp")];
      const grappleOf = (uuid) => gm.evaluate((uuid) => fromUuidSync(uuid).system.grapple, uuid);
      const link = (uuid, other) =>
        gm.evaluate(
          ([uuid, grapple]) => fromUuidSync(uuid).update({ system: { grapple } }).then(Boolean),
          [uuid, hold(other)],
        );
      await link(ann, imp);
      await link(imp, ann);
      const copies = await gm.evaluate(async (ann) => {
        const data = { ...canvas.scene.tokens.getName("Imp").toObject(), name: "Twin", y: 600 };
        const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
        await game.combat.createEmbeddedDocuments("Combatant", [
          { tokenId: token.id, sceneId: canvas.scene.id, actorId: token.actorId, initiative: 1 },
        ]);
        return [token.actor.uuid, (await Actor.create(fromUuidSync(ann).toObject())).uuid];
      }, ann);
      for (const copy of copies) await expect.poll(() => grappleOf(copy)).toBeNull();
      expect(await grappleOf(ann)).toMatchObject({ with: imp });
      await undoLast("joinFight");
      expect(await seated(gm)).toEqual(order);

      await deleteToken(gm, "Imp");
      await expect.poll(() => grappleOf(ann)).toBeNull();
      await link(ann, fight.uuid("Orc"));
      await link(fight.uuid("Orc"), ann);
      await deleteToken(gm, "Ann");
      for (const uuid of [ann, fight.uuid("Orc")]) await expect.poll(() => grappleOf(uuid)).toBeNull();
    });
  });
}

test("deleting the combat asks the GM before a dying hero dies @once", async ({ join }) => {
  const gm = await join("gm");
  const ann = (await duel(gm, "d20")).uuid("Ann");
  const stateOf = () => gm.evaluate((ann) => fromUuidSync(ann).system.state, ann);
  await gm.evaluate(
    (ann) =>
      fromUuidSync(ann)
        .update({ system: { state: "dying", health: { value: 0 } } })
        .then(Boolean),
    ann,
  );
  await queueDice(gm, 2, 2, 2, 2, 2, 2);
  await gm.evaluate(() => game.combat.delete().then(Boolean));
  await expect.poll(async () => (await exchangesOf(gm, "endFight"))[0]?.question?.purpose).toBe("death");
  expect(await stateOf()).toBe("dying");
  await gm.locator(".dw-questions [data-option=no]").click();
  await expect.poll(stateOf).toBe("stable");
});
