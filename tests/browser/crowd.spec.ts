import { exchangesOf } from "./duel.ts";
import {
  choose,
  d100Foe,
  d100Hero,
  d20Foe,
  d20Hero,
  endTurn,
  palette,
  prompt,
  sitDown,
  stateOf,
  turnOf,
} from "./fighting.ts";
import { visit } from "./gallery/stage.ts";
import { expect, openTab, seedDice, test, userId } from "./support/index.ts";

const crowd = (page, choice) => palette(page).locator(`[data-crowd=${choice}]`);
const current = (page) => page.evaluate(() => game.combat.combatant?.name);
const always = (orders) => Object.entries(orders).map(([topic, order]) => ({ topic, order }));
/** Who has attacked, in order. */
const attackers = (page) =>
  page.evaluate(() =>
    game.messages.contents
      .flatMap(({ id }) => game.system.api.exchange(id) ?? [])
      .filter(({ command, status }) => command.actor && command.targets?.length && status === "done")
      .filter(({ command }) => command.action !== "feint")
      .map(({ command }) => fromUuidSync(command.actor).name),
  );
/** The dice of the GM's tab show these shares of their faces, by turns. */
const loadDice = (gm, shares) =>
  gm.evaluate((shares) => {
    let rolled = 0;
    foundry.dice.terms.Die.prototype.randomFace = function () {
      return Math.max(1, Math.round(this.faces * shares[rolled++ % shares.length]));
    };
  }, shares);

/** An NPC may open with a feint, and an opposed test that both fail is rolled again. This hero passes hers. */
const fencer = (rest = {}) => {
  const ann = d100Hero(rest);
  return { ...ann, system: { ...ann.system, attributes: { ...ann.system.attributes, melee: 95 } } };
};

const RULESETS = {
  // A d100 test is failed by a high roll, and a d20 contest by a low one.
  d100: { hero: fencer, foe: d100Foe, miss: [0.9], hit: [0.2] },
  d20: { hero: d20Hero, foe: d20Foe, miss: [0.1, 0.7], hit: [0.75, 0.2] },
};

for (const [id, { hero, foe, miss, hit }] of Object.entries(RULESETS)) {
  const calm = (rest = {}) => {
    const { system, ...ann } = hero(rest);
    return { ...ann, system: { ...system, orders: always({ defence: "none", ignoreInjury: "no" }) } };
  };

  test(`${id}: an NPC walks up, attacks and ends its turn, once for a double click`, async ({ harness }) => {
    const { gm, player } = await sitDown(harness, [foe({ at: [4, 3] }), calm({ at: [6, 3] })]);
    await loadDice(gm, miss);
    await turnOf(gm, "Orc");
    await crowd(gm, "turn").dblclick();
    await turnOf(player, "Ann");
    await expect(gm.locator("[data-crowd]")).toHaveCount(0);
    await expect(player.locator("[data-crowd]")).toHaveCount(0);
    expect(await attackers(gm)).toEqual(["Orc"]);
    expect(await exchangesOf(gm, "endTurn")).toHaveLength(1);
    expect(await gm.evaluate(() => canvas.scene.tokens.getName("Orc").x)).toBe(500);
  });

  test(`${id}: a group waits for the player's defence, and can be stopped and undone`, async ({ harness }) => {
    const pair = [5, 7].map((x) => foe({ name: `Orc ${x}`, at: [x, 3], initiative: 30 }));
    const { gm, player } = await sitDown(harness, [...pair, hero({ at: [6, 3] })]);
    const first = await current(gm);
    await loadDice(gm, hit);
    await expect(crowd(gm, "group")).toHaveText("Whole group (2)");
    await crowd(gm, "group").click();
    await expect(prompt(player).locator(".dw-option").first()).toBeVisible();
    await expect(crowd(gm, "stop")).toHaveText("Stop (2 turns to go)");
    await crowd(gm, "stop").click();
    await choose(player, "dodge");
    await expect.poll(() => attackers(gm)).toEqual([first]);
    await harness.network.quiet();
    expect(await current(gm)).toBe(first);
    await gm.getByRole("button", { name: "Undo" }).last().click();
    await expect.poll(() => attackers(gm)).toEqual([]);
  });

  test(`${id}: the selected NPCs each play when their turn comes @once`, async ({ harness }) => {
    const [orc, imp, elf] = [
      ["Orc", 5, 3],
      ["Imp", 7, 3],
      ["Elf", 6, 2],
    ].map(([name, ...at]) => foe({ name, at }));
    const { gm, player } = await sitDown(harness, [orc, calm({ at: [6, 3] }), imp, elf]);
    await loadDice(gm, miss);
    await gm.evaluate(() => {
      for (const name of ["Imp", "Orc"]) canvas.scene.tokens.getName(name).object.control({ releaseOthers: false });
    });
    await (await openTab(gm, "combat")).locator("[data-crowd=selected]").click();
    await turnOf(player, "Ann");
    await expect(gm.locator("#combat [data-crowd=stop]")).toHaveText("Stop (1 turn to go)");
    await endTurn(player);
    await turnOf(gm, "Elf");
    await expect(crowd(gm, "turn")).toBeVisible();
    expect([...new Set(await attackers(gm))]).toEqual(["Orc", "Imp"]);
  });

  test(`${id}: one selected NPC waits for its turn, and then plays it @once`, async ({ harness }) => {
    const { gm, player } = await sitDown(harness, [calm({ at: [6, 3] }), foe({ at: [5, 3] })]);
    await loadDice(gm, miss);
    await gm.evaluate(() => canvas.scene.tokens.getName("Orc").object.control());
    await (await openTab(gm, "combat")).getByRole("button", { name: "Selected (1)" }).click();
    await endTurn(player);
    await expect.poll(() => gm.evaluate(() => game.combat.round)).toBe(2);
    expect(await attackers(gm)).toEqual(["Orc"]);
  });

  test(`${id}: all the NPCs play round a player's turn, and their round can be undone`, async ({ harness }) => {
    const [orc, imp] = [foe({ at: [4, 3] }), foe({ name: "Imp", at: [7, 3] })];
    const { gm, player } = await sitDown(harness, [orc, calm({ at: [6, 3] }), imp]);
    const states = () => Promise.all(["Orc", "Ann", "Imp"].map((name) => stateOf(gm, name)));
    const done = () =>
      gm.evaluate(
        () => game.messages.contents.filter(({ id }) => game.system.api.exchange(id)?.status === "done").length,
      );
    const before = await states();
    await loadDice(gm, miss);
    await expect(crowd(gm, "round")).toHaveText("All NPCs (2)");
    await crowd(gm, "round").click();
    await turnOf(player, "Ann");
    expect(await attackers(gm)).toEqual(["Orc"]);
    await endTurn(player);
    await expect.poll(() => gm.evaluate(() => game.combat.round)).toBe(2);
    await expect(crowd(gm, "turn")).toBeVisible();
    expect(await attackers(gm)).toEqual(["Orc", "Imp"]);

    // The card that began the fight stays.
    for (let left = await done(); left > 1; left--) {
      await gm.locator("#chat").getByRole("button", { name: "Undo" }).last().click();
      await expect.poll(done).toBe(left - 1);
    }
    await harness.network.quiet();
    expect(await states()).toEqual(before);
    expect(await gm.evaluate(() => [game.combat.round, canvas.scene.tokens.getName("Orc").x])).toEqual([1, 400]);
  });

  test(`${id}: with no map, an NPC fights another, whose questions the policy answers @once`, async ({ join }) => {
    const gm = await join("gm");
    const { system, ...guard } = foe({ name: "Guard" });
    const asking = {
      ...guard,
      system: { ...system, orders: always({ defence: "ask" }) },
      prototypeToken: { disposition: 1 },
    };
    const ann = { ...calm(), ownership: { [userId("player")]: 3 }, prototypeToken: { disposition: 0 } };
    await gm.evaluate(
      async (fighters) => {
        const actors = await Actor.createDocuments(fighters);
        const combat = await Combat.create({ active: true });
        const seats = actors.map(({ id }, index) => ({ actorId: id, initiative: 20 - index }));
        await combat.createEmbeddedDocuments("Combatant", seats);
        await combat.startCombat();
      },
      [foe(), ann, asking],
    );
    await loadDice(gm, hit);
    await crowd(gm, "turn").click();
    await expect.poll(() => current(gm)).toBe("Ann");
    const defences = await gm.evaluate(() =>
      game.messages.contents
        .flatMap(({ id }) => game.system.api.exchange(id)?.asked ?? [])
        .filter(({ purpose, kind }) => purpose === "defence" && kind === "choice")
        .map(({ who }) => fromUuidSync(who).name),
    );
    expect(defences).toEqual(["Guard"]);
  });
}

test("the death of a player's character waits for the GM, and the fallen are left alone @once", async ({ harness }) => {
  const maul = { name: "Maul", type: "d100Weapon", system: { damage: "1d10+90", hand: "right" } };
  const pair = [5, 7].map((x) => d100Foe({ name: `Orc ${x}`, at: [x, 3], initiative: 30, items: [maul] }));
  const ann = fencer({ at: [6, 3], system: { orders: always({ defence: "none", ignoreInjury: "no" }) } });
  const { gm } = await sitDown(harness, [...pair, ann]);
  await loadDice(gm, [0.1]);
  await crowd(gm, "group").click();
  await expect(prompt(gm).locator(".dw-questions-mine [data-option=no]")).toBeVisible();
  await harness.network.quiet();
  expect((await stateOf(gm, "Ann")).dead).toBe(false);
  await choose(gm, "no");
  await expect(gm.locator("[data-crowd=stop]")).toHaveCount(0);
  expect((await stateOf(gm, "Ann")).dead).toBe(false);
  expect(await attackers(gm)).toHaveLength(1);
});

test.describe(() => {
  test.use({ sandbox: { seed: true, language: "en" } });

  for (const id of Object.keys(RULESETS)) {
    test(`${id}: the starter fight's NPCs play a round for one click @once`, async ({ join }) => {
      test.slow();
      const gm = await join("gm");
      await visit(gm, id);
      await seedDice(gm, 7);
      const tracker = await openTab(gm, "combat");
      await tracker.locator("[data-action=startCombat]").click();
      await tracker.locator("[data-crowd=round]").click();
      // The heroes take the first answer to each question, and pass their turns.
      const standBy = async () => {
        const { api } = game.system;
        const { round, combatant } = game.combat;
        const [open] = api.openExchanges();
        const isHero = (actor) => !actor || actor.type.endsWith("Character");
        if (open?.question && (open.question.gm || isHero(fromUuidSync(open.question.who))))
          await api.answer(open.id, open.question.key, open.question.options[0].id);
        else if (!open && round === 1 && isHero(combatant.actor))
          await api.submit({ action: "endTurn", actor: combatant.actor.uuid });
        return round;
      };
      await expect.poll(() => gm.evaluate(standBy), { timeout: 200_000, intervals: [200] }).toBe(2);
      await expect(gm.locator("[data-crowd=stop]")).toHaveCount(0);
      expect((await attackers(gm)).length).toBeGreaterThan(0);
    });
  }
});
