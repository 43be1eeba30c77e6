import { cards, d100Foe, d100Hero, dialog, endTurn, lastCard, mainAttack, palette, played, turnOf } from "./fighting.ts";
import { createFight, expect, openTab, targetToken, test } from "./support/index.ts";

test("a folded card tells the outcome and its narration, and a round is copied as a digest @once", async ({ harness }) => {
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
});
