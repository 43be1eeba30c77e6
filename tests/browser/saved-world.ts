import { readFileSync } from "node:fs";

import { readRecord } from "../../src/foundry/world/exchange-record.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { call, duel, expectStatus } from "./duel.ts";
import { expect } from "./support/index.ts";

export const fixture = (format) => `tests/fixtures/format-${format}`;

export const readWorld = (folder) => JSON.parse(readFileSync(`${folder}/world.json`, "utf8"));

export const recordsIn = (world) =>
  world.documents.ChatMessage.filter(({ type }) => type === "exchange").map(({ _id, system }) => ({
    ...readRecord(system.record),
    id: _id,
    status: system.status,
  }));

async function done(gm, command) {
  const reply = await call(gm, "submit", command);
  expect(reply).toMatchObject({ ok: true });
  await expectStatus(gm, reply.exchange, "done");
}

const MARKS = {
  d100: { action: "harm", options: { amount: 14 } },
  d20: { action: "injure" },
};

/** Adds what a GM's own rules and a campaign store: a beast under a condition, a shop, and abilities on each kind of item. */
const addOwnRules = (gm, id) =>
  gm.evaluate(async (id) => {
    const shipped = async (pack) =>
      (await game.packs.get(`doomed-world.${id}-${pack}-en`).getDocuments()).map((one) => one.toObject());
    const [actors, items] = [await shipped("actors"), await shipped("items")];
    const withTriggers = new Map(items.filter(({ system }) => system.triggers?.length).map((one) => [one.type, one]));
    await Item.createDocuments([...withTriggers.values()]);
    const { name, system } = withTriggers.get(`${id}Condition`);
    const wolf = actors.find(({ system }) => system.key === "wolf");
    wolf.system.borne = [{ key: system.key, name, turns: 2, modifiers: system.modifiers, triggers: system.triggers }];
    await Actor.createDocuments([wolf, actors.find(({ system }) => system.merchant)]);
  }, id);

/**
 * Plays a little of everything that the system stores. In each ruleset Imp is maimed and richer than his base actor,
 * Ann has taken one blow, and Orc's second waits for her defence.
 */
export async function playWorld(gm, harness) {
  for (const id of ["d100", "d20"]) {
    const fight = await duel(gm, id, { orc: { system: { money: 5 } } });
    await gm.evaluate(async (imp) => {
      const actor = fromUuidSync(imp);
      await actor.update({ system: { money: 12, notes: "<p>Должен Анне.</p>" } });
      await actor.items.contents[0].update({ system: { price: 9 } });
    }, fight.uuid("Imp"));
    await done(gm, { ...MARKS[id], targets: [fight.uuid("Imp")] });
    await done(gm, { action: "setStatus", targets: [fight.uuid("Imp")], options: { status: "prone", active: true } });
    const first = await fight.swing();
    await call(gm, "answer", first, (await call(gm, "exchange", first)).question.key, "none");
    await fight.expectBlows(gm, 1);
    await gm.evaluate((dice) => foundry.dice.terms.Die.queued.splice(0, Infinity, dice[0]), fight.dice);
    const second = await call(gm, "submit", { ...fight.command("Imp"), force: true, modifier: 30 });
    await expectStatus(gm, second.exchange, "paused");
    await addOwnRules(gm, id);
  }
  const types = RULESETS.flatMap(({ items }) => Object.keys(items));
  await gm.evaluate(async (types) => {
    const system = { description: "<p>Старая вещь.</p>", price: 3 };
    await Item.createDocuments(types.map((type) => ({ name: type, type, system })));
    await game.scenes.active.setFlag("doomed-world", "surroundings", { d20: { cover: true } });
    await game.settings.set("doomed-world", "houseRules", {
      d100: { knockoutMinutes: 5 },
      d20: { reach: { melee: 2 } },
    });
    const fighters = game.actors.filter(({ type }) => type === "d20Character").map(({ uuid }) => uuid);
    const request = { ruleset: "d20", fighters, options: '{"trait":"per"}', mode: "public" };
    await ChatMessage.create({ type: "request", system: request, content: "<div></div>" });

    const { CompendiumCollection } = foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ type: "Actor", label: "Reserve" });
    const items = [{ name: "Axe", type: "d20Weapon", system: { price: 4 } }];
    await Actor.create({ name: "Sentry", type: "d20Npc", system: { money: 8 }, items }, { pack: pack.collection });
    await pack.configure({ locked: true });
  }, types);
  await harness.network.quiet();
}
