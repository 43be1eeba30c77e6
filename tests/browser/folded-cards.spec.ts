import {
  cards,
  d100Foe,
  d100Hero,
  d100Sword,
  dialog,
  endTurn,
  lastCard,
  mainAttack,
  palette,
  played,
  turnOf,
  use,
} from "./fighting.ts";
import { axeFaults } from "./gallery/faults.ts";
import { createFight, expect, openTab, targetToken, test } from "./support/index.ts";

test("a folded card tells the outcome and its narration, and a round is copied as a digest @once", async ({
  harness,
}) => {
  const [gm, player] = [await harness.join("gm", { folded: true }), await harness.join("player", { folded: true })];
  await createFight(gm, [d100Hero({ initiative: 20 }), d100Foe({ initiative: 10 })]);
  for (const page of [gm, player]) await openTab(page, "chat");
  await gm.evaluate(() => game.combat.startCombat().then(() => true));
  await turnOf(player, "Ann");
  await targetToken(player, "Orc");

  const words = "<b>Ann</b> lunges [[1d6]]";
  await palette(player).getByLabel("How it looks").fill(words);
  const card = await played(gm, [99], () => mainAttack(player).click());
  await expect(card.locator(".dw-narration")).toHaveText(words);
  await expect(card.locator(".dw-outcome-lead")).toHaveText(/Ann misses/);
  await expect(card.locator(".dw-step")).toHaveCount(0);
  await expect(palette(player).getByLabel("How it looks")).toHaveValue("");

  const own = lastCard(player);
  await own.getByRole("button", { name: "Working", expanded: false }).press("Enter");
  await own.getByRole("button", { name: "Narrate" }).click();
  await player.locator(".dw-narration-form input").fill("She slips.");
  await player.keyboard.press("Enter");
  await expect(card.locator(".dw-narration")).toHaveText("She slips.");
  await expect(own.locator(".dw-step").first()).toBeVisible();

  await own.locator("[data-tool=post]").click();
  await player.getByLabel("Its round").check();
  await expect(player.locator(".dw-post-text")).toHaveText(
    /Round 1.*She slips\..*Ann misses.*\[spoiler=Working].*d100: 99.*\[\/spoiler].*Who is in what state.*Ann — Standing · Pain.*Orc — Standing\s*\[\/list]/s,
  );
  await player.locator(".dw-post [data-action=close]").click();

  // A turn change shows, with its Undo, only until something else happens.
  const turn = await played(gm, [], () => endTurn(player));
  await expect(turn.locator("[data-tool=undo]")).toBeVisible();
  await targetToken(gm, "Ann");
  const reply = await played(gm, [99], async () => {
    await mainAttack(gm).click({ button: "right" });
    await dialog(gm).getByLabel("How it looks").pressSequentially("It roars.");
    await gm.keyboard.press("Enter");
  });
  await expect(reply.locator(".dw-narration")).toHaveText("It roars.");
  await expect(turn).toBeHidden();
  await reply.locator("[data-tool=undo]").click();
  await expect(turn).toBeVisible();

  await gm.evaluate(() => game.combat.delete().then(() => true));
  await expect(cards(player).locator(".dw-states tbody tr")).toHaveText([/^AnnStanding0\//, /^OrcStanding$/]);
  for (const one of [card, lastCard(player)]) expect.soft(await axeFaults(one)).toEqual([]);
});

test("a d5 is explained, and a long story keeps its card short @once", async ({ harness }) => {
  const gm = await harness.join("gm", { folded: true });
  const knife = { ...d100Sword, system: { damage: "1d5", hand: "right" } };
  const tough = { class: "elite", pain: { die: 5, homeland: 20 } };
  await createFight(gm, [d100Hero({ initiative: 20, items: [knife] }), d100Foe({ initiative: 10, system: tough })]);
  await openTab(gm, "chat");
  await gm.evaluate(() => game.combat.startCombat().then(() => true));
  await turnOf(gm, "Ann");
  await targetToken(gm, "Orc");

  // 8 against 40 − 10 is 3 DoS, so there are two hits. A d10 of 3 is a d5 of 2, and one of 5 is a 3.
  await palette(gm).getByLabel("How it looks").fill("She cuts and cuts. ".repeat(26));
  const card = await played(gm, [8, 95, 5, 3, 5, 5], () => use(gm, "Flurry"));
  await expect(card.locator(".dw-deciding-die[data-faces='5']").first()).toHaveText("2");
  await expect(card.locator(".dw-outcome")).toContainText(/takes 2 damage.*more line/);
  const height = () => card.evaluate((element) => element.closest(".chat-message").offsetHeight);
  expect(await height()).toBeLessThanOrEqual(320);
  expect.soft(await axeFaults(card)).toEqual([]);

  await card.getByRole("button", { name: "Working" }).click();
  await expect(card.locator(".dw-working")).toContainText(/half a d10: 3 → 2.*half a d10: 5 → 3/);
  expect(await card.locator(".dw-narration").evaluate((line) => line.scrollHeight - line.clientHeight)).toBeLessThan(4);
  await card.locator("[data-tool=correct]").click();
  await expect(gm.locator(".dw-correction")).toContainText("d5: roll a d10");
});
