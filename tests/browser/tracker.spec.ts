import { d100Foe, seat } from "./fighting.ts";
import { createFight, expect, openTab, test } from "./support/index.ts";

const CROWD = 80;
const pawn = (n) => `Pawn ${String(n).padStart(2, "0")}`;

/** The names of the rows on screen that lack the system's line. */
const bareRows = (tracker) =>
  tracker.locator(".combat-tracker").evaluate((list) => {
    const view = list.getBoundingClientRect();
    const shown = [...list.querySelectorAll(".combatant")].filter((row) => {
      const { top, bottom } = row.getBoundingClientRect();
      return bottom > view.top && top < view.bottom;
    });
    if (shown.length === 0) return ["no row is on screen"];
    return shown.filter((row) => !row.querySelector(".dw-pips")).map((row) => row.textContent.trim());
  });

test("in a long tracker every row that is scrolled to has its line, and it is up to date", async ({ join }) => {
  const gm = await join("gm");
  const crowd = Array.from({ length: CROWD }, (_, n) =>
    d100Foe({ name: pawn(n), at: [n % 10, Math.floor(n / 10)], initiative: CROWD - n }),
  );
  const placed = await createFight(gm, crowd);
  await gm.evaluate(() => game.combat.startCombat().then(() => true));
  const tracker = await openTab(gm, "combat");
  const scrollTo = async (n) => {
    await tracker
      .locator(".combatant")
      .nth(n)
      .evaluate((row) => row.scrollIntoView());
    await expect.poll(() => bareRows(tracker)).toEqual([]);
  };
  const reactions = (n) => seat(gm, pawn(n)).getByRole("img", { name: /^Reactions/ });
  const spendReaction = (n) =>
    gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.turn.reactions": 0 }), placed[pawn(n)].uuid);

  await scrollTo(0);
  await expect(seat(gm, pawn(79))).toHaveCount(0);
  await expect(reactions(5)).toHaveAccessibleName(/1 of 1/);

  await scrollTo(79);
  await gm.evaluate(() => game.combat.nextTurn().then(() => true));
  await expect.poll(() => bareRows(tracker)).toEqual([]);

  // One of these had its line taken off the page, and the other has never had one.
  for (const n of [5, 40]) await spendReaction(n);
  for (const n of [40, 5]) {
    await scrollTo(n);
    await expect(reactions(n)).toHaveAccessibleName(/0 of 1/);
    await expect(seat(gm, pawn(n))).toHaveCount(1);
  }
});
