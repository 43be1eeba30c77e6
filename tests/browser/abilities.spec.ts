import {
  d100Foe,
  d100Hero,
  d20Foe,
  d20Hero,
  endTurn,
  find,
  mainAttack,
  played,
  sitDown,
  stateOf,
  turnOf,
  use,
} from "./fighting.ts";
import { expect, openHud, openTab, targetToken, test } from "./support/index.ts";

const POISONED = "On a hit, target resists: Endurance, threshold: 15, apply: Venom, 3 turns";
const VENOM = "At the start of a turn: lose 2 Health";

async function openItem(page, find) {
  const id = await page.evaluate(`(async () => (await (${find}).sheet.render({ force: true })).id)()`);
  const sheet = page.locator(`[id="${id}"]`);
  await sheet.locator(".dw-mode").click();
  return sheet;
}

/** Each step names a control of the editor, and the option to choose or the text to type. */
async function build(page, sheet, steps, sentence) {
  await sheet.getByRole("button", { name: "Add an ability" }).click();
  const editor = page.locator(".dw-ability-editor");
  for (const [name, value] of steps) {
    const control = editor.locator(`[name="${name}"]`);
    if (await control.evaluate(({ localName }) => localName === "select")) await control.selectOption({ label: value });
    else await control.fill(value).then(() => control.press("Tab"));
  }
  await expect(editor.locator("[name=sentence]")).toHaveValue(sentence);
  await editor.getByRole("button", { name: "Save" }).click();
  await expect(sheet.locator(".dw-abilities")).toContainText(sentence);
  await sheet.locator("[data-action=close]").click();
}

/** 15 hits past a defence of 6 for 10 damage, a 3 fails the test of 15, and the venom then takes 2 each turn. */
async function poisonAndUndo(gm, player) {
  await turnOf(player, "Ann");
  await targetToken(player, "Orc");
  const untouched = await stateOf(gm, "Orc");
  const blow = await played(gm, [15, 6, 3], () => mainAttack(player).click());
  await expect
    .poll(() => stateOf(gm, "Orc"))
    .toMatchObject({
      health: { value: 20 },
      borne: [{ name: "Venom", turns: 3 }],
      statuses: [expect.stringContaining("d20-own-")],
    });
  await endTurn(player);
  await expect.poll(async () => (await stateOf(gm, "Orc")).health.value).toBe(18);
  await blow.getByRole("button", { name: "Undo" }).click();
  await gm.getByRole("button", { name: "Undo them too" }).click();
  await expect.poll(() => stateOf(gm, "Orc")).toEqual(untouched);
}

test("a GM builds a poisoned blade and its condition by forms alone, and it fights and undoes", async ({ harness }) => {
  const { gm, player } = await sitDown(harness, [d20Hero(), d20Foe()]);
  const venom = await openItem(gm, `await Item.implementation.create({ name: "Venom", type: "d20Condition" })`);
  const drain = [
    ["start", "At the start of a turn"],
    ["add.do", "lose: …"],
    ["written.do.0.lose.0", "Health"],
    ["written.do.0.more", "amount: …"],
    ["written.do.0.amount", "2"],
  ];
  await build(gm, venom, drain, VENOM);
  const poison = [
    ["start", "On a hit"],
    ["add.how", "target resists: …"],
    ["written.resist.trait.0", "Endurance"],
    ["resist.more", "threshold: …"],
    ["written.resist.threshold", "15"],
    ["add.do", "apply: …"],
    ["written.do.0.apply.0", "Venom"],
    ["written.do.0.more", "… turns"],
    ["written.do.0.turns", "3"],
  ];
  await build(gm, await openItem(gm, `game.actors.getName("Ann").items.getName("Sword")`), poison, POISONED);
  await poisonAndUndo(gm, player);

  const hud = await openHud(player, "Ann");
  await hud.locator("[data-status-id^=d20-own-][data-tooltip-text=Venom]").click();
  await expect.poll(() => stateOf(gm, "Ann")).toMatchObject({ borne: [{ name: "Venom", turns: null }] });
});

test("the same blade and condition come from a spreadsheet @once", async ({ harness }) => {
  const { gm, player } = await sitDown(harness, [d20Hero({ items: [] }), d20Foe()]);
  await openTab(gm, "compendium");
  await gm.locator(".dw-open-importer").click();
  const importer = gm.locator(".dw-importer");
  for (const cells of [
    `Condition\tAbilities\nVenom\t${VENOM}`,
    `Weapon\tSize\tDamage type\tAbilities\nFang\tMedium\tSlashing\t${POISONED}`,
  ]) {
    await importer.locator("textarea").fill(cells);
    await expect(importer.locator("footer")).toContainText("New: 1");
    await importer.locator("[data-do=import]").click();
    await expect(importer.locator(".dw-notice.dw-good")).toContainText("New: 1");
  }
  await importer.locator("[data-action=close]").click();
  await gm.evaluate(async () => {
    const [fang] = (await game.packs.find(({ metadata }) => metadata.packageType === "world").getDocuments()).filter(
      ({ name }) => name === "Fang",
    );
    await game.actors
      .getName("Ann")
      .createEmbeddedDocuments("Item", [foundry.utils.mergeObject(fang.toObject(), { "system.held": "right" })]);
  });
  await openTab(gm, "chat");
  await poisonAndUndo(gm, player);
});

test("a d100 fighter uses an ability from the palette, which marks the enemy's token and is undone @once", async ({
  harness,
}) => {
  const howl = {
    on: "use",
    who: "other",
    range: 10,
    cost: { action: "half" },
    uses: { n: 1, per: "fight" },
    resist: { trait: "will" },
    do: [{ apply: "Dread", turns: 2 }],
  };
  const foe = d100Foe();
  const { gm, player } = await sitDown(harness, [
    d100Hero({ items: [{ name: "Howl", type: "d100Feature", system: { triggers: [howl] } }] }),
    foe,
  ]);
  const dread = await openItem(gm, `await Item.implementation.create({ name: "Dread", type: "d100Condition" })`);
  await build(
    gm,
    dread,
    [
      ["start", "Any roll"],
      ["written.add", "-10"],
    ],
    "Any roll −10",
  );
  await turnOf(player, "Ann");
  await targetToken(player, foe.name);
  const untouched = [await stateOf(gm, "Ann"), await stateOf(gm, foe.name)];
  const card = await played(gm, [99], () => use(player, "Howl"));
  await expect
    .poll(() => stateOf(gm, foe.name))
    .toMatchObject({ borne: [{ name: "Dread", turns: 2 }], statuses: [expect.stringContaining("d100-own-")] });
  await expect(await find(player, "Howl")).toContainText("0 of 1");
  await card.getByRole("button", { name: "Undo" }).click();
  await expect.poll(async () => [await stateOf(gm, "Ann"), await stateOf(gm, foe.name)]).toEqual(untouched);
});
