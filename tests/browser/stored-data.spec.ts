import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

import { build } from "vite";

import { MIGRATIONS } from "../../src/foundry/world/migrations/steps.ts";
import { call, card, DUELS, expectStatus } from "./duel.ts";
import { fixture, playWorld, readWorld, recordsIn } from "./saved-world.ts";
import { expect, queueDice, test } from "./support/index.ts";

const FORMAT = MIGRATIONS.length + 1;
const SAVED = readdirSync("tests/fixtures").flatMap((name) => /^format-(\d+)$/.exec(name)?.slice(1).map(Number) ?? []);
const formatOf = (page) => page.evaluate(() => game.settings.get("doomed-world", "format"));

async function storedWorld(harness) {
  await harness.network.quiet();
  await harness.restart();
  return readWorld(harness.worldDir);
}

/** In each ruleset the paused blow lands as a second one, and both it and the first can be undone. */
async function playOn(gm, world) {
  for (const [id, { attack, dice, gauge, after }] of Object.entries(DUELS)) {
    const blows = recordsIn(world).filter(({ ruleset, command }) => ruleset === id && command.action === attack);
    const [finished, paused] = ["done", "paused"].map((wanted) => blows.find(({ status }) => status === wanted));
    const level = () =>
      gm.evaluate(([ann, gauge]) => fromUuidSync(ann).system[gauge].value, [paused.command.targets[0], gauge]);
    await queueDice(gm, ...dice.slice(paused.asked.filter(({ kind }) => kind === "dice").length));
    await call(gm, "answer", paused.id, paused.question.key, "none");
    await expectStatus(gm, paused.id, "done");
    expect(await level()).toBe(after(2));
    for (const blow of [paused, finished]) expect(await call(gm, "undo", blow.id)).toMatchObject({ ok: true });
    expect(await level()).toBe(after(0));
  }
}

test.describe("a world played in this build", () => {
  test.use({ generation: 13 });

  test("can be saved and played on @once", async ({ join, harness }) => {
    const gm = await join("gm");
    await playWorld(gm, harness);
    const world = await storedWorld(harness);
    await playOn(gm, world);
    if (!process.env.SAVE_FIXTURES) return;
    mkdirSync(fixture(FORMAT), { recursive: true });
    writeFileSync(`${fixture(FORMAT)}/world.json`, `${JSON.stringify(world)}\n`);
  });
});

/** The system's values in a document, and in all that it holds, as the steps since `format` should leave them. */
function ownValues(source, name, format, type = source.type) {
  const { system, flags } = structuredClone(source);
  const own = flags?.["doomed-world"];
  for (const step of MIGRATIONS.slice(format - 1)) {
    if (system) step.system?.(type, system);
    if (own) step.flags?.(name, own);
  }
  const held = (key, name) => source[key] && { [key]: source[key].map((one) => ownValues(one, name, format)) };
  return {
    ...(system && { system }),
    ...(own && { flags: { "doomed-world": own } }),
    ...held("items", "Item"),
    ...held("combatants", "Combatant"),
  };
}

/** A copy of a saved world, with its items and scenes in locked compendiums too. */
function withMorePacks(world, folder) {
  const [actors] = world.packs;
  const packOf = (type) => {
    const name = `old-${type.toLowerCase()}s`;
    const metadata = { ...actors.metadata, id: `world.${name}`, name, label: name, path: `packs/${name}`, type };
    return { ...actors, metadata, documents: structuredClone(world.documents[type]) };
  };
  const more = { ...world, packs: [...world.packs, packOf("Item"), packOf("Scene")] };
  mkdirSync(folder);
  writeFileSync(`${folder}/world.json`, JSON.stringify(more));
  return more;
}

for (const format of SAVED) {
  test.describe(`the saved world of format ${format}`, () => {
    test("opens whole", async ({ join, harness }, info) => {
      const worldDir = info.outputPath("world");
      const world = withMorePacks(readWorld(fixture(format)), worldDir);
      await harness.restart({ worldDir });
      const gm = await join("gm");
      await expect.poll(() => formatOf(gm)).toBe(FORMAT);
      const expectWhole = async (uuid, values) =>
        expect(await gm.evaluate(async (uuid) => (await fromUuid(uuid)).toObject(), uuid), uuid).toMatchObject(values);
      for (const name of ["Actor", "Item", "Scene", "Combat"]) {
        for (const source of world.documents[name])
          await expectWhole(`${name}.${source._id}`, ownValues(source, name, format));
      }
      for (const { metadata, documents } of world.packs) {
        for (const source of documents) {
          const values = ownValues(source, metadata.type, format);
          const tokens = source.tokens?.map(({ delta }) => (delta?.system ? { delta: { system: delta.system } } : {}));
          await expectWhole(`Compendium.${metadata.id}.${metadata.type}.${source._id}`, {
            ...values,
            ...(tokens && { tokens }),
          });
        }
      }
      for (const scene of world.documents.Scene) {
        for (const { _id, actorId, delta } of scene.tokens.filter(({ actorLink }) => !actorLink)) {
          const { type } = world.documents.Actor.find(({ _id }) => _id === actorId);
          const { items, ...values } = ownValues(delta, "Actor", format, type);
          await expectWhole(
            `Scene.${scene._id}.Token.${_id}.Actor.${actorId}`,
            items?.length ? { ...values, items } : values,
          );
        }
      }
      const rules = JSON.parse(world.documents.Setting.find(({ key }) => key === "doomed-world.houseRules").value);
      for (const step of MIGRATIONS.slice(format - 1)) step.houseRules?.(rules);
      expect(await gm.evaluate(() => game.settings.get("doomed-world", "houseRules"))).toEqual(rules);
      for (const { id } of recordsIn(world)) {
        await gm.locator(`#chat [data-message-id="${id}"]`).evaluate((message) => message.scrollIntoView());
        await expect(card(gm, id)).toHaveCount(1);
      }
      await expect(gm.locator("#chat .dw-request")).toContainText("Perception");
      await expect(gm.locator("#chat li.chat-message")).toHaveCount(world.documents.ChatMessage.length);
      await playOn(gm, world);
      // Imp's wound is a list, whose elements must match the old card's field for field.
      const marks = recordsIn(world).filter(({ command }) => ["harm", "injure", "setStatus"].includes(command.action));
      for (const { id } of marks.reverse()) expect(await call(gm, "undo", id)).toMatchObject({ ok: true });
    });
  });
}

/** A would-be next release: `money` becomes `coins` and `price` becomes `worth`, and all else is stamped. */
const NEXT = {
  "engine/common-fields.ts": (code) => code.replace("money:", "coins:").replace("price:", "worth:"),
  "engine/container.ts": (code) => code.replace("money:", "coins:"),
  "migrations/steps.ts": (code) => `${code}
    const rename = (data, from, to) => {
      if (from in data) data[to] = data[from];
      delete data[from];
    };
    MIGRATIONS.push({
      system: (type, system) => /Character|Npc|container/.test(type) ? rename(system, "money", "coins") : rename(system, "price", "worth"),
      flags: (name, flags) => (flags.stamp = name),
      exchange: (record) => (record.stamp = "exchange"),
      request: (system) => (system.modifier = 1),
      houseRules: (rules) => (rules.d100.knockoutMinutes = 6),
    });`,
};

async function buildNextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  const transform = (code, id) => Object.entries(NEXT).find(([file]) => id.endsWith(file))?.[1](code);
  await build({
    logLevel: "error",
    plugins: [{ name: "next-release", enforce: "pre", transform }],
    build: { outDir: `${folder}/scripts`, emptyOutDir: true, sourcemap: false },
  });
  return folder;
}

test.describe("the next release", () => {
  test("migrates everything despite interruptions, and this one then refuses the world @once", async ({
    harness,
  }, info) => {
    test.slow();
    harness.allowErrors(/Failed to initialize Actor|connection|WebSocket|newer/i);
    const latest = Math.max(...SAVED);
    const old = readWorld(fixture(latest));
    const torn = { _id: "torn000000000000", name: "Torn", type: "d20Npc", system: { state: "melted", money: 1 } };
    const garbled = { ...old.documents.ChatMessage[0], _id: "garbled000000000" };
    garbled.system = { ...garbled.system, record: "{" };
    const damaged = structuredClone(old);
    damaged.documents.Actor.push(torn);
    damaged.documents.ChatMessage.push(garbled);
    const worldDir = info.outputPath("world");
    mkdirSync(worldDir);
    writeFileSync(`${worldDir}/world.json`, JSON.stringify(damaged));
    await harness.restart({ worldDir, systemDir: await buildNextRelease(info.outputPath("next")) });

    // The GM drops out among the tokens, and then just as the compendium has been unlocked.
    const cutAt = (wanted) =>
      new Promise((done) => {
        harness.network.disturb = ({ operation }, direction, { tab }) => {
          if (direction !== "up" || !operation || !wanted(operation)) return;
          harness.network.disturb = undefined;
          done(harness.network.cutAfter({ url: () => `http://sandbox.test/?tab=${tab}` }, 1));
        };
      });
    let cut = cutAt(({ type }) => type === "Token");
    const gm = await harness.join("gm");
    await cut;
    cut = cutAt(({ entries }) => /"locked\\":false/.test(JSON.stringify(entries)));
    await harness.reload(gm);
    await cut;
    expect(await formatOf(gm)).toBe(latest);
    await harness.reload(gm);
    await expect.poll(() => formatOf(gm), { timeout: 60_000 }).toBe(FORMAT + 1);

    const report = gm.locator("#chat li.chat-message", { hasText: "Actor.torn000000000000" });
    await expect(report.locator("li")).toHaveText([/^Actor\.torn/, /^ChatMessage\.garbled/]);
    expect(await gm.evaluate(() => game.packs.get("world.reserve").locked)).toBe(true);
    await playOn(gm, old);

    await harness.network.quiet();
    await harness.restart({ systemDir: resolve("dist") });
    const { documents, packs } = readWorld(worldDir);
    expect(documents.Actor.pop()).toEqual(torn);
    expect(documents.ChatMessage).toContainEqual(garbled);
    const count = (data, key) => JSON.stringify(data).split(`"${key}":`).length - 1;
    const sheets = ({ Actor, Item, Scene }, packs) => [Actor, Item, Scene, packs];
    const [now, before] = [sheets(documents, packs), sheets(old.documents, old.packs)];
    expect([count(now, "money"), count(now, "price")]).toEqual([0, 0]);
    expect([count(now, "coins"), count(now, "worth")]).toEqual([count(before, "money"), count(before, "price")]);
    expect(documents.Item.find(({ type }) => type === "d100Weapon").system.worth).toBe(3);
    expect(packs[0].documents).toMatchObject([{ system: { coins: 8 }, items: [{ system: { worth: 4 } }] }]);
    for (const { tokens } of documents.Scene) {
      const deltaOf = (name) => tokens.find((token) => token.name === name).delta;
      expect(deltaOf("Imp")).toMatchObject({ system: { coins: 12 }, items: [{ system: { worth: 9 } }] });
      // What a token never changed still comes from its base actor.
      expect(deltaOf("Imp").system).not.toHaveProperty("attributes");
      expect(deltaOf("Orc").system ?? {}).not.toHaveProperty("coins");
    }
    const stamps = (list) => new Set(list.map(({ flags }) => flags["doomed-world"]?.stamp));
    expect(stamps(documents.Combat)).toEqual(new Set(["Combat"]));
    expect(stamps(documents.Combat.flatMap(({ combatants }) => combatants))).toContain("Combatant");
    expect(stamps(documents.Scene)).toContain("Scene");
    for (const { _id, type } of old.documents.ChatMessage) {
      const changed = type === "request" ? { modifier: 1 } : { record: expect.stringContaining('"stamp":"exchange"') };
      expect(documents.ChatMessage.find((one) => one._id === _id).system).toMatchObject({
        format: FORMAT + 1,
        ...changed,
      });
    }
    expect(documents.Setting.find(({ key }) => key.endsWith("houseRules")).value).toContain('"knockoutMinutes":6');

    await expect(gm.locator("#notifications")).toContainText("newer");
    const reply = await gm.evaluate(async () => {
      const [actor] = game.actors;
      await actor.update({ system: { money: 1 } });
      await game.settings.set("doomed-world", "houseRules", {});
      return game.system.api.submit({ action: "test", actor: actor.uuid });
    });
    expect(reply).toMatchObject({ ok: false, reason: { key: "migration.newer" } });
    await harness.network.quiet();
    expect(readFileSync(`${worldDir}/journal.jsonl`, "utf8")).toBe("");
  });
});
