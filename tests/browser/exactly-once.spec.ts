import { call, card, duel, exchangesOf, expectStatus, standStill } from "./duel.ts";
import { expect, queueDice, sourceOf, test } from "./support/index.ts";

for (const id of ["d100", "d20"]) {
  test.describe(id, () => {
    test("a blow lands once with two GMs, a GM in two tabs, double clicks and repeated messages", async ({
      join,
      harness,
    }) => {
      const gm = await join("gm");
      const fight = await duel(gm, id);
      const [tab, other, player] = [await join("gm", { beside: gm }), await join("gm2"), await join("player")];
      harness.network.disturb = (_message, direction) => (direction === "up" ? { copies: 3 } : undefined);

      await queueDice(gm, ...fight.dice);
      await Promise.all([tab, tab, other].map((page) => call(page, "submit", fight.command(), { quiet: true })));
      const [{ id: exchange }, ...twins] = await exchangesOf(gm, fight.attack);
      expect(twins).toEqual([]);

      const { question } = await call(gm, "exchange", exchange);
      await expectStatus(player, exchange, "paused");
      await Promise.all(
        [player, player, tab, other].map((page) => call(page, "answer", exchange, question.key, "none")),
      );
      await harness.network.quiet();
      for (const page of [gm, tab, other, player]) await fight.expectBlows(page, 1);

      await Promise.all([gm, tab, other].map((page) => call(page, "undo", exchange)));
      await fight.expectBlows(player, 0);
    });

    test("two attackers queue for one defender, and neither blow is lost @once", async ({ join }) => {
      const [gm, player] = [await join("gm"), await join("player")];
      const fight = await duel(gm, id);
      const first = await fight.swing();
      const second = await fight.swing(gm, { by: "Imp" });
      await expect(card(player, second)).toHaveAttribute("data-status", "queued");
      await standStill(player, first);
      await standStill(player, second);
      await fight.expectBlows(player, 2);
    });

    test("a player hurts an unlinked enemy, not its base actor, and undo takes all of it back", async ({ join }) => {
      const [gm, player] = [await join("gm"), await join("player")];
      const fight = await duel(gm, id, {
        orc: {
          system: { attributes: id === "d100" ? { toughness: 40 } : {}, orders: [{ topic: "defence", order: "none" }] },
        },
      });
      await gm.evaluate(() => game.combat.nextTurn().then(() => true));
      const stored = async () => {
        const base = `Actor.${fight.placed.Orc.actorId}`;
        const sources = await Promise.all(
          [base, fight.uuid("Orc"), fight.uuid("Ann")].map((uuid) => sourceOf(gm, uuid)),
        );
        return sources.map(({ system, items, effects }) => ({
          system,
          items: items.map((item) => item.system),
          effects: effects.length,
        }));
      };
      const before = await stored();
      await queueDice(gm, ...fight.dice);
      await expect.poll(() => player.evaluate(() => game.combat.combatant?.name)).toBe("Ann");
      const { exchange } = await call(player, "submit", fight.command("Ann", "Orc"));
      expect(await fight.gauge(gm, "Orc")).toBe(fight.after(1));
      expect((await stored())[0]).toEqual(before[0]);

      await card(gm, exchange).locator("[data-tool=undo]").click();
      await expectStatus(gm, exchange, "undone");
      expect(await stored()).toEqual(before);
    });

    test("fighters come and go, and each has one turn a round @once", async ({ join, harness }) => {
      const gm = await join("gm");
      const fight = await duel(gm, id);
      const doing = (defineAction, arg) =>
        gm
          .evaluate(`(async () => void (await (${defineAction})(${JSON.stringify(arg)})))()`)
          .then(() => harness.network.quiet());
      const marker = () => gm.evaluate(() => `${game.combat?.round} ${game.combat?.combatant?.name}`);
      const base = () => sourceOf(gm, `Actor.${fight.placed.Orc.actorId}`);
      const untouched = await base();

      // A combatant with no token would fall back on the base actor.
      await doing(() => canvas.scene.tokens.getName("Orc").delete());
      await expect.poll(marker).toBe("1 Ann");

      await doing(async () => {
        const { actor, parent } = canvas.scene.tokens.getName("Ann");
        const [twin] = await parent.createEmbeddedDocuments("Token", [await actor.getTokenDocument({ x: 0, y: 0 })]);
        await twin.toggleCombatant();
      });
      await doing(() => game.combat.combatants.getName("Ann").delete());
      await doing(() => game.combat.nextTurn());
      expect(await marker()).toBe("1 Imp");
      expect(await exchangesOf(gm, "joinFight")).toEqual([]);
      await doing(() => game.combat.nextTurn());
      expect(await marker()).toBe("2 Ann");
      expect(await base()).toEqual(untouched);

      const statuses = () => gm.evaluate((uuid) => fromUuidSync(uuid).statuses.size, fight.uuid("Ann"));
      await call(gm, "submit", {
        action: id === "d100" ? "defensiveStance" : "totalDefence",
        actor: fight.uuid("Ann"),
      });
      expect(await statuses()).toBe(1);
      await doing(() => game.combat.combatants.getName("Ann").delete());
      await expect.poll(statuses).toBe(0);
      await expect.poll(marker).toBe("2 Imp");

      // Deleting this fight leaves the next one, in which Imp also stands, alone.
      await doing(async () => {
        const old = game.combat;
        await Combat.create({ scene: canvas.scene.id, combatants: [old.combatants.getName("Imp").toObject()] });
        await old.delete();
      });
      await expect.poll(() => exchangesOf(gm, "endFight")).toMatchObject([{ status: "done" }]);
      await harness.network.quiet();
      expect(await gm.evaluate(() => game.combats.size)).toBe(1);
    });

    test("a turn passes once for two GMs' clicks, and once again when rewound and advanced @once", async ({
      join,
      harness,
    }) => {
      const gm = await join("gm");
      const fight = await duel(gm, id);
      const other = await join("gm2");
      const status = id === "d100" ? "d100-disoriented" : "d20-bleeding";
      await gm.evaluate(([uuid, status]) => fromUuidSync(uuid).toggleStatusEffect(status), [fight.uuid("Ann"), status]);
      await harness.network.quiet();
      harness.network.disturb = (_message, direction) => (direction === "down" ? { delay: 300 } : undefined);
      await Promise.all([gm, other].map((page) => page.evaluate(() => game.combat.nextTurn().then(() => true))));
      harness.network.disturb = undefined;
      const current = () => gm.evaluate(() => game.combat.combatant.name);
      expect(await current()).toBe("Ann");

      const { system } = await sourceOf(gm, fight.uuid("Ann"));
      await gm.evaluate(() => game.combat.previousTurn().then(() => true));
      expect(await current()).toBe("Orc");
      // As a module would, past the tracker's buttons.
      await gm.evaluate(() => game.combat.update({ turn: 1 }).then(() => true));
      await expect.poll(() => exchangesOf(gm, "goToTurn")).toMatchObject([{ status: "done" }]);
      expect(await current()).toBe("Ann");
      expect((await sourceOf(gm, fight.uuid("Ann"))).system).toEqual(system);
    });
  });
}
