import { call } from "../duel.ts";
import { d20Foe, d20Hero, turnOf, use } from "../fighting.ts";
import { aiming, drawing, moveLabel, pointAt } from "../map-display.ts";
import { createFight, expect, openTab, selectToken } from "../support/index.ts";
import { type Scene, visit } from "./stage.ts";

/** The aiming window, with an ally in the blast. */
export const aimedArea: Scene = async ({ gm, show, language }) => {
  const name = language === "ru" ? "Огненный шар" : "Fireball";
  const items = [{ name, type: "d20Spell", system: { area: 2, range: 10 } }];
  await createFight(gm, [d20Hero({ items }), d20Foe(), d20Hero({ name: "Bob" })], { combat: false });
  await gm.evaluate(() => {
    const { actor } = canvas.scene.tokens.getName("Ann");
    const click = new MouseEvent("click");
    void game.system.api.act(actor, "cast", { spell: actor.items.contents[0].id }, click);
  });
  await aiming(gm).locator(".dw-warning").first().waitFor();
  await show("aiming", aiming(gm));
  await gm.keyboard.press("Escape");
};

/** Begins the starter fight with those fighters first, and gives the names of its tokens. */
async function beginWith(gm, ruleset, keys) {
  const names = await visit(gm, ruleset);
  await gm.evaluate(async (keys) => {
    const rank = ({ actor }) => (keys.includes(actor.system.key) ? 30 - keys.indexOf(actor.system.key) : 1);
    const changes = game.combat.combatants.map((one) => ({ _id: one.id, initiative: rank(one) }));
    await game.combat.updateEmbeddedDocuments("Combatant", changes);
    await game.combat.startCombat();
  }, keys);
  await turnOf(gm, names[keys[0]]);
  await openTab(gm, "chat");
  return names;
}

const actorOf = (gm, name) => gm.evaluate((name) => canvas.scene.tokens.getName(name).actor.uuid, name);

/** The board itself, for the guides. It needs a world in which nobody has fought. */
export const board: Scene = async ({ gm, show, language }) => {
  const crypt = await beginWith(gm, "d20", ["mage"]);
  await gm.evaluate(async (name) => {
    const { actor } = canvas.scene.tokens.getName(name);
    if (actor.items.some(({ system }) => system.key === "fireball")) return;
    const packs = game.packs.filter(
      ({ documentName, collection }) => documentName === "Item" && /d20/.test(collection),
    );
    const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const spell = items.find(
      ({ system, name }) => system.key === "fireball" && /[а-я]/.test(name) === (game.i18n.lang === "ru"),
    );
    await actor.createEmbeddedDocuments("Item", [spell.toObject()]);
  }, crypt.mage);
  await use(gm, language === "ru" ? "Огненный шар" : "Fireball");
  await aiming(gm).waitFor();
  await pointAt(gm, crypt.ghoul, -1);
  await drawing(gm, "aim").locator("circle").first().waitFor();
  await show("map-aim", gm.locator("#board"), { pointing: true });
  await gm.keyboard.press("Escape");

  const road = await beginWith(gm, "d100", ["huntress", "sellsword"]);
  await call(gm, "submit", { action: "overwatch", actor: await actorOf(gm, road.huntress), aim: { bearing: 75 } });
  await turnOf(gm, road.sellsword);
  await gm.evaluate(
    (name) =>
      canvas.scene.tokens
        .getName(name)
        .actor.toggleStatusEffect("dead")
        .then(() => true),
    road.veteran,
  );
  await drawing(gm, "arcs").locator("polygon").waitFor();
  await selectToken(gm, road.sellsword);
  await pointAt(gm, road.sellsword);
  await gm.mouse.down();
  await expect(async () => {
    await pointAt(gm, road.friar, 1, 2);
    await moveLabel(gm).locator(".dw-move-provokes").first().waitFor({ timeout: 1000 });
  }).toPass({ timeout: 20_000 });
  await show("map-drag", gm.locator("#board"), { pointing: true });
  await gm.mouse.up();
};
