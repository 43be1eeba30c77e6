import {
  choose,
  d100Foe,
  d100Hero,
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
import { expect, queueDice, targetToken, test } from "./support/index.ts";

/** Every press of a mouse button or a key, by anyone, while `procedure` runs. */
async function presses(pages, procedure) {
  for (const page of pages) {
    await page.evaluate(() => {
      if (window.presses === undefined) {
        for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => window.presses++, true);
      }
      window.presses = 0;
    });
  }
  await procedure();
  const counts = await Promise.all(pages.map((page) => page.evaluate(() => window.presses)));
  return counts.reduce((sum, count) => sum + count);
}

const wounds = async (page, name) => (await stateOf(page, name)).wounds.length;
const health = async (page, name) => (await stateOf(page, name)).health.value;

test("a d100 attack takes 2 clicks, 3 with a defence, and 4 with the choice to ignore a wound @once", async ({
  harness,
}) => {
  const { gm, player } = await sitDown(harness, [d100Hero(), d100Foe()]);
  const count = (dice, procedure) => presses([gm, player], () => played(gm, dice, procedure));

  await turnOf(player, "Ann");
  const onNpc = await count([30, 90, 5, 1], async () => {
    await targetToken(player, "Orc");
    await mainAttack(player).click();
  });
  expect([onNpc, await wounds(gm, "Orc")]).toEqual([2, 1]);
  await played(gm, [], () => endTurn(player));

  await turnOf(gm, "Orc");
  async function attackAnn(...answers) {
    await targetToken(gm, "Ann");
    await mainAttack(gm).click();
    for (const answer of answers) await choose(player, answer);
  }
  expect(await count([30, 35], () => attackAnn("dodge"))).toBe(3);

  await gm.getByRole("button", { name: "Undo" }).last().click();
  await expect(gm.locator(".dw-card").last()).toContainText("Undone");
  await targetToken(gm, "Ann");
  const wounding = await count([30, 90, 5, 1], () => attackAnn("dodge", "no"));
  expect([wounding, await wounds(gm, "Ann")]).toEqual([4, 1]);
});

test("a d20 attack takes 2 clicks, 3 with a defence, and 2 again once it is a standing order @once", async ({
  harness,
}) => {
  const { gm, player } = await sitDown(harness, [d20Hero(), d20Foe()]);
  const count = (dice, procedure) => presses([gm, player], () => played(gm, dice, procedure));

  await turnOf(player, "Ann");
  const onNpc = await count([15, 5], async () => {
    await targetToken(player, "Orc");
    await mainAttack(player).click();
  });
  expect([onNpc, await health(gm, "Orc")]).toEqual([2, 20]);
  await played(gm, [], () => endTurn(player));

  await turnOf(gm, "Orc");
  const onPlayer = await count([15, 5], async () => {
    await targetToken(gm, "Ann");
    await mainAttack(gm).click();
    await choose(player, "parry");
  });
  expect([onPlayer, await health(gm, "Ann")]).toEqual([3, 20]);

  await played(gm, [5, 15], async () => {
    await mainAttack(gm).click();
    await prompt(player).getByLabel("Always answer this way").check();
    await choose(player, "dodge");
  });
  await expect.poll(async () => (await stateOf(gm, "Ann")).orders).toEqual([{ topic: "defence", order: "dodge" }]);
  await targetToken(gm, "Ann");
  const ordered = await count([15, 5], async () => {
    await targetToken(gm, "Ann");
    await mainAttack(gm).click();
  });
  expect([ordered, await health(gm, "Ann")]).toEqual([2, 10]);
});

test("six Pawns attack in turn for a click each, and one to end each turn @once", async ({ harness }) => {
  const around = [
    [5, 2],
    [6, 2],
    [7, 2],
    [5, 4],
    [6, 4],
    [7, 4],
  ];
  const pawns = around.map((at, index) => d100Foe({ name: `Pawn ${index + 1}`, at }));
  const plate = { name: "Plate", type: "d100Armour", system: { protection: 5 } };
  const { gm, player } = await sitDown(harness, [...pawns, d100Hero({ at: [6, 3], items: [plate] })]);

  // Ann has one reaction. The other five blows land, and 1 + 3 + 4 does not get through 4 + 5.
  const total = await presses([gm, player], async () => {
    await targetToken(gm, "Ann");
    for (const { name } of pawns) {
      const first = name === "Pawn 1";
      await turnOf(gm, name);
      await played(gm, first ? [30, 35] : [30, 5, 1], async () => {
        await mainAttack(gm).click();
        if (first) await choose(player, "dodge");
      });
      await played(gm, [], () => endTurn(gm));
    }
  });
  await turnOf(player, "Ann");
  expect(total).toBe(1 + 6 + 1 + 6);
});

for (const [button, initiative] of [
  ["Whole group (6)", { initiative: 30 }],
  ["All NPCs (6)", {}],
]) {
  test(`six Pawns left to themselves take one of the GM's clicks: ${button} @once`, async ({ harness }) => {
    const pawns = [5, 6, 7].flatMap((x) =>
      [2, 4].map((y) => d100Foe({ name: `Pawn ${x}${y}`, at: [x, y], ...initiative })),
    );
    const ann = d100Hero({ at: [6, 3], system: { attributes: { melee: 95 } } });
    const { gm, player } = await sitDown(harness, [...pawns, ann]);

    // On a 90 every Pawn misses and Ann sees through a feint, so she is asked nothing.
    await queueDice(gm, ...Array(30).fill(90));
    const total = await presses([gm, player], async () => {
      await palette(gm).getByRole("button", { name: button }).click();
      await expect(palette(player).locator(".dw-palette-end")).toBeVisible({ timeout: 60_000 });
    });
    expect(total).toBe(1);
    const struck = await gm.evaluate(() =>
      game.messages.contents.flatMap(({ id }) => {
        const { actor, targets = [] } = game.system.api.exchange(id)?.command ?? {};
        return actor && targets.length > 0 ? actor : [];
      }),
    );
    expect(new Set(struck).size).toBe(6);
  });
}
