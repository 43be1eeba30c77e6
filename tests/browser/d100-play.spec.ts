import {
  cards,
  choose,
  d100Foe,
  d100Hero,
  d100Sword,
  dialog,
  endTurn,
  find,
  mainAttack,
  palette,
  played,
  prompt,
  sitDown,
  stateOf,
  turnOf,
  use,
} from "./fighting.ts";
import { dragToken, expect, selectToken, targetToken, test } from "./support/index.ts";

test("a grapple, and then a flurry", async ({ harness }) => {
  const tough = { class: "elite", pain: { die: 5, homeland: 20 } };
  const { gm, player } = await sitDown(harness, [d100Hero(), d100Foe({ system: tough })]);
  await turnOf(player, "Ann");
  await targetToken(player, "Orc");
  await played(gm, [12, 80], () => use(player, "Grapple"));
  expect((await stateOf(gm, "Ann")).grapple).toMatchObject({ holding: true });
  await expect(await find(player, "Choke")).toBeVisible();
  await played(gm, [], () => endTurn(player));

  await turnOf(gm, "Orc");
  await played(gm, [11, 70], () => use(gm, "Break free"));
  expect((await stateOf(gm, "Ann")).grapple).toBeNull();
  await played(gm, [], () => endTurn(gm));

  // 8 against 40 − 10 is 3 DoS, so there are two hits: 1 + 7 and 2 + 7, each less 4.
  await turnOf(player, "Ann");
  const flurry = await played(gm, [8, 95, 5, 1, 5, 2], () => use(player, "Flurry"));
  await expect(flurry.locator(".dw-step-heading")).toHaveCount(2);
  expect(await stateOf(gm, "Orc")).toMatchObject({ wounds: [{ severity: 4 }, { severity: 5 }], pain: { value: 9 } });
});

test("overwatch cuts into the turn of whoever walks into its arc", async ({ harness }) => {
  const bow = { name: "Bow", type: "d100Weapon", system: { kind: "bow", hand: "right" } };
  const { gm, player } = await sitDown(harness, [d100Hero({ at: [2, 6], items: [bow] }), d100Foe({ at: [8, 6] })]);
  await turnOf(player, "Ann");
  await targetToken(player, "Orc");
  await played(gm, [], async () => {
    await use(player, "Overwatch");
    await player.getByRole("button", { name: "Confirm" }).click();
    await dialog(player).locator("[type=submit]").click();
  });

  await turnOf(gm, "Orc");
  await selectToken(gm, "Orc");
  await played(gm, [10, 90], () => dragToken(gm, "Orc", -2, 0));
  await turnOf(player, "Ann");
  expect(await gm.evaluate(() => game.combat.combatant.name)).toBe("Ann");
  await played(gm, [99], () => mainAttack(player).click());
  await played(gm, [], () => endTurn(player));
  await turnOf(gm, "Orc");
});

test("a failed shield block takes the blow on the shield arm, and the GM corrects the card", async ({ harness }) => {
  const shield = { name: "Shield", type: "d100Shield", system: { protection: 2, hand: "left" } };
  const { gm, player } = await sitDown(harness, [d100Foe(), d100Hero({ items: [d100Sword, shield] })]);
  await turnOf(gm, "Orc");
  await targetToken(gm, "Ann");

  // No location is rolled. 1 + 3 + 4 meets 3 for an arm and 2 for the shield, which loses a tenth.
  const card = await played(gm, [30, 77, 1], async () => {
    await mainAttack(gm).click();
    await choose(player, "block");
    await choose(player, "no");
  });
  const hurt = { wounds: [{ location: "leftArm", severity: 3 }], pain: { value: 3 }, items: [{}, { wear: 1 }] };
  expect(await stateOf(gm, "Ann")).toMatchObject(hurt);

  async function correct(label, change) {
    await card.getByRole("button", { name: "Correct" }).click();
    await change(gm.locator(".dw-correction").locator(label));
    await gm.getByRole("button", { name: "Work it out again" }).click();
    await expect(gm.locator(".dw-correction")).toBeHidden();
  }
  await correct('[name^="dice:damage:"]', (input) => input.fill("3"));
  expect(await stateOf(gm, "Ann")).toMatchObject({ ...hurt, wounds: [{ severity: 5 }], pain: { value: 5 } });
  await correct('[name^="ruling:location:"]', (select) => select.selectOption("body"));
  expect((await stateOf(gm, "Ann")).wounds).toMatchObject([{ location: "body", severity: 4 }]);
  await correct('[name^="ruling:injury:"]', (select) => select.selectOption({ index: 0 }));
  expect((await stateOf(gm, "Ann")).wounds).toMatchObject([{ location: "body", severity: 1 }]);
  await expect(card.locator(".dw-die")).toHaveText(["30", "77", "3"]);

  // At −30 the 30 misses, and nothing is left of the hit.
  await correct('[name^="ruling:attackModifier:"]', (input) => input.fill("-30"));
  expect(await stateOf(gm, "Ann")).toMatchObject({ wounds: [], pain: { value: 0 }, items: [{}, { wear: 0 }] });
  await expect(cards(player).last()).toContainText("Corrected by the GM");
});

test("a character bleeds to death, once the GM confirms it", async ({ harness }) => {
  const hero = d100Hero();
  const system = { ...hero.system, bleeding: "heavy", fatigue: { value: 6 } };
  const { gm, player } = await sitDown(harness, [{ ...hero, system }, d100Foe()]);

  // The limit is 4 + 2, so she passes out at 9. Each failed test at the end of her turn costs 2.
  await turnOf(player, "Ann");
  await expect(await find(player, "Bandage")).toBeEnabled();
  await played(gm, [88], () => endTurn(player));
  expect((await stateOf(gm, "Ann")).fatigue.value).toBe(8);
  await turnOf(gm, "Orc");
  await played(gm, [], () => endTurn(gm));

  await turnOf(player, "Ann");
  await played(gm, [91], async () => {
    await endTurn(player);
    await expect(cards(player).last()).toContainText("Waiting for the GM to decide");
    await expect(prompt(player)).toBeEmpty();
    await choose(gm, "yes");
  });
  expect(await stateOf(gm, "Ann")).toMatchObject({ dead: true, statuses: ["dead"] });
  await expect(palette(player).locator(".dw-palette-end")).toBeHidden();
});
