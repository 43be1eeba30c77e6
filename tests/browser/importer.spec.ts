import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";

import { createFight, expect, openTab, queueDice, sourceOf, test } from "./support/index.ts";

async function openImporter(gm) {
  await openTab(gm, "compendium");
  await gm.locator(".dw-open-importer").click();
  return gm.locator(".dw-importer");
}

async function importCells(importer, cells, counts) {
  await importer.locator("textarea").fill(cells);
  await expect(importer.locator("footer")).toContainText(counts);
  await importer.locator("[data-do=import]").click();
  await expect(importer.locator(".dw-notice.dw-good")).toContainText(counts);
}

const worldPacks = (gm) =>
  gm.evaluate(() => {
    const packs = game.packs.filter(({ metadata }) => metadata.packageType === "world");
    return Promise.all(packs.map(async (pack) => (await pack.getDocuments()).map((item) => item.toObject())));
  });

test("a GM imports a file, exports it, imports it changed and refreshes the carried copies", async ({ join }) => {
  const gm = await join("gm");
  const importer = await openImporter(gm);
  const choosing = gm.waitForEvent("filechooser");
  await importer.getByRole("button", { name: "Choose a file…" }).click();
  await (await choosing).setFiles("examples/marsh-pack/d100-weapons.csv");
  await expect(importer.locator("tbody tr")).toHaveCount(3);
  expect(await worldPacks(gm)).toEqual([]);
  await importer.locator("[data-do=import]").click();
  await expect(importer).toContainText("Written to “Own items”. New: 3");
  const [[, spear]] = await worldPacks(gm);
  expect(spear).toMatchObject({ name: "Острога", type: "d100Weapon", system: { damage: "1d10+3", twoHanded: true } });

  await importer.getByRole("button", { name: "Export and templates" }).click();
  await importer.getByLabel("From").selectOption({ label: "Own items" });
  await expect(importer).toContainText("3 entries");
  const downloading = gm.waitForEvent("download");
  await importer.getByRole("button", { name: "Download" }).click();
  const buffer = readFileSync(await (await downloading).path());
  await importer.locator("nav [value=import]").click();
  await importer.locator("input[type=file]").setInputFiles({ name: "a.xlsx", mimeType: "", buffer });
  await expect(importer.locator("footer")).toContainText("New: 0, changed: 0, same: 3");

  const carried = (wear) => [{ ...spear, system: { ...spear.system, wear, hand: "right" } }];
  const { Ann, Orc } = await createFight(gm, [
    { name: "Ann", type: "d100Character", linked: true, items: carried(3) },
    { name: "Orc", type: "d100Npc", linked: false },
  ]);
  await gm.evaluate(
    async ([uuid, items]) => void (await (await fromUuid(uuid)).createEmbeddedDocuments("Item", items)),
    [Orc.uuid, carried(7)],
  );
  await importCells(importer, "Name\tDamage\nОстрога\t2d10", "New: 0, changed: 1, same: 0");
  expect((await worldPacks(gm)).map((items) => items.length)).toEqual([3]);
  await expect(importer.locator(".dw-importer-copies li")).toHaveText([
    /Ann: Острога\s+Damage: 1d10\+3 → 2d10/,
    /Orc \(Arena\): Острога/,
  ]);
  expect((await sourceOf(gm, Ann.uuid)).items[0].system.damage).toBe("1d10+3");

  await importer.getByRole("button", { name: "Refresh the copies" }).click();
  await expect(importer).toContainText("Copies refreshed: 2.");
  await expect(importer.locator(".dw-importer-copies")).toHaveCount(0);
  expect((await sourceOf(gm, Ann.uuid)).items).toMatchObject([
    { system: { damage: "2d10", wear: 3, hand: "right", price: 8 } },
  ]);
  expect((await sourceOf(gm, Orc.uuid)).items).toMatchObject([{ system: { damage: "2d10", wear: 7 } }]);
  expect((await sourceOf(gm, `Actor.${Orc.actorId}`)).items).toEqual([]);
});

test("a refresh changes only imported columns of ticked copies, and is undone with its import @once", async ({
  join,
}) => {
  const gm = await join("gm");
  const dagger = await gm.evaluate(async () => {
    const items = await game.packs.get("doomed-world.d100-items-en").getDocuments();
    return items.find(({ system }) => system.key === "dagger").toObject();
  });
  const { Ann, Bob, Cat } = await createFight(
    gm,
    [dagger, { ...dagger, name: "Silver fang", system: { ...dagger.system, price: 99 } }, dagger].map((item, at) => ({
      name: ["Ann", "Bob", "Cat"][at],
      type: "d100Character",
      linked: true,
      items: [item],
    })),
    { combat: false },
  );
  const held = () => Promise.all([Ann, Bob, Cat].map(async ({ uuid }) => (await sourceOf(gm, uuid)).items[0]));
  const before = (await held()).map(({ name, system }) => ({ name, system }));
  const importer = await openImporter(gm);
  await importCells(importer, "Name\tDamage\tPrice\nDagger\t3d10\t1", "New: 1");
  await importer.getByLabel("Cat: Dagger").uncheck();
  await expect(importer).toContainText("Keeps its own: Name · Price");
  await importer.getByRole("button", { name: "Refresh the copies (2)" }).click();
  await expect(importer).toContainText("Copies refreshed: 2.");
  expect(await held()).toMatchObject([
    { system: { ...before[0].system, damage: "3d10", price: 1 } },
    { name: "Silver fang", system: { ...before[1].system, damage: "3d10" } },
    before[2],
  ]);

  await importer.getByRole("button", { name: "Undo the import" }).click();
  await expect(gm.getByText("The import is undone.")).toBeVisible();
  expect(await held()).toMatchObject(before);
  expect(await worldPacks(gm)).toEqual([[]]);
});

test("a GM explains unknown words, imports creatures, and later finds them where they are", async ({ join }) => {
  const gm = await join("gm");
  let importer = await openImporter(gm);
  await importCells(importer, "Name\tDamage\nPick\t1d10", "New: 1");
  const bestiary = "Name\tClass\tDamage type\nTusk\tbig\tpiercing\n\nName\tHP\tMight\tGear\nBoar\t20\t6\tTusk; Dagger";
  await importer.locator("textarea").fill(bestiary);
  await importer.getByLabel("“big” under “Class”").selectOption("Heavy");
  await importer.getByLabel("The column “Might”").selectOption("Strength");
  await importer.getByLabel("Into the compendium").selectOption("");
  await importer.locator("[name=labelItem]").fill("Second");
  await expect(importer.locator("footer")).toContainText("New: 2");
  await importer.locator("[data-do=import]").click();
  await expect(importer).toContainText("Written to “Second”, “Own creatures”.");
  const boar = async () => (await worldPacks(gm)).flat().find(({ name }) => name === "Boar");
  expect(await boar()).toMatchObject({
    system: { health: { value: 20 }, attributes: { str: 6 } },
    items: [{ name: "Tusk", system: { size: "heavy", held: "right" } }, { name: "Dagger" }],
  });

  await gm.reload();
  await gm.waitForFunction(() => globalThis.game?.ready);
  importer = await openImporter(gm);
  await importCells(
    importer,
    "Name\tPrice\nTusk\t3\n\nName\tHP\tGear\tSize\nBoar\t25\tFangs\tlarge",
    "New: 0, changed: 2",
  );
  expect((await worldPacks(gm)).map(({ length }) => length)).toEqual([1, 1, 1]);
  expect(await boar()).toMatchObject({
    system: { health: { value: 25 }, attributes: { str: 6 } },
    prototypeToken: { width: 2 },
    items: [{ name: "Fangs" }],
  });
  await importer.getByRole("button", { name: "Undo the import" }).click();
  await expect.poll(async () => (await boar()).items.map(({ name }) => name)).toEqual(["Tusk", "Dagger"]);
});

test("a bad file changes nothing, markup stays text, and a long import shows its progress @once", async ({ join }) => {
  const gm = await join("gm");
  await gm.evaluate(() => new (game.settings.menus.get("doomed-world.importer").type)().render(true).then(() => null));
  const importer = gm.locator(".dw-importer");
  const markup = "<img src=x onerror=console.error(1)>";
  await importer.locator("textarea").fill(`Name\tDamage\nAxe\t1d10\nBow\t${markup}`);
  await expect(importer.getByRole("alert")).toContainText(`Row 3, column B (Damage): “${markup}” is not a formula`);
  await expect(importer.locator("td.dw-bad")).toHaveText(markup);
  await expect(importer.locator("[data-do=import]")).toBeDisabled();
  expect(await worldPacks(gm)).toEqual([]);

  await importCells(importer, `Name\tDamage\tClass\tDescription\n${markup}\t4\tlight\t${markup} [[1d6]]`, "New: 1");
  const [[axe]] = await worldPacks(gm);
  const { Ann, Orc } = await createFight(
    gm,
    [
      { name: "Ann", type: "d20Character", items: [{ ...axe, system: { ...axe.system, held: "right" } }] },
      { name: "Orc", type: "d20Npc", system: { orders: [{ topic: "defence", order: "best" }] } },
    ],
    { combat: false },
  );
  await queueDice(gm, 15, 5);
  await gm.evaluate(
    ([actor, target]) => game.system.api.submit({ action: "strike", actor, targets: [target] }),
    [Ann.uuid, Orc.uuid],
  );
  await expect(gm.locator(".chat-message").last()).toContainText(markup);
  const uuid = await gm.evaluate(async (actor) => (await fromUuid(actor)).items.contents[0].uuid, Ann.uuid);
  const sheet = await gm.evaluate(
    async (item) => (await (await fromUuid(item)).sheet.render({ force: true })).id,
    uuid,
  );
  await expect(gm.locator(`[id="${sheet}"]`)).toContainText(`${markup} [[1d6]]`);
  await expect(gm.locator("img[src=x]")).toHaveCount(0);
  await gm.evaluate(async (item) => void (await (await fromUuid(item)).sheet.close()), uuid);

  const rows = Array.from({ length: 1000 }, (_, at) => `Axe ${at},1d10\n`).join("");
  await importer
    .locator("input[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "", buffer: Buffer.from(`Name,Damage\n${rows}`) });
  await expect(importer).toContainText("And 940 more rows.");
  // The bar can come and go between two of Playwright's looks, so the page itself watches for it.
  await importer.evaluate((root) => {
    const look = () => (window.sawBar ||= root.querySelector("progress[max='1000']") !== null);
    new MutationObserver(look).observe(root, { subtree: true, childList: true, attributes: true });
  });
  await importer.locator("[data-do=import]").click();
  await expect(importer.locator(".dw-notice.dw-good")).toContainText("New: 1000", { timeout: 60_000 });
  expect(await gm.evaluate(() => window.sawBar)).toBe(true);
});

test.describe("a module made by `doomed-world pack`", () => {
  const out = mkdtempSync(joinPath(tmpdir(), "doomed-world-"));
  test.use({ sandbox: { modules: [joinPath(out, "marsh-pack")] } });
  test.beforeAll(
    () => void execFileSync(process.execPath, ["bin/doomed-world.js", "pack", "examples/marsh-pack", "--out", out]),
  );
  test.afterAll(() => rmSync(out, { recursive: true }));

  test("is fought with: its weapon fells, and its table maims", async ({ join }) => {
    const gm = await join("gm");
    const importer = await openImporter(gm);
    await importer.getByRole("button", { name: "Wound and injury tables" }).click();
    await importer.getByLabel(/\(d20\)/).check();
    await expect
      .poll(() => gm.evaluate(() => game.settings.get("doomed-world", "tablePacks")))
      .toEqual(["marsh-pack.d20-tables"]);

    const maul = await gm.evaluate(async () => {
      const items = await game.packs.get("marsh-pack.d20-items").getDocuments();
      return items.find(({ name }) => name === "Bog-iron maul").toObject();
    });
    const orders = (all) => Object.entries(all).map(([topic, order]) => ({ topic, order }));
    const { Ann, Orc } = await createFight(
      gm,
      [
        {
          name: "Ann",
          type: "d20Character",
          system: { baseDamage: 0, orders: orders({ zeroHealth: "maim", injuryChoice: "roll" }) },
          items: [{ ...maul, system: { ...maul.system, held: "both" } }],
        },
        { name: "Orc", type: "d20Npc", system: { health: { value: 12 }, orders: orders({ defence: "best" }) } },
      ],
      { combat: false },
    );
    // The maul's own 12 damage is the orc's health, and 12 on the module's table is its fever.
    await queueDice(gm, 15, 5, 12);
    await gm.evaluate(
      ([actor, target]) => game.system.api.submit({ action: "strike", actor, targets: [target] }),
      [Ann.uuid, Orc.uuid],
    );
    await expect
      .poll(async () => (await sourceOf(gm, Orc.uuid)).system)
      .toMatchObject({
        health: { value: 0 },
        state: "maiming",
        saves: { injury: { name: "Болотная лихорадка", healthLoss: 3 } },
      });
    await openTab(gm, "chat");
    await expect(gm.locator(".chat-message").last()).toContainText("Bog-iron maul");
  });
});
