import { d100Foe, d100Hero, d20Foe, d20Hero, played, sitDown, stateOf } from "./fighting.ts";
import { expect, openSheet, targetToken, test } from "./support/index.ts";

const RULESETS = {
  d100: {
    hero: d100Hero,
    foe: d100Foe,
    attack: "Single attack",
    miss: [90],
    spell: { name: "Spark", type: "d100Spell", system: { damage: "1d10+2", damageKind: "energy", range: 20 } },
    does: /1d10\+2 damage.*Range 20 m/,
  },
  d20: {
    hero: (rest) => d20Hero({ system: { orders: [{ topic: "defence", order: "dodge" }] }, ...rest }),
    foe: d20Foe,
    attack: "",
    miss: [5, 15],
    spell: { name: "Spark", type: "d20Spell", system: { damage: 2, damageType: "fire", effect: "burning" } },
    does: /damage \+2.*Applies Burning/,
  },
};

for (const [id, { hero, foe, attack, miss, spell, does }] of Object.entries(RULESETS)) {
  test(`${id}: an NPC attacks from its one page, and is edited on tabs`, async ({ harness }) => {
    const orc = foe({ system: { money: 7 } });
    const { gm } = await sitDown(harness, [{ ...orc, items: [...orc.items, spell] }, hero({})]);
    await targetToken(gm, "Ann");
    const sheet = await openSheet(gm, "Orc");
    await expect(sheet.getByRole("tab")).toHaveCount(0);
    await expect(sheet.locator(".dw-block-lines")).toContainText("Dodge");
    await expect(sheet.locator(".dw-block-power", { hasText: "Spark" })).toContainText(does);
    await expect(sheet.locator(".dw-block-gear")).toContainText("Sword");
    const card = await played(gm, miss, () => sheet.locator(".dw-attack .dw-primary", { hasText: attack }).click());
    await expect(card).toContainText("Ann");

    await sheet.getByLabel("Choice of defence").selectOption("parry");
    await expect.poll(async () => (await stateOf(gm, "Orc")).orders).toEqual([{ topic: "defence", order: "parry" }]);
    if (id === "d100") {
      const dodge = await played(gm, [17], () => sheet.getByRole("button", { name: "Dodge" }).click());
      await expect(dodge).toContainText("17 against 40");
    }

    await sheet.locator(".dw-mode").click();
    await expect(sheet.getByRole("tab")).toHaveCount(6);
    await sheet.getByRole("tab", { name: "Gear" }).click();
    await sheet.locator("[name='system.money']").fill("25");
    await gm.keyboard.press("Enter");
    await expect.poll(async () => (await stateOf(gm, "Orc")).money).toBe(25);
    await sheet.locator(".dw-mode").click();
    await expect(sheet.locator("[data-key=belongings] h3")).toContainText("25");
  });
}

test("d20: a technique stands by each weapon that has it, and is done with that weapon", async ({ harness }) => {
  const items = [
    ["Sabre", "right"],
    ["Dirk", "left"],
  ].map(([name, held]) => ({ name, type: "d20Weapon", system: { size: "light", held, damageType: "piercing" } }));
  const { gm } = await sitDown(harness, [d20Foe({ items }), RULESETS.d20.hero({})]);
  await targetToken(gm, "Ann");
  const sheet = await openSheet(gm, "Orc");
  const quick = { name: "Quick strike" };
  await expect(sheet.getByRole("button", quick)).toHaveCount(2);
  const technique = sheet.locator(".dw-attack", { hasText: "Dirk" }).getByRole("button", quick);
  await expect(technique).toHaveAttribute("data-dw-tip", /3 stamina.*\+3/s);
  await played(gm, [2, 18], () => technique.click());
  const weapon = await gm.evaluate(() => {
    const { command } = game.system.api.exchange(game.messages.contents.at(-1).id);
    return fromUuidSync(command.actor).items.get(command.options.weapon).name;
  });
  expect(weapon).toBe("Dirk");
  expect((await stateOf(gm, "Orc")).stamina.value).toBe(3);
});
