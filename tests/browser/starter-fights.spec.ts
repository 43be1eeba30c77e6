/** The world of `npm start`, played to the end of each fight with the modules switched on. */
import { cards, palette, played, turnOf } from "./fighting.ts";
import { visit } from "./gallery/stage.ts";
import {
  dragTokenThrough,
  expect,
  MOCK_MODULES,
  openTab,
  queueDice,
  seedDice,
  targetToken,
  test,
  userId,
} from "./support/index.ts";

test.use({ sandbox: { seed: true, language: "en", modules: MOCK_MODULES } });

/** The newcomer starts at `from`, by a wall, and walks 3 m round its end to stand beside `foe`. */
const STARTERS = {
  d100: { attack: "singleAttack", strength: "strength", from: [14, 5], corner: [0, 1], to: [2, 1], foe: "poacher" },
  d20: { attack: "strike", strength: "str", from: [14, 5], corner: [0, 2], to: [-1, 2], foe: "ghoul" },
};

async function createCharacter(gm, ruleset) {
  await (await openTab(gm, "actors")).getByRole("button", { name: "Create a character" }).click();
  const creator = gm.locator("#dw-creator-character");
  await creator.getByRole("button", { name: `${ruleset} rules` }).click();
  await creator.getByLabel("Name").fill("Olga");
  await creator.getByRole("button", { name: /Gear/ }).click();
  await creator.getByRole("button", { name: "Create", exact: true }).click();
  await expect(creator).toHaveCount(0);
}

/** Runs in the GM's page. Everyone steps up to an enemy and strikes, until one side is down. Gives who still stands. */
async function fightItOut(attack) {
  const { api } = game.system;
  const { combat } = game;
  const isDown = ({ actor: { system } }) =>
    system.dead || (system.down ?? "none") !== "none" || system.health?.value <= 0;
  const standing = () => combat.turns.map(({ token }) => token).filter((token) => !isDown(token));
  async function settle(reply) {
    for (let open; (open = api.openExchanges().find(({ question }) => question));) {
      const answered = await api.answer(open.id, open.question.key, open.question.options[0].id);
      if (!answered.ok) throw new Error(api.say(answered.reason));
    }
    return reply;
  }
  async function stepUp(token, foe) {
    if (Math.abs(token.x - foe.x) <= 100 && Math.abs(token.y - foe.y) <= 100) return;
    const around = [-100, 0, 100].flatMap((x) => [-100, 0, 100].map((y) => ({ x: foe.x + x, y: foe.y + y })));
    const free = around.find((spot) => !canvas.scene.tokens.some(({ x, y }) => x === spot.x && y === spot.y));
    if (free) await token.update(free);
  }
  await settle();
  for (let turns = 0; turns < 300; turns++) {
    const { token, actor } = combat.combatant;
    const sides = new Set(standing().map(({ disposition }) => disposition));
    if (sides.size < 2) return sides.size;
    const foe = standing().find(({ disposition }) => disposition !== token.disposition);
    if (!isDown(token)) {
      await stepUp(token, foe);
      const allowed = api.actions(actor, [foe.actor]).filter(({ refusal, limits }) => !refusal && !limits.length);
      const { action, options } = allowed.find((row) => row.action === attack) ?? {};
      if (action) await settle(await api.submit({ action, options, actor: actor.uuid, targets: [foe.actor.uuid] }));
    }
    await settle(await api.submit({ action: "nextTurn" }, { combat }));
  }
  throw new Error(`The fight goes on between ${standing().map(({ name }) => name)}`);
}

for (const [ruleset, { attack, strength, from, corner, to, foe }] of Object.entries(STARTERS)) {
  test(`a new character joins the ${ruleset} starter fight, and it is played to its end`, async ({ join }) => {
    test.slow();
    const [gm, player] = [await join("gm"), await join("player")];
    const names = await visit(gm, ruleset);
    await seedDice(gm, 7);
    await createCharacter(gm, ruleset);
    await gm.evaluate(
      async ([[x, y], owner]) => {
        const olga = game.actors.getName("Olga");
        await olga.sheet.close({ animate: false });
        await olga.update({ ownership: { [owner]: 3 } });
        const draft = await olga.getTokenDocument({ x: x * 100, y: y * 100 });
        const [{ id }] = await canvas.scene.createEmbeddedDocuments("Token", [draft]);
        const seat = { tokenId: id, sceneId: canvas.scene.id, actorId: olga.id, initiative: 99 };
        await game.combat.createEmbeddedDocuments("Combatant", [seat]);
      },
      [from, userId("player")],
    );
    await played(gm, [], async () => (await openTab(gm, "combat")).locator("[data-action=startCombat]").click());
    await turnOf(player, "Olga");

    await player.evaluate(() => {
      globalThis.legs = [];
      Hooks.on("moveToken", (_token, { passed }) =>
        legs.push(...passed.waypoints.map(({ x, y }) => [x / 100, y / 100])),
      );
    });
    await played(gm, [], () => dragTokenThrough(player, "Olga", [corner, to]));
    const route = [corner, to].map(([x, y]) => [from[0] + x, from[1] + y]);
    await expect.poll(() => player.evaluate(() => legs)).toEqual(route);

    // In d100 the bonus is the attribute's tens; in d20 it is the attribute itself.
    const stored = await player.evaluate((id) => game.actors.getName("Olga").system.attributes[id], strength);
    await player.evaluate(() => canvas.tokens.placeables.find(({ name }) => name === "Olga").control());
    await queueDice(player, 6);
    const chat = await openTab(player, "chat");
    await chat.locator("#chat-message").fill(`/r 1d10 + @bonus.${strength}`);
    await chat.locator("#chat-message").press("Enter");
    const bonus = ruleset === "d100" ? Math.floor(stored / 10) : stored;
    await expect(chat.locator(".dice-total").last()).toHaveText(String(6 + bonus));

    await player.evaluate(async () => {
      const command = `game.actors.getName("Olga").items.find(({ type }) => type.endsWith("Weapon")).use();`;
      await game.user.assignHotbarMacro(await Macro.create({ name: "Strike", type: "script", command }), 1);
    });
    await targetToken(player, names[foe]);
    await player.locator("#hotbar .slot").first().click();
    await expect
      .poll(() => player.evaluate(() => AutomatedAnimations.played))
      .toMatchObject([{ source: "Olga", targets: [names[foe]] }]);

    expect(await gm.evaluate(fightItOut, attack)).toBe(1);
    await (await openTab(gm, "combat")).locator("[data-action=endCombat]").click();
    await gm.locator(".dialog [data-action=yes]").click();
    await expect
      .poll(() =>
        gm.evaluate(async () => {
          // The GM is asked before a player's character dies of its wounds.
          const [{ id, question } = {}] = game.system.api.openExchanges();
          if (question) await game.system.api.answer(id, question.key, question.options[0].id);
          return game.combats.filter(({ scene }) => scene === canvas.scene).length;
        }),
      )
      .toBe(0);
    await expect(cards(player).last()).toContainText("The fight is over");
    await expect(palette(player)).toBeHidden();
  });
}

test("the starter scenes have cover, doors, zones and a burning lantern", async ({ join }) => {
  const gm = await join("gm");
  for (const [ruleset, regions] of [
    ["d100", 2],
    ["d20", 4],
  ]) {
    await visit(gm, ruleset);
    await expect(gm.locator("#board .region")).toHaveCount(regions);
    await expect(gm.getByRole("button", { name: "Door", pressed: true })).toHaveCount(1);
    // The scene's own light, and the lantern.
    await expect(gm.locator("#board [data-light-of]")).toHaveCount(2);
    const marked = () => canvas.scene.walls.some(({ flags }) => flags["doomed-world"]?.cover === "half");
    expect(await gm.evaluate(marked)).toBe(true);
  }
});
