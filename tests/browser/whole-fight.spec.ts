import {
  cards,
  choose,
  d100Foe,
  d100Hero,
  d100Sword,
  d20Foe,
  d20Hero,
  endTurn,
  mainAttack,
  palette,
  played,
  prompt,
  sitDown,
  stateOf,
  turnOf,
} from "./fighting.ts";
import { expect, openTab, targetToken, test } from "./support/index.ts";

async function endFight(gm, player) {
  await played(gm, [], async () => {
    await (await openTab(gm, "combat")).locator("[data-action=endCombat]").click();
    await gm.locator(".dialog [data-action=yes]").click();
  });
  await expect(cards(player).last()).toContainText("The fight is over");
  await expect(palette(player)).toBeHidden();
  expect(await player.evaluate(() => game.combats.size)).toBe(0);
}

test("a GM and a player fight to the end under the d100 rules", async ({ harness }) => {
  const mail = { name: "Mail", type: "d100Armour", system: { protection: 3 } };
  const { gm, player } = await sitDown(harness, [d100Hero({ items: [d100Sword, mail] }), d100Foe()], [2, 9]);

  // The orc hits at 40 + 10 and Ann fails her dodge. 10 + 3 + 4 less 4 and 3 leaves 10, and the 10 crushes her mail.
  await turnOf(gm, "Orc");
  await targetToken(gm, "Ann");
  const untouched = await stateOf(gm, "Ann");
  const wounding = await played(gm, [46, 90, 5, 10], async () => {
    await mainAttack(gm).click();
    await expect(prompt(gm)).toContainText("Waiting for Ann (Player)");
    await choose(player, "dodge");
    await choose(player, "no");
  });
  const wounded = await stateOf(player, "Ann");
  expect(wounded.wounds).toMatchObject([{ location: "body", severity: 10 }]);
  expect(wounded.pain.value).toBe(10);
  expect(wounded.items[1].wear.body).toBe(2);
  await expect(wounding.locator(".dw-die")).toHaveText(["46", "90", "5", "10"]);
  await expect(wounding).toContainText("10 + 3 + 4 = 17");
  await expect(cards(player).last().locator(".dw-die")).toHaveText(["90"]);

  await wounding.getByRole("button", { name: "Undo" }).click();
  await expect(cards(player).last()).toContainText("Undone");
  await expect.poll(() => stateOf(player, "Ann")).toEqual(untouched);

  // Played again, she parries.
  await played(gm, [46, 35], async () => {
    await mainAttack(gm).click();
    await choose(player, "parry");
  });
  await played(gm, [], () => endTurn(gm));

  // 8 + 3 + 4 less 4 is 11 pain, over a Pawn's pool of 3 + 3 + 4. It defends by its standing order.
  await turnOf(player, "Ann");
  await targetToken(player, "Orc");
  await played(gm, [12, 95, 5, 8], () => mainAttack(player).click());
  const orc = await stateOf(gm, "Orc");
  expect(orc.wounds).toMatchObject([{ location: "body", severity: 11 }]);
  expect(orc.statuses).toContain("d100-unconscious");
  expect(await gm.evaluate(() => game.actors.getName("Orc").system.wounds)).toEqual([]);
  await endFight(gm, player);
});

test("a GM and a player fight to the end under the d20 rules", async ({ harness }) => {
  const { gm, player } = await sitDown(
    harness,
    [d20Hero(), d20Foe({ system: { health: { value: 15, base: 15 } } })],
    [17, 4],
  );
  const health = async (name) => (await stateOf(player, name)).health.value;

  await turnOf(player, "Ann");
  await targetToken(player, "Orc");
  await played(gm, [15, 6], () => mainAttack(player).click());
  await expect.poll(() => health("Orc")).toBe(5);
  await played(gm, [], () => endTurn(player));

  await turnOf(gm, "Orc");
  await targetToken(gm, "Ann");
  const untouched = await stateOf(gm, "Ann");
  const blow = await played(gm, [14, 3], async () => {
    await mainAttack(gm).click();
    await choose(player, "parry");
  });
  await expect.poll(() => health("Ann")).toBe(20);
  await blow.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => stateOf(player, "Ann")).toEqual(untouched);
  await expect(blow).toHaveAttribute("data-status", "undone");

  // Played again it ties, and she dodges on the second throw. The number keys answer too.
  await played(gm, [9, 9, 5, 12], async () => {
    await mainAttack(gm).click();
    await expect(prompt(player).locator(".dw-option").first()).toContainText("Dodge");
    await player.keyboard.press("1");
  });
  await played(gm, [], () => endTurn(gm));

  await turnOf(player, "Ann");
  await expect(palette(player).locator(".dw-chip")).toContainText("+5");
  await played(gm, [8, 11], async () => {
    await mainAttack(player).click();
    await choose(player, "kill");
  });
  expect(await stateOf(gm, "Orc")).toMatchObject({ state: "dying", health: { value: 0 } });

  // Three death saves under 15, one at each of its turns.
  for (const save of [4, 14, 7]) await played(gm, [save], () => endTurn(player));
  expect(await stateOf(gm, "Orc")).toMatchObject({ state: "dead", statuses: ["dead"] });
  await endFight(gm, player);
});
