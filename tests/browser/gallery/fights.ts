import { call } from "../duel.ts";
import {
  choose,
  d100Foe,
  d100Hero,
  dialog,
  endTurn,
  lastCard,
  mainAttack,
  palette,
  prompt,
  turnOf,
} from "../fighting.ts";
import { createFight, expect, openSheet, openTab, queueDice, targetToken } from "../support/index.ts";
import { closeWindows, type Scene, visit } from "./stage.ts";

const FIGHTS = {
  d100: { hero: "sellsword", foe: "bandit", blow: [18, 87, 45, 6], reply: [21, 93, 52, 6], gauge: "pain" },
  d20: { hero: "guardian", foe: "skeleton", blow: [16, 7], reply: [20, 3], gauge: "health" },
};

const closed = (window) => window.locator("[data-action=close]").click();

/** Answers each further question with its starred option. */
async function finish({ gm, harness }, card) {
  for (;;) {
    await harness.network.quiet();
    await expect(card).toHaveAttribute("data-status", /done|paused/);
    if ((await card.getAttribute("data-status")) === "done") return;
    const best = prompt(gm).locator(".dw-option:has(.dw-option-best)");
    await ((await best.count()) > 0 ? best : prompt(gm).locator(".dw-option")).first().click();
  }
}

/** Does something that makes a card, and gives that card. */
export async function cardOf(gm, procedure) {
  const before = await gm.locator("#chat .dw-card").count();
  await procedure();
  const card = gm.locator("#chat .dw-card").nth(before);
  await card.waitFor({ state: "attached" });
  return card;
}

/** Begins the starter fight with the hero and the foe beside them acting before the rest. */
async function begin({ gm, show }, ruleset, { foeFirst = false } = {}) {
  const names = await visit(gm, ruleset);
  const [hero, foe] = [names[FIGHTS[ruleset].hero], names[FIGHTS[ruleset].foe]];
  const first = foeFirst ? [foe, hero] : [hero, foe];
  await gm.evaluate(async (first) => {
    const all = game.combat.combatants.contents;
    const order = new Set([...first.map((name) => all.find((one) => one.name === name)), ...all]);
    const changes = [...order].map(({ id }, index) => ({ _id: id, initiative: 14 - index }));
    await game.combat.updateEmbeddedDocuments("Combatant", changes);
  }, first);
  const tracker = await openTab(gm, "combat");
  await show(`${ruleset}-tracker-before`, tracker);
  await tracker.locator("[data-action=startCombat]").click();
  await turnOf(gm, first[0]);
  return { hero, foe, tracker };
}

async function showPalette({ gm, show }, ruleset) {
  await expect(mainAttack(gm).locator(".dw-odds b").first()).toBeVisible();
  await show(`${ruleset}-palette`, palette(gm));
  for (const [index, group] of (await palette(gm).locator(".dw-palette-group").all()).entries()) {
    if ((await group.getAttribute("aria-expanded")) !== "true") await group.click();
    await expect(group).toHaveAttribute("aria-expanded", "true");
    await expect(palette(gm).locator(".dw-palette-list")).toHaveCount(1);
    await show(`${ruleset}-palette-${await group.getAttribute("data-group")}`, palette(gm), { alike: index > 1 });
  }
  await palette(gm).locator(".dw-palette-group[aria-expanded=true]").click();
}

/** The first enemy's turn, with a group that shares its initiative. */
export const crowd: Scene = async ({ gm, show, language }) => {
  const name = (n) => `${language === "ru" ? "Разбойник" : "Bandit"} ${n}`;
  const pawns = [5, 6, 7].map((x, n) => d100Foe({ name: name(n + 1), at: [x, 2], initiative: 9 }));
  await createFight(gm, [...pawns, d100Hero({ at: [6, 3], initiative: 1 })]);
  await gm.evaluate(async () => {
    await game.combat.startCombat();
    for (const token of canvas.tokens.placeables) if (token.actor === game.combat.combatant.actor) token.control();
  });
  await palette(gm).locator("[data-crowd=group]").waitFor();
  await show("crowd-palette", palette(gm));
  const tracker = await openTab(gm, "combat");
  await show("crowd-tracker", tracker);
  await queueDice(gm, 5);
  await tracker.locator("[data-crowd=group]").click();
  await prompt(gm).locator(".dw-option").first().waitFor();
  await show("crowd-playing", tracker);
  await tracker.locator("[data-crowd=stop]").click();
  await gm.evaluate(async () => {
    await game.system.api.cancel(game.messages.contents.at(-1).id);
    await game.combat.delete();
  });
  await openTab(gm, "chat");
};

async function showAmendments({ gm, show }, ruleset, card, hero) {
  await card.locator("[data-tool=post]").click();
  await show(`${ruleset}-post`, gm.locator(".dw-post"));
  await closed(gm.locator(".dw-post"));

  await card.locator("[data-tool=correct]").click();
  await show(`${ruleset}-correction`, gm.locator(".dw-correction"));
  await closed(gm.locator(".dw-correction"));

  await gm.evaluate(
    async ([name, gauge]) => {
      const actor = game.actors.getName(name);
      await actor.update({ [`system.${gauge}.value`]: actor.system[gauge].value + 1 });
    },
    [hero, FIGHTS[ruleset].gauge],
  );
  await card.locator("[data-tool=undo]").click();
  await show(`${ruleset}-overtaken`, gm.locator(".dw-overtaken"));
  await gm.locator(".dw-overtaken [type=submit]").click();
  await expect(card).toHaveAttribute("data-status", "undone");
  await show(`${ruleset}-card-undone`, card);
}

const fight =
  (ruleset): Scene =>
  async (stage) => {
    const { gm, show } = stage;
    const { blow, reply } = FIGHTS[ruleset];
    const { hero, foe, tracker } = await begin(stage, ruleset);
    await targetToken(gm, foe);
    await showPalette(stage, ruleset);
    await show(`${ruleset}-tracker`, tracker);
    await tracker.locator(".dw-tracker-tools button:has(.fa-cloud-moon)").click();
    await show(`${ruleset}-surroundings`, gm.locator(".dw-values"));
    await closed(gm.locator(".dw-values"));

    await openTab(gm, "chat");
    await show(`${ruleset}-card-start`, lastCard(gm));
    await mainAttack(gm).click({ button: "right" });
    await show(`${ruleset}-dialog`, dialog(gm));
    await queueDice(gm, ...blow);
    const hit = await cardOf(gm, () => dialog(gm).locator("[type=submit]").click());
    await finish(stage, hit);
    await show(`${ruleset}-card-hit`, hit);

    await endTurn(gm);
    await turnOf(gm, foe);
    await targetToken(gm, hero);
    await queueDice(gm, ...reply);
    const wound = await cardOf(gm, () => mainAttack(gm).click());
    await expect(prompt(gm).locator(".dw-odds b").first()).toBeVisible();
    await show(`${ruleset}-question`, prompt(gm));
    await show(`${ruleset}-card-paused`, wound);
    await choose(gm, "dodge");
    await finish(stage, wound);
    await wound.locator("summary").first().click();
    await show(`${ruleset}-card-wound`, wound);
    await showAmendments(stage, ruleset, wound, hero);

    await gm.evaluate(() => game.settings.set("doomed-world", "manualDice", true).then(() => true));
    const typed = await cardOf(gm, () => mainAttack(gm).click());
    await show(`${ruleset}-real-dice`, prompt(gm).filter({ has: gm.locator(".dw-question-dice") }));
    await typed.locator("[data-tool=cancel]").click();
    await expect(typed).toHaveAttribute("data-status", "cancelled");
    await show(`${ruleset}-card-cancelled`, typed, { alike: true });
    await gm.evaluate(async () => {
      await game.settings.set("doomed-world", "manualDice", false);
      await game.combat.delete();
    });
  };

export const d100Fight = fight("d100");
export const d20Fight = fight("d20");

/** A name that takes three lines, in each place where a fight shows one, and the cards that only say how they stand. */
export const oddities: Scene = async (stage) => {
  const { gm, show, harness, language, theme } = stage;
  const name = "Всеволод Твердиславич, сотник Чернолесья";
  const placed = await createFight(gm, [d100Foe({ initiative: 9 }), d100Hero({ name, initiative: 1 })]);
  const player = await harness.join("player", { language, theme });
  const tracker = await openTab(gm, "combat");
  await tracker.locator("[data-action=startCombat]").click();
  await turnOf(gm, "Orc");
  await targetToken(gm, name);
  await expect(palette(gm)).toContainText(name);
  await show("long-palette", palette(gm), { alike: true });
  await queueDice(gm, 30, 5);
  const blow = await cardOf(gm, () => mainAttack(gm).click());
  await expect(blow).toHaveAttribute("data-status", "paused");
  await show("question-awaited", prompt(gm));
  await show("tracker-awaited", tracker);
  await show("long-question", prompt(player).filter({ has: player.locator(".dw-option") }), { alike: true });
  await show("card-of-a-player", lastCard(player));

  await openTab(gm, "chat");
  const queued = await cardOf(gm, () => call(gm, "submit", { action: "endTurn", actor: placed.Orc.uuid }));
  await show("card-queued", queued, { alike: true });
  await choose(player, "dodge");
  await turnOf(player, name);
  await show("card-turn", lastCard(gm));
  await player.close();
  await gm.evaluate(() => game.combat.delete().then(() => true));
};

/** The whole screen at once, for the README. It needs a world in which nobody has fought. */
export const overview: Scene = async (stage) => {
  const { gm, show } = stage;
  await gm.setViewportSize({ width: 1800, height: 900 });
  await gm.evaluate(() => game.settings.set("doomed-world", "showWorking", false).then(() => true));
  const { hero, foe } = await begin({ gm, show: async () => {} }, "d100", { foeFirst: true });
  await openTab(gm, "chat");
  await targetToken(gm, hero);
  await queueDice(gm, ...FIGHTS.d100.reply);
  const wound = await cardOf(gm, () => mainAttack(gm).click());
  await choose(gm, "dodge");
  await finish(stage, wound);
  await endTurn(gm);
  await turnOf(gm, hero);
  await targetToken(gm, foe);
  await expect(mainAttack(gm).locator(".dw-odds b").first()).toBeVisible();
  await openSheet(gm, hero);
  await gm.evaluate(
    (name) => void game.actors.getName(name).sheet.setPosition({ left: 735, top: 100, width: 750 }),
    hero,
  );
  await gm.mouse.move(600, 200);
  await gm.mouse.down();
  await gm.mouse.move(260, 205, { steps: 2 });
  await gm.mouse.up();
  await show("fight", gm.locator("body"));
  await closeWindows(gm);
};
