import {
  choose,
  d20Foe,
  d20Hero,
  dialog,
  endTurn,
  mainAttack,
  palette,
  played,
  prompt,
  sitDown,
  stateOf,
  turnOf,
  use,
} from "./fighting.ts";
import { expect, targetToken, test } from "./support/index.ts";

const confirm = (page) => dialog(page).getByRole("button", { name: "Do it" }).click();

async function passRound(gm, player) {
  await played(gm, [], () => endTurn(player));
  await turnOf(gm, "Orc");
  await played(gm, [], () => endTurn(gm));
  await turnOf(player, "Ann");
}

test("a combo, and then a maiming", async ({ harness }) => {
  const { gm, player } = await sitDown(harness, [d20Hero(), d20Foe({ system: { health: { value: 20, base: 20 } } })]);
  await turnOf(player, "Ann");
  await targetToken(player, "Orc");

  // The crossguard deals 4 + 4 for 1 stamina. The first opens the combo and the second stuns.
  await played(gm, [15, 5], () => use(player, "Crossguard strike"));
  expect(await stateOf(gm, "Orc")).toMatchObject({ health: { value: 12 }, marks: [{ effect: "stunned" }] });
  await passRound(gm, player);
  await played(gm, [15, 5], () => use(player, "Crossguard strike"));
  expect(await stateOf(gm, "Orc")).toMatchObject({ health: { value: 4 }, marks: [], effects: [{ id: "stunned" }] });
  expect((await stateOf(gm, "Ann")).stamina.value).toBe(4);
  await passRound(gm, player);

  await played(gm, [15, 5, 2], async () => {
    await use(player, "Ordinary strike");
    await choose(player, "maim");
    await expect(prompt(player).locator("[data-option=roll]")).toContainText("1");
    await palette(player).getByRole("searchbox").press("1");
  });
  expect((await stateOf(gm, "Orc")).state).toBe("maiming");
  for (const save of [12, 19]) await played(gm, [save], () => endTurn(player));
  const orc = await stateOf(gm, "Orc");
  expect([orc.state, orc.injuries.length]).toEqual(["maimed", 1]);
});

test("a third melee attack lands unless the defender gives up a turn", async ({ harness }) => {
  const orcs = [
    [5, 2],
    [7, 2],
    [6, 3],
  ].map((at, index) => d20Foe({ name: `Orc ${index + 1}`, at }));
  const { gm, player } = await sitDown(harness, [...orcs, d20Hero({ at: [6, 2] })]);
  await targetToken(gm, "Ann");
  async function strike(name, dice, defence) {
    await turnOf(gm, name);
    return played(gm, dice, async () => {
      await mainAttack(gm).click();
      await choose(player, defence);
    });
  }
  for (const name of ["Orc 1", "Orc 2"]) {
    await strike(name, [5, 15], "parry");
    await played(gm, [], () => endTurn(gm));
  }

  const third = await strike("Orc 3", [2], "none");
  expect((await stateOf(gm, "Ann")).health.value).toBe(20);
  await third.getByRole("button", { name: "Undo" }).click();
  await expect(third).toHaveAttribute("data-status", "undone");

  await strike("Orc 3", [2, 15], "parry");
  expect((await stateOf(gm, "Ann")).health.value).toBe(30);
  await played(gm, [], () => endTurn(gm));
  await turnOf(gm, "Orc 1");
});

test("a grapple, breaking free, and an escape from the fight", async ({ harness }) => {
  const { gm, player } = await sitDown(harness, [d20Foe({ items: [] }), d20Hero()]);
  await turnOf(gm, "Orc");
  await targetToken(gm, "Ann");

  // Face to face she resists at +5.
  await played(gm, [18, 12], async () => {
    await use(gm, "Grapple");
    await confirm(gm);
  });
  expect((await stateOf(gm, "Ann")).grapple).toMatchObject({ role: "held" });
  await played(gm, [], () => endTurn(gm));

  await turnOf(player, "Ann");
  await played(gm, [19, 3], () => use(player, "Break free"));
  expect((await stateOf(gm, "Ann")).grapple).toBeNull();
  await passRound(gm, player);

  // Within one move of her pursuer she runs at −5.
  const escape = await played(gm, [16, 10], async () => {
    await use(player, "Flee the fight");
    await confirm(player);
  });
  await expect(escape).toContainText("16 + 0 − 5 = 11");
  expect((await stateOf(gm, "Ann")).bout.fled).toBe(true);
});
