import { BREAKAGES, installBreaker } from "./breakages.ts";
import { duel } from "./duel.ts";
import { expect, openTab, test } from "./support/index.ts";

async function open(gm) {
  await (await openTab(gm, "settings")).locator("[data-action=configure]").click();
  await gm.locator('[data-key="doomed-world.selfcheck"]').click();
  await expect(gm.locator("#dw-selfcheck")).toBeVisible();
}

async function start(gm) {
  await open(gm);
  await gm.locator("#dw-selfcheck [data-action=run]").click();
}

async function reportOf(gm) {
  await expect(gm.locator("#dw-selfcheck [data-action=copy]")).toBeEnabled({ timeout: 100_000 });
  return (await gm.locator("#dw-selfcheck pre").textContent()).split("\n");
}

/** The probe of a wall's side needs one on the scene in view. */
const buildOneWayWall = (gm) =>
  gm.evaluate(() => canvas.scene.createEmbeddedDocuments("Wall", [{ c: [100, 100, 300, 200], dir: 1 }]).then(Boolean));

const failures = (report) => report.filter((line) => line.startsWith("✗"));

const worldOf = (page) =>
  page.evaluate(() => ({
    documents: ["actors", "items", "scenes", "combats", "messages", "journal"].map((name) => game[name].toObject()),
    packs: [...game.packs.keys()],
    time: game.time.worldTime,
    viewed: [canvas.scene.id, game.combat.id],
  }));

test("the self-check passes beside a running fight, unseen, and leaves the world as it was", async ({
  join,
  harness,
}) => {
  const [gm, player] = [await join("gm"), await join("player")];
  await duel(gm, "d100");
  await buildOneWayWall(gm);
  await harness.network.quiet();
  const before = await worldOf(gm);
  await player.evaluate(() => {
    globalThis.seen = [];
    Hooks.on("createChatMessage", (message) => message.visible && globalThis.seen.push(message.id));
    Hooks.on("canvasReady", () => globalThis.seen.push("a scene"));
  });
  await start(gm);
  const report = await reportOf(gm);
  expect(failures(report)).toEqual([]);
  expect(report[0]).toMatch(/^doomed-world \d+\.\d+\.\d+ \(\d+\), Foundry 1[34]\./);
  // The book's figures for these dice are worked out in duel.ts.
  expect(report).toContain("✓ d100: an attack and an answer — pain 0 → 3");
  expect(report).toContain("✓ d20: an attack and an answer — health 30 → 20");
  expect(report.filter((line) => line.includes(" Foundry: "))).toEqual(
    Object.keys(BREAKAGES).map((name) =>
      name === "dice configuration"
        ? `? Foundry: ${name} — not tried: save Foundry’s dice configuration first`
        : `✓ Foundry: ${name}`,
    ),
  );
  const [types, packs] = await gm.evaluate(() => [
    ["Actor", "Item"].flatMap((name) => Object.keys(game.system.documentTypes[name])),
    game.system.packs.map(({ name }) => name),
  ]);
  for (const type of types) expect(report).toContain(`✓ Sheet ${type}`);
  for (const pack of packs) expect(report.join("\n")).toContain(`✓ Compendium ${pack} — `);
  await harness.network.quiet();
  expect(await worldOf(gm)).toEqual(before);
  expect(await player.evaluate(() => globalThis.seen)).toEqual([]);
});

test("it reports planted faults, and clears up after them and after an interrupted run @once", async ({
  join,
  harness,
}) => {
  const gm = await join("gm");
  await duel(gm, "d20");
  await harness.network.quiet();
  const before = await worldOf(gm);
  await gm.evaluate(() => {
    Hooks.on("doomed-world.openExchanges", () => {
      // The run hangs here, with its first attack waiting for an answer.
      if (game.system.api.openExchanges().some(({ status }) => status === "paused")) {
        ChatMessage.implementation.updateDocuments = () => new Promise(() => (globalThis.stuck = true));
      }
    });
  });
  await start(gm);
  await gm.waitForFunction(() => globalThis.stuck, null, { timeout: 60_000 });
  expect(await gm.evaluate(() => game.scenes.size)).toBe(2);
  await harness.reload(gm);
  await expect.poll(() => worldOf(gm), { timeout: 15_000 }).toEqual(before);

  await gm.evaluate(async () => {
    Hooks.on("preUpdateActor", (_actor, changes) => !changes.system?.health);
    game.packs.get("doomed-world.d20-items-ru").getDocuments = () => Promise.reject(new Error("<b>torn</b>"));
    await game.settings.set("doomed-world", "manualDice", true);
  });
  await start(gm);
  const report = await reportOf(gm);
  expect(failures(report)).toEqual([
    "✗ Compendium d20-items-ru — Error: <b>torn</b>",
    expect.stringMatching(/^✗ d20: an attack and an answer — Error: /),
  ]);
  expect(report).toContain("✓ d100: an attack and an answer — pain 0 → 3");
  await expect(gm.locator("#dw-selfcheck [role=status]")).toContainText("failed: 2");
  await harness.network.quiet();
  expect(await worldOf(gm)).toEqual(before);
});

test("each probe fails when Foundry differs, and a reload among them leaves nothing @once", async ({
  join,
  harness,
}) => {
  test.slow();
  const gm = await join("gm");
  await duel(gm, "d20");
  await buildOneWayWall(gm);
  const other = await join("gm2");
  await harness.network.quiet();
  const before = await worldOf(gm);
  await open(gm);
  await gm.evaluate(installBreaker);
  const run = (names) => `foundry.applications.instances.get("dw-selfcheck").run(${JSON.stringify(names)})`;
  for (const [name, breakage] of Object.entries(BREAKAGES)) {
    const results = await gm.evaluate(`withBreakage(${breakage}, () => ${run([name])})`);
    expect
      .soft(
        results.filter(({ mark }) => mark !== "✓"),
        name,
      )
      .toEqual([{ name: `Foundry: ${name}`, mark: "✗", detail: `Error: did not hold: ${name}` }]);
  }
  await gm.evaluate(() => game.settings.set("core", "diceConfiguration", { default: "" }));
  expect(await gm.evaluate(run(["dice configuration"]))).toContainEqual({
    name: "Foundry: dice configuration",
    mark: "✓",
    detail: "",
  });

  // The run hangs with its compendium made and the clock a second ahead.
  await gm.evaluate(() => {
    const { advance } = game.time;
    game.time.advance = (step) => advance(step).then(() => new Promise(() => (globalThis.stuck = true)));
  });
  await gm.evaluate(`void ${run(["world compendium", "world clock"])}`);
  await gm.waitForFunction(() => globalThis.stuck);
  await harness.reload(other);
  // Another GM, on loading, waits 1.5 s for the roll call and then leaves a live run alone.
  await other.waitForTimeout(2000);
  expect(await other.evaluate(() => [game.time.worldTime, game.packs.has("world.dw-selfcheck")])).toEqual([
    before.time + 1,
    true,
  ]);
  await harness.reload(gm);
  await expect.poll(() => worldOf(gm), { timeout: 15_000 }).toEqual(before);
});
