/** The measures that need the built system in a browser. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import config from "../../playwright.config.ts";
import { call } from "../browser/duel.ts";
import { choose, d100Foe, d100Hero, d100Sword } from "../browser/fighting.ts";
import { openSheet, openTab, targetToken } from "../browser/support/board.ts";
import { queueDice, seedDice } from "../browser/support/dice.ts";
import { Harness } from "../browser/support/harness.ts";
import { createFight } from "../browser/support/world.ts";
import { chatLog, longFight } from "./chat-log.ts";
import { interleaved, median, rounded, stopwatch, systemTime } from "./probes.ts";

const ROUNDS = 21;
const mail = { name: "Mail", type: "d100Armour", system: { protection: 3 } };

async function must(page, name, ...args) {
  const reply = await call(page, name, ...args);
  if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply)}`);
  return reply.exchange;
}

/** Ann, the player's, and an orc side by side; the rest of the crowd stands in rows below and acts later. */
async function fightOf(harness, size, scene = {}) {
  const gm = await harness.join("gm");
  const crowd = Array.from({ length: size - 2 }, (_, n) =>
    d100Foe({ name: `Pawn ${n}`, at: [n % 20, 3 + Math.floor(n / 20)], initiative: -n }),
  );
  const gear = { items: [d100Sword, mail] };
  const pair = [
    d100Hero({ ...gear, at: [1, 1], initiative: 20 }),
    d100Foe({ ...gear, at: [2, 1], initiative: 10, system: { class: "elite" } }),
  ];
  const { Ann, Orc } = await createFight(gm, [...pair, ...crowd], { scene: { width: 2000, height: 1400, ...scene } });
  await gm.evaluate(() => game.combat.startCombat().then(() => true));
  const strike = (action, by, on) => ({ action, actor: by.uuid, targets: [on.uuid] });
  return { harness, gm, Ann, Orc, strike };
}

/** A hit, a failed defence and a wound; undone afterwards, off the clock, so that each is the same. */
async function attackTimer({ harness, gm, Ann, Orc, strike }) {
  const time = await stopwatch(harness, gm);
  return async () => {
    let exchange;
    await queueDice(gm, 30, 99, 5, 7);
    const spent = await time(async () => (exchange = await must(gm, "submit", strike("singleAttack", Ann, Orc))));
    await must(gm, "undo", exchange);
    return spent;
  };
}

async function turnTimer({ harness, gm }) {
  const time = await stopwatch(harness, gm);
  return () => time(() => gm.evaluate(() => game.combat.nextTurn().then(() => true)));
}

/** The ratio is taken within each round: a shared machine changes speed, and two medians may fall on different sides of that. */
const compared = ([small, large]) => ({
  fromMs: rounded(median(small)),
  toMs: rounded(median(large)),
  ratio: rounded(median(large.map((spent, round) => spent / small[round])), 2),
});

/** First with the chat in the sidebar, then with the tracker. */
async function crowd(open) {
  const fights = [await fightOf(await open(), 20), await fightOf(await open(), 200)];
  const timed = async (timer) => compared(await interleaved(ROUNDS, await Promise.all(fights.map(timer))));
  const withChat = { crowdAttack: await timed(attackTimer), crowdTurn: await timed(turnTimer) };
  for (const { gm } of fights) await openTab(gm, "combat");
  return { ...withChat, trackerAttack: await timed(attackTimer), trackerTurn: await timed(turnTimer) };
}

/** A town of 500 huts and 50 foggy yards. The two stand in one yard, and the hut next to them gives cover. */
function town() {
  const walls = Array.from({ length: 500 }, (_, n) => [300 + 400 * (n % 25), 100 + 400 * Math.floor(n / 25)]).flatMap(
    ([x, y], n) => {
      const corners = [x, y, x + 200, y, x + 200, y + 200, x, y + 200, x, y];
      const marks = n % 5 === 0 && { sight: 0, flags: { "doomed-world": { cover: "half" } } };
      return [0, 2, 4, 6].map((at) => ({ c: corners.slice(at, at + 4), ...marks }));
    },
  );
  const regions = Array.from({ length: 50 }, (_, n) => ({
    name: `Yard ${n}`,
    shapes: [{ type: "rectangle", x: 1000 * (n % 10), y: 1600 * Math.floor(n / 10), width: 600, height: 600 }],
    behaviors: [
      { type: "modifyMovementCost", system: { difficulties: { walk: 2 } } },
      { type: "d100Zone", system: { surroundings: { fog: "yes" } } },
    ],
  }));
  return { walls, regions };
}

async function scenery(open) {
  const size = { width: 10_400, height: 8200 };
  const fights = [await fightOf(await open(), 2, size), await fightOf(await open(), 2, { ...size, ...town() })];
  return { sceneAttack: compared(await interleaved(ROUNDS, await Promise.all(fights.map(attackTimer)))) };
}

/** A flurry of three wounding hits, once by the player on the GM's creature and once the other way, with a question. */
async function exchange(open) {
  const { harness, gm, Ann, Orc, strike } = await fightOf(await open(), 2);
  const player = await harness.join("player");
  await seedDice(gm, 1);
  await gm.evaluate(
    async (uuids) => {
      const orders = [{ topic: "ignoreInjury", order: "no" }];
      for (const uuid of uuids) await fromUuidSync(uuid).update({ system: { orders, attributes: { melee: 60 } } });
      Hooks.on("renderActorSheetV2", ({ id }) => (globalThis.redraws[id] = (globalThis.redraws[id] ?? 0) + 1));
      globalThis.redraws = {};
    },
    [Ann.uuid, Orc.uuid],
  );
  for (const name of ["Ann", "Orc"]) await openSheet(gm, name);
  harness.network.disturb = (_, direction) => (direction === "down" ? { delay: 60 } : undefined);

  async function count(procedure) {
    await harness.network.quiet(500);
    harness.network.reset();
    await gm.evaluate(() => (globalThis.redraws = {}));
    await queueDice(gm, 10, 99, 5, 10);
    await procedure();
    await harness.network.quiet(500);
    return [harness.network.roundTrips, await gm.evaluate(() => Math.max(...Object.values(globalThis.redraws)))];
  }
  let id;
  const byPlayer = await count(async () => (id = await must(player, "submit", strike("flurry", Ann, Orc))));
  await must(gm, "undo", id);
  await gm.evaluate(() => game.combat.nextTurn().then(() => true));
  const onPlayer = await count(async () => {
    await must(gm, "submit", strike("flurry", Orc, Ann));
    await choose(player, "dodge");
  });
  return { roundTrips: Math.max(byPlayer[0], onPlayer[0]), sheetRedraws: Math.max(byPlayer[1], onPlayer[1]) };
}

/** From the call to the frame that shows the palette. Without odds, the palette is kept from finding their slots. */
async function palette(open) {
  const { gm, Ann } = await fightOf(await open(), 20);
  await targetToken(gm, "Orc");
  const opening = (withOdds, untilFilled) => () =>
    gm.evaluate(
      async ([uuid, withOdds, untilFilled]) => {
        await foundry.applications.instances.get("doomed-world-palette")?.close({ animate: false });
        await new Promise((resolve) => setTimeout(resolve, 200));
        const { querySelectorAll } = Element.prototype;
        Element.prototype.querySelectorAll = function (selector) {
          return selector === ".dw-odds" && !withOdds ? [] : querySelectorAll.call(this, selector);
        };
        const start = performance.now();
        await game.system.api.openPalette(uuid);
        await new Promise((resolve) => requestAnimationFrame(resolve));
        const shown = performance.now() - start;
        while (withOdds && !document.querySelector(".dw-odds[aria-busy=false] b"))
          await new Promise((resolve) => setTimeout(resolve, 1));
        while (document.querySelector(".dw-odds[aria-busy=true]"))
          await new Promise((resolve) => setTimeout(resolve, 1));
        Element.prototype.querySelectorAll = querySelectorAll;
        return untilFilled ? performance.now() - start : shown;
      },
      [Ann.uuid, withOdds, untilFilled],
    );
  const [bare, withOdds, filled] = await interleaved(ROUNDS, [opening(false), opening(true), opening(true, true)]);
  return { paletteOpening: compared([bare, withOdds]), paletteOddsMs: rounded(median(filled)) };
}

/** Brings a world up to 500 actors, and gives the finished card of an attack. */
async function age({ gm, Ann, Orc, strike }) {
  await queueDice(gm, 30, 99, 5, 7);
  const id = await must(gm, "submit", strike("singleAttack", Ann, Orc));
  const card = await gm.evaluate((id) => game.messages.get(id).toObject(), id);
  await gm.evaluate(async () => {
    const model = { ...game.actors.contents[0].toObject(), _id: undefined };
    await Actor.createDocuments(Array.from({ length: 500 - game.actors.size }, () => structuredClone(model)));
  });
  await must(gm, "undo", id);
  return card;
}

async function campaign(open) {
  const [young, old] = [await fightOf(await open(), 2), await fightOf(await open(), 2)];
  const card = await age(old);
  // Written straight into the saved world, since a page would draw each of them.
  await old.harness.restart();
  const file = join(old.harness.worldDir, "world.json");
  const saved = JSON.parse(readFileSync(file, "utf8"));
  const history = Array.from({ length: 10_000 }, (_, n) => {
    const _id = `history${String(n).padStart(9, "0")}`;
    return {
      ...card,
      _id,
      timestamp: card.timestamp - 10_000 + n,
      system: { ...card.system, record: card.system.record.replaceAll(card._id, _id) },
    };
  });
  saved.documents.ChatMessage.unshift(...history);
  writeFileSync(file, JSON.stringify(saved));
  await old.gm.close();
  const harness = await open({ world: old.harness.worldDir });
  const fights = [young, { ...old, harness, gm: await harness.join("gm") }];
  const starting =
    ({ harness, gm }) =>
    () =>
      systemTime(gm, () => harness.reload(gm).then(() => harness.network.quiet(500)));
  return {
    campaignStart: compared(await interleaved(ROUNDS, fights.map(starting))),
    campaignAttack: compared(await interleaved(ROUNDS, await Promise.all(fights.map(attackTimer)))),
  };
}

export const IN_BROWSER = { crowd, scenery, exchange, palette, campaign, chatLog, longFight };

/** Runs one of the above in a browser and worlds of its own. An error on any page spoils the measure. */
export async function inBrowser(measure) {
  const browser = await chromium.launch(config.use.launchOptions);
  const harnesses = [];
  try {
    const result = await measure(
      async (options) => harnesses[harnesses.push(await Harness.open(browser, options)) - 1],
    );
    const [error] = harnesses.flatMap(({ errors }) => errors);
    if (error) throw new Error(error);
    return result;
  } finally {
    for (const harness of harnesses) await harness.close();
    await browser.close();
  }
}
